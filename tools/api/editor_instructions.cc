// The members of Editor that create instructions.
#include <algorithm>
#include <bit>

#include "dxilkit/editor.h"
#include "ir/dxil/ops/op_calls.h"
#include "ir/support/scan.h"
#include "ir/text/keywords.h"
#include "tools/api/code_state.h"

namespace dxilkit {
namespace {

using Made = absl::StatusOr<ir::Value>;
using ir::Rewriter;
using ir::Values;

std::optional<uint32_t> FindKeyword(absl::Span<const std::string_view> keywords, std::string_view word) {
  const auto* const at = std::find(keywords.begin(), keywords.end(), word);
  return at != keywords.end() ? std::optional(static_cast<uint32_t>(at - keywords.begin())) : std::nullopt;
}

struct Keywords {
  ir::Opcode opcode = {};
  ir::Predicate predicate = {};
  uint32_t flags = 0;
};

// An opcode that `is_wanted`, its flags and, for a comparison, its predicate.
absl::Status ParseKeywords(std::string_view words, bool (*is_wanted)(ir::Opcode), Keywords& parsed) {
  const std::string_view first = TakeUntil(words, ' ');
  const size_t opcode = text::kOpcodeIndex.Find(first);
  if (opcode == text::kOpcodeIndex.kAbsent || !is_wanted(static_cast<ir::Opcode>(opcode)))
    return Error("'{}' is not an instruction of this kind", first);
  parsed.opcode = static_cast<ir::Opcode>(opcode);
  const bool is_float = parsed.opcode == ir::Opcode::kFCmp;
  bool needs_predicate = ir::IsCompare(parsed.opcode);
  while (!words.empty()) {
    const std::string_view word = TakeUntil(words, ' ');
    if (const uint32_t flag = text::FlagNamed(word); (flag & ir::InfoOf(parsed.opcode).flags_37) != 0) {
      parsed.flags |= flag == ir::kFast ? ir::kFastMath37 : flag;
      continue;
    }
    const std::optional<uint32_t> predicate =
        is_float ? FindKeyword(ir::kFloatPredicateKeywords, word) : FindKeyword(ir::kIntPredicateKeywords, word);
    if (!predicate || !std::exchange(needs_predicate, false)) return Error("'{}' does not apply to {}", word, first);
    parsed.predicate =
        static_cast<ir::Predicate>(*predicate + (is_float ? 0 : static_cast<uint32_t>(ir::Predicate::kEq)));
  }
  return needs_predicate ? Error("{} needs a predicate", first) : absl::OkStatus();
}

absl::StatusOr<ir::TypeId> PointeeOf(const Rewriter& rewriter, ir::Value pointer) {
  const ir::TypeId type = rewriter.TypeOf(pointer);
  if (!rewriter.types().IsPointer(type) || !rewriter.types().pointee(type))
    return Error("the address must be a typed pointer");
  return rewriter.types().pointee(type);
}

ir::Align AlignOf(const Rewriter& rewriter, ir::TypeId type) {
  const uint64_t bytes = rewriter.types().BitsOf(type) / 8;
  return ir::Align::FromBytes(std::has_single_bit(bytes) && bytes <= 8 ? bytes : 0);
}

absl::Status ExpectBlocks(absl::Span<const ir::Value> targets) {
  const bool all_are_blocks =
      std::all_of(targets.begin(), targets.end(), [](ir::Value value) { return value.is_block(); });
  return all_are_blocks ? absl::OkStatus() : Error("a target must be a block");
}

// Appends a pair of operands to a phi or switch.
void AddPair(detail::CodeState& state, std::string_view call, ir::Opcode opcode, Value user, Value value, Value block) {
  const std::optional<ir::InstView> view = state.View(user);
  if (!view || view->opcode() != opcode) {
    state.Fail(call, Error("the instruction is no {}", ir::InfoOf(opcode).keyword));
    return;
  }
  const ir::GlobalId function = state.FunctionOf(user);
  const ir::Value pair[] = {state.OperandIn(call, function, value), state.OperandIn(call, function, block)};
  state.Fail(call, ExpectBlocks({pair[1]}));
  if (!state.ok()) return;
  for (const ir::Value operand : pair) state.mutable_module()[function].body.AddOperand(view->id(), operand);
  state.NoteOperand(function, view->id(), pair[0]);
}

}  // namespace

Value Editor::Op(std::string_view name, const std::vector<Value>& arguments, Type overload) {
  const dxil::OpInfo* const info = state().FindOp(name);
  if (info == nullptr) return state().Fail("Op", Error("there is no DXIL operation named '{}'", name));
  return state().EmitOp("Op", info->op, arguments, overload);
}

Value Editor::Binary(std::string_view opcode, Value left, Value right) {
  return state().Emit("Binary", {left, right}, [&](Rewriter& rewriter, const Values& operands) -> Made {
    Keywords words;
    RETURN_IF_ERROR(ParseKeywords(opcode, ir::IsBinary, words));
    return rewriter.Binary(words.opcode, operands[0], operands[1], words.flags);
  });
}

Value Editor::Compare(std::string_view comparison, Value left, Value right) {
  return state().Emit("Compare", {left, right}, [&](Rewriter& rewriter, const Values& operands) -> Made {
    Keywords words;
    RETURN_IF_ERROR(ParseKeywords(comparison, ir::IsCompare, words));
    return rewriter.Compare(words.predicate, operands[0], operands[1], words.flags);
  });
}

Value Editor::Cast(std::string_view opcode, Value value, Type type) {
  return state().Emit("Cast", {value}, [&](Rewriter& rewriter, const Values& operands) -> Made {
    Keywords words;
    RETURN_IF_ERROR(ParseKeywords(opcode, ir::IsCast, words));
    if (!state().Inner(type)) return Error("the type is missing");
    return rewriter.Cast(words.opcode, operands[0], state().Inner(type));
  });
}

Value Editor::Select(Value condition, Value if_true, Value if_false) {
  return state().Emit("Select", {condition, if_true, if_false}, [](Rewriter& rewriter, const Values& operands) -> Made {
    return rewriter.Select(operands[0], operands[1], operands[2]);
  });
}

Value Editor::Extract(Value aggregate, uint32_t index) {
  return state().Emit("Extract", {aggregate}, [&](Rewriter& rewriter, const Values& operands) -> Made {
    return rewriter.ExtractValue(operands[0], {index});
  });
}

Value Editor::Call(Value function, const std::vector<Value>& arguments) {
  return state().Emit("Call", arguments, [&](Rewriter& rewriter, const Values& operands) -> Made {
    if (KindOf(function) != ValueKind::kFunction) return Error("the callee is no function");
    return rewriter.Call(state().FunctionOf(function), operands);
  });
}

Value Editor::Phi(Type type) {
  return state().Emit("Phi", {}, [&](Rewriter& rewriter, const Values&) -> Made {
    if (!state().Inner(type)) return Error("the type is missing");
    return rewriter.Phi(rewriter.block(), state().Inner(type));
  });
}

void Editor::AddIncoming(Value phi, Value value, Value block) {
  AddPair(state(), "AddIncoming", ir::Opcode::kPhi, phi, value, block);
}

Editor::Local Editor::AddLocal(Type type) {
  const TypeKind kind = KindOf(type);
  if (kind == TypeKind::kNone || kind == TypeKind::kVoid || kind >= TypeKind::kFunction)
    return {state().Fail("AddLocal", "a value cannot have this type")};
  const Value slot = Alloca(type);
  if (slot) state().AddLocal(slot);
  return {slot};
}

void Editor::Assign(Local local, Value value) {
  state().Emit("Assign", {value, local.slot}, [](Rewriter& rewriter, const Values& operands) -> Made {
    ASSIGN_OR_RETURN(const ir::TypeId type, PointeeOf(rewriter, operands[1]));
    if (rewriter.TypeOf(operands[0]) != type) return Error("the value has another type than the local");
    return rewriter.Store(operands[0], operands[1]);
  });
}

Value Editor::Read(Local local) { return Load(local.slot); }

Value Editor::Alloca(Type type) {
  return state().Emit("Alloca", {}, [&](Rewriter& rewriter, const Values&) -> Made {
    if (!state().Inner(type)) return Error("the type is missing");
    return rewriter.Alloca(state().Inner(type));
  });
}

Value Editor::MemberAddress(Value pointer, const std::vector<Value>& indices) {
  std::vector<Value> all = {pointer, Int32(0)};
  all.insert(all.end(), indices.begin(), indices.end());
  return state().Emit("MemberAddress", all, [](Rewriter& rewriter, const Values& operands) -> Made {
    ASSIGN_OR_RETURN(const ir::TypeId whole, PointeeOf(rewriter, operands[0]));
    return rewriter.Gep(whole, operands[0], absl::MakeSpan(operands).subspan(1));
  });
}

Value Editor::Load(Value pointer) {
  return state().Emit("Load", {pointer}, [](Rewriter& rewriter, const Values& operands) -> Made {
    ASSIGN_OR_RETURN(const ir::TypeId type, PointeeOf(rewriter, operands[0]));
    return rewriter.Load(type, operands[0], AlignOf(rewriter, type));
  });
}

Value Editor::Store(Value value, Value pointer) {
  return state().Emit("Store", {value, pointer}, [](Rewriter& rewriter, const Values& operands) -> Made {
    return rewriter.Store(operands[0], operands[1], AlignOf(rewriter, rewriter.TypeOf(operands[0])));
  });
}

Value Editor::Atomic(std::string_view operation, Value pointer, Value value) {
  return state().Emit("Atomic", {pointer, value}, [&](Rewriter& rewriter, const Values& operands) -> Made {
    const std::optional<uint32_t> op = FindKeyword(ir::kRmwOpKeywords, operation);
    if (!op) return Error("'{}' is not an atomic operation", operation);
    return rewriter.AtomicRmw(static_cast<ir::RmwOp>(*op), operands[0], operands[1]);
  });
}

Value Editor::CompareExchange(Value pointer, Value expected, Value desired) {
  const Value pair = state().Emit("CompareExchange", {pointer, expected, desired},
                                  [](Rewriter& rewriter, const Values& operands) -> Made {
                                    return rewriter.CmpXchg(operands[0], operands[1], operands[2]);
                                  });
  return Extract(pair, 0);
}

Value Editor::Return(Value value) {
  return state().Emit("Return", {&value, value ? 1U : 0U}, [](Rewriter& rewriter, const Values& operands) -> Made {
    return rewriter.Emit({.opcode = ir::Opcode::kRet}, operands);
  });
}

Value Editor::Branch(Value target) {
  return state().Emit("Branch", {target}, [](Rewriter& rewriter, const Values& operands) -> Made {
    RETURN_IF_ERROR(ExpectBlocks(operands));
    return rewriter.Br(operands[0].block());
  });
}

Value Editor::Branch(Value condition, Value if_true, Value if_false) {
  return state().Emit("Branch", {condition, if_true, if_false}, [](Rewriter& rewriter, const Values& operands) -> Made {
    RETURN_IF_ERROR(ExpectBlocks({operands[1], operands[2]}));
    return rewriter.CondBr(operands[0], operands[1].block(), operands[2].block());
  });
}

Value Editor::Switch(Value value, Value default_block) {
  return state().Emit("Switch", {value, default_block}, [](Rewriter& rewriter, const Values& operands) -> Made {
    RETURN_IF_ERROR(ExpectBlocks({operands[1]}));
    return rewriter.Switch(operands[0], operands[1].block());
  });
}

void Editor::AddCase(Value switch_instruction, Value constant, Value target) {
  AddPair(state(), "AddCase", ir::Opcode::kSwitch, switch_instruction, constant, target);
}

}  // namespace dxilkit
