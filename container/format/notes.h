// Telling the user of whatever is amiss, lost or changed, where that is no failure.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "dxilkit/formats.h"
#include "ir/support/status.h"

namespace dxilkit::container {

class Notes {
 public:
  Notes() = default;
  explicit Notes(const LoadOptions& options) : on_note_(options.on_note) {}

  template <typename... Arguments>
  ABSL_ATTRIBUTE_COLD void Note(fmt::format_string<Arguments...> format, Arguments&&... arguments) {
    Add(Severity::kNote, fmt::vformat(TextOf(format), fmt::make_format_args(arguments...)));
  }
  template <typename... Arguments>
  ABSL_ATTRIBUTE_COLD void Warn(fmt::format_string<Arguments...> format, Arguments&&... arguments) {
    Add(Severity::kWarning, fmt::vformat(TextOf(format), fmt::make_format_args(arguments...)));
  }
  void Add(Severity severity, std::string_view text) {
    lines_.push_back(Printable(text));
    if (on_note_) on_note_(severity, lines_.back());
  }

  std::vector<std::string> Take() { return std::move(lines_); }

 private:
  decltype(LoadOptions::on_note) on_note_;
  std::vector<std::string> lines_;
};

}  // namespace dxilkit::container
