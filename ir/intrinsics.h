// The one table of LLVM's intrinsics: their names, which end in their overloaded types, and their signatures.
#pragma once

#include <cstdint>
#include <string_view>

#include "ir/inst_view.h"

namespace dxilkit::ir {

// X(id, family, signature). A signature is the result, a colon and the parameters; `|` separates alternatives.
// One type is common to these letters, and numbers may be vectors:
//   i  an integer     f  a float     x  either     a  anything     V  a vector of the result
// These have its lanes:
//   n  an integer of any width       b  i1         o  {i, b}       s  like n, or a scalar
// And apart from it:
//   r  any float      p  a pointer   y  i8         v  void         *  anything     .  any further parameters
//   w  a scalar integer              W  a vector of integers
// clang-format off
#define DXILKIT_INTRINSICS(X)                                                                                          \
  X(kMemcpy, "memcpy", "v:ppss.") X(kMemmove, "memmove", "v:ppss.") X(kMemset, "memset", "v:pyss.")                    \
  X(kLifetimeStart, "lifetime.start", "v:p|v:sp") X(kLifetimeEnd, "lifetime.end", "v:p|v:sp")                          \
  X(kDebug, "dbg", "*:.") X(kAssume, "assume", "v:s.") X(kDoNothing, "donothing", "*:.")                               \
  X(kSideEffect, "sideeffect", "*:.") X(kFakeUse, "fake.use", "*:.") X(kPrefetch, "prefetch", "*:.")                   \
  X(kInvariantStart, "invariant.start", "*:.") X(kInvariantEnd, "invariant.end", "*:.")                                \
  X(kNoAliasScope, "experimental.noalias.scope.decl", "*:.") X(kConvergence, "experimental.convergence", "*:.")        \
  X(kExpect, "expect", "a:a.") X(kSsaCopy, "ssa.copy", "a:a") X(kArithmeticFence, "arithmetic.fence", "a:a")           \
  X(kLaunderInvariantGroup, "launder.invariant.group", "a:a") X(kStripInvariantGroup, "strip.invariant.group", "a:a")  \
  X(kThreadLocalAddress, "threadlocal.address", "a:a")                                                                 \
  X(kTrap, "trap", "v:") X(kSanitizerTrap, "ubsantrap", "v:y") X(kDebugTrap, "debugtrap", "v:")                        \
  X(kIsConstant, "is.constant", "w:*") X(kObjectSize, "objectsize", "w:pw.") X(kPointerMask, "ptrmask", "p:pw")        \
  X(kLoadRelative, "load.relative", "p:pw") X(kFirstSetLane, "experimental.cttz.elts", "w:Ww")                         \
  X(kMaskedLoad, "masked.load", "*:***|*:*s**") X(kMaskedStore, "masked.store", "v:***|v:**s*")                        \
  X(kGather, "masked.gather", "*:***|*:*s**") X(kScatter, "masked.scatter", "v:***|v:**s*")                            \
  X(kExpandLoad, "masked.expandload", "*:***") X(kCompressStore, "masked.compressstore", "v:***")                      \
  X(kSMax, "smax", "i:ii") X(kSMin, "smin", "i:ii") X(kUMax, "umax", "i:ii") X(kUMin, "umin", "i:ii")                  \
  X(kSCmp, "scmp", "n:ii") X(kUCmp, "ucmp", "n:ii") X(kFShl, "fshl", "i:iii") X(kFShr, "fshr", "i:iii")                \
  X(kAbs, "abs", "i:is") X(kCtlz, "ctlz", "i:is") X(kCttz, "cttz", "i:is")                                             \
  X(kCtpop, "ctpop", "i:i") X(kBitReverse, "bitreverse", "i:i") X(kBSwap, "bswap", "i:i")                              \
  X(kSAddWithOverflow, "sadd.with.overflow", "o:ii") X(kUAddWithOverflow, "uadd.with.overflow", "o:ii")                \
  X(kSSubWithOverflow, "ssub.with.overflow", "o:ii") X(kUSubWithOverflow, "usub.with.overflow", "o:ii")                \
  X(kSMulWithOverflow, "smul.with.overflow", "o:ii") X(kUMulWithOverflow, "umul.with.overflow", "o:ii")                \
  X(kSAddSat, "sadd.sat", "i:ii") X(kUAddSat, "uadd.sat", "i:ii") X(kSSubSat, "ssub.sat", "i:ii")                      \
  X(kUSubSat, "usub.sat", "i:ii") X(kSShlSat, "sshl.sat", "i:ii") X(kUShlSat, "ushl.sat", "i:ii")                      \
  X(kReduceAdd, "vector.reduce.add", "i:V") X(kReduceMul, "vector.reduce.mul", "i:V")                                  \
  X(kReduceAnd, "vector.reduce.and", "i:V") X(kReduceOr, "vector.reduce.or", "i:V")                                    \
  X(kReduceXor, "vector.reduce.xor", "i:V") X(kReduceSMax, "vector.reduce.smax", "i:V")                                \
  X(kReduceSMin, "vector.reduce.smin", "i:V") X(kReduceUMax, "vector.reduce.umax", "i:V")                              \
  X(kReduceUMin, "vector.reduce.umin", "i:V")                                                                          \
  X(kReduceFAdd, "vector.reduce.fadd", "f:fV") X(kReduceFMul, "vector.reduce.fmul", "f:fV")                            \
  X(kReduceFMin, "vector.reduce.fmin", "f:V") X(kReduceFMax, "vector.reduce.fmax", "f:V")                              \
  X(kReduceFMinimum, "vector.reduce.fminimum", "f:V") X(kReduceFMaximum, "vector.reduce.fmaximum", "f:V")              \
  X(kFloor, "floor", "f:f") X(kCeil, "ceil", "f:f") X(kTrunc, "trunc", "f:f") X(kRound, "round", "f:f")                \
  X(kRoundEven, "roundeven", "f:f") X(kRint, "rint", "f:f") X(kNearbyInt, "nearbyint", "f:f") X(kFAbs, "fabs", "f:f")  \
  X(kCanonicalize, "canonicalize", "f:f")                                                                              \
  X(kSin, "sin", "f:f") X(kCos, "cos", "f:f") X(kTan, "tan", "f:f") X(kAsin, "asin", "f:f") X(kAcos, "acos", "f:f")    \
  X(kAtan, "atan", "f:f") X(kSinh, "sinh", "f:f") X(kCosh, "cosh", "f:f") X(kTanh, "tanh", "f:f")                      \
  X(kExp, "exp", "f:f") X(kExp2, "exp2", "f:f") X(kExp10, "exp10", "f:f") X(kLog, "log", "f:f")                        \
  X(kLog2, "log2", "f:f") X(kLog10, "log10", "f:f") X(kSqrt, "sqrt", "f:f")                                            \
  X(kMinNum, "minnum", "f:ff") X(kMaxNum, "maxnum", "f:ff") X(kMinimum, "minimum", "f:ff")                             \
  X(kMaximum, "maximum", "f:ff") X(kMinimumNum, "minimumnum", "f:ff") X(kMaximumNum, "maximumnum", "f:ff")             \
  X(kCopySign, "copysign", "f:ff") X(kAtan2, "atan2", "f:ff") X(kPow, "pow", "f:ff")                                   \
  X(kPowI, "powi", "f:fs") X(kLdexp, "ldexp", "f:fs") X(kFma, "fma", "f:fff") X(kFMulAdd, "fmuladd", "f:fff")          \
  X(kIsFPClass, "is.fpclass", "b:fs") X(kFPToSISat, "fptosi.sat", "n:f") X(kFPToUISat, "fptoui.sat", "n:f")
// clang-format on

enum class Intrinsic : uint8_t {
  kNone,
#define DXILKIT_ROW(id, ...) id,
  DXILKIT_INTRINSICS(DXILKIT_ROW)
#undef DXILKIT_ROW
};

struct IntrinsicInfo {
  std::string_view family;
  std::string_view signature;
};

inline constexpr IntrinsicInfo kIntrinsics[] = {{},
#define DXILKIT_ROW(id, family, signature) {family, signature},
                                                DXILKIT_INTRINSICS(DXILKIT_ROW)
#undef DXILKIT_ROW
};

constexpr const IntrinsicInfo& InfoOf(Intrinsic intrinsic) { return kIntrinsics[static_cast<size_t>(intrinsic)]; }
constexpr bool IsBulk(Intrinsic id) {
  return id == Intrinsic::kMemcpy || id == Intrinsic::kMemmove || id == Intrinsic::kMemset;
}
constexpr bool IsTrap(Intrinsic id) { return id == Intrinsic::kTrap || id == Intrinsic::kSanitizerTrap; }
constexpr bool IsLifetime(Intrinsic id) { return id == Intrinsic::kLifetimeStart || id == Intrinsic::kLifetimeEnd; }

// Known to the table or not.
constexpr bool IsIntrinsic(std::string_view name) { return name.starts_with("llvm."); }
// "llvm.smax.v4i32" is of the family "smax", and "llvm.dx.frac.f32" also of the family "dx".
constexpr bool IsIntrinsic(std::string_view name, std::string_view family) {
  if (!IsIntrinsic(name)) return false;
  name.remove_prefix(std::string_view("llvm.").size());
  return name.starts_with(family) && (name.size() == family.size() || name[family.size()] == '.');
}

// By the name alone.
Intrinsic FindIntrinsic(std::string_view name);
bool FitsSignature(const TypePool& types, std::string_view signature, TypeId function_type);
// For any instruction. A call whose types do not fit the name is none.
Intrinsic IntrinsicOf(const Module& module, const InstView& inst);

}  // namespace dxilkit::ir
