/* Reading, editing and building code from C99. Each function is the member of the same name in dxilkit/code.h,
 * analysis.h or editor.h, which say what it does.
 *
 * Ownership: texts that are returned live as long as their dxilkit_code. Lists go to the caller's array: a function
 * fills up to `capacity` items and returns how many there are.
 * Errors: a call that fails gives zeros or "", and is remembered; later calls are harmless, as is a null dxilkit_code.
 * Threads: one at a time for each dxilkit_code. */
#ifndef DXILKIT_CODE_H_
#define DXILKIT_CODE_H_

#include <stdbool.h>

#include "dxilkit.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct dxilkit_code dxilkit_code;

/* Zeros are no value and no type. */
typedef struct dxilkit_value {
  uint32_t opaque[3];
} dxilkit_value;
typedef struct dxilkit_type {
  uint32_t opaque[2];
} dxilkit_type;

/* Equal for equal ids of one shader, and 0 for none. */
DXILKIT_API uint64_t dxilkit_value_key(dxilkit_value value);
DXILKIT_API uint64_t dxilkit_type_key(dxilkit_type type);

/* The DXIL operations as JSON, with the fields of dxilkit/operations.h as its keys. */
DXILKIT_API dxilkit_result* dxilkit_list_operations(void);

/* ---- Descriptions. Zeros and null stand for the defaults of the C++ structs. */

typedef enum dxilkit_scalar {
  DXILKIT_FLOAT,
  DXILKIT_INT,
  DXILKIT_UINT,
  DXILKIT_BOOL,
  DXILKIT_HALF,
  DXILKIT_INT16,
  DXILKIT_UINT16,
  DXILKIT_DOUBLE,
  DXILKIT_INT64,
  DXILKIT_UINT64
} dxilkit_scalar;

typedef enum dxilkit_interpolation {
  DXILKIT_INTERPOLATE_DEFAULT,
  DXILKIT_INTERPOLATE_CONSTANT,
  DXILKIT_INTERPOLATE_LINEAR,
  DXILKIT_INTERPOLATE_CENTROID,
  DXILKIT_INTERPOLATE_NO_PERSPECTIVE,
  DXILKIT_INTERPOLATE_NO_PERSPECTIVE_CENTROID,
  DXILKIT_INTERPOLATE_SAMPLE,
  DXILKIT_INTERPOLATE_NO_PERSPECTIVE_SAMPLE
} dxilkit_interpolation;

/* The members that hold one of those two are integers, so that any number in them can be refused. */
typedef struct dxilkit_field {
  const char* name;
  uint32_t scalar;
  uint32_t columns, rows, array_length, offset;
  bool has_offset, is_row_major;
  const struct dxilkit_field* fields;
  size_t field_count;
  const char* struct_name;
} dxilkit_field;

typedef struct dxilkit_resource {
  const char *name, *type, *binding;
  uint32_t count;
  uint32_t scalar;
  uint32_t components, size;
  const dxilkit_field* fields;
  size_t field_count;
  bool has_counter, is_globally_coherent;
} dxilkit_resource;

typedef struct dxilkit_element {
  const char* semantic;
  uint32_t scalar;
  uint32_t columns, rows, interpolation, stream;
  bool is_per_patch_or_primitive;
} dxilkit_element;

typedef struct dxilkit_properties {
  bool early_depth;
  uint32_t wave_size, max_wave_size, preferred_wave_size;
  const char *input_primitive, *output_topology;
  uint32_t max_vertices, max_primitives, instances;
  const char* domain;
  uint32_t input_control_points, output_control_points;
  const char* partitioning;
  float max_tessellation_factor;
  uint32_t payload_size, attribute_size;
} dxilkit_properties;

typedef struct dxilkit_stage {
  const char *profile, *entry, *root_signature;
  uint32_t thread_counts[3];
  bool native_16bit;
  dxilkit_properties properties;
} dxilkit_stage;

typedef struct dxilkit_entry {
  const char *name, *stage;
  uint32_t thread_counts[3];
  dxilkit_properties properties;
  dxilkit_type payload, attributes;
} dxilkit_entry;

typedef struct dxilkit_source {
  const char* file;
  uint32_t line, column;
  const char* function;
} dxilkit_source;

/* ---- Getting code. The first two give null only if out of memory, and the caller destroys what they give. */

