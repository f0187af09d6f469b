// An instruction that repeats a dominating one is replaced by it. One that reads memory is, if no write can lie
// between.
#include <algorithm>
#include <vector>

#include "ir/analysis/dominators.h"
#include "ir/support/hash_map.h"
#include "passes/optimize/passes.h"
#include "passes/support/dxil_effects.h"

namespace dxilkit::passes {
namespace {

bool Commutes(const ir::Inst& inst) {
  return inst.opcode == Opcode::kICmp ? ir::IsEquality(inst.predicate()) : ir::IsCommutative(inst.opcode);
}

class Eliminator {
 public:
  Eliminator(ir::Rewriter& rewriter, const ir::EffectTable& effects)
      : rewriter_(rewriter),
        effects_(effects),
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

  Key KeyOf(const ir::InstView& view, ir::Effects effects) const {
    const ir::Inst inst = view.inst();
    if (inst.opcode == Opcode::kLoad) return KeyOfLoad(inst.type, view.pointer());
    const uint32_t scope = effects.reads ? version_ : effects.is_convergent ? inst.block.index() : 0;
    Key key = {static_cast<uint32_t>(inst.opcode), inst.type.index(), scope, inst.extra, inst.code};
    for (size_t index = 0; index < view.operand_count(); ++index) key.push_back(view.operand(index).raw());
    if (Commutes(inst)) std::sort(key.end() - 2, key.end());
    // Such as dx.precise and dx.nonuniform.
    for (const ir::Attachment attachment : body_.attachments(view.id()))
      key.insert(key.end(), {attachment.kind, attachment.node.index()});
    return key;
  }

  void Visit(const ir::InstView& inst) {
    const ir::Effects effects = EffectsOf(effects_, body_, inst);
    if (effects.writes) {
      version_ = ++last_version_;
      if (inst.opcode() == Opcode::kStore && !inst.inst().Has(ir::kVolatile)) {
        available_[KeyOfLoad(inst.accessed_type(), inst.pointer())] = {inst.stored_value(), inst.block()};
      }
    }
    if (effects.is_distinct) return;
    // In pre-order, an entry that does not dominate this block dominates no later one.
    Entry& entry = available_[KeyOf(inst, effects)];
    if (!entry.value || !dominators_.Dominates(entry.block, inst.block())) {
      entry = {inst.value(), inst.block()};
      return;
    }
    if (inst.opcode() != Opcode::kLoad) body_[entry.value.inst()].flags &= inst.inst().flags;
    rewriter_.Replace(inst.id(), entry.value);
  }

  ir::Rewriter& rewriter_;
  const ir::EffectTable& effects_;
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
  const ir::EffectTable effects(module);
  return RewriteEachFunction(module, context, [&](ir::Rewriter& rewriter) { Eliminator(rewriter, effects).Run(); });
}

}  // namespace dxilkit::passes
