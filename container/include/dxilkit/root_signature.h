// A root signature as data. Kinds, flags, filters and visibilities have the values of Direct3D 12's enumerations.
// These are plain values that own their contents: copy them freely, between threads too.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace dxilkit {

struct ReflectedRange {
  static constexpr uint32_t kUnbounded = UINT32_MAX;  // As a count.
  static constexpr uint32_t kAppend = UINT32_MAX;     // As an offset.
  enum class Type : uint32_t { kSrv, kUav, kCbv, kSampler };

  Type type = Type::kSrv;
  uint32_t count = 1;
  uint32_t first_register = 0;
  uint32_t space = 0;
  uint32_t flags = 0;  // From version 1.1.
  uint32_t offset = kAppend;

  bool operator==(const ReflectedRange&) const = default;
};

struct ReflectedRootParameter {
  enum class Type : uint32_t { kTable, kConstants, kCbv, kSrv, kUav };

  Type type = Type::kTable;
  uint32_t visibility = 0;
  uint32_t first_register = 0;         // Not in a table.
  uint32_t space = 0;                  // Not in a table.
  uint32_t constant_count = 0;         // Constants only.
  uint32_t flags = 0;                  // Root descriptors only, from version 1.1.
  std::vector<ReflectedRange> ranges;  // Tables only.

  bool operator==(const ReflectedRootParameter&) const = default;
};

// Laid out as D3D12_STATIC_SAMPLER_DESC1.
struct ReflectedStaticSampler {
  uint32_t filter = 0;
  uint32_t address_u = 0;
  uint32_t address_v = 0;
  uint32_t address_w = 0;
  float mip_lod_bias = 0;
  uint32_t max_anisotropy = 0;
  uint32_t comparison = 0;
  uint32_t border_color = 0;
  float min_lod = 0;
  float max_lod = 0;
  uint32_t first_register = 0;
  uint32_t space = 0;
  uint32_t visibility = 0;
  uint32_t flags = 0;  // From version 1.2.
};

struct ReflectedRootSignature {
  std::string version;  // "1.1"
  uint32_t flags = 0;
  std::vector<ReflectedRootParameter> parameters;
  std::vector<ReflectedStaticSampler> samplers;
};

}  // namespace dxilkit
