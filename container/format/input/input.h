// Telling what an input is from its content, and unwrapping it.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "container/format/container.h"
#include "container/format/notes.h"
#include "dxilkit/formats.h"

namespace dxilkit::container {

// Turns a failure's "cause" into "<file>: error: cause". Text errors, which name their file already, stay as they are.
absl::Status InFile(std::string_view file_name, const absl::Status& status);

// "container", "PDB", "program part", "bitcode", "text" or "reflection".
std::string_view NameOf(InputKind kind);

// Nothing for text, and for what is no shader.
std::optional<InputKind> BinaryKind(std::string_view bytes);

// Whether it has parts, but ones that only describe a shader. Nothing asks for their digest.
constexpr bool OnlyDescribesShader(InputKind kind) { return kind == InputKind::kPdb || kind == InputKind::kReflection; }

// May refer to the bytes it was made from. Those of a PDB or of reflection are a container with their parts; those of
// text are never UTF-16.
class Input {
 public:
  // A file of no known kind is refused with what it seems to be. `on_note` hears of what is passed over in it.
  static absl::StatusOr<Input> Identify(std::string_view bytes, const LoadOptions& options);

  // Those that were given, each at most its greatest value.
  const Limits& limits() const { return limits_; }
  InputKind kind() const { return kind_; }
  bool has_container() const { return kind_ == InputKind::kContainer || OnlyDescribesShader(kind_); }
  // They hold the lines so far, and go on to the same listener.
  const Notes& notes() const { return notes_; }
  std::string_view bytes() const { return unwrapped_ ? std::string_view(*unwrapped_) : original_; }

  // Refuses the other kinds by name.
  absl::StatusOr<Container> ParseContainer() const;
  // The same for a container that will be written again: it notes what that will lose or hide. Its parts will stand
  // back to back, so a digest that was true is made true of that layout.
  absl::StatusOr<Container> TakeContainer(Notes& notes) const;
  // Its second half, given the result of ParseContainer and the state of the input's digest.
  void NoteLosses(DigestState digest, Container& container, Notes& notes) const;

 private:
  absl::Status UnwrapText(std::string_view array_name);
  absl::Status Unwrap(std::string_view array_name);

  InputKind kind_ = InputKind::kText;
  Limits limits_;
  Notes notes_;
  std::string_view original_;
  std::optional<std::string> unwrapped_;
};

}  // namespace dxilkit::container
