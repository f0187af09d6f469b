// Constant branches, unreachable blocks, blocks that only jump on, blocks that only follow one other, and trivial phis
// go.
#include <vector>

#include "ir/analysis/cfg.h"
#include "ir/support/hash_map.h"
#include "ir/transform/reachable.h"
#include "ir/transform/trivial_phis.h"
#include "passes/optimize/passes.h"

namespace dxilkit::passes {
namespace {

// Each round is linear, and one simplification seldom leads to more than a few others.
constexpr int kMaxRounds = 4;

class Simplifier {
 public:
  explicit Simplifier(ir::Rewriter& rewriter)
      : rewriter_(rewriter), module_(rewriter.module()), body_(rewriter.body()) {}

  bool RunRound() {
    has_changed_ = false;
    FoldBranches();
    const ir::Cfg cfg(body_);
    has_changed_ |= ir::DropUnreachableBlocks(rewriter_, cfg);
    ir::DropDeadPhiInputs(body_, cfg);
    std::vector<InstId> phis;
    for (const BlockId block : body_.blocks()) ForEachPhi(block, [&](InstId phi) { phis.push_back(phi); });
    has_changed_ |= ir::RemoveTrivialPhis(rewriter_, phis);
    MergeChains();
    BypassEmptyBlocks();
    return has_changed_;
  }

 private:
  template <typename Visit>
  void ForEachPhi(BlockId block, Visit visit) {
    for (const InstId id : body_.insts(block)) {
      if (body_[id].opcode != Opcode::kPhi) break;
      visit(id);
    }
  }
  bool HasPhis(BlockId block) const { return body_[body_[block].first].opcode == Opcode::kPhi; }

  // Of an unconditional branch.
  BlockId JumpTarget(BlockId block) {
    const ir::InstView last = rewriter_.View(body_[block].last);
    return last.opcode() == Opcode::kBr && !last.is_conditional() ? last.true_block() : BlockId();
  }

  BlockId OnlyTarget(const ir::InstView& branch) const {
    const bool is_known = module_.Is(branch.condition(), ir::ConstantKind::kInt);
    if (branch.opcode() == Opcode::kBr) {
      if (!is_known) return branch.true_block() == branch.false_block() ? branch.true_block() : BlockId();
      return module_.IsZero(branch.condition()) ? branch.false_block() : branch.true_block();
    }
    for (size_t index = 0; index < branch.case_count(); ++index) {
      if (branch.case_value(index) == branch.condition()) return branch.case_block(index);
      if (!is_known && branch.case_block(index) != branch.default_block()) return {};
    }
    return branch.default_block();
  }

  void FoldBranches() {
    for (const BlockId block : body_.blocks()) {
      const ir::InstView branch = rewriter_.View(body_[block].last);
      if (branch.opcode() != Opcode::kSwitch && (branch.opcode() != Opcode::kBr || !branch.is_conditional())) continue;
      const BlockId target = OnlyTarget(branch);
      if (!target) continue;
      rewriter_.InsertBefore(branch.id());
      rewriter_.Br(target);
      rewriter_.Erase(branch.id());
      has_changed_ = true;
    }
  }

  // Makes all phis name `heirs[block]` where they named a block that has one.
  void RenameIncomingBlocks(const std::vector<BlockId>& heirs) {
    for (const BlockId block : body_.blocks()) {
      ForEachPhi(block, [&](InstId phi) {
        for (Value& operand : body_.MutableOperands(phi)) {
          if (operand.is_block() && heirs[operand.index()]) operand = heirs[operand.index()];
        }
      });
    }
  }

  void MergeChains() {
    const ir::Cfg cfg(body_);
    std::vector<BlockId> heirs(cfg.block_id_count());
    for (const BlockId head : cfg.reverse_post_order()) {
      if (heirs[head.index()]) continue;
      for (BlockId next = JumpTarget(head); next && cfg.predecessors(next).size() == 1; next = JumpTarget(head)) {
        rewriter_.Erase(body_[head].last);
        ForEachPhi(next, [&](InstId phi) { rewriter_.Replace(phi, rewriter_.View(phi).incoming_value(0)); });
        for (const InstId id : body_.insts(next)) body_.Move(id, head, {});
        body_.EraseBlock(next);
        heirs[next.index()] = head;
        has_changed_ = true;
      }
    }
    RenameIncomingBlocks(heirs);
  }

  // A branch with attachments stays, since it may be the one that carries a loop's hints.
  bool OnlyJumps(BlockId block) {
    const InstId first = body_[block].first;
    return block != body_.entry() && first == body_[block].last && JumpTarget(block) &&
           body_.attachments(first).empty();
  }

  void BypassEmptyBlocks() {
    const ir::Cfg cfg(body_);
    std::vector<BlockId> bypassed_to(cfg.block_id_count());
    std::vector<BlockId> heirs(cfg.block_id_count());
    HashSet<std::pair<BlockId, BlockId>> edges_into_phis;
    for (const BlockId block : cfg.reverse_post_order()) {
      if (!HasPhis(block)) continue;
      for (const BlockId from : cfg.predecessors(block)) edges_into_phis.insert({from, block});
    }
    // Successors come first, so that a target is final when it is chosen. A back edge has no final target yet.
    const absl::Span<const BlockId> order = cfg.reverse_post_order();
    for (auto block = order.rbegin(); block != order.rend(); ++block) {
      if (!OnlyJumps(*block)) continue;
      const BlockId next = JumpTarget(*block);
      if (cfg.OrderOf(next) <= cfg.OrderOf(*block)) continue;
      const BlockId target = bypassed_to[next.index()] ? bypassed_to[next.index()] : next;
      if (HasPhis(target)) {
        // The phis tell their edges apart by block, so the new edge must be the only one between its two ends.
        const absl::Span<const BlockId> from = cfg.predecessors(*block);
        if (target != next || from.size() != 1 || !edges_into_phis.insert({from[0], target})) continue;
        heirs[block->index()] = from[0];
      }
      bypassed_to[block->index()] = target;
    }
    RenameIncomingBlocks(heirs);
    for (const BlockId block : order) {
      if (bypassed_to[block.index()]) {
        body_.EraseBlock(block);
        has_changed_ = true;
        continue;
      }
      for (Value& operand : body_.MutableOperands(body_[block].last)) {
        if (operand.is_block() && bypassed_to[operand.index()]) operand = bypassed_to[operand.index()];
      }
    }
  }

  ir::Rewriter& rewriter_;
  ir::Module& module_;
  ir::Function& body_;
  bool has_changed_ = false;
};

}  // namespace

absl::Status SimplifyBranches(ir::Module& module, PassContext& context) {
  if (HasConstant(module, ir::ConstantKind::kBlockAddress)) return absl::OkStatus();
  return RewriteEachFunction(module, context, [](ir::Rewriter& rewriter) {
    Simplifier simplifier(rewriter);
    for (int round = 0; round < kMaxRounds && simplifier.RunRound(); ++round) {
    }
  });
}

}  // namespace dxilkit::passes
