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
    : module_(module), limits_(limits), native_16bit_(metadata.HasFlag(dxil::ShaderFlag::kUseNativeLowPrecision)) {
  for (const dxil::StructAnnotation& annotation : metadata.annotations.structs) {
    annotations_.try_emplace(annotation.type, &annotation);
  }
}

absl::StatusOr<std::vector<ReflectedField>> LayoutFlattener::FieldsOf(const dxil::Resource& resource) {
  std::vector<ReflectedField> fields;
  if (const ir::TypeId type = dxil::HlslTypeOf(module_, resource)) RETURN_IF_ERROR(Flatten(type, "", 0, fields));
  return fields;
}

std::string LayoutFlattener::SpellElement(ir::TypeId type, const dxil::FieldAnnotation& field) const {
  const std::string_view scalar = dxil::InfoOf(field.component_type).hlsl.For(native_16bit_);
  if (field.matrix) {
    const bool row_major = field.matrix->orientation == dxil::MatrixOrientation::kRowMajor;
    return fmt::format("{}{}{}x{}", row_major ? "row_major " : "", scalar, field.matrix->rows, field.matrix->columns);
  }
  if (module_.types.IsStruct(type))
    return std::string(WithoutCompilerPrefix(module_.strings[module_.types[type].name]));
  return module_.types.IsVector(type) ? fmt::format("{}{}", scalar, module_.types.length(type)) : std::string(scalar);
}

absl::Status LayoutFlattener::Flatten(ir::TypeId type, const std::string& prefix, uint32_t offset,
                                      std::vector<ReflectedField>& fields) {
  const auto found = annotations_.find(type);
  if (found == annotations_.end()) return absl::OkStatus();
  const ir::TypePool& types = module_.types;
  for (size_t i = 0; i < std::min(found->second->fields.size(), types.members(type).size()); ++i) {
    const dxil::FieldAnnotation& field = found->second->fields[i];
    ir::TypeId element = types.members(type)[i];
    std::string lengths;
    // A matrix may have been lowered to an array of vectors.
    for (; types.IsArray(element) && !(field.matrix && types.IsVector(types.element(element)));
         element = types.element(element)) {
      lengths += fmt::format("[{}]", types.length(element));
    }
    const ReflectedField flat{prefix + field.name, SpellElement(element, field) + lengths,
                              offset + field.offset.value_or(0)};
    spent_bytes_ += kBytesPerField + flat.name.size() + flat.type.size();
    if (spent_bytes_ > limits_.max_printed_bytes) {
      return LimitError("the list of cbuffer fields", "max_printed_bytes", limits_.max_printed_bytes);
    }
    fields.push_back(flat);
    if (!field.matrix) RETURN_IF_ERROR(Flatten(element, flat.name + ".", flat.offset, fields));
  }
  return absl::OkStatus();
}

}  // namespace dxilkit::container
