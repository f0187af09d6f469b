// The numbers of blocks and records, those that LLVM 15 to 22 add last in each list, and the encodings of fields that
// reader and writer share.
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
  kBundleTags = 21,
  kAttachmentKinds = 22,
  kStringTable = 23,
};
}  // namespace block

// Each list has X(id, code, the name that LLVM's tools give the record), and makes an enum in a namespace.
#define DXILKIT_CODE(id, code, name) id = (code),
#define DXILKIT_CODES(space, LIST)        \
  namespace space {                       \
  enum : uint32_t { LIST(DXILKIT_CODE) }; \
  }

#define DXILKIT_MODULE_RECORDS(X)           \
  X(kVersion, 1, "VERSION")                 \
  X(kTriple, 2, "TRIPLE")                   \
  X(kDataLayout, 3, "DATALAYOUT")           \
  X(kAsm, 4, "ASM")                         \
  X(kSectionName, 5, "SECTIONNAME")         \
  X(kDependentLibrary, 6, "DEPLIB")         \
  X(kVariable, 7, "GLOBALVAR")              \
  X(kFunction, 8, "FUNCTION")               \
  X(kAlias, 9, "ALIAS")                     \
  X(kPurgeValues, 10, "PURGEVALS")          \
  X(kCollectorName, 11, "GCNAME")           \
  X(kComdat, 12, "COMDAT")                  \
  X(kTypedAlias, 14, "ALIAS2")              \
  X(kSourceFilename, 16, "SOURCE_FILENAME") \
  X(kIndirectFunction, 18, "IFUNC")
DXILKIT_CODES(module_code, DXILKIT_MODULE_RECORDS)

#define DXILKIT_ATTRIBUTE_RECORDS(X) \
  X(kOldList, 1, "ENTRY_OLD")        \
  X(kList, 2, "ENTRY")               \
  X(kGroup, 3, "GRP_CODE_ENTRY")
DXILKIT_CODES(attribute_code, DXILKIT_ATTRIBUTE_RECORDS)

#define DXILKIT_TYPE_RECORDS(X)           \
  X(kCount, 1, "NUMENTRY")                \
  X(kVoid, 2, "VOID")                     \
  X(kFloat, 3, "FLOAT")                   \
  X(kDouble, 4, "DOUBLE")                 \
  X(kLabel, 5, "LABEL")                   \
  X(kOpaque, 6, "OPAQUE")                 \
  X(kInteger, 7, "INTEGER")               \
  X(kPointer, 8, "POINTER")               \
  X(kOldFunction, 9, "FUNCTION_OLD")      \
  X(kHalf, 10, "HALF")                    \
  X(kArray, 11, "ARRAY")                  \
  X(kVector, 12, "VECTOR")                \
  X(kX86Fp80, 13, "X86_FP80")             \
  X(kFp128, 14, "FP128")                  \
  X(kPpcFp128, 15, "PPC_FP128")           \
  X(kMetadata, 16, "METADATA")            \
  X(kX86Mmx, 17, "X86_MMX")               \
  X(kLiteralStruct, 18, "STRUCT_ANON")    \
  X(kStructName, 19, "STRUCT_NAME")       \
  X(kNamedStruct, 20, "STRUCT_NAMED")     \
  X(kFunction, 21, "FUNCTION")            \
  X(kToken, 22, "TOKEN")                  \
  X(kOpaquePointer, 25, "OPAQUE_POINTER") \
  X(kTarget, 26, "TARGET_TYPE")
DXILKIT_CODES(type_code, DXILKIT_TYPE_RECORDS)

#define DXILKIT_CONSTANT_RECORDS(X)                      \
  X(kSetType, 1, "SETTYPE")                              \
  X(kNull, 2, "NULL")                                    \
  X(kUndef, 3, "UNDEF")                                  \
  X(kInteger, 4, "INTEGER")                              \
  X(kWideInteger, 5, "WIDE_INTEGER")                     \
  X(kFloat, 6, "FLOAT")                                  \
  X(kAggregate, 7, "AGGREGATE")                          \
  X(kString, 8, "STRING")                                \
  X(kCString, 9, "CSTRING")                              \
  X(kBinary, 10, "CE_BINOP")                             \
  X(kCast, 11, "CE_CAST")                                \
  X(kGep, 12, "CE_GEP")                                  \
  X(kSelect, 13, "CE_SELECT")                            \
  X(kExtractElement, 14, "CE_EXTRACTELT")                \
  X(kInsertElement, 15, "CE_INSERTELT")                  \
  X(kShuffle, 16, "CE_SHUFFLEVEC")                       \
  X(kCompare, 17, "CE_CMP")                              \
  X(kOldInlineAsm, 18, "INLINEASM_OLD")                  \
  X(kResizingShuffle, 19, "CE_SHUFVEC_EX")               \
  X(kInboundsGep, 20, "CE_INBOUNDS_GEP")                 \
  X(kBlockAddress, 21, "BLOCKADDRESS")                   \
  X(kData, 22, "DATA")                                   \
  X(kInlineAsm, 23, "INLINEASM")                         \
  X(kGepWithRangeIndex, 24, "CE_GEP_WITH_INRANGE_INDEX") \
  X(kPoison, 26, "POISON")                               \
  X(kTypedInlineAsm, 30, "INLINEASM3")                   \
  X(kGepWithRange, 31, "CE_GEP_WITH_INRANGE")            \
  X(kGepWithFlags, 32, "CE_GEP2")
DXILKIT_CODES(constant_code, DXILKIT_CONSTANT_RECORDS)

