#include <initializer_list>
#include <memory>
#include <new>
#include <stdexcept>

#include "dxilkit.h"
#include "dxilkit/parts.h"
#include "dxilkit/patch.h"
#include "ir/support/scan.h"
#include "ir/support/status.h"

struct dxilkit_result {
  dxilkit_status status = DXILKIT_OK;
  std::string data;
  std::string message;
};

struct dxilkit_options {
  dxilkit::LoadOptions load;
  dxilkit::SaveOptions save;
  dxilkit::ValidateOptions validate;
  dxilkit::PassOptions passes;
  dxilkit::Patch patch;
  dxilkit::DiffOptions diff;
  bool is_annotated = false;
  bool gives_text = false;
  bool is_plain = false;
};

namespace dxilkit {
namespace {

// Results for when no memory can be had, or should be asked for. They are told by their address and never changed.
struct FixedResult {
  dxilkit_status status;
  const char* message;
};
constexpr FixedResult kOutOfMemory{DXILKIT_OUT_OF_MEMORY, "out of memory"};
constexpr FixedResult kNullArgument{DXILKIT_BAD_ARGUMENT, "an argument is null"};
constexpr FixedResult kInternalError{DXILKIT_INTERNAL_ERROR, "internal error"};

dxilkit_result* HandleOf(const FixedResult& fixed) {
  return reinterpret_cast<dxilkit_result*>(const_cast<FixedResult*>(&fixed));
}

const FixedResult* AsFixed(const dxilkit_result* result) {
  if (result == nullptr) return &kNullArgument;
  for (const FixedResult* fixed : {&kOutOfMemory, &kNullArgument, &kInternalError}) {
    if (result == HandleOf(*fixed)) return fixed;
  }
  return nullptr;
}

dxilkit_result ToResult(const absl::Status& failure) {
  const dxilkit_status status = absl::IsResourceExhausted(failure) ? DXILKIT_LIMIT_EXCEEDED
                                : absl::IsNotFound(failure)        ? DXILKIT_NOT_PRESENT
                                : absl::IsInternal(failure)        ? DXILKIT_INTERNAL_ERROR
                                                                   : DXILKIT_BAD_INPUT;
  return {.status = status, .message = std::string(failure.message())};
}

dxilkit_result ToResult(absl::StatusOr<std::string> bytes) {
  return bytes.ok() ? dxilkit_result{.data = *std::move(bytes)} : ToResult(bytes.status());
}

dxilkit_result ToResult(const absl::StatusOr<Validation>& validation) {
  if (!validation.ok()) return ToResult(absl::StatusOr<std::string>(validation.status()));
  return {.status = validation->is_valid ? DXILKIT_OK : DXILKIT_BAD_INPUT,
          .data = FindingsToJson(*validation),
          .message = FindingsToText(*validation)};
}

bool IsMissing(const void* data, size_t size) { return data == nullptr && size != 0; }
std::string_view View(const void* data, size_t size) { return {static_cast<const char*>(data), size}; }

// The one place where exceptions stop.
template <typename Work>
dxilkit_result* Call(const void* data, size_t size, const dxilkit_options* options,
                     std::initializer_list<const char*> texts, Work work) {
  if (IsMissing(data, size)) return HandleOf(kNullArgument);
  for (const char* text : texts) {
    if (text == nullptr) return HandleOf(kNullArgument);
  }
  try {
    dxilkit_options chosen = options != nullptr ? *options : dxilkit_options();
    std::string notes;
    chosen.load.on_note = [&](Severity, std::string_view note) { notes.append(note) += '\n'; };
    dxilkit_result result = ToResult(work(View(data, size), chosen));
    if (result.status == DXILKIT_OK) result.message.insert(0, notes);
    return new dxilkit_result(std::move(result));
  } catch (const std::bad_alloc&) {
    return HandleOf(kOutOfMemory);
  } catch (const std::length_error&) {
    return HandleOf(kOutOfMemory);
  } catch (...) {
    return HandleOf(kInternalError);
  }
}

TextForm ListingForm(const dxilkit_options& options) {
  return options.is_plain ? TextForm::kPlain : options.is_annotated ? TextForm::kAnnotated : TextForm::kLossless;
}

absl::StatusOr<std::string> Write(absl::StatusOr<Shader> loaded, const dxilkit_options& options) {
  ASSIGN_OR_RETURN(Shader shader, std::move(loaded));
  if (options.gives_text) {
    return shader.Print(shader.has_parts() ? ListingForm(options) : TextForm::kModule, options.save.verbatim);
  }
  ASSIGN_OR_RETURN(Saved saved, std::move(shader).Save(options.save));
  return std::move(saved.bytes);
}

template <typename Change>
absl::StatusOr<std::string> Rewrite(std::string_view bytes, const dxilkit_options& options, Change change) {
  ASSIGN_OR_RETURN(Shader shader, Shader::Load(bytes, options.load));
  RETURN_IF_ERROR(change(shader));
  return Write(std::move(shader), options);
}

bool SetOutput(dxilkit_options& options, std::string_view output) {
  if (output != "container" && output != "bitcode" && output != "header" && output != "text") return false;
  options.gives_text = output == "text";
  options.save.format = output == "bitcode"  ? SaveFormat::kBitcode
                        : output == "header" ? SaveFormat::kCHeader
                                             : SaveFormat::kContainer;
  return true;
}

bool SetAllowedRules(dxilkit_options& options, std::string_view names) {
  std::vector<std::string> rules;
  while (!names.empty()) rules.emplace_back(TakeUntil(names, ','));
  if (!CheckAllowedRules(rules).ok()) return false;
  options.load.allowed_rules = std::move(rules);
  return true;
}

template <typename Pair>
bool AddPair(std::string_view text, std::vector<Pair>& pairs) {
  const size_t equals = text.rfind('=');
  if (equals == std::string_view::npos) return false;
  pairs.push_back({std::string(text.substr(0, equals)), std::string(text.substr(equals + 1))});
  return true;
}

bool AddToPatch(Patch& patch, std::string_view name, std::string_view value) {
  if (name == "wrap_output") return AddPair(value, patch.wraps);
  if (name == "specialize") return AddPair(value, patch.constants);
  if (name == "rebind") return AddPair(value, patch.moves);
  if (name == "add_resource") {
    patch.declarations.emplace_back(value);
  } else if (name == "root_signature") {
    patch.root_signature = value;
  } else if (name == "root_signature_append") {
    patch.root_signature_clauses.append(patch.root_signature_clauses.empty() ? "" : ", ").append(value);
  } else {
    return false;
  }
  return true;
}

bool SetOption(dxilkit_options& options, std::string_view name, std::string_view value) {
  if (name == "output") return SetOutput(options, value);
  if (AddToPatch(options.patch, name, value)) return true;
  if (name == "allow") return SetAllowedRules(options, value);
  if (std::string* const text = name == "file_name"           ? &options.load.file_name
                                : name == "array"             ? &options.load.array_name
                                : name == "variable"          ? &options.save.variable
                                : name == "validator_version" ? &options.passes.validator_version
                                                              : nullptr) {
    *text = value;
    return true;
  }
  const std::optional<uint64_t> number = ParseWhole<uint64_t>(value);
  if (!number) return false;
  if (name == "context") {
    options.diff.context = static_cast<uint32_t>(std::min<uint64_t>(*number, INT32_MAX));
    return true;
  }
  bool* const flag = name == "plain"      ? &options.is_plain
                     : name == "annotate" ? &options.is_annotated
                     : name == "verbatim" ? &options.save.verbatim
                     : name == "strict"   ? &options.validate.strict
                                          : nullptr;
  if (flag != nullptr) *flag = *number != 0;
  return flag != nullptr || SetLimitByName(options.load.limits, name, *number);
}

}  // namespace
}  // namespace dxilkit

