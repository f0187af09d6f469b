// The table of DXIL operations. It knows nothing of the IR: op_calls.h recognises, declares and emits calls.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "ir/dxil/metadata/enums.h"

namespace dxilkit::dxil {

inline constexpr std::string_view kOpPrefix = "dx.op.";

// The value is the opcode, whose top 16 bits choose the core or the experimental table.
enum class Op : uint32_t {
#define DXILKIT_OP(name, opcode, ...) k##name = (opcode),
#include "ir/dxil/ops/ops.inc"
#undef DXILKIT_OP
};

// What a declaration carries besides nounwind.
enum class OpAttribute : uint8_t { kNone, kReadNone, kReadOnly, kArgMemOnly, kNoDuplicate, kNoReturn };

struct OpTrait {
  enum Bit : uint32_t {
    kGradient = 1U << 0,    // Needs derivatives, as sampling with an implicit level does.
    kDerivative = 1U << 1,  // Is one of the four derivative operations.
    kWave = 1U << 2,
    kBarrier = 1U << 3,
    kFeedback = 1U << 4,
    kReserved = 1U << 5,  // Holds an opcode's place; no shader may call it.
    kLinkable = 1U << 6,  // A library may use it in any shader model, since the linker translates it.
    kSamples = 1U << 7,   // Samples or gathers: takes a texture and a sampler, and gives the texture's values.
    // The entries of dx.counters that a call adds to.
    kCountAtomic = 1U << 8,
    kCountBarrier = 1U << 9,
    kCountFloats = 1U << 10,
    kCountGsCut = 1U << 11,
    kCountGsEmit = 1U << 12,
    kCountInts = 1U << 13,
    kCountSigLd = 1U << 14,
    kCountSigSt = 1U << 15,
    kCountTexBias = 1U << 16,
    kCountTexCmp = 1U << 17,
    kCountTexGrad = 1U << 18,
    kCountTexLoad = 1U << 19,
    kCountTexNorm = 1U << 20,
    kCountTexStore = 1U << 21,
    kCountUints = 1U << 22,
  };
};

// One operation: a row of ops.inc, and what follows from it.
struct OpInfo {
  std::string_view name() const { return text.name; }              // "Sample"
  std::string_view class_name() const { return text.class_name; }  // "sample", as in dx.op.sample.f32
  // In the notation of ops.inc.
  std::string_view overloads() const { return text.overloads; }
  std::string_view signature() const { return text.signature; }
  // "srv,sampler,coord0,...": without the opcode, as a listing's comment shows them.
  std::string_view parameter_names() const { return text.parameter_names; }
  // Arguments count from the opcode, which is 0.
  std::string_view ArgumentName(uint32_t argument) const;

  bool Has(OpTrait::Bit trait) const { return (traits & trait) != 0; }
  bool AllowedIn(ShaderKind stage) const { return (stages & MaskOf(stage)) != 0; }

  Op op{};
  struct {
    std::string_view name, class_name, overloads, signature, parameter_names;
  } text;
  OpAttribute attribute = OpAttribute::kNone;
  uint8_t min_minor = 0;  // First in shader model 6.min_minor.
  StageMask stages = 0;
  uint32_t traits = 0;
  uint32_t constant_arguments = 1;  // A bit for each argument that must be a constant.
  uint8_t argument_count = 1;       // With the opcode.
  uint8_t overload_count = 0;       // Suffixes in a declaration's name.
};

// In opcode order.
std::span<const OpInfo> AllOps();

// Null for an opcode or name that the table lacks.
const OpInfo* FindOp(uint32_t opcode);
const OpInfo* FindOp(std::string_view name);

// The first operation of the class that a function's name, such as "dx.op.unary.f32", belongs to, or null. The
// operations of a class share their attribute.
const OpInfo* FindOpClass(std::string_view function_name);

// `op` must be one of the enumerators.
inline const OpInfo& InfoOf(Op op) { return *FindOp(static_cast<uint32_t>(op)); }

}  // namespace dxilkit::dxil
