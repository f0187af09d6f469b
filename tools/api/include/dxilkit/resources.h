// Describing a resource to add to a shader.
// These are plain values that own their contents: copy them freely, between threads too. Editor reports their faults.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace dxilkit {

enum class Scalar : uint8_t { kFloat, kInt, kUint, kBool, kHalf, kInt16, kUint16, kDouble, kInt64, kUint64 };

// A variable of a constant buffer, or a member of a structured buffer's element.
struct BufferField {
  std::string name;
  Scalar type = Scalar::kFloat;
  uint32_t columns = 1;  // 1 to 4.
  uint32_t rows = 0;     // 1 to 4 make it a matrix.
  bool is_row_major = false;
  uint32_t array_length = 0;
  std::optional<uint32_t> offset;  // By default the next place that HLSL's packing allows.
  // With fields it is a struct, and its type and shape say nothing. The struct's name is by default the field's.
  std::vector<BufferField> fields;
  std::string struct_name;
};

struct ResourceDescription {
  static constexpr uint32_t kUnbounded = UINT32_MAX;

  std::string name;
  // As in HLSL, without template arguments: "Texture2D", "RWStructuredBuffer", "RWByteAddressBuffer", "SamplerState",
  // "SamplerComparisonState", "ConstantBuffer", "RasterizerOrderedTexture2D", "RaytracingAccelerationStructure"...
  std::string type;
  // "t0" or "u1,space2". Empty takes the first free registers of space 0.
  std::string binding;
  uint32_t count = 1;  // More makes it an array.
  // The element of a texture or typed buffer, and of a structured buffer that has no fields.
  Scalar element = Scalar::kFloat;
  uint32_t components = 4;
  // The contents of a constant or structured buffer.
  std::vector<BufferField> fields;
  bool has_counter = false;
  bool is_globally_coherent = false;
  // A structured buffer's stride, or a constant buffer's size. By default, and at least, what the contents take.
  uint32_t size = 0;
};

}  // namespace dxilkit
