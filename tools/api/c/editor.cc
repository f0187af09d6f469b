// The C API for editing and building code.
#include "tools/api/c/code.h"

namespace dxilkit::c {
namespace {

template <typename Enum>
Enum EnumOf(uint32_t number, Enum last) {
  if (number > static_cast<uint32_t>(last)) throw Refusal{&kOutOfRange};
  return static_cast<Enum>(number);
}

std::string StringOf(const char* text) { return std::string(ViewOf(text)); }

std::array<uint32_t, 3> CountsOf(const uint32_t (&counts)[3]) {
  return {OrDefault(counts[0]), OrDefault(counts[1]), OrDefault(counts[2])};
}

// A list that holds itself ends here, and is refused for its depth.
std::vector<BufferField> FieldsOf(const dxilkit_field* fields, size_t count, uint32_t depth_left = 20) {
  std::vector<BufferField> list;
  for (const dxilkit_field& field : SpanOf(fields, depth_left != 0 ? count : 0)) {
    list.push_back({StringOf(field.name), EnumOf(field.scalar, Scalar::kUint64), OrDefault(field.columns), field.rows,
                    field.is_row_major, field.array_length,
                    field.has_offset ? std::optional(field.offset) : std::nullopt,
                    FieldsOf(field.fields, field.field_count, depth_left - 1), StringOf(field.struct_name)});
  }
  return list;
}

StageProperties PropertiesOf(const dxilkit_properties& given) {
  return {given.early_depth,
          given.wave_size,
          given.max_wave_size,
          given.preferred_wave_size,
          StringOf(given.input_primitive),
          StringOf(given.output_topology),
          given.max_vertices,
          given.max_primitives,
          given.instances,
          StringOf(given.domain),
          given.input_control_points,
          given.output_control_points,
          StringOf(given.partitioning),
          given.max_tessellation_factor,
          given.payload_size,
          given.attribute_size};
}

ResourceDescription Describe(const dxilkit_resource& given) {
  return {StringOf(given.name),
          StringOf(given.type),
          StringOf(given.binding),
          OrDefault(given.count),
          EnumOf(given.scalar, Scalar::kUint64),
          OrDefault(given.components, ResourceDescription().components),
          FieldsOf(given.fields, given.field_count),
          given.has_counter,
          given.is_globally_coherent,
          given.size};
}

ElementDescription Describe(const dxilkit_element& given) {
  return {StringOf(given.semantic),
          EnumOf(given.scalar, Scalar::kUint64),
          OrDefault(given.columns, ElementDescription().columns),
          OrDefault(given.rows),
          EnumOf(given.interpolation, Interpolation::kNoPerspectiveSample),
          given.stream,
          given.is_per_patch_or_primitive};
}

EntryDescription Describe(const dxilkit_entry& given) {
  return {StringOf(given.name),           StringOf(given.stage), CountsOf(given.thread_counts),
          PropertiesOf(given.properties), In(given.payload),     In(given.attributes)};
}

StageDescription Describe(const dxilkit_stage& given, const dxilkit_options& options) {
  return {StringOf(given.profile),
          given.entry != nullptr ? given.entry : StageDescription().entry,
          CountsOf(given.thread_counts),
          given.native_16bit,
          options.passes.validator_version,
          StringOf(given.root_signature),
          options.load.limits,
          PropertiesOf(given.properties)};
}

std::vector<SourceLocation> PlacesOf(const dxilkit_source* places, size_t count) {
  std::vector<SourceLocation> list;
  for (const dxilkit_source& place : SpanOf(places, count))
    list.push_back({StringOf(place.file), place.line, place.column, StringOf(place.function)});
  return list;
}

template <typename CItem>
auto ListOf(const CItem* items, size_t count) {
  std::vector<decltype(In(*items))> list;
  list.reserve(count);
  for (const CItem item : SpanOf(items, count)) list.push_back(In(item));
  return list;
}

Editor& EditorOf(dxilkit_code& code) {
  if (code.editor == nullptr) throw Refusal{&kReadOnly};
  return *code.editor;
}

template <typename Add>
dxilkit_element_id AddElement(dxilkit_code* code, const dxilkit_element* element, Add add) {
  dxilkit_element_id made{};
  WithCode(code, [&] {
    const auto added = (EditorOf(*code).*add)(Describe(Required(element)));
    made = {added.id, added.is_per_patch_or_primitive};
  });
  return made;
}

}  // namespace
}  // namespace dxilkit::c

using namespace dxilkit;
using namespace dxilkit::c;

#define DXILKIT_MAKE(call) Answer(code, [&](const Code&) { return EditorOf(*code).call; })
#define DXILKIT_DO(call) WithCode(code, [&] { EditorOf(*code).call; })

