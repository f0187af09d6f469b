#include "bitcode/read/symbols.h"

#include <algorithm>
#include <numeric>

#include "bitcode/codes.h"

namespace dxilkit::bitcode {
namespace {

bool NamesATarget(uint32_t code) { return code == symbol_code::kValue || code == symbol_code::kBlock; }

// For each name, its place in sorted order; nothing if that is where each one is.
std::vector<uint32_t> RanksOf(const Pool<std::string_view>& names) {
  if (std::is_sorted(names.begin(), names.end())) return {};
  std::vector<uint32_t> sorted(names.size());
  std::iota(sorted.begin(), sorted.end(), 0);
  std::sort(sorted.begin(), sorted.end(), [&names](uint32_t a, uint32_t b) { return names[a] < names[b]; });
  std::vector<uint32_t> ranks(names.size());
  for (uint32_t rank = 0; rank < sorted.size(); ++rank) ranks[sorted[rank]] = rank;
  return ranks;
}

}  // namespace

// ENTRY: [value, character...]; BBENTRY: [block, character...]
void SymbolReader::ReadSymbols(ir::Function* body, ir::ScopeHints& hints) {
  names_.clear();
  while (stream_.NextRecord()) {
    if (!NamesATarget(stream_.code())) continue;
    const uint64_t number = stream_.Take();
    const ir::Value target = TargetAt(body, stream_.code() == symbol_code::kBlock, number);
    if (target.is_constant()) return stream_.Fail("value {} is a constant, which cannot have a name", number);
    if (!stream_.has_more()) continue;
    const StringId name = FreeName(stream_.TakeString(), target.is_global());
    names_.push_back(strings_[name]);
    if (target.is_global()) {
      state_.module.Rename(target.global(), name);
    } else {
      body->SetName(target, name);
      last_body_with_name_.Set(name, body_count_);
    }
  }
  hints.symbol_order = RanksOf(names_);
}

// As LLVM does, appends a number to a name that is taken.
StringId SymbolReader::FreeName(std::string_view wanted, bool is_global) {
  StringId name = strings_.Intern(wanted);
  while (is_global ? bool{state_.module.FindGlobal(name)} : last_body_with_name_.Get(name) == body_count_) {
    name = strings_.Intern(fmt::format("{}{}", wanted, ++last_suffix_));
  }
  return name;
}

// DEFAULT: [position..., value]; BB: [position..., block]
void SymbolReader::ReadUseLists(const ir::Function* body, ir::ScopeHints& hints) {
  state_.module.hints.unsorted_constants = true;
  while (stream_.NextRecord()) {
    if (!NamesATarget(stream_.code())) continue;
    ir::UseListOrder order{.is_block = stream_.code() == symbol_code::kBlock};
    while (stream_.remaining() > 1) order.positions.push_back(static_cast<uint32_t>(stream_.Take()));
    const uint64_t number = stream_.Take();
    if (!TargetAt(body, order.is_block, number)) return;
    order.target = static_cast<uint32_t>(number);
    // LLVM, too, ignores an order that cannot be applied.
    if (order.IsValid()) hints.use_lists.push_back(std::move(order));
  }
}

ir::Value SymbolReader::TargetAt(const ir::Function* body, bool is_block, uint64_t number) {
  if (!is_block) return state_.Resolve({number}, stream_.place());
  if (body != nullptr && number < body->block_id_count()) return ir::BlockId(static_cast<uint32_t>(number));
  stream_.Fail("block {} is not defined", number);
  return {};
}

}  // namespace dxilkit::bitcode
