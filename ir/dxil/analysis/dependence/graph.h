// A graph of "depends on" edges, and the sources that each node reaches. Cycles are allowed; time is linear.
#pragma once

#include <cstdint>
#include <vector>

#include "ir/dxil/metadata/view_id.h"

namespace dxilkit::dxil {

// What a value was computed from.
struct Sources {
  void Add(const Sources& other) {
    inputs |= other.inputs;
    secondary |= other.secondary;
    view_id |= other.view_id;
  }

  ScalarSet inputs;
  ScalarSet secondary;  // A domain shader's patch constants, or a hull shader's output control points.
  bool view_id = false;
};

class DependenceGraph {
 public:
  using Node = uint32_t;

  // Returns the first of `count` consecutive nodes.
  Node AddNodes(size_t count);
  void AddEdge(Node dependent, Node dependency) {
    edges_.push_back({dependency, nodes_[dependent].next_edge});
    nodes_[dependent].next_edge = static_cast<uint32_t>(edges_.size() - 1);
  }
  void AddSources(Node node, const Sources& sources);

  // It uses the edges up, so none may be added after the first call.
  Sources SourcesOf(Node node);

 private:
  static constexpr uint32_t kNone = UINT32_MAX;

  struct Edge {
    Node target;
    uint32_t next;
  };
  struct State {
    uint32_t next_edge = kNone;
    uint32_t low = 0;      // The earliest open node that it reaches, by order of entry; 0 if unseen, kNone if done.
    uint32_t sources = 0;  // Index into `sources_`; most nodes share an entry.
  };

  void Absorb(State& dependent, const State& dependency);
  uint32_t Union(uint32_t a, uint32_t b);

  std::vector<State> nodes_;
  std::vector<Edge> edges_;
  std::vector<Sources> sources_{Sources()};
};

}  // namespace dxilkit::dxil
