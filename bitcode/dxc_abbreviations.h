// How DXC abbreviates. The writer does the same, and the reader is quickest where its input does.
#pragma once

#include <array>

#include "bitcode/codes.h"
#include "bitcode/stream/abbreviations.h"

namespace dxilkit::bitcode {

// The widths of abbreviation ids that DXC gives its blocks.
inline constexpr unsigned kNarrowIds = 3;
inline constexpr unsigned kWideIds = 4;

// The abbreviations of BLOCKINFO, in the order of their definition.
namespace symbol_abbreviation {
enum : uint32_t { kAny = kFirstAbbreviation, kAsciiValue, kChar6Value, kChar6Block };
}
namespace constant_abbreviation {
enum : uint32_t { kSetType = kFirstAbbreviation, kInteger, kCast };
}
namespace function_abbreviation {
enum : uint32_t {
  kLoad = kFirstAbbreviation,
  kBinary,
  kBinaryWithFlags,
  kCast,
  kReturnVoid,
  kReturn,
  kUnreachable,
  kGep
};
}

// Binary operations are about half of all instructions.
inline constexpr Field kBinaryFields[] = {Field::Literal(function_code::kBinary), Field::Vbr(6), Field::Vbr(6),
                                          Field::Fixed(4)};
inline constexpr Field kBinaryWithFlagsFields[] = {kBinaryFields[0], kBinaryFields[1], kBinaryFields[2],
                                                   kBinaryFields[3], Field::Fixed(7)};

// `type` is as wide as the module's greatest type number needs.
constexpr std::array<Field, 5> LoadFields(Field type) {
  return {Field::Literal(function_code::kLoad), Field::Vbr(6), type, Field::Vbr(4), Field::Fixed(1)};
}
constexpr std::array<Field, 5> GepFields(Field type) {
  return {Field::Literal(function_code::kGep), Field::Fixed(1), type, Field::Array(), Field::Vbr(6)};
}

}  // namespace dxilkit::bitcode
