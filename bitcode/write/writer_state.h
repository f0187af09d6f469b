// What the writers of all blocks share: the numbering, the stream, and the record under way.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "bitcode/codes.h"
#include "bitcode/numbering.h"
#include "bitcode/stream/stream_writer.h"
#include "ir/module.h"

namespace dxilkit::bitcode {

// The widths of abbreviation ids that DXC gives its blocks.
inline constexpr unsigned kNarrowIds = 3;
inline constexpr unsigned kWideIds = 4;

// The abbreviations of BLOCKINFO, in the order of their definition.
namespace symbol_abbreviation {
enum : uint32_t { kAny = kFirstAbbreviation, kAsciiValue, kChar6Value, kChar6Block };
}
namespace constant_abbreviation {
enum : uint32_t { kSetType = kFirstAbbreviation, kInteger, kCast };
}
namespace function_abbreviation {
enum : uint32_t {
  kLoad = kFirstAbbreviation,
  kBinary,
  kBinaryWithFlags,
  kCast,
  kReturnVoid,
  kReturn,
  kUnreachable,
  kGep
};
}

// Binary operations are about half of all instructions.
inline constexpr Field kBinaryFields[] = {Field::Literal(function_code::kBinary), Field::Vbr(6), Field::Vbr(6),
                                          Field::Fixed(4)};
inline constexpr Field kBinaryWithFlagsFields[] = {kBinaryFields[0], kBinaryFields[1], kBinaryFields[2],
                                                   kBinaryFields[3], Field::Fixed(7)};

struct WriterState {
  WriterState(const ir::Module& source, Numbering& source_numbers, size_t expected_bytes);

  void Add(uint64_t operand) { record.push_back(operand); }
  void AddText(std::string_view text);
  // DXC holds some strings as signed characters, so bytes above 127 are sign-extended to the width of `Operand`.
  template <typename Operand>
  void AddSignedText(std::string_view text) {
    for (const char c : text) Add(static_cast<Operand>(static_cast<int8_t>(c)));
  }
  void Emit(uint32_t code, uint32_t abbreviation = kUnabbreviated) {
    stream.Record(code, record, abbreviation);
    record.clear();
  }
  // The field that holds a type's number.
  Field TypeField() const;

  const ir::Module& module;
  Numbering& numbers;
  StreamWriter stream;
  std::vector<uint64_t> record;
};

// A fixed field wide enough for `greatest`.
Field FieldUpTo(uint64_t greatest);
bool IsAscii(std::string_view text);

// Each writes nothing where its block would be empty. `function` is null for the module's own block.
void WriteAttributes(WriterState& state);
void WriteTypes(WriterState& state);
void WriteGlobals(WriterState& state);
void WriteConstants(WriterState& state, const ir::Global* function);
void WriteModuleMetadata(WriterState& state);
void WriteAttachmentKinds(WriterState& state);
void WriteLocalMetadata(WriterState& state, const ir::Global& function);
void WriteAttachments(WriterState& state, const ir::Global& function);
void WriteSymbols(WriterState& state, const ir::Global* function, const ir::ScopeHints& hints);
void WriteUseLists(WriterState& state, const ir::ScopeHints& hints);
void WriteInstructions(WriterState& state, const ir::Global& function);

}  // namespace dxilkit::bitcode