#define DXILKIT_METADATA_RECORDS(X)                  \
  X(kString, 1, "STRING")                            \
  X(kValue, 2, "VALUE")                              \
  X(kNode, 3, "NODE")                                \
  X(kName, 4, "NAME")                                \
  X(kDistinctNode, 5, "DISTINCT_NODE")               \
  X(kKind, 6, "KIND")                                \
  X(kLocation, 7, "LOCATION")                        \
  X(kOldNode, 8, "OLD_NODE")                         \
  X(kOldLocalNode, 9, "OLD_FN_NODE")                 \
  X(kNamedNode, 10, "NAMED_NODE")                    \
  X(kAttachment, 11, "ATTACHMENT")                   \
  X(kStrings, 35, "STRINGS")                         \
  X(kGlobalAttachment, 36, "GLOBAL_DECL_ATTACHMENT") \
  X(kIndexOffset, 38, "INDEX_OFFSET")                \
  X(kIndex, 39, "INDEX")                             \
  X(kArgumentList, 46, "ARG_LIST")
DXILKIT_CODES(metadata_code, DXILKIT_METADATA_RECORDS)

// Use-list records have these codes too.
#define DXILKIT_SYMBOL_RECORDS(X) \
  X(kValue, 1, "ENTRY")           \
  X(kBlock, 2, "BBENTRY")
DXILKIT_CODES(symbol_code, DXILKIT_SYMBOL_RECORDS)

#define DXILKIT_FUNCTION_RECORDS(X)            \
  X(kDeclareBlocks, 1, "DECLAREBLOCKS")        \
  X(kBinary, 2, "BINOP")                       \
  X(kCast, 3, "CAST")                          \
  X(kOldGep, 4, "GEP_OLD")                     \
  X(kOldSelect, 5, "SELECT")                   \
  X(kExtractElement, 6, "EXTRACTELT")          \
  X(kInsertElement, 7, "INSERTELT")            \
  X(kShuffle, 8, "SHUFFLEVEC")                 \
  X(kOldCompare, 9, "CMP")                     \
  X(kReturn, 10, "RET")                        \
  X(kBranch, 11, "BR")                         \
  X(kSwitch, 12, "SWITCH")                     \
  X(kInvoke, 13, "INVOKE")                     \
  X(kUnreachable, 15, "UNREACHABLE")           \
  X(kPhi, 16, "PHI")                           \
  X(kAlloca, 19, "ALLOCA")                     \
  X(kLoad, 20, "LOAD")                         \
  X(kVaArg, 23, "VAARG")                       \
  X(kOldStore, 24, "STORE_OLD")                \
  X(kExtractValue, 26, "EXTRACTVAL")           \
  X(kInsertValue, 27, "INSERTVAL")             \
  X(kCompare, 28, "CMP2")                      \
  X(kSelect, 29, "VSELECT")                    \
  X(kOldInboundsGep, 30, "INBOUNDS_GEP_OLD")   \
  X(kIndirectBranch, 31, "INDIRECTBR")         \
  X(kSameLocation, 33, "DEBUG_LOC_AGAIN")      \
  X(kCall, 34, "CALL")                         \
  X(kLocation, 35, "DEBUG_LOC")                \
  X(kFence, 36, "FENCE")                       \
  X(kOldCmpXchg, 37, "CMPXCHG_OLD")            \
  X(kAtomicRmw, 38, "ATOMICRMW")               \
  X(kResume, 39, "RESUME")                     \
  X(kOldLandingPad, 40, "LANDINGPAD_OLD")      \
  X(kAtomicLoad, 41, "LOADATOMIC")             \
  X(kOldAtomicStore, 42, "STOREATOMIC_OLD")    \
  X(kGep, 43, "GEP")                           \
  X(kStore, 44, "STORE")                       \
  X(kAtomicStore, 45, "STOREATOMIC")           \
  X(kCmpXchg, 46, "CMPXCHG")                   \
  X(kLandingPad, 47, "LANDINGPAD")             \
  X(kOperandBundle, 55, "OPERAND_BUNDLE")      \
  X(kUnary, 56, "UNOP")                        \
  X(kFreeze, 58, "FREEZE")                     \
  X(kTypedAtomicRmw, 59, "ATOMICRMW2")         \
  X(kBlockAddressUsers, 60, "BLOCKADDR_USERS") \
  X(kPlainDebugValue, 64, "DEBUG_RECORD_VALUE_SIMPLE")
DXILKIT_CODES(function_code, DXILKIT_FUNCTION_RECORDS)

// What precedes each attribute of a group.
namespace attribute_form {
enum : uint32_t {
  kKeyword = 0,
  kKeywordAndInteger = 1,
  kKey = 3,
  kKeyAndText = 4,
  // Modern.
  kKeywordAndNoType = 5,
  kKeywordAndType = 6,
  kKeywordAndRange = 7,
  kKeywordAndRanges = 8
};
}  // namespace attribute_form

// Operands count back from the instruction in this version; in version 0 they are absolute.
inline constexpr uint64_t kModuleVersion = 1;
// Globals also start with the place of their name in the string table.
inline constexpr uint64_t kModernModuleVersion = 2;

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
inline constexpr uint64_t kCallIsNoTail = 1 << 16;  // These two are modern.
inline constexpr uint64_t kCallHasFlags = 1 << 17;
inline constexpr uint64_t kInvokeHasType = 1 << 13;

// The alignment field of an alloca.
inline constexpr uint64_t kAllocaIsInAlloca = 1 << 5;
inline constexpr uint64_t kAllocaHasType = 1 << 6;
inline constexpr unsigned kAllocaHighAlignShift = 8;  // Modern.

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
