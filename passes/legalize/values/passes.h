// The passes that rewrite values inside functions.
#pragma once

#include "passes/support/pass.h"

namespace dxilkit::passes {

PassFunction ExpandIntrinsics, SplitAggregates, Scalarize, ScalarizeAll, NarrowLaneIndices, EliminateFreeze,
    LegalizeIntegers, SplitPackedI64, DowngradeOperations, EliminateUndef, EliminateUnreachable, EliminateBitCasts;
WorkTest HasExpandableIntrinsics, HasAggregateValues, HasVectors, HasIllegalIntegers, HasModernOperations;

}  // namespace dxilkit::passes
