// Reads blocks of symbols and of use lists, and notes their order as hints.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "bitcode/read/reader_state.h"

namespace dxilkit::bitcode {

// `body` is null for the module's own blocks.
class SymbolReader {
 public:
  explicit SymbolReader(ReaderState& state) : state_(state), stream_(state.stream), strings_(state.module.strings) {}

  // Local names from here on are those of another function.
  void StartBody() { ++body_count_; }
  void ReadSymbols(ir::Function* body, ir::ScopeHints& hints);
  void ReadUseLists(const ir::Function* body, ir::ScopeHints& hints);

 private:
  ir::Value TargetAt(const ir::Function* body, bool is_block, uint64_t number);
  StringId FreeName(std::string_view wanted, bool is_global);

  ReaderState& state_;
  StreamReader& stream_;
  StringPool& strings_;
  Pool<std::string_view> names_;
  SideTable<StringId, uint32_t> last_body_with_name_;
  uint32_t body_count_ = 0;
  uint64_t last_suffix_ = 0;
};

}  // namespace dxilkit::bitcode
