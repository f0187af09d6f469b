#include "ir/dxil/analysis/dependence/control.h"

#include <optional>
#include <vector>

#include "ir/analysis/cfg.h"
#include "ir/analysis/dominators.h"
#include "ir/inst_view.h"

namespace dxilkit::dxil {
namespace {

using ir::BlockId;
using Node = DependenceGraph::Node;

// A branch controls the blocks on a path up the post-dominator tree, from a successor to just below its own parent.
// Listing them is quadratic, so each block also has a node for a span of its ancestors, sized as in a skew-binary list;
// any path is then a logarithmic number of spans.
class AncestorSpans {
 public:
  AncestorSpans(const ir::Dominators& tree, size_t block_count, const FunctionNodes& nodes, DependenceGraph& graph)
      : tree_(tree), nodes_(nodes), graph_(graph), first_span_(graph.AddNodes(block_count)), spans_(block_count) {
    for (const BlockId block : tree.pre_order()) AddSpan(block);
  }

  // `end` is an ancestor of `block`, or none for all of them, and is left out.
  void MakePathDependOn(BlockId block, BlockId end, Node branch) {
    while (DepthOf(block) > DepthOf(end)) {
      const bool span_fits = DepthOf(EndOf(block)) >= DepthOf(end);
      graph_.AddEdge(span_fits ? NodeOfSpan(block) : nodes_.Of(block), branch);
      block = span_fits ? EndOf(block) : tree_.ImmediateDominator(block);
    }
  }

 private:
  struct Span {
    uint32_t depth = 0;
    BlockId end;
  };

  uint32_t DepthOf(BlockId block) const { return block ? spans_[block.index()].depth : 0; }
  BlockId EndOf(BlockId block) const { return block ? spans_[block.index()].end : BlockId(); }
  uint32_t SizeOf(BlockId block) const { return DepthOf(block) - DepthOf(EndOf(block)); }
  Node NodeOfSpan(BlockId block) const { return first_span_ + block.index(); }

  void AddSpan(BlockId block) {
    const BlockId parent = tree_.ImmediateDominator(block);
    const BlockId next = EndOf(parent);
    const bool joins_two = next && SizeOf(parent) == SizeOf(next);
    spans_[block.index()] = {DepthOf(parent) + 1, joins_two ? EndOf(next) : parent};
    graph_.AddEdge(nodes_.Of(block), NodeOfSpan(block));
    if (!joins_two) return;
    graph_.AddEdge(NodeOfSpan(parent), NodeOfSpan(block));
    graph_.AddEdge(NodeOfSpan(next), NodeOfSpan(block));
  }

  const ir::Dominators& tree_;
  const FunctionNodes& nodes_;
  DependenceGraph& graph_;
  Node first_span_;
  std::vector<Span> spans_;
};

void AddBranchEdges(const ir::Function& body, const ir::Cfg& cfg, const FunctionNodes& nodes, DependenceGraph& graph) {
  const ir::Dominators post_dominators(cfg, ir::Dominators::Direction::kBackward);
  AncestorSpans spans(post_dominators, body.block_id_count(), nodes, graph);
  for (const BlockId block : post_dominators.pre_order()) {
    for (const BlockId successor : cfg.successors(block)) {
      spans.MakePathDependOn(successor, post_dominators.ImmediateDominator(block), nodes.Of(body[block].last));
    }
  }
}

// A phi's instruction operands bring their own control dependence, but a constant has no block. As in DXC, it gets the
// highest dominator of its edge that no other incoming value has to pass through.
class ConstantPlacer {
 public:
  ConstantPlacer(const ir::Function& body, const ir::Cfg& cfg)
      : body_(body), tree_(cfg), claims_(body.block_id_count()), steps_left_(kStepsPerInst * body.inst_id_count()) {}

  void AddEdges(const ir::InstView& phi, const FunctionNodes& nodes, DependenceGraph& graph) {
    phi_ = phi.id();
    top_ = tree_.ImmediateDominator(phi.block());
    for (size_t i = 0; i < phi.incoming_count(); ++i)
      claims_[phi.incoming_block(i).index()] = {phi_, phi.incoming_value(i)};
    for (size_t i = 0; i < phi.incoming_count(); ++i) ClaimDominators(phi.incoming_block(i), phi.incoming_value(i));
    for (size_t i = 0; i < phi.incoming_count(); ++i) {
      if (!phi.incoming_value(i).is_constant_or_global()) continue;
      const BlockId home = HomeOf(phi.incoming_block(i), phi.incoming_value(i));
      if (home) graph.AddEdge(nodes.Of(phi_), nodes.Of(home));
    }
  }

 private:
  // Past this, a constant stays on its own edge, which can only add dependencies.
  static constexpr size_t kStepsPerInst = 64;

  struct Claim {
    ir::InstId phi;
    ir::Value value;  // None if several compete.
  };

  // Every edge passes through `top_`, so nothing above it can tell values apart.
  BlockId Above(BlockId block) {
    if (block == top_ || steps_left_ == 0) return {};
    --steps_left_;
    return tree_.ImmediateDominator(block);
  }

  void ClaimDominators(BlockId block, ir::Value value) {
    const BlockId definition = value.is_inst() ? body_.BlockOf(value.inst()) : BlockId();
    while (block != definition && (block = Above(block))) {
      Claim& claim = claims_[block.index()];
      if (claim.phi != phi_) {
        claim = {phi_, value};
        continue;
      }
      const bool both_constant = claim.value.is_constant_or_global() && value.is_constant_or_global();
      if (claim.value != value && !both_constant) claim.value = {};
      return;
    }
  }

  bool IsClaimedBy(BlockId block, ir::Value value) const {
    return claims_[block.index()].phi == phi_ && claims_[block.index()].value == value;
  }

  // None if it rises to the entry, which nothing controls.
  BlockId HomeOf(BlockId edge, ir::Value constant) {
    if (!IsClaimedBy(edge, constant)) return edge;
    BlockId home = edge;
    for (BlockId above = Above(home); above && IsClaimedBy(above, constant); above = Above(home)) home = above;
    if (steps_left_ == 0) return edge;
    return home == top_ ? BlockId() : home;
  }

  const ir::Function& body_;
  ir::Dominators tree_;
  std::vector<Claim> claims_;
  size_t steps_left_;
  ir::InstId phi_;
  BlockId top_;
};

bool HasConstant(const ir::InstView& phi) {
  for (size_t i = 0; i < phi.incoming_count(); ++i) {
    if (phi.incoming_value(i).is_constant_or_global()) return true;
  }
  return false;
}

}  // namespace

void AddControlDependence(const ir::Module& module, ir::GlobalId function, const FunctionNodes& nodes,
                          DependenceGraph& graph) {
  const ir::Function& body = module[function].body;
  if (body.entry() == body.last_block()) return;
  const ir::Cfg cfg(body);
  AddBranchEdges(body, cfg, nodes, graph);
  std::optional<ConstantPlacer> placer;
  for (const BlockId block : cfg.reverse_post_order()) {
    for (const ir::InstId id : body.insts(block)) {
      const ir::InstView phi(module, module[function], id);
      if (phi.opcode() != ir::Opcode::kPhi) break;
      if (!HasConstant(phi)) continue;
      if (!placer) placer.emplace(body, cfg);
      placer->AddEdges(phi, nodes, graph);
    }
  }
}

}  // namespace dxilkit::dxil
