// The members of CodeState that edit.
#include "absl/cleanup/cleanup.h"
#include "ir/analysis/verifier.h"
#include "ir/support/limits.h"
#include "ir/transform/ssa_builder.h"
#include "ir/transform/trivial_phis.h"
#include "ir/typing.h"
#include "tools/api/code_state.h"

namespace dxilkit::detail {
namespace {

absl::Status PromoteLocals(ir::Rewriter& rewriter, const std::vector<ir::InstId>& slots, const Limits& limits) {
  ir::SsaBuilder ssa(rewriter);
  if (!ssa.is_usable()) return Error("loops nest too deeply to turn the locals into values");
  SideTable<ir::InstId, uint32_t> numbers;  // From 1.
  for (uint32_t index = 0; index < slots.size(); ++index) numbers.Set(slots[index], index + 1);
  std::vector<std::vector<ir::SsaBuilder::Event>> events(slots.size());
  const auto is_access = [](const ir::Inst& inst) { return inst.is_plain_access(); };
  for (const ir::InstView access : rewriter.AllWhere(is_access)) {
    const uint32_t number = numbers.Get(access.pointer().inst());
    if (number == 0) continue;
    const bool is_read = access.opcode() == ir::Opcode::kLoad;
    if (ssa.IsReachable(access.block())) {
      events[number - 1].push_back({access.block(), is_read, is_read ? access.value() : access.stored_value()});
    } else if (is_read) {
      rewriter.Replace(access.id(), rewriter.module().Zero(access.type()));
    }
    if (!is_read) rewriter.Erase(access.id());
  }
  rewriter.SetLocation({});
  for (size_t index = 0; index < slots.size(); ++index) {
    const ir::TypeId type = rewriter.body()[slots[index]].element_type();
    ssa.Connect(events[index], type, rewriter.module().Zero(type));
    if (!rewriter.body().IsErased(slots[index])) rewriter.Erase(slots[index]);
    if (ssa.phi_input_count() > limits.max_pass_growth)
      return LimitError("the phis that the locals need", "max_pass_growth", limits.max_pass_growth);
  }
  ir::RemoveTrivialPhis(rewriter, ssa.phis());
  return absl::OkStatus();
}

}  // namespace

absl::Status CodeState::Edit(ir::Module& module, const std::vector<container::ResourceName>& names,
                             const Lineage& lineage, const Limits& limits,
                             const std::function<absl::Status(Editor&)>& edit) {
  const auto state = std::make_shared<CodeState>(lineage);
  state->module_ = state->mutable_module_ = &module;
  state->names_ = names;
  state->limits = limits;
  // A snapshot or a binding to another language may keep the state longer than the module lasts.
  const absl::Cleanup close = [&] { state->Close(); };
  state->StartIndexing();
  Editor editor(state);
  const absl::Status returned = edit(editor);
  // A fault that the editor met is likely the reason for whatever was returned.
  RETURN_IF_ERROR(state->status());
  RETURN_IF_ERROR(returned);
  RETURN_IF_ERROR(state->Finish());
  if (state->declarations_) dxil::WriteMetadata(module, state->declarations_->metadata());
  return absl::OkStatus();
}

void CodeState::StartIndexing() {
  index_->Survey(module());
  const auto flush = [this](ir::GlobalId function, ir::InstId inst) { Flush(function, inst, SIZE_MAX); };
  live_numbers_ = std::make_unique<text::LiveNumbering>(module(), flush);
}

void CodeState::NoteChange(ir::GlobalId function, ir::InstId inst, ir::BlockId block) {
  if (function && index_->functions) index_->functions->NoteChange(module(), function, block);
  if (!ok() || !live_numbers_) return;
  // If memory runs out on the way, the numbers go.
  std::unique_ptr<text::LiveNumbering> numbers = std::move(live_numbers_);
  numbers->NoteChange(function, inst);
  live_numbers_ = std::move(numbers);
}

void CodeState::NoteOperand(ir::GlobalId function, ir::InstId inst, ir::Value operand) {
  has_changed_operands = true;
  if (live_numbers_ && live_numbers_->MindsOperand(module().TypeOf(module()[function], operand)))
    NoteChange(function, inst);
}

ir::Rewriter& CodeState::RewriterOf(ir::GlobalId function) {
  ir::Module& module = mutable_module();
  if (function.index() >= rewriters_.size()) rewriters_.resize(function.index() + 1);
  std::unique_ptr<ir::Rewriter>& rewriter = rewriters_[function.index()];
  if (!rewriter) rewriter = std::make_unique<ir::Rewriter>(module, function);
  return *rewriter;
}

ir::Value CodeState::OperandIn(std::string_view call, ir::GlobalId function, Value operand) {
  const ir::Value inner = Inner(operand);
  if (!inner) Fail(call, "an operand is no value of this shader");
  if ((inner.is_local() || inner.is_block()) && OwnerOf(operand) != function)
    Fail(call, "an operand belongs to another function");
  return ok() ? inner : ir::Value();
}

Value CodeState::Emit(std::string_view call, absl::Span<const Value> operands, Build build, Checker checker) {
  if (current == nullptr) return Fail(call, "there is no insertion point");
  const ir::GlobalId function = current->function_id();
  ir::Values inner;
  for (const Value operand : operands) {
    // Most are settled here: constants and this function's instructions, with ids from this edit.
    const ir::Value raw = ir::Value::FromRaw(operand.id_);
    const size_t count = raw.is_constant()                               ? module().constants.size()
                         : raw.is_inst() && OwnerOf(operand) == function ? current->body().inst_id_count()
                                                                         : 0;
    inner.push_back(operand.mark_ == lineage_.mark() && raw.index() < count ? current->Resolve(raw)
                                                                            : OperandIn(call, function, operand));
  }
  if (!ok()) return {};
  const absl::StatusOr<ir::Value> made = build(*current, inner);
  if (!made.ok()) Fail(call, made.status());
  if (ok() && checker == Checker::kEmit && made->is_inst()) {
    const ir::Inst& inst = current->body()[made->inst()];
    if (const char* const cause =
            ir::CheckTypes(module(), current->function(), inst, current->body().OperandSpan(inst)))
      Fail(call, cause);
  }
  NoteChange(function);
  return Public(ok() ? *made : ir::Value(), function);
}

Value CodeState::EmitOp(std::string_view call, dxil::Op op, absl::Span<const Value> arguments, Type overload) {
  const auto build = [&](ir::Rewriter& rewriter, const ir::Values& operands) {
    return emitter_.Emit(rewriter, op, operands, Inner(overload));
  };
  return Emit(call, arguments, build, Checker::kBuild);
}

const dxil::OpInfo* CodeState::FindOp(std::string_view name) {
  if (const auto known = ops_.find(name); known != ops_.end()) return known->second;
  const dxil::OpInfo* const info = dxil::FindOp(name);
  if (info != nullptr) ops_.emplace(info->name(), info);
  return info;
}

Declarations* CodeState::DeclarationsFor(std::string_view call) {
  if (!declarations_ && ok()) {
    absl::StatusOr<dxil::Metadata> read = dxil::ReadMetadata(module());
    Fail(call, read.status());
    if (read.ok()) SetMetadata(*std::move(read));
  }
  return ok() ? declarations_.get() : nullptr;
}

void CodeState::SetMetadata(dxil::Metadata metadata) {
  declarations_ = std::make_unique<Declarations>(*mutable_module_, std::move(metadata), names_);
}

ir::LineTable& CodeState::lines() {
  ir::Module& module = mutable_module();
  if (!lines_) lines_ = std::make_unique<ir::LineTable>(module);
  return *lines_;
}

void CodeState::DropRewriters() {
  current = nullptr;
  for (std::unique_ptr<ir::Rewriter>& rewriter : rewriters_) {
    if (rewriter) rewriter->Abandon();
  }
  rewriters_.clear();
  chains_.clear();
}

absl::Status CodeState::Finish() {
  RETURN_IF_ERROR(status());
  live_numbers_.reset();
  for (const auto& [function, slots] : std::exchange(locals_, {}))
    RETURN_IF_ERROR(At(module().NameOf(function), PromoteLocals(RewriterOf(function), slots, limits)));
  Flush();
  DropRewriters();
  if (lines_) lines_->Finish();
  return ir::ToStatus(module(),
                      ir::FindFaults(module(), has_changed_operands ? ir::Typing::kChecked : ir::Typing::kTrusted));
}

void CodeState::Close() {
  DropRewriters();
  declarations_.reset();
  lines_.reset();
  live_numbers_.reset();
  index_->Forget();
  module_ = mutable_module_ = own_module_.get();
  has_failed_ = true;
}

}  // namespace dxilkit::detail
