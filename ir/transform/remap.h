// Sweeps that change references throughout a module. Each takes time linear in the module, so do many changes in one.
#pragma once

#include <string_view>
#include <vector>

#include "absl/functional/function_ref.h"
#include "ir/module.h"

namespace dxilkit::ir {

// Restores "equal nodes have one id" after nodes were defined or changed in place.
void MergeEqualMetadata(Module& module);

// Sends every constant and global that the module refers to through `map`, once each and operands first: `map` sees a
// constant already rebuilt over its mapped operands, and returns it or its replacement. Covers instructions,
// initializers and metadata. A replacement should have the same type, unless the caller mends the users.
void MapConstants(Module& module, absl::FunctionRef<Value(Value)> map);

// Takes globals out of the module. Only metadata may still refer to them, where they become null.
void RemoveGlobals(Module& module, absl::Span<const GlobalId> globals);

// Removes those of `candidates` that FindUsedGlobals does not find.
void RemoveUnusedGlobals(Module& module, std::vector<GlobalId> candidates);

// Which globals, by id, an instruction, initializer or alias refers to, directly or inside a constant.
std::vector<bool> FindUsedGlobals(const Module& module);

// Makes the table of attachment kinds begin, after the fixed ones, with `names`, and renumbers all attachments.
void ReorderAttachmentKinds(Module& module, absl::Span<const std::string_view> names);

}  // namespace dxilkit::ir
