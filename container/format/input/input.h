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

// "container", "PDB", "program part", "bitcode" or "text".
std::string_view NameOf(InputKind kind);

// May refer to the bytes it was made from. Those of a PDB are the container inside; those of text are never UTF-16.
class Input {
 public:
  // A file of no known kind is refused with what it seems to be.
  static absl::StatusOr<Input> Identify(std::string_view bytes, const Limits& limits);

  // Those that were given, each at most its greatest value.
  const Limits& limits() const { return limits_; }
  InputKind kind() const { return kind_; }
  bool has_container() const { return kind_ == InputKind::kContainer || kind_ == InputKind::kPdb; }
  std::string_view bytes() const { return unwrapped_ ? std::string_view(*unwrapped_) : original_; }

  // Refuses the other kinds by name.
  absl::StatusOr<Container> ParseContainer() const;
  // The same for a container that will be written again: it notes what that will lose or hide. Its parts will stand
  // back to back, so a digest that was true is made true of that layout.
  absl::StatusOr<Container> TakeContainer(Notes& notes, bool* is_digest_true = nullptr) const;

 private:
  absl::Status Unwrap();

  InputKind kind_ = InputKind::kText;
  Limits limits_;
  std::string_view original_;
  std::optional<std::string> unwrapped_;
};

}  // namespace dxilkit::container
