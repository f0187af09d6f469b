// Parsing types and the definitions of structs.
#include "ir/support/status.h"
#include "ir/text/module_parser.h"
#include "ir/typing.h"

namespace dxilkit::text {

using ir::TypeId;

TypeId ModuleParser::ParseType() {
  const Mark start = lexer_.mark();
  const TypeId type = ParseBaseType();
  const char next = lexer_.Peek();
  return next == '*' || next == '(' || next == 'a' ? ParseTypeSuffixes(type, start) : type;
}

TypeId ModuleParser::ParseBaseType() {
  switch (lexer_.Peek()) {
    case 'i':
      if (lexer_.Try("i32")) return ir::kI32;
      if (lexer_.Try("i8")) return ir::kI8;
      if (lexer_.Try("i1")) return ir::kI1;
      break;
    case 'f':
      if (lexer_.Try("float")) return ir::kFloat;
      break;
    case 'v':
      if (lexer_.Try("void")) return ir::kVoid;
      break;
    case '%':
      return NamedType(ParseName());
    default:
      break;
  }
  const Mark start = lexer_.mark();
  const TypeId type = ParseRareType();
  CheckDepth(module_.types[type].depth, start, "a type");
  return lexer_.failed() ? ir::kI32 : type;
}

TypeId ModuleParser::ParseRareType() {
  const Mark start = lexer_.mark();
  if (lexer_.Try('[')) return ParseSequenceType(/*is_vector=*/false);
  const bool has_angle = lexer_.Try('<');
  if (lexer_.Peek() == '{') return module_.types.Struct(ParseFields(has_angle), has_angle);
  if (has_angle) return ParseSequenceType(/*is_vector=*/true);
  if (lexer_.Peek() == 'i' && IsDigit(lexer_.PeekSecond())) {
    lexer_.Skip(1);
    const uint64_t width = lexer_.TakeNumber(UINT64_MAX);
    if (width != 0 && width <= ir::kMaxIntWidth) return module_.types.Int(static_cast<uint32_t>(width));
    lexer_.Fail(start, "an integer type has 1 to {} bits", ir::kMaxIntWidth);
  }
  if (lexer_.Try("ptr")) {
    if (dialect_.has_opaque_pointers) return module_.types.Pointer({}, ParseAddressSpace());
    // The globals so far have typed addresses.
    better_dialect_.has_opaque_pointers = true;
    lexer_.Stop();
  }
  if (const auto kind = TryOneOf(ir::kPrimitiveTypeNames)) return ir::PrimitiveType(static_cast<ir::TypeKind>(*kind));
  if (lexer_.Try("target")) return ParseTargetType();
  lexer_.FailExpected("a type");
  return ir::kI32;
}

TypeId ModuleParser::ParseTypeSuffixes(TypeId type, Mark start) {
  while (true) {
    if (lexer_.Peek() == '(') {
      type = ParseFunctionType(type, start);
    } else if (lexer_.Peek() == '*' || lexer_.IsAt("addrspace")) {
      const uint32_t address_space = ParseAddressSpace();
      lexer_.Expect('*');
      if (!ir::IsValidPointee(module_.types, type)) lexer_.Fail(start, "a pointer cannot point to {}", Spell(type));
      type = module_.PointerTo(type, address_space);
    } else {
      return lexer_.failed() ? ir::kI32 : type;
    }
    CheckDepth(module_.types[type].depth, start, "a type");
  }
}

TypeId ModuleParser::ParseValidType(bool (*is_valid)(const ir::TypePool&, TypeId), std::string_view role) {
  const Mark start = lexer_.mark();
  const TypeId type = ParseType();
  if (is_valid(module_.types, type)) return type;
  lexer_.Fail(start, "{} cannot have type {}", role, Spell(type));
  return ir::kI32;
}

TypeId ModuleParser::ParseSequenceType(bool is_vector) {
  const Nested nested(*this, "a type");
  const Mark start = lexer_.mark();
  const uint64_t length = lexer_.TakeNumber(is_vector ? UINT32_MAX : UINT64_MAX);
  if (is_vector && length == 0) lexer_.Fail(start, "a vector needs at least one element");
  lexer_.Expect("x");
  if (lexer_.failed()) return ir::kI32;
  const TypeId element = is_vector ? ParseValidType(ir::IsValidLane, "a vector's element")
                                   : ParseValidType(ir::IsValidMember, "an array's element");
  lexer_.Expect(is_vector ? '>' : ']');
  return is_vector ? module_.types.Vector(element, length) : module_.types.Array(element, length);
}

ModuleParser::Types ModuleParser::ParseFields(bool is_packed) {
  const Nested nested(*this, "a type");
  Types fields;
  lexer_.Expect('{');
  ParseList('}', [&] { fields.push_back(ParseValidType(ir::IsValidMember, "a field")); });
  if (is_packed) lexer_.Expect('>');
  return fields;
}

TypeId ModuleParser::ParseFunctionType(TypeId result, Mark start) {
  const Nested nested(*this, "a type");
  if (!ir::IsValidResult(module_.types, result)) lexer_.Fail(start, "a result cannot have type {}", Spell(result));
  Types parameters;
  bool is_variadic = false;
  lexer_.Expect('(');
  ParseList(')', [&] {
    if (is_variadic) lexer_.Fail(lexer_.mark(), "nothing may follow '...'");
    is_variadic = lexer_.Try("...");
    if (!is_variadic) parameters.push_back(ParseValidType(ir::IsValidParameter, "a parameter"));
  });
  return module_.types.Function(result, parameters, is_variadic);
}

TypeId ModuleParser::ParseTargetType() {
  const Nested nested(*this, "a type");
  lexer_.Expect('(');
  const StringId name = module_.strings.Intern(lexer_.TakeString());
  Types types;
  absl::InlinedVector<uint32_t, 4> integers;
  while (lexer_.Try(',')) {
    if (!integers.empty() || IsDigit(lexer_.Peek())) {
      integers.push_back(static_cast<uint32_t>(lexer_.TakeNumber(UINT32_MAX)));
    } else {
      types.push_back(ParseType());
    }
  }
  lexer_.Expect(')');
  return module_.types.Target(name, types, integers);
}

// 0 if none is stated.
uint32_t ModuleParser::ParseAddressSpace() {
  if (!lexer_.Try("addrspace")) return 0;
  lexer_.Expect('(');
  const auto address_space = static_cast<uint32_t>(lexer_.TakeNumber(ir::kMaxAddressSpace));
  lexer_.Expect(')');
  return address_space;
}

ModuleParser::StructState& ModuleParser::StateOf(TypeId type) {
  if (type.index() >= structs_.size()) structs_.resize(2 * module_.types.size());
  return structs_[type.index()];
}

TypeId ModuleParser::NamedType(const Name& name) {
  TypeId type = name.string ? module_.types.FindStruct(name.string) : numbered_types_[name];
  if (ABSL_PREDICT_TRUE(type && StateOf(type).is_defined)) return type;
  if (!type) {
    type = module_.types.NewStruct(name.string);
    if (!name.string) numbered_types_[name] = type;
  }
  if (StateOf(type).first_mention.at == nullptr) StateOf(type).first_mention = name;
  // Definitions refer forward to each other, so the hook waits for a use that may need the fields.
  if (!in_type_definition_) OfferStruct(type);
  return type;
}

// Whether it has a body afterwards.
bool ModuleParser::OfferStruct(TypeId type) {
  const ir::Type known = module_.types[type];
  if (known.is_opaque && known.name && options_.define_struct != nullptr &&
      !std::exchange(StateOf(type).was_offered, true)) {
    options_.define_struct(module_, module_.strings[known.name]);
  }
  return !module_.types[type].is_opaque;
}

void ModuleParser::ParseTypeDefinition() {
  const Name name = ParseName();
  lexer_.Expect('=');
  lexer_.Expect("type");
  if (lexer_.failed()) return;
  in_type_definition_ = true;
  const TypeId type = NamedType(name);
  const bool is_opaque = lexer_.Try("opaque");
  const bool is_packed = !is_opaque && lexer_.Try('<');
  const Types fields = is_opaque ? Types() : ParseFields(is_packed);
  in_type_definition_ = false;
  last_type_definition_ = name.at;
  if (std::exchange(StateOf(type).is_defined, true)) lexer_.Fail(name.at, "{} is defined twice", Spell('%', name));
  if (lexer_.failed()) return;
  if (module_.types[type].is_opaque) {
    if (!is_opaque) module_.types.SetBody(type, fields, is_packed);
  } else if (module_.types.members(type).span() != absl::MakeConstSpan(fields) ||
             module_.types[type].is_packed != is_packed) {
    lexer_.Fail(name.at, "{} was used above with its usual fields, and these differ", Spell('%', name));
  }
}

void ModuleParser::FinishTypes() {
  for (uint32_t index = 0; index < structs_.size() && lexer_.CanGoOn(); ++index) {
    const StructState state = structs_[index];
    if (state.first_mention.at == nullptr || state.is_defined || OfferStruct(TypeId(index))) continue;
    lexer_.Report(state.first_mention.at, "the type " + Spell('%', state.first_mention) + " is not defined");
  }
  if (last_type_definition_ == nullptr) return;
  const absl::Status status = module_.types.CheckNesting(options_.limits);
  if (absl::IsResourceExhausted(status)) return FailNesting(last_type_definition_, "a type");
  if (!status.ok()) lexer_.Report(last_type_definition_, std::string(MessageOf(status)));
}

}  // namespace dxilkit::text
