#include "ir/analysis/source_places.h"

namespace dxilkit::ir {

SubprogramTable FindSubprograms(const MetadataPool& pool) {
  SubprogramTable table;
  Pool<MdId> chain;
  for (uint32_t index = 0; index < pool.size(); ++index) {
    if (pool.kind(MdId(index)) != MdKind::kLocation) continue;
    // Each scope first stands for itself, which also ends a cycle.
    MdId scope = pool.OperandOrNull(MdId(index), kLocationScope);
    for (; scope && !table.Get(scope);
         scope = pool.Is(scope, MdKind::kSubprogram) ? scope : pool.Field(scope, "scope")) {
      table.Set(scope, scope);
      chain.push_back(scope);
    }
    for (; !chain.empty(); chain.pop_back()) {
      if (scope) table.Set(chain.back(), table.Get(scope));
    }
  }
  return table;
}

std::vector<SourcePlace> SourcePlacesOf(const Module& module, MdId location, const SubprogramTable& subprograms) {
  const MetadataPool& pool = module.metadata;
  const auto text = [&](MdId node, std::string_view key) {
    return module.AsString(pool.Field(node, key)).value_or("");
  };
  std::vector<SourcePlace> places;
  // Damaged chains may be cyclic.
  for (size_t steps = 0; pool.Is(location, MdKind::kLocation) && steps < 2 * pool.size(); ++steps) {
    const MdId scope = pool.OperandOrNull(location, kLocationScope);
    const MdId known = subprograms.Get(scope);
    MdId function = !known ? scope : pool.Is(known, MdKind::kSubprogram) ? known : MdId();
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
