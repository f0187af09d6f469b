// An instruction that repeats a dominating one is replaced by it. One that reads memory is, if no write can lie
// between.
#include <algorithm>
#include <vector>

#include "ir/analysis/dominators.h"
#include "ir/support/intern_table.h"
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
    table_.Reserve(body_.CountInsts());
    for (const BlockId block : dominators_.pre_order()) {
      const absl::Span<const BlockId> predecessors = cfg_.predecessors(block);
      version_ = predecessors.size() == 1 ? version_at_end_[predecessors[0].index()] : ++last_version_;
      for (const ir::InstId id : body_.insts(block)) Visit(rewriter_.View(id), block);
      version_at_end_[block.index()] = version_;
    }
  }

 private:
  struct Entry {
    Range key;  // In `keys_`.
    Value value;
    BlockId block;
  };

  // Of the key that has been appended to `keys_` from `start` on. A new one has no value.
  Entry& EntryOfKey(size_t start) {
    const absl::Span<const uint32_t> key = absl::MakeConstSpan(keys_).subspan(start);
    Hasher hasher;
    for (const uint32_t word : key) hasher.Add(word);
    const auto next = static_cast<uint32_t>(entries_.size());
    const uint32_t index = table_.FindOrInsert(
        hasher.Finish(), next, [&](uint32_t other) { return Slice(keys_, entries_[other].key).span() == key; });
    if (index == next)
      return entries_.emplace_back({{static_cast<uint32_t>(start), static_cast<uint32_t>(key.size())}});
    keys_.resize(start);
    return entries_[index];
  }

  Entry& EntryOfLoad(ir::TypeId type, Value pointer) {
    const size_t start = keys_.size();
    keys_.Append({static_cast<uint32_t>(Opcode::kLoad), type.index(), version_, pointer.raw()});
    return EntryOfKey(start);
  }

  Entry& EntryOf(const ir::InstView& view, ir::Effects effects) {
    const ir::Inst& inst = body_[view.id()];
    if (inst.opcode == Opcode::kLoad) return EntryOfLoad(inst.type, view.pointer());
    const uint32_t scope = effects.reads ? version_ : effects.is_convergent ? view.block().index() : 0;
    const size_t start = keys_.size();
    keys_.Append({static_cast<uint32_t>(inst.opcode) | uint32_t{inst.code} << 8, inst.type.index(), scope, inst.extra});
    for (const Value operand : rewriter_.ResolvedOperands(view.id())) keys_.push_back(operand.raw());
    if (Commutes(inst) && keys_.end()[-2] > keys_.back()) std::swap(keys_.end()[-2], keys_.back());
    // Such as dx.precise and dx.nonuniform.
    for (const ir::Attachment attachment : body_.attachments(view.id()))
      keys_.Append({attachment.kind, attachment.node.index()});
    return EntryOfKey(start);
  }

  void Visit(const ir::InstView& inst, BlockId block) {
    const ir::Effects effects = EffectsOf(effects_, body_, inst);
    if (effects.writes) {
      version_ = ++last_version_;
      if (inst.opcode() == Opcode::kStore && !inst.inst().Has(ir::kVolatile)) {
        Entry& loaded = EntryOfLoad(inst.accessed_type(), inst.pointer());
        loaded = {loaded.key, inst.stored_value(), block};
      }
    }
    if (effects.is_distinct) return;
    // In pre-order, an entry that does not dominate this block dominates no later one.
    Entry& entry = EntryOf(inst, effects);
    if (!entry.value || !dominators_.Dominates(entry.block, block)) {
      entry = {entry.key, inst.value(), block};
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
  Pool<uint32_t> keys_;
  Pool<Entry> entries_;
  InternTable table_;
  // Memory has the same contents wherever it has the same version.
  uint32_t version_ = 0;
  uint32_t last_version_ = 0;
  std::vector<uint32_t> version_at_end_;
};

}  // namespace

void ReuseCommonSubexpressions(ir::Rewriter& rewriter, const ir::EffectTable& effects) {
  Eliminator(rewriter, effects).Run();
}

absl::Status EliminateCommonSubexpressions(ir::Module& module, PassContext& context) {
  const ir::EffectTable effects(module);
  return RewriteEachFunction(module, context,
                             [&](ir::Rewriter& rewriter) { ReuseCommonSubexpressions(rewriter, effects); });
}

}  // namespace dxilkit::passes
