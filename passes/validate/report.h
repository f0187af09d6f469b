// Where every check of a shader puts its faults: those of code, of tables and of a container's parts.
#pragma once

#include <algorithm>
#include <string>
#include <utility>

#include "ir/diagnostic.h"
#include "ir/support/status.h"

namespace dxilkit::passes {

// Keeps the first ir::kMaxDiagnostics.
class Report {
 public:
  void Add(ir::Diagnostic fault) {
    if (!is_full()) faults_.push_back(std::move(fault));
  }
  // A fault with no place in the module, unless `status` is ok.
  void Add(const absl::Status& status) {
    if (!status.ok()) Add({.message = std::string(MessageOf(status))});
  }
  template <typename... Arguments>
  void At(ir::MdId node, fmt::format_string<Arguments...> format, Arguments&&... arguments) {
    Add({.node = node, .message = fmt::format(format, std::forward<Arguments>(arguments)...)});
  }

  bool is_full() const { return faults_.size() >= ir::kMaxDiagnostics; }
  const ir::Diagnostics& faults() const { return faults_; }
  void SortByPlaceInText(const ir::Module& module) {
    std::stable_sort(faults_.begin(), faults_.end(), [&](const ir::Diagnostic& left, const ir::Diagnostic& right) {
      return ir::PositionOf(module, left) < ir::PositionOf(module, right);
    });
  }

 private:
  ir::Diagnostics faults_;
};

}  // namespace dxilkit::passes
