// The section that lays out the fields of constant, texture and structured buffers.
#include <algorithm>
#include <optional>

#include "container/text/listing/sections.h"
#include "ir/data_layout.h"
#include "ir/dxil/analysis/handles.h"
#include "ir/dxil/metadata/component_types.h"

namespace dxilkit::container {
namespace {

using dxil::FieldAnnotation;
using dxil::MatrixOrientation;
using dxil::ResourceKind;

constexpr std::string_view kMatrixPrefix = "class.matrix.";
constexpr std::string_view kElementName = "$Element";
constexpr int kOuterIndent = 3;
constexpr int kIndentStep = 4;
constexpr int kOffsetColumn = 53;  // Counted after the `;`.

// Where a member stands in its buffer and in the listing.
struct Place {
  uint32_t offset = 0;
  int indent = kOuterIndent;
  bool is_structured = false;  // Offsets follow the data layout, not the annotations.
  uint32_t size = 0;           // Shown if it is not 0.
};

// Recurses over types, whose nesting the readers have bounded.
class BufferPrinter {
 public:
  BufferPrinter(const ir::Module& module, const dxil::Metadata& metadata, CommentWriter& writer)
      : module_(module),
        types_(module.types),
        layout_(module),
        is_native_16bit_(metadata.HasFlag(dxil::ShaderFlag::kUseNativeLowPrecision)),
        writer_(writer) {
    for (const dxil::StructAnnotation& annotation : metadata.annotations.structs) {
      if (annotation.type) annotations_.Set(annotation.type, &annotation);
    }
  }

  void WriteBuffer(const dxil::Resource& resource) {
    const ir::TypeId type = dxil::HlslTypeOf(module_, resource);
    const bool is_structured = resource.kind == ResourceKind::kStructuredBuffer;
    const bool is_constant = resource.resource_class == dxil::ResourceClass::kCBuffer;
    writer_.Line(" {} {}",
                 is_constant     ? "cbuffer"
                 : is_structured ? "Resource bind info for"
                                 : "tbuffer",
                 resource.name);
    writer_.Line(" {{");
    writer_.Blank();
    if (is_structured) {
      WriteElement(type);
    } else if (const dxil::StructAnnotation* annotation = annotations_.Get(type)) {
      WriteStruct(type, resource.name, {.size = is_constant ? resource.size_in_bytes : annotation->size});
    } else {
      WriteUnannotated(kOuterIndent, is_constant ? std::optional(resource.size_in_bytes) : std::nullopt);
      writer_.Blank();
    }
    writer_.Line(" }}");
    writer_.Blank();
  }

 private:
  std::string_view NameOf(ir::TypeId type) const { return module_.strings[types_[type].name]; }
  bool IsMatrix(ir::TypeId type) const { return types_.IsStruct(type) && NameOf(type).starts_with(kMatrixPrefix); }
  bool IsPlainStruct(ir::TypeId type) const { return types_.IsStruct(type) && !IsMatrix(type); }

  void WriteUnannotated(int indent, std::optional<uint64_t> size) {
    writer_.Line("{:{}}{}(type annotation not present)", "", indent, size ? fmt::format("[{} x i8] ", *size) : "");
  }

  // `buffer` is the struct that wraps the element type.
  void WriteElement(ir::TypeId buffer) {
    if (!buffer || !types_.IsStruct(buffer) || types_.members(buffer).empty()) {
      return WriteUnannotated(kOuterIndent, std::nullopt);
    }
    const ir::TypeId element = types_.members(buffer)[0];
    const bool is_struct = IsPlainStruct(element);
    const uint64_t size = layout_.AllocSize(is_struct ? element : buffer);
    const dxil::StructAnnotation* annotation = annotations_.Get(is_struct ? element : buffer);
    const Place place{.is_structured = is_struct, .size = static_cast<uint32_t>(size)};
    if (annotation == nullptr) {
      WriteUnannotated(kOuterIndent, size);
    } else if (is_struct) {
      WriteStruct(element, std::string(kElementName), place);
    } else {
      WriteField(element, FieldOf(*annotation, 0), kElementName, place);
    }
    if (!is_struct) writer_.Blank();
  }

  const FieldAnnotation& FieldOf(const dxil::StructAnnotation& annotation, size_t index) const {
    return index < annotation.fields.size() ? annotation.fields[index] : no_annotation_;
  }

  // Structs that share structs print exponentially large; this finds that out without printing them.
  uint64_t CountOffsetLines(ir::TypeId type) {
    constexpr uint64_t kCountless = uint64_t{1} << 48;
    const dxil::StructAnnotation* annotation = annotations_.Get(type);
    if (annotation == nullptr) return 1;
    if (const uint64_t known = offset_lines_.Get(type)) return known;
    uint64_t lines = 1;
    for (size_t i = 0; i < types_.members(type).size(); ++i) {
      ir::TypeId member = types_.members(type)[i];
      while (types_.IsArray(member)) member = types_.element(member);
      const bool is_one_line = FieldOf(*annotation, i).matrix || IsMatrix(member);
      lines = std::min(lines + (is_one_line ? 1 : CountOffsetLines(member)), kCountless);
    }
    offset_lines_.Set(type, lines);
    return lines;
  }

