#include "ir/dxil/analysis/counters.h"

#include <array>
#include <iterator>

#include "ir/data_layout.h"
#include "ir/dxil/analysis/handles.h"
#include "ir/dxil/ops/op_calls.h"

namespace dxilkit::dxil {
namespace {

// X(id, name, the trait of operations that add to it), sorted by name.
// clang-format off
#define DXILKIT_COUNTERS(X) \
  X(kLocalBytes, "array_local_bytes", 0)      X(kLocalAccesses, "array_local_ldst", 0) \
  X(kStaticBytes, "array_static_bytes", 0)    X(kStaticAccesses, "array_static_ldst", 0) \
  X(kSharedBytes, "array_tgsm_bytes", 0)      X(kSharedAccesses, "array_tgsm_ldst", 0) \
  X(kAtomic, "atomic", OpTrait::kCountAtomic) X(kBarrier, "barrier", OpTrait::kCountBarrier) \
  X(kBranches, "branches", 0)                 X(kFence, "fence", 0) \
  X(kFloats, "floats", OpTrait::kCountFloats) X(kCuts, "gs_cut", OpTrait::kCountGsCut) \
  X(kEmits, "gs_emit", OpTrait::kCountGsEmit) X(kInsts, "insts", 0) \
  X(kInts, "ints", OpTrait::kCountInts)       X(kInputs, "sig_ld", OpTrait::kCountSigLd) \
  X(kOutputs, "sig_st", OpTrait::kCountSigSt) X(kBias, "tex_bias", OpTrait::kCountTexBias) \
  X(kCompare, "tex_cmp", OpTrait::kCountTexCmp) X(kGradient, "tex_grad", OpTrait::kCountTexGrad) \
  X(kLoads, "tex_load", OpTrait::kCountTexLoad) X(kSamples, "tex_norm", OpTrait::kCountTexNorm) \
  X(kStores, "tex_store", OpTrait::kCountTexStore) X(kUints, "uints", OpTrait::kCountUints)
// clang-format on

enum Kind : uint8_t {
#define DXILKIT_ROW(id, ...) id,
  DXILKIT_COUNTERS(DXILKIT_ROW)
#undef DXILKIT_ROW
      kUncounted,
};

struct CounterRow {
  char name[20];
  uint32_t trait;
};
constexpr CounterRow kRows[] = {
#define DXILKIT_ROW(id, name, trait) {name, trait},
    DXILKIT_COUNTERS(DXILKIT_ROW)
#undef DXILKIT_ROW
};

Kind KindOf(ir::Opcode opcode) {
  using enum ir::Opcode;
  if (ir::IsFloatBinary(opcode) || ir::IsFloatConversion(opcode) || opcode == kFCmp) return kFloats;
  switch (opcode) {
    case kAdd:
    case kSub:
    case kMul:
    case kSDiv:
    case kSRem:
    case kAShr:
    case kTrunc:
    case kSExt:
    case kICmp:
      return kInts;
    case kUDiv:
    case kURem:
    case kShl:
    case kLShr:
    case kAnd:
    case kOr:
    case kXor:
    case kZExt:
      return kUints;
    case kCmpXchg:
    case kAtomicRmw:
      return kAtomic;
    case ir::Opcode::kFence:
      return Kind::kFence;
    default:
      return kUncounted;
  }
}

// The two counters of an array in one kind of memory.
struct ArrayKinds {
  Kind bytes = kUncounted;
  Kind accesses = kUncounted;
};

ArrayKinds KindsOfVariable(const ir::Module& module, ir::GlobalId id) {
  if (!id || !module.types.IsArray(module[id].value_type)) return {};
  const auto space = static_cast<AddressSpace>(module.types.address_space(module[id].type));
  if (space == AddressSpace::kTGSM) return {kSharedBytes, kSharedAccesses};
  const bool is_static =
      space == AddressSpace::kDefault && !module[id].is_constant && module[id].linkage == ir::Linkage::kInternal;
  return is_static ? ArrayKinds{kStaticBytes, kStaticAccesses} : ArrayKinds{};
}

class Tally {
 public:
  explicit Tally(const ir::Module& module) : module_(module), layout_(module) {
    for (const ir::GlobalId id : module.variables) AddBytes(KindsOfVariable(module, id).bytes, module[id].value_type);
    for (const ir::GlobalId function : module.functions) {
      access_kinds_.assign(module[function].body.inst_id_count(), std::nullopt);
      ir::ForEachInst(module, function, [&](const ir::InstView& inst) { Count(module[function].body, inst); });
    }
  }

  std::vector<Counter> NonZero() const {
    std::vector<Counter> counters;
    for (size_t i = 0; i < std::size(kRows); ++i) {
      if (counts_[i] != 0) counters.push_back({kRows[i].name, counts_[i]});
    }
    return counters;
  }

 private:
  void AddBytes(Kind kind, ir::TypeId type) {
    if (kind != kUncounted) counts_[kind] += static_cast<uint32_t>(layout_.AllocSize(type));
  }

  // Follows GEPs and casts to the object, and remembers the answer along the way.
  Kind AccessKindOf(const ir::Function& body, ir::Value pointer) {
    std::vector<uint32_t> chain;
    for (; pointer.is_inst() && !access_kinds_[pointer.index()]; pointer = body.operands(pointer.inst())[0]) {
      const ir::Inst& inst = body[pointer.inst()];
      const bool is_array = inst.opcode == ir::Opcode::kAlloca && module_.types.IsArray(inst.element_type());
      access_kinds_[pointer.index()] = is_array ? kLocalAccesses : kUncounted;
      if (inst.opcode != ir::Opcode::kGep && !ir::IsCast(inst.opcode)) break;
      chain.push_back(pointer.index());
    }
    const Kind kind = pointer.is_inst() ? *access_kinds_[pointer.index()]
                                        : KindsOfVariable(module_, GlobalBehind(module_, pointer)).accesses;
    for (const uint32_t index : chain) access_kinds_[index] = kind;
    return kind;
  }

  void Count(const ir::Function& body, const ir::InstView& inst) {
    ++counts_[kInsts];
    ++counts_[KindOf(inst.opcode())];
    if (inst.opcode() == ir::Opcode::kAlloca && module_.types.IsArray(inst.element_type())) {
      AddBytes(kLocalBytes, inst.element_type());
    } else if (inst.opcode() == ir::Opcode::kLoad || inst.opcode() == ir::Opcode::kStore) {
      ++counts_[AccessKindOf(body, inst.pointer())];
    } else if (inst.opcode() == ir::Opcode::kBr && inst.is_conditional()) {
      ++counts_[kBranches];
    } else if (const OpInfo* info = OpOf(inst)) {
      for (size_t i = 0; i < std::size(kRows); ++i) counts_[i] += (info->traits & kRows[i].trait) != 0 ? 1 : 0;
    }
  }

  const ir::Module& module_;
  ir::DataLayout layout_;
  std::array<uint32_t, kUncounted + 1> counts_{};
  std::vector<std::optional<Kind>> access_kinds_;
};

}  // namespace

std::vector<Counter> CountInstructions(const ir::Module& module) { return Tally(module).NonZero(); }

}  // namespace dxilkit::dxil
