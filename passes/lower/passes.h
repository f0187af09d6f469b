// The passes that lower clang's HLSL output, and their pipeline.
#pragma once

#include "absl/status/statusor.h"
#include "passes/support/pass.h"

namespace dxilkit::dxil {
struct Metadata;
}  // namespace dxilkit::dxil

namespace dxilkit::passes {

PassFunction LowerEntry, LowerHints, SeparateResourceChoices, LowerResources, LowerIntrinsics, MergeBufferAccesses,
    FinishLowering;

absl::StatusOr<dxil::Metadata> MetadataFromLowerEntry(const ir::Module& module);

inline constexpr Pass kLowerPasses[] = {
    {.name = "lower",
     .summary = "Make a DXIL compute shader of the IR that clang emits for HLSL",
     .steps = "lower-entry remove-dead-globals lower-hints inline remove-dead-globals promote-allocas remove-dead-code "
              "separate-resource-choices expand-memory-intrinsics lower-resources lower-intrinsics finalize-linkage "
              "expand-intrinsics split-memory-accesses split-aggregates scalarize-all legalize-code split-packed-i64 "
              "optimize eliminate-undef "
              "merge-buffer-accesses remove-dead-code finalize-linkage downgrade set-dxil-layout check-legality "
              "finish-lowering"},
    {.name = "optimize",
     .summary = "Inline, keep variables in values, and remove what is redundant",
     .steps =
         "inline promote-allocas simplify simplify-branches eliminate-common-subexpressions simplify remove-dead-code"},
    {"lower-entry", "Describe clang's entry point in DXIL metadata", LowerEntry},
    {"lower-hints", "Put clang's hints in DXIL's terms, or drop them", LowerHints},
    {"separate-resource-choices", "Turn phis and selects of resources into branches around their uses",
     SeparateResourceChoices},
    {"lower-resources", "Turn bindings into records and handles, and pointers into buffer operations", LowerResources},
    {"lower-intrinsics", "Turn llvm.* and llvm.dx.* intrinsics into DXIL operations", LowerIntrinsics},
    {"merge-buffer-accesses", "Join loads and stores of neighbouring components", MergeBufferAccesses},
    {"finish-lowering", "Set the final layout, derive the shader flags and check the shader", FinishLowering},
};

}  // namespace dxilkit::passes
