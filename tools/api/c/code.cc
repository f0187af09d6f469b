// The C API for reading code.
#include "tools/api/c/code.h"

#include "dxilkit/operations.h"
#include "tools/api/json_writer.h"

const dxilkit::ControlFlow& dxilkit_code::FlowOf(dxilkit::Value function_or_local) {
  const dxilkit::Value owner = code->FunctionOf(function_or_local);
  const dxilkit::Value function = owner ? owner : function_or_local;
  return flows.try_emplace(function, *code, function).first->second;
}

namespace dxilkit::c {

void WithCode(dxilkit_code* code, absl::FunctionRef<void()> work) {
  if (code != nullptr && code->code != nullptr && code->failure == nullptr) code->failure = Guard(work);
}

const char* Out(dxilkit_code& code, std::string_view text) {
  const auto known = code.texts.find(text);
  return (known != code.texts.end() ? known : code.texts.emplace(text).first)->c_str();
}

namespace {

class OperationsWriter : public detail::JsonWriter<OperationsWriter> {
 public:
  using JsonWriter::Write;

  void Write(const OperationInfo& info) {
    Open('{');
    Field("name", info.name);
    Field("opcode", info.opcode);
    Field("function", info.function);
    Field("result", info.result);
    Field("parameters", info.parameters);
    Field("overloads", info.overloads);
    Field("shader_model", info.shader_model);
    Field("stages", info.stages);
    Close('}');
  }

  void Write(const OperationInfo::Parameter& parameter) {
    Open('{');
    Field("name", parameter.name);
    Field("type", parameter.type);
    Field("is_constant", parameter.is_constant);
    Close('}');
  }
};

template <typename Item>
auto ItemOut(dxilkit_code& code, const Item& item) {
  return Out(code, item);
}
dxilkit_use ItemOut(dxilkit_code& code, const Uses::Use& use) { return {Out(code, use.user), use.operand}; }
dxilkit_source ItemOut(dxilkit_code& code, const SourceLocation& place) {
  return {Out(code, place.file), place.line, place.column, Out(code, place.function)};
}

template <typename Item, typename CItem>
size_t List(dxilkit_code* code, CItem* list, size_t capacity, absl::FunctionRef<std::vector<Item>(const Code&)> ask) {
  size_t count = 0;
  WithCode(code, [&] {
    const std::vector<Item> items = ask(*code->code);
    const absl::Span<CItem> room = SpanOf(list, std::min(capacity, items.size()));
    for (size_t index = 0; index < room.size(); ++index) room[index] = ItemOut(*code, items[index]);
    count = items.size();
  });
  return count;
}

template <typename Number>
bool Store(std::optional<Number> found, Number* number) {
  if (found) Required(number) = *found;
  return found.has_value();
}

}  // namespace
}  // namespace dxilkit::c

using dxilkit::Code;
using dxilkit::Type;
using dxilkit::Value;
using dxilkit::c::Answer;
using dxilkit::c::In;
using dxilkit::c::List;

#define DXILKIT_ASK(question) Answer(code, [&]([[maybe_unused]] const Code& c) { return question; })
#define DXILKIT_LIST(Item, question) \
  List<Item>(code, list, capacity, [&]([[maybe_unused]] const Code& c) { return question; })

uint64_t dxilkit_value_key(dxilkit_value value) { return In(value).key(); }
uint64_t dxilkit_type_key(dxilkit_type type) { return In(type).key(); }

dxilkit_result* dxilkit_list_operations(void) {
  return dxilkit::c::Call(nullptr, 0, nullptr, {}, [](std::string_view, dxilkit_options&) {
    dxilkit::c::OperationsWriter writer;
    writer.Write(dxilkit::ListOperations());
    return absl::StatusOr<std::string>(writer.Take());
  });
}

