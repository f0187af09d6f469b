// The DXBC container: a digest and an ordered list of parts, each a four-character code and bytes.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "container/format/hash.h"

namespace dxilkit::container {

inline constexpr std::string_view kContainerMagic = "DXBC";
// The digest signs everything from here on.
inline constexpr size_t kSignedOffset = kContainerMagic.size() + sizeof(Digest);

constexpr uint32_t FourCc(std::string_view name) {
  uint32_t code = 0;
  for (size_t i = 0; i < name.size(); ++i) code |= uint32_t{static_cast<unsigned char>(name[i])} << 8 * i;
  return code;
}

// Any other value is an unknown part.
enum class PartCode : uint32_t {
  kFeatures = FourCc("SFI0"),
  kInputSignature = FourCc("ISG1"),
  kOutputSignature = FourCc("OSG1"),
  kThirdSignature = FourCc("PSG1"),  // Patch constants, or a mesh shader's primitive outputs.
  kCompilerVersion = FourCc("VERS"),
  kRuntimeData = FourCc("RDAT"),
  kPipelineState = FourCc("PSV0"),
  kRootSignature = FourCc("RTS0"),
  kDebugProgram = FourCc("ILDB"),
  kReflection = FourCc("STAT"),
  kDebugName = FourCc("ILDN"),
  kShaderHash = FourCc("HASH"),
  kProgram = FourCc("DXIL"),
  kPrivate = FourCc("PRIV"),
  kSourceInfo = FourCc("SRCI"),
  kPdbInfo = FourCc("PDBI"),
  kLegacyReflection = FourCc("RDEF"),
  kLegacyDebugInfo = FourCc("SPDB"),
  kShaderModel4Code = FourCc("SHDR"),
  kShaderModel5Code = FourCc("SHEX"),
};

// "DXIL", or "0x" and eight hex digits unless all four are letters, digits or underscores.
std::string PartName(PartCode code);
// Takes any four characters, or PartName's hex form.
std::optional<PartCode> ParsePartName(std::string_view name);
// A few words on what the part holds; empty if it is unknown.
std::string_view DescribePart(PartCode code);

// Turns a failure's "cause" into "part DXIL: cause".
absl::Status InPart(PartCode code, const absl::Status& status);

struct Part {
  PartCode code;
  std::string data;

  friend bool operator==(const Part&, const Part&) = default;
};

struct Container {
  // Bytes past the size that the header states, and gaps between parts, are dropped.
  static absl::StatusOr<Container> Parse(std::string_view bytes);
  // Writes `digest` as it stands; see digest.h for signing.
  std::string Serialize() const;

  // Whether `bytes`, which it was parsed from, have the parts back to back and in order, as Serialize puts them.
  bool HasLayoutOf(std::string_view bytes) const;

  // The data of the first such part, or null.
  const std::string* Find(PartCode code) const;
  bool Has(PartCode code) const { return Find(code) != nullptr; }
  // Replaces the part's data. A new part goes where DXC would have written it.
  void Set(PartCode code, std::string data);
  // Removes all such parts, and says whether there was one.
  bool Remove(PartCode code);

  Digest digest{};
  uint16_t minor_version = 0;
  std::vector<Part> parts;
};

// The size that a container's header states; `bytes` must parse.
uint32_t StatedSize(std::string_view bytes);

}  // namespace dxilkit::container
