// The two hashes of a container: ordinary MD5, and the variant with another ending that signs the whole file.
#pragma once

#include <array>
#include <string>
#include <string_view>

namespace dxilkit::container {

using Digest = std::array<char, 16>;

inline std::string_view BytesOf(const Digest& digest) { return {digest.data(), digest.size()}; }
// Takes the first 16 bytes, and fills up with zeros.
Digest DigestFromBytes(std::string_view bytes);

// Its first 8 bytes, in hex.
std::string Fingerprint(const Digest& hash);

// RFC 1321.
Digest Md5(std::string_view message);

// `message` is all of a container that follows its digest.
Digest ContainerHash(std::string_view message);

}  // namespace dxilkit::container
