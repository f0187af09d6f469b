#include "dxilkit/analysis.h"

#include "ir/analysis/dominators.h"
#include "ir/analysis/loops.h"
#include "ir/analysis/uses.h"
#include "tools/api/code_state.h"

namespace dxilkit {

using detail::CodeState;

struct Uses::Tables {
  std::shared_ptr<const CodeState> state;
  HashMap<ir::GlobalId, ir::Uses> of_locals;
  HashMap<Value, std::vector<Use>> of_others;
};

Uses::Uses(const Code& code) {
  const auto tables = std::make_shared<Tables>();
  tables->state = CodeState::Of(code);
  const CodeState& state = *tables->state;
  state.Flush();
  const ir::Module& module = state.module();
  const auto note = [&](ir::Value user, absl::Span<const ir::Value> operands, ir::GlobalId function) {
    for (uint32_t index = 0; index < operands.size(); ++index) {
      if (operands[index].is_local()) continue;
      tables->of_others[state.Public(operands[index], function)].push_back({state.Public(user, function), index});
    }
  };
  for (uint32_t index = 0; index < module.constants.size(); ++index) {
    const ir::Value constant = ir::ConstantPool::At(index);
    note(constant, module.constants.operands(constant).span(), {});
  }
  for (const ir::GlobalId function : module.Definitions()) {
    const ir::Function& body = module[function].body;
    tables->of_locals.try_emplace(function, module, function);
    for (const ir::InstId id : body.AllInsts()) note(id, body.OperandSpan(body[id]), function);
  }
  tables_ = tables;
}

std::vector<Uses::Use> Uses::Of(Value value) const {
  const CodeState& state = *tables_->state;
  const ir::Value inner = state.Inner(value);
  if (!inner.is_local()) {
    const auto found = tables_->of_others.find(state.Public(inner, CodeState::OwnerOf(value)));
    return found != tables_->of_others.end() ? found->second : std::vector<Use>();
  }
  std::vector<Use> uses;
  const auto found = tables_->of_locals.find(CodeState::OwnerOf(value));
  if (found == tables_->of_locals.end()) return uses;
  for (const ir::Use use : found->second.Of(inner)) uses.push_back({state.Public(use.user, found->first), use.operand});
  return uses;
}

struct ControlFlow::Tables {
  struct Position {
    ir::BlockId block;
    uint32_t index = 0;  // 0 for the block itself.
    bool operator==(const Position&) const = default;
  };

  Tables(std::shared_ptr<const CodeState> owner, ir::GlobalId id, const ir::Function& body)
      : state(std::move(owner)), function(id), cfg(body), loops(ir::FindLoops(cfg)), members(loops.size()) {
    for (const ir::BlockId block : body.blocks()) {
      uint32_t index = 0;
      for (const ir::InstId inst : body.insts(block)) positions.Set(inst, {block, ++index});
    }
    for (uint32_t order = 0; order < loops.size(); ++order) {
      if (loops[order].is_header) headers.push_back(At(order));
      if (loops[order].enclosing) members[*loops[order].enclosing].push_back(order);
    }
  }

  // No block unless the snapshot has the value.
  Position PositionOf(Value value) const {
    const ir::Value inner = state->FunctionOf(value) == function ? state->Inner(value) : ir::Value();
    if (inner.is_block() && inner.index() < cfg.block_id_count()) return {inner.block()};
    return positions.Get(inner.inst());
  }
  ir::BlockId Block(Value value) const {
    const Position position = PositionOf(value);
    return position.index == 0 ? position.block : ir::BlockId();
  }
  // In reverse post-order.
  std::optional<uint32_t> OrderOf(Value value) const {
    const ir::BlockId block = Block(value);
    return block && cfg.IsReachable(block) ? std::optional(cfg.OrderOf(block)) : std::nullopt;
  }
  Value Public(ir::BlockId block) const { return block ? state->Public(block, function) : Value(); }
  Value At(std::optional<uint32_t> order) const { return order ? Public(cfg.reverse_post_order()[*order]) : Value(); }

  std::shared_ptr<const CodeState> state;
  ir::GlobalId function;
  ir::Cfg cfg;
  ir::Dominators dominators{cfg};
  ir::Dominators post_dominators{cfg, ir::Dominators::Direction::kBackward};
  std::vector<ir::LoopPlace> loops;
  std::vector<std::vector<uint32_t>> members;  // Of each loop; an inner loop stands as its header.
  std::vector<Value> headers;
  SideTable<ir::InstId, Position> positions;
};

ControlFlow::ControlFlow(const Code& code, Value function) {
  const std::shared_ptr<CodeState>& state = CodeState::Of(code);
  const ir::GlobalId id = state->FunctionOf(function);
  const ir::Function none;
  tables_ = std::make_shared<Tables>(state, id, id ? state->module()[id].body : none);
}

std::vector<Value> ControlFlow::Predecessors(Value block) const {
  const ir::BlockId id = tables_->Block(block);
  return id ? tables_->state->PublicAll(tables_->cfg.predecessors(id), tables_->function) : std::vector<Value>();
}

std::vector<Value> ControlFlow::ReversePostOrder() const {
  return tables_->state->PublicAll(tables_->cfg.reverse_post_order(), tables_->function);
}

bool ControlFlow::IsReachable(Value block) const { return tables_->OrderOf(block).has_value(); }

Value ControlFlow::ImmediateDominator(Value block) const {
  const ir::BlockId id = tables_->Block(block);
  return id ? tables_->Public(tables_->dominators.ImmediateDominator(id)) : Value();
}

Value ControlFlow::ImmediatePostDominator(Value block) const {
  const ir::BlockId id = tables_->Block(block);
  return id ? tables_->Public(tables_->post_dominators.ImmediateDominator(id)) : Value();
}

bool ControlFlow::Dominates(Value dominator, Value value) const {
  const Tables::Position above = tables_->PositionOf(dominator);
  const Tables::Position below = tables_->PositionOf(value);
  if (!above.block || !below.block) return false;
  if (above.block == below.block && tables_->cfg.IsReachable(below.block)) return above.index <= below.index;
  return tables_->dominators.Dominates(above.block, below.block);
}

std::vector<Value> ControlFlow::Loops() const { return tables_->headers; }

Value ControlFlow::LoopOf(Value block) const {
  const std::optional<uint32_t> order = tables_->OrderOf(block);
  return tables_->At(!order || tables_->loops[*order].is_header ? order : tables_->loops[*order].enclosing);
}

Value ControlFlow::LoopAround(Value loop) const {
  const std::optional<uint32_t> order = tables_->OrderOf(loop);
  return order ? tables_->At(tables_->loops[*order].enclosing) : Value();
}

std::vector<Value> ControlFlow::BlocksOfLoop(Value loop) const {
  const std::optional<uint32_t> header = tables_->OrderOf(loop);
  if (!header || !tables_->loops[*header].is_header) return {};
  std::vector<uint32_t> orders = {*header};
  std::vector<Value> blocks;
  while (blocks.size() < orders.size()) {
    const uint32_t order = orders[blocks.size()];
    blocks.push_back(tables_->At(order));
    orders.insert(orders.end(), tables_->members[order].begin(), tables_->members[order].end());
  }
  return blocks;
}

}  // namespace dxilkit
