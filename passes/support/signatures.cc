#include "passes/support/signatures.h"

#include <algorithm>
#include <utility>

#include "ir/analysis/reached_values.h"
#include "ir/support/hash_map.h"
#include "ir/transform/folding_builder.h"

namespace dxilkit::passes {
namespace {

constexpr uint32_t kWordBits = 32;

struct SlotChange {
  SignatureSlot slot;
  bool is_changed = false;
  PartTypes parts;
  uint32_t first_parameter = 0;  // In the new signature; for the result, of the pointers.
};

struct SignatureChange {
  std::vector<SlotChange> parameters;
  SlotChange result;
  TypeId new_type;
  PartTypes cells;  // What the pointers point to.
};

// How many i32 cells hold a part of a result; 0 if it is stored as it is. Memory of odd widths would not be legal.
uint32_t WordCount(const ir::TypePool& types, TypeId part) {
  return types.IsInt(part) && part != ir::kI64 ? (types.width(part) + kWordBits - 1) / kWordBits : 0;
}

SlotChange PlanSlot(const Convention& convention, const SignatureSlot& slot, size_t first_parameter) {
  const std::optional<PartTypes> parts = slot.type == ir::kVoid ? std::nullopt : convention.parts_of(slot);
  return {slot, parts.has_value(), parts.value_or(PartTypes{slot.type}), static_cast<uint32_t>(first_parameter)};
}

std::optional<SignatureChange> Plan(ir::Module& module, ir::GlobalId function, const Convention& convention) {
  const TypeId old_type = module[function].value_type;
  SignatureChange change;
  std::vector<TypeId> parameters;
  bool is_changed = false;
  for (const TypeId type : module.types.parameters(old_type)) {
    const SignatureSlot slot{function, static_cast<uint32_t>(change.parameters.size()), type};
    const SlotChange& planned = change.parameters.emplace_back(PlanSlot(convention, slot, parameters.size()));
    parameters.insert(parameters.end(), planned.parts.begin(), planned.parts.end());
    is_changed |= planned.is_changed;
  }
  change.result = PlanSlot(convention, {function, std::nullopt, module.types.result(old_type)}, parameters.size());
  if (!is_changed && !change.result.is_changed) return std::nullopt;
  const PartTypes& results = change.result.parts;
  for (size_t index = 1; index < results.size(); ++index) {
    const uint32_t words = WordCount(module.types, results[index]);
    change.cells.insert(change.cells.end(), std::max(words, 1U), words == 0 ? results[index] : ir::kI32);
  }
  for (const TypeId cell : change.cells) parameters.push_back(module.PointerTo(cell));
  change.new_type = module.types.Function(results.empty() ? ir::kVoid : results[0], parameters);
  return change;
}

ir::AttrListId MoveAttributes(ir::Module& module, ir::AttrListId list, const SignatureChange& change) {
  std::vector<ir::AttrSlot> slots;
  for (const ir::AttrSlot slot : module.attributes[list]) {
    std::vector<ir::Attribute> kept = module.attributes[slot.set].ToVector();
    uint32_t place = slot.slot;
    if (place == ir::kFunctionSlot) {
      std::erase_if(kept, [&](const ir::Attribute& attribute) {
        const bool limits_writes =
            attribute.kind == ir::AttrKind::kReadNone || attribute.kind == ir::AttrKind::kReadOnly ||
            (attribute.kind == ir::AttrKind::kModern && module.strings[attribute.key] == "memory");
        return limits_writes && !change.cells.empty();
      });
    } else if (place == ir::kReturnSlot) {
      if (change.result.is_changed) continue;
    } else {
      if (place > change.parameters.size() || change.parameters[place - 1].is_changed) continue;
      place = ir::ParameterSlot(change.parameters[place - 1].first_parameter);
      std::erase_if(kept, [](const ir::Attribute& attribute) { return attribute.kind == ir::AttrKind::kReturned; });
    }
    slots.push_back({place, module.attributes.Set(kept, module.strings)});
  }
  return module.attributes.List(slots);
}

void StoreParts(ir::Rewriter& rewriter, absl::Span<const Value> parts, uint32_t next_parameter) {
  ir::FoldingBuilder math = ir::FoldingBuilder::Shallow(rewriter);
  for (const Value part : parts) {
    const TypeId type = rewriter.TypeOf(part);
    const uint32_t words = WordCount(rewriter.types(), type);
    if (words == 0) rewriter.Store(part, Value::Argument(next_parameter++));
    for (uint32_t word = 0; word < words; ++word) {
      rewriter.Store(math.Resize(math.LShr(part, word * kWordBits), kWordBits), Value::Argument(next_parameter++));
    }
  }
}

// Takes its cells off the front of `cells`.
Value LoadPart(ir::Rewriter& rewriter, TypeId type, absl::Span<const Value>& cells) {
  const uint32_t words = WordCount(rewriter.types(), type);
  ir::FoldingBuilder math = ir::FoldingBuilder::Shallow(rewriter);
  Value part = words == 0 ? rewriter.Load(type, cells[0]) : rewriter.module().Zero(type);
  for (uint32_t word = 0; word < words; ++word) {
    const Value bits = math.Resize(rewriter.Load(ir::kI32, cells[word]), math.WidthOf(part));
    part = math.Or(part, math.Shl(bits, word * kWordBits));
  }
  cells.remove_prefix(std::max(words, 1U));
  return part;
}

// Gives the function its new type. Returns what stands for each old argument: a new one, or a placeholder.
ir::Values RenumberArguments(ir::Rewriter& rewriter, const SignatureChange& change) {
  ir::Module& module = rewriter.module();
  ir::Function& body = rewriter.body();
  ir::Values moved;
  std::vector<StringId> names;
  rewriter.InsertBefore(body[body.entry()].first);
  for (const SlotChange& parameter : change.parameters) {
    const Value old = Value::Argument(*parameter.slot.parameter);
    names.push_back(body.name(old));
    body.SetName(old, {});
    moved.push_back(parameter.is_changed ? rewriter.Unary(Opcode::kFreeze, module.Undef(parameter.slot.type))
                                         : Value::Argument(parameter.first_parameter));
  }
  for (size_t index = 0; index < names.size(); ++index) {
    const SlotChange& parameter = change.parameters[index];
    if (!parameter.parts.empty()) body.SetName(Value::Argument(parameter.first_parameter), names[index]);
  }
  for (Value& operand : body.operand_pool()) {
    if (!operand.is_argument() || operand.index() >= moved.size()) continue;
    operand = operand.is_wrapped() ? moved[operand.index()].Wrapped() : moved[operand.index()];
  }
  ir::Global& function = rewriter.function();
  function.value_type = change.new_type;
  function.type = module.types.Pointer(module.types.pointee(function.type) ? change.new_type : TypeId(),
                                       module.types.address_space(function.type));
  function.attributes = MoveAttributes(module, function.attributes, change);
  return moved;
}

void RewriteDefinition(ir::Rewriter& rewriter, const SignatureChange& change, const Convention& convention) {
  const ir::Values moved = RenumberArguments(rewriter, change);
  for (size_t index = 0; index < moved.size(); ++index) {
    const SlotChange& parameter = change.parameters[index];
    if (!parameter.is_changed) continue;
    ir::Values parts;
    for (uint32_t part = 0; part < parameter.parts.size(); ++part) {
      parts.push_back(Value::Argument(parameter.first_parameter + part));
    }
    rewriter.Replace(moved[index].inst(), convention.join(rewriter, parameter.slot, parts));
  }
  if (!change.result.is_changed) return;
  for (const ir::InstView ret : rewriter.All(Opcode::kRet)) {
    const ir::Values parts = convention.split(rewriter, change.result.slot, ret.operand(0));
    if (!parts.empty()) StoreParts(rewriter, absl::MakeConstSpan(parts).subspan(1), change.result.first_parameter);
    rewriter.body().SetOperands(ret.id(), absl::MakeConstSpan(parts).subspan(0, 1));
  }
}

// `cells` are the caller's allocas for this callee; all of its calls share them.
void RewriteCall(ir::Rewriter& rewriter, ir::InstView call, const SignatureChange& change, const Convention& convention,
                 ir::Values& cells) {
  ir::Module& module = rewriter.module();
  ir::Values operands;
  for (const SlotChange& parameter : change.parameters) {
    const Value argument = call.operand(*parameter.slot.parameter);
    const ir::Values parts =
        parameter.is_changed ? convention.split(rewriter, parameter.slot, argument) : ir::Values{argument};
    operands.insert(operands.end(), parts.begin(), parts.end());
  }
  while (cells.size() < change.cells.size()) cells.push_back(rewriter.Alloca(change.cells[cells.size()]));
  operands.insert(operands.end(), cells.begin(), cells.end());
  operands.push_back(call.callee());

  const ir::CallInfo old = call.call_info();
  const ir::CallInfo info{change.new_type, MoveAttributes(module, old.attributes, change), old.calling_convention};
  const Value made = rewriter.Emit({.opcode = Opcode::kCall,
                                    .type = module.types.result(change.new_type),
                                    .extra = module.InternCallInfo(info).index()},
                                   operands);
  if (!change.result.is_changed) {
    rewriter.CopyAnnotations(call.id(), made.inst());
    return rewriter.Replace(call.id(), made);
  }
  ir::Values parts;
  absl::Span<const Value> unread = cells;
  for (const TypeId part : change.result.parts)
    parts.push_back(parts.empty() ? made : LoadPart(rewriter, part, unread));
  rewriter.Replace(call.id(), convention.join(rewriter, change.result.slot, parts));
}

}  // namespace

std::vector<bool> FindAddressTaken(const ir::Module& module) {
  ir::ReachedValues reached(module);
  for (const std::vector<ir::GlobalId>* list : {&module.variables, &module.aliases}) {
    for (const ir::GlobalId global : *list) reached.Add(module[global].initializer);
  }
  for (const ir::GlobalId function : module.functions) {
    const ir::Function& body = module[function].body;
    for (const Value value : {module[function].prefix, module[function].prologue, module[function].personality})
      reached.Add(value);
    body.ForEachInstById([&](const ir::Inst& inst) {
      absl::Span<const Value> operands = body.OperandSpan(inst);
      const ir::GlobalId callee = inst.opcode == Opcode::kCall ? operands.back().global() : ir::GlobalId();
      if (callee && module[inst.call_info()].function_type == module[callee].value_type) operands.remove_suffix(1);
      for (const Value operand : operands) reached.Add(operand);
    });
  }
  std::vector<bool> is_taken(module.global_id_count());
  while (const ir::GlobalId global = reached.TakeNewGlobal()) is_taken[global.index()] = true;
  return is_taken;
}

std::vector<ir::GlobalId> FindChangeableFunctions(const ir::Module& module) {
  std::vector<ir::GlobalId> functions = module.Definitions();
  const auto is_local = [&](ir::GlobalId id) { return ir::IsLocal(module[id].linkage); };
  if (std::none_of(functions.begin(), functions.end(), is_local)) return {};
  const std::vector<bool> is_fixed = FindAddressTaken(module);
  std::erase_if(functions, [&](ir::GlobalId id) {
    return !is_local(id) || is_fixed[id.index()] || module.types[module[id].value_type].is_variadic;
  });
  return functions;
}

absl::Status ChangeSignatures(ir::Module& module, PassContext& context, const Convention& convention) {
  std::vector<std::optional<SignatureChange>> changes(module.global_id_count());
  std::vector<ir::GlobalId> changed;
  for (const ir::GlobalId function : FindChangeableFunctions(module)) {
    std::optional<SignatureChange>& change = changes[function.index()];
    change = Plan(module, function, convention);
    if (!change) continue;
    RETURN_IF_ERROR(context.Grow(module.types.members(change->new_type).size()));
    changed.push_back(function);
  }
  if (changed.empty()) return absl::OkStatus();
  for (const ir::GlobalId function : changed) {
    ir::Rewriter rewriter(module, function);
    const SignatureChange& change = *changes[function.index()];
    const uint64_t returns = change.result.parts.size() > 1 ? rewriter.body().block_id_count() : 0;
    RETURN_IF_ERROR(context.CheckRoom(rewriter, returns * change.cells.size()));
    RewriteDefinition(rewriter, change, convention);
    RETURN_IF_ERROR(context.Grow(rewriter.created()));
  }
  return ForEachFunction(module, context, [&](ir::Rewriter& rewriter) {
    HashMap<ir::GlobalId, ir::Values> cells;
    for (const ir::InstView call : rewriter.All(Opcode::kCall)) {
      const ir::GlobalId callee = call.called_function();
      if (!callee || callee.index() >= changes.size() || !changes[callee.index()]) continue;
      RETURN_IF_ERROR(context.Grow(module.types.members(changes[callee.index()]->new_type).size()));
      RewriteCall(rewriter, call, *changes[callee.index()], convention, cells[callee]);
    }
    return absl::OkStatus();
  });
}

}  // namespace dxilkit::passes