using dxilkit::AsFixed;
using dxilkit::Call;
using dxilkit::Rewrite;
using dxilkit::Shader;
using Bytes = std::string_view;
using Options = const dxilkit_options&;

const char* dxilkit_version(void) { return dxilkit::LibraryVersion().data(); }

dxilkit_status dxilkit_result_status(const dxilkit_result* result) {
  return AsFixed(result) != nullptr ? AsFixed(result)->status : result->status;
}
const char* dxilkit_result_data(const dxilkit_result* result) {
  return AsFixed(result) != nullptr ? "" : result->data.c_str();
}
size_t dxilkit_result_size(const dxilkit_result* result) {
  return AsFixed(result) != nullptr ? 0 : result->data.size();
}
const char* dxilkit_result_message(const dxilkit_result* result) {
  return AsFixed(result) != nullptr ? AsFixed(result)->message : result->message.c_str();
}
void dxilkit_result_destroy(dxilkit_result* result) {
  if (AsFixed(result) == nullptr) delete result;
}

dxilkit_options* dxilkit_options_create(void) {
  try {
    return new dxilkit_options;
  } catch (const std::bad_alloc&) {
    return nullptr;
  }
}

void dxilkit_options_destroy(dxilkit_options* options) { delete options; }

dxilkit_status dxilkit_options_set(dxilkit_options* options, const char* name, const char* value) {
  if (options == nullptr || name == nullptr || value == nullptr) return DXILKIT_BAD_ARGUMENT;
  try {
    return dxilkit::SetOption(*options, name, value) ? DXILKIT_OK : DXILKIT_BAD_ARGUMENT;
  } catch (const std::bad_alloc&) {
    return DXILKIT_OUT_OF_MEMORY;
  }
}

