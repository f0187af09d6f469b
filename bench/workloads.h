// The shaders that reading, writing, printing and parsing are measured on.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace dxilkit::bench {

struct Sample {
  std::string bitcode;
  std::string text;
  size_t instructions = 0;
  bool has_debug_info = false;  // LLVM 14 cannot parse 3.7's.
  std::string file;             // The container, if it is a shader.
};

struct Workload {
  std::string name;
  // Called on first use, so that a filtered run pays only for what it measures.
  std::function<const std::vector<Sample>&()> samples;
};

// From the corpus that the variable DXILKIT_CORPUS names: big_100k, big_10k_debug and public. Without one: samples,
// from tests/data.
const std::vector<Workload>& ShaderWorkloads();

// Only bitcode, of that version of LLVM, from the folder that bench/modern makes and names in DXILKIT_MODERN.
std::optional<Workload> ModernWorkload(std::string_view version);

// Generated modules that grow in one direction each, named "<direction>_<size>", at two sizes ten times apart.
const std::vector<Workload>& ScalingWorkloads();
// The same for valid shaders, in signed containers.
const std::vector<Workload>& GrowingShaderWorkloads();

}  // namespace dxilkit::bench
