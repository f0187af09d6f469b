// Reading and writing whole files. Names are UTF-8, and "-" is standard input or output. Errors name the file.
#pragma once

#include <cstdint>
#include <cstdio>
#include <functional>
#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "tools/cli/platform.h"

namespace dxilkit::cli {

inline constexpr std::string_view kStandardStream = "-";

bool IsFolder(std::string_view name);
// In either letter case. `extension` has its dot.
bool HasExtension(std::string_view name, std::string_view extension);
// Fails unless IsUsableName.
absl::Status CheckName(std::string_view name);

// "<file>: error: <cause>".
absl::Status FileError(std::string_view file, std::string_view cause);

absl::StatusOr<std::string> ReadFile(const std::string& name, uint64_t max_input_bytes);

// The file is replaced in one step, so that neither a failure nor an interruption leaves part of one.
absl::Status WriteFile(const std::string& name, std::string_view bytes);
// The same for bytes that are made in pieces, and a name that is not "-". If making them fails, nothing is written.
using Producer = std::function<absl::Status(const std::function<void(std::string_view piece)>& write)>;
absl::Status WriteFile(const std::string& name, const Producer& produce);

void Print(std::FILE* stream, std::string_view text);

}  // namespace dxilkit::cli
