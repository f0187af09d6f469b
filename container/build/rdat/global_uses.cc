#include "container/build/rdat/global_uses.h"

#include <utility>

#include "ir/dxil/metadata/enums.h"
#include "ir/support/limits.h"

namespace dxilkit::container::rdat {

GlobalUses::GlobalUses(const ir::Module& module, const Limits& limits)
    : module_(module),
      layout_(module),
      holds_global_(module.constants.size()),
      uses_(module.global_id_count()),
      constant_walks_(module.constants.size()),
      global_walks_(module.global_id_count()),
      max_steps_(limits.max_decoded_operands) {
  for (uint32_t i = 0; i < holds_global_.size(); ++i) {
    for (const ir::Value operand : module.constants.operands(ir::ConstantPool::At(i))) {
      if (operand.is_global() || holds_global_[operand.index()]) holds_global_[i] = true;
    }
  }
  for (const ir::GlobalId function : module.Definitions()) Collect(function);
}

void GlobalUses::Reach(ir::Value value) {
  if (!value.is_global() && !(value.is_constant() && holds_global_[value.index()])) return;
  uint32_t& last_walk = (value.is_global() ? global_walks_ : constant_walks_)[value.index()];
  if (std::exchange(last_walk, walk_) != walk_) pending_.push_back(value);
}

void GlobalUses::Collect(ir::GlobalId function) {
  StartWalk();
  const ir::Function& body = module_[function].body;
  for (const ir::BlockId block : body.blocks()) {
    for (const ir::InstId inst : body.insts(block)) {
      for (const ir::Value operand : body.OperandSpan(body[inst])) {
        if (operand.is_constant_or_global()) Reach(operand);
      }
    }
  }
  while (!pending_.empty()) {
    const ir::Value value = pending_.back();
    pending_.pop_back();
    if (value.is_global()) {
      uses_[function.index()].push_back(value.global());
      if (Spend(1)) Reach(module_[value.global()].initializer);
    } else if (Spend(module_.constants.operands(value).size())) {
      for (const ir::Value operand : module_.constants.operands(value)) Reach(operand);
    }
  }
}

uint32_t GlobalUses::GroupSharedBytes(ir::GlobalId function) {
  StartWalk();
  Reach(function);
  uint64_t bytes = 0;
  while (!pending_.empty()) {
    const ir::GlobalId id = pending_.back().global();
    pending_.pop_back();
    const ir::Global& global = module_[id];
    const auto address_space = static_cast<dxil::AddressSpace>(module_.types.address_space(global.type));
    if (global.is_variable() && address_space == dxil::AddressSpace::kTGSM)
      bytes += layout_.AllocSize(global.value_type);
    if (!Spend(Of(id).size())) continue;
    for (const ir::GlobalId used : Of(id)) Reach(used);
  }
  return static_cast<uint32_t>(bytes);
}

absl::Status GlobalUses::status() const {
  if (steps_ <= max_steps_) return absl::OkStatus();
  return LimitError("finding what each function uses", "max_decoded_operands", max_steps_);
}

}  // namespace dxilkit::container::rdat
