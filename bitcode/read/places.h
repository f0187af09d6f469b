// Naming blocks, records and the place of a fault.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "absl/status/status.h"
#include "bitcode/stream/stream_reader.h"
#include "dxilkit/limits.h"

namespace dxilkit::bitcode {

// "#N" for a number that LLVM 3.7 does not know.
std::string BlockName(uint32_t block_id);
std::string RecordName(uint32_t block_id, uint32_t code);

// The stream's fault, if any, with its block, record and bit offset.
absl::Status StatusOf(const StreamReader& stream);

// Refuses input that is too large or lacks the magic number.
absl::Status CheckStart(std::string_view bytes, const Limits& limits);

}  // namespace dxilkit::bitcode
