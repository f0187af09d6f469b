// The C header that `dxc -Fh` writes: a listing under #if 0, then the container as an array. People add to it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"

namespace dxilkit::container {

// Goes by how it starts, which is how no listing does.
bool LooksLikeCHeader(std::string_view text);

struct CArray {
  std::string name;
  // A failure if it holds anything but bytes or 32-bit words.
  absl::StatusOr<std::string> bytes;
};

// Whatever has an initializer in braces, in order. It fails if there is none, or too many.
absl::StatusOr<std::vector<CArray>> ReadCArrays(std::string_view text);

// `listing` may be empty. Fails unless `variable` is a C identifier.
absl::StatusOr<std::string> WriteCHeader(std::string_view bytes, std::string_view variable, std::string_view listing);

}  // namespace dxilkit::container
