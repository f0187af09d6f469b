// Running a tool on one input: read, work, write.
#pragma once

#include <filesystem>
#include <string>

#include "tools/cli/tool.h"

namespace dxilkit::cli {

struct TaskPlan {
  std::string input;
  std::string output;
  bool is_one_of_many = false;
  std::string namesake;  // See FindNamesake.
  // Null unless the output goes into a folder. The one that this thread made last, which the next most likely shares.
  std::filesystem::path* last_folder = nullptr;
};

// What is left to print, so that many inputs can be reported in order.
struct Outcome {
  bool is_ok = true;
  std::string standard_output;
  std::string standard_error;
};

// For messages.
std::string ShownName(const std::string& file);
std::string NoteLine(std::string_view shown_name, Severity severity, std::string_view text);

Outcome FailedOutcome(const absl::Status& status);
Outcome RunTask(const Tool& tool, const LoadOptions& load, const TaskPlan& plan);
// Returns whether all went well.
bool Report(const Outcome& outcome);

}  // namespace dxilkit::cli
