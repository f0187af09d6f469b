// The choices in DXC's bitcode that do not follow from the module. The reader fills them in and the writer obeys them;
// they are empty for parsed text, and dxil::ShaderModule drops them at the first edit.
//
// They are plain numbers, keyed by position and not by id, so they can be stored beside a listing and put on the module
// parsed from it. They are not trusted: whoever uses an entry first checks that it fits, and skips it if not.
#pragma once

#include <cstdint>
#include <vector>

namespace dxilkit::ir {

// Whether `order` holds each number below its size once.
inline bool IsPermutation(const std::vector<uint32_t>& order) {
  std::vector<bool> seen(order.size());
  for (const uint32_t index : order) {
    if (index >= seen.size() || seen[index]) return false;
    seen[index] = true;
  }
  return true;
}

// The order of one value's uses, as a USELIST record.
struct UseListOrder {
  bool is_block = false;
  // A block's place in its function's layout, or else the value's number in the bitcode.
  uint32_t target = 0;
  // A permutation. The use that a reader has at index i (for a block: of `; preds`) belongs at index positions[i].
  std::vector<uint32_t> positions;

  bool IsValid() const { return positions.size() > 1 && IsPermutation(positions); }
  bool operator==(const UseListOrder&) const = default;
};

// Hints for the module's own tables, or for those of one function body.
struct ScopeHints {
  // Empty if the symbol table is sorted. Else a permutation: entry i written is entry symbol_order[i] of the sorted
  // one.
  std::vector<uint32_t> symbol_order;
  std::vector<UseListOrder> use_lists;  // In the order written.

  bool empty() const { return symbol_order.empty() && use_lists.empty(); }
  bool operator==(const ScopeHints&) const = default;
};

struct EncodingHints {
  // Constant pools are in order of first use, as when DXC preserves the order of use lists.
  bool unsorted_constants = false;
  ScopeHints module;
  // By place in the module's list of functions, declarations included. May be shorter than that list.
  std::vector<ScopeHints> functions;
  // A fault in the bitcode that reading got past, but DXC does not. Writing mends it.
  const char* tolerated_fault = nullptr;

  bool empty() const { return !unsorted_constants && module.empty() && functions.empty(); }
  bool operator==(const EncodingHints&) const = default;
};

}  // namespace dxilkit::ir
