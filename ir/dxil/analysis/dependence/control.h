// The edges of a dependence graph that come from a function's control flow.
#pragma once

#include "ir/dxil/analysis/dependence/graph.h"
#include "ir/module.h"

namespace dxilkit::dxil {

// Where the nodes of one function start.
struct FunctionNodes {
  DependenceGraph::Node Of(ir::InstId inst) const { return insts + inst.index(); }
  // Stands for the branches that decide whether the block runs.
  DependenceGraph::Node Of(ir::BlockId block) const { return blocks + block.index(); }

  DependenceGraph::Node insts = 0;
  DependenceGraph::Node blocks = 0;
  DependenceGraph::Node result = 0;
};

// Makes each block depend on the branches that control it, and each phi on those that choose among its constants.
void AddControlDependence(const ir::Module& module, ir::GlobalId function, const FunctionNodes& nodes,
                          DependenceGraph& graph);

}  // namespace dxilkit::dxil
