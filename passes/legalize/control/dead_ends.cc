// The pass `isolate-dead-ends`. Each path that never returns comes to end in llvm.trap, as early as it can without
// losing a write that someone may see.
#include <algorithm>
#include <functional>
#include <optional>
#include <vector>

#include "ir/analysis/call_graph.h"
#include "ir/analysis/cycles.h"
#include "ir/analysis/effects.h"
#include "ir/masked_access.h"
#include "ir/transform/reachable.h"
#include "passes/legalize/control/passes.h"
#include "passes/memory/address.h"
#include "passes/optimize/passes.h"
#include "passes/support/ir_names.h"
#include "passes/support/legal_names.h"

namespace dxilkit::passes {
namespace {

// An operation that ends a ray's shader is an orderly way out.
bool IsDeclaredToHalt(const ir::Module& module, GlobalId function) {
  if (!module[function].is_declaration() || dxil::IsOpFunction(module, function)) return false;
  return module.attributes.Has(module[function].attributes, ir::kFunctionSlot, ir::AttrKind::kNoReturn) ||
         ir::IsTrap(ir::FindIntrinsic(module.NameOf(function)));
}

bool IsWayOut(const ir::Module& module, const ir::Global& function, InstId end) {
  const Opcode opcode = function.body[end].opcode;
  return opcode == Opcode::kRet || (opcode == Opcode::kUnreachable && FollowsFinalOp(module, function, end));
}

// Nothing unwinds once every throw is a dead end. An exception that may be caught stays, and is refused later.
void ReplaceInvokes(ir::Rewriter& rewriter) {
  ir::Function& body = rewriter.body();
  const std::vector<bool> can_return =
      ir::FindBlocksThatReach(ir::Cfg(body), [&](BlockId end) { return body[body[end].last].opcode == Opcode::kRet; });
  bool catches = false;
  for (const InstView invoke : rewriter.All(Opcode::kInvoke)) {
    Values operands = invoke.arguments();
    const BlockId normal = invoke.operand(operands.size()).block();
    if (can_return[invoke.operand(operands.size() + 1).index()]) {
      catches = true;
      continue;
    }
    operands.push_back(invoke.callee());
    const Value call =
        rewriter.Emit({.opcode = Opcode::kCall, .type = invoke.type(), .extra = invoke.inst().extra}, operands);
    rewriter.Br(normal);
    rewriter.Replace(invoke.id(), call);
  }
  if (!catches) rewriter.function().personality = {};
  ir::MendAfterLostEdges(rewriter);
}

// Which calls return. A function does if some path through it meets only calls that do.
class Returns {
 public:
  explicit Returns(const ir::Module& module)
      : module_(module), can_return_(module.global_id_count()), waiting_(module.global_id_count()) {
    std::vector<std::vector<bool>> is_entered(module.global_id_count());
    for (const GlobalId function : module.functions) {
      const ir::Function& body = module[function].body;
      can_return_[function.index()] = body.empty() && !IsDeclaredToHalt(module, function);
      is_entered[function.index()].resize(body.block_id_count());
      if (!body.empty()) pending_.push_back({function, body[body.entry()].first});
    }
    while (!pending_.empty()) {
      const Place place = pending_.back();
      pending_.pop_back();
      if (!can_return_[place.function.index()]) Follow(place, is_entered[place.function.index()]);
    }
  }

  bool Halts(const InstView& inst, const ir::Function& body) const {
    if (inst.opcode() != Opcode::kCall) return false;
    const GlobalId callee = inst.called_function();
    if (callee && (!can_return_[callee.index()] || !module_[callee].is_declaration()))
      return !can_return_[callee.index()];
    return body[inst.inst().next].opcode == Opcode::kUnreachable && !ir::IsIntrinsic(inst.callee_name()) &&
           !dxil::IsOpCall(inst);
  }

 private:
  struct Place {
    GlobalId function;
    InstId inst;
  };

  void Follow(Place place, std::vector<bool>& is_entered) {
    const ir::Global& function = module_[place.function];
    InstId id = place.inst;
    for (; function.body[id].next; id = function.body[id].next) {
      const GlobalId callee = InstView(module_, function, id).called_function();
      if (callee && !can_return_[callee.index()]) return waiting_[callee.index()].push_back({place.function, id});
    }
    if (IsWayOut(module_, function, id)) {
      can_return_[place.function.index()] = true;
      pending_.insert(pending_.end(), waiting_[place.function.index()].begin(), waiting_[place.function.index()].end());
    }
    for (const Value next : function.body.operands(id)) {
      if (!next.is_block() || is_entered[next.index()]) continue;
      is_entered[next.index()] = true;
      pending_.push_back({place.function, function.body[next.block()].first});
    }
  }

