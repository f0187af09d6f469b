#include "passes/support/census.h"

#include <algorithm>

#include "passes/support/ir_names.h"

namespace dxilkit::passes {
namespace {

static_assert(ir::kOpcodeCount <= 64);

struct TypeUse {
  bool as_value = false;
  bool as_storage = false;
};

void CountConstantOperands(const ir::Module& module, Opcode opcode, absl::Span<const ir::Value> operands,
                           std::vector<TypeUse>& uses, Census& census) {
  for (size_t index = 0; index < operands.size(); ++index) {
    if (!operands[index].is_constant()) continue;
    const ir::Constant constant = module.constants[operands[index]];
    uses[constant.type.index()].as_value = true;
    if (constant.kind == ir::ConstantKind::kUndef && !AllowsUndef(opcode, index)) census.has_forbidden_undef = true;
    const bool is_divisor = index == 1 && ir::IsDivision(opcode);
    if (is_divisor && module.IsZero(operands[index])) census.has_division_by_zero = true;
  }
}

void CountBody(const ir::Module& module, const ir::Function& body, std::vector<TypeUse>& uses, Census& census) {
  uint64_t opcodes = 0;
  uint32_t modern_flags = 0;
  for (uint32_t index = 0; index < body.inst_id_count(); ++index) {
    const ir::Inst& inst = body[ir::InstId(index)];
    if (!inst.block) continue;
    const Opcode opcode = inst.opcode;
    opcodes |= uint64_t{1} << static_cast<uint32_t>(opcode);
    modern_flags |= inst.flags & ~ir::InfoOf(opcode).flags_37;
    uses[inst.type.index()].as_value = true;
    if (opcode == Opcode::kCall) {
      if (inst.tail_kind() == ir::TailKind::kNoTail) census.has_modern_flags = true;
      continue;
    }
    if (opcode == Opcode::kAlloca || opcode == Opcode::kGep) uses[inst.element_type().index()].as_storage = true;
    CountConstantOperands(module, opcode, body.OperandSpan(inst), uses, census);
  }
  census.opcodes |= opcodes;
  census.has_modern_flags |= modern_flags != 0;
}

}  // namespace

Census::Census(const ir::Module& module, Origin module_origin) : origin(module_origin), target(dxil::TargetOf(module)) {
  std::vector<TypeUse> uses(module.types.size());
  for (const ir::GlobalId variable : module.variables) uses[module[variable].value_type.index()].as_storage = true;
  for (const ir::GlobalId id : module.functions) {
    const ir::Global& function = module[id];
    if (function.is_declaration()) continue;
    for (const ir::TypeId parameter : module.types.parameters(function.value_type)) {
      uses[parameter.index()].as_value = true;
    }
    CountBody(module, function.body, uses, *this);
  }
  for (uint32_t index = 0; index < uses.size(); ++index) {
    if (uses[index].as_value) value_types.emplace_back(index);
    if (uses[index].as_storage) storage_types.emplace_back(index);
  }
  for (uint32_t index = 0; index < module.constants.size(); ++index) {
    const ir::Constant constant = module.constants[ir::ConstantPool::At(index)];
    has_poison |= constant.kind == ir::ConstantKind::kPoison;
    if (constant.kind != ir::ConstantKind::kExpression) continue;
    has_constant_expressions = true;
    has_modern_flags |= (constant.flags & ~ir::InfoOf(constant.opcode).flags_37) != 0;
  }
}

bool DeclaresIntrinsic(const ir::Module& module, bool (*is_wanted)(ir::Intrinsic)) {
  return std::any_of(module.functions.begin(), module.functions.end(), [&](ir::GlobalId function) {
    return module[function].is_declaration() && is_wanted(ir::FindIntrinsic(module.NameOf(function)));
  });
}

}  // namespace dxilkit::passes
