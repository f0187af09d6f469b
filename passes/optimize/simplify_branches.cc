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
    const bool has_dropped = ir::DropUnreachableBlocks(rewriter_, Graph());
    ir::DropDeadPhiInputs(body_, Graph());
    if (has_dropped) NoteNewGraph();
    std::vector<InstId> phis;
    for (const BlockId block : body_.blocks()) ForEachPhi(block, [&](InstId phi) { phis.push_back(phi); });
    has_changed_ |= ir::RemoveTrivialPhis(rewriter_, phis);
    MergeChains();
    BypassEmptyBlocks();
    return has_changed_;
  }

 private:
  // Rebuilt only here, so a reference outlasts NoteNewGraph.
  const ir::Cfg& Graph() {
    if (std::exchange(is_graph_stale_, false)) cfg_.emplace(body_);
    return *cfg_;
  }
  void NoteNewGraph() { has_changed_ = is_graph_stale_ = true; }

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

  void FoldBranches() {
    for (const BlockId block : body_.blocks()) {
      const ir::InstView branch = rewriter_.View(body_[block].last);
      const BlockId target = OnlyTargetOf(module_, branch);
      if (!target) continue;
      rewriter_.InsertBefore(branch.id());
      rewriter_.Br(target);
      rewriter_.Erase(branch.id());
      NoteNewGraph();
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
    const ir::Cfg& cfg = Graph();
    std::vector<BlockId> heirs(cfg.block_id_count());
    for (const BlockId head : cfg.reverse_post_order()) {
      if (heirs[head.index()]) continue;
      for (BlockId next = JumpTarget(head); next && cfg.predecessors(next).size() == 1; next = JumpTarget(head)) {
        rewriter_.Erase(body_[head].last);
        ForEachPhi(next, [&](InstId phi) { rewriter_.Replace(phi, rewriter_.View(phi).incoming_value(0)); });
        for (const InstId id : body_.insts(next)) body_.Move(id, head, {});
        body_.EraseBlock(next);
        heirs[next.index()] = head;
        NoteNewGraph();
      }
    }
    if (is_graph_stale_) RenameIncomingBlocks(heirs);
  }

  // A branch with attachments stays, since it may be the one that carries a loop's hints.
  bool OnlyJumps(BlockId block) {
    const InstId first = body_[block].first;
    return block != body_.entry() && first == body_[block].last && JumpTarget(block) &&
           body_.attachments(first).empty();
  }

  void BypassEmptyBlocks() {
    const ir::Cfg& cfg = Graph();
    std::vector<BlockId> bypassed_to(cfg.block_id_count());
    std::vector<BlockId> heirs(cfg.block_id_count());
    HashSet<std::pair<BlockId, BlockId>> new_edges_into_phis;
    const auto branches_to = [&](BlockId from, BlockId to) {
      const bool looks_forward = cfg.successors(from).size() <= cfg.predecessors(to).size();
      const absl::Span<const BlockId> ends = looks_forward ? cfg.successors(from) : cfg.predecessors(to);
      return std::find(ends.begin(), ends.end(), looks_forward ? to : from) != ends.end();
    };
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
        if (target != next || from.size() != 1 || !new_edges_into_phis.insert({from[0], target}) ||
            branches_to(from[0], target))
          continue;
        heirs[block->index()] = from[0];
      }
      bypassed_to[block->index()] = target;
    }
    RenameIncomingBlocks(heirs);
    for (const BlockId block : order) {
      if (bypassed_to[block.index()]) {
        body_.EraseBlock(block);
        NoteNewGraph();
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
  std::optional<ir::Cfg> cfg_;
  bool is_graph_stale_ = true;
  bool has_changed_ = false;
};

}  // namespace

BlockId OnlyTargetOf(const ir::Module& module, const InstView& branch) {
  if (branch.opcode() != Opcode::kSwitch && (branch.opcode() != Opcode::kBr || !branch.is_conditional())) return {};
  const bool is_known = module.Is(branch.condition(), ir::ConstantKind::kInt);
  if (branch.opcode() == Opcode::kBr) {
    if (!is_known) return branch.true_block() == branch.false_block() ? branch.true_block() : BlockId();
    return module.IsZero(branch.condition()) ? branch.false_block() : branch.true_block();
  }
  for (size_t index = 0; index < branch.case_count(); ++index) {
    if (branch.case_value(index) == branch.condition()) return branch.case_block(index);
    if (!is_known && branch.case_block(index) != branch.default_block()) return {};
  }
  return branch.default_block();
}

absl::Status SimplifyBranches(ir::Module& module, PassContext& context) {
  if (HasConstant(module, ir::ConstantKind::kBlockAddress)) return absl::OkStatus();
  return RewriteEachFunction(module, context, [](ir::Rewriter& rewriter) {
    Simplifier simplifier(rewriter);
    for (int round = 0; round < kMaxRounds && simplifier.RunRound(); ++round) {
    }
  });
}

}  // namespace dxilkit::passes
