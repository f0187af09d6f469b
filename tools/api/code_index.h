// What every Code of one shader shares, until that changes. It is made ahead, so that no question needs a walk.
#pragma once

#include <optional>

#include "ir/analysis/source_places.h"
#include "ir/text/fixed_numbering.h"
#include "tools/api/constant_lists.h"

namespace dxilkit::detail {

struct CodeIndex {
  // Once these no longer fit the module. Questions that need them are then slow, but right.
  void Forget() {
    subprograms.Clear();
    numbers.reset();
  }

  ir::SubprogramTable subprograms;
  // An editor needs neither of these.
  ConstantLists lists;
  std::optional<text::FixedNumbering> numbers;
};

}  // namespace dxilkit::detail
