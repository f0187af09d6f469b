// What each function asks of the device and of the shader that it ends up in.
#pragma once

#include <cstdint>
#include <vector>

#include "ir/dxil/metadata/metadata.h"
#include "ir/module.h"

namespace dxilkit::dxil {

struct FunctionRequirements {
  ir::GlobalId function;
  const EntryPoint* entry = nullptr;  // Into the metadata; null if it is no entry point.
  uint64_t shader_flags = 0;          // kResMayNotAlias only says that it uses UAVs, whatever the author chose.
  StageMask stages = kAllStages;
  uint32_t min_minor = 0;  // Of shader model 6.
};

struct Requirements {
  std::vector<FunctionRequirements> functions;  // The definitions, in module order.
  std::vector<bool> atomic64_uavs;              // For each UAV, whether a 64-bit atomic operation uses it.
};

// Gives what the module's validator version gives, its omissions included. From 1.8 a function also needs all that
// its callees do.
Requirements AnalyzeRequirements(const ir::Module& module, const Metadata& metadata);

}  // namespace dxilkit::dxil
