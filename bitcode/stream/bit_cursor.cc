#include "bitcode/stream/bit_cursor.h"

namespace dxilkit::bitcode {

uint64_t BitCursor::LastBytes(const char* data, uint64_t size, uint64_t first) {
  uint64_t word = 0;
  if (first < size) std::memcpy(&word, data + first, static_cast<size_t>(size - first));
  return word;
}

}  // namespace dxilkit::bitcode