/* For reading. It keeps no reference to the input. */
DXILKIT_API dxilkit_code* dxilkit_code_open(const void* data, size_t size, const dxilkit_options* options);
/* The options give the limits and the validator version. */
DXILKIT_API dxilkit_code* dxilkit_builder_create(const dxilkit_stage* stage, const dxilkit_options* options);
/* Gives the shader, as the option "output" says. The builder is then spent. */
DXILKIT_API dxilkit_result* dxilkit_builder_finish(dxilkit_code* builder, const dxilkit_options* options);
/* Null is allowed. */
DXILKIT_API void dxilkit_code_destroy(dxilkit_code* code);
/* The first fault so far, or else the notes from loading. */
DXILKIT_API dxilkit_result* dxilkit_code_status(const dxilkit_code* code);

/* Loads a shader, calls `edit`, applies the patch that the options hold, and saves. `code` lives only for that call,
 * which returns false to give up. */
DXILKIT_API dxilkit_result* dxilkit_edit(const void* data, size_t size, bool (*edit)(dxilkit_code* code, void* context),
                                         void* context, const dxilkit_options* options);

/* ---- Reading. */

typedef enum dxilkit_value_kind {
  DXILKIT_NO_VALUE,
  DXILKIT_INSTRUCTION,
  DXILKIT_ARGUMENT,
  DXILKIT_BLOCK,
  DXILKIT_CONSTANT,
  DXILKIT_FUNCTION,
  DXILKIT_VARIABLE,
  DXILKIT_OTHER_VALUE
} dxilkit_value_kind;

typedef enum dxilkit_type_kind {
  DXILKIT_NO_TYPE,
  DXILKIT_VOID_TYPE,
  DXILKIT_INT_TYPE,
  DXILKIT_FLOAT_TYPE,
  DXILKIT_POINTER_TYPE,
  DXILKIT_ARRAY_TYPE,
  DXILKIT_VECTOR_TYPE,
  DXILKIT_STRUCT_TYPE,
  DXILKIT_FUNCTION_TYPE,
  DXILKIT_OTHER_TYPE
} dxilkit_type_kind;

/* These are the same in every shader. An integer has 1, 8, 16, 32 or 64 bits, and a float 16, 32 or 64. */
DXILKIT_API dxilkit_type dxilkit_void_type(void);
DXILKIT_API dxilkit_type dxilkit_int_type(uint32_t bits);
DXILKIT_API dxilkit_type dxilkit_float_type(uint32_t bits);

DXILKIT_API size_t dxilkit_functions(dxilkit_code* code, dxilkit_value* list, size_t capacity);
DXILKIT_API size_t dxilkit_variables(dxilkit_code* code, dxilkit_value* list, size_t capacity);
DXILKIT_API size_t dxilkit_entry_points(dxilkit_code* code, dxilkit_value* list, size_t capacity);
DXILKIT_API size_t dxilkit_arguments(dxilkit_code* code, dxilkit_value function, dxilkit_value* list, size_t capacity);
DXILKIT_API size_t dxilkit_blocks(dxilkit_code* code, dxilkit_value function, dxilkit_value* list, size_t capacity);
/* Of a function or block, or with no value, of all. */
DXILKIT_API size_t dxilkit_instructions(dxilkit_code* code, dxilkit_value owner, dxilkit_value* list, size_t capacity);
DXILKIT_API size_t dxilkit_successors(dxilkit_code* code, dxilkit_value block, dxilkit_value* list, size_t capacity);
DXILKIT_API size_t dxilkit_operands(dxilkit_code* code, dxilkit_value value, dxilkit_value* list, size_t capacity);
DXILKIT_API size_t dxilkit_indices_of(dxilkit_code* code, dxilkit_value instruction, uint32_t* list, size_t capacity);
DXILKIT_API size_t dxilkit_source_of(dxilkit_code* code, dxilkit_value instruction, dxilkit_source* list,
                                     size_t capacity);
