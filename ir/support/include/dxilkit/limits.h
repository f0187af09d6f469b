// Limits on what one call may consume. Input past a limit is refused with a RESOURCE_EXHAUSTED status that names it.
// A field set to more than its greatest value (in brackets) counts as that value.
// A plain value: copy it freely, between threads too.
#pragma once

#include <cstdint>
#include <string_view>

namespace dxilkit {

struct Limits {
  // Size of one input, binary or text. [2^30]
  uint64_t max_input_bytes = uint64_t{512} << 20;
  // Depth of types, constants, inline metadata and bitstream blocks. It bounds the library's use of the stack. [1024]
  uint32_t max_nesting = 128;
  // Operands decoded from one module. Abbreviations can stand for many operands in few bits. [2^27]
  uint64_t max_decoded_operands = uint64_t{1} << 25;
  // Size of one listing. Shared types and constants can print exponentially larger than they are stored.
  uint64_t max_printed_bytes = uint64_t{256} << 20;
  // Instructions, and elements of constants, that one pass may create. [2^27]
  uint64_t max_pass_growth = uint64_t{1} << 22;
};

// Sets the field of that name, such as "max_nesting". False if there is none, or the value is more than it allows.
bool SetLimitByName(Limits& limits, std::string_view name, uint64_t value);

}  // namespace dxilkit
