// The functions of the C API that take a file's bytes and give another's.
#include "dxilkit/parts.h"
#include "tools/api/c/call.h"

using dxilkit::Shader;
using dxilkit::c::BytesOf;
using dxilkit::c::Call;
using dxilkit::c::ListingForm;
using dxilkit::c::Rewrite;
using dxilkit::c::Write;
using Bytes = std::string_view;
using Options = const dxilkit_options&;

const char* dxilkit_version(void) { return dxilkit::LibraryVersion().data(); }

dxilkit_result* dxilkit_disassemble(const void* data, size_t size, const dxilkit_options* options) {
  return Call(data, size, options, {}, [](Bytes bytes, Options chosen) {
    return dxilkit::Disassemble(bytes, ListingForm(chosen), chosen.load);
  });
}

dxilkit_result* dxilkit_validate(const void* data, size_t size, const dxilkit_options* options) {
  return Call(data, size, options, {},
              [](Bytes bytes, Options chosen) { return dxilkit::Validate(bytes, chosen.validate, chosen.load); });
}

dxilkit_result* dxilkit_assemble(const void* data, size_t size, const dxilkit_options* options) {
  return Call(data, size, options, {},
              [](Bytes bytes, Options chosen) { return Write(Shader::Load(bytes, chosen.load), chosen); });
}

dxilkit_result* dxilkit_assemble_with_parts_from(const void* data, size_t size, const void* original,
                                                 size_t original_size, const dxilkit_options* options) {
  return Call(data, size, options, {}, [&](Bytes bytes, Options chosen) {
    return Write(Shader::LoadWithPartsFrom(bytes, BytesOf(original, original_size), chosen.load), chosen);
  });
}

dxilkit_result* dxilkit_run_passes(const void* data, size_t size, const char* passes, const dxilkit_options* options) {
  return Call(data, size, options, {passes}, [&](Bytes bytes, Options chosen) {
    return Rewrite(bytes, chosen, [&](Shader& shader) { return shader.RunPasses(passes, chosen.passes); });
  });
}

dxilkit_result* dxilkit_reflect(const void* data, size_t size, const dxilkit_options* options) {
  return Call(data, size, options, {}, [](Bytes bytes, Options chosen) -> absl::StatusOr<std::string> {
    ASSIGN_OR_RETURN(const dxilkit::Reflection reflection, dxilkit::Reflect(bytes, chosen.load));
    return dxilkit::ToJson(reflection);
  });
}

dxilkit_result* dxilkit_rebind(const void* data, size_t size, const char* resource, const char* binding,
                               const dxilkit_options* options) {
  return Call(data, size, options, {resource, binding}, [&](Bytes bytes, Options chosen) {
    return Rewrite(bytes, chosen, [&](Shader& shader) { return shader.MoveResource(resource, binding); });
  });
}

dxilkit_result* dxilkit_patch(const void* data, size_t size, const dxilkit_options* options) {
  return Call(data, size, options, {}, [](Bytes bytes, dxilkit_options& chosen) {
    chosen.load.will_be_linked = !chosen.patch.libraries.empty();
    return Rewrite(bytes, chosen, [&](Shader& shader) { return dxilkit::ApplyPatch(chosen.patch, shader); });
  });
}

dxilkit_result* dxilkit_options_add_library(dxilkit_options* options, const void* data, size_t size) {
  if (options == nullptr) return dxilkit::c::kNullArgument.handle();
  return Call(data, size, nullptr, {}, [&](Bytes bytes, Options /*defaults*/) -> absl::StatusOr<std::string> {
    ASSIGN_OR_RETURN(Shader library, Shader::Load(bytes, {.limits = options->load.limits, .indexes_code = false}));
    options->patch.libraries.push_back(std::move(library));
    return "";
  });
}

dxilkit_result* dxilkit_diff(const void* data, size_t size, const void* other, size_t other_size,
                             const dxilkit_options* options) {
  return Call(data, size, options, {}, [&](Bytes bytes, dxilkit_options& chosen) -> absl::StatusOr<std::string> {
    chosen.load.file_name = "before";
    ASSIGN_OR_RETURN(const Shader before, Shader::Load(bytes, chosen.load));
    chosen.load.file_name = "after";
    ASSIGN_OR_RETURN(const Shader after, Shader::Load(BytesOf(other, other_size), chosen.load));
    return dxilkit::Diff(before, after, chosen.diff);
  });
}

dxilkit_result* dxilkit_extract_part(const void* data, size_t size, const char* part, const dxilkit_options* options) {
  return Call(data, size, options, {part},
              [&](Bytes bytes, Options chosen) { return dxilkit::ExtractPart(bytes, part, chosen.load); });
}

dxilkit_result* dxilkit_set_part(const void* data, size_t size, const char* part, const void* part_data,
                                 size_t part_size, const dxilkit_options* options) {
  return Call(data, size, options, {part}, [&](Bytes bytes, Options chosen) {
    return dxilkit::SetPart(bytes, part, BytesOf(part_data, part_size), chosen.load);
  });
}

dxilkit_result* dxilkit_remove_part(const void* data, size_t size, const char* part, const dxilkit_options* options) {
  return Call(data, size, options, {part},
              [&](Bytes bytes, Options chosen) { return dxilkit::RemovePart(bytes, part, chosen.load); });
}

dxilkit_result* dxilkit_strip(const void* data, size_t size, uint32_t what, const dxilkit_options* options) {
  const dxilkit::StripOptions strip{.debug_info = (what & DXILKIT_STRIP_DEBUG_INFO) != 0,
                                    .reflection = (what & DXILKIT_STRIP_REFLECTION) != 0,
                                    .root_signature = (what & DXILKIT_STRIP_ROOT_SIGNATURE) != 0,
                                    .private_data = (what & DXILKIT_STRIP_PRIVATE_DATA) != 0};
  return Call(data, size, options, {},
              [&](Bytes bytes, Options chosen) { return dxilkit::StripParts(bytes, strip, chosen.load); });
}

dxilkit_result* dxilkit_sign(const void* data, size_t size, const dxilkit_options* options) {
  return Call(data, size, options, {},
              [](Bytes bytes, Options chosen) { return dxilkit::SignContainer(bytes, chosen.load); });
}