DXILKIT_API dxilkit_value dxilkit_find_global(dxilkit_code* code, const char* name);
DXILKIT_API dxilkit_value dxilkit_function_of(dxilkit_code* code, dxilkit_value local);
DXILKIT_API dxilkit_value dxilkit_block_of(dxilkit_code* code, dxilkit_value instruction);
DXILKIT_API dxilkit_value dxilkit_callee_of(dxilkit_code* code, dxilkit_value call);
DXILKIT_API dxilkit_value dxilkit_initializer_of(dxilkit_code* code, dxilkit_value variable);
DXILKIT_API dxilkit_value_kind dxilkit_kind_of(dxilkit_code* code, dxilkit_value value);
DXILKIT_API dxilkit_type dxilkit_type_of(dxilkit_code* code, dxilkit_value value);
DXILKIT_API const char* dxilkit_name_of(dxilkit_code* code, dxilkit_value value);
DXILKIT_API const char* dxilkit_spell(dxilkit_code* code, dxilkit_value value);
DXILKIT_API const char* dxilkit_opcode_of(dxilkit_code* code, dxilkit_value instruction);
DXILKIT_API const char* dxilkit_predicate_of(dxilkit_code* code, dxilkit_value compare);
DXILKIT_API const char* dxilkit_flags_of(dxilkit_code* code, dxilkit_value instruction);
DXILKIT_API const char* dxilkit_operation_of(dxilkit_code* code, dxilkit_value instruction);
DXILKIT_API bool dxilkit_is_precise(dxilkit_code* code, dxilkit_value instruction);
DXILKIT_API bool dxilkit_is_undef(dxilkit_code* code, dxilkit_value value);
/* False, with `number` as it was, if the value is no such constant. */
DXILKIT_API bool dxilkit_as_integer(dxilkit_code* code, dxilkit_value value, uint64_t* number);
DXILKIT_API bool dxilkit_as_float(dxilkit_code* code, dxilkit_value value, double* number);

DXILKIT_API dxilkit_type_kind dxilkit_kind_of_type(dxilkit_code* code, dxilkit_type type);
DXILKIT_API uint64_t dxilkit_size_of(dxilkit_code* code, dxilkit_type type);
DXILKIT_API size_t dxilkit_members_of(dxilkit_code* code, dxilkit_type type, dxilkit_type* list, size_t capacity);
DXILKIT_API const char* dxilkit_spell_type(dxilkit_code* code, dxilkit_type type);

/* ---- Analyses. Each snapshot is taken when it is first asked, and kept until dxilkit_forget_analyses. */

typedef struct dxilkit_use {
  dxilkit_value user;
  uint32_t operand;
} dxilkit_use;

typedef struct dxilkit_target {
  const char *name, *resource_class, *kind, *type, *binding, *element_type;
  uint32_t id, space, first_register, count, size;
  dxilkit_value index;
  bool is_from_heap, is_ambiguous;
} dxilkit_target;

DXILKIT_API void dxilkit_forget_analyses(dxilkit_code* code);
DXILKIT_API size_t dxilkit_uses_of(dxilkit_code* code, dxilkit_value value, dxilkit_use* list, size_t capacity);
/* False, with `target` as it was, if nothing is known of the handle. */
DXILKIT_API bool dxilkit_target_of(dxilkit_code* code, dxilkit_value handle, dxilkit_target* target);
DXILKIT_API size_t dxilkit_predecessors(dxilkit_code* code, dxilkit_value block, dxilkit_value* list, size_t capacity);
DXILKIT_API size_t dxilkit_reverse_post_order(dxilkit_code* code, dxilkit_value function, dxilkit_value* list,
                                              size_t capacity);
DXILKIT_API bool dxilkit_is_reachable(dxilkit_code* code, dxilkit_value block);
DXILKIT_API dxilkit_value dxilkit_immediate_dominator(dxilkit_code* code, dxilkit_value block);
DXILKIT_API dxilkit_value dxilkit_immediate_post_dominator(dxilkit_code* code, dxilkit_value block);
DXILKIT_API bool dxilkit_dominates(dxilkit_code* code, dxilkit_value dominator, dxilkit_value value);
DXILKIT_API size_t dxilkit_loops(dxilkit_code* code, dxilkit_value function, dxilkit_value* list, size_t capacity);
DXILKIT_API dxilkit_value dxilkit_loop_of(dxilkit_code* code, dxilkit_value block);
DXILKIT_API dxilkit_value dxilkit_loop_around(dxilkit_code* code, dxilkit_value loop);
DXILKIT_API size_t dxilkit_blocks_of_loop(dxilkit_code* code, dxilkit_value loop, dxilkit_value* list, size_t capacity);

/* ---- Editing, for a builder and inside dxilkit_edit. Where C++ has a default, pass no value or no type. */

typedef struct dxilkit_element_id {
  uint32_t id;
  bool is_per_patch_or_primitive;
} dxilkit_element_id;

