#include "dxilkit/code.h"

#include <bit>

#include "ir/dxil/edit/hints.h"
#include "ir/dxil/ops/op_calls.h"
#include "ir/floats.h"
#include "ir/support/join.h"
#include "ir/text/keywords.h"
#include "tools/api/code_state.h"

namespace dxilkit {

using detail::CodeState;

Type Type::Void() { return CodeState::Primitive(ir::kVoid); }
Type Type::Bool() { return CodeState::Primitive(ir::kI1); }
Type Type::Int8() { return CodeState::Primitive(ir::kI8); }
Type Type::Int16() { return CodeState::Primitive(ir::kI16); }
Type Type::Int32() { return CodeState::Primitive(ir::kI32); }
Type Type::Int64() { return CodeState::Primitive(ir::kI64); }
Type Type::Half() { return CodeState::Primitive(ir::kHalf); }
Type Type::Float() { return CodeState::Primitive(ir::kFloat); }
Type Type::Double() { return CodeState::Primitive(ir::kDouble); }

absl::Status Code::status() const { return state().status(); }

std::vector<Value> Code::Functions() const { return state().PublicAll(state().module().functions); }
std::vector<Value> Code::Variables() const { return state().PublicAll(state().module().variables); }

Value Code::FindGlobal(std::string_view name) const {
  const ir::GlobalId global = state().module().FindGlobal(name);
  return global ? state().Public(ir::Value(global)) : Value();
}

std::vector<Value> Code::EntryPoints() const { return state().PublicAll(state().functions()->entry_points()); }

std::vector<Value> Code::Arguments(Value function) const {
  if (KindOf(function) != ValueKind::kFunction) return {};
  const ir::Module& module = state().module();
  const ir::GlobalId id = state().FunctionOf(function);
  std::vector<Value> arguments;
  for (uint32_t index = 0; index < module.types.parameters(module[id].value_type).size(); ++index) {
    arguments.push_back(state().Public(ir::Value::Argument(index), id));
  }
  return arguments;
}

std::vector<Value> Code::Blocks(Value function) const {
  if (KindOf(function) != ValueKind::kFunction) return {};
  const ir::GlobalId id = state().FunctionOf(function);
  return state().PublicAll(state().module()[id].body.blocks(), id);
}

std::vector<Value> Code::Instructions(Value function_or_block) const {
  const ValueKind kind = KindOf(function_or_block);
  if (kind != ValueKind::kFunction && kind != ValueKind::kBlock) return {};
  const ir::GlobalId id = state().FunctionOf(function_or_block);
  const ir::Function& body = state().module()[id].body;
  if (kind == ValueKind::kBlock) return state().PublicAll(body.insts(state().Inner(function_or_block).block()), id);
  if (body.CountInsts() == 0) return {};
  const detail::FunctionIndex* const functions = state().index().functions.get();
  const detail::FilledBlocks* const blocks = functions != nullptr ? functions->FilledBlocksOf(id) : nullptr;
  return state().PublicAll(blocks != nullptr ? blocks->AllInsts(body) : body.AllInsts(), id);
}

std::vector<Value> Code::Instructions() const {
  std::vector<Value> all;
  const std::shared_ptr<const detail::FunctionIndex> functions = state().functions();
  for (const uint32_t place : functions->with_code()) {
    std::vector<Value> instructions = Instructions(state().Public(state().module().functions[place]));
    if (all.empty()) all.swap(instructions);
    all.insert(all.end(), instructions.begin(), instructions.end());
  }
  return all;
}

std::vector<Value> Code::Successors(Value block) const {
  if (KindOf(block) != ValueKind::kBlock) return {};
  const ir::GlobalId function = CodeState::OwnerOf(block);
  const ir::Function& body = state().module()[function].body;
  const ir::InstId terminator = body.TerminatorOf(state().Inner(block).block());
  if (!terminator) return {};
  const absl::Span<const ir::Value> operands = body.OperandSpan(body[terminator]);
  std::vector<Value> targets;
  // An invoke's two blocks stand between its arguments and its callee.
  for (const ir::Value operand : body[terminator].opcode == ir::Opcode::kInvoke ? operands.last(3) : operands) {
    if (operand.is_block()) targets.push_back(state().Public(operand, function));
  }
  return targets;
}

Value Code::FunctionOf(Value local) const {
  const ir::GlobalId function = state().FunctionOf(local);
  return function && !state().Inner(local).is_global() ? state().Public(function) : Value();
}

ValueKind Code::KindOf(Value value) const {
  const ir::Value inner = state().Inner(value);
  if (inner.is_wrapped()) return ValueKind::kOther;
  switch (inner.kind()) {
    case ir::ValueKind::kNone:
      return ValueKind::kNone;
    case ir::ValueKind::kInst:
      return ValueKind::kInstruction;
    case ir::ValueKind::kArgument:
      return ValueKind::kArgument;
    case ir::ValueKind::kBlock:
      return ValueKind::kBlock;
    case ir::ValueKind::kConstant:
      return ValueKind::kConstant;
    case ir::ValueKind::kGlobal: {
      const ir::Global& global = state().module()[inner.global()];
      return global.is_function()   ? ValueKind::kFunction
             : global.is_variable() ? ValueKind::kVariable
                                    : ValueKind::kOther;
    }
    default:
      return ValueKind::kOther;
  }
}

Type Code::TypeOf(Value value) const { return state().Public(state().TypeOf(value)); }

std::string_view Code::NameOf(Value value) const {
  const ir::Module& module = state().module();
  const ir::Value inner = state().Inner(value);
  if (inner.is_global()) return module.NameOf(inner.global());
  const ir::GlobalId function = state().FunctionOf(value);
  return function ? module.strings[module[function].body.name(inner)] : std::string_view();
}

std::string Code::Spell(Value value) const { return state().Spell(value); }

std::optional<uint64_t> Code::AsInteger(Value value) const { return state().module().AsUnsigned(state().Inner(value)); }

std::optional<double> Code::AsFloat(Value value) const {
  const ir::Module& module = state().module();
  const ir::Value inner = state().Inner(value);
  if (!module.Is(inner, ir::ConstantKind::kFloat)) return std::nullopt;
  return std::bit_cast<double>(
      ir::WidenToDoubleBits(module.constants[inner].bits, module.types.width(module.TypeOf(inner))));
}

bool Code::IsUndef(Value value) const { return state().module().IsUndefOrPoison(state().Inner(value)); }

std::string_view Code::OpcodeOf(Value instruction) const {
  const std::optional<ir::InstView> view = state().View(instruction);
  return view ? ir::InfoOf(view->opcode()).keyword : std::string_view();
}

std::string_view Code::PredicateOf(Value compare) const {
  const std::optional<ir::InstView> view = state().View(compare);
  return view && ir::IsCompare(view->opcode()) ? ir::KeywordOf(view->inst().predicate()) : std::string_view();
}

std::string Code::FlagsOf(Value instruction) const {
  const std::optional<ir::InstView> view = state().View(instruction);
  if (view && view->inst().Has(ir::kFast)) return "fast";
  std::vector<std::string_view> words;
  for (const text::Keyword<uint32_t>& flag : text::kFlagKeywords) {
    if (view && view->inst().Has(flag.value)) words.push_back(flag.word);
  }
  return Join(words, " ");
}

bool Code::IsPrecise(Value instruction) const {
  const std::optional<ir::InstView> view = state().View(instruction);
  return view && dxil::IsPrecise(state().module(), CodeState::OwnerOf(instruction), view->id());
}

std::string_view Code::OperationOf(Value instruction) const {
  const std::optional<ir::InstView> view = state().View(instruction);
  const dxil::OpInfo* const info = view && view->opcode() == ir::Opcode::kCall ? dxil::OpOf(*view) : nullptr;
  return info != nullptr ? info->name() : std::string_view();
}

Value Code::CalleeOf(Value call) const {
  const std::optional<ir::InstView> view = state().View(call);
  return view && view->called_function() ? state().Public(ir::Value(view->called_function())) : Value();
}

std::vector<Value> Code::Operands(Value instruction) const {
  if (const std::optional<ir::InstView> view = state().View(instruction)) {
    return state().PublicAll(view->operands(), CodeState::OwnerOf(instruction));
  }
  const ir::Value inner = state().Inner(instruction);
  if (detail::HidesMembers(state().module(), inner)) return state().HiddenMembersOf(inner);
  return inner.is_constant() ? state().PublicAll(state().module().constants.operands(inner)) : std::vector<Value>();
}

std::vector<uint32_t> Code::IndicesOf(Value instruction) const {
  const std::optional<ir::InstView> view = state().View(instruction);
  if (!view || (view->opcode() != ir::Opcode::kExtractValue && view->opcode() != ir::Opcode::kInsertValue)) return {};
  const ir::Indices indices = view->indices();
  return {indices.begin(), indices.end()};
}

Value Code::BlockOf(Value instruction) const {
  const std::optional<ir::InstView> view = state().View(instruction);
  return view ? state().Public(view->block(), state().FunctionOf(instruction)) : Value();
}

Value Code::InitializerOf(Value variable) const {
  if (KindOf(variable) != ValueKind::kVariable) return {};
  return state().Public(state().module()[state().Inner(variable).global()].initializer);
}

uint32_t Code::SourceLineOf(Value instruction) const {
  const ir::Module& module = state().module();
  const std::optional<ir::InstView> view = state().View(instruction);
  const ir::MdId location = view ? module[state().FunctionOf(instruction)].body.location(view->id()) : ir::MdId();
  if (!module.metadata.Is(location, ir::MdKind::kLocation)) return 0;
  return static_cast<uint32_t>(module.metadata.integers(location)[ir::kLocationLine]);
}

std::vector<SourceLocation> Code::SourceOf(Value instruction) const {
  const std::optional<ir::InstView> view = state().View(instruction);
  if (!view) return {};
  const ir::Module& module = state().module();
  std::vector<SourceLocation> places;
  for (const ir::SourcePlace& place : ir::SourcePlacesOf(
           module, module[CodeState::OwnerOf(instruction)].body.location(view->id()), state().index().subprograms)) {
    places.push_back({std::string(place.file), place.line, place.column, std::string(place.function)});
  }
  return places;
}

TypeKind Code::KindOf(Type type) const {
  const ir::TypePool& types = state().module().types;
  const ir::TypeId inner = state().Inner(type);
  if (!inner) return TypeKind::kNone;
  switch (types.kind(inner)) {
    case ir::TypeKind::kVoid:
      return TypeKind::kVoid;
    case ir::TypeKind::kInt:
      return TypeKind::kInt;
    case ir::TypeKind::kPointer:
      return TypeKind::kPointer;
    case ir::TypeKind::kArray:
      return TypeKind::kArray;
    case ir::TypeKind::kVector:
      return TypeKind::kVector;
    case ir::TypeKind::kStruct:
      return TypeKind::kStruct;
    case ir::TypeKind::kFunction:
      return TypeKind::kFunction;
    default:
      return types.IsFloat(inner) ? TypeKind::kFloat : TypeKind::kOther;
  }
}

uint64_t Code::SizeOf(Type type) const {
  const TypeKind kind = KindOf(type);
  return kind == TypeKind::kNone || kind == TypeKind::kOther ? 0 : state().module().types[state().Inner(type)].size;
}

std::vector<Type> Code::MembersOf(Type type) const {
  std::vector<Type> members;
  if (const ir::TypeId inner = state().Inner(type)) {
    for (const ir::TypeId member : state().module().types.members(inner)) members.push_back(state().Public(member));
  }
  return members;
}

std::string Code::Spell(Type type) const {
  const ir::TypeId inner = state().Inner(type);
  return inner ? state().Spell(inner) : std::string();
}

}  // namespace dxilkit
