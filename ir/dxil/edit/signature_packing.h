// Adding an input or output to an entry point. Packing is prefix-stable, as DXC's is by default: an element never moves
// those before it, so two stages that declare the same elements in the same order link.
#pragma once

#include <optional>
#include <string_view>

#include "absl/status/statusor.h"
#include "ir/dxil/metadata/metadata.h"

namespace dxilkit::dxil {

// What is not given is the system value's own, or else that of a float4.
struct ElementShape {
  std::optional<ComponentType> type;
  std::optional<uint32_t> rows;
  std::optional<uint32_t> columns;
  InterpolationMode interpolation = InterpolationMode::kUndefined;
  uint32_t stream = 0;
};

// "TEXCOORD" for "TEXCOORD1".
inline std::string_view WithoutIndex(std::string_view semantic) {
  return semantic.substr(0, semantic.find_last_not_of("0123456789") + 1);
}

// `entry` is one of `metadata`'s. Returns the new element's id.
absl::StatusOr<uint32_t> AddSignatureElement(const Metadata& metadata, EntryPoint& entry, SignatureKind signature,
                                             std::string_view semantic, const ElementShape& shape);

}  // namespace dxilkit::dxil
