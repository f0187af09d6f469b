// A snapshot of what a shader declares.
// These are plain values that own their contents: copy them freely, between threads too. Nothing here fails.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "dxilkit/formats.h"

namespace dxilkit {

struct ReflectedPart {
  std::string name;
  std::string description;  // Empty for an unknown part.
  uint64_t size = 0;
};

struct ReflectedElement {
  std::string semantic;
  std::vector<uint32_t> semantic_indices;  // One for each row.
  std::string system_value;                // "Arbitrary" if it is none.
  std::string type;                        // Of one component, as in HLSL.
  std::string interpolation;
  int32_t start_row = -1;  // -1 if it has no register.
  int32_t start_column = -1;
  uint32_t columns = 0;
  uint32_t stream = 0;
  uint32_t usage_mask = 0;
};

struct ReflectedEntryPoint {
  std::string name;
  std::string stage;
  std::optional<std::array<uint32_t, 3>> thread_counts;
  std::vector<ReflectedElement> inputs;
  std::vector<ReflectedElement> outputs;
  std::vector<ReflectedElement> patch_constants_or_primitives;
};

// Members of nested structs follow their struct, as "light.color", with the offsets of its first array element.
struct ReflectedField {
  std::string name;
  std::string type;  // As in HLSL: "float4", "row_major float3x4", "Light[8]".
  uint32_t offset = 0;
};

struct ReflectedBinding {
  static constexpr uint32_t kUnbounded = UINT32_MAX;

  std::string name;            // From STAT if the program has none; may be empty.
  std::string resource_class;  // "SRV", "UAV", "CBuffer" or "Sampler".
  std::string kind;            // "Texture2D", "StructuredBuffer" and so on.
  std::string binding;         // "t3" or "t3,space1"; empty if a library leaves it to the linker.
  uint32_t id = 0;
  uint32_t space = 0;
  uint32_t first_register = 0;
  uint32_t count = 1;
  uint32_t size = 0;                   // Of a cbuffer, or of a structured buffer's element.
  std::vector<ReflectedField> fields;  // Of a cbuffer, if reflection was kept.
};

struct Reflection {
  InputKind input_kind = InputKind::kContainer;
  std::vector<ReflectedPart> parts;
  std::optional<DigestState> digest_state;  // Containers only.
  std::string digest;                       // In hex, like the shader hash.
  std::string shader_hash;
  std::string debug_name;
  std::string root_signature;  // In HLSL's syntax.
  std::string root_signature_version;
  // The rest is empty without a module.
  std::string stage;         // "pixel", "library" and so on.
  std::string shader_model;  // "ps_6_0"
  std::string dxil_version;
  std::string validator_version;
  std::vector<ReflectedEntryPoint> entry_points;
  std::vector<ReflectedBinding> bindings;

  std::string file_name;  // That of LoadOptions; "file" in JSON.
  // 32 hex digits that are the same for the same code and interface, whatever the names, debug info and compiler.
  std::string code_hash;
};

// For people.
std::string ToText(const Reflection& reflection);
// One object, with the fields above. Every key is always there; what does not apply is null or an empty list.
std::string ToJson(const Reflection& reflection);

}  // namespace dxilkit
