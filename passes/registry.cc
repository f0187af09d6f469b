// The pipeline `legalize`, and the stages of it that other pipelines use.
#pragma once

#include "passes/legalize/module/passes.h"
#include "passes/support/pass.h"

namespace dxilkit::passes {

// A shader that is legal DXIL already is left exactly as it is, tidy or not.
inline bool NeedsLegalizing(const ir::Module& module, const Census& census) {
  return !census.origin.is_dxil || module.uses_opaque_pointers || census.has_poison ||
         !module.source_filename.empty() || HasModernAttributes(module, census) || HasModernDebugInfo(module, census) ||
         !FindIllegalCode(module).empty();
}

inline constexpr Pass kLegalizePipelines[] = {
    // Linkage comes first as well, so that dead code cannot fail and more signatures can change.
    {.name = "legalize",
     .summary = "Make modern LLVM IR legal DXIL, or say why it cannot be",
     .has_work = NeedsLegalizing,
     .steps = "finalize-linkage legalize-code finalize-linkage downgrade check-legality set-dxil-layout"},
    // Each step may make what only later ones remove: intrinsics make aggregates and odd widths, memory makes bit
    // fields.
    {.name = "legalize-code",
     .summary = "The part of legalize that rewrites instructions and memory",
     .steps = "eliminate-unreachable expand-intrinsics expand-local-atomics split-memory-accesses split-aggregates "
              "narrow-lane-indices scalarize eliminate-freeze remove-dead-code? legalize-memory narrow-gep-indices "
              "scalarize simplify? remove-dead-code? legalize-integers downgrade-operations simplify? "
              "eliminate-undef remove-dead-code? type-pointers legalize-lifetimes eliminate-undef eliminate-bitcasts?"},
    {.name = "downgrade",
     .summary = "The part of legalize that converts attributes, metadata and debug info",
     .steps = "downgrade-attributes downgrade-metadata downgrade-debug-info"},
};

}  // namespace dxilkit::passes
