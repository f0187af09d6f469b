#include "ir/interp/routine.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "absl/container/inlined_vector.h"
#include "ir/analysis/loops.h"
#include "ir/interp/program.h"
#include "ir/support/hash_map.h"

namespace dxilkit::interp {
namespace {

// Multiplying and dividing take time quadratic in the width.
uint64_t CostOf(const Shape& shape) { return SaturatingMultiply(shape.cells, std::max(shape.cells_per_lane, 1U)); }

struct BlockRanks {
  uint32_t own = 0;
  uint32_t of_back_edges = 0;
};

// By position in reverse post-order. See Edge::rank.
std::vector<BlockRanks> RankBlocks(const ir::Cfg& cfg) {
  const std::vector<ir::LoopPlace> places = ir::FindLoops(cfg);
  std::vector<uint32_t> sizes(places.size());
  for (size_t block = places.size(); block-- > 0;) {
    sizes[block] += places[block].is_header ? 2 : 1;
    if (places[block].enclosing) sizes[*places[block].enclosing] += sizes[block];
  }
  std::vector<BlockRanks> ranks(places.size());
  std::vector<uint32_t> next_inside(places.size());
  uint32_t next_outside = 0;
  for (size_t block = 0; block < places.size(); ++block) {
    uint32_t& next = places[block].enclosing ? next_inside[*places[block].enclosing] : next_outside;
    ranks[block] = {next, next + sizes[block] - 1};
    next_inside[block] = next + 1;
    next += sizes[block];
  }
  return ranks;
}

class Decoder {
 public:
  Decoder(Program& program, ir::GlobalId function)
      : program_(program),
        module_(program.module()),
        function_(module_[function]),
        cfg_(function_.body),
        routine_{.function = function, .columns = 1},
        results_(function_.body.inst_id_count()) {}
  Routine Decode() &&;

 private:
  struct Result {
    Slot slot;
    std::optional<size_t> step;  // That writes its columns.
  };

  Slot Reserve(const Shape& shape, bool is_everywhere);
  Slot SlotOf(ir::Value value, ir::BlockId user, Fault& fault);
  void DecodeBlock(ir::BlockId block);
  Step DecodeStep(ir::BlockId block, ir::InstId id);
  void DecodeCall(Step& step);
  // The operand's cells that are the result already, if there are such.
  std::optional<Slot> PartOfOperand(const Step& step);
  void DecodePhis(ir::BlockId block);

