#include "tools/api/c/call.h"

#include <new>
#include <stdexcept>

namespace dxilkit::c {
namespace {

const FixedResult* AsFixed(const dxilkit_result* result) {
  if (result == nullptr) return &kNullArgument;
  for (const FixedResult* fixed : {&kOutOfMemory, &kNullArgument, &kOutOfRange, &kReadOnly, &kInternalError}) {
    if (result == fixed->handle()) return fixed;
  }
  return nullptr;
}

}  // namespace

const FixedResult* Guard(absl::FunctionRef<void()> work) {
  try {
    work();
    return nullptr;
  } catch (const Refusal& refusal) {
    return refusal.result;
  } catch (const std::bad_alloc&) {
    return &kOutOfMemory;
  } catch (const std::length_error&) {
    return &kOutOfMemory;
  } catch (...) {
    return &kInternalError;
  }
}

Outcome::Outcome(const absl::Status& outcome) {
  status = outcome.ok()                         ? DXILKIT_OK
           : absl::IsResourceExhausted(outcome) ? DXILKIT_LIMIT_EXCEEDED
           : absl::IsNotFound(outcome)          ? DXILKIT_NOT_PRESENT
           : absl::IsInternal(outcome)          ? DXILKIT_INTERNAL_ERROR
                                                : DXILKIT_BAD_INPUT;
  message = MessageOf(outcome);
}

Outcome::Outcome(absl::StatusOr<std::string> bytes) : Outcome(bytes.status()) {
  if (bytes.ok()) data = *std::move(bytes);
}

Outcome::Outcome(const absl::StatusOr<Validation>& validation) : Outcome(validation.status()) {
  if (!validation.ok()) return;
  status = validation->is_valid ? DXILKIT_OK : DXILKIT_BAD_INPUT;
  data = FindingsToJson(*validation);
  message = FindingsToText(*validation);
}

dxilkit_result* Call(const void* data, size_t size, const dxilkit_options* options,
                     std::initializer_list<const char*> texts,
                     absl::FunctionRef<Outcome(std::string_view, dxilkit_options&)> work) {
  dxilkit_result* result = nullptr;
  const FixedResult* const failure = Guard([&] {
    for (const char* text : texts) Required(text);
    dxilkit_options chosen = options != nullptr ? *options : dxilkit_options();
    chosen.load.indexes_code = false;
    std::string notes;
    chosen.load.on_note = [&](Severity, std::string_view note) { notes.append(note) += '\n'; };
    dxilkit_result outcome = work(BytesOf(data, size), chosen);
    if (outcome.status == DXILKIT_OK) outcome.message.insert(0, notes);
    result = new dxilkit_result(std::move(outcome));
  });
  return failure != nullptr ? failure->handle() : result;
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

absl::StatusOr<std::string> Rewrite(std::string_view bytes, const dxilkit_options& options,
                                    absl::FunctionRef<absl::Status(Shader&)> change) {
  ASSIGN_OR_RETURN(Shader shader, Shader::Load(bytes, options.load));
  RETURN_IF_ERROR(change(shader));
  return Write(std::move(shader), options);
}

}  // namespace dxilkit::c

using dxilkit::c::AsFixed;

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
