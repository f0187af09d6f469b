// The table of resource bindings.
#include "container/text/listing/sections.h"
#include "ir/dxil/metadata/component_types.h"

namespace dxilkit::container {
namespace {

using dxil::ResourceClass;
using dxil::ResourceKind;

constexpr int kNameWidth = 31;

// By ResourceClass.
constexpr std::string_view kClassNames[] = {"texture", "UAV", "cbuffer", "sampler"};
constexpr std::string_view kIdPrefixes[] = {"T", "U", "CB", "S"};
constexpr std::string_view kRegisterPrefixes[] = {"t", "u", "cb", "s"};

bool IsView(const dxil::Resource& resource) {
  return resource.resource_class == ResourceClass::kSRV || resource.resource_class == ResourceClass::kUAV;
}

std::string_view FormatOf(const dxil::Resource& resource) {
  if (!IsView(resource)) return "NA";
  if (resource.kind == ResourceKind::kRawBuffer) return "byte";
  return resource.kind == ResourceKind::kStructuredBuffer ? "struct"
                                                          : dxil::InfoOf(resource.element_type).binding_format;
}

std::string DimensionOf(const dxil::Resource& resource) {
  if (!IsView(resource)) return "NA";
  if (dxil::IsRawOrStructured(resource.kind)) {
    return resource.resource_class == ResourceClass::kSRV ? "r/o" : resource.has_counter ? "r/w+cnt" : "r/w";
  }
  const std::string_view dimension = dxil::InfoOf(resource.kind).dimension;
  const bool has_samples = dxil::IsMultisampled(resource.kind) && resource.sample_count != 0;
  return has_samples ? fmt::format("{}{}", dimension, resource.sample_count) : std::string(dimension);
}

void WriteBinding(const dxil::Resource& resource, CommentWriter& writer) {
  const std::string id = fmt::format("{}{}", WordAt(kIdPrefixes, resource.resource_class), resource.id);
  std::string binding = fmt::format("{}{}", WordAt(kRegisterPrefixes, resource.resource_class), resource.lower_bound);
  if (resource.space != 0) binding += fmt::format(",space{}", resource.space);
  writer.Line(" {}{:>10}{:>8}{:>12}{:>8}{:>15}{:>6}", LeftAligned(resource.name, kNameWidth),
              WordAt(kClassNames, resource.resource_class), FormatOf(resource), DimensionOf(resource), id, binding,
              resource.range_size == dxil::kUnbounded ? "unbounded" : std::to_string(resource.range_size));
}

}  // namespace

void WriteBindings(const dxil::ResourceTable& resources, CommentWriter& writer) {
  writer.Heading("Resource Bindings:");
  writer.Line(" Name                                 Type  Format         Dim      ID      HLSL Bind  Count");
  writer.Line(" ------------------------------ ---------- ------- ----------- ------- -------------- ------");
  for (const dxil::Resource* resource : resources.InBindingOrder()) WriteBinding(*resource, writer);
  writer.Blank();
}

}  // namespace dxilkit::container
