// Reading the bitcode of LLVM 3.7, or of LLVM 15 to 22, into a module.
#pragma once

#include <string_view>

#include "absl/status/statusor.h"
#include "dxilkit/limits.h"
#include "ir/module.h"

namespace dxilkit::bitcode {

// The general route leaves out the shortcut for common instructions, which tests hold against it.
enum class Route : uint8_t { kQuickest, kGeneral };

// Takes whatever a producer may legally emit; the shader need not be valid. The result does not refer to `bytes`, and
// is safe to print, verify and write. Errors read "<block> block, record <name> at bit <offset>: cause".
absl::StatusOr<ir::Module> ReadModule(std::string_view bytes, const Limits& limits = {},
                                      Route route = Route::kQuickest);

// Whether it starts as the bitcode of any LLVM after 3.7 does. ReadModule refuses that.
bool IsModernBitcode(std::string_view bytes);
// Gives what its text parses to. Another version than 15 to 22 is refused by name.
absl::StatusOr<ir::Module> ReadModernModule(std::string_view bytes, const Limits& limits = {});

}  // namespace dxilkit::bitcode
