// What a module is compiled for. Cheap to ask, and never fails, so passes may use it on any module.
#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "ir/dxil/metadata/enums.h"

namespace dxilkit::ir {
class Module;
}  // namespace dxilkit::ir

namespace dxilkit::dxil {

inline constexpr std::string_view kTriple = "dxil-ms-dx";

inline constexpr uint32_t kHighestMinor = 10;
inline constexpr uint32_t kHighestReleasedMinor = 9;
inline constexpr uint32_t kOfflineLibraryMinor = 15;  // lib_6_x

struct Version {
  uint32_t major = 0;
  uint32_t minor = 0;
  auto operator<=>(const Version&) const = default;
};

// "1.8". Nothing if the text is not of that form.
std::optional<Version> ParseVersion(std::string_view text, char separator = '.');

struct ShaderModel {
  bool AtLeast(uint32_t least_major, uint32_t least_minor) const {
    return Version{major, minor} >= Version{least_major, least_minor};
  }
  bool is_library() const { return kind == ShaderKind::kLibrary; }
  bool operator==(const ShaderModel&) const = default;

  ShaderKind kind = ShaderKind::kInvalid;
  uint32_t major = 6;
  uint32_t minor = 0;
};

// "ps", "lib"...; empty for a stage that exists only inside libraries.
std::string_view ProfilePrefix(ShaderKind kind);
ShaderKind ShaderKindOfPrefix(std::string_view prefix);
// "pixel", "raygeneration"...: the spelling of HLSL's [shader] attribute and of LLVM's triples.
std::string_view StageName(ShaderKind kind);
ShaderKind ShaderKindOfStageName(std::string_view name);
// "ps_6_0", "lib_6_x".
std::string ProfileName(const ShaderModel& model);
std::optional<ShaderModel> ParseProfile(std::string_view profile);
// What dx.version must state.
constexpr Version DxilVersionOf(const ShaderModel& model) {
  return {1, model.minor == kOfflineLibraryMinor ? kHighestMinor : model.minor};
}

struct Target {
  bool AtLeast(uint32_t major, uint32_t minor) const { return shader_model.AtLeast(major, minor); }
  bool is_library() const { return shader_model.is_library(); }

  ShaderModel shader_model{ShaderKind::kInvalid, 6, 6};  // The kind is kInvalid if the module names no stage.
  bool native_16bit = true;
};

// The first operand of a module flag is its behaviour. LLVM 3.7 has those from 1 to this.
inline constexpr uint64_t kLastFlagBehaviour = 6;

// From dx.shaderModel and the shader flags; else from a triple such as dxil-pc-shadermodel6.6-compute and the module
// flag dx.nativelowprec; else shader model 6.6 with native 16-bit types.
Target TargetOf(const ir::Module& module);

}  // namespace dxilkit::dxil
