// Taking the container out of a shader's PDB, which is an MSF 7.00 file.
#pragma once

#include <string>
#include <string_view>

#include "absl/status/statusor.h"

namespace dxilkit::container {

inline constexpr std::string_view kPdbSignature = "Microsoft C/C++ MSF 7.00\r\n";

absl::StatusOr<std::string> ReadPdbContainer(std::string_view pdb);

}  // namespace dxilkit::container