dxilkit_code* dxilkit_builder_create(const dxilkit_stage* stage, const dxilkit_options* options) {
  dxilkit_code* code = nullptr;
  if (Guard([&] { code = new dxilkit_code; }) != nullptr) return nullptr;
  code->failure = Guard([&] {
    code->builder.emplace(Describe(Required(stage), options != nullptr ? *options : dxilkit_options()));
    code->code = code->editor = &*code->builder;
  });
  return code;
}

dxilkit_result* dxilkit_builder_finish(dxilkit_code* builder, const dxilkit_options* options) {
  if (builder == nullptr || builder->failure != nullptr) return dxilkit_code_status(builder);
  if (!builder->builder) return kReadOnly.handle();
  builder->failure = &kReadOnly;
  return Call(nullptr, 0, options, {}, [&](std::string_view, dxilkit_options& chosen) {
    return Write(std::move(*builder->builder).Finish(chosen.load), chosen);
  });
}

dxilkit_result* dxilkit_edit(const void* data, size_t size, bool (*edit)(dxilkit_code*, void*), void* context,
                             const dxilkit_options* options) {
  if (edit == nullptr) return kNullArgument.handle();
  const auto run = [&](Editor& editor) {
    dxilkit_code code;
    code.code = code.editor = &editor;
    const bool goes_on = edit(&code, context);
    if (code.failure != nullptr) throw Refusal{code.failure};
    return goes_on ? absl::OkStatus() : Error("the edit was given up");
  };
  return Call(data, size, options, {}, [&](std::string_view bytes, dxilkit_options& chosen) {
    return Rewrite(bytes, chosen, [&](Shader& shader) {
      RETURN_IF_ERROR(shader.Edit(run));
      return ApplyPatch(chosen.patch, shader);
    });
  });
}

dxilkit_element_id dxilkit_add_input(dxilkit_code* code, const dxilkit_element* element) {
  return AddElement(code, element, &Editor::AddInput);
}
dxilkit_element_id dxilkit_add_output(dxilkit_code* code, const dxilkit_element* element) {
  return AddElement(code, element, &Editor::AddOutput);
}
dxilkit_type dxilkit_struct_type(dxilkit_code* code, const char* name, const dxilkit_type* fields, size_t count) {
  return name != nullptr ? DXILKIT_MAKE(NamedStructType(name, ListOf(fields, count)))
                         : DXILKIT_MAKE(StructType(ListOf(fields, count)));
}
dxilkit_value dxilkit_barrier(dxilkit_code* code, uint32_t mode) {
  using enum BarrierMode;
  constexpr BarrierMode kAll = kSyncGroup | kUavDevice | kUavGroup | kGroupShared;
  return DXILKIT_MAKE(Barrier(EnumOf(mode, kAll)));
}

