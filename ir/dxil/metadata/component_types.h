// What each ComponentType is in memory and what it is called, and how a constant buffer packs values of them.
#pragma once

#include <cstdint>
#include <iterator>
#include <string_view>

#include "ir/dxil/metadata/enums.h"
#include "ir/support/bits.h"
#include "ir/types.h"

namespace dxilkit::dxil {

struct ComponentInfo {
  // Without native 16-bit types, some are spelled as minimum-precision types.
  struct Spelling {
    constexpr std::string_view For(bool native_16bit) const {
      return native_16bit || minimum.empty() ? native : minimum;
    }

    std::string_view native;
    std::string_view minimum;
  };

  ir::TypeId stored_type;  // None if no field can have this type.
  uint32_t bytes = 0;
  Spelling hlsl;
  std::string_view template_argument;  // As in %"class.Buffer<unsigned int>".
  // In a listing: the table of bindings, the comment on an annotateHandle, and the buffer definitions.
  std::string_view binding_format;
  std::string_view handle_comment;
  Spelling definition;
};

// By ComponentType.
// clang-format off
inline constexpr ComponentInfo kComponentTypes[] = {
    {{},          0, {"unknown"},               "",                   "invalid",   "",         {"unknown"}},
    {ir::kI32,    4, {"bool"},                  "bool",               "i1",        "I1",       {"bool"}},
    {ir::kI16,    2, {"int16_t", "min16int"},   "int16_t",            "i16",       "I16",      {"int16_t", "min16i"}},
    {ir::kI16,    2, {"uint16_t", "min16uint"}, "uint16_t",           "u16",       "U16",      {"uint16_t", "min16ui"}},
    {ir::kI32,    4, {"int"},                   "int",                "i32",       "I32",      {"int"}},
    {ir::kI32,    4, {"uint"},                  "unsigned int",       "u32",       "U32",      {"uint"}},
    {ir::kI64,    8, {"int64_t"},               "long long",          "i64",       "I64",      {"int64_t"}},
    {ir::kI64,    8, {"uint64_t"},              "unsigned long long", "u64",       "U64",      {"uint64_t"}},
    {ir::kHalf,   2, {"half", "min16float"},    "half",               "f16",       "F16",      {"half", "min16float"}},
    {ir::kFloat,  4, {"float"},                 "float",              "f32",       "F32",      {"float"}},
    {ir::kDouble, 8, {"double"},                "double",             "f64",       "F64",      {"double"}},
    {ir::kHalf,   2, {"snorm half"},            "half",       "snorm_f16", "SNormF16", {"snorm_half", "snorm_min16f"}},
    {ir::kHalf,   2, {"unorm half"},            "half",       "unorm_f16", "UNormF16", {"unorm_half", "unorm_min16f"}},
    {ir::kFloat,  4, {"snorm float"},           "float",              "snorm_f32", "SNormF32", {"snorm_float"}},
    {ir::kFloat,  4, {"unorm float"},           "float",              "unorm_f32", "UNormF32", {"unorm_float"}},
    {ir::kDouble, 8, {"snorm double"},          "double",             "snorm_f64", "SNormF64", {"snorm_double"}},
    {ir::kDouble, 8, {"unorm double"},          "double",             "unorm_f64", "UNormF64", {"unorm_double"}},
    {{},          4, {"int8_t4_packed"},        "",                   "p32i8",     "",         {"int8_t_packed"}},
    {{},          4, {"uint8_t4_packed"},       "",                   "p32u8",     "",         {"uint8_t_packed"}},
};
// clang-format on

// That of kInvalid for a type that the table lacks.
constexpr const ComponentInfo& InfoOf(ComponentType type) {
  return kComponentTypes[static_cast<size_t>(type) < std::size(kComponentTypes) ? static_cast<size_t>(type) : 0];
}

constexpr bool IsInteger(ComponentType type) { return type >= ComponentType::kI1 && type <= ComponentType::kU64; }

// kInvalid unless `scalar` is a float or an integer of 16, 32 or 64 bits.
constexpr ComponentType ComponentTypeOf(ir::TypeId scalar, bool is_signed) {
  using enum ComponentType;
  for (const ComponentType type :
       {kF16, kF32, kF64, is_signed ? kI16 : kU16, is_signed ? kI32 : kU32, is_signed ? kI64 : kU64}) {
    if (InfoOf(type).stored_type == scalar) return type;
  }
  return kInvalid;
}

inline constexpr uint32_t kCBufferRowBytes = 16;

// Where a field of `size` bytes goes if those before it end at `end`: aligned like its components, but never across the
// end of a row.
constexpr uint64_t NextCBufferOffset(uint64_t end, uint32_t component_bytes, uint64_t size) {
  return RoundUp(end, end % kCBufferRowBytes + size > kCBufferRowBytes ? kCBufferRowBytes : component_bytes);
}

}  // namespace dxilkit::dxil
