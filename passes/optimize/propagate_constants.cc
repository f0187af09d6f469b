// Like simplify, but it folds DXIL's operations too, and a phi ignores the edges that a constant branch never takes. So
// one walk follows a constant through any number of branches.
#include "ir/analysis/cfg.h"
#include "ir/support/hash_map.h"
#include "ir/transform/folding_builder.h"
#include "passes/optimize/fold_operations.h"
#include "passes/optimize/passes.h"

namespace dxilkit::passes {
namespace {

class Propagator {
 public:
  explicit Propagator(ir::Rewriter& rewriter)
      : rewriter_(rewriter), module_(rewriter.module()), cfg_(rewriter.body()), is_live_(cfg_.block_id_count()) {}

  void Run() {
    is_live_[rewriter_.body().entry().index()] = true;
    for (const BlockId block : cfg_.reverse_post_order()) {
      // A loop with several entries may yet be entered here from a later block.
      const auto comes_later = [&](BlockId from) { return IsPending(from, block); };
      if (!is_live_[block.index()] && std::ranges::none_of(cfg_.predecessors(block), comes_later)) continue;
      for (const InstId id : rewriter_.body().insts(block)) {
        rewriter_.InsertBefore(id);
        if (const Value simpler = Fold(rewriter_.View(id))) rewriter_.Replace(id, simpler);
      }
      const BlockId only = OnlyTargetOf(module_, rewriter_.View(rewriter_.body()[block].last));
      for (const BlockId next : cfg_.successors(block)) {
        if (only && next != only) continue;
        is_live_[next.index()] = true;
        taken_.insert({block, next});
      }
    }
  }

 private:
  bool IsPending(BlockId from, BlockId to) const {
    return cfg_.IsReachable(from) && cfg_.OrderOf(from) >= cfg_.OrderOf(to);
  }

  // Only a constant is sure to be at hand until the dead edges are gone.
  Value FoldPhi(const InstView& phi) const {
    Value only;
    for (size_t index = 0; index < phi.incoming_count(); ++index) {
      const BlockId from = phi.incoming_block(index);
      const Value input = phi.incoming_value(index);
      if (input == phi.value() || (!IsPending(from, phi.block()) && !taken_.contains({from, phi.block()}))) continue;
      if (!input.is_constant() || (only && only != input)) return {};
      only = input;
    }
    return only;
  }

  Value Fold(const InstView& inst) {
    if (inst.type() == ir::kVoid) return {};
    if (inst.opcode() == Opcode::kPhi) return FoldPhi(inst);
    if (inst.opcode() == Opcode::kCall) return FoldDxilOperation(rewriter_, inst);
    // The validator refuses the instruction, and a GPU gives all ones.
    if (ir::IsDivision(inst.opcode()) && module_.IsZero(inst.operand(1))) return module_.SignedInt(inst.type(), -1);
    return math_.Simplify(inst.inst(), rewriter_.ResolvedOperands(inst.id()));
  }

  ir::Rewriter& rewriter_;
  ir::Module& module_;
  ir::FoldingBuilder math_{rewriter_};
  ir::Cfg cfg_;
  std::vector<bool> is_live_;
  HashSet<std::pair<BlockId, BlockId>> taken_;
};

}  // namespace

absl::Status PropagateConstants(ir::Module& module, PassContext& context) {
  return RewriteEachFunction(module, context, [](ir::Rewriter& rewriter) { Propagator(rewriter).Run(); });
}

}  // namespace dxilkit::passes