  void WriteStruct(ir::TypeId type, const std::string& declarator, const Place& place) {
    writer_.Announce(CountOffsetLines(type) * kOffsetColumn);
    writer_.Line("{:{}}struct {}", "", place.indent, NameOf(type));
    writer_.Line("{:{}}{{", "", place.indent);
    writer_.Blank();
    if (const dxil::StructAnnotation* annotation = annotations_.Get(type)) {
      WriteFields(*annotation, place);
    } else if (place.size != 0) {
      WriteUnannotated(place.indent + kIndentStep, place.size);
    } else {
      writer_.Line("{:{}}/* empty struct */", "", place.indent + kIndentStep);
    }
    writer_.Line("{:{}}", "", place.indent);
    WriteWithOffset("} " + declarator + ';', place);
    writer_.Blank();
  }

  void WriteFields(const dxil::StructAnnotation& annotation, const Place& outer) {
    const auto members = types_.members(annotation.type);
    for (size_t i = 0; i < members.size() && !writer_.full(); ++i) {
      const FieldAnnotation& field = FieldOf(annotation, i);
      const uint64_t offset =
          outer.is_structured ? layout_.OffsetOf(annotation.type, i) : field.offset.value_or(UINT32_MAX);
      WriteField(members[i], field, field.name,
                 {static_cast<uint32_t>(outer.offset + offset), outer.indent + kIndentStep, outer.is_structured});
    }
  }

  void WriteField(ir::TypeId type, const FieldAnnotation& field, std::string_view name, Place place) {
    if (types_.IsStruct(type) && !field.matrix) {
      place.size = 0;
      return WriteStruct(type, std::string(name), place);
    }
    uint32_t length = types_.IsArray(type) ? 1 : 0;
    int dimensions = 0;
    for (; types_.IsArray(type); type = types_.element(type), ++dimensions) {
      length *= static_cast<uint32_t>(types_.length(type));
    }
    // A matrix is stored as an array of its rows or columns, which is no dimension of the field.
    if (field.matrix) length = dimensions == 1 ? 0 : length / VectorCountOf(*field.matrix);
    const std::string declarator = length == 0 ? std::string(name) : fmt::format("{}[{}]", name, length);
    if (field.matrix || !IsPlainStruct(type)) {
      return WriteWithOffset(fmt::format("{} {};", TypeName(type, field), declarator), place);
    }
    place.size = 0;
    WriteStruct(type, declarator + ';', place);  // DXC prints two semicolons here.
  }

  static uint32_t VectorCountOf(const dxil::MatrixAnnotation& matrix) {
    if (matrix.orientation == MatrixOrientation::kRowMajor) return std::max(matrix.rows, 1U);
    return matrix.orientation == MatrixOrientation::kColumnMajor ? std::max(matrix.columns, 1U) : 1;
  }

  std::string TypeName(ir::TypeId type, const FieldAnnotation& field) const {
    const std::string_view scalar = dxil::InfoOf(field.component_type).definition.For(is_native_16bit_);
    if (field.matrix) {
      constexpr std::string_view kOrientations[] = {"", "row_major ", "column_major "};
      return fmt::format("{}{}{}x{}", WordAt(kOrientations, field.matrix->orientation, ""), scalar, field.matrix->rows,
                         field.matrix->columns);
    }
    return types_.IsVector(type) ? fmt::format("{}{}", scalar, types_.length(type)) : std::string(scalar);
  }

  void WriteWithOffset(std::string text, const Place& place) {
    writer_.Line("{:{}}{}; Offset:{:5}{}", "", place.indent, LeftAligned(std::move(text), kOffsetColumn - place.indent),
                 place.offset, place.size != 0 ? fmt::format(" Size: {:5}", place.size) : "");
  }

  const ir::Module& module_;
  const ir::TypePool& types_;
  const ir::DataLayout layout_;
  const bool is_native_16bit_;
  const FieldAnnotation no_annotation_{};
  CommentWriter& writer_;
  SideTable<ir::TypeId, const dxil::StructAnnotation*> annotations_;
  SideTable<ir::TypeId, uint64_t> offset_lines_;
};

}  // namespace

void WriteBufferDefinitions(const ir::Module& module, const dxil::Metadata& metadata, CommentWriter& writer) {
  writer.Heading("Buffer Definitions:");
  BufferPrinter printer(module, metadata, writer);
  for (const dxil::Resource* resource : metadata.resources.InBindingOrder()) {
    const bool is_texture_buffer =
        resource->resource_class == dxil::ResourceClass::kSRV && resource->kind == ResourceKind::kTBuffer;
    if (resource->resource_class == dxil::ResourceClass::kCBuffer || is_texture_buffer ||
        resource->kind == ResourceKind::kStructuredBuffer) {
      if (!writer.full()) printer.WriteBuffer(*resource);
    }
  }
}

}  // namespace dxilkit::container
