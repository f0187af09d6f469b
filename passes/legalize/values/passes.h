// The passes that rewrite values inside functions.
#pragma once

#include "passes/support/pass.h"

namespace dxilkit::passes {

PassFunction ExpandIntrinsics, SplitAggregates, Scalarize, ScalarizeAll, NarrowLaneIndices, EliminateFreeze,
    LegalizeIntegers, SplitPackedI64, DowngradeOperations, EliminateUndef, EliminateUnreachable, EliminateBitCasts,
    Simplify, RemoveDeadCode;
WorkTest HasExpandableIntrinsics, HasAggregateValues, HasVectors, HasLaneAccesses, HasFreeze, HasIllegalIntegers,
    HasI64, HasModernOperations, HasUndef, HasUnreachable, HasBitCasts;

inline constexpr Pass kValuePasses[] = {
    {"expand-intrinsics", "Turn LLVM's integer and exact float intrinsics into plain instructions", ExpandIntrinsics,
     HasExpandableIntrinsics},
    {"split-aggregates", "Split struct and array values, arguments and results into their members", SplitAggregates,
     HasAggregateValues},
    {"scalarize", "Split the vector operations that the target lacks into their lanes", Scalarize, HasVectors},
    {"scalarize-all", "Split vector operations into their lanes, whatever the target", ScalarizeAll, HasVectors},
    {"narrow-lane-indices", "Give insertelement and extractelement i32 indices", NarrowLaneIndices, HasLaneAccesses},
    {"eliminate-freeze", "Remove freeze, so that a frozen undef or poison is one fixed value", EliminateFreeze,
     HasFreeze},
    {"legalize-integers", "Carry i8, i128 and all other illegal widths in legal ones", LegalizeIntegers,
     HasIllegalIntegers},
    {"split-packed-i64", "Split i64 into two i32, if the module uses it only to pack bits", SplitPackedI64, HasI64},
    {"downgrade-operations", "Replace fneg, and the flags that LLVM 3.7 lacks", DowngradeOperations,
     HasModernOperations},
    {"eliminate-undef", "Replace poison, and undef where DXIL forbids it", EliminateUndef, HasUndef},
    {"eliminate-unreachable", "Replace unreachable by a return", EliminateUnreachable, HasUnreachable},
    {"eliminate-bitcasts", "Give phis, selects, constants and loads the type that their users want", EliminateBitCasts,
     HasBitCasts},
    {"simplify", "Fold constants and identities", Simplify},
    {"remove-dead-code", "Remove the instructions, blocks and globals that nothing needs", RemoveDeadCode},
};

}  // namespace dxilkit::passes
