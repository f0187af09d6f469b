// Writing a module as LLVM 3.7 bitcode, byte for byte as DXC would.
#pragma once

#include <string>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "ir/module.h"

namespace dxilkit::bitcode {

// Every order and number is worked out from the module and its EncodingHints, never from ids. The size is a multiple
// of four. Fails as CheckEncodable does.
absl::StatusOr<std::string> WriteModule(const ir::Module& module);

// Names the first construct in use that LLVM 3.7 cannot encode, and the pass that removes it.
absl::Status CheckEncodable(const ir::Module& module);

}  // namespace dxilkit::bitcode
