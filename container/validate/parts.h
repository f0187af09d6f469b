// The rules about a container's parts.
#pragma once

#include "container/build/retained.h"
#include "container/format/notes.h"
#include "passes/validate/report.h"

namespace dxilkit::container {

// Each part can be read and stands once, and the shader hash and the root signature fit the program.
void CheckParts(const Container& container, const Limits& limits, passes::Report& report);

// The container's root signature, if it has one, is sound and covers the resources in `metadata`, which may be null.
// `names` serve the messages.
void CheckRootSignaturePart(const Container& container, const dxil::Metadata* metadata,
                            const std::vector<ResourceName>& names, passes::Report& report);

// Warns of a library's resources that its own root signatures leave out. That is no fault, as a state object may
// bring others.
void WarnOfUnboundResources(const dxil::Metadata& metadata, const Retained& retained, Notes& notes);

}  // namespace dxilkit::container
