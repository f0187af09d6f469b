// When a listing gets colours.
#pragma once

#include <cstdlib>

#include "dxilkit/shader.h"
#include "tools/cli/tool.h"

namespace dxilkit::cli {

inline bool AllowsColor() {
  const char* const no_color = std::getenv("NO_COLOR");
  return no_color == nullptr || *no_color == '\0';
}

// Like Task::Yield, with colours on a terminal unless NO_COLOR is set.
inline absl::Status YieldListing(Task& task, absl::StatusOr<std::string> listing) {
  absl::Status status = task.Yield(std::move(listing));
  if (task.goes_to_terminal && AllowsColor()) task.output = Colorize(task.output);
  return status;
}

}  // namespace dxilkit::cli
