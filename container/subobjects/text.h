// Subobjects as text that a person can edit:
//
//   GlobalRootSignature globals = { version = 1.1,
//     CBV(b0),
//     SRV(t0) };
//   HitGroup stone = { type = Triangle, closestHit = "ShadeStone" };
//   SubobjectToExportsAssociation link = { subobject = "globals", exports = { "stone", "Miss" } };
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "container/root_signature/text_origin.h"
#include "container/subobjects/subobject.h"

namespace dxilkit::container {

// Lines of printable ASCII, each ending in a newline. Parsing them gives back all but root_signature_source.
std::string PrintSubobjects(std::span<const Subobject> subobjects);
absl::StatusOr<std::vector<Subobject>> ParseSubobjects(std::string_view text, const TextOrigin& origin = {});

}  // namespace dxilkit::container
