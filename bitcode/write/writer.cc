// The order of DXC's blocks, and the abbreviations that it defines for all of them.
#include "bitcode/write/writer.h"

#include <utility>

#include "bitcode/codes.h"
#include "bitcode/numbering.h"
#include "bitcode/write/writer_state.h"
#include "ir/support/status.h"

namespace dxilkit::bitcode {
namespace {

// A little more than real shaders take, so that the output seldom grows.
constexpr size_t kBytesPerInstruction = 12;
constexpr size_t kBytesPerMetadata = 12;
constexpr size_t kBytesOfTables = 3072;

void WriteBlockInfo(WriterState& state) {
  constexpr auto kCode = Field::Literal;
  constexpr auto kFixed = Field::Fixed;
  constexpr Field kVbr6 = Field::Vbr(6);
  constexpr Field kVbr8 = Field::Vbr(8);
  constexpr Field kArray = Field::Array();
  const Field type = state.TypeField();
  StreamWriter& stream = state.stream;
  stream.EnterBlock(kBlockInfoId, kTopLevelIdWidth);

  stream.DescribeBlock(block::kSymbols);
  stream.Define({kFixed(3), kVbr8, kArray, kFixed(8)});
  stream.Define({kCode(symbol_code::kValue), kVbr8, kArray, kFixed(7)});
  stream.Define({kCode(symbol_code::kValue), kVbr8, kArray, Field::Char6()});
  stream.Define({kCode(symbol_code::kBlock), kVbr8, kArray, Field::Char6()});

  stream.DescribeBlock(block::kConstants);
  stream.Define({kCode(constant_code::kSetType), type});
  stream.Define({kCode(constant_code::kInteger), kVbr8});
  stream.Define({kCode(constant_code::kCast), kFixed(4), type, kVbr8});
  stream.Define({kCode(constant_code::kNull)});  // DXC defines it and never uses it.

  stream.DescribeBlock(block::kFunction);
  stream.Define(LoadFields(type));
  stream.Define(kBinaryFields);
  stream.Define(kBinaryWithFlagsFields);
  stream.Define({kCode(function_code::kCast), kVbr6, type, kFixed(4)});
  stream.Define({kCode(function_code::kReturn)});
  stream.Define({kCode(function_code::kReturn), kVbr6});
  stream.Define({kCode(function_code::kUnreachable)});
  stream.Define(GepFields(type));
  stream.ExitBlock();
}

void WriteBody(WriterState& state, const ir::Global& function, const ir::ScopeHints& hints) {
  state.numbers.EnterBody(function);
  state.stream.EnterBlock(block::kFunction, kWideIds);
  state.stream.Record(function_code::kDeclareBlocks, {state.numbers.block_count()});
  WriteConstants(state, &function);
  WriteLocalMetadata(state, function);
  WriteInstructions(state, function);
  WriteSymbols(state, &function, hints);
  WriteAttachments(state, function);
  WriteUseLists(state, hints);
  state.stream.ExitBlock();
}

}  // namespace

absl::StatusOr<std::string> WriteModule(const ir::Module& module) {
  Numbering numbers(module);
  RETURN_IF_ERROR(numbers.status());
  WriterState state(
      module, numbers,
      kBytesOfTables + numbers.instruction_count() * kBytesPerInstruction + module.metadata.size() * kBytesPerMetadata);
  const ir::EncodingHints& hints = module.hints;
  state.stream.EnterBlock(block::kModule, kNarrowIds);
  state.stream.Record(module_code::kVersion, {kModuleVersion});
  WriteBlockInfo(state);
  WriteAttributes(state);
  WriteTypes(state);
  WriteGlobals(state);
  WriteConstants(state, nullptr);
  WriteModuleMetadata(state);
  WriteAttachmentKinds(state);
  WriteSymbols(state, nullptr, hints.module);
  WriteUseLists(state, hints.module);
  const ir::ScopeHints no_hints;
  for (size_t i = 0; i < module.functions.size(); ++i) {
    const ir::Global& function = module[module.functions[i]];
    if (!function.is_declaration())
      WriteBody(state, function, i < hints.functions.size() ? hints.functions[i] : no_hints);
  }
  state.stream.ExitBlock();
  return std::move(state.stream).Finish();
}

absl::Status CheckEncodable(const ir::Module& module) { return Numbering(module).status(); }

}  // namespace dxilkit::bitcode
