// Rendering a reflection as JSON. Every key is always there; what does not apply is null or an empty list.
#include "container/format/input/input.h"
#include "dxilkit/parts.h"
#include "dxilkit/reflection.h"
#include "tools/api/json_writer.h"

namespace dxilkit {
namespace {

class Writer : public detail::JsonWriter<Writer> {
 public:
  using JsonWriter::Write;

  void Write(const Reflection& reflection) {
    Open('{');
    Field("file", reflection.file_name);
    Field("input", container::NameOf(reflection.input_kind));
    Field("digest_state", reflection.digest_state ? DigestStateName(*reflection.digest_state) : "");
    Field("digest", reflection.digest);
    Field("shader_hash", reflection.shader_hash);
    Field("code_hash", reflection.code_hash);
    Field("debug_name", reflection.debug_name);
    Field("stage", reflection.stage);
    Field("shader_model", reflection.shader_model);
    Field("dxil_version", reflection.dxil_version);
    Field("validator_version", reflection.validator_version);
    Field("root_signature_version", reflection.root_signature_version);
    Field("root_signature", reflection.root_signature);
    Field("parts", reflection.parts);
    Field("entry_points", reflection.entry_points);
    Field("bindings", reflection.bindings);
    Close('}');
  }

  void Write(const ReflectedPart& part) {
    Open('{');
    Field("name", part.name);
    Field("size", part.size);
    Field("description", part.description);
    Close('}');
  }

  void Write(const ReflectedEntryPoint& entry) {
    Open('{');
    Field("name", entry.name);
    Field("stage", entry.stage);
    Field("thread_counts", entry.thread_counts);
    Field("inputs", entry.inputs);
    Field("outputs", entry.outputs);
    Field("patch_constants_or_primitives", entry.patch_constants_or_primitives);
    Close('}');
  }

  void Write(const ReflectedElement& element) {
    Open('{');
    Field("semantic", element.semantic);
    Field("semantic_indices", element.semantic_indices);
    Field("system_value", element.system_value);
    Field("type", element.type);
    Field("interpolation", element.interpolation);
    Field("start_row", NullIf(element.start_row < 0, element.start_row));
    Field("start_column", NullIf(element.start_column < 0, element.start_column));
    Field("columns", element.columns);
    Field("stream", element.stream);
    Field("usage_mask", element.usage_mask);
    Close('}');
  }

  void Write(const ReflectedBinding& binding) {
    Open('{');
    Field("name", binding.name);
    Field("class", binding.resource_class);
    Field("kind", binding.kind);
    Field("id", binding.id);
    Field("binding", binding.binding);
    Field("space", NullIf(binding.space == UINT32_MAX, binding.space));
    Field("first_register", NullIf(binding.binding.empty(), binding.first_register));
    Field("count", NullIf(binding.count == ReflectedBinding::kUnbounded, binding.count));
    Field("size", NullIf(binding.size == 0, binding.size));
    Field("fields", binding.fields);
    Close('}');
  }

  void Write(const ReflectedField& field) {
    Open('{');
    Field("name", field.name);
    Field("type", field.type);
    Field("offset", field.offset);
    Close('}');
  }
};

}  // namespace

std::string ToJson(const Reflection& reflection) {
  Writer writer;
  writer.Write(reflection);
  return writer.Take();
}

}  // namespace dxilkit
