#include "ir/analysis/dominators.h"

#include <algorithm>
#include <utility>

namespace dxilkit::ir {
namespace {

// Lengauer and Tarjan's algorithm with path compression. Vertices are numbered depth first; number 0 is a virtual
// root above the real ones.
class Solver {
 public:
  static constexpr uint32_t kNone = UINT32_MAX;
  struct Vertex {
    BlockId block;
    uint32_t parent = 0;
    uint32_t semi = 0;
    uint32_t best = 0;  // The vertex of least `semi` on the path up to `ancestor`.
    uint32_t ancestor = kNone;
    uint32_t dominator = 0;
    uint32_t bucket = kNone;  // The first vertex whose semidominator this is.
    uint32_t next_in_bucket = kNone;
  };

  Solver(const Cfg& cfg, bool is_forward) : cfg_(cfg), is_forward_(is_forward), numbers_(cfg.block_id_count(), kNone) {
    vertices_.reserve(cfg.reverse_post_order().size() + 1);
    vertices_.push_back({});
    for (const BlockId block : cfg.reverse_post_order()) {
      if (is_forward ? cfg.OrderOf(block) == 0 : cfg.successors(block).empty()) NumberFrom(block);
    }
    FindDominators();
  }

  const Pool<Vertex>& vertices() const { return vertices_; }

 private:
  struct Edge {
    BlockId block;
    uint32_t parent;
  };

  absl::Span<const BlockId> Onward(BlockId block) const {
    return is_forward_ ? cfg_.successors(block) : cfg_.predecessors(block);
  }
  absl::Span<const BlockId> Inward(BlockId block) const {
    return is_forward_ ? cfg_.predecessors(block) : cfg_.successors(block);
  }

  void NumberFrom(BlockId root) {
    Pool<Edge> stack;
    stack.push_back({root, 0});
    while (!stack.empty()) {
      const auto [block, parent] = stack.back();
      stack.pop_back();
      if (numbers_[block.index()] != kNone || !cfg_.IsReachable(block)) continue;
      const auto number = static_cast<uint32_t>(vertices_.size());
      numbers_[block.index()] = number;
      vertices_.push_back({.block = block, .parent = parent, .semi = number, .best = number});
      for (const BlockId next : Onward(block)) stack.push_back({next, number});
    }
  }

  uint32_t Evaluate(uint32_t number) {
    if (vertices_[number].ancestor == kNone) return number;
    for (uint32_t at = number; vertices_[vertices_[at].ancestor].ancestor != kNone; at = vertices_[at].ancestor)
      path_.push_back(at);
    for (; !path_.empty(); path_.pop_back()) {
      Vertex& vertex = vertices_[path_.back()];
      const Vertex& above = vertices_[vertex.ancestor];
      if (vertices_[above.best].semi < vertices_[vertex.best].semi) vertex.best = above.best;
      vertex.ancestor = above.ancestor;
    }
    return vertices_[number].best;
  }

  void FindDominators() {
    for (auto number = static_cast<uint32_t>(vertices_.size() - 1); number > 0; --number) {
      Vertex& vertex = vertices_[number];
      vertex.dominator = vertex.semi = vertex.parent;
      // With one way in, that is all.
      if (const absl::Span<const BlockId> sources = Inward(vertex.block); sources.size() > 1) {
        for (const BlockId source : sources) {
          if (numbers_[source.index()] == kNone) continue;
          vertex.semi = std::min(vertex.semi, vertices_[Evaluate(numbers_[source.index()])].semi);
        }
        vertex.next_in_bucket = std::exchange(vertices_[vertex.semi].bucket, number);
      }
      vertex.ancestor = vertex.parent;
      for (uint32_t at = std::exchange(vertices_[vertex.parent].bucket, kNone); at != kNone;
           at = vertices_[at].next_in_bucket) {
        const uint32_t best = Evaluate(at);
        vertices_[at].dominator = vertices_[best].semi < vertices_[at].semi ? best : vertex.parent;
      }
    }
    for (Vertex& vertex : vertices_) {
      if (vertex.dominator != vertex.semi) vertex.dominator = vertices_[vertex.dominator].dominator;
    }
  }

  const Cfg& cfg_;
  bool is_forward_;
  Pool<uint32_t> numbers_;
  Pool<Vertex> vertices_;
  Pool<uint32_t> path_;
};

}  // namespace

Dominators::Dominators(const Cfg& cfg, Direction direction) : nodes_(cfg.block_id_count()) {
  const Solver solver(cfg, direction == Direction::kForward);
  const Pool<Solver::Vertex>& vertices = solver.vertices();

  // A dominator has a lower number than what it dominates, so sizes add up in one pass and places follow in another.
  Pool<uint32_t> sizes(vertices.size(), 1);
  for (size_t number = vertices.size() - 1; number > 0; --number) sizes[vertices[number].dominator] += sizes[number];
  Pool<uint32_t> next_position(vertices.size());
  pre_order_.resize(vertices.size() - 1);
  for (size_t number = 1; number < vertices.size(); ++number) {
    const Solver::Vertex& vertex = vertices[number];
    const uint32_t position = next_position[vertex.dominator];
    next_position[vertex.dominator] += sizes[number];
    next_position[number] = position + 1;
    nodes_[vertex.block.index()] = {vertices[vertex.dominator].block, position, sizes[number]};
    pre_order_[position] = vertex.block;
  }
}

}  // namespace dxilkit::ir
