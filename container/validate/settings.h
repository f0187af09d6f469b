// The rules about what stands beside a module and does not follow from it: its root signature and subobjects.
#pragma once

#include <span>

#include "container/build/retained.h"
#include "container/format/notes.h"
#include "passes/validate/report.h"

namespace dxilkit::container {

// The container's root signature, if it has one, is sound and covers the resources in `metadata`, which may be null.
// `names` serve the messages.
void CheckRootSignaturePart(const Container& container, const dxil::Metadata* metadata,
                            const std::vector<ResourceName>& names, passes::Report& report);

void CheckSubobjects(std::span<const Subobject> subobjects, passes::Report& report);
// Those in the module's metadata, as packing would take them.
void CheckStatedSubobjects(const dxil::ShaderModule& shader, const Limits& limits, passes::Report& report);
// As DXC's compiler does; Direct3D 12 refuses a local root signature without it.
void AddLocalFlags(std::vector<Subobject>& subobjects, Notes& notes);

// Warns of a library's resources that its own root signatures leave out. That is no fault, as a state object may
// bring others.
void WarnOfUnboundResources(const dxil::Metadata& metadata, const Retained& retained, Notes& notes);

}  // namespace dxilkit::container
