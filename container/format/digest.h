// The digest in a container's header: telling its states apart, and signing.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "container/format/container.h"
#include "dxilkit/parts.h"

namespace dxilkit::container {

inline constexpr char kWrongDigestWarning[] =
    "the digest is wrong, so the container was damaged or changed after it was signed; signing it anew hides that";

// The state that a digest of 16 equal bytes stands for, if it is one.
std::optional<DigestState> SentinelState(const Digest& digest);

Digest TrueDigestOf(const Container& container);

// `bytes` must parse as a container.
DigestState CheckDigest(std::string_view bytes);

// Serializes with a true digest, or with the preview value if the program has a preview shader model.
std::string SerializeSigned(const Container& container);
// Serializes a container whose parts were changed: a zero, bypass or preview digest stays, and any other becomes true.
std::string SerializeChanged(const Container& container);
// Serializes with a true digest, whatever the shader model.
std::string SerializeWithTrueDigest(const Container& container);

}  // namespace dxilkit::container
