// Validation: whether Direct3D 12 may be given a shader. The verdict is that of DXC's validator; rules of our own find
// what that lets through. docs/rules.md lists them all.
//
// Ownership: results own their contents. Errors: as in shader.h. Threads: any number.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "dxilkit/formats.h"

namespace dxilkit {

// Its views are of static storage. The rules named Strict.* are warnings unless validation is strict, as it is for
// saving. Those named Suspect.* are always warnings.
struct RuleInfo {
  std::string_view name;
  std::string_view summary;
};
std::vector<RuleInfo> ListRules();

// Fails unless each is a rule's name, in any case, that LoadOptions::allowed_rules may hold.
absl::Status CheckAllowedRules(const std::vector<std::string>& names);

// What does not apply, or is not known, is empty or 0.
struct Finding {
  std::string rule;
  bool is_error = true;
  std::string message;
  uint32_t line = 0;  // In text input.
  uint32_t column = 0;
  std::string global;       // The function or variable.
  std::string instruction;  // As a listing has it, for binary input.
  std::string source_file;  // From debug info.
  uint32_t source_line = 0;
  uint32_t source_column = 0;
};

struct Validation {
  std::string file_name;
  bool is_valid = false;
  std::vector<Finding> findings;  // The first ten errors and the first ten warnings of each rule.
  uint64_t omitted = 0;           // How many more there are.
};

struct ValidateOptions {
  bool strict = false;
};

// Takes any input, as it stands: nothing is repaired first. A damaged container or module is a finding; it fails only
// for text that does not parse, input that is no DXIL at all, and past a limit.
absl::StatusOr<Validation> Validate(std::string_view bytes, const ValidateOptions& validate = {},
                                    const LoadOptions& options = {});

// "file:line:column: error: cause [Rule.Name]" for each finding, and below it the instruction and its source.
std::string FindingsToText(const Validation& validation);
// One object, with the fields above as its keys.
std::string FindingsToJson(const Validation& validation);

}  // namespace dxilkit