dxilkit_result* dxilkit_disassemble(const void* data, size_t size, const dxilkit_options* options) {
  return Call(data, size, options, {}, [](Bytes bytes, Options chosen) {
    return dxilkit::Disassemble(bytes, dxilkit::ListingForm(chosen), chosen.load);
  });
}

dxilkit_result* dxilkit_validate(const void* data, size_t size, const dxilkit_options* options) {
  return Call(data, size, options, {},
              [](Bytes bytes, Options chosen) { return dxilkit::Validate(bytes, chosen.validate, chosen.load); });
}

dxilkit_result* dxilkit_assemble(const void* data, size_t size, const dxilkit_options* options) {
  return Call(data, size, options, {},
              [](Bytes bytes, Options chosen) { return dxilkit::Write(Shader::Load(bytes, chosen.load), chosen); });
}

dxilkit_result* dxilkit_assemble_with_parts_from(const void* data, size_t size, const void* original,
                                                 size_t original_size, const dxilkit_options* options) {
  if (dxilkit::IsMissing(original, original_size)) return dxilkit::HandleOf(dxilkit::kNullArgument);
  return Call(data, size, options, {}, [&](Bytes bytes, Options chosen) {
    return dxilkit::Write(Shader::LoadWithPartsFrom(bytes, dxilkit::View(original, original_size), chosen.load),
                          chosen);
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
  if (options == nullptr) return dxilkit::HandleOf(dxilkit::kNullArgument);
  return Call(data, size, nullptr, {}, [&](Bytes bytes, Options /*defaults*/) -> absl::StatusOr<std::string> {
    ASSIGN_OR_RETURN(Shader library, Shader::Load(bytes, {.limits = options->load.limits}));
    options->patch.libraries.push_back(std::move(library));
    return "";
  });
}

dxilkit_result* dxilkit_diff(const void* data, size_t size, const void* other, size_t other_size,
                             const dxilkit_options* options) {
  if (dxilkit::IsMissing(other, other_size)) return dxilkit::HandleOf(dxilkit::kNullArgument);
  return Call(data, size, options, {}, [&](Bytes bytes, dxilkit_options& chosen) -> absl::StatusOr<std::string> {
    chosen.load.file_name = "before";
    ASSIGN_OR_RETURN(const Shader before, Shader::Load(bytes, chosen.load));
    chosen.load.file_name = "after";
    ASSIGN_OR_RETURN(const Shader after, Shader::Load(dxilkit::View(other, other_size), chosen.load));
    return dxilkit::Diff(before, after, chosen.diff);
  });
}

dxilkit_result* dxilkit_extract_part(const void* data, size_t size, const char* part, const dxilkit_options* options) {
  return Call(data, size, options, {part},
              [&](Bytes bytes, Options chosen) { return dxilkit::ExtractPart(bytes, part, chosen.load); });
}

dxilkit_result* dxilkit_set_part(const void* data, size_t size, const char* part, const void* part_data,
                                 size_t part_size, const dxilkit_options* options) {
  if (dxilkit::IsMissing(part_data, part_size)) return dxilkit::HandleOf(dxilkit::kNullArgument);
  return Call(data, size, options, {part}, [&](Bytes bytes, Options chosen) {
    return dxilkit::SetPart(bytes, part, dxilkit::View(part_data, part_size), chosen.load);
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
