// Writes the block of types.
#include "bitcode/codes.h"
#include "bitcode/write/writer_state.h"

namespace dxilkit::bitcode {
namespace {

// In the order of their definition.
enum TypeAbbreviation : uint32_t {
  kPointer = kFirstAbbreviation,
  kFunction,
  kLiteralStruct,
  kChar6Name,
  kNamedStruct,
  kArray
};

void DefineTypeAbbreviations(WriterState& state) {
  const Field type = state.TypeField();
  const auto define_list = [&](uint32_t code) {
    state.stream.Define({Field::Literal(code), Field::Fixed(1), Field::Array(), type});
  };
  state.stream.Define({Field::Literal(type_code::kPointer), type, Field::Literal(0)});
  define_list(type_code::kFunction);
  define_list(type_code::kLiteralStruct);
  state.stream.Define({Field::Literal(type_code::kStructName), Field::Array(), Field::Char6()});
  define_list(type_code::kNamedStruct);
  state.stream.Define({Field::Literal(type_code::kArray), Field::Vbr(8), type});
}

// [first, member...]
void EmitWithMembers(WriterState& state, ir::TypeId type, uint64_t first, uint32_t code, uint32_t abbreviation) {
  state.Add(first);
  for (const ir::TypeId member : state.module.types.members(type)) state.Add(state.numbers[member]);
  state.Emit(code, abbreviation);
}

void WriteStruct(WriterState& state, ir::TypeId id) {
  const ir::Type type = state.module.types[id];
  if (!type.is_identified) return EmitWithMembers(state, id, type.is_packed, type_code::kLiteralStruct, kLiteralStruct);
  if (const std::string_view name = state.module.strings[type.name]; !name.empty()) {
    state.AddSignedText<uint32_t>(name);
    state.Emit(type_code::kStructName, IsChar6(name) ? kChar6Name : kUnabbreviated);
  }
  if (type.is_opaque) return state.stream.Record(type_code::kOpaque, {0});
  EmitWithMembers(state, id, type.is_packed, type_code::kNamedStruct, kNamedStruct);
}

void WriteType(WriterState& state, ir::TypeId id) {
  const ir::Type type = state.module.types[id];
  switch (type.kind) {
    case ir::TypeKind::kInt:
      return state.stream.Record(type_code::kInteger, {type.size});
    case ir::TypeKind::kPointer:
      return state.stream.Record(type_code::kPointer, {state.numbers[state.module.types.pointee(id)], type.size},
                                 type.size == 0 ? kPointer : kUnabbreviated);
    case ir::TypeKind::kArray:
      return EmitWithMembers(state, id, type.size, type_code::kArray, kArray);
    case ir::TypeKind::kVector:
      return EmitWithMembers(state, id, type.size, type_code::kVector, kUnabbreviated);
    case ir::TypeKind::kFunction:
      return EmitWithMembers(state, id, type.is_variadic, type_code::kFunction, kFunction);
    case ir::TypeKind::kStruct:
      return WriteStruct(state, id);
    default:
      for (const PrimitiveTypeCode& row : kPrimitiveTypeCodes) {
        if (row.kind == type.kind) state.Emit(row.code);
      }
  }
}

}  // namespace

void WriteTypes(WriterState& state) {
  state.stream.EnterBlock(block::kTypes, kWideIds);
  DefineTypeAbbreviations(state);
  state.stream.Record(type_code::kCount, {state.numbers.types().size()});
  for (const ir::TypeId type : state.numbers.types()) WriteType(state, type);
  state.stream.ExitBlock();
}

}  // namespace dxilkit::bitcode
