// What all tools share: a tool says what to make of one input, and this runs it on one file or on many.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "dxilkit/formats.h"
#include "tools/cli/command_line.h"
#include "tools/cli/files.h"

namespace dxilkit::cli {

struct CommonOptions {
  void Declare(Command& command);
  // For the tools that validate.
  void DeclareAllow(Command& command);

  std::vector<std::string> inputs;
  std::string output;
  bool is_output_device = false;  // Set by RunTool.
  uint64_t jobs = 0;
  std::vector<std::string> extensions;
  bool keeps_names = false;
  std::string array_name;
  std::vector<std::string> limits;
  std::vector<std::string> allowed_rules;
};

// One input, and what has been made of it. Nothing is written unless the work succeeds.
struct Task {
  struct SideFile {
    std::string name;
    std::string bytes;
  };

  // Keeps a result as the output, or passes on its failure.
  absl::Status Yield(absl::StatusOr<std::string> result);
  absl::Status Yield(absl::StatusOr<Saved> saved);
  // A line for standard error, after the input's name.
  void Note(std::string_view text, Severity severity = Severity::kNote);

  std::string bytes;
  LoadOptions load;
  bool is_one_of_many = false;
  bool goes_to_terminal = false;
  bool may_stream = false;

  std::string output;
  Producer stream;  // If it may, the work can leave this in place of the output.
  // Among many inputs, these go beside the output, with its stem in front of their names.
  std::vector<SideFile> side_files;
  std::string messages;
  // Reaches standard output even if the work fails.
  std::string report;
  // The output is written, but says that the input is at fault.
  bool has_failed = false;
};

enum class OutputKind : uint8_t {
  kBinary,  // Never written to a terminal.
  kText,
  kReport,  // Text that, without -o, goes to standard output even for many inputs.
};

struct Tool {
  OutputKind output_kind;
  // Replaces the input's in an output folder.
  std::string extension;
  // Called from several threads at once.
  std::function<absl::Status(Task&)> work;
};

// Each setting is NAME=N.
absl::Status SetLimits(const std::vector<std::string>& settings, Limits& limits);

// Returns the exit status.
int RunTool(const CommandLine& command_line, const CommonOptions& options, const Tool& tool);

}  // namespace dxilkit::cli