dxilkit_code* dxilkit_code_open(const void* data, size_t size, const dxilkit_options* options) {
  dxilkit_code* code = nullptr;
  if (dxilkit::c::Guard([&] { code = new dxilkit_code; }) != nullptr) return nullptr;
  code->failure = dxilkit::c::Guard([&] {
    dxilkit::LoadOptions load = options != nullptr ? options->load : dxilkit::LoadOptions();
    load.on_note = [code](dxilkit::Severity, std::string_view note) { code->notes.append(note) += '\n'; };
    code->shader = dxilkit::Shader::Load(dxilkit::c::BytesOf(data, size), load);
    if (code->shader.ok()) code->code = &code->reader.emplace(code->shader->code());
  });
  return code;
}

void dxilkit_code_destroy(dxilkit_code* code) { delete code; }

dxilkit_result* dxilkit_code_status(const dxilkit_code* code) {
  if (code == nullptr) return dxilkit::c::kOutOfMemory.handle();
  if (code->failure != nullptr) return code->failure->handle();
  return dxilkit::c::Call(nullptr, 0, nullptr, {}, [&](std::string_view, dxilkit_options&) {
    dxilkit::c::Outcome outcome(code->code != nullptr ? code->code->status() : code->shader.status());
    if (outcome.status == DXILKIT_OK) outcome.message = code->notes;
    return outcome;
  });
}

dxilkit_type dxilkit_void_type(void) { return std::bit_cast<dxilkit_type>(Type::Void()); }
dxilkit_type dxilkit_int_type(uint32_t bits) {
  return std::bit_cast<dxilkit_type>(bits == 1    ? Type::Bool()
                                     : bits == 8  ? Type::Int8()
                                     : bits == 16 ? Type::Int16()
                                     : bits == 32 ? Type::Int32()
                                     : bits == 64 ? Type::Int64()
                                                  : Type());
}
dxilkit_type dxilkit_float_type(uint32_t bits) {
  return std::bit_cast<dxilkit_type>(bits == 16   ? Type::Half()
                                     : bits == 32 ? Type::Float()
                                     : bits == 64 ? Type::Double()
                                                  : Type());
}

