// Parsing variables, aliases and the headings of functions, and references to them.
#include "ir/intrinsics.h"
#include "ir/text/module_parser.h"
#include "ir/typing.h"

namespace dxilkit::text {

using ir::Global;
using ir::GlobalId;
using ir::TypeId;

GlobalId ModuleParser::FindGlobal(const Name& name) {
  return name.string ? module_.FindGlobal(name.string) : numbered_globals_[name];
}

GlobalId ModuleParser::AddGlobal(const Name& name) {
  const GlobalId id = module_.NewGlobal({{.name = name.string, .value_type = ir::kI8}});
  if (!name.string) numbered_globals_[name] = id;
  globals_.push_back({.first_mention = name});
  return id;
}

// With no `type`, any will do. None after an error.
GlobalId ModuleParser::UseGlobal(const Name& name, TypeId type) {
  if (type && !module_.types.IsPointer(type)) {
    lexer_.Fail(name.at, "{} is an address, so it cannot have type {}", Spell('@', name), Spell(type));
    return {};
  }
  GlobalId id = FindGlobal(name);
  if (!id) id = AddGlobal(name);
  Global& global = module_[id];
  if (type && !global.type) {
    global.type = type;
    if (module_.types.pointee(type)) global.value_type = module_.types.pointee(type);
    globals_[id.index()].first_mention = name;
  }
  if (!type || global.type == type) return id;
  FailGlobalType(name, global.type, type, globals_[id.index()].is_defined);
  return {};
}

void ModuleParser::FailGlobalType(const Name& use, TypeId actual, TypeId used, bool is_defined) {
  lexer_.Fail(use.at, "{} {} {}, but is used here as {}", Spell('@', use), is_defined ? "has type" : "is used above as",
              Spell(actual), Spell(used));
}

// None after an error.
GlobalId ModuleParser::DefineGlobal(const Name& name, Global global) {
  if (lexer_.failed()) return {};
  GlobalId id = FindGlobal(name);
  if (!id) id = AddGlobal(name);
  GlobalState& state = globals_[id.index()];
  const TypeId used_as = module_[id].type;
  if (std::exchange(state.is_defined, true)) lexer_.Fail(name.at, "{} is defined twice", Spell('@', name));
  if (used_as && used_as != global.type) FailGlobalType(state.first_mention, global.type, used_as, true);
  if (lexer_.failed()) return {};
  state.plain_call = {};
  global.name = name.string;
  module_[id] = std::move(global);
  module_.PlaceGlobal(id);
  return id;
}

// Returns whether the linkage, as written, marks a declaration.
bool ModuleParser::ParseLinkage(Global& global) {
  const std::optional<ir::Linkage> linkage = TryKeyword(kLinkages);
  global.linkage = linkage.value_or(ir::Linkage::kExternal);
  global.is_dso_local = !lexer_.Try("dso_preemptable") && lexer_.Try("dso_local");
  global.visibility = lexer_.Try("default") ? global.visibility : TryKeyword(kVisibilities).value_or(global.visibility);
  global.dll_storage = TryKeyword(kDllStorages).value_or(global.dll_storage);
  return linkage == ir::Linkage::kExternal || linkage == ir::Linkage::kExternWeak;
}

void ModuleParser::ParseThreadLocal(Global& global) {
  if (!lexer_.Try("thread_local")) return;
  global.thread_local_mode = ir::ThreadLocal::kGeneralDynamic;
  if (!lexer_.Try('(')) return;
  const std::optional<ir::ThreadLocal> model = TryKeyword(kThreadLocalModels);
  if (!model) return lexer_.FailExpected("'localdynamic', 'initialexec' or 'localexec'");
  global.thread_local_mode = *model;
  lexer_.Expect(')');
}

void ModuleParser::ParseVariableOrAlias() {
  Global global;
  if (options_.keep_positions) global.position = lexer_.position();
  const Name name = ParseName();
  lexer_.Expect('=');
  const bool is_declaration = ParseLinkage(global);
  ParseThreadLocal(global);
  global.unnamed_addr = TryKeyword(kUnnamedAddrs).value_or(global.unnamed_addr);
  if (lexer_.Try("alias")) return ParseAlias(name, std::move(global));

  const uint32_t address_space = ParseAddressSpace();
  global.is_externally_initialized = lexer_.Try("externally_initialized");
  global.is_constant = lexer_.Try("constant");
  if (!global.is_constant && !lexer_.Try("global")) lexer_.FailExpected("'global', 'constant' or 'alias'");
  global.value_type = ParseValidType(ir::IsValidMember, "a variable");
  global.type = module_.PointerTo(global.value_type, address_space);
  const GlobalId id = DefineGlobal(name, std::move(global));
  if (!id) return;
  Global& variable = module_[id];
  if (!is_declaration) variable.initializer = ParseConstant(variable.value_type);
  while (lexer_.Try(',')) {
    if (lexer_.Peek() == '!') {
      variable.attachments.push_back(ParseAttachment(/*on_instruction=*/false));
    } else if (!TryPlacement(variable)) {
      lexer_.FailExpected("'section', 'comdat', 'align' or an attachment");
    }
  }
  SortAttachments(variable.attachments);
}

// `alias T* @target`, `alias <expression>`, or either after `T,`.
void ModuleParser::ParseAlias(const Name& name, Global alias) {
  alias.kind = ir::GlobalKind::kAlias;
  const Mark start = lexer_.mark();
  while (!alias.initializer) {
    const Mark at = lexer_.mark();
    if (const std::optional<ir::Opcode> opcode = TryOpcode(lexer_.PeekWord())) {
      alias.initializer = ParseExpression(*opcode, at);
    } else if (const TypeId type = ParseType(); !alias.value_type && lexer_.Try(',')) {
      alias.value_type = type;
    } else {
      alias.initializer = ParseConstant(type);
    }
  }
  alias.type = module_.TypeOf(alias.initializer);
  if (!module_.types.IsPointer(alias.type)) return lexer_.Fail(start, "an alias must stand for an address");
  if (module_.types.pointee(alias.type)) alias.value_type = module_.types.pointee(alias.type);
  if (!alias.value_type) alias.value_type = ir::kI8;
  DefineGlobal(name, std::move(alias));
}

bool ModuleParser::TryPlacement(Global& global) {
  const Mark start = lexer_.mark();
  if (lexer_.Try("align")) {
    global.align = ParseAlign();
  } else if (lexer_.Try("section")) {
    global.section = module_.strings.InternName(lexer_.TakeString());
  } else if (!lexer_.Try("comdat")) {
    return false;
  } else if (lexer_.Try('(')) {
    if (lexer_.Peek() != '$') lexer_.FailExpected("a comdat");
    global.comdat = ComdatNamed(ParseName());
    lexer_.Expect(')');
  } else {
    global.comdat = ComdatNamed({start, global.name});
  }
  return true;
}

void ModuleParser::ParseFunction(bool has_body) {
  Global global{{.kind = ir::GlobalKind::kFunction}};
  if (options_.keep_positions) global.position = lexer_.position();
  lexer_.Skip(lexer_.PeekWord().size());
  ParseFunctionAttachments(global);
  AttrSlots slots;
  if (!IsAtCommonType()) {
    ParseLinkage(global);
    global.calling_convention = ParseCallingConvention();
    ParseAttributes(ir::kReturnSlot, slots);
  }
  const TypeId result = ParseValidType(ir::IsValidResult, "a result");
  if (lexer_.Peek() != '@') return lexer_.FailExpected("the function's name");
  const Name name = ParseName();
  global.value_type = ParseParameters(result, slots);
  global.unnamed_addr = TryKeyword(kUnnamedAddrs).value_or(global.unnamed_addr);
  global.type = module_.PointerTo(global.value_type, ParseAddressSpace());
  CheckDepth(module_.types[global.type].depth, name.at, "a type");
  AttributeGroups groups;
  ParseFunctionAttributes(slots, groups);
  if (!slots.empty()) global.attributes = module_.attributes.List(slots);

  const GlobalId id = DefineGlobal(name, std::move(global));
  if (!id) return;
  for (const uint32_t group : groups) group_uses_.push_back({.function = id, .group = group});
  ParseFunctionProperties(module_[id]);
  if (!has_body) return;
  ParseFunctionAttachments(module_[id]);
  lexer_.Expect('{');
  if (!lexer_.failed()) ParseBody(id);
}

// Returns the function's type, and leaves the names in `parameter_names_`.
TypeId ModuleParser::ParseParameters(TypeId result, AttrSlots& slots) {
  Types parameters;
  bool is_variadic = false;
  parameter_names_.clear();
  lexer_.Expect('(');
  ParseList(')', [&] {
    if (is_variadic) lexer_.Fail(lexer_.mark(), "nothing may follow '...'");
    is_variadic = lexer_.Try("...");
    if (is_variadic) return;
    parameters.push_back(ParseValidType(ir::IsValidParameter, "a parameter"));
    if (MayBeAtAttribute()) ParseAttributes(ir::ParameterSlot(static_cast<uint32_t>(parameters.size() - 1)), slots);
    parameter_names_.push_back(lexer_.Peek() == '%' ? ParseName() : Name());
  });
  return module_.types.Function(result, parameters, is_variadic);
}

void ModuleParser::ParseFunctionProperties(Global& function) {
  while (TryPlacement(function)) {
  }
  if (lexer_.Try("gc")) function.garbage_collector = module_.strings.InternName(lexer_.TakeString());
  if (lexer_.Try("prefix")) function.prefix = ParseTypedConstant();
  if (lexer_.Try("prologue")) function.prologue = ParseTypedConstant();
  if (lexer_.Try("personality")) function.personality = ParseTypedConstant();
}

void ModuleParser::ParseFunctionAttachments(Global& function) {
  while (lexer_.Peek() == '!') function.attachments.push_back(ParseAttachment(/*on_instruction=*/false));
  SortAttachments(function.attachments);
}

// Intrinsics need no declaration, as in today's LLVM; for other functions the hook decides.
void ModuleParser::DeclareMissingGlobals() {
  for (uint32_t index = 0; index < globals_.size() && lexer_.CanGoOn(); ++index) {
    const GlobalId id(index);
    const GlobalState& state = globals_[index];
    if (state.is_defined) continue;
    if (module_[id].name && module_.types.IsFunction(module_[id].value_type)) {
      module_[id].kind = ir::GlobalKind::kFunction;
      module_.PlaceGlobal(id);
      const std::string_view name = module_.NameOf(id);
      if (name.starts_with("llvm.dbg.")) {
        module_[id].attributes = module_.FunctionAttributes({ir::AttrKind::kNoUnwind, ir::AttrKind::kReadNone});
      }
      if (ir::IsIntrinsic(name)) continue;
      if (options_.declare_function != nullptr && options_.declare_function(module_, id)) continue;
    }
    lexer_.Report(state.first_mention.at, Spell('@', state.first_mention) + " is not defined");
  }
}

}  // namespace dxilkit::text
