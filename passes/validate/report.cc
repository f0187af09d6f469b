#include "passes/validate/report.h"

#include <algorithm>

namespace dxilkit::passes {

absl::Status Report::ToStatus(const ir::Module& module) const {
  ir::Diagnostics sorted = faults_;
  std::stable_sort(sorted.begin(), sorted.end(), [&](const ir::Diagnostic& left, const ir::Diagnostic& right) {
    return ir::PositionOf(module, left) < ir::PositionOf(module, right);
  });
  return ir::ToStatus(module, sorted);
}

}  // namespace dxilkit::passes
