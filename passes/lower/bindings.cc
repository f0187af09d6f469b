#include "passes/lower/bindings.h"

#include <algorithm>

#include "ir/diagnostic.h"
#include "ir/dxil/metadata/component_types.h"
#include "ir/intrinsics.h"
#include "ir/support/status.h"
#include "passes/memory/offset.h"
#include "passes/support/ir_names.h"

namespace dxilkit::passes {
namespace {

using dxil::ComponentType;

constexpr uint32_t kMaxComponents = 4;
constexpr size_t kNameArgument = 4;
// The integers of target("dx.RawBuffer") and target("dx.TypedBuffer").
enum BufferTrait : uint8_t { kIsWritable, kIsRasterizerOrdered, kIsSigned };

// The signature is the result, then the parameters: a handle, an i32, an i8, a pointer, a value with a status, or
// anything.
struct ResourceRow {
  std::string_view family;
  std::string_view signature;
  ResourceIntrinsic intrinsic;
};
constexpr ResourceRow kResourceIntrinsics[] = {
    {"dx.resource.getpointer", "phi", ResourceIntrinsic::kGetPointer},
    {"dx.resource.handlefrombinding", "hiiiip", ResourceIntrinsic::kBinding},
    {"dx.resource.handlefromimplicitbinding", "hiiiip", ResourceIntrinsic::kImplicitBinding},
    {"dx.resource.load.rawbuffer", "shii", ResourceIntrinsic::kLoadWithStatus},
    {"dx.resource.load.typedbuffer", "shi", ResourceIntrinsic::kLoadWithStatus},
    {"dx.resource.store.rawbuffer", "vhii*", ResourceIntrinsic::kStore},
    {"dx.resource.store.typedbuffer", "vhi*", ResourceIntrinsic::kStore},
    {"dx.resource.load.cbufferrow", "*hi", ResourceIntrinsic::kLoadRow},
    {"dx.resource.casthandle", "**", ResourceIntrinsic::kCastHandle},
    {"dx.resource.updatecounter", "ihc", ResourceIntrinsic::kUpdateCounter},
    {"dx.resource.getdimensions.x", "ih", ResourceIntrinsic::kGetDimensions},
    {"dx.resource.nonuniformindex", "ii", ResourceIntrinsic::kNonUniformIndex},
};

char LetterOf(const ir::Module& module, TypeId type) {
  if (type == ir::kVoid) return 'v';
  if (type == ir::kI32 || type == ir::kI8) return type == ir::kI32 ? 'i' : 'c';
  if (module.types.IsStruct(type) && module.types.MemberCount(type) == 2 && module.types.MemberAt(type, 1) == ir::kI1)
    return 's';
  return module.types.IsPointer(type) ? 'p' : IsHandle(module, type) ? 'h' : '?';
}

bool Fits(char letter, char wanted) { return letter == wanted || (wanted == '*' && letter != 'v'); }

std::string_view TargetName(const ir::Module& module, TypeId type) {
  return module.types.kind(type) == ir::TypeKind::kTarget ? module.strings[module.types[type].name] : "";
}

bool IsPadding(const ir::Module& module, TypeId type) { return TargetName(module, type) == "dx.Padding"; }

std::string TextOf(const ir::Module& module, ir::GlobalId variable) {
  if (!variable || !module.Is(module[variable].initializer, ir::ConstantKind::kData)) return "";
  const std::string_view bytes = module.strings[module.constants[module[variable].initializer].bytes()];
  return std::string(bytes.substr(0, bytes.find('\0')));
}

// Of a scalar or a short vector; else kInvalid.
ComponentType ComponentOf(const ir::TypePool& types, TypeId type, bool is_signed) {
  if (types.LanesOf(type) > kMaxComponents) return ComponentType::kInvalid;
  return dxil::ComponentTypeOf(types.ScalarOf(type), is_signed);
}

uint32_t ColumnsOf(const ir::TypePool& types, TypeId type) {
  return static_cast<uint32_t>(std::max<uint64_t>(types.LanesOf(type), 1));
}

// For a scalar, a vector, or an array of them. clang writes one whose elements leave a gap in their rows as
// <{ [n - 1 x <{ T, padding }>], T }>.
std::optional<dxil::BufferField> DescribeField(const ir::Module& module, const ir::DataLayout& layout, TypeId type) {
  const ir::TypePool& types = module.types;
  dxil::BufferField field;
  const bool has_tail = types.IsStruct(type) && types.MemberCount(type) == 2 && !types[type].is_identified;
  const TypeId array = has_tail ? types.members(type)[0] : type;
  if (types.IsArray(array)) {
    if (layout.AllocSize(types.element(array)) != dxil::kCBufferRowBytes) return std::nullopt;
    field.array_length = static_cast<uint32_t>(types.length(array)) + (has_tail ? 1 : 0);
    type = has_tail ? types.members(type)[1] : types.element(array);
  }
  field.type = ComponentOf(types, type, false);
  field.columns = ColumnsOf(types, type);
  return field.type == ComponentType::kInvalid ? std::nullopt : std::optional(field);
}

// `node` lists the variable of the handle, then one for each field that is not padding, or null if it is unused.
absl::Status AddConstantBuffer(const ir::Module& module, const ir::DataLayout& layout, ir::MdId node,
                               ConstantBuffers& all) {
  const ir::TypePool& types = module.types;
  const auto variable_at = [&](size_t index) {
    return module.metadata.value(module.metadata.OperandOrNull(node, index)).global();
  };
  ConstantBuffer buffer{.handle_variable = variable_at(0)};
  if (!buffer.handle_variable) return absl::OkStatus();
  const TypeId handle = module[buffer.handle_variable].value_type;
  if (TargetName(module, handle) != "dx.CBuffer" || types.members(handle).empty() ||
      !types.IsStruct(types.members(handle)[0])) {
    return ir::ToStatus(module, {ir::Diagnostic{.global = buffer.handle_variable,
                                                .message = "a cbuffer must have the type that clang 22 gives it"}});
  }
  buffer.contents = types.members(handle)[0];
  size_t position = 0;
  for (uint64_t index = 0; index < types.MemberCount(buffer.contents); ++index) {
    const TypeId type = types.MemberAt(buffer.contents, index);
    const ir::GlobalId member = IsPadding(module, type) ? ir::GlobalId() : variable_at(++position);
    if (!member) continue;
    const auto offset = static_cast<uint32_t>(layout.OffsetOf(buffer.contents, index));
    all.members[member] = {static_cast<uint32_t>(all.buffers.size()), offset};
    if (std::optional<dxil::BufferField> field = DescribeField(module, layout, type)) {
      field->name = module.NameOf(member);
      field->offset = offset;
      buffer.fields.push_back(*std::move(field));
    }
  }
  all.buffers.push_back(std::move(buffer));
  return absl::OkStatus();
}

absl::Status DescribeTyped(const ir::Module& module, TypeId element, bool is_signed, dxil::NewResource& description) {
  dxil::Resource& resource = description.resource;
  resource.kind = dxil::ResourceKind::kTypedBuffer;
  resource.element_type = ComponentOf(module.types, element, is_signed);
  description.component_count = ColumnsOf(module.types, element);
  if (resource.element_type == ComponentType::kInvalid || module.types.BitsOf(element) / 8 > dxil::kCBufferRowBytes) {
    return Error("a typed buffer cannot hold {}", ir::DescribeType(module, element));
  }
  // No format has 64-bit components, so they take two.
  if (module.types.width(module.types.ScalarOf(element)) / 8 > kWordBytes) {
    resource.element_type = ComponentType::kU32;
    description.component_count *= 2;
  }
  return absl::OkStatus();
}

void DescribeRaw(const ir::Module& module, const ir::DataLayout& layout, TypeId element,
                 dxil::NewResource& description) {
  dxil::Resource& resource = description.resource;
  resource.kind = element == ir::kI8 ? dxil::ResourceKind::kRawBuffer : dxil::ResourceKind::kStructuredBuffer;
  if (element == ir::kI8) return;
  resource.stride = static_cast<uint32_t>(std::min<uint64_t>(layout.AllocSize(element), UINT32_MAX));
  resource.element_type = ComponentOf(module.types, element, false);
  description.component_count = ColumnsOf(module.types, element);
}

}  // namespace

bool IsHandle(const ir::Module& module, TypeId type) {
  return module.types.kind(type) == ir::TypeKind::kTarget && !IsPadding(module, type);
}

ResourceIntrinsics::ResourceIntrinsics(const ir::Module& module) {
  for (const ir::GlobalId function : module.functions) {
    const std::string_view name = module.NameOf(function);
    if (!ir::IsIntrinsic(name, "dx.resource")) continue;
    std::string signature;
    for (const TypeId type : module.types.members(module[function].value_type)) signature += LetterOf(module, type);
    for (const ResourceRow& row : kResourceIntrinsics) {
      if (std::ranges::equal(signature, row.signature, Fits) && ir::IsIntrinsic(name, row.family))
        of_function_.Set(function, row.intrinsic);
    }
  }
}

std::optional<Binding> ReadBinding(const ResourceIntrinsics& intrinsics, const ir::InstView& call) {
  const bool is_implicit = intrinsics.Of(call) == ResourceIntrinsic::kImplicitBinding;
  const std::optional<uint64_t> space = call.ConstantOperand(is_implicit ? 1 : 0);
  const std::optional<uint64_t> place = call.ConstantOperand(is_implicit ? 0 : 1);
  const std::optional<uint64_t> count = call.ConstantOperand(2);
  if (!space || !place || !count || call.operand(kNameArgument).is_local()) return std::nullopt;
  return Binding{call.type(),
                 static_cast<uint32_t>(*space),
                 static_cast<uint32_t>(*place),
                 *count == 0 ? dxil::kUnbounded : static_cast<uint32_t>(*count),
                 is_implicit,
                 call.operand(kNameArgument).global()};
}

absl::StatusOr<ConstantBuffers> ReadConstantBuffers(const ir::Module& module, const ir::DataLayout& layout) {
  ConstantBuffers all;
  for (const ir::MdId node : module.Named(kConstantBuffersName))
    RETURN_IF_ERROR(AddConstantBuffer(module, layout, node, all));
  return all;
}

absl::StatusOr<dxil::NewResource> DescribeResource(const ir::Module& module, const ir::DataLayout& layout,
                                                   const Binding& binding) {
  dxil::NewResource description{.resource = {.name = TextOf(module, binding.name),
                                             .space = binding.space,
                                             .lower_bound = binding.is_implicit ? dxil::kUnallocated : binding.place,
                                             .range_size = binding.count}};
  dxil::Resource& resource = description.resource;
  const std::string_view kind = TargetName(module, binding.type);
  if ((kind != "dx.CBuffer" && kind != "dx.RawBuffer" && kind != "dx.TypedBuffer") ||
      module.types.members(binding.type).empty()) {
    return Error("a resource of the kind \"{}\" is not supported", kind);
  }
  const TypeId contents = module.types.members(binding.type)[0];
  if (kind == "dx.CBuffer") {
    resource.resource_class = dxil::ResourceClass::kCBuffer;
    resource.size_in_bytes = static_cast<uint32_t>(std::min<uint64_t>(layout.AllocSize(contents), UINT32_MAX));
    return description;
  }
  const Slice<uint32_t> traits = module.types.TargetIntegers(binding.type);
  const auto has = [&](BufferTrait trait) { return trait < traits.size() && traits[trait] != 0; };
  resource.resource_class = has(kIsWritable) ? dxil::ResourceClass::kUAV : dxil::ResourceClass::kSRV;
  resource.rasterizer_ordered = has(kIsRasterizerOrdered);
  if (kind == "dx.RawBuffer") {
    DescribeRaw(module, layout, contents, description);
  } else {
    RETURN_IF_ERROR(DescribeTyped(module, contents, has(kIsSigned), description));
  }
  return description;
}

}  // namespace dxilkit::passes
