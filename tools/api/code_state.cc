// The members of CodeState that read.
#include "tools/api/code_state.h"

#include "container/shader.h"
#include "ir/support/limits.h"
#include "ir/text/printer.h"

namespace dxilkit::detail {

CodeState::CodeState(Lineage lineage)
    : lineage_(std::move(lineage)),
      own_module_(std::make_unique<ir::Module>()),
      module_(own_module_.get()),
      mutable_module_(own_module_.get()),
      index_(std::make_shared<CodeIndex>()) {}

CodeState::CodeState(const container::Shader& shader, Lineage lineage, std::shared_ptr<CodeIndex> index)
    : limits(shader.options().limits),
      lineage_(std::move(lineage)),
      module_(&shader.module()),
      shader_(&shader),
      index_(std::move(index)) {}

Code CodeState::Read(const container::Shader& shader, const Lineage& lineage, std::shared_ptr<CodeIndex> index) {
  return Code(shader.has_module() ? std::make_shared<CodeState>(shader, lineage, std::move(index))
                                  : std::make_shared<CodeState>(lineage));
}

std::shared_ptr<FunctionIndex> CodeState::functions() const {
  return index_->functions ? index_->functions : std::make_shared<FunctionIndex>(module());
}

Type CodeState::Primitive(ir::TypeId type) {
  Type made;
  made.id_ = type.index() + 1;
  return made;
}

Type CodeState::Public(ir::TypeId type) const {
  Type made = Primitive(type);
  if (type && !ir::IsPredefined(type)) made.mark_ = lineage_.mark();
  return made;
}

bool CodeState::AcceptsOther(uint32_t mark) const {
  if (lineage_.Has(mark)) return true;
  Fail("an id", "it belongs to another shader, or to an edit that failed");
  return false;
}

ir::TypeId CodeState::Inner(Type type) const {
  return Accepts(type.mark_) && type.id_ - 1 < module().types.size() ? ir::TypeId(type.id_ - 1) : ir::TypeId();
}

ir::Value CodeState::Inner(Value value) const {
  if (!Accepts(value.mark_)) return {};
  const ir::Module& code = module();
  const ir::Value inner = ir::Value::FromRaw(value.id_);
  const auto below = [&](size_t count) { return inner.index() < count ? inner : ir::Value(); };
  if (inner.is_constant()) return below(code.constants.size());
  if (inner.is_metadata()) return below(code.metadata.size());
  if (inner.is_global()) return below(code.global_id_count()) && !code[inner.global()].is_removed ? inner : ir::Value();

  const ir::GlobalId id = OwnerOf(value);
  if (!inner || id.index() >= code.global_id_count() || !code[id].is_function()) return {};
  const ir::Function& body = code[id].body;
  if (inner.is_argument()) return below(code.types.parameters(code[id].value_type).size());
  if (inner.is_block()) return below(body.block_id_count()) && body[inner.block()].is_placed ? inner : ir::Value();
  if (!below(body.inst_id_count())) return {};
  ir::Rewriter* const rewriter = FindRewriter(id);
  return rewriter != nullptr ? rewriter->Resolve(inner) : inner;
}

ir::GlobalId CodeState::FunctionOf(Value value) const {
  const ir::Value inner = Inner(value);
  if (inner.is_local() || inner.is_block()) return OwnerOf(value);
  return inner.is_global() && module()[inner.global()].is_function() ? inner.global() : ir::GlobalId();
}

ir::TypeId CodeState::TypeOf(Value value) const {
  const ir::Value inner = Inner(value);
  if (inner.is_local() || inner.is_block()) return module().TypeOf(module()[OwnerOf(value)], inner);
  return inner ? module().TypeOf(inner) : ir::TypeId();
}

std::optional<ir::InstView> CodeState::View(Value value) const {
  const ir::Module& code = module();
  const ir::Value inner = ir::Value::FromRaw(value.id_);
  const ir::GlobalId id = OwnerOf(value);
  if (!Accepts(value.mark_) || !inner.is_inst() || inner.is_wrapped() || id.index() >= code.global_id_count())
    return std::nullopt;
  // A replaced instruction has been erased.
  const ir::Global& function = code[id];
  if (inner.index() >= function.body.inst_id_count() || function.body.IsErased(inner.inst())) return std::nullopt;
  ir::Rewriter* const rewriter = FindRewriter(id);
  return rewriter != nullptr ? rewriter->View(inner.inst()) : ir::InstView(code, function, inner.inst());
}

void CodeState::Flush() const {
  for (const std::unique_ptr<ir::Rewriter>& rewriter : rewriters_) {
    if (rewriter) rewriter->Flush();
  }
}

void CodeState::Flush(ir::GlobalId function, ir::InstId inst, size_t count) const {
  if (ir::Rewriter* const rewriter = FindRewriter(function)) rewriter->Flush(inst, count);
}

std::vector<Value> CodeState::HiddenMembersOf(ir::Value constant) const {
  const uint64_t count = module().types.MemberCount(module().TypeOf(constant));
  if (count > limits.max_decoded_operands) {
    Fail("Operands", LimitError("the members of a constant", "max_decoded_operands", limits.max_decoded_operands));
    return {};
  }
  const auto* const listed = index_->lists.find(constant);
  const std::vector<ir::Value>* const known = listed != index_->lists.end() ? &listed->second : nullptr;
  if (known == nullptr && mutable_module_ == nullptr) {
    Fail("Operands", shader_->options().indexes_code ? "memory ran out in the last change of the shader"
                                                     : "the shader was loaded without indexes_code");
    return {};
  }
  std::vector<Value> members(count);
  for (size_t place = 0; place < count; ++place)
    members[place] = Public(known ? (*known)[place % known->size()] : mutable_module_->MemberOf(constant, place));
  return members;
}

std::string CodeState::WithNumbers(absl::FunctionRef<std::string(const text::Numbers&)> spell) const {
  if (index_->numbers) return spell(*index_->numbers);
  if (live_numbers_) {
    live_numbers_->CatchUp();
    return spell(*live_numbers_);
  }
  // No index was asked for, or it has been lost.
  Flush();
  return spell(text::FixedNumbering(module()));
}

std::string CodeState::Spell(Value value) const {
  const ir::Value inner = Inner(value);
  // After an editor's fault, the code may hold an instruction that cannot be printed.
  if (!inner || (!ok() && shader_ == nullptr)) return {};
  const bool is_instruction = View(value).has_value();
  const ir::GlobalId function = inner.is_global() ? ir::GlobalId() : FunctionOf(value);
  if (is_instruction) Flush(function, inner.inst(), text::kLongestSpelling);
  return WithNumbers([&](const text::Numbers& numbers) {
    return is_instruction ? text::SpellInstruction(module(), numbers, function, inner.inst())
                          : text::SpellValue(module(), numbers, function, inner);
  });
}

std::string CodeState::Spell(ir::TypeId type) const {
  return WithNumbers([&](const text::Numbers& numbers) { return text::SpellType(module(), numbers, type); });
}

absl::StatusOr<dxil::ResourceTable> CodeState::NamedResources() const {
  if (declarations_) return WithNames(names_, declarations_->metadata().resources);
  if (!dxil::HasMetadata(module())) return dxil::ResourceTable();
  ASSIGN_OR_RETURN(dxil::Metadata metadata, dxil::ReadMetadata(module()));
  return WithNames(shader_ != nullptr ? shader_->MissingNames() : names_, std::move(metadata.resources));
}

absl::Status CodeState::status() const {
  if (ok()) return absl::OkStatus();
  const std::lock_guard lock(status_mutex_);
  return !status_.ok() ? status_ : Error("the edit has ended, or the builder is spent");
}

Value CodeState::Fail(std::string_view call, const absl::Status& fault) const {
  if (fault.ok() || !ok()) return {};
  const std::lock_guard lock(status_mutex_);
  status_.Update(At(call, fault));
  has_failed_ = true;
  return {};
}

Value CodeState::Fail(std::string_view call, std::string_view cause) const { return Fail(call, Error("{}", cause)); }

}  // namespace dxilkit::detail
