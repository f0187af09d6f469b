#include "passes/legalize/values/splitter.h"

#include <algorithm>

#include "ir/transform/reachable.h"

namespace dxilkit::passes {

absl::Status Splitter::Run() {
  ir::Function& body = rewriter_.body();
  bool has_work = false;
  for (InstId id(0); id.index() < body.inst_id_count() && !has_work; id = InstId(id.index() + 1)) {
    has_work = !body.IsErased(id) && Concerns(rewriter_.View(id));
  }
  if (!has_work) return absl::OkStatus();
  RETURN_IF_ERROR(RefuseInvoke(rewriter_));

  const std::vector<InstId> order = ir::KeepReachable(rewriter_);
  of_inst_.resize(body.inst_id_count());
  for (const InstId id : order) {
    const ir::InstView inst = rewriter_.View(id);
    if (!Concerns(inst)) continue;
    current_ = id;
    rewriter_.InsertBefore(id);
    Rewrite(inst);
    if (!status_.ok()) return status_;
    RETURN_IF_ERROR(context_.CheckRoom(rewriter_));
  }
  current_ = InstId();
  for (const InstId phi : phis_) FillPhi(phi);
  for (const InstId id : order) {
    if (!body.IsErased(id) && !IsDissolved(id)) JoinOperands(id);
  }
  for (const InstId id : order) {
    if (IsDissolved(id)) EraseDissolved(id);
  }
  return status_;
}

Splitter::Entry Splitter::EntryOfOther(Value value) const {
  const auto found = of_other_.find(value);
  return found == of_other_.end() ? Entry() : found->second;
}

Splitter::Entry Splitter::Store(absl::Span<const Value> parts, bool is_dissolved) {
  const Range range = AppendRange(parts_, parts);
  return {range.start, range.size, true, is_dissolved};
}

Slice<Value> Splitter::PartsOf(Value whole) {
  Entry entry = EntryOf(whole);
  if (!entry.is_known) {
    entry = Store(AfterDefinition(whole, [&] { return TakeApart(whole); }), false);
    (whole.is_inst() && whole.index() < of_inst_.size() ? of_inst_[whole.index()] : of_other_[whole]) = entry;
  }
  return {parts_, {entry.start, entry.size}};
}

void Splitter::Dissolve(InstId inst, absl::Span<const Value> parts) { of_inst_[inst.index()] = Store(parts, true); }

// Copying the parts at each step of a chain that fills a long vector would take quadratic time.
void Splitter::DissolveAsUpdate(ir::InstView inst, size_t first, absl::Span<const Value> parts) {
  const Value base = inst.operand(0);
  const Slice<Value> old = PartsOf(base);
  Entry& entry = of_inst_[inst.id().index()];
  if (old.size() > kFreeParts && IsDissolved(base) && rewriter_.body()[base.inst()].opcode != Opcode::kPhi &&
      HasOneUse(base)) {
    entry = EntryOf(base);
  } else {
    if (!Afford(old.size())) return;
    entry = Store(old.span(), true);
  }
  std::copy(parts.begin(), parts.end(), parts_.begin() + entry.start + static_cast<ptrdiff_t>(first));
}

bool Splitter::HasOneUse(Value value) {
  if (use_counts_.empty()) {
    use_counts_.resize(of_inst_.size());
    for (const Value operand : rewriter_.body().operand_pool()) {
      if (operand.is_inst() && operand.index() < use_counts_.size()) ++use_counts_[operand.index()];
    }
  }
  return use_counts_[value.index()] == 1;
}

void Splitter::DissolvePhi(ir::InstView phi, absl::Span<const ir::TypeId> part_types) {
  if (part_types.size() > kFreeParts && !Afford(part_types.size() * phi.incoming_count())) return;
  ir::Values parts;
  const ir::Values operands = phi.operands();
  for (const ir::TypeId type : part_types) {
    parts.push_back(rewriter_.Emit({.opcode = Opcode::kPhi, .type = type}, operands));
  }
  Dissolve(phi.id(), parts);
  phis_.push_back(phi.id());
}

void Splitter::FillPhi(InstId phi) {
  const ir::InstView whole = rewriter_.View(phi);
  const Slice<Value> phis = PartsOf(phi);
  for (size_t index = 0; index < whole.incoming_count(); ++index) {
    const Slice<Value> inputs = PartsOf(whole.incoming_value(index));
    for (size_t part = 0; part < phis.size(); ++part) rewriter_.SetOperand(phis[part].inst(), 2 * index, inputs[part]);
  }
}

void Splitter::JoinOperands(InstId inst) {
  const Slice<Value> operands = rewriter_.body().operands(inst);
  for (size_t index = 0; index < operands.size(); ++index) {
    const Value operand = operands[index];
    if (operand.is_wrapped() || !IsDissolved(operand)) continue;
    if (!joined_.Get(operand.inst())) {
      const std::vector<Value> parts = PartsOf(operand).ToVector();
      if (!Afford(parts.size())) return;
      joined_.Set(operand.inst(), AfterDefinition(operand, [&] { return Join(rewriter_.TypeOf(operand), parts); }));
    }
    rewriter_.SetOperand(inst, index, joined_.Get(operand.inst()));
  }
}

// Its name and its uses in debug info pass to what stands for it, if one value does.
void Splitter::EraseDissolved(InstId inst) {
  const Slice<Value> parts = PartsOf(inst);
  const Value heir = parts.size() == 1 ? parts[0] : joined_.Get(inst);
  if (heir) {
    rewriter_.Replace(inst, heir);
  } else {
    rewriter_.Erase(inst);
  }
}

bool Splitter::AffordMany(uint64_t parts) {
  if (status_.ok()) status_ = context_.Grow(parts);
  return status_.ok();
}

}  // namespace dxilkit::passes
