// The part of Numbering that orders pools of constants and numbers the values of a body.
#include <algorithm>
#include <numeric>
#include <utility>

#include "bitcode/numbering.h"

namespace dxilkit::bitcode {

using ir::Value;
using ir::ValueKind;

// A constant comes after its operands. Meeting it again only counts, and not its operands.
void Numbering::AddToPool(Value constant) {
  if (!constant.is_constant()) return;
  const uint32_t number = constant_numbers_[constant.index()];
  if (number == kUnnumbered) return AddNewToPool(constant);
  if (number >= pool_start_) ++pool_[number - pool_start_].uses;
}

ABSL_ATTRIBUTE_NOINLINE void Numbering::AddNewToPool(Value constant) {
  for (const Value operand : module_.constants.operands(constant)) AddToPool(operand);
  constant_numbers_[constant.index()] = end_of_constants();
  pool_.push_back({constant, module_.constants[constant].type});
}

void Numbering::SortPool() {
  if (module_.hints.unsorted_constants) return;
  std::stable_sort(pool_.begin(), pool_.end(), [this](const PoolEntry& a, const PoolEntry& b) {
    return a.type != b.type ? (*this)[a.type] < (*this)[b.type] : a.uses > b.uses;
  });
  // Integers go first. DXC's bytes depend on these very swaps, which std::partition does not promise.
  const auto is_integer = [this](const PoolEntry& entry) {
    return module_.types.IsInt(module_.types.ScalarOf(entry.type));
  };
  for (size_t left = 0, right = pool_.size(); left < right;) {
    if (is_integer(pool_[left])) {
      ++left;
    } else if (is_integer(pool_[--right])) {
      std::swap(pool_[left++], pool_[right]);
    }
  }
  uint32_t number = pool_start_;
  for (const PoolEntry& entry : pool_) constant_numbers_[entry.constant.index()] = number++;
}

void Numbering::EnterBody(const ir::Global& function) {
  if (std::exchange(pool_is_local_, true)) {
    for (const PoolEntry& entry : pool_) constant_numbers_[entry.constant.index()] = kUnnumbered;
  }
  pool_.clear();
  argument_numbers_.resize(module_.types.parameters(function.value_type).size());
  std::iota(argument_numbers_.begin(), argument_numbers_.end(), module_value_count_);
  pool_start_ = module_value_count_ + static_cast<uint32_t>(argument_numbers_.size());

  const ir::Function& body = function.body;
  const Body& found = bodies_[bodies_entered_++];
  block_numbers_.resize(body.block_id_count());
  wrapped_locals_.clear();
  block_count_ = 0;
  for (const ir::BlockId block : body.blocks()) block_numbers_[block.index()] = block_count_++;
  for (const Value operand : Slice(uses_, found.uses).span()) {
    if (operand.is_wrapped()) {
      wrapped_locals_.push_back(operand.Unwrapped());
    } else {
      AddToPool(operand);
    }
  }
  SortPool();
  const uint32_t first_result = end_of_constants();
  const absl::Span<uint32_t> numbers(inst_numbers_.data() + found.insts.start, found.insts.size);
  for (uint32_t& number : numbers) number += first_result;
  numbers_by_kind_[static_cast<size_t>(ValueKind::kInst)] = numbers.data();
  value_count_ = first_result + found.result_count;
  PointAtTables();
  NumberWrappedLocals();
}

// Keeps the first of each, and numbers them after the module's metadata.
void Numbering::NumberWrappedLocals() {
  if (wrapped_locals_.empty()) return;
  wrapped_numbers_.assign(value_count_ - module_value_count_, kUnnumbered);
  size_t kept = 0;
  for (const Value local : wrapped_locals_) {
    uint32_t& number = wrapped_numbers_[(*this)[local] - module_value_count_];
    if (number != kUnnumbered) continue;
    number = static_cast<uint32_t>(metadata_.size() + kept);
    wrapped_locals_[kept++] = local;
  }
  wrapped_locals_.resize(kept);
}

void Numbering::PointAtTables() {
  const auto point = [this](ValueKind kind, const Pool<uint32_t>& numbers) {
    numbers_by_kind_[static_cast<size_t>(kind)] = numbers.data();
  };
  point(ValueKind::kArgument, argument_numbers_);
  point(ValueKind::kBlock, block_numbers_);
  point(ValueKind::kConstant, constant_numbers_);
  point(ValueKind::kGlobal, global_numbers_);
  point(ValueKind::kMetadata, metadata_numbers_);
}

}  // namespace dxilkit::bitcode
