#include "ir/dxil/edit/hlsl_types.h"

#include <algorithm>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "ir/data_layout.h"
#include "ir/dxil/metadata/component_types.h"
#include "ir/support/status.h"

namespace dxilkit::dxil {
namespace {

using ir::TypeId;

constexpr uint32_t kWordBytes = 4;
constexpr uint32_t kMaxStructDepth = 16;
constexpr uint32_t kMaxConstantBufferBytes = 4096 * kCBufferRowBytes;

// A type with its name in HLSL and what reflection says of a field that has it.
struct HlslType {
  TypeId type;
  std::string name;
  FieldAnnotation annotation;
  uint64_t packed_size = 0;  // In a constant buffer.
};

// "class.Texture2D<vector<float, 4> >".
std::string TemplateName(std::string_view prefix, std::string_view name, std::string_view arguments) {
  return fmt::format("class.{}{}<{}{}>", prefix, name, arguments, arguments.ends_with('>') ? " " : "");
}

class TypeMaker {
 public:
  TypeMaker(ir::Module& module, Metadata& metadata, const NewResource& description, Resource& resource)
      : module_(module), metadata_(metadata), description_(description), resource_(resource) {}

  absl::StatusOr<TypeId> Make() {
    if (IsTyped(resource_.kind)) return Typed();
    switch (resource_.kind) {
      case ResourceKind::kRTAccelerationStructure:
        resource_.element_type = ComponentType::kI32;  // It means nothing, but the validator wants one.
        [[fallthrough]];
      case ResourceKind::kRawBuffer:
        return Opaque(fmt::format("struct.{}{}", AccessPrefix(), KindName()));
      case ResourceKind::kStructuredBuffer:
        return Structured();
      case ResourceKind::kCBuffer:
        return ConstantBuffer();
      case ResourceKind::kSampler:
        return Opaque(fmt::format(
            "struct.{}", resource_.sampler_kind == SamplerKind::kComparison ? kComparisonSamplerName : KindName()));
      case ResourceKind::kFeedbackTexture2D:
      case ResourceKind::kFeedbackTexture2DArray:
        return Feedback();
      default:
        return Error("a resource of kind {} cannot be added", static_cast<uint32_t>(resource_.kind));
    }
  }

 private:
  std::string_view AccessPrefix() const {
    if (resource_.resource_class != ResourceClass::kUAV) return "";
    return resource_.rasterizer_ordered ? "RasterizerOrdered" : "RW";
  }
  std::string_view KindName() const { return InfoOf(resource_.kind).hlsl; }
  std::string StructName() const { return resource_.name.empty() ? "Contents" : resource_.name; }
  TypeId Opaque(std::string_view name) { return module_.AddStruct(name, {ir::kI32}); }

  TypeId Feedback() {
    resource_.feedback_type = resource_.feedback_type.value_or(SamplerFeedbackType::kMinMip);
    return Opaque(TemplateName("", KindName(), std::to_string(static_cast<uint32_t>(*resource_.feedback_type))));
  }

  uint32_t PackedBytesOf(ComponentType type) const {
    const uint32_t bytes = InfoOf(type).bytes;
    return metadata_.HasFlag(ShaderFlag::kUseNativeLowPrecision) ? bytes : std::max(bytes, kWordBytes);
  }

  absl::StatusOr<HlslType> Vector(ComponentType component_type, uint32_t count) {
    const ComponentInfo& component = InfoOf(component_type);
    if (!component.stored_type)
      return Error("{} is not a component type of HLSL", static_cast<uint32_t>(component_type));
    if (count == 0 || count > kColumnsPerRow) return Error("a vector has 1 to 4 components, not {}", count);
    HlslType result{component.stored_type,
                    std::string(component.template_argument),
                    {.component_type = component_type},
                    uint64_t{count} * PackedBytesOf(component_type)};
    if (count == 1) return result;
    result.type = module_.types.Vector(component.stored_type, count);
    result.name = fmt::format("vector<{}, {}>", result.name, count);
    return result;
  }

  // Each element of an array starts a row, but the last does not fill its own.
  void MakeArray(HlslType& element, uint32_t length) {
    element.type = module_.types.Array(element.type, length);
    element.packed_size += (length - 1) * RoundUp(element.packed_size, kCBufferRowBytes);
  }

