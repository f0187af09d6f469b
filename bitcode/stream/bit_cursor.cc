#include "bitcode/stream/bit_cursor.h"

#include "absl/base/attributes.h"

namespace dxilkit::bitcode {

ABSL_ATTRIBUTE_NOINLINE BitCursor::Number BitCursor::DecodeVbr(const char* data, uint64_t size, uint64_t position,
                                                               unsigned width) {
  BitCursor cursor({data, static_cast<size_t>(size)});
  cursor.Skip(position);
  const uint64_t continues = uint64_t{1} << (width - 1);
  uint64_t value = 0;
  for (unsigned shift = 0; shift < 64; shift += width - 1) {
    const uint64_t chunk = cursor.ReadWide(width);
    value |= (chunk & (continues - 1)) << shift;
    if ((chunk & continues) == 0) return {value, cursor.position()};
  }
  return {0, kOverlongPosition};
}

ABSL_ATTRIBUTE_NOINLINE uint64_t BitCursor::LastBytes(const char* data, uint64_t size, uint64_t first) {
  uint64_t word = 0;
  if (first < size) std::memcpy(&word, data + first, static_cast<size_t>(size - first));
  return word;
}

}  // namespace dxilkit::bitcode
