/* The C API of dxilkit (C99). Every function here takes a whole file's bytes and gives a result. dxilkit_code.h reads,
 * edits and builds code, and dxilkit_run.h runs it.
 *
 * Ownership: inputs are borrowed for the call only. The caller destroys each result and each options object; pointers
 * into a result live as long as it does.
 * Errors: no function returns a null result, throws, prints or aborts; running out of memory is a status like any
 * other. Threads: calls are independent. An options object may be shared while nobody changes it. */
#ifndef DXILKIT_H_
#define DXILKIT_H_

#include <stddef.h>
#include <stdint.h>

#if !defined(DXILKIT_EXPORTS)
#define DXILKIT_API
#elif defined(_WIN32)
#define DXILKIT_API __declspec(dllexport)
#else
#define DXILKIT_API __attribute__((visibility("default")))
#endif

#ifdef __cplusplus
extern "C" {
#endif

typedef enum dxilkit_status {
  DXILKIT_OK = 0,
  DXILKIT_BAD_INPUT = 1,
  DXILKIT_BAD_ARGUMENT = 2,
  DXILKIT_LIMIT_EXCEEDED = 3,
  DXILKIT_OUT_OF_MEMORY = 4,
  DXILKIT_INTERNAL_ERROR = 5,
  DXILKIT_NOT_PRESENT = 6 /* What a patch or a job names is not in the shader. */
} dxilkit_status;

/* Such as "1.0.0". */
DXILKIT_API const char* dxilkit_version(void);

typedef struct dxilkit_result dxilkit_result;

DXILKIT_API dxilkit_status dxilkit_result_status(const dxilkit_result* result);
/* The output, followed by a NUL that the size does not count. Empty after a failure, but see dxilkit_validate. */
DXILKIT_API const char* dxilkit_result_data(const dxilkit_result* result);
DXILKIT_API size_t dxilkit_result_size(const dxilkit_result* result);
/* After a failure, its place and cause. After a success, a line for each note or warning; often empty. */
DXILKIT_API const char* dxilkit_result_message(const dxilkit_result* result);
/* Null is allowed. */
DXILKIT_API void dxilkit_result_destroy(dxilkit_result* result);

/* Wherever options are taken, null means the defaults. */
typedef struct dxilkit_options dxilkit_options;

/* Null if out of memory. */
DXILKIT_API dxilkit_options* dxilkit_options_create(void);
DXILKIT_API void dxilkit_options_destroy(dxilkit_options* options);
/* "file_name"          for messages
 * "array"              which array of a C header to read (default: the first DXIL shader)
 * "output"             of the functions that give a shader: "container" (default), "bitcode", "header" or "text"
 * "variable"           the array of a header (default "g_main")
 * "plain"              "1": listings are those of `dxc -dumpbin`, without the trailer
 * "annotate"           "1": listings with a trailer also have comments that name what the code gives as numbers
 * "verbatim"           "1": write an edited module as it stands, with no repair and no check
 * "allow"              rules, with commas between, whose faults are only warnings when validating and saving
 * "strict"             "1": dxilkit_validate takes the faults of the Strict.* rules for errors
 * "validator_version"  for the pipeline `lower` and for a builder, such as "1.8"
 * "max_nesting"...     any limit, as a decimal number */
DXILKIT_API dxilkit_status dxilkit_options_set(dxilkit_options* options, const char* name, const char* value);

/* Input is known by its content: a container, program part, bitcode, PDB, C header or, but for this one, text. */
DXILKIT_API dxilkit_result* dxilkit_disassemble(const void* data, size_t size, const dxilkit_options* options);
DXILKIT_API dxilkit_result* dxilkit_assemble(const void* data, size_t size, const dxilkit_options* options);
/* For a listing without a trailer: all that it lacks comes from the compiled shader that it was printed from. */
DXILKIT_API dxilkit_result* dxilkit_assemble_with_parts_from(const void* data, size_t size, const void* original,
                                                             size_t original_size, const dxilkit_options* options);
/* `passes` are names with commas between, such as "legalize". */
DXILKIT_API dxilkit_result* dxilkit_run_passes(const void* data, size_t size, const char* passes,
                                               const dxilkit_options* options);
/* The status is DXILKIT_OK if the shader is valid, and DXILKIT_BAD_INPUT if not. Unless the input could not be examined
 * at all, the data are then the findings as JSON either way, and the message has them as text. */
DXILKIT_API dxilkit_result* dxilkit_validate(const void* data, size_t size, const dxilkit_options* options);
/* Parts, digest state, entry points, signatures and bindings, as JSON. */
DXILKIT_API dxilkit_result* dxilkit_reflect(const void* data, size_t size, const dxilkit_options* options);
/* Moves a resource, given by name or register, to a register such as "t7,space1". */
DXILKIT_API dxilkit_result* dxilkit_rebind(const void* data, size_t size, const char* resource, const char* binding,
                                           const dxilkit_options* options);

/* Applies the patch that the options hold, as dxil-opt does. Each of these may be set several times, but the first:
 * "root_signature", "root_signature_append"    in HLSL's syntax
 * "add_resource"                               a declaration in HLSL
 * "wrap_output", "specialize", "rebind"        such as "SV_Target0=ToneMap", "Post.display=9" and "bloom=t7"
 * The status is DXILKIT_NOT_PRESENT if the patch does not fit the shader. */
DXILKIT_API dxilkit_result* dxilkit_patch(const void* data, size_t size, const dxilkit_options* options);
/* Gives the patch a library to link, and keeps a copy of it. The result has no data. */
DXILKIT_API dxilkit_result* dxilkit_options_add_library(dxilkit_options* options, const void* data, size_t size);
/* A unified diff by structure, which is empty for the same shader. The option "context" counts its unchanged lines. */
DXILKIT_API dxilkit_result* dxilkit_diff(const void* data, size_t size, const void* other, size_t other_size,
                                         const dxilkit_options* options);

/* `part` is a four-character code, such as "RTS0". */
DXILKIT_API dxilkit_result* dxilkit_extract_part(const void* data, size_t size, const char* part,
                                                 const dxilkit_options* options);
DXILKIT_API dxilkit_result* dxilkit_set_part(const void* data, size_t size, const char* part, const void* part_data,
                                             size_t part_size, const dxilkit_options* options);
DXILKIT_API dxilkit_result* dxilkit_remove_part(const void* data, size_t size, const char* part,
                                                const dxilkit_options* options);

enum {
  DXILKIT_STRIP_DEBUG_INFO = 1,
  DXILKIT_STRIP_REFLECTION = 2,
  DXILKIT_STRIP_ROOT_SIGNATURE = 4,
  DXILKIT_STRIP_PRIVATE_DATA = 8
};
DXILKIT_API dxilkit_result* dxilkit_strip(const void* data, size_t size, uint32_t what, const dxilkit_options* options);

/* Gives a true digest, or the preview value for a preview shader model. It does not validate. */
DXILKIT_API dxilkit_result* dxilkit_sign(const void* data, size_t size, const dxilkit_options* options);

#ifdef __cplusplus
}
#endif

#endif /* DXILKIT_H_ */
