// Adding an input or output to a vertex or pixel shader. Packing is prefix-stable, as DXC's is by default: an element
// never moves those before it, so two stages that declare the same elements in the same order link.
#pragma once

#include <string_view>

#include "absl/status/statusor.h"
#include "ir/dxil/metadata/metadata.h"

namespace dxilkit::dxil {

// `shape` gives type, rows, columns and, unless undefined, interpolation; `semantic` is like "TEXCOORD1". Returns the
// new element's id.
absl::StatusOr<uint32_t> AddSignatureElement(Metadata& metadata, SignatureKind signature, std::string_view semantic,
                                             SignatureElement shape);

}  // namespace dxilkit::dxil
