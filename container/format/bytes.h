// Little-endian reading and writing of bytes at any alignment, and their spelling in hex.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace dxilkit::container {

inline constexpr size_t kWordBytes = 4;

constexpr uint64_t AlignToWord(uint64_t size) { return (size + kWordBytes - 1) / kWordBytes * kWordBytes; }

// `bytes` must hold four.
inline uint32_t LoadU32(const char* bytes) {
  const auto* data = reinterpret_cast<const unsigned char*>(bytes);
  return uint32_t{data[0]} | uint32_t{data[1]} << 8 | uint32_t{data[2]} << 16 | uint32_t{data[3]} << 24;
}

// A cursor that latches its first overrun: from then on it yields zeros and empty views, and ok() is false.
class ByteReader {
 public:
  explicit ByteReader(std::string_view bytes, uint64_t offset = 0) : bytes_(bytes) { Seek(offset); }

  bool ok() const { return ok_; }
  size_t offset() const { return offset_; }
  size_t remaining() const { return bytes_.size() - offset_; }

  void Seek(uint64_t offset) {
    ok_ = ok_ && offset <= bytes_.size();
    offset_ = ok_ ? static_cast<size_t>(offset) : bytes_.size();
  }
  // Whether `count` items of `size` bytes are left; if not, that is an overrun. Ask before allocating or looping.
  bool Holds(uint64_t count, uint64_t size) {
    if (size != 0 && count > remaining() / size) Seek(UINT64_MAX);
    return ok_;
  }
  std::string_view Bytes(uint64_t size) {
    if (!Holds(size, 1)) return {};
    const std::string_view result = bytes_.substr(offset_, static_cast<size_t>(size));
    offset_ += result.size();
    return result;
  }
  uint8_t U8() { return static_cast<uint8_t>(Integer(1)); }
  uint16_t U16() { return static_cast<uint16_t>(Integer(2)); }
  uint32_t U32() { return static_cast<uint32_t>(Integer(4)); }
  uint64_t U64() { return Integer(8); }

 private:
  uint64_t Integer(size_t size) {
    uint64_t value = 0;
    int shift = 0;
    for (const char byte : Bytes(size)) {
      value |= uint64_t{static_cast<unsigned char>(byte)} << shift;
      shift += 8;
    }
    return value;
  }

  std::string_view bytes_;
  size_t offset_ = 0;
  bool ok_ = true;
};

class ByteWriter {
 public:
  uint32_t size() const { return static_cast<uint32_t>(bytes_.size()); }
  void Reserve(size_t size) { bytes_.reserve(size); }

  void U8(uint8_t value) { Integer(value, 1); }
  void U16(uint16_t value) { Integer(value, 2); }
  void U32(uint32_t value) { Integer(value, 4); }
  void U64(uint64_t value) { Integer(value, 8); }
  void Bytes(std::string_view bytes) { bytes_.append(bytes); }
  void PadToWord() { bytes_.resize(static_cast<size_t>(AlignToWord(bytes_.size()))); }
  // Overwrites a word that was written earlier.
  void PatchU32(size_t offset, uint32_t value) {
    for (size_t i = 0; i < kWordBytes; ++i) bytes_[offset + i] = static_cast<char>(value >> 8 * i);
  }

  std::string Take() { return std::move(bytes_); }

 private:
  void Integer(uint64_t value, size_t size) {
    char bytes[sizeof value];
    for (size_t i = 0; i < sizeof value; ++i) bytes[i] = static_cast<char>(value >> 8 * i);
    bytes_.append(bytes, size);
  }

  std::string bytes_;
};

// The bytes from `offset` up to the next NUL or the end; empty if `offset` is outside.
std::string_view StringAt(std::string_view bytes, uint64_t offset);

// Lower case.
std::string ToHex(std::string_view bytes);
// Either case. Nothing unless `hex` is pairs of digits.
std::optional<std::string> FromHex(std::string_view hex);

}  // namespace dxilkit::container
