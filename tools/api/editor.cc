// The members of Editor that place and rewrite.
#include "dxilkit/editor.h"

#include "ir/dxil/edit/hints.h"
#include "tools/api/code_state.h"

namespace dxilkit {
namespace {

using detail::CodeState;

// Calls `change(rewriter, view)`, unless the value is no instruction in the code or there has been a fault.
template <typename Change>
void WithInstruction(CodeState& state, std::string_view call, Value instruction, Change change) {
  const std::optional<ir::InstView> view = state.View(instruction);
  if (!view) state.Fail(call, "the value is no instruction, or has been erased");
  if (state.ok()) change(state.RewriterOf(CodeState::OwnerOf(instruction)), *view);
}

// The same where the instruction itself changes.
template <typename Change>
void ChangeInstruction(CodeState& state, std::string_view call, Value instruction, Change change) {
  WithInstruction(state, call, instruction, [&](ir::Rewriter& rewriter, const ir::InstView& view) {
    const ir::BlockId block = view.block();
    change(rewriter, view);
    state.NoteChange(rewriter.function_id(), view.id(), block);
  });
}

// Makes the block's function the current one. None after a fault.
ir::BlockId EnterBlock(CodeState& state, std::string_view call, Value block_or_function) {
  const ir::Value inner = state.Inner(block_or_function);
  const ir::GlobalId function = state.FunctionOf(block_or_function);
  const ir::BlockId block = function && inner.is_global() ? state.module()[function].body.entry() : inner.block();
  if (!block) state.Fail(call, "the value is no block");
  if (!state.ok()) return {};
  state.current = &state.RewriterOf(function);
  return block;
}

}  // namespace

void Editor::InsertBefore(Value instruction) {
  WithInstruction(state(), "InsertBefore", instruction, [&](ir::Rewriter& rewriter, const ir::InstView& view) {
    rewriter.InsertBefore(view.id());
    state().current = &rewriter;
  });
}

void Editor::InsertAfter(Value instruction) {
  WithInstruction(state(), "InsertAfter", instruction, [&](ir::Rewriter& rewriter, const ir::InstView& view) {
    rewriter.InsertAfter(view.id());
    state().current = &rewriter;
  });
}

void Editor::InsertAtStart(Value block_or_function) {
  if (const ir::BlockId block = EnterBlock(state(), "InsertAtStart", block_or_function))
    state().current->InsertAtStart(block);
}

void Editor::InsertAtEnd(Value block) {
  if (const ir::BlockId inner = EnterBlock(state(), "InsertAtEnd", block)) state().current->InsertAtEnd(inner);
}

Value Editor::AddBlock(Value function) {
  const bool takes_current = !function && state().current != nullptr;
  if (!takes_current && KindOf(function) != ValueKind::kFunction)
    return state().Fail("AddBlock", "there is no function to add it to");
  const ir::GlobalId id = takes_current ? state().current->function_id() : state().FunctionOf(function);
  const ir::BlockId block = state().mutable_module()[id].body.AddBlock();
  state().NoteChange(id);
  return state().Public(block, id);
}

Value Editor::SplitBlock(Value instruction) {
  Value tail;
  WithInstruction(state(), "SplitBlock", instruction, [&](ir::Rewriter& rewriter, const ir::InstView& view) {
    rewriter.InheritFrom(view.id());
    tail = state().Public(rewriter.SplitBlock(view.id()), rewriter.function_id());
    state().NoteChange(rewriter.function_id());
    state().current = &rewriter;
  });
  return tail;
}

void Editor::SetSource(const std::vector<SourceLocation>& places) {
  if (state().current == nullptr) state().Fail("SetSource", "there is no insertion point");
  if (!state().ok()) return;
  absl::InlinedVector<ir::SourcePlace, 4> inner;
  for (const SourceLocation& place : places) inner.push_back({place.file, place.line, place.column, place.function});
  state().current->SetLocation(state().lines().Location(state().current->function_id(), inner));
}

Value Editor::MakePrecise(Value instruction) {
  ChangeInstruction(state(), "MakePrecise", instruction, [](ir::Rewriter& rewriter, const ir::InstView& view) {
    dxil::MakePrecise(rewriter.module(), rewriter.function_id(), view.id());
  });
  return instruction;
}

void Editor::SetHint(Value branch, BranchHint hint) {
  ChangeInstruction(state(), "SetHint", branch, [&](ir::Rewriter& rewriter, const ir::InstView& view) {
    if (view.opcode() != ir::Opcode::kBr && view.opcode() != ir::Opcode::kSwitch)
      state().Fail("SetHint", "the instruction is no branch or switch");
    using dxil::ControlFlowHint;
    const ControlFlowHint choice = hint == BranchHint::kBranch ? ControlFlowHint::kBranch : ControlFlowHint::kFlatten;
    rewriter.body().SetAttachment(view.id(), hint == BranchHint::kLoop || hint == BranchHint::kUnroll
                                                 ? dxil::LoopHint(rewriter.module(), hint == BranchHint::kUnroll)
                                                 : dxil::BranchHint(rewriter.module(), choice));
  });
}

void Editor::Replace(Value instruction, Value replacement) {
  ChangeInstruction(state(), "Replace", instruction, [&](ir::Rewriter& rewriter, const ir::InstView& view) {
    const ir::Value inner = state().OperandIn("Replace", rewriter.function_id(), replacement);
    if (inner && rewriter.TypeOf(inner) != view.type()) state().Fail("Replace", "the replacement has another type");
    state().has_changed_operands = true;
    if (!state().ok() || inner == view.value()) return;
    const bool hands_on_name = static_cast<bool>(rewriter.body().name(view.id()));
    rewriter.Replace(view.id(), inner);
    state().ChainsOf(rewriter.function_id()).NoteReplacement(rewriter.forwarding(), view.id(), inner);
    if (hands_on_name) state().NoteChange(rewriter.function_id(), inner.inst());
  });
}

void Editor::Erase(Value instruction) {
  ChangeInstruction(state(), "Erase", instruction,
                    [](ir::Rewriter& rewriter, const ir::InstView& view) { rewriter.Erase(view.id()); });
}

void Editor::SetOperand(Value instruction, size_t index, Value operand) {
  WithInstruction(state(), "SetOperand", instruction, [&](ir::Rewriter& rewriter, const ir::InstView& view) {
    const ir::Value inner = state().OperandIn("SetOperand", rewriter.function_id(), operand);
    if (index >= view.operand_count()) state().Fail("SetOperand", "the instruction has no such operand");
    if (state().ok() && rewriter.TypeOf(inner) != view.operand_type(index))
      state().Fail("SetOperand", "the operand has another type");
    if (!state().ok()) return;
    rewriter.SetOperand(view.id(), index, inner);
    state().NoteOperand(rewriter.function_id(), view.id(), inner);
  });
}

}  // namespace dxilkit
