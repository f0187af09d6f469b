// The pass `make-reducible`. A cycle with several entries gets one new header, which all edges to those entries pass
// through and which switches on where they were going. No code is copied.
#include <algorithm>
#include <utility>
#include <vector>

#include "ir/analysis/cycles.h"
#include "ir/support/hash_map.h"
#include "ir/transform/reachable.h"
#include "passes/legalize/control/passes.h"
#include "passes/support/ir_names.h"

namespace dxilkit::passes {
namespace {

class Reducer {
 public:
  Reducer(ir::Rewriter& rewriter, PassContext& context)
      : rewriter_(rewriter), module_(rewriter.module()), body_(rewriter.body()), context_(context), finder_(body_) {}

  absl::Status Run() {
    ir::KeepReachable(rewriter_);
    regions_.push_back({.blocks = body_.AllBlocks()});
    while (!regions_.empty()) {
      Region region = std::move(regions_.back());
      regions_.pop_back();
      // A block is looked at once for each loop around it.
      RETURN_IF_ERROR(context_.Grow(region.blocks.size()));
      for (Cycle& cycle : CyclesIn(std::move(region))) RETURN_IF_ERROR(Reduce(cycle));
    }
    return absl::OkStatus();
  }

 private:
  // The inside of a loop, or the whole function. Only its header leads into it.
  struct Region {
    std::vector<BlockId> blocks;
    BlockId header;
  };
  struct Cycle {
    std::vector<BlockId> blocks;
    std::vector<BlockId> entries;
    std::vector<BlockId> sources;  // The blocks, inside or outside, that branch to an entry.
  };
  struct Role {
    // Both count from 1.
    uint32_t cycle = 0;
    uint32_t entry = 0;
    friend bool operator==(Role, Role) = default;
  };

  template <typename Visit>
  void ForEachEdgeIntoCycle(absl::Span<const BlockId> blocks, Visit visit) {
    for (const BlockId from : blocks) {
      for (const Value to : body_.operands(body_[from].last)) {
        if (roles_.Get(to.block()).cycle != 0) visit(from, to.block(), roles_.Get(to.block()));
      }
    }
  }

  std::vector<Cycle> CyclesIn(Region region) {
    std::vector<Cycle> cycles;
    for (std::vector<BlockId>& blocks : finder_.Find(region.blocks)) {
      for (const BlockId block : blocks) roles_.Set(block, {.cycle = static_cast<uint32_t>(cycles.size() + 1)});
      cycles.push_back({.blocks = std::move(blocks)});
    }
    if (region.header) region.blocks.push_back(region.header);
    ForEachEdgeIntoCycle(region.blocks, [&](BlockId from, BlockId to, Role role) {
      if (role.entry != 0 || roles_.Get(from).cycle == role.cycle) return;
      std::vector<BlockId>& entries = cycles[role.cycle - 1].entries;
      entries.push_back(to);
      roles_.Set(to, {role.cycle, static_cast<uint32_t>(entries.size())});
    });
    ForEachEdgeIntoCycle(region.blocks, [&](BlockId from, BlockId /*to*/, Role role) {
      std::vector<BlockId>& sources = cycles[role.cycle - 1].sources;
      if (role.entry != 0 && (sources.empty() || sources.back() != from)) sources.push_back(from);
    });
    return cycles;
  }

  absl::Status Reduce(Cycle& cycle) {
    BlockId header = cycle.entries[0];
    if (cycle.entries.size() > 1) {
      header = NewBlockAfter(body_[header].previous);
      RETURN_IF_ERROR(RouteThrough(header, cycle));
    }
    for (const BlockId block : cycle.blocks) roles_.Set(block, {});
    std::erase(cycle.blocks, header);
    regions_.push_back({std::move(cycle.blocks), header});
    return absl::OkStatus();
  }

  BlockId NewBlockAfter(BlockId previous) {
    const BlockId block = body_.NewBlock();
    body_.PlaceBlock(block, previous);
    return block;
  }

  absl::Status RouteThrough(BlockId header, const Cycle& cycle) {
    rewriter_.InsertAtEnd(header);
    rewriter_.InheritFrom(body_[cycle.sources[0]].last);
    const Value goal = rewriter_.Phi(header, ir::kI32);
    const Value dispatch = rewriter_.Switch(goal, cycle.entries[0]);
    for (uint32_t index = 1; index < cycle.entries.size(); ++index)
      rewriter_.AddCase(dispatch, module_.Int32(index), cycle.entries[index]);

    // For each old edge, the block from which it now comes to the header.
    HashMap<std::pair<BlockId, BlockId>, BlockId> routes;
    const uint32_t number = roles_.Get(cycle.entries[0]).cycle;
    for (const BlockId from : cycle.sources) {
      const InstId branch = body_[from].last;
      const size_t count = body_.operands(branch).size();
      for (size_t index = 0; index < count; ++index) {
        const BlockId to = body_.operands(branch)[index].block();
        const Role role = roles_.Get(to);
        if (role.cycle != number || role.entry == 0) continue;
        const auto [route, is_new] = routes.try_emplace({from, to}, from);
        if (is_new && count > 1) {
          route->second = NewBlockAfter(from);
          rewriter_.InsertAtEnd(route->second);
          rewriter_.InheritFrom(branch);
          rewriter_.Br(header);
        }
        if (is_new) rewriter_.AddIncoming(goal, module_.Int32(role.entry - 1), route->second);
        rewriter_.SetOperand(branch, index, count > 1 ? route->second : header);
      }
    }
    for (const BlockId entry : cycle.entries) {
      while (body_[body_[entry].first].opcode == Opcode::kPhi) {
        RETURN_IF_ERROR(context_.Grow(routes.size()));
        MovePhi(rewriter_.View(body_[entry].first), header, routes);
      }
    }
    return absl::OkStatus();
  }

  // On the way to another entry it has no value.
  void MovePhi(const InstView& phi, BlockId header, const HashMap<std::pair<BlockId, BlockId>, BlockId>& routes) {
    HashMap<BlockId, Value> inputs;
    for (size_t index = 0; index < phi.incoming_count(); ++index)
      inputs[phi.incoming_block(index)] = phi.incoming_value(index);
    const Value moved = rewriter_.Phi(header, phi.type());
    for (const auto& [edge, through] : routes)
      rewriter_.AddIncoming(moved, edge.second == phi.block() ? inputs[edge.first] : module_.Undef(phi.type()),
                            through);
    rewriter_.Replace(phi.id(), moved);
  }

  ir::Rewriter& rewriter_;
  ir::Module& module_;
  ir::Function& body_;
  PassContext& context_;
  ir::CycleFinder finder_;
  std::vector<Region> regions_;
  SideTable<BlockId, Role> roles_;
};

// Their edges cannot be given another target.
bool HasFixedEdges(const ir::Function& body) {
  return std::ranges::any_of(body.AllBlocks(), [&](BlockId block) {
    const Opcode opcode = body[body[block].last].opcode;
    return opcode == Opcode::kIndirectBr || opcode == Opcode::kInvoke;
  });
}

}  // namespace

bool HasIrreducibleLoops(const ir::Module& /*module*/, const Census& census) {
  return static_cast<bool>(census.loop_faults().irreducible);
}

absl::Status MakeReducible(ir::Module& module, PassContext& context) {
  return ForEachFunction(module, context, [&](ir::Rewriter& rewriter) {
    if (!ir::FindLoopFaults(rewriter.body()).irreducible || HasFixedEdges(rewriter.body())) return absl::OkStatus();
    return Reducer(rewriter, context).Run();
  });
}

}  // namespace dxilkit::passes
