// The passes that legalize memory and pointers, and the clean-ups of passes/optimize.
#pragma once

#include "passes/optimize/passes.h"
#include "passes/support/pass.h"

namespace dxilkit::passes {

PassFunction SplitMemoryAccesses;
PassFunction ExpandLocalAtomics;
PassFunction LegalizeMemory;
PassFunction ResolvePointers;
PassFunction ExpandMemoryIntrinsics;
PassFunction FlattenArrays;
PassFunction ScalarizeStorage;
PassFunction LegalizeByteGeps;
PassFunction WidenMemory;
PassFunction NarrowGepIndices;
PassFunction TypePointers;
PassFunction SetDxilLayout;
PassFunction LegalizeLifetimes;

inline bool HasLoadsOrStores(const ir::Module& /*module*/, const Census& census) {
  return census.Has(ir::Opcode::kLoad) || census.Has(ir::Opcode::kStore);
}
inline bool HasAtomics(const ir::Module& /*module*/, const Census& census) {
  return census.Has(ir::Opcode::kAtomicRmw) || census.Has(ir::Opcode::kCmpXchg);
}
inline bool HasMemory(const ir::Module& module, const Census& census) {
  return module.uses_opaque_pointers || !census.storage_types.empty() || HasLoadsOrStores(module, census) ||
         census.DeclaresIntrinsic("llvm.mem");
}

inline constexpr Pass kMemoryPasses[] = {
    {.name = "split-memory-accesses",
     .summary = "Split loads and stores of aggregates and illegal vectors into one for each number",
     .run = SplitMemoryAccesses,
     .has_work = HasLoadsOrStores},
    {.name = "expand-local-atomics",
     .summary = "Turn atomic operations on a thread's own memory into loads and stores",
     .run = ExpandLocalAtomics,
     .has_work = HasAtomics},
    {.name = "legalize-memory",
     .summary = "Give every object a legal type and every access a typed GEP: the next six passes at once",
     .run = LegalizeMemory,
     .has_work = HasMemory},
    {.name = "resolve-pointers",
     .summary = "Turn pointers in phis, selects, calls, comparisons, memory and integers into offsets",
     .run = ResolvePointers,
     .has_work = HasMemory},
    {.name = "expand-memory-intrinsics",
     .summary = "Turn memcpy, memmove and memset into typed loads and stores, in loops if need be",
     .run = ExpandMemoryIntrinsics,
     .has_work = [](const ir::Module&, const Census& census) { return census.DeclaresIntrinsic("llvm.mem"); }},
    {.name = "flatten-arrays",
     .summary = "Give nested arrays one dimension",
     .run = FlattenArrays,
     .has_work = HasMemory},
    {.name = "scalarize-storage",
     .summary = "Turn vectors in memory into arrays, where the target forbids them",
     .run = ScalarizeStorage,
     .has_work = HasMemory},
    {.name = "legalize-byte-geps",
     .summary = "Turn byte offsets and stepped pointers into typed GEPs from the whole object",
     .run = LegalizeByteGeps,
     .has_work = HasMemory},
    {.name = "widen-memory",
     .summary = "Keep i8 and other illegal widths in 32-bit words",
     .run = WidenMemory,
     .has_work = HasMemory},
    {.name = "narrow-gep-indices",
     .summary = "Make the indices of GEPs i32",
     .run = NarrowGepIndices,
     .has_work = [](const ir::Module&, const Census& census) { return census.Has(ir::Opcode::kGep); }},
    {.name = "type-pointers",
     .summary = "Give every opaque pointer its pointee",
     .run = TypePointers,
     .has_work = [](const ir::Module& module, const Census&) { return module.uses_opaque_pointers; }},
    {.name = "set-dxil-layout",
     .summary = "Switch to DXIL's triple and data layout",
     .run = SetDxilLayout,
     .has_work = [](const ir::Module& module,
                    const Census&) { return module.triple != dxil::kTriple || module.data_layout.empty(); }},
    {.name = "legalize-lifetimes",
     .summary = "Give lifetime markers their 3.7 form, or drop them below shader model 6.6",
     .run = LegalizeLifetimes,
     .has_work = [](const ir::Module&, const Census& census) { return census.DeclaresIntrinsic("llvm.lifetime."); }},
    {.name = "inline", .summary = "Inline every call of a defined function", .run = Inline},
    {.name = "promote-allocas",
     .summary = "Turn allocas, and variables that only the entry point uses, into values",
     .run = PromoteAllocas,
     .has_work = HasMemory},
    {.name = "eliminate-common-subexpressions",
     .summary = "Reuse what a dominating instruction has computed or loaded",
     .run = EliminateCommonSubexpressions},
    {.name = "simplify-branches",
     .summary = "Remove constant branches, unreachable and empty blocks, and phis of one value",
     .run = SimplifyBranches},
};

}  // namespace dxilkit::passes
