// Reading LLVM 3.7 bitcode into a module.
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

}  // namespace dxilkit::bitcode