dxilkit_type dxilkit_array_type(dxilkit_code* code, dxilkit_type element, uint64_t length) {
  return DXILKIT_MAKE(ArrayType(In(element), length));
}
dxilkit_type dxilkit_pointer_type(dxilkit_code* code, dxilkit_type pointee, uint32_t address_space) {
  return DXILKIT_MAKE(PointerType(In(pointee), address_space));
}
dxilkit_value dxilkit_int(dxilkit_code* code, dxilkit_type type, int64_t number) {
  return DXILKIT_MAKE(Int(In(type), number));
}
dxilkit_value dxilkit_float(dxilkit_code* code, dxilkit_type type, double number) {
  return DXILKIT_MAKE(Float(number, In(type)));
}
dxilkit_value dxilkit_zero(dxilkit_code* code, dxilkit_type type) { return DXILKIT_MAKE(Zero(In(type))); }
dxilkit_value dxilkit_undef(dxilkit_code* code, dxilkit_type type) { return DXILKIT_MAKE(Undef(In(type))); }
dxilkit_value dxilkit_aggregate(dxilkit_code* code, dxilkit_type type, const dxilkit_value* members, size_t count) {
  return DXILKIT_MAKE(Aggregate(In(type), ListOf(members, count)));
}
dxilkit_value dxilkit_add_variable(dxilkit_code* code, const char* name, dxilkit_type type, dxilkit_value initializer,
                                   bool is_constant) {
  return DXILKIT_MAKE(AddVariable(ViewOf(name), In(type), In(initializer), is_constant));
}
dxilkit_value dxilkit_add_group_shared(dxilkit_code* code, const char* name, dxilkit_type type) {
  return DXILKIT_MAKE(AddGroupShared(ViewOf(name), In(type)));
}
dxilkit_value dxilkit_add_function(dxilkit_code* code, const char* name, dxilkit_type result,
                                   const dxilkit_type* parameters, size_t count) {
  return DXILKIT_MAKE(AddFunction(ViewOf(name), In(result), ListOf(parameters, count)));
}
void dxilkit_export(dxilkit_code* code, dxilkit_value function) { DXILKIT_DO(Export(In(function))); }
dxilkit_value dxilkit_add_entry_point(dxilkit_code* code, const dxilkit_entry* entry) {
  return DXILKIT_MAKE(AddEntryPoint(Describe(Required(entry))));
}
dxilkit_value dxilkit_load_input(dxilkit_code* code, dxilkit_element_id input, uint32_t column, dxilkit_value row,
                                 dxilkit_value vertex) {
  return DXILKIT_MAKE(LoadInput({input.id, input.is_per_patch_or_primitive}, column, In(row), In(vertex)));
}
void dxilkit_store_output(dxilkit_code* code, dxilkit_element_id output, uint32_t column, dxilkit_value value,
                          dxilkit_value row, dxilkit_value vertex) {
  DXILKIT_DO(StoreOutput({output.id, output.is_per_patch_or_primitive}, column, In(value), In(row), In(vertex)));
}
dxilkit_value dxilkit_patch_constant_function(dxilkit_code* code) { return DXILKIT_MAKE(PatchConstantFunction()); }
dxilkit_value dxilkit_load_output(dxilkit_code* code, dxilkit_element_id output, uint32_t column,
                                  dxilkit_value control_point, dxilkit_value row) {
  return DXILKIT_MAKE(LoadOutput({output.id, output.is_per_patch_or_primitive}, column, In(control_point), In(row)));
}
void dxilkit_add_resource(dxilkit_code* code, const dxilkit_resource* resource) {
  DXILKIT_DO(AddResource(Describe(Required(resource))));
}
dxilkit_value dxilkit_handle(dxilkit_code* code, const char* resource, dxilkit_value element, bool is_non_uniform) {
  return DXILKIT_MAKE(Handle(ViewOf(resource), In(element), is_non_uniform));
}
dxilkit_value dxilkit_heap_handle(dxilkit_code* code, const dxilkit_resource* resource, dxilkit_value index,
                                  bool is_non_uniform) {
  return DXILKIT_MAKE(HeapHandle(Describe(Required(resource)), In(index), is_non_uniform));
}
dxilkit_value dxilkit_resource_atomic(dxilkit_code* code, uint32_t operation, dxilkit_value handle,
                                      const dxilkit_value* address, size_t count, dxilkit_value value) {
  return DXILKIT_MAKE(
      ResourceAtomic(EnumOf(operation, AtomicOp::kExchange), In(handle), ListOf(address, count), In(value)));
}
void dxilkit_insert_before(dxilkit_code* code, dxilkit_value instruction) { DXILKIT_DO(InsertBefore(In(instruction))); }
void dxilkit_insert_after(dxilkit_code* code, dxilkit_value instruction) { DXILKIT_DO(InsertAfter(In(instruction))); }
void dxilkit_insert_at_start(dxilkit_code* code, dxilkit_value block_or_function) {
  DXILKIT_DO(InsertAtStart(In(block_or_function)));
}
void dxilkit_insert_at_end(dxilkit_code* code, dxilkit_value block) { DXILKIT_DO(InsertAtEnd(In(block))); }
dxilkit_value dxilkit_add_block(dxilkit_code* code, dxilkit_value function) {
  return DXILKIT_MAKE(AddBlock(In(function)));
}
dxilkit_value dxilkit_split_block(dxilkit_code* code, dxilkit_value instruction) {
  return DXILKIT_MAKE(SplitBlock(In(instruction)));
}
void dxilkit_set_source(dxilkit_code* code, const dxilkit_source* places, size_t count) {
  DXILKIT_DO(SetSource(PlacesOf(places, count)));
}
dxilkit_value dxilkit_op(dxilkit_code* code, const char* name, const dxilkit_value* arguments, size_t count,
                         dxilkit_type overload) {
  return DXILKIT_MAKE(Op(ViewOf(name), ListOf(arguments, count), In(overload)));
}
dxilkit_value dxilkit_binary(dxilkit_code* code, const char* opcode, dxilkit_value left, dxilkit_value right) {
  return DXILKIT_MAKE(Binary(ViewOf(opcode), In(left), In(right)));
}
dxilkit_value dxilkit_compare(dxilkit_code* code, const char* comparison, dxilkit_value left, dxilkit_value right) {
  return DXILKIT_MAKE(Compare(ViewOf(comparison), In(left), In(right)));
}
dxilkit_value dxilkit_cast(dxilkit_code* code, const char* opcode, dxilkit_value value, dxilkit_type type) {
  return DXILKIT_MAKE(Cast(ViewOf(opcode), In(value), In(type)));
}
dxilkit_value dxilkit_select(dxilkit_code* code, dxilkit_value condition, dxilkit_value if_true,
                             dxilkit_value if_false) {
  return DXILKIT_MAKE(Select(In(condition), In(if_true), In(if_false)));
}
dxilkit_value dxilkit_extract(dxilkit_code* code, dxilkit_value aggregate, uint32_t index) {
  return DXILKIT_MAKE(Extract(In(aggregate), index));
}
dxilkit_value dxilkit_call(dxilkit_code* code, dxilkit_value function, const dxilkit_value* arguments, size_t count) {
  return DXILKIT_MAKE(Call(In(function), ListOf(arguments, count)));
}
dxilkit_value dxilkit_phi(dxilkit_code* code, dxilkit_type type) { return DXILKIT_MAKE(Phi(In(type))); }
void dxilkit_add_incoming(dxilkit_code* code, dxilkit_value phi, dxilkit_value value, dxilkit_value block) {
  DXILKIT_DO(AddIncoming(In(phi), In(value), In(block)));
}
dxilkit_value dxilkit_make_precise(dxilkit_code* code, dxilkit_value instruction) {
  return DXILKIT_MAKE(MakePrecise(In(instruction)));
}
dxilkit_value dxilkit_add_local(dxilkit_code* code, dxilkit_type type) { return DXILKIT_MAKE(AddLocal(In(type)).slot); }
void dxilkit_assign(dxilkit_code* code, dxilkit_value local, dxilkit_value value) {
  DXILKIT_DO(Assign({In(local)}, In(value)));
}
dxilkit_value dxilkit_read(dxilkit_code* code, dxilkit_value local) { return DXILKIT_MAKE(Read({In(local)})); }
dxilkit_value dxilkit_alloca(dxilkit_code* code, dxilkit_type type) { return DXILKIT_MAKE(Alloca(In(type))); }
dxilkit_value dxilkit_member_address(dxilkit_code* code, dxilkit_value pointer, const dxilkit_value* indices,
                                     size_t count) {
  return DXILKIT_MAKE(MemberAddress(In(pointer), ListOf(indices, count)));
}
dxilkit_value dxilkit_load(dxilkit_code* code, dxilkit_value pointer) { return DXILKIT_MAKE(Load(In(pointer))); }
dxilkit_value dxilkit_store(dxilkit_code* code, dxilkit_value value, dxilkit_value pointer) {
  return DXILKIT_MAKE(Store(In(value), In(pointer)));
}
dxilkit_value dxilkit_atomic(dxilkit_code* code, const char* operation, dxilkit_value pointer, dxilkit_value value) {
  return DXILKIT_MAKE(Atomic(ViewOf(operation), In(pointer), In(value)));
}
dxilkit_value dxilkit_compare_exchange(dxilkit_code* code, dxilkit_value pointer, dxilkit_value expected,
                                       dxilkit_value desired) {
  return DXILKIT_MAKE(CompareExchange(In(pointer), In(expected), In(desired)));
}
dxilkit_value dxilkit_return(dxilkit_code* code, dxilkit_value value) { return DXILKIT_MAKE(Return(In(value))); }
dxilkit_value dxilkit_branch(dxilkit_code* code, dxilkit_value target) { return DXILKIT_MAKE(Branch(In(target))); }
dxilkit_value dxilkit_branch_if(dxilkit_code* code, dxilkit_value condition, dxilkit_value if_true,
                                dxilkit_value if_false) {
  return DXILKIT_MAKE(Branch(In(condition), In(if_true), In(if_false)));
}
dxilkit_value dxilkit_switch(dxilkit_code* code, dxilkit_value value, dxilkit_value default_block) {
  return DXILKIT_MAKE(Switch(In(value), In(default_block)));
}
void dxilkit_add_case(dxilkit_code* code, dxilkit_value switch_instruction, dxilkit_value constant,
                      dxilkit_value target) {
  DXILKIT_DO(AddCase(In(switch_instruction), In(constant), In(target)));
}
void dxilkit_set_hint(dxilkit_code* code, dxilkit_value branch, uint32_t hint) {
  DXILKIT_DO(SetHint(In(branch), EnumOf(hint, BranchHint::kFlatten)));
}
void dxilkit_replace(dxilkit_code* code, dxilkit_value instruction, dxilkit_value replacement) {
  DXILKIT_DO(Replace(In(instruction), In(replacement)));
}
void dxilkit_erase(dxilkit_code* code, dxilkit_value instruction) { DXILKIT_DO(Erase(In(instruction))); }
void dxilkit_set_operand(dxilkit_code* code, dxilkit_value instruction, size_t index, dxilkit_value operand) {
  DXILKIT_DO(SetOperand(In(instruction), index, In(operand)));
}
