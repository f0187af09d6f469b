// What every function of the C API needs: results, options, and the place where exceptions stop.
#pragma once

#include <initializer_list>
#include <string>

#include "absl/functional/function_ref.h"
#include "dxilkit.h"
#include "dxilkit/patch.h"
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

namespace dxilkit::c {

// A result for when no memory can be had, or should be asked for. It is told by its address and never changed.
struct FixedResult {
  dxilkit_result* handle() const { return reinterpret_cast<dxilkit_result*>(const_cast<FixedResult*>(this)); }

  dxilkit_status status;
  const char* message;
};
inline constexpr FixedResult kOutOfMemory{DXILKIT_OUT_OF_MEMORY, "out of memory"};
inline constexpr FixedResult kNullArgument{DXILKIT_BAD_ARGUMENT, "an argument is null"};
inline constexpr FixedResult kOutOfRange{DXILKIT_BAD_ARGUMENT, "an argument is none of its enumeration's values"};
inline constexpr FixedResult kReadOnly{DXILKIT_BAD_ARGUMENT, "this code cannot be edited or finished"};
inline constexpr FixedResult kInternalError{DXILKIT_INTERNAL_ERROR, "internal error"};

// Thrown while arguments are converted, and caught by Guard.
struct Refusal {
  const FixedResult* result;
};

// Null unless `work` threw.
const FixedResult* Guard(absl::FunctionRef<void()> work);

template <typename T>
T& Required(T* pointer) {
  if (pointer == nullptr) throw Refusal{&kNullArgument};
  return *pointer;
}
template <typename T>
absl::Span<T> SpanOf(T* items, size_t count) {
  return {count != 0 ? &Required(items) : nullptr, count};
}
inline std::string_view BytesOf(const void* data, size_t size) {
  return {SpanOf(static_cast<const char*>(data), size).data(), size};
}
// Null is empty.
inline std::string_view ViewOf(const char* text) { return text != nullptr ? text : ""; }
constexpr uint32_t OrDefault(uint32_t number, uint32_t fallback = 1) { return number != 0 ? number : fallback; }

// What `work` gives to Call.
struct Outcome : dxilkit_result {
  Outcome(absl::StatusOr<std::string> bytes);
  Outcome(const absl::Status& outcome);
  Outcome(const absl::StatusOr<Validation>& validation);
};

// Gives `work` the input and a copy of the options, and adds the notes to its result. None of `texts` may be null.
dxilkit_result* Call(const void* data, size_t size, const dxilkit_options* options,
                     std::initializer_list<const char*> texts,
                     absl::FunctionRef<Outcome(std::string_view bytes, dxilkit_options& options)> work);

TextForm ListingForm(const dxilkit_options& options);
// As the option "output" says.
absl::StatusOr<std::string> Write(absl::StatusOr<Shader> loaded, const dxilkit_options& options);
absl::StatusOr<std::string> Rewrite(std::string_view bytes, const dxilkit_options& options,
                                    absl::FunctionRef<absl::Status(Shader&)> change);

}  // namespace dxilkit::c
