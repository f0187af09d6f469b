// An instruction that repeats a dominating one is replaced by it. One that reads memory is, if no write can lie
// between.
#include <algorithm>
#include <vector>

#include "ir/analysis/dominators.h"
#include "ir/analysis/opcode_groups.h"
#include "ir/dxil/ops/op_calls.h"
#include "ir/support/hash_map.h"
#include "passes/optimize/passes.h"

namespace dxilkit::passes {
namespace {

using ir::BlockId;
using ir::Opcode;
using ir::Value;

enum class Effect : uint8_t {
  kNone,      // Its result depends only on its operands.
  kInBlock,   // The same, but also on which threads run it together.
  kReads,     // The same, and on memory.
  kWrites,    // It may change what others read.
  kDistinct,  // It neither repeats another nor disturbs one.
};

// These are declared as reading memory, but nothing that a shader can write.
bool ReadsOnlyConstants(dxil::Op op) {
  return op == dxil::Op::kCreateHandle || op == dxil::Op::kCBufferLoad || op == dxil::Op::kCBufferLoadLegacy ||
         op == dxil::Op::kGetDimensions;
}

Effect EffectOfCall(const ir::Module& module, const ir::InstView& call) {
  const ir::GlobalId callee = call.called_function();
  if (!callee) return Effect::kWrites;
  if (call.callee_name().starts_with("llvm.dbg.")) return Effect::kDistinct;
  if (const dxil::OpInfo* info = dxil::OpOf(call); info != nullptr && ReadsOnlyConstants(info->op))
    return Effect::kNone;
  const ir::AttrListId attributes = module[callee].attributes;
  const auto has = [&](ir::AttrKind kind) { return module.attributes.Has(attributes, ir::kFunctionSlot, kind); };
  const std::optional<ir::Attribute> memory = module.FindAttribute(attributes, ir::kFunctionSlot, "memory");
  const std::string_view access = memory ? module.strings[memory->text] : "write";
  const bool reads_nothing = has(ir::AttrKind::kReadNone) || access == "none";
  if (!reads_nothing && !has(ir::AttrKind::kReadOnly) && access.find("write") != std::string_view::npos)
    return Effect::kWrites;
  if (call.type() == ir::kVoid || has(ir::AttrKind::kNoDuplicate)) return Effect::kDistinct;
  if (has(ir::AttrKind::kConvergent)) return reads_nothing ? Effect::kInBlock : Effect::kDistinct;
  return reads_nothing ? Effect::kNone : Effect::kReads;
}

Effect EffectOf(const ir::Module& module, const ir::InstView& inst) {
  switch (inst.opcode()) {
    case Opcode::kCall:
      return EffectOfCall(module, inst);
    case Opcode::kLoad:
      return inst.inst().Has(ir::kVolatile) || inst.inst().atomic().ordering != ir::Ordering::kNotAtomic
                 ? Effect::kWrites
                 : Effect::kReads;
    case Opcode::kStore:
    case Opcode::kFence:
    case Opcode::kCmpXchg:
    case Opcode::kAtomicRmw:
    case Opcode::kVaArg:
    case Opcode::kInvoke:
      return Effect::kWrites;
    case Opcode::kAlloca:
    case Opcode::kLandingPad:
      return Effect::kDistinct;
    case Opcode::kPhi:
      return Effect::kInBlock;
    default:
      return ir::IsTerminator(inst.opcode()) ? Effect::kDistinct : Effect::kNone;
  }
}

bool Commutes(const ir::Inst& inst) {
  return inst.opcode == Opcode::kICmp ? ir::IsEquality(inst.predicate()) : ir::IsCommutative(inst.opcode);
}

class Eliminator {
 public:
  explicit Eliminator(ir::Rewriter& rewriter)
      : rewriter_(rewriter),
        body_(rewriter.body()),
        cfg_(body_),
        dominators_(cfg_),
        version_at_end_(cfg_.block_id_count()) {}

  void Run() {
    for (const BlockId block : dominators_.pre_order()) {
      const absl::Span<const BlockId> predecessors = cfg_.predecessors(block);
      version_ = predecessors.size() == 1 ? version_at_end_[predecessors[0].index()] : ++last_version_;
      for (const ir::InstId id : body_.insts(block)) Visit(rewriter_.View(id));
      version_at_end_[block.index()] = version_;
    }
  }

 private:
  using Key = absl::InlinedVector<uint32_t, 10>;
  struct Entry {
    Value value;
    BlockId block;
  };

  Key KeyOfLoad(ir::TypeId type, Value pointer) const {
    return {static_cast<uint32_t>(Opcode::kLoad), type.index(), version_, pointer.raw()};
  }

  Key KeyOf(const ir::InstView& view, Effect effect) const {
    const ir::Inst inst = view.inst();
    if (inst.opcode == Opcode::kLoad) return KeyOfLoad(inst.type, view.pointer());
    const uint32_t scope = effect == Effect::kReads ? version_ : effect == Effect::kInBlock ? inst.block.index() : 0;
    Key key = {static_cast<uint32_t>(inst.opcode), inst.type.index(), scope, inst.extra, inst.code};
    for (size_t index = 0; index < view.operand_count(); ++index) key.push_back(view.operand(index).raw());
    if (Commutes(inst)) std::sort(key.end() - 2, key.end());
    // Such as dx.precise and dx.nonuniform.
    for (const ir::Attachment attachment : body_.attachments(view.id()))
      key.insert(key.end(), {attachment.kind, attachment.node.index()});
    return key;
  }

  void Visit(const ir::InstView& inst) {
    const Effect effect = EffectOf(rewriter_.module(), inst);
    if (effect == Effect::kDistinct) return;
    if (effect == Effect::kWrites) {
      version_ = ++last_version_;
      if (inst.opcode() == Opcode::kStore && !inst.inst().Has(ir::kVolatile)) {
        available_[KeyOfLoad(inst.accessed_type(), inst.pointer())] = {inst.stored_value(), inst.block()};
      }
      return;
    }
    // In pre-order, an entry that does not dominate this block dominates no later one.
    Entry& entry = available_[KeyOf(inst, effect)];
    if (!entry.value || !dominators_.Dominates(entry.block, inst.block())) {
      entry = {inst.value(), inst.block()};
      return;
    }
    if (inst.opcode() != Opcode::kLoad) body_[entry.value.inst()].flags &= inst.inst().flags;
    rewriter_.Replace(inst.id(), entry.value);
  }

  ir::Rewriter& rewriter_;
  ir::Function& body_;
  ir::Cfg cfg_;
  ir::Dominators dominators_;
  HashMap<Key, Entry> available_;
  // Memory has the same contents wherever it has the same version.
  uint32_t version_ = 0;
  uint32_t last_version_ = 0;
  std::vector<uint32_t> version_at_end_;
};

}  // namespace

absl::Status EliminateCommonSubexpressions(ir::Module& module, PassContext& context) {
  return ForEachFunction(module, context, [](ir::Rewriter& rewriter) {
    Eliminator(rewriter).Run();
    return absl::OkStatus();
  });
}

}  // namespace dxilkit::passes
