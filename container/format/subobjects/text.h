// Subobjects as text that a person can edit:
//
//   GlobalRootSignature globals = { Version = 1.1,
//     CBV(b0),
//     SRV(t0) };
//   HitGroup stone = { HitGroupType = Triangle, Anyhit = "", Closesthit = "ShadeStone", Intersection = "" };
//   SubobjectToExportsAssociation link = { Subobject = "globals", Exports = { "stone", "Miss" } };
//
// A field that is left out is zero or empty. A root signature that HLSL cannot spell is `Bytes = "<hex>"`.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "container/format/root_signature/text_origin.h"
#include "container/format/subobjects/subobject.h"

namespace dxilkit::container {

// Lines of printable ASCII, each ending in a newline. Parsing them gives back all but root_signature_source.
// Every kind must be a known one, as it is in whatever the readers give.
std::string PrintSubobjects(std::span<const Subobject> subobjects);
absl::StatusOr<std::vector<Subobject>> ParseSubobjects(std::string_view text, const TextOrigin& origin = {});

}  // namespace dxilkit::container
