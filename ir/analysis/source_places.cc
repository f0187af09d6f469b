#include "ir/analysis/source_places.h"

namespace dxilkit::ir {

std::vector<SourcePlace> SourcePlacesOf(const Module& module, MdId location) {
  const MetadataPool& pool = module.metadata;
  const auto text = [&](MdId node, std::string_view key) {
    return module.AsString(pool.Field(node, key)).value_or("");
  };
  std::vector<SourcePlace> places;
  // Damaged chains may be cyclic.
  for (size_t steps = 0; pool.Is(location, MdKind::kLocation) && steps < 2 * pool.size(); ++steps) {
    const MdId scope = pool.OperandOrNull(location, kLocationScope);
    MdId function = scope;
    for (; function && !pool.Is(function, MdKind::kSubprogram) && steps < 2 * pool.size(); ++steps)
      function = pool.Field(function, "scope");
    places.push_back({text(pool.Field(scope, "file"), "filename"),
                      static_cast<uint32_t>(pool.integers(location)[kLocationLine]),
                      static_cast<uint32_t>(pool.integers(location)[kLocationColumn]), text(function, "name")});
    location = pool.OperandOrNull(location, kLocationInlinedAt);
  }
  return places;
}

}  // namespace dxilkit::ir
