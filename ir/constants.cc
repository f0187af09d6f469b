#include "ir/constants.h"

#include <algorithm>

namespace dxilkit::ir {

void ConstantPool::Reserve(size_t constants) {
  constants_.reserve(constants);
  table_.Reserve(constants);
}

Value ConstantPool::Intern(Constant constant, absl::Span<const Value> operands) {
  Hasher hasher;
  hasher.Add(static_cast<uint32_t>(constant.kind) << 16 | constant.code << 8 | constant.opcode, constant.type.index());
  hasher.Add(constant.flags, constant.extra);
  if (!constant.has_operands()) hasher.Add(constant.bits);
  for (const Value operand : operands) hasher.Add(operand.raw());
  const auto next = static_cast<uint32_t>(constants_.size());
  const uint32_t index = table_.FindOrInsert(hasher.Finish(), next, [&](uint32_t candidate) {
    const Constant& other = constants_[candidate];
    return other.kind == constant.kind && other.type == constant.type && other.opcode == constant.opcode &&
           other.code == constant.code && other.flags == constant.flags && other.extra == constant.extra &&
           (constant.has_operands() ? this->operands(At(candidate)).span() == operands : other.bits == constant.bits);
  });
  if (index != next) return At(index);

  if (constant.has_operands()) {
    int depth = 0;
    for (const Value operand : operands) {
      if (operand.is_constant()) depth = std::max<int>(depth, constants_[operand.index()].depth);
    }
    constant.depth = static_cast<uint16_t>(std::min(depth + 1, int{UINT16_MAX}));
    const Range range = AppendRange(operands_, operands);
    constant.bits = uint64_t{range.start} << 32 | range.size;
  }
  constants_.push_back(constant);
  return At(index);
}

}  // namespace dxilkit::ir
