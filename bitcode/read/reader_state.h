// What the readers of all blocks share: the stream, the module under way, and the tables that give numbers a meaning.
// A Take function that meets a bad field latches the fault in the stream and returns a harmless value.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "bitcode/codes.h"
#include "bitcode/stream/stream_reader.h"
#include "dxilkit/limits.h"
#include "ir/module.h"
#include "ir/support/hash_map.h"

namespace dxilkit::bitcode {

struct TypedValue {
  ir::Value value;
  ir::TypeId type;
};

// A value's number, and the type that its user expects, if any.
struct ValueReference {
  uint64_t number = 0;
  ir::TypeId type;
};

// An entry of the metadata table: an id, or in a body a wrapped value, which may be defined later.
struct MetadataEntry {
  ir::MdId id;
  ir::TypeId local_type;
  uint32_t local_number = 0;
};

struct ReaderState {
  ReaderState(std::string_view bytes, const Limits& input_limits);

  ir::TypeId TypeAt(uint64_t number) {
    if (number >= types.size()) [[unlikely]]
      return FailUndefinedType(number);
    return types[static_cast<size_t>(number)];
  }
  ir::TypeId TakeType() { return TypeAt(stream.Take()); }
  bool is_modern() const { return modern_version != 0; }
  // For messages: "LLVM 3.7", or what the reader takes of newer versions.
  std::string_view dialect() const { return is_modern() ? "the part of LLVM that dxilkit reads" : "LLVM 3.7"; }
  // What a typed pointer points to.
  ir::TypeId PointeeOf(ir::TypeId pointer);
  // `number` counts from 1; 0 is the empty list.
  ir::AttrListId AttributesAt(uint64_t number);
  ir::Align DecodeAlign(uint64_t code);
  // Of an instruction or constant expression.
  uint32_t DecodeFlagsOf(ir::Opcode opcode, uint64_t field) const;
  ir::Opcode TakeBinaryOpcode(ir::TypeId operand_type);
  ir::Opcode TakeCastOpcode();
  // Sets opcode, predicate and result type.
  ir::Inst TakeCompare(ir::TypeId operand_type);

  // A value that must be defined by now. `place` is that of the reference.
  ir::Value Resolve(ValueReference reference, const Place& place);
  // Null or a node, for a `number` that counts from 1. It must be defined by now.
  ir::MdId NodeOrNullAt(uint64_t number);
  ir::MdId TakeNode();
  ir::Attachment TakeAttachment();

  std::string Spell(ir::TypeId type) const;
  ABSL_ATTRIBUTE_COLD ir::TypeId FailUndefinedType(uint64_t number);

  const Limits limits;
  StreamReader stream;
  ir::Module module;
  bool has_relative_operands = false;

  Pool<ir::TypeId> types;
  Pool<ir::AttrListId> attribute_lists;
  HashMap<uint64_t, ir::AttrSlot> attribute_groups;
  // The module's entries, then those of the body being read.
  Pool<TypedValue> values;
  Pool<MetadataEntry> metadata;
  HashMap<uint64_t, uint32_t> attachment_kinds;

  uint32_t modern_version = 0;  // Of the LLVM that wrote it, or 0 for DXIL's.
  std::string string_table;
  // Modern bitcode lists dozens of kinds. As with text, the module gets only those that it uses.
  HashMap<uint64_t, StringId> unused_attachment_kinds;
  std::vector<bool> is_hint_bundle;  // By tag.
};

// Each reads the block that the stream has just entered.
void ReadAttributeGroups(ReaderState& state);
void ReadAttributeLists(ReaderState& state);
void ReadTypes(ReaderState& state);

// Null if LLVM 3.7 has none of that number.
const ir::AttrInfo* FindAttributeByNumber(uint64_t number);
// After its form, which is not that of a string.
ir::Attribute TakeModernAttribute(ReaderState& state, uint64_t form);
// In decimal. It has up to 128 bits.
std::string TakeWideNumber(StreamReader& stream, uint64_t words, uint64_t width, bool is_signed);
uint32_t DecodeModernFlags(ir::Opcode opcode, uint64_t field);

inline uint32_t ReaderState::DecodeFlagsOf(ir::Opcode opcode, uint64_t field) const {
  return is_modern() && field != 0 ? DecodeModernFlags(opcode, field) : DecodeFlags(opcode, field);
}

}  // namespace dxilkit::bitcode
