// Writes blocks of symbols and of use lists, the two that hints put in order.
#include <algorithm>
#include <string_view>
#include <utility>
#include <vector>

#include "bitcode/codes.h"
#include "bitcode/write/writer_state.h"

namespace dxilkit::bitcode {
namespace {

using ir::Value;

// The first four bytes, as a number that sorts like them. It settles most comparisons.
uint32_t HeadOf(std::string_view name) {
  uint32_t head = 0;
  for (size_t i = 0; i < sizeof head; ++i) head = head << 8 | (i < name.size() ? static_cast<uint8_t>(name[i]) : 0U);
  return head;
}

struct Symbol {
  bool operator<(const Symbol& other) const { return head != other.head ? head < other.head : name < other.name; }

  std::string_view name;
  Value value;
  uint32_t head = HeadOf(name);
};

std::vector<Symbol> GlobalSymbols(const ir::Module& module) {
  std::vector<Symbol> symbols;
  symbols.reserve(module.global_id_count());
  for (const std::vector<ir::GlobalId>* globals : {&module.variables, &module.functions, &module.aliases}) {
    for (const ir::GlobalId global : *globals) {
      if (!module.NameOf(global).empty()) symbols.push_back({module.NameOf(global), global});
    }
  }
  return symbols;
}

std::vector<Symbol> LocalSymbols(const ir::Module& module, const ir::Global& function) {
  const ir::Function& body = function.body;
  std::vector<Symbol> symbols;
  if (!body.has_names()) return symbols;
  const auto add = [&](Value local) {
    const std::string_view name = module.strings[body.name(local)];
    if (!name.empty()) symbols.push_back({name, local});
  };
  for (uint32_t i = 0; i < module.types.parameters(function.value_type).size(); ++i) add(Value::Argument(i));
  for (const ir::BlockId block : body.blocks()) add(block);
  const absl::Span<const StringId> names = body.inst_names();
  for (uint32_t i = 0; i < names.size(); ++i) {
    if (const ir::InstId inst(i); names[i] && !body.IsErased(inst) && body[inst].type != ir::kVoid) add(inst);
  }
  return symbols;
}

uint32_t AbbreviationFor(const Symbol& symbol) {
  const bool is_block = symbol.value.is_block();
  if (IsChar6(symbol.name)) return is_block ? symbol_abbreviation::kChar6Block : symbol_abbreviation::kChar6Value;
  return !is_block && IsAscii(symbol.name) ? symbol_abbreviation::kAsciiValue : symbol_abbreviation::kAny;
}

}  // namespace

void WriteSymbols(WriterState& state, const ir::Global* function, const ir::ScopeHints& hints) {
  std::vector<Symbol> symbols =
      function != nullptr ? LocalSymbols(state.module, *function) : GlobalSymbols(state.module);
  if (symbols.empty()) return;
  std::sort(symbols.begin(), symbols.end());
  const bool has_order = hints.symbol_order.size() == symbols.size() && ir::IsPermutation(hints.symbol_order);
  state.stream.EnterBlock(block::kSymbols, kWideIds);
  for (size_t i = 0; i < symbols.size(); ++i) {
    const Symbol& symbol = symbols[has_order ? hints.symbol_order[i] : i];
    state.Add(state.numbers[symbol.value]);
    state.AddText(symbol.name);
    state.Emit(symbol.value.is_block() ? symbol_code::kBlock : symbol_code::kValue, AbbreviationFor(symbol));
  }
  state.stream.ExitBlock();
}

// A reader passes over an order whose length is not the number of uses, but not over one whose target is missing.
void WriteUseLists(WriterState& state, const ir::ScopeHints& hints) {
  if (!state.module.hints.unsorted_constants) return;
  bool is_open = false;
  for (const ir::UseListOrder& order : hints.use_lists) {
    const uint32_t target_count = order.is_block ? state.numbers.block_count() : state.numbers.value_count();
    if (order.target >= target_count || !order.IsValid()) continue;
    if (!std::exchange(is_open, true)) state.stream.EnterBlock(block::kUseLists, kNarrowIds);
    for (const uint32_t position : order.positions) state.Add(position);
    state.Add(order.target);
    state.Emit(order.is_block ? symbol_code::kBlock : symbol_code::kValue);
  }
  if (is_open) state.stream.ExitBlock();
}

}  // namespace dxilkit::bitcode
