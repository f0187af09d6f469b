#include "ir/transform/short_chains.h"

#include <utility>

namespace dxilkit::ir {

void ShortChains::NoteReplacement(Forwarding& forwarding, InstId old, Value replacement) {
  std::vector<InstId> moved = std::move(replaced_by_[old]);
  if (!moved.empty()) {
    forwarding.Set(moved.front(), replacement);
    forwarding.Set(old, moved.front());
  }
  moved.push_back(old);
  if (!replacement.is_inst()) return;
  std::vector<InstId>& kept = replaced_by_[replacement.inst()];
  if (kept.size() < moved.size()) kept.swap(moved);
  for (const InstId id : moved) {
    forwarding.Set(id, kept.front());
    kept.push_back(id);
  }
}

}  // namespace dxilkit::ir