enum {
  DXILKIT_ATOMIC_ADD,
  DXILKIT_ATOMIC_AND,
  DXILKIT_ATOMIC_OR,
  DXILKIT_ATOMIC_XOR,
  DXILKIT_ATOMIC_SIGNED_MIN,
  DXILKIT_ATOMIC_SIGNED_MAX,
  DXILKIT_ATOMIC_UNSIGNED_MIN,
  DXILKIT_ATOMIC_UNSIGNED_MAX,
  DXILKIT_ATOMIC_EXCHANGE
};
enum {
  DXILKIT_BARRIER_SYNC_GROUP = 1,
  DXILKIT_BARRIER_UAV_DEVICE = 2,
  DXILKIT_BARRIER_UAV_GROUP = 4,
  DXILKIT_BARRIER_GROUP_SHARED = 8
};
enum { DXILKIT_HINT_LOOP, DXILKIT_HINT_UNROLL, DXILKIT_HINT_BRANCH, DXILKIT_HINT_FLATTEN };

DXILKIT_API dxilkit_type dxilkit_array_type(dxilkit_code* code, dxilkit_type element, uint64_t length);
/* `name` may be null. */
DXILKIT_API dxilkit_type dxilkit_struct_type(dxilkit_code* code, const char* name, const dxilkit_type* fields,
                                             size_t count);
DXILKIT_API dxilkit_type dxilkit_pointer_type(dxilkit_code* code, dxilkit_type pointee, uint32_t address_space);
DXILKIT_API dxilkit_value dxilkit_int(dxilkit_code* code, dxilkit_type type, int64_t number);
DXILKIT_API dxilkit_value dxilkit_float(dxilkit_code* code, dxilkit_type type, double number);
DXILKIT_API dxilkit_value dxilkit_zero(dxilkit_code* code, dxilkit_type type);
DXILKIT_API dxilkit_value dxilkit_undef(dxilkit_code* code, dxilkit_type type);
DXILKIT_API dxilkit_value dxilkit_aggregate(dxilkit_code* code, dxilkit_type type, const dxilkit_value* members,
                                            size_t count);

DXILKIT_API dxilkit_value dxilkit_add_variable(dxilkit_code* code, const char* name, dxilkit_type type,
                                               dxilkit_value initializer, bool is_constant);
DXILKIT_API dxilkit_value dxilkit_add_group_shared(dxilkit_code* code, const char* name, dxilkit_type type);
DXILKIT_API dxilkit_value dxilkit_add_function(dxilkit_code* code, const char* name, dxilkit_type result,
                                               const dxilkit_type* parameters, size_t count);
DXILKIT_API void dxilkit_export(dxilkit_code* code, dxilkit_value function);
DXILKIT_API dxilkit_value dxilkit_add_entry_point(dxilkit_code* code, const dxilkit_entry* entry);

DXILKIT_API dxilkit_element_id dxilkit_add_input(dxilkit_code* code, const dxilkit_element* element);
DXILKIT_API dxilkit_element_id dxilkit_add_output(dxilkit_code* code, const dxilkit_element* element);
DXILKIT_API dxilkit_value dxilkit_load_input(dxilkit_code* code, dxilkit_element_id input, uint32_t column,
                                             dxilkit_value row, dxilkit_value vertex);
DXILKIT_API void dxilkit_store_output(dxilkit_code* code, dxilkit_element_id output, uint32_t column,
                                      dxilkit_value value, dxilkit_value row, dxilkit_value vertex);
DXILKIT_API dxilkit_value dxilkit_patch_constant_function(dxilkit_code* code);
DXILKIT_API dxilkit_value dxilkit_load_output(dxilkit_code* code, dxilkit_element_id output, uint32_t column,
                                              dxilkit_value control_point, dxilkit_value row);

DXILKIT_API void dxilkit_add_resource(dxilkit_code* code, const dxilkit_resource* resource);
DXILKIT_API dxilkit_value dxilkit_handle(dxilkit_code* code, const char* resource, dxilkit_value element,
                                         bool is_non_uniform);
DXILKIT_API dxilkit_value dxilkit_heap_handle(dxilkit_code* code, const dxilkit_resource* resource, dxilkit_value index,
                                              bool is_non_uniform);
DXILKIT_API dxilkit_value dxilkit_resource_atomic(dxilkit_code* code, uint32_t operation, dxilkit_value handle,
                                                  const dxilkit_value* address, size_t count, dxilkit_value value);
DXILKIT_API dxilkit_value dxilkit_barrier(dxilkit_code* code, uint32_t mode);