size_t dxilkit_functions(dxilkit_code* code, dxilkit_value* list, size_t capacity) {
  return DXILKIT_LIST(Value, c.Functions());
}
size_t dxilkit_variables(dxilkit_code* code, dxilkit_value* list, size_t capacity) {
  return DXILKIT_LIST(Value, c.Variables());
}
size_t dxilkit_entry_points(dxilkit_code* code, dxilkit_value* list, size_t capacity) {
  return DXILKIT_LIST(Value, c.EntryPoints());
}
size_t dxilkit_arguments(dxilkit_code* code, dxilkit_value function, dxilkit_value* list, size_t capacity) {
  return DXILKIT_LIST(Value, c.Arguments(In(function)));
}
size_t dxilkit_blocks(dxilkit_code* code, dxilkit_value function, dxilkit_value* list, size_t capacity) {
  return DXILKIT_LIST(Value, c.Blocks(In(function)));
}
size_t dxilkit_instructions(dxilkit_code* code, dxilkit_value owner, dxilkit_value* list, size_t capacity) {
  return DXILKIT_LIST(Value, In(owner) ? c.Instructions(In(owner)) : c.Instructions());
}
size_t dxilkit_successors(dxilkit_code* code, dxilkit_value block, dxilkit_value* list, size_t capacity) {
  return DXILKIT_LIST(Value, c.Successors(In(block)));
}
size_t dxilkit_operands(dxilkit_code* code, dxilkit_value value, dxilkit_value* list, size_t capacity) {
  return DXILKIT_LIST(Value, c.Operands(In(value)));
}
size_t dxilkit_indices_of(dxilkit_code* code, dxilkit_value instruction, uint32_t* list, size_t capacity) {
  return DXILKIT_LIST(uint32_t, c.IndicesOf(In(instruction)));
}
size_t dxilkit_source_of(dxilkit_code* code, dxilkit_value instruction, dxilkit_source* list, size_t capacity) {
  return DXILKIT_LIST(dxilkit::SourceLocation, c.SourceOf(In(instruction)));
}
dxilkit_value dxilkit_find_global(dxilkit_code* code, const char* name) {
  return DXILKIT_ASK(c.FindGlobal(dxilkit::c::ViewOf(name)));
}
dxilkit_value dxilkit_function_of(dxilkit_code* code, dxilkit_value local) {
  return DXILKIT_ASK(c.FunctionOf(In(local)));
}
dxilkit_value dxilkit_block_of(dxilkit_code* code, dxilkit_value instruction) {
  return DXILKIT_ASK(c.BlockOf(In(instruction)));
}
dxilkit_value dxilkit_callee_of(dxilkit_code* code, dxilkit_value call) { return DXILKIT_ASK(c.CalleeOf(In(call))); }
dxilkit_value dxilkit_initializer_of(dxilkit_code* code, dxilkit_value variable) {
  return DXILKIT_ASK(c.InitializerOf(In(variable)));
}
dxilkit_type dxilkit_type_of(dxilkit_code* code, dxilkit_value value) { return DXILKIT_ASK(c.TypeOf(In(value))); }
const char* dxilkit_name_of(dxilkit_code* code, dxilkit_value value) { return DXILKIT_ASK(c.NameOf(In(value))); }
const char* dxilkit_spell(dxilkit_code* code, dxilkit_value value) { return DXILKIT_ASK(c.Spell(In(value))); }
const char* dxilkit_opcode_of(dxilkit_code* code, dxilkit_value instruction) {
  return DXILKIT_ASK(c.OpcodeOf(In(instruction)));
}
const char* dxilkit_predicate_of(dxilkit_code* code, dxilkit_value compare) {
  return DXILKIT_ASK(c.PredicateOf(In(compare)));
}
const char* dxilkit_flags_of(dxilkit_code* code, dxilkit_value instruction) {
  return DXILKIT_ASK(c.FlagsOf(In(instruction)));
}
const char* dxilkit_operation_of(dxilkit_code* code, dxilkit_value instruction) {
  return DXILKIT_ASK(c.OperationOf(In(instruction)));
}
bool dxilkit_is_precise(dxilkit_code* code, dxilkit_value instruction) {
  return DXILKIT_ASK(c.IsPrecise(In(instruction)));
}
bool dxilkit_is_undef(dxilkit_code* code, dxilkit_value value) { return DXILKIT_ASK(c.IsUndef(In(value))); }
bool dxilkit_as_integer(dxilkit_code* code, dxilkit_value value, uint64_t* number) {
  return DXILKIT_ASK(dxilkit::c::Store(c.AsInteger(In(value)), number));
}
bool dxilkit_as_float(dxilkit_code* code, dxilkit_value value, double* number) {
  return DXILKIT_ASK(dxilkit::c::Store(c.AsFloat(In(value)), number));
}
uint64_t dxilkit_size_of(dxilkit_code* code, dxilkit_type type) { return DXILKIT_ASK(c.SizeOf(In(type))); }
size_t dxilkit_members_of(dxilkit_code* code, dxilkit_type type, dxilkit_type* list, size_t capacity) {
  return DXILKIT_LIST(Type, c.MembersOf(In(type)));
}
const char* dxilkit_spell_type(dxilkit_code* code, dxilkit_type type) { return DXILKIT_ASK(c.Spell(In(type))); }
size_t dxilkit_uses_of(dxilkit_code* code, dxilkit_value value, dxilkit_use* list, size_t capacity) {
  return DXILKIT_LIST(dxilkit::Uses::Use, (code->uses ? *code->uses : code->uses.emplace(c)).Of(In(value)));
}

