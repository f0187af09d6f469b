// The numbers of LLVM 3.7's blocks and records, and the encodings of fields that reader and writer share.
// Debug-info records take their codes from ir/debug_info.h.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "ir/opcodes.h"
#include "ir/types.h"

namespace dxilkit::bitcode {

namespace block {
enum : uint32_t {
  kModule = 8,
  kAttributeLists = 9,
  kAttributeGroups = 10,
  kConstants = 11,
  kFunction = 12,
  kIdentification = 13,
  kSymbols = 14,
  kMetadata = 15,
  kAttachments = 16,
  kTypes = 17,
  kUseLists = 18,
};
}  // namespace block

namespace module_code {
enum : uint32_t {
  kVersion = 1,
  kTriple = 2,
  kDataLayout = 3,
  kAsm = 4,
  kSectionName = 5,
  kDependentLibrary = 6,
  kVariable = 7,
  kFunction = 8,
  kAlias = 9,
  kPurgeValues = 10,
  kCollectorName = 11,
  kComdat = 12,
};
}  // namespace module_code

namespace attribute_code {
enum : uint32_t {
  kOldList = 1,
  kList = 2,
  kGroup = 3,
};
}  // namespace attribute_code

namespace type_code {
enum : uint32_t {
  kCount = 1,
  kVoid = 2,
  kFloat = 3,
  kDouble = 4,
  kLabel = 5,
  kOpaque = 6,
  kInteger = 7,
  kPointer = 8,
  kOldFunction = 9,
  kHalf = 10,
  kArray = 11,
  kVector = 12,
  kX86Fp80 = 13,
  kFp128 = 14,
  kPpcFp128 = 15,
  kMetadata = 16,
  kX86Mmx = 17,
  kLiteralStruct = 18,
  kStructName = 19,
  kNamedStruct = 20,
  kFunction = 21,
};
}  // namespace type_code

namespace constant_code {
enum : uint32_t {
  kSetType = 1,
  kNull = 2,
  kUndef = 3,
  kInteger = 4,
  kWideInteger = 5,
  kFloat = 6,
  kAggregate = 7,
  kString = 8,
  kCString = 9,
  kBinary = 10,
  kCast = 11,
  kGep = 12,
  kSelect = 13,
  kExtractElement = 14,
  kInsertElement = 15,
  kShuffle = 16,
  kCompare = 17,
  kOldInlineAsm = 18,
  kResizingShuffle = 19,
  kInboundsGep = 20,
  kBlockAddress = 21,
  kData = 22,
  kInlineAsm = 23,
};
}  // namespace constant_code

namespace metadata_code {
enum : uint32_t {
  kString = 1,
  kValue = 2,
  kNode = 3,
  kName = 4,
  kDistinctNode = 5,
  kKind = 6,
  kLocation = 7,
  kOldNode = 8,
  kOldLocalNode = 9,
  kNamedNode = 10,
  kAttachment = 11,
};
}  // namespace metadata_code

// Use-list records have these codes too.
namespace symbol_code {
enum : uint32_t {
  kValue = 1,
  kBlock = 2,
};
}  // namespace symbol_code

namespace function_code {
enum : uint32_t {
  kDeclareBlocks = 1,
  kBinary = 2,
  kCast = 3,
  kOldGep = 4,
  kOldSelect = 5,
  kExtractElement = 6,
  kInsertElement = 7,
  kShuffle = 8,
  kOldCompare = 9,
  kReturn = 10,
  kBranch = 11,
  kSwitch = 12,
  kInvoke = 13,
  kUnreachable = 15,
  kPhi = 16,
  kAlloca = 19,
  kLoad = 20,
  kVaArg = 23,
  kOldStore = 24,
  kExtractValue = 26,
  kInsertValue = 27,
  kCompare = 28,
  kSelect = 29,
  kOldInboundsGep = 30,
  kIndirectBranch = 31,
  kSameLocation = 33,
  kCall = 34,
  kLocation = 35,
  kFence = 36,
  kOldCmpXchg = 37,
  kAtomicRmw = 38,
  kResume = 39,
  kOldLandingPad = 40,
  kAtomicLoad = 41,
  kOldAtomicStore = 42,
  kGep = 43,
  kStore = 44,
  kAtomicStore = 45,
  kCmpXchg = 46,
  kLandingPad = 47,
};
}  // namespace function_code

// What precedes each attribute of a group.
namespace attribute_form {
enum : uint32_t { kKeyword = 0, kKeywordAndInteger = 1, kKey = 3, kKeyAndText = 4 };
}  // namespace attribute_form

// Operands count back from the instruction in this version; in version 0 they are absolute.
inline constexpr uint64_t kModuleVersion = 1;

// The second field of a variable.
inline constexpr uint64_t kVariableIsConstant = 1;
inline constexpr uint64_t kVariableHasValueType = 2;
inline constexpr unsigned kVariableAddressSpaceShift = 2;

// The convention field of a call, which holds the convention from bit 1, and of an invoke, which holds it from bit 0.
inline constexpr uint32_t kMaxCallingConvention = 1023;
inline constexpr uint32_t kConventionMask = (1 << 13) - 1;
inline constexpr uint64_t kCallIsTail = 1;
inline constexpr uint64_t kCallIsMustTail = 1 << 14;
inline constexpr uint64_t kCallHasType = 1 << 15;
inline constexpr uint64_t kInvokeHasType = 1 << 13;

// The alignment field of an alloca.
inline constexpr uint64_t kAllocaIsInAlloca = 1 << 5;
inline constexpr uint64_t kAllocaHasType = 1 << 6;

inline constexpr uint64_t kSingleThreadScope = 0;
inline constexpr uint64_t kCrossThreadScope = 1;

// Bits of the 64-bit mantissa of an x86_fp80 that the record keeps in its second word.
inline constexpr unsigned kFp80LowBits = 16;

struct PrimitiveTypeCode {
  ir::TypeKind kind;
  uint32_t code;
};
inline constexpr PrimitiveTypeCode kPrimitiveTypeCodes[] = {
    {ir::TypeKind::kVoid, type_code::kVoid},         {ir::TypeKind::kLabel, type_code::kLabel},
    {ir::TypeKind::kMetadata, type_code::kMetadata}, {ir::TypeKind::kHalf, type_code::kHalf},
    {ir::TypeKind::kFloat, type_code::kFloat},       {ir::TypeKind::kDouble, type_code::kDouble},
    {ir::TypeKind::kX86Fp80, type_code::kX86Fp80},   {ir::TypeKind::kFp128, type_code::kFp128},
    {ir::TypeKind::kPpcFp128, type_code::kPpcFp128}, {ir::TypeKind::kX86Mmx, type_code::kX86Mmx},
};

// The flags field of a binary operation or compare holds one family of flags, from its lowest bit.
constexpr unsigned FlagShift(ir::Opcode opcode) {
  return static_cast<unsigned>(std::countr_zero(ir::InfoOf(opcode).flags_37)) % 32;
}
constexpr uint64_t EncodeFlags(ir::Opcode opcode, uint32_t flags) { return flags >> FlagShift(opcode); }
constexpr uint32_t DecodeFlags(ir::Opcode opcode, uint64_t field) {
  return static_cast<uint32_t>(field << FlagShift(opcode)) & ir::InfoOf(opcode).flags_37;
}

// The opcode of this class with this number in the bitcode, or kUnreachable.
template <ir::OpcodeClass kClass>
ir::Opcode DecodeOpcode(uint64_t number) {
  static constexpr auto kByNumber = [] {
    std::array<ir::Opcode, 16> opcodes{};
    opcodes.fill(ir::Opcode::kUnreachable);
    for (uint32_t i = 0; i < ir::kOpcodeCount; ++i) {
      if (ir::kOpcodes[i].opcode_class == kClass) opcodes.at(ir::kOpcodes[i].bitcode) = static_cast<ir::Opcode>(i);
    }
    return opcodes;
  }();
  return number < kByNumber.size() ? kByNumber[static_cast<size_t>(number)] : ir::Opcode::kUnreachable;
}

// Debug info's own way with signs: shifted left, and complemented if negative.
constexpr uint64_t RotateSign(uint64_t bits) { return bits >> 63 != 0 ? ~(bits << 1) : bits << 1; }
constexpr uint64_t UnrotateSign(uint64_t encoded) { return (encoded & 1) != 0 ? ~(encoded >> 1) : encoded >> 1; }

// The sign in the lowest bit, the magnitude above it. The least integer is written as minus zero.
constexpr uint64_t EncodeSigned(int64_t value) {
  const auto bits = static_cast<uint64_t>(value);
  return value >= 0 ? bits << 1 : (0 - bits) << 1 | 1;
}

constexpr uint64_t DecodeSigned(uint64_t encoded) {
  if ((encoded & 1) == 0) return encoded >> 1;
  return encoded == 1 ? uint64_t{1} << 63 : 0 - (encoded >> 1);
}

}  // namespace dxilkit::bitcode