DXILKIT_API void dxilkit_insert_before(dxilkit_code* code, dxilkit_value instruction);
DXILKIT_API void dxilkit_insert_after(dxilkit_code* code, dxilkit_value instruction);
DXILKIT_API void dxilkit_insert_at_start(dxilkit_code* code, dxilkit_value block_or_function);
DXILKIT_API void dxilkit_insert_at_end(dxilkit_code* code, dxilkit_value block);
DXILKIT_API dxilkit_value dxilkit_add_block(dxilkit_code* code, dxilkit_value function);
DXILKIT_API dxilkit_value dxilkit_split_block(dxilkit_code* code, dxilkit_value instruction);
DXILKIT_API void dxilkit_set_source(dxilkit_code* code, const dxilkit_source* places, size_t count);

DXILKIT_API dxilkit_value dxilkit_op(dxilkit_code* code, const char* name, const dxilkit_value* arguments, size_t count,
                                     dxilkit_type overload);
DXILKIT_API dxilkit_value dxilkit_binary(dxilkit_code* code, const char* opcode, dxilkit_value left,
                                         dxilkit_value right);
DXILKIT_API dxilkit_value dxilkit_compare(dxilkit_code* code, const char* comparison, dxilkit_value left,
                                          dxilkit_value right);
DXILKIT_API dxilkit_value dxilkit_cast(dxilkit_code* code, const char* opcode, dxilkit_value value, dxilkit_type type);
DXILKIT_API dxilkit_value dxilkit_select(dxilkit_code* code, dxilkit_value condition, dxilkit_value if_true,
                                         dxilkit_value if_false);
DXILKIT_API dxilkit_value dxilkit_extract(dxilkit_code* code, dxilkit_value aggregate, uint32_t index);
DXILKIT_API dxilkit_value dxilkit_call(dxilkit_code* code, dxilkit_value function, const dxilkit_value* arguments,
                                       size_t count);
DXILKIT_API dxilkit_value dxilkit_phi(dxilkit_code* code, dxilkit_type type);
DXILKIT_API void dxilkit_add_incoming(dxilkit_code* code, dxilkit_value phi, dxilkit_value value, dxilkit_value block);
DXILKIT_API dxilkit_value dxilkit_make_precise(dxilkit_code* code, dxilkit_value instruction);

DXILKIT_API dxilkit_value dxilkit_add_local(dxilkit_code* code, dxilkit_type type);
DXILKIT_API void dxilkit_assign(dxilkit_code* code, dxilkit_value local, dxilkit_value value);
DXILKIT_API dxilkit_value dxilkit_read(dxilkit_code* code, dxilkit_value local);

DXILKIT_API dxilkit_value dxilkit_alloca(dxilkit_code* code, dxilkit_type type);
DXILKIT_API dxilkit_value dxilkit_member_address(dxilkit_code* code, dxilkit_value pointer,
                                                 const dxilkit_value* indices, size_t count);
DXILKIT_API dxilkit_value dxilkit_load(dxilkit_code* code, dxilkit_value pointer);
DXILKIT_API dxilkit_value dxilkit_store(dxilkit_code* code, dxilkit_value value, dxilkit_value pointer);
DXILKIT_API dxilkit_value dxilkit_atomic(dxilkit_code* code, const char* operation, dxilkit_value pointer,
                                         dxilkit_value value);
DXILKIT_API dxilkit_value dxilkit_compare_exchange(dxilkit_code* code, dxilkit_value pointer, dxilkit_value expected,
                                                   dxilkit_value desired);

DXILKIT_API dxilkit_value dxilkit_return(dxilkit_code* code, dxilkit_value value);
DXILKIT_API dxilkit_value dxilkit_branch(dxilkit_code* code, dxilkit_value target);
DXILKIT_API dxilkit_value dxilkit_branch_if(dxilkit_code* code, dxilkit_value condition, dxilkit_value if_true,
                                            dxilkit_value if_false);
DXILKIT_API dxilkit_value dxilkit_switch(dxilkit_code* code, dxilkit_value value, dxilkit_value default_block);
DXILKIT_API void dxilkit_add_case(dxilkit_code* code, dxilkit_value switch_instruction, dxilkit_value constant,
                                  dxilkit_value target);
DXILKIT_API void dxilkit_set_hint(dxilkit_code* code, dxilkit_value branch, uint32_t hint);

DXILKIT_API void dxilkit_replace(dxilkit_code* code, dxilkit_value instruction, dxilkit_value replacement);
DXILKIT_API void dxilkit_erase(dxilkit_code* code, dxilkit_value instruction);
DXILKIT_API void dxilkit_set_operand(dxilkit_code* code, dxilkit_value instruction, size_t index,
                                     dxilkit_value operand);

#ifdef __cplusplus
}
#endif

#endif /* DXILKIT_CODE_H_ */
