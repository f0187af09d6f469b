#include "container/format/bytes.h"

#include "absl/strings/escaping.h"
#include "ir/support/scan.h"

namespace dxilkit::container {

std::string_view StringAt(std::string_view bytes, uint64_t offset) {
  if (offset >= bytes.size()) return {};
  bytes.remove_prefix(static_cast<size_t>(offset));
  return bytes.substr(0, bytes.find('\0'));
}

std::string ToHex(std::string_view bytes) { return absl::BytesToHexString({bytes.data(), bytes.size()}); }

// Abseil's either does not check its input or is too new for some of our platforms.
std::optional<std::string> FromHex(std::string_view hex) {
  if (hex.size() % 2 != 0) return std::nullopt;
  std::string bytes;
  for (size_t i = 0; i < hex.size(); i += 2) {
    const std::optional<uint8_t> byte = ParseWhole<uint8_t>(hex.substr(i, 2), 16);
    if (!byte) return std::nullopt;
    bytes += static_cast<char>(*byte);
  }
  return bytes;
}

}  // namespace dxilkit::container