  absl::StatusOr<HlslType> Field(const BufferField& field, uint32_t depth) {
    ASSIGN_OR_RETURN(
        HlslType result,
        field.fields.empty()
            ? Numbers(field)
            : StructOf(field.fields, "struct." + (field.struct_name.empty() ? field.name : field.struct_name),
                       depth + 1));
    if (field.array_length != 0) MakeArray(result, field.array_length);
    result.annotation.name = field.name;
    return result;
  }

  absl::StatusOr<HlslType> Numbers(const BufferField& field) {
    const bool is_matrix = field.rows != 0;
    const bool by_column = is_matrix && !field.is_row_major;
    const uint32_t lanes = by_column ? field.rows : field.columns;
    const uint32_t vectors = by_column ? field.columns : field.rows;
    ASSIGN_OR_RETURN(HlslType result, Vector(field.type, lanes));
    if (is_matrix) {
      if (vectors == 0 || vectors > kColumnsPerRow)
        return Error("a matrix has 1 to 4 rows and columns, not {}", vectors);
      result.type = module_.types.Vector(module_.types.ScalarOf(result.type), lanes);
      if (vectors > 1) MakeArray(result, vectors);
      result.annotation.matrix = {field.rows, field.columns,
                                  by_column ? MatrixOrientation::kColumnMajor : MatrixOrientation::kRowMajor};
    }
    return result;
  }

  bool HasMinimumPrecision(const BufferField& field) const {
    return field.fields.empty() && InfoOf(field.type).bytes < PackedBytesOf(field.type);
  }

  // Even a short array or struct starts a row, and numbers of minimum precision share none with others.
  uint64_t NextOffset(uint64_t end, const BufferField* previous, const BufferField& field, uint64_t size) const {
    const bool starts_row = field.array_length != 0 || !field.fields.empty() ||
                            (previous != nullptr && HasMinimumPrecision(*previous) != HasMinimumPrecision(field));
    return starts_row ? RoundUp(end, kCBufferRowBytes) : NextCBufferOffset(end, PackedBytesOf(field.type), size);
  }

  // A struct that already has this name and these types keeps its own annotation, so a new one gets another name.
  TypeId AddAnnotatedStruct(const std::string& name, absl::Span<const TypeId> types, StructAnnotation annotation) {
    std::vector<StructAnnotation>& known = metadata_.annotations.structs;
    for (size_t attempt = 0;; ++attempt) {
      annotation.type = module_.AddStruct(attempt == 0 ? name : fmt::format("{}.{}", name, attempt), types);
      const auto other =
          std::find_if(known.begin(), known.end(), [&](const auto& one) { return one.type == annotation.type; });
      if (other == known.end()) return known.emplace_back(std::move(annotation)).type;
      if (other->fields == annotation.fields) return annotation.type;
    }
  }

  absl::StatusOr<HlslType> StructOfFields(std::string_view prefix) {
    return StructOf(description_.fields, fmt::format("{}{}", prefix, StructName()), 0);
  }

  absl::StatusOr<HlslType> StructOf(const std::vector<BufferField>& fields, const std::string& name, uint32_t depth) {
    if (depth > kMaxStructDepth) return Error("structs may nest {} deep", kMaxStructDepth);
    const bool is_constant_buffer = resource_.kind == ResourceKind::kCBuffer && depth == 0;
    const BufferField* previous = nullptr;
    StructAnnotation annotation;
    std::vector<TypeId> types;
    uint64_t end = 0;
    for (const BufferField& field : fields) {
      absl::StatusOr<HlslType> made = Field(field, depth);
      if (!made.ok()) return At(fmt::format("field {}", field.name), made.status());
      const uint64_t offset = field.offset ? *field.offset : NextOffset(end, previous, field, made->packed_size);
      previous = &field;
      if (offset < end) return Error("field {} at offset {} overlaps the one before it", field.name, offset);
      end = offset + made->packed_size;
      if (end > kMaxConstantBufferBytes)
        return Error("field {} ends past {} bytes", field.name, kMaxConstantBufferBytes);
      made->annotation.offset = static_cast<uint32_t>(offset);
      made->annotation.used = is_constant_buffer && metadata_.ValidatorAtLeast(1, 5);
      annotation.fields.push_back(made->annotation);
      types.push_back(made->type);
    }
    annotation.size = static_cast<uint32_t>(end);
    const TypeId type = AddAnnotatedStruct(name, types, std::move(annotation));
    return HlslType{type, StructName(), {}, end};
  }

