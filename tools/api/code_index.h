// What every Code of one shader shares, until that changes. It is made ahead, so that no question needs a walk.
#pragma once

#include <memory>
#include <optional>

#include "ir/analysis/source_places.h"
#include "ir/text/fixed_numbering.h"
#include "tools/api/constant_lists.h"
#include "tools/api/function_index.h"

namespace dxilkit::detail {

struct CodeIndex {
  // Once these no longer fit the module. Questions that need them are then slow, but right.
  void Forget() {
    subprograms.Clear();
    functions.reset();
    numbers.reset();
  }

  void Survey(const ir::Module& module) {
    subprograms = ir::FindSubprograms(module.metadata);
    functions = std::make_shared<FunctionIndex>(module);
  }

  ir::SubprogramTable subprograms;
  std::shared_ptr<FunctionIndex> functions;  // Only an editor changes it, and has its own.
  // An editor needs neither of these.
  ConstantLists lists;
  std::optional<text::FixedNumbering> numbers;
};

}  // namespace dxilkit::detail
