#include "ir/dxil/analysis/dependence/graph.h"

#include <algorithm>

namespace dxilkit::dxil {
namespace {

bool Includes(const Sources& larger, const Sources& smaller) {
  return (smaller.inputs & ~larger.inputs).none() && (smaller.secondary & ~larger.secondary).none() &&
         (larger.view_id || !smaller.view_id);
}

}  // namespace

DependenceGraph::Node DependenceGraph::AddNodes(size_t count) {
  nodes_.resize(nodes_.size() + count);
  return static_cast<Node>(nodes_.size() - count);
}

void DependenceGraph::AddSources(Node node, const Sources& sources) {
  sources_.push_back(sources);
  nodes_[node].sources = Union(nodes_[node].sources, static_cast<uint32_t>(sources_.size() - 1));
}

uint32_t DependenceGraph::Union(uint32_t a, uint32_t b) {
  if (a == b || b == 0 || Includes(sources_[a], sources_[b])) return a;
  if (Includes(sources_[b], sources_[a])) return b;
  Sources both = sources_[a];
  both.Add(sources_[b]);
  sources_.push_back(both);
  return static_cast<uint32_t>(sources_.size() - 1);
}

void DependenceGraph::Absorb(State& dependent, const State& dependency) {
  dependent.low = std::min(dependent.low, dependency.low);
  dependent.sources = Union(dependent.sources, dependency.sources);
}

// Tarjan's strongly connected components: the nodes of a cycle all get the sources of the first that was entered.
Sources DependenceGraph::SourcesOf(Node node) {
  struct Step {
    Node node;
    uint32_t place;
  };
  std::vector<Step> path;
  std::vector<Node> open;
  const auto enter = [&](Node entered) {
    open.push_back(entered);
    nodes_[entered].low = static_cast<uint32_t>(open.size());
    path.push_back({entered, nodes_[entered].low});
  };
  if (nodes_[node].low == 0) enter(node);
  while (!path.empty()) {
    const Step step = path.back();
    State& state = nodes_[step.node];
    if (state.next_edge != kNone) {
      const Edge edge = edges_[state.next_edge];
      state.next_edge = edge.next;
      if (nodes_[edge.target].low == 0) {
        enter(edge.target);
      } else {
        Absorb(state, nodes_[edge.target]);
      }
      continue;
    }
    if (state.low == step.place) {
      for (; open.size() >= step.place; open.pop_back()) nodes_[open.back()] = {kNone, kNone, state.sources};
    }
    path.pop_back();
    if (!path.empty()) Absorb(nodes_[path.back().node], state);
  }
  return sources_[nodes_[node].sources];
}

}  // namespace dxilkit::dxil
