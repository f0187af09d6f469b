#include "container/format/digest.h"

#include <algorithm>
#include <utility>

#include "container/format/program.h"

namespace dxilkit::container {
namespace {

constexpr Digest Filled(char byte) {
  Digest digest{};
  digest.fill(byte);
  return digest;
}
constexpr Digest kZeroDigest = Filled(0);
constexpr Digest kBypassDigest = Filled(1);
constexpr Digest kPreviewDigest = Filled(2);

std::string WithDigest(std::string bytes, const Digest& digest) {
  std::copy(digest.begin(), digest.end(), bytes.begin() + kContainerMagic.size());
  return bytes;
}

bool HasPreviewProgram(const Container& container) {
  const std::string* part = container.Find(PartCode::kProgram);
  if (part == nullptr) return false;
  const absl::StatusOr<Program> program = Program::Parse(*part);
  return program.ok() && program->header.IsPreview();
}

}  // namespace

std::optional<DigestState> SentinelState(const Digest& digest) {
  if (digest == kZeroDigest) return DigestState::kZero;
  if (digest == kBypassDigest) return DigestState::kBypass;
  if (digest == kPreviewDigest) return DigestState::kPreview;
  return std::nullopt;
}

Digest TrueDigestOf(const Container& container) {
  return ContainerHash(std::string_view(container.Serialize()).substr(kSignedOffset));
}

DigestState CheckDigest(std::string_view bytes) {
  const Digest digest = DigestFromBytes(bytes.substr(kContainerMagic.size()));
  if (const std::optional<DigestState> state = SentinelState(digest)) return *state;
  const std::string_view message = bytes.substr(0, StatedSize(bytes)).substr(kSignedOffset);
  return digest == ContainerHash(message) ? DigestState::kTrue : DigestState::kWrong;
}

std::string SerializeSigned(const Container& container) {
  return HasPreviewProgram(container) ? WithDigest(container.Serialize(), kPreviewDigest)
                                      : SerializeWithTrueDigest(container);
}

std::string SerializeChanged(const Container& container) {
  return SentinelState(container.digest) ? container.Serialize() : SerializeWithTrueDigest(container);
}

std::string SerializeWithTrueDigest(const Container& container) {
  std::string bytes = container.Serialize();
  const Digest digest = ContainerHash(std::string_view(bytes).substr(kSignedOffset));
  return WithDigest(std::move(bytes), digest);
}

}  // namespace dxilkit::container

std::string_view dxilkit::DigestStateName(DigestState state) {
  constexpr std::string_view kNames[] = {"true", "zero", "bypass", "preview", "wrong"};
  return kNames[static_cast<size_t>(state)];
}
