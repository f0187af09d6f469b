// The one table of instructions, and the small enums that instructions carry. Enum values are LLVM 3.7's bitcode
// numbers.
#pragma once

#include <cstdint>
#include <iterator>
#include <string_view>

namespace dxilkit::ir {

// Flags of an instruction or constant expression. The low five bits are the bitcode's fast-math field, kept raw.
enum Flag : uint32_t {
  kFast = 1 << 0,
  kNoNans = 1 << 1,
  kNoInfs = 1 << 2,
  kNoSignedZeros = 1 << 3,
  kAllowReciprocal = 1 << 4,
  kContract = 1 << 5,
  kApproximateFunctions = 1 << 6,
  kReassociate = 1 << 7,
  kNoUnsignedWrap = 1 << 8,
  kNoSignedWrap = 1 << 9,
  kExact = 1 << 10,
  kInBounds = 1 << 11,
  kVolatile = 1 << 12,
  kInAlloca = 1 << 13,
  kDisjoint = 1 << 14,
  kNonNegative = 1 << 15,
  kSameSign = 1 << 16,
  kNoUnsignedSignedWrap = 1 << 17,
};
inline constexpr uint32_t kFastMath37 = 0x1F;  // What `fast` parses to.
inline constexpr uint32_t kFastMath = 0xFF;
inline constexpr uint32_t kNoWrap = kNoUnsignedWrap | kNoSignedWrap;

enum class OpcodeClass : uint8_t { kTerminator, kIntBinary, kFloatBinary, kCast, kCompare, kOther };

// X(id, keyword, class, bitcode number of a binary operation or cast, flags in 3.7, flags added since).
// Operands are in LLVM's in-memory order, and InstView names them.
#define DXILKIT_OPCODES(X)                                                                                        \
  X(kRet, "ret", kTerminator, 0, 0, 0)               /* value? */                                                 \
  X(kBr, "br", kTerminator, 0, 0, 0)                 /* target | condition, false, true */                        \
  X(kSwitch, "switch", kTerminator, 0, 0, 0)         /* value, default, (case, block)... */                       \
  X(kIndirectBr, "indirectbr", kTerminator, 0, 0, 0) /* address, block... */                                      \
  X(kInvoke, "invoke", kTerminator, 0, 0, 0)         /* argument..., normal, unwind, callee */                    \
  X(kResume, "resume", kTerminator, 0, 0, 0)                                                                      \
  X(kUnreachable, "unreachable", kTerminator, 0, 0, 0)                                                            \
  X(kAdd, "add", kIntBinary, 0, kNoWrap, 0)                                                                       \
  X(kSub, "sub", kIntBinary, 1, kNoWrap, 0)                                                                       \
  X(kMul, "mul", kIntBinary, 2, kNoWrap, 0)                                                                       \
  X(kUDiv, "udiv", kIntBinary, 3, kExact, 0)                                                                      \
  X(kSDiv, "sdiv", kIntBinary, 4, kExact, 0)                                                                      \
  X(kURem, "urem", kIntBinary, 5, 0, 0)                                                                           \
  X(kSRem, "srem", kIntBinary, 6, 0, 0)                                                                           \
  X(kShl, "shl", kIntBinary, 7, kNoWrap, 0)                                                                       \
  X(kLShr, "lshr", kIntBinary, 8, kExact, 0)                                                                      \
  X(kAShr, "ashr", kIntBinary, 9, kExact, 0)                                                                      \
  X(kAnd, "and", kIntBinary, 10, 0, 0)                                                                            \
  X(kOr, "or", kIntBinary, 11, 0, kDisjoint)                                                                      \
  X(kXor, "xor", kIntBinary, 12, 0, 0)                                                                            \
  X(kFAdd, "fadd", kFloatBinary, 0, kFastMath37, kFastMath)                                                       \
  X(kFSub, "fsub", kFloatBinary, 1, kFastMath37, kFastMath)                                                       \
  X(kFMul, "fmul", kFloatBinary, 2, kFastMath37, kFastMath)                                                       \
  X(kFDiv, "fdiv", kFloatBinary, 4, kFastMath37, kFastMath)                                                       \
  X(kFRem, "frem", kFloatBinary, 6, kFastMath37, kFastMath)                                                       \
  X(kTrunc, "trunc", kCast, 0, 0, kNoWrap)                                                                        \
  X(kZExt, "zext", kCast, 1, 0, kNonNegative)                                                                     \
  X(kSExt, "sext", kCast, 2, 0, 0)                                                                                \
  X(kFPToUI, "fptoui", kCast, 3, 0, 0)                                                                            \
  X(kFPToSI, "fptosi", kCast, 4, 0, 0)                                                                            \
  X(kUIToFP, "uitofp", kCast, 5, 0, kNonNegative)                                                                 \
  X(kSIToFP, "sitofp", kCast, 6, 0, 0)                                                                            \
  X(kFPTrunc, "fptrunc", kCast, 7, 0, kFastMath)                                                                  \
  X(kFPExt, "fpext", kCast, 8, 0, kFastMath)                                                                      \
  X(kPtrToInt, "ptrtoint", kCast, 9, 0, 0)                                                                        \
  X(kIntToPtr, "inttoptr", kCast, 10, 0, 0)                                                                       \
  X(kBitCast, "bitcast", kCast, 11, 0, 0)                                                                         \
  X(kAddrSpaceCast, "addrspacecast", kCast, 12, 0, 0)                                                             \
  X(kICmp, "icmp", kCompare, 0, 0, kSameSign)                                                                     \
  X(kFCmp, "fcmp", kCompare, 0, kFastMath37, kFastMath)                                                           \
  X(kAlloca, "alloca", kOther, 0, kInAlloca, 0)                                           /* count */             \
  X(kLoad, "load", kOther, 0, kVolatile, 0)                                               /* pointer */           \
  X(kStore, "store", kOther, 0, kVolatile, 0)                                             /* value, pointer */    \
  X(kGep, "getelementptr", kOther, 0, kInBounds, kNoUnsignedWrap | kNoUnsignedSignedWrap) /* pointer, index... */ \
  X(kFence, "fence", kOther, 0, 0, 0)                                                                             \
  X(kCmpXchg, "cmpxchg", kOther, 0, kVolatile, 0)       /* pointer, expected, new */                              \
  X(kAtomicRmw, "atomicrmw", kOther, 0, kVolatile, 0)   /* pointer, value */                                      \
  X(kPhi, "phi", kOther, 0, 0, kFastMath)               /* (value, block)... */                                   \
  X(kCall, "call", kOther, 0, 0, kFastMath)             /* argument..., callee */                                 \
  X(kSelect, "select", kOther, 0, 0, kFastMath)         /* condition, true, false */                              \
  X(kVaArg, "va_arg", kOther, 0, 0, 0)                  /* list */                                                \
  X(kExtractElement, "extractelement", kOther, 0, 0, 0) /* vector, lane */                                        \
  X(kInsertElement, "insertelement", kOther, 0, 0, 0)   /* vector, value, lane */                                 \
  X(kShuffleVector, "shufflevector", kOther, 0, 0, 0)   /* first, second, constant mask */                        \
  X(kExtractValue, "extractvalue", kOther, 0, 0, 0)     /* aggregate */                                           \
  X(kInsertValue, "insertvalue", kOther, 0, 0, 0)       /* aggregate, value */                                    \
  X(kLandingPad, "landingpad", kOther, 0, 0, 0)         /* clause...; one of array type is a filter */            \
  X(kFNeg, "fneg", kOther, 0, 0, kFastMath)                                                                       \
  X(kFreeze, "freeze", kOther, 0, 0, 0)

// 32 bits wide so that it packs with its neighbours in Inst on every compiler. Scoped by a namespace, since g++ 12
// cannot brace-initialize a bit-field of an enum class.
namespace opcode_scope {
enum Opcode : uint32_t {
#define DXILKIT_ROW(id, ...) id,
  DXILKIT_OPCODES(DXILKIT_ROW)
#undef DXILKIT_ROW
};
}  // namespace opcode_scope
using opcode_scope::Opcode;

struct OpcodeInfo {
  std::string_view keyword;
  OpcodeClass opcode_class;
  uint8_t bitcode;
  uint32_t flags_37;
  uint32_t all_flags;
};

inline constexpr OpcodeInfo kOpcodes[] = {
#define DXILKIT_ROW(id, keyword, opcode_class, bitcode, flags_37, newer_flags) \
  {keyword, OpcodeClass::opcode_class, bitcode, flags_37, uint32_t{flags_37} | (newer_flags)},
    DXILKIT_OPCODES(DXILKIT_ROW)
#undef DXILKIT_ROW
};
inline constexpr uint32_t kOpcodeCount = std::size(kOpcodes);

constexpr const OpcodeInfo& InfoOf(Opcode opcode) { return kOpcodes[static_cast<uint32_t>(opcode)]; }
constexpr bool IsTerminator(Opcode opcode) { return opcode <= Opcode::kUnreachable; }
constexpr bool IsIntBinary(Opcode opcode) { return opcode >= Opcode::kAdd && opcode <= Opcode::kXor; }
constexpr bool IsFloatBinary(Opcode opcode) { return opcode >= Opcode::kFAdd && opcode <= Opcode::kFRem; }
constexpr bool IsBinary(Opcode opcode) { return opcode >= Opcode::kAdd && opcode <= Opcode::kFRem; }
constexpr bool IsCast(Opcode opcode) { return opcode >= Opcode::kTrunc && opcode <= Opcode::kAddrSpaceCast; }
// Remainders too.
constexpr bool IsDivision(Opcode opcode) { return opcode >= Opcode::kUDiv && opcode <= Opcode::kSRem; }
constexpr bool IsShift(Opcode opcode) { return opcode >= Opcode::kShl && opcode <= Opcode::kAShr; }
constexpr bool IsBitwise(Opcode opcode) { return opcode >= Opcode::kAnd && opcode <= Opcode::kXor; }
constexpr bool IsAddSubOrMul(Opcode opcode) { return opcode >= Opcode::kAdd && opcode <= Opcode::kMul; }
constexpr bool IsIntResize(Opcode opcode) { return opcode >= Opcode::kTrunc && opcode <= Opcode::kSExt; }
constexpr bool IsCommutative(Opcode opcode) {
  return opcode == Opcode::kAdd || opcode == Opcode::kMul || IsBitwise(opcode) || opcode == Opcode::kFAdd ||
         opcode == Opcode::kFMul;
}
constexpr bool IsFloatConversion(Opcode opcode) { return opcode >= Opcode::kFPToUI && opcode <= Opcode::kFPExt; }
constexpr bool MovesLanes(Opcode opcode) {
  return opcode >= Opcode::kExtractElement && opcode <= Opcode::kShuffleVector;
}
// Takes a member from a vector or aggregate, or makes one of others' members.
constexpr bool MovesMembers(Opcode opcode) {
  return opcode >= Opcode::kExtractElement && opcode <= Opcode::kInsertValue;
}
constexpr bool IsCompare(Opcode opcode) { return opcode == Opcode::kICmp || opcode == Opcode::kFCmp; }
constexpr bool IsModern(Opcode opcode) { return opcode >= Opcode::kFNeg; }

// clang-format off
enum class Predicate : uint8_t {
  kFalse, kOeq, kOgt, kOge, kOlt, kOle, kOne, kOrd, kUno, kFUeq, kFUgt, kFUge, kFUlt, kFUle, kFUne, kTrue,
  kEq = 32, kNe, kUgt, kUge, kUlt, kUle, kSgt, kSge, kSlt, kSle,
};
inline constexpr std::string_view kFloatPredicateKeywords[] = {
  "false", "oeq", "ogt", "oge", "olt", "ole", "one", "ord", "uno", "ueq", "ugt", "uge", "ult", "ule", "une", "true"};
inline constexpr std::string_view kIntPredicateKeywords[] = {
  "eq", "ne", "ugt", "uge", "ult", "ule", "sgt", "sge", "slt", "sle"};

// Those from kFAdd on are modern.
enum class RmwOp : uint8_t {
  kXchg, kAdd, kSub, kAnd, kNand, kOr, kXor, kMax, kMin, kUMax, kUMin, kFAdd, kFSub, kFMax, kFMin,
};
inline constexpr std::string_view kRmwOpKeywords[] = {
  "xchg", "add", "sub", "and", "nand", "or", "xor", "max", "min", "umax", "umin", "fadd", "fsub", "fmax", "fmin"};

enum class Ordering : uint8_t { kNotAtomic, kUnordered, kMonotonic, kAcquire, kRelease, kAcqRel, kSeqCst };
inline constexpr std::string_view kOrderingKeywords[] = {
  "", "unordered", "monotonic", "acquire", "release", "acq_rel", "seq_cst"};

// kNoTail is modern.
enum class TailKind : uint8_t { kNone, kTail, kMustTail, kNoTail };
inline constexpr std::string_view kTailKindKeywords[] = {"", "tail", "musttail", "notail"};
// clang-format on

constexpr bool IsFloatUpdate(RmwOp op) { return op >= RmwOp::kFAdd; }
constexpr bool IsAtLeastMonotonic(Ordering ordering) { return ordering >= Ordering::kMonotonic; }
constexpr bool AcquiresOrReleases(Ordering ordering) { return ordering >= Ordering::kAcquire; }

constexpr bool IsFloatPredicate(Predicate predicate) { return predicate <= Predicate::kTrue; }
constexpr bool IsIntPredicate(Predicate predicate) {
  return predicate >= Predicate::kEq && predicate <= Predicate::kSle;
}
constexpr bool IsSigned(Predicate predicate) { return predicate >= Predicate::kSgt; }
constexpr bool IsEquality(Predicate predicate) { return predicate == Predicate::kEq || predicate == Predicate::kNe; }

// The same order of integers, taken as signed or as unsigned. An equality stays as it is.
constexpr Predicate WithSign(Predicate predicate, bool is_signed) {
  constexpr int kToSigned = static_cast<int>(Predicate::kSgt) - static_cast<int>(Predicate::kUgt);
  if (IsEquality(predicate) || IsSigned(predicate) == is_signed) return predicate;
  return static_cast<Predicate>(static_cast<int>(predicate) + (is_signed ? kToSigned : -kToSigned));
}

constexpr std::string_view KeywordOf(Predicate predicate) {
  const auto number = static_cast<size_t>(predicate);
  return IsFloatPredicate(predicate) ? kFloatPredicateKeywords[number]
                                     : kIntPredicateKeywords[number - static_cast<size_t>(Predicate::kEq)];
}

}  // namespace dxilkit::ir
