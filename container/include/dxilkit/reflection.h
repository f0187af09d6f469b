// A snapshot of what a shader declares. docs/reflection.md maps it to Direct3D's reflection.
// These are plain values that own their contents: copy them freely, between threads too. Nothing here fails.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "dxilkit/formats.h"
#include "dxilkit/root_signature.h"
#include "dxilkit/stage_properties.h"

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
  StageProperties properties;
  std::optional<ReflectedRootSignature> root_signature;  // Its own, in a library.
};

// Members of nested structs follow their struct, as "light.color", with the offsets of its first array element.
struct ReflectedField {
  std::string name;
  std::string type;  // As in HLSL: "float4", "row_major float3x4", "Light[8]".
  uint32_t offset = 0;
  uint32_t size = 0;      // With all elements.
  uint32_t elements = 0;  // Of an array, in all dimensions together.
  uint32_t stride = 0;    // From one element to the next.
  std::string scalar;     // "float". A struct has none, and neither rows nor columns.
  uint32_t rows = 0;
  uint32_t columns = 0;
  bool is_row_major = false;
  uint32_t members = 0;  // Of a struct, without those of structs inside it.
  // False only where no code reads it. The fields of a structured buffer all count as used.
  bool is_used = false;
  uint32_t bit_offset = 0;  // Of a bit field, in the number at `offset`.
  uint32_t bit_width = 0;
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
  std::vector<ReflectedField> fields;  // Of those two, if reflection was kept.
  std::string type;                    // As in HLSL, without template arguments: "RWTexture2D".
  std::string element_type;            // Of a texture, or a typed or structured buffer: "unorm float4", "Particle".
  std::string scalar;                  // Of such an element, unless it is a struct: "unorm float".
  uint32_t components = 0;
  uint32_t sample_count = 0;  // Where the shader states one.
  bool has_counter = false;
  bool is_comparison = false;
  bool is_globally_coherent = false;
  bool is_rasterizer_ordered = false;
};

// One that a library defines.
struct ReflectedFunction {
  std::string name;    // As in HLSL: "Tone::Map".
  std::string symbol;  // By which it is linked.
  std::string stage;   // "library" unless it is an entry point.
  bool is_exported = true;
  std::vector<uint32_t> bindings;    // Those that it uses itself, as places in Reflection::bindings.
  std::vector<std::string> imports;  // The symbols of the functions that it needs from other libraries.
  std::string shader_model;          // The least that it needs: "6.3".
  uint64_t feature_bits = 0;
};

// Each kind has a few of the fields, and leaves the rest zero or empty.
struct ReflectedSubobject {
  std::string name;
  std::string kind;  // As in HLSL: "GlobalRootSignature", "RaytracingShaderConfig"; "HitGroup".
  uint32_t flags = 0;
  uint32_t max_payload_size = 0;
  uint32_t max_attribute_size = 0;
  uint32_t max_recursion_depth = 0;
  bool is_procedural = false;  // Of a hit group, like the next three.
  std::string any_hit;
  std::string closest_hit;
  std::string intersection;
  std::string associated;  // The subobject that an association gives to its exports.
  std::vector<std::string> exports;
  std::optional<ReflectedRootSignature> root_signature;
};

struct ReflectedStatistic {
  std::string name;  // "insts", "tex_load"
  uint32_t count = 0;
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

  std::optional<ReflectedRootSignature> root_signature_data;
  uint64_t feature_bits = 0;          // D3D_SHADER_REQUIRES_*.
  std::vector<std::string> features;  // The same in words.
  std::string compiler;
  std::vector<ReflectedStatistic> statistics;  // Those that are not zero.
  std::vector<ReflectedFunction> functions;
  std::vector<ReflectedSubobject> subobjects;
};

// For people.
std::string ToText(const Reflection& reflection);
// One object, with the keys of docs/reflection.md. Every key is always there; what does not apply is null or an empty
// list.
std::string ToJson(const Reflection& reflection);

}  // namespace dxilkit
