// What the writers of all blocks share: the numbering, the stream, and the record under way.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "bitcode/codes.h"
#include "bitcode/dxc_abbreviations.h"
#include "bitcode/numbering.h"
#include "bitcode/stream/stream_writer.h"
#include "ir/module.h"

namespace dxilkit::bitcode {

struct WriterState {
  WriterState(const ir::Module& source, Numbering& source_numbers, size_t expected_bytes);

  void Add(uint64_t operand) { record.push_back(operand); }
  void AddText(std::string_view text);
  // DXC holds some strings as signed characters, so bytes above 127 are sign-extended to the width of `Operand`.
  template <typename Operand>
  void AddSignedText(std::string_view text) {
    uint64_t* next = record.Extend(text.size());
    for (const char c : text) *next++ = static_cast<Operand>(static_cast<int8_t>(c));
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
  Pool<uint64_t> record;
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
