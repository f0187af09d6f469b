// The built-in passes, custom ones, and options for Shader::RunPasses.
//
// Ownership: options own their functions, which are called only during RunPasses and on its thread.
// Errors: a failure that one of those functions returns ends the run and becomes its result.
// Threads: the functions declared here may be called from any thread.
#pragma once

#include <chrono>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/status.h"
#include "dxilkit/editor.h"

namespace dxilkit {

// Its views are of static storage.
struct PassInfo {
  std::string_view name;
  std::string_view summary;
  bool is_pipeline = false;
};

// Pipelines first.
std::vector<PassInfo> ListPasses();

struct CustomPass {
  std::string name;
  std::function<absl::Status(Editor&)> run;
};

struct PassOptions {
  // Named in the list like built-in passes, and found before them.
  std::vector<CustomPass> custom_passes;
  // For `lower`, such as "1.8". Empty means 1.8, or the least that the shader model needs.
  std::string validator_version;
  // Verify after every pass. The input, and the result of a custom pass, are verified in any case.
  bool verify_each = false;
  // After each pass or pipeline named here, `on_print` gets the module's text.
  std::vector<std::string> print_after;
  std::function<void(std::string_view pass, std::string_view text)> on_print;
  // Called after each pass, and after each pipeline with the time of all its steps.
  std::function<void(const PassInfo& pass, std::chrono::nanoseconds time)> on_time;
};

// Fails if `passes` (names with commas between) or the options name something that does not exist.
absl::Status CheckPasses(std::string_view passes, const PassOptions& options = {});

}  // namespace dxilkit
