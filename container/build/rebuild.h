// Which parts the container of an edited or new module gets, so that nothing is lost and nothing is stale.
#pragma once

#include "container/build/retained.h"
#include "container/format/notes.h"

namespace dxilkit::container {

// Moves a root signature or subobjects that the module states to `retained`, where it then has all its subobjects.
absl::Status TakeSettings(dxil::ShaderModule& shader, Retained& retained, const Limits& limits, Notes& notes);

// `retained` has a container, if only an empty one, is prepared for edits and has taken the settings. Parts that do not
// depend on the module stay. A container that had a program gains no optional part that it lacked. The digest is left
// as it was.
absl::StatusOr<Container> RebuildContainer(const dxil::ShaderModule& shader, const Retained& retained,
                                           const Limits& limits, Notes& notes);

// For a container whose program changes: notes each part that may still describe the old one.
void NoteStaleParts(const Container& container, Notes& notes);

}  // namespace dxilkit::container
