// The shader flags of a module, as the validator derives them, and the feature bits that they stand for.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "ir/dxil/analysis/requirements.h"
#include "ir/dxil/metadata/metadata.h"
#include "ir/module.h"

namespace dxilkit::dxil {

struct DerivedFlags {
  uint64_t shader_flags = 0;
  // For each of the UAVs, whether a 64-bit atomic operation uses it: Resource::atomic64_use.
  std::vector<bool> atomic64_uavs;
};

// What the module's code, signatures and resources call for under its validator version, in one walk. The flags that
// state the author's choices (no optimization, no refactoring, early depth, all resources bound, native 16-bit types)
// and unknown ones are kept from `metadata`. kResMayNotAlias is both: it stays only where UAVs are used, and is added
// only where no flag at all was stated, since the validator reads that as "may not alias".
DerivedFlags DeriveShaderFlags(const ir::Module& module, const Metadata& metadata);
// The flags alone, for a caller that has the requirements.
uint64_t ShaderFlagsFor(const Requirements& requirements, const Metadata& metadata);

struct Feature {
  uint32_t bit;
  std::string_view description;  // As a listing has it.
  uint64_t flags;                // The shader flags that together set it, if any do.
  uint64_t unless = 0;
};
inline constexpr uint32_t kFirstOptionalFeature = 40;
std::span<const Feature> AllFeatures();

// The word of the SFI0 part, and of a function in RDAT.
uint64_t FeatureBits(uint64_t shader_flags);

}  // namespace dxilkit::dxil
