#include "ir/dxil/analysis/object_types.h"

#include <algorithm>

#include "ir/dxil/metadata/resource_kinds.h"
#include "ir/support/scan.h"

namespace dxilkit::dxil {
namespace {

constexpr std::string_view kPlainObjects[] = {
    "SamplerState",    kComparisonSamplerName, "RaytracingAccelerationStructure", "ByteAddressBuffer", "EmptyNodeInput",
    "EmptyNodeOutput", "EmptyNodeOutputArray"};
// Besides the kinds of resource.
constexpr std::string_view kObjectTemplates[] = {"AppendStructuredBuffer",
                                                 "ConsumeStructuredBuffer",
                                                 "PointStream",
                                                 "LineStream",
                                                 "TriangleStream",
                                                 "NodeOutput",
                                                 "NodeOutputArray",
                                                 "DispatchNodeInputRecord",
                                                 "GroupNodeInputRecords",
                                                 "ThreadNodeInputRecord",
                                                 "GroupNodeOutputRecords",
                                                 "ThreadNodeOutputRecords"};

}  // namespace

bool IsObjectType(const ir::Module& module, ir::TypeId type) {
  std::string_view name = module.strings[module.types[type].name];
  if (!module.types.IsStruct(type) || name.starts_with("dx.types.")) return module.types.IsStruct(type);
  if (name.ends_with("_slice_type")) return false;
  for (const std::string_view prefix : {"class.", "struct.", "RasterizerOrdered", "RW"}) ConsumePrefix(name, prefix);
  const size_t bracket = name.find('<');
  if (bracket == std::string_view::npos)
    return std::count(std::begin(kPlainObjects), std::end(kPlainObjects), name) != 0;
  name = name.substr(0, bracket);
  return std::count(std::begin(kObjectTemplates), std::end(kObjectTemplates), name) != 0 ||
         std::any_of(std::begin(kResourceKinds) + 1, std::end(kResourceKinds),
                     [&](const ResourceKindInfo& kind) { return kind.hlsl == name; });
}

// Pointers let types form cycles and chains of any length, so this goes from each object to what holds it.
std::vector<bool> FindTypesWithObjects(const ir::Module& module) {
  const ir::TypePool& types = module.types;
  std::vector<std::vector<ir::TypeId>> holders(types.size());
  std::vector<ir::TypeId> pending;
  for (uint32_t index = 0; index < types.size(); ++index) {
    const ir::TypeId type(index);
    if (IsObjectType(module, type)) pending.push_back(type);
    if (types.IsFunction(type)) continue;
    for (const ir::TypeId member : types.members(type)) holders[member.index()].push_back(type);
  }
  std::vector<bool> found(types.size());
  while (!pending.empty()) {
    const ir::TypeId type = pending.back();
    pending.pop_back();
    if (found[type.index()]) continue;
    found[type.index()] = true;
    pending.insert(pending.end(), holders[type.index()].begin(), holders[type.index()].end());
  }
  return found;
}

}  // namespace dxilkit::dxil
