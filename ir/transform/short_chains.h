// Keeps a Forwarding's chains at two links, so that no reader pays for a long series of replacements. Of all that one
// value has replaced, the first leads to it and the rest to the first.
#pragma once

#include <vector>

#include "ir/inst_view.h"
#include "ir/support/hash_map.h"

namespace dxilkit::ir {

class ShortChains {
 public:
  // After `forwarding` has been told. The smaller group moves, so n replacements cost n log n at most.
  void NoteReplacement(Forwarding& forwarding, InstId old, Value replacement);

 private:
  HashMap<InstId, std::vector<InstId>> replaced_by_;
};

}  // namespace dxilkit::ir