  const ir::Module& module_;
  std::vector<bool> can_return_;
  std::vector<std::vector<Place>> waiting_;  // By callee.
  std::vector<Place> pending_;
};

// What is still worth doing on the way to a trap: a shader's own operations, and writes that outlive the function.
class Deeds {
 public:
  explicit Deeds(const ir::Module& module) : module_(module), effects_(module), is_seen_(module.global_id_count()) {
    for (const GlobalId function : module.functions) {
      is_seen_[function.index()] =
          dxil::IsOpFunction(module, function) || ir::IsIntrinsic(module.NameOf(function), "dx");
    }
    // The call graph has only definitions.
    for (const GlobalId function : module.Definitions()) {
      ir::ForEachInst(module, function, [&](const InstView& inst) {
        const GlobalId callee = inst.called_function();
        if ((callee && is_seen_[callee.index()]) || WritesGroupShared(inst)) is_seen_[function.index()] = true;
      });
    }
    ir::MarkCallers(module, is_seen_);
  }

  bool Is(const InstView& inst, const ir::Function& body, AddressResolver& addresses) const {
    const std::optional<size_t> pointer = WrittenPointer(inst);
    if (!pointer) return IsSeenCall(inst, body);
    const Value root = addresses.RootOf(inst.operand(*pointer));
    return !root.is_inst() || body[root.inst()].opcode != Opcode::kAlloca;
  }

  // A shader's operation, or the call of a function that has one or writes what other threads read.
  bool IsSeenCall(const InstView& inst, const ir::Function& body) const {
    const GlobalId callee = inst.called_function();
    return callee && is_seen_[callee.index()] && effects_.Of(body, inst.id()).writes;
  }

 private:
  // The position of the pointer, or vector of pointers, through which it writes.
  std::optional<size_t> WrittenPointer(const InstView& inst) const {
    const Opcode opcode = inst.opcode();
    if (opcode == Opcode::kStore || opcode == Opcode::kAtomicRmw || opcode == Opcode::kCmpXchg ||
        ir::IsBulk(ir::IntrinsicOf(module_, inst)))
      return inst.pointer_index();
    const std::optional<ir::MaskedAccess> masked = ir::AsMaskedAccess(module_, inst);
    return masked && masked->is_store ? std::optional(masked->pointer) : std::nullopt;
  }

  bool WritesGroupShared(const InstView& inst) const {
    const std::optional<size_t> pointer = WrittenPointer(inst);
    return pointer &&
           module_.types.address_space(module_.types.ScalarOf(inst.operand_type(*pointer))) == ir::kGroupSharedSpace;
  }

  const ir::Module& module_;
  ir::EffectTable effects_;
  std::vector<bool> is_seen_;  // By function.
};

class DeadEndIsolation {
 public:
  DeadEndIsolation(ir::Rewriter& rewriter, GlobalId trap) : rewriter_(rewriter), body_(rewriter.body()), trap_(trap) {}

  // Returns whether there was any dead end.
  bool Run(const Returns& returns, const Deeds& deeds, const ir::DataLayout& layout) {
    for (const InstView call : rewriter_.All(Opcode::kCall)) {
      if (returns.Halts(call, body_)) TrapAt(deeds.IsSeenCall(call, body_) ? call.inst().next : call.id(), call.id());
    }
    ir::MendAfterLostEdges(rewriter_);
    if (ir::FindLoopFaults(body_).endless) CutEndlessLoops();
    if (traps_.empty()) return false;
    rewriter_.Flush();
    AddressResolver addresses(rewriter_.module(), rewriter_.function_id(), layout);
    DropIdleCode([&](InstId id) { return deeds.Is(rewriter_.View(id), body_, addresses); });
    return true;
  }

 private:
  void EmitTrap(InstId cause) {
    rewriter_.InheritFrom(cause);
    traps_.Set(rewriter_.block(), rewriter_.Call(trap_, {}).inst());
    rewriter_.Emit({.opcode = Opcode::kUnreachable}, {});
  }

