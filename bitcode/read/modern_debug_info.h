// Reads the debug-info records of LLVM 15 to 22 into the nodes that their text parses to.
#pragma once

#include <string_view>
#include <vector>

#include "absl/functional/function_ref.h"
#include "bitcode/read/reader_state.h"
#include "ir/debug_node.h"

namespace dxilkit::bitcode {

class ModernDebugReader {
 public:
  // Gives the metadata with a number, which may be defined later.
  using Lookup = absl::FunctionRef<ir::MdId(uint64_t number, ir::FieldType type)>;

  explicit ModernDebugReader(ReaderState& state) : stream_(state.stream), module_(state.module) {}

  // The current record after its first field, `head`. Nothing if it is no node with fields.
  std::optional<ir::DebugNode> Take(uint64_t head, Lookup lookup);

 private:
  struct Step {
    char form;
    const ir::DebugField* field;
  };

  const std::vector<Step>& StepsOf(size_t layout);
  void TakeField(ir::DebugNode& node, Step step, uint64_t head, Lookup lookup);
  void TakeSpecialFields(ir::DebugNode& node, uint64_t head, Lookup lookup);
  void SetInteger(ir::DebugNode& node, const ir::DebugField& field, uint64_t number);
  void SetOperand(ir::DebugNode& node, const ir::DebugField& field, ir::MdId operand);
  void SetWord(ir::DebugNode& node, std::string_view key, std::string_view word);
  // A size or bound: a number if `operand` is a constant, else a node.
  void SetAmount(ir::DebugNode& node, const ir::DebugField& field, ir::MdId operand, bool is_signed);

  StreamReader& stream_;
  ir::Module& module_;
  std::vector<std::vector<Step>> steps_;  // By layout, once it is met.
};

}  // namespace dxilkit::bitcode
