#include "tools/api/code_state.h"

#include "ir/analysis/verifier.h"
#include "ir/dxil/edit/resource_edits.h"
#include "ir/typing.h"

namespace dxilkit::detail {

CodeState::CodeState()
    : own_module_(std::make_unique<ir::Module>()), module_(own_module_.get()), mutable_module_(own_module_.get()) {}

Code CodeState::Read(const ir::Module* module) {
  return Code(module != nullptr ? std::make_shared<CodeState>(*module) : std::make_shared<CodeState>());
}

absl::Status CodeState::Edit(ir::Module& module, const std::vector<container::ResourceName>& names,
                             const Limits& limits, const std::function<absl::Status(Editor&)>& edit) {
  const auto state = std::make_shared<CodeState>(module);
  state->mutable_module_ = &module;
  state->names_ = names;
  state->limits = limits;
  Editor editor(state);
  const absl::Status returned = edit(editor);
  // A fault that the editor met is likely the reason for whatever was returned.
  RETURN_IF_ERROR(state->status());
  RETURN_IF_ERROR(returned);
  RETURN_IF_ERROR(state->Finish());
  if (state->metadata_) dxil::WriteMetadata(module, *state->metadata_);
  return absl::OkStatus();
}

Type CodeState::Public(ir::TypeId type) {
  Type made;
  made.id_ = type.index() + 1;
  return made;
}

Value CodeState::Public(ir::Value value, ir::GlobalId function) {
  Value made;
  made.id_ = value.raw();
  if (value.is_local() || value.is_block()) made.function_ = function.index();
  return made;
}

ir::TypeId CodeState::Inner(Type type) const {
  return type.id_ - 1 < module_->types.size() ? ir::TypeId(type.id_ - 1) : ir::TypeId();
}

ir::Value CodeState::Inner(Value value) const {
  const ir::Module& module = *module_;
  const ir::Value inner = ir::Value::FromRaw(value.id_);
  const auto below = [&](size_t count) { return inner.index() < count ? inner : ir::Value(); };
  if (inner.is_constant()) return below(module.constants.size());
  if (inner.is_metadata()) return below(module.metadata.size());
  if (inner.is_global())
    return below(module.global_id_count()) && !module[inner.global()].is_removed ? inner : ir::Value();

  const ir::GlobalId id(value.function_);
  if (!inner || id.index() >= module.global_id_count() || !module[id].is_function()) return {};
  const ir::Function& body = module[id].body;
  if (inner.is_argument()) return below(module.types.parameters(module[id].value_type).size());
  if (inner.is_block()) return below(body.block_id_count()) && body[inner.block()].is_placed ? inner : ir::Value();
  if (!below(body.inst_id_count())) return {};
  const auto rewriter = rewriters_.find(id);
  return rewriter != rewriters_.end() ? rewriter->second->Resolve(inner) : inner;
}

ir::GlobalId CodeState::FunctionOf(Value value) const {
  const ir::Value inner = Inner(value);
  if (inner.is_local() || inner.is_block()) return ir::GlobalId(value.function_);
  return inner.is_global() && (*module_)[inner.global()].is_function() ? inner.global() : ir::GlobalId();
}

ir::TypeId CodeState::TypeOf(Value value) const {
  const ir::Value inner = Inner(value);
  if (inner.is_local() || inner.is_block()) return module_->TypeOf((*module_)[FunctionOf(value)], inner);
  return inner ? module_->TypeOf(inner) : ir::TypeId();
}

std::optional<ir::InstView> CodeState::View(Value value) const {
  const ir::Value inner = Inner(value);
  if (!inner.is_inst() || inner.is_wrapped() || inner.raw() != value.id_) return std::nullopt;
  const ir::Global& function = (*module_)[FunctionOf(value)];
  if (function.body.IsErased(inner.inst())) return std::nullopt;
  const auto rewriter = rewriters_.find(FunctionOf(value));
  return rewriter != rewriters_.end() ? rewriter->second->View(inner.inst())
                                      : ir::InstView(*module_, function, inner.inst());
}

void CodeState::Flush() const {
  for (const auto& [function, rewriter] : rewriters_) rewriter->Flush();
}

Value CodeState::Fail(std::string_view call, const absl::Status& fault) {
  status_.Update(At(call, fault));
  return {};
}

ir::Rewriter& CodeState::RewriterOf(ir::GlobalId function) {
  std::unique_ptr<ir::Rewriter>& rewriter = rewriters_[function];
  if (!rewriter) rewriter = std::make_unique<ir::Rewriter>(*mutable_module_, function);
  return *rewriter;
}

ir::Value CodeState::OperandIn(std::string_view call, ir::GlobalId function, Value operand) {
  const ir::Value inner = Inner(operand);
  if (!inner) Fail(call, "an operand is no value of this shader");
  if ((inner.is_local() || inner.is_block()) && FunctionOf(operand) != function)
    Fail(call, "an operand belongs to another function");
  return status_.ok() ? inner : ir::Value();
}

Value CodeState::Emit(std::string_view call, absl::Span<const Value> operands,
                      absl::FunctionRef<absl::StatusOr<ir::Value>(ir::Rewriter&, const ir::Values&)> build) {
  if (current == nullptr) return Fail(call, "there is no insertion point");
  ir::Values inner;
  for (const Value operand : operands) inner.push_back(OperandIn(call, current->function_id(), operand));
  if (!status_.ok()) return {};
  const absl::StatusOr<ir::Value> made = build(*current, inner);
  if (!made.ok()) return Fail(call, made.status());
  if (made->is_inst()) {
    const ir::InstView view = current->View(made->inst());
    if (const char* const cause = ir::CheckTypes(*module_, current->function(), view.inst(), view.operands()))
      return Fail(call, cause);
  }
  return Public(*made, current->function_id());
}

dxil::Metadata* CodeState::MetadataFor(std::string_view call) {
  if (!metadata_ && status_.ok()) {
    absl::StatusOr<dxil::Metadata> read = dxil::ReadMetadata(*module_);
    Fail(call, read.status());
    if (read.ok()) metadata_ = *std::move(read);
  }
  return status_.ok() ? &*metadata_ : nullptr;
}

absl::StatusOr<const dxil::Resource*> CodeState::FindResource(std::string_view name_or_register) const {
  absl::StatusOr<const dxil::Resource*> found = dxil::FindResource(metadata_->resources, name_or_register);
  for (const container::ResourceName& name : names_) {
    if (found.ok() || name.name != name_or_register) continue;
    found = dxil::FindResource(metadata_->resources, container::SpellBinding(name.binding));
  }
  return found;
}

absl::Status CodeState::Finish() {
  current = nullptr;
  Flush();
  rewriters_.clear();
  RETURN_IF_ERROR(status_);
  return ir::Verify(*module_);
}

}  // namespace dxilkit::detail