  // `first` and the rest of its block go.
  void TrapAt(InstId first, InstId cause) {
    const BlockId block = body_.BlockOf(first);
    while (!body_.IsErased(first)) rewriter_.Erase(body_[block].last);
    rewriter_.InsertAtEnd(block);
    EmitTrap(cause);
  }

  // A loop that no branch leaves ends after its first turn.
  void CutEndlessLoops() {
    SideTable<BlockId, BlockId> header_of;
    for (const std::vector<BlockId>& cycle : ir::CycleFinder(body_).Find(body_.AllBlocks())) {
      const BlockId header = cycle.back();
      for (const BlockId block : cycle) header_of.Set(block, header);
      const auto has_exit = [&](BlockId block) {
        return std::ranges::any_of(body_.operands(body_[block].last).span(), [&](Value next) {
          return next.is_block() && header_of.Get(next.block()) != header;
        });
      };
      if (std::ranges::any_of(cycle, has_exit)) continue;
      const BlockId exit = body_.AddBlock();
      rewriter_.InsertAtEnd(exit);
      EmitTrap(body_[header].last);
      for (const BlockId block : cycle)
        std::ranges::replace(body_.MutableOperands(body_[block].last), header, Value(exit));
    }
    ir::MendAfterLostEdges(rewriter_);
  }

  // Such as the code that puts a panic's message together.
  void DropIdleCode(absl::FunctionRef<bool(InstId)> is_deed) {
    const auto last_deed = [&](BlockId block) {
      InstId id = body_[block].last;
      while (id && !is_deed(id)) id = body_[id].previous;
      return id;
    };
    const ir::Cfg cfg(body_);
    const std::vector<bool> is_useful = ir::FindBlocksThatReach(cfg, [&](BlockId block) {
      return IsWayOut(rewriter_.module(), rewriter_.function(), body_[block].last) || last_deed(block);
    });
    const std::vector<bool> may_trap =
        ir::FindBlocksThatReach(cfg, [&](BlockId block) { return static_cast<bool>(traps_.Get(block)); });
    for (const BlockId block : cfg.reverse_post_order()) {
      const InstId trap = traps_.Get(block);
      if (!trap && (is_useful[block.index()] || !may_trap[block.index()])) continue;
      const InstId deed = last_deed(block);
      TrapAt(deed ? body_[deed].next : body_[block].first, trap ? trap : body_[block].last);
    }
    ir::MendAfterLostEdges(rewriter_);
  }

  ir::Rewriter& rewriter_;
  ir::Function& body_;
  GlobalId trap_;
  SideTable<BlockId, InstId> traps_;
};

}  // namespace

bool MayHaveDeadEnds(const ir::Module& module, const Census& census) {
  return census.MayHalt() || census.loop_faults().endless || census.HasRecursion() ||
         std::ranges::any_of(module.functions, [&](GlobalId function) {
           return module[function].personality || IsDeclaredToHalt(module, function);
         });
}

absl::Status IsolateDeadEnds(ir::Module& module, PassContext& context) {
  bool has_dropped_code = false;
  RETURN_IF_ERROR(RewriteEachFunction(module, context, [&](ir::Rewriter& rewriter) {
    if (!rewriter.function().personality) return;
    ReplaceInvokes(rewriter);
    has_dropped_code = true;
  }));

  const Returns returns(module);
  const auto has_dead_end = [&](GlobalId function) {
    bool halts = static_cast<bool>(ir::FindLoopFaults(module[function].body).endless);
    ir::ForEachInst(module, function,
                    [&](const InstView& inst) { halts |= returns.Halts(inst, module[function].body); });
    return halts;
  };
  std::vector<GlobalId> functions = module.Definitions();
  std::erase_if(functions, std::not_fn(has_dead_end));
  if (!functions.empty()) {
    const GlobalId trap = DeclareTrap(module);
    const Deeds deeds(module);
    const ir::DataLayout layout(module);
    for (const GlobalId function : functions) {
      ir::Rewriter rewriter(module, function);
      has_dropped_code |= DeadEndIsolation(rewriter, trap).Run(returns, deeds, layout);
    }
  }
  return has_dropped_code ? RemoveDeadCode(module, context) : absl::OkStatus();
}

}  // namespace dxilkit::passes
