// A snapshot of what a shader declares, as plain structs, and its renderings as text and JSON.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "container/digest.h"
#include "container/input/input.h"

namespace dxilkit::container {

struct ReflectedPart {
  std::string name;
  std::string description;  // Empty for an unknown part.
  uint64_t size = 0;
};

struct ReflectedElement {
  std::string semantic;
  std::vector<uint32_t> semantic_indices;  // One for each row.
  std::string system_value;                // "Arbitrary" if it is none.
  std::string type;  // Of one component, as in HLSL.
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
};

class Shader;

// Takes any input. Of a container without a module, a pre-DXIL one too, it gives what the parts say.
absl::StatusOr<Reflection> Reflect(std::string_view bytes, const LoadOptions& options = {});
// Describes the container that saving the shader verbatim would give.
absl::StatusOr<Reflection> Reflect(const Shader& shader);

std::string ToText(const Reflection& reflection);
std::string ToJson(const Reflection& reflection);

}  // namespace dxilkit::container
