#include "container/reflect/layouts.h"

#include <algorithm>

#include "ir/dxil/analysis/handles.h"
#include "ir/dxil/metadata/component_types.h"
#include "ir/support/limits.h"
#include "ir/support/scan.h"
#include "ir/support/status.h"

namespace dxilkit::container {
namespace {

// What a field costs in memory and in print, besides its words.
constexpr uint64_t kBytesPerField = 256;

std::string_view WithoutCompilerPrefix(std::string_view name) {
  for (const std::string_view prefix : {"dx.alignment.legacy.", "hostlayout.", "struct.", "class."}) {
    ConsumePrefix(name, prefix);
  }
  return name;
}

}  // namespace

LayoutFlattener::LayoutFlattener(const ir::Module& module, const dxil::Metadata& metadata, const Limits& limits)
    : module_(module), limits_(limits), layout_(module, metadata) {}

absl::StatusOr<std::vector<ReflectedField>> LayoutFlattener::FieldsOf(const dxil::Resource& resource) {
  std::vector<ReflectedField> fields;
  RETURN_IF_ERROR(Flatten({dxil::HlslTypeOf(module_, resource)}, "", fields));
  return fields;
}

std::string LayoutFlattener::SpellElement(ir::TypeId type, const dxil::FieldAnnotation& field) const {
  const std::string_view scalar = dxil::InfoOf(field.component_type).hlsl.For(layout_.native_16bit());
  if (field.matrix) {
    const bool row_major = field.matrix->orientation == dxil::MatrixOrientation::kRowMajor;
    return fmt::format("{}{}{}x{}", row_major ? "row_major " : "", scalar, field.matrix->rows, field.matrix->columns);
  }
  if (module_.types.IsStruct(type))
    return std::string(WithoutCompilerPrefix(module_.strings[module_.types[type].name]));
  return module_.types.IsVector(type) ? fmt::format("{}{}", scalar, module_.types.length(type)) : std::string(scalar);
}

absl::Status LayoutFlattener::Flatten(const dxil::MemberLayout::Member& record, const std::string& prefix,
                                      std::vector<ReflectedField>& fields) {
  for (dxil::MemberLayout::Member member : layout_.FieldsOf(record)) {
    std::string lengths;
    for (; layout_.IsArray(member); member = layout_.ElementOf(member, 0))
      lengths += fmt::format("[{}]", module_.types.length(member.type));
    const ReflectedField flat{prefix + member.field->name, SpellElement(member.type, *member.field) + lengths,
                              static_cast<uint32_t>(member.offset)};
    spent_bytes_ += kBytesPerField + flat.name.size() + flat.type.size();
    if (spent_bytes_ > limits_.max_printed_bytes) {
      return LimitError("the list of cbuffer fields", "max_printed_bytes", limits_.max_printed_bytes);
    }
    fields.push_back(flat);
    RETURN_IF_ERROR(Flatten(member, flat.name + ".", fields));
  }
  return absl::OkStatus();
}

}  // namespace dxilkit::container
