// Parsing calls, and the debug records that stand for calls.
#include <algorithm>

#include "ir/intrinsics.h"
#include "ir/modern.h"
#include "ir/text/module_parser.h"
#include "ir/typing.h"

namespace dxilkit::text {
namespace {

using ir::Opcode;
using ir::TypeId;
using ir::Value;

}  // namespace

void ModuleParser::ParseCall(ir::Inst& inst) {
  AttrSlots slots;
  ir::CallInfo call;
  if (!IsAtCommonType()) {
    inst.flags = ParseFlags(inst.opcode);
    call.calling_convention = ParseCallingConvention();
    ParseAttributes(ir::kReturnSlot, slots);
  }
  // The result's type, or that of the function.
  const Mark type_start = lexer_.mark();
  const TypeId stated = ParseType();
  inst.type = module_.types.IsFunction(stated) ? module_.types.result(stated) : stated;
  if (!ir::IsValidResult(module_.types, inst.type))
    lexer_.Fail(type_start, "a result cannot have type {}", Spell(stated));

  const Callee callee = ParseCallee();
  ParseArguments(slots);
  AttributeGroups groups;
  if (lexer_.Peek() == '#' || MayBeAtAttribute()) ParseFunctionAttributes(slots, groups);
  if (lexer_.Peek() == '[') SkipOperandBundles();
  if (lexer_.failed()) return;
  if (!slots.empty()) call.attributes = module_.attributes.List(slots);
  const auto argument_count = static_cast<uint32_t>(operands_.size());
  inst.extra = UseCallee(callee, stated, call).index();
  if (inst.opcode == Opcode::kInvoke) {
    lexer_.Expect("to");
    ParseLabelOperand();
    lexer_.Expect("unwind");
    ParseLabelOperand();
    MoveOperandToEnd(argument_count);
  }
  for (const uint32_t group : groups) group_uses_.push_back({function_id_, NextInst(), group});
}

// Its type is not known until the arguments are.
ModuleParser::Callee ModuleParser::ParseCallee() {
  Callee callee{.name = {.at = lexer_.mark()}, .sigil = lexer_.Peek()};
  if (callee.sigil == '@' || callee.sigil == '%') {
    callee.name = ParseName();
  } else if (lexer_.Try("asm")) {
    callee.constant = ParseInlineAsm();
  } else if (const std::optional<Opcode> opcode = TryOpcode(lexer_.PeekWord())) {
    callee.constant = ParseExpression(*opcode, callee.name.at);
  } else if (lexer_.IsAt("null") || lexer_.IsAt("undef") || lexer_.IsAt("poison")) {
    callee.constant = ParseConstant(module_.PointerTo(ir::kI8));
  } else {
    lexer_.FailExpected("the function to call");
  }
  return callee;
}

void ModuleParser::ParseArguments(AttrSlots& slots) {
  argument_types_.clear();
  lexer_.Expect('(');
  ParseList(')', [&] {
    if (lexer_.Peek() == '.' && lexer_.Try("...")) return;  // A musttail call passes on its variable arguments.
    const Mark start = lexer_.mark();
    const TypeId type = ParseType();
    argument_types_.emplace_back(type, start);
    if (MayBeAtAttribute() && !lexer_.IsAt("undef")) {
      ParseAttributes(ir::ParameterSlot(static_cast<uint32_t>(operands_.size())), slots);
    }
    if (type == ir::kMetadataType) return ParseMetadataOperand();
    ParseOperand(type);
  });
}

void ModuleParser::SkipOperandBundles() {
  lexer_.Expect('[');
  ParseList(']', [&] {
    const Mark start = lexer_.mark();
    if (std::count(std::begin(ir::kHintBundles), std::end(ir::kHintBundles), lexer_.TakeString()) == 0) {
      lexer_.Fail(start, "DXIL has nothing like this operand bundle");
    }
    if (lexer_.Peek() != '(') return lexer_.Expect('(');
    lexer_.TakeBracketed('(', ')');
  });
}

// The type that the call's own text gives the callee.
TypeId ModuleParser::TypeOfCall(TypeId stated) {
  if (module_.types.IsFunction(stated)) return stated;
  Types parameters;
  for (const auto& [type, start] : argument_types_) {
    if (!ir::IsValidParameter(module_.types, type)) lexer_.Fail(start, "an argument cannot have type {}", Spell(type));
    parameters.push_back(type);
  }
  return module_.types.Function(stated, parameters);
}

bool ModuleParser::FitsCall(TypeId function_type, TypeId stated) const {
  if (!module_.types.IsFunction(function_type)) return false;
  const absl::Span<const TypeId> members = module_.types.members(function_type).span();
  if (members[0] != stated || members.size() != argument_types_.size() + 1) return false;
  for (size_t i = 1; i < members.size(); ++i) {
    if (members[i] != argument_types_[i - 1].first) return false;
  }
  return !module_.types[function_type].is_variadic;
}

// Appends the callee to the operands.
ir::CallInfoId ModuleParser::UseCallee(const Callee& callee, TypeId stated, ir::CallInfo call) {
  const bool is_plain = !call.attributes && call.calling_convention == 0;
  ir::GlobalId global = callee.sigil == '@' ? FindGlobal(callee.name) : ir::GlobalId();
  if (global && is_plain) {
    const ir::CallInfoId last = globals_[global.index()].plain_call;
    if (last && FitsCall(module_[last].function_type, stated)) {
      operands_.push_back(global);
      return last;
    }
  }
  call.function_type = TypeOfCall(stated);
  if (global && !globals_[global.index()].is_defined && ir::IsIntrinsic(module_.NameOf(global)) &&
      module_.types.IsFunction(module_[global].value_type) && module_[global].value_type != call.function_type) {
    // LLVM gives each overload of an undeclared intrinsic a name of its own.
    const std::string name = fmt::format("{}.overload{}", module_.NameOf(global), call.function_type.index());
    return UseCallee({.name = {callee.name.at, module_.strings.Intern(name)}, .sigil = '@'}, stated, call);
  }
  const TypeId pointer = module_.PointerTo(call.function_type);
  CheckDepth(module_.types[pointer].depth, callee.name.at, "a type");
  const ir::CallInfoId id = module_.InternCallInfo(call);
  if (callee.sigil == '%') {
    UseLocal(callee.name, pointer, /*is_wrapped=*/false);
  } else if (callee.sigil == '@') {
    if (global && module_[global].type && module_[global].type != pointer) ExplainCall(callee.name, global, stated);
    global = UseGlobal(callee.name, pointer);
    if (!global) return id;
    GlobalState& state = globals_[global.index()];
    if (!state.is_defined && module_[global].value_type == ir::kI8) module_[global].value_type = call.function_type;
    if (is_plain) state.plain_call = id;
    operands_.push_back(global);
  } else if (callee.constant.is_global() || module_.Is(callee.constant, ir::ConstantKind::kExpression)) {
    operands_.push_back(callee.constant);
  } else {
    ir::Constant constant = module_.constants[callee.constant];
    constant.type = pointer;
    operands_.push_back(constant.kind == ir::ConstantKind::kInlineAsm
                            ? module_.constants.Intern(constant, {})
                            : module_.constants.InternLeaf(constant.kind, pointer, 0));
  }
  return id;
}

// Fails at the very argument that does not fit, if it can tell.
void ModuleParser::ExplainCall(const Name& name, ir::GlobalId callee, TypeId stated) {
  const TypeId type = module_[callee].value_type;
  if (!module_.types.IsFunction(type) || module_.types[type].is_variadic || module_.types.IsFunction(stated)) return;
  const Slice<TypeId> parameters = module_.types.parameters(type);
  const std::string subject = (globals_[callee.index()].is_defined ? "" : "as it is called above, ") + Spell('@', name);
  if (module_.types.result(type) != stated) {
    lexer_.Fail(name.at, "{} returns {}, not {}", subject, Spell(module_.types.result(type)), Spell(stated));
  }
  if (parameters.size() != argument_types_.size()) {
    return lexer_.Fail(name.at, "{} takes {} arguments, not {}", subject, parameters.size(), argument_types_.size());
  }
  for (size_t i = 0; i < parameters.size() && !lexer_.failed(); ++i) {
    const auto [given, start] = argument_types_[i];
    if (given != parameters[i])
      lexer_.Fail(start, "{} takes {} here, not {}", subject, Spell(parameters[i]), Spell(given));
  }
}

// `#dbg_value(i32 %x, !1, !DIExpression(), !2)`: the last operand is the location.
void ModuleParser::ParseDebugRecord() {
  const Mark start = lexer_.mark();
  const ir::TextPosition position = lexer_.position();
  for (const ir::DebugRecord& record : ir::kDebugRecords) {
    if (!lexer_.Try(record.keyword)) continue;
    lexer_.Expect('(');
    argument_types_.assign(record.argument_count, {ir::kMetadataType, start});
    for (size_t i = 0; i < record.argument_count; ++i) {
      ParseMetadataOperand();
      lexer_.Expect(',');
    }
    const ir::MdId location = ParseLocation();
    lexer_.Expect(')');
    if (lexer_.failed()) return;
    const Callee callee{.name = {start, module_.strings.Intern(record.intrinsic)}, .sigil = '@'};
    const ir::Inst call{.opcode = Opcode::kCall, .extra = UseCallee(callee, ir::kVoid, {}).index()};
    if (!CheckInstruction(call, start)) return;
    const ir::InstId id = body_->Append(block_, call, operands_);
    body_->SetLocation(id, location);
    if (options_.keep_positions) body_->SetPosition(id, position);
    return;
  }
  lexer_.FailExpected("an instruction");
}

}  // namespace dxilkit::text