  Program& program_;
  const ir::Module& module_;
  const ir::Global& function_;
  const ir::Cfg cfg_;
  Routine routine_;
  std::vector<Result> results_;
  HashMap<uint32_t, Slot> constants_;
  HashMap<std::pair<ir::BlockId, ir::BlockId>, uint32_t> edges_;
};

// Columns may wrap, but then no wave finds room for them.
Slot Decoder::Reserve(const Shape& shape, bool is_everywhere) {
  const Slot slot{.shape = &shape, .column = static_cast<uint32_t>(routine_.columns), .is_everywhere = is_everywhere};
  routine_.columns = SaturatingAdd(routine_.columns, shape.cells);
  return slot;
}

Slot Decoder::SlotOf(ir::Value value, ir::BlockId user, Fault& fault) {
  if (value.is_wrapped() || value.is_metadata()) return {.shape = &program_.shapes().Of(ir::kMetadataType)};
  if (value.is_inst()) {
    const Result& result = results_[value.index()];
    if (result.step && function_.body.BlockOf(routine_.steps[*result.step].id) != user)
      routine_.steps[*result.step].outlives_block = true;
    return result.slot;
  }
  if (value.is_local()) return routine_.parameters[value.index()];
  if (const auto known = constants_.find(value.raw()); known != constants_.end()) return known->second;
  Operand constant;
  if (const Fault failure = program_.ValueOf(value, constant)) {
    fault = failure;
    return {.shape = constant.shape};
  }
  Slot slot = Reserve(*constant.shape, true);
  slot.constant = constant.cells;
  routine_.constants.push_back(slot);
  return constants_[value.raw()] = slot;
}

Step Decoder::DecodeStep(ir::BlockId block, ir::InstId id) {
  Step step{.inst = function_.body[id], .id = id, .result = {.shape = &program_.shapes().Of(function_.body[id].type)}};
  absl::Span<const ir::Value> operands = function_.body.OperandSpan(step.inst);
  if (program_.rules().like_gpu) step.inst.flags = 0;
  if (step.inst.opcode == ir::Opcode::kCall && operands.back().is_global()) {
    step.callee = operands.back().global();
    operands.remove_suffix(1);
  }
  step.operands = {static_cast<uint32_t>(routine_.slots.size()), static_cast<uint32_t>(operands.size())};
  step.fault = CheckShape(*step.result.shape);
  step.cost = std::max<uint64_t>(CostOf(*step.result.shape), 1);
  absl::InlinedVector<Operand, 4> known;
  for (const ir::Value operand : operands) {
    Slot slot;
    if (operand.is_block()) {
      const auto edge = edges_.try_emplace({block, operand.block()}, static_cast<uint32_t>(edges_.size())).first;
      slot = {.shape = &program_.shapes().Of(ir::kLabel), .column = edge->second};
    } else {
      slot = SlotOf(operand, block, step.fault);
    }
    step.cost = std::max(step.cost, CostOf(*slot.shape));
    routine_.slots.push_back(slot);
    known.push_back({slot.shape, slot.constant});
  }
  if (step.inst.opcode == ir::Opcode::kCall) DecodeCall(step);
  if (program_.rules().has_kernels && step.fault == nullptr)
    step.kernel = KernelOf({step.inst, {step.result.shape}, known}, program_.shapes(), program_.rules());
  routine_.allocates |= step.inst.opcode == ir::Opcode::kAlloca;
  return step;
}

void Decoder::DecodeCall(Step& step) {
  if (!step.callee) return;
  if (module_[step.callee].value_type != module_[step.inst.call_info()].function_type) {
    step.fault = kWrongCallee;
  } else if (module_[step.callee].is_declaration()) {
    step.intrinsic = ir::IntrinsicOf(module_, ir::InstView(module_, function_, step.id));
    step.formula = FormulaOf(step.intrinsic);
    step.number = program_.NumberExternalCall();
  }
}

// Sharing columns is safe, since the operand cannot be computed anew between the result and a use of it.
std::optional<Slot> Decoder::PartOfOperand(const Step& step) {
  if (step.fault != nullptr || step.operands.size != 1) return std::nullopt;
  Slot part = routine_.slots[step.operands.start];
  if (step.inst.opcode == ir::Opcode::kExtractValue) {
    const uint64_t offset = program_.shapes().CellOfMember(part.shape->type, module_.IndicesOf(step.inst.extra));
    part.column += static_cast<uint32_t>(offset);
    if (part.constant != nullptr) part.constant += offset;
  } else if (step.inst.opcode != ir::Opcode::kBitCast || part.shape->width != step.result.shape->width) {
    return std::nullopt;
  }
  part.shape = step.result.shape;
  return part;
}

void Decoder::DecodeBlock(ir::BlockId block) {
  // What needs no step of its own is paid for with the next.
  uint64_t owed = 0;
  for (const ir::InstId id : function_.body.insts(block)) {
    if (function_.body[id].opcode == ir::Opcode::kPhi) {
      results_[id.index()].slot = Reserve(program_.shapes().Of(function_.body[id].type), false);
      continue;
    }
    Step step = DecodeStep(block, id);
    owed = SaturatingAdd(owed, step.cost);
    const std::optional<Slot> part = PartOfOperand(step);
    Result& result = results_[id.index()];
    result.slot = step.result = part ? *part : Reserve(*step.result.shape, cfg_.OrderOf(block) == 0);
    if (const ir::Value whole = part ? function_.body.OperandSpan(step.inst)[0] : ir::Value(); whole.is_inst())
      result.step = results_[whole.index()].step;
    if (part || (step.intrinsic == ir::Intrinsic::kDebug && step.inst.type == ir::kVoid)) continue;
    result.step = routine_.steps.size();
    step.cost = std::exchange(owed, 0);
    routine_.steps.push_back(step);
  }
}

// The phis' results lie side by side. All are read before any is written, so where one feeds another, the values go
// through spare columns.
void Decoder::DecodePhis(ir::BlockId block) {
  uint32_t first = 0;
  uint32_t end = 0;
  for (const ir::InstId id : function_.body.insts(block)) {
    const ir::InstView phi(module_, function_, id);
    if (phi.opcode() != ir::Opcode::kPhi) break;
    const Slot result = results_[id.index()].slot;
    const auto cells = static_cast<uint32_t>(result.shape->cells);
    if (first == 0) first = result.column;
    end = result.column + cells;
    for (size_t index = 0; index < phi.incoming_count() && cells != 0; ++index) {
      const auto number = edges_.find({phi.incoming_block(index), block});
      if (number == edges_.end()) continue;
      Edge& edge = routine_.edges[number->second];
      if (!edge.moves.empty() && edge.moves.back().to == result.column) continue;
      if (const Fault fault = CheckShape(*result.shape)) edge.fault = fault;
      edge.moves.push_back({SlotOf(phi.incoming_value(index), phi.incoming_block(index), edge.fault).column,
                            result.column, cells, PlanesOf(*result.shape)});
      edge.cost = SaturatingAdd(edge.cost, CostOf(*result.shape));
    }
  }
  uint32_t spare = 0;
  for (const ir::BlockId from : cfg_.predecessors(block)) {
    const auto number = edges_.find({from, block});
    if (number == edges_.end()) continue;
    std::vector<Move>& moves = routine_.edges[number->second].moves;
    std::erase_if(moves, [](const Move& move) { return move.from == move.to; });
    // A phi that is written later is no trouble.
    const auto reads_written = [&](const Move& move) {
      return move.from >= first && move.from < move.to && move.to < end;
    };
    if (std::none_of(moves.begin(), moves.end(), reads_written)) continue;
    if (spare == 0) spare = Reserve({.cells = end - first}, false).column;
    for (size_t index = 0, count = moves.size(); index < count; ++index) {
      Move second = moves[index];
      second.from = moves[index].to = spare + (second.to - first);
      moves.push_back(second);
    }
  }
}

Routine Decoder::Decode() && {
  for (const ir::TypeId type : module_.types.parameters(function_.value_type)) {
    routine_.allocates |=
        static_cast<bool>(ByValueType(module_, function_, static_cast<uint32_t>(routine_.parameters.size())));
    routine_.parameters.push_back(Reserve(program_.shapes().Of(type), true));
  }
  std::vector<uint32_t> first_steps;
  for (const ir::BlockId block : cfg_.reverse_post_order()) {
    first_steps.push_back(static_cast<uint32_t>(routine_.steps.size()));
    DecodeBlock(block);
  }
  const std::vector<BlockRanks> ranks = RankBlocks(cfg_);
  for (const auto& [ends, number] : edges_) {
    const uint32_t target = cfg_.OrderOf(ends.second);
    const uint32_t source = ranks[cfg_.OrderOf(ends.first)].own;
    const bool goes_back = source >= ranks[target].own && source < ranks[target].of_back_edges;
    routine_.edges.push_back(
        {first_steps[target], goes_back ? ranks[target].of_back_edges : ranks[target].own, goes_back});
  }
  for (const ir::BlockId block : cfg_.reverse_post_order()) DecodePhis(block);
  if (routine_.columns > UINT32_MAX) routine_.columns = UINT64_MAX;
  return std::move(routine_);
}

}  // namespace

Routine Routine::Decode(Program& program, ir::GlobalId function) { return Decoder(program, function).Decode(); }

ir::TypeId ByValueType(const ir::Module& module, const ir::Global& function, uint32_t parameter) {
  const uint32_t slot = ir::ParameterSlot(parameter);
  const ir::TypeId type = module.types.parameters(function.value_type)[parameter];
  if (!function.attributes || !module.types.IsPointer(type)) return {};
  if (module.attributes.Has(function.attributes, slot, ir::AttrKind::kByVal)) return module.types.pointee(type);
  return module.FindAttribute(function.attributes, slot, "byval").value_or(ir::Attribute()).type;
}

}  // namespace dxilkit::interp
