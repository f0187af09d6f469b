// The parts of a field or two: SFI0, HASH and ILDN.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "container/format/hash.h"

namespace dxilkit::container {

// SFI0
struct FeaturePart {
  static absl::StatusOr<FeaturePart> Parse(std::string_view data);
  std::string Serialize() const;

  uint64_t bits = 0;
};

// HASH
struct HashPart {
  // The digest is that of the module with its debug info, and so with its sources, not that of the DXIL part.
  static constexpr uint32_t kIncludesSource = 1;

  static absl::StatusOr<HashPart> Parse(std::string_view data);
  std::string Serialize() const;

  uint32_t flags = 0;
  Digest digest{};
};

// ILDN
struct DebugNamePart {
  // The name that DXC gives when asked for none.
  static DebugNamePart After(const Digest& shader_hash);
  static absl::StatusOr<DebugNamePart> Parse(std::string_view data);
  std::string Serialize() const;

  std::string name;
};

}  // namespace dxilkit::container
