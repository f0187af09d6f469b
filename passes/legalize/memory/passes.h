// The passes that legalize memory and pointers.
#pragma once

#include "passes/support/pass.h"

namespace dxilkit::passes {

PassFunction SplitMemoryAccesses, ExpandLocalAtomics, LegalizeMemory, ResolvePointers, ExpandMemoryIntrinsics,
    FlattenArrays, ScalarizeStorage, LegalizeByteGeps, WidenMemory, NarrowGepIndices, TypePointers, SetDxilLayout,
    LegalizeLifetimes, ExpandMaskedAccesses, PackNarrowLanes;
WorkTest HasMaskedAccesses, HasNarrowVectors;

}  // namespace dxilkit::passes