  // The contents of a buffer that has no fields.
  absl::StatusOr<HlslType> Unannotated(std::string_view prefix, uint32_t stated_size) {
    TypeId type = description_.contents;
    if (!type && stated_size == 0) return Error("a buffer needs fields, a type, or else a size or stride");
    if (!type) {
      const bool is_words = stated_size % kWordBytes == 0;
      type = module_.types.Array(is_words ? ir::kI32 : ir::kI16, stated_size / (is_words ? kWordBytes : 2));
    }
    if (!module_.types.IsStruct(type)) type = module_.AddStruct(fmt::format("{}{}", prefix, StructName()), {type});
    return HlslType{type, StructName(), {}, ir::DataLayout(module_).AllocSize(type)};
  }

  absl::StatusOr<TypeId> ConstantBuffer() {
    ASSIGN_OR_RETURN(const HlslType contents,
                     description_.fields.empty() ? Unannotated("", resource_.size_in_bytes) : StructOfFields(""));
    const uint64_t size = resource_.size_in_bytes != 0 ? resource_.size_in_bytes : contents.packed_size;
    if (!description_.fields.empty() && size < contents.packed_size)
      return Error("the fields take {} bytes, more than the size of {}", contents.packed_size, size);
    if (size > kMaxConstantBufferBytes)
      return Error("a constant buffer holds {} bytes, not {}", kMaxConstantBufferBytes, size);
    resource_.size_in_bytes = static_cast<uint32_t>(size);
    return contents.type;
  }

  absl::StatusOr<HlslType> StructuredElement() {
    // The metadata of a structured buffer has no element type.
    const ComponentType component_type = std::exchange(resource_.element_type, ComponentType::kInvalid);
    if (!description_.fields.empty()) return StructOfFields("struct.");
    if (component_type != ComponentType::kInvalid) return Vector(component_type, description_.component_count);
    return Unannotated("struct.", resource_.stride.value_or(0));
  }

  absl::StatusOr<TypeId> Structured() {
    const bool is_annotated = !description_.fields.empty() || resource_.element_type != ComponentType::kInvalid;
    ASSIGN_OR_RETURN(HlslType element, StructuredElement());
    const auto size = static_cast<uint32_t>(ir::DataLayout(module_).AllocSize(element.type));
    if (!resource_.stride) resource_.stride = size;
    if (is_annotated && *resource_.stride < size)
      return Error("an element takes {} bytes, more than the stride of {}", size, *resource_.stride);
    const std::string name = TemplateName(AccessPrefix(), KindName(), element.name);
    if (!is_annotated) return module_.AddStruct(name, {element.type});
    element.annotation.name = "h";
    element.annotation.offset = 0;
    return AddAnnotatedStruct(name, {element.type},
                              {.size = static_cast<uint32_t>(element.packed_size), .fields = {element.annotation}});
  }

  absl::StatusOr<TypeId> Typed() {
    if (resource_.element_type == ComponentType::kInvalid) resource_.element_type = ComponentType::kF32;
    ASSIGN_OR_RETURN(HlslType element, Vector(resource_.element_type, description_.component_count));
    const ResourceKind kind = resource_.kind;
    if (IsMultisampled(kind)) element.name += fmt::format(", {}", resource_.sample_count);
    const std::string name = TemplateName(AccessPrefix(), KindName(), element.name);
    if (IsMultisampled(kind)) return module_.AddStruct(name, {element.type, Opaque(name + "::sample_type")});
    const bool has_mips = resource_.resource_class == ResourceClass::kSRV && IsTexture(kind) && !IsCube(kind);
    if (has_mips) return module_.AddStruct(name, {element.type, Opaque(name + "::mips_type")});
    return module_.AddStruct(name, {element.type});
  }

  ir::Module& module_;
  Metadata& metadata_;
  const NewResource& description_;
  Resource& resource_;
};

}  // namespace

absl::StatusOr<TypeId> MakeHlslType(ir::Module& module, Metadata& metadata, const NewResource& description,
                                    Resource& resource) {
  return TypeMaker(module, metadata, description, resource).Make();
}

}  // namespace dxilkit::dxil