size_t dxilkit_predecessors(dxilkit_code* code, dxilkit_value block, dxilkit_value* list, size_t capacity) {
  return DXILKIT_LIST(Value, code->FlowOf(In(block)).Predecessors(In(block)));
}
size_t dxilkit_reverse_post_order(dxilkit_code* code, dxilkit_value function, dxilkit_value* list, size_t capacity) {
  return DXILKIT_LIST(Value, code->FlowOf(In(function)).ReversePostOrder());
}
bool dxilkit_is_reachable(dxilkit_code* code, dxilkit_value block) {
  return DXILKIT_ASK(code->FlowOf(In(block)).IsReachable(In(block)));
}
dxilkit_value dxilkit_immediate_dominator(dxilkit_code* code, dxilkit_value block) {
  return DXILKIT_ASK(code->FlowOf(In(block)).ImmediateDominator(In(block)));
}
dxilkit_value dxilkit_immediate_post_dominator(dxilkit_code* code, dxilkit_value block) {
  return DXILKIT_ASK(code->FlowOf(In(block)).ImmediatePostDominator(In(block)));
}
bool dxilkit_dominates(dxilkit_code* code, dxilkit_value dominator, dxilkit_value value) {
  return DXILKIT_ASK(code->FlowOf(In(dominator)).Dominates(In(dominator), In(value)));
}
size_t dxilkit_loops(dxilkit_code* code, dxilkit_value function, dxilkit_value* list, size_t capacity) {
  return DXILKIT_LIST(Value, code->FlowOf(In(function)).Loops());
}
dxilkit_value dxilkit_loop_of(dxilkit_code* code, dxilkit_value block) {
  return DXILKIT_ASK(code->FlowOf(In(block)).LoopOf(In(block)));
}
dxilkit_value dxilkit_loop_around(dxilkit_code* code, dxilkit_value loop) {
  return DXILKIT_ASK(code->FlowOf(In(loop)).LoopAround(In(loop)));
}
size_t dxilkit_blocks_of_loop(dxilkit_code* code, dxilkit_value loop, dxilkit_value* list, size_t capacity) {
  return DXILKIT_LIST(Value, code->FlowOf(In(loop)).BlocksOfLoop(In(loop)));
}

dxilkit_value_kind dxilkit_kind_of(dxilkit_code* code, dxilkit_value value) {
  static_assert(static_cast<int>(dxilkit::ValueKind::kOther) == DXILKIT_OTHER_VALUE);
  return static_cast<dxilkit_value_kind>(DXILKIT_ASK(static_cast<int>(c.KindOf(In(value)))));
}
dxilkit_type_kind dxilkit_kind_of_type(dxilkit_code* code, dxilkit_type type) {
  static_assert(static_cast<int>(dxilkit::TypeKind::kOther) == DXILKIT_OTHER_TYPE);
  return static_cast<dxilkit_type_kind>(DXILKIT_ASK(static_cast<int>(c.KindOf(In(type)))));
}

void dxilkit_forget_analyses(dxilkit_code* code) {
  if (code == nullptr) return;
  code->uses.reset();
  code->handles.reset();
  code->flows.clear();
}

bool dxilkit_target_of(dxilkit_code* code, dxilkit_value handle, dxilkit_target* target) {
  return Answer(code, [&](const Code& c) {
    const auto found = (code->handles ? *code->handles : code->handles.emplace(c)).TargetOf(In(handle));
    if (!found) return false;
    const dxilkit::ReflectedBinding& resource = found->resource;
    const auto out = [&](const auto& value) { return dxilkit::c::Out(*code, value); };
    dxilkit::c::Required(target) = {out(resource.name),
                                    out(resource.resource_class),
                                    out(resource.kind),
                                    out(resource.type),
                                    out(resource.binding),
                                    out(resource.element_type),
                                    resource.id,
                                    resource.space,
                                    resource.first_register,
                                    resource.count,
                                    resource.size,
                                    out(found->index),
                                    found->is_from_heap,
                                    found->is_ambiguous};
    return true;
  });
}
