#include "container/format/input/utf16.h"

#include <cstdint>

#include "ir/support/status.h"

namespace dxilkit::container {
namespace {

constexpr std::string_view kLittleEndianMark = "\xFF\xFE";
constexpr std::string_view kBigEndianMark = "\xFE\xFF";
constexpr std::string_view kUtf8Mark = "\xEF\xBB\xBF";
constexpr uint32_t kHighSurrogates = 0xD800;
constexpr uint32_t kLowSurrogates = 0xDC00;
constexpr uint32_t kSurrogateCount = 0x400;
constexpr uint32_t kFirstPairedCode = 0x10000;

void AppendUtf8(uint32_t code, std::string& out) {
  constexpr uint32_t kLeadBits[] = {0x00, 0xC0, 0xE0, 0xF0};
  int following = code < 0x80 ? 0 : code < 0x800 ? 1 : code < kFirstPairedCode ? 2 : 3;
  out += static_cast<char>(kLeadBits[following] | code >> 6 * following);
  while (following-- > 0) out += static_cast<char>(0x80 | (code >> 6 * following & 0x3F));
}

}  // namespace

bool HasUtf16Mark(std::string_view bytes) {
  return bytes.starts_with(kLittleEndianMark) || bytes.starts_with(kBigEndianMark);
}

absl::StatusOr<std::string> Utf16ToUtf8(std::string_view bytes) {
  if (bytes.size() % 2 != 0) return Error("this is UTF-16 text that is cut off in the middle of a character");
  const size_t high_byte = bytes.starts_with(kLittleEndianMark) ? 1 : 0;
  const auto unit = [&](size_t at) {
    return uint32_t{static_cast<uint8_t>(bytes[at + high_byte])} << 8 | static_cast<uint8_t>(bytes[at + 1 - high_byte]);
  };
  std::string text;
  text.reserve(bytes.size() / 2);
  for (size_t at = kLittleEndianMark.size(); at < bytes.size(); at += 2) {
    uint32_t code = unit(at);
    if (code - kHighSurrogates < kSurrogateCount && at + 2 < bytes.size() &&
        unit(at + 2) - kLowSurrogates < kSurrogateCount) {
      at += 2;
      code = kFirstPairedCode + (code - kHighSurrogates) * kSurrogateCount + (unit(at) - kLowSurrogates);
    }
    AppendUtf8(code, text);
  }
  return text;
}

std::string_view WithoutUtf8Mark(std::string_view text) {
  return text.starts_with(kUtf8Mark) ? text.substr(kUtf8Mark.size()) : text;
}

}  // namespace dxilkit::container
