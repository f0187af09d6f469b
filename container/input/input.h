// Telling what an input is from its content, and unwrapping it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "container/container.h"
#include "dxilkit/limits.h"

namespace dxilkit::container {

struct LoadOptions {
  std::string file_name;  // For messages; may be empty.
  Limits limits;
  // For text: lets later checks name lines and columns, for a little time and memory.
  bool keep_positions = true;
};

// Turns a failure's "cause" into "<file>: error: cause". Text errors, which name their file already, stay as they are.
absl::Status InFile(std::string_view file_name, const absl::Status& status);
// Turns a failure's "cause" into "part DXIL: cause".
absl::Status InPart(PartCode code, const absl::Status& status);

enum class InputKind : uint8_t {
  kContainer,    // In a C header too.
  kPdb,          // Its bytes are the container inside.
  kProgramPart,  // A program header and bitcode.
  kBitcode,
  kText,  // Its bytes are never UTF-16.
};

// "container", "PDB", "program part", "bitcode" or "text".
std::string_view NameOf(InputKind kind);

// May refer to the bytes it was made from.
class Input {
 public:
  // A file of no known kind is refused with what it seems to be.
  static absl::StatusOr<Input> Identify(std::string_view bytes, const Limits& limits);

  InputKind kind() const { return kind_; }
  bool has_container() const { return kind_ == InputKind::kContainer || kind_ == InputKind::kPdb; }
  std::string_view bytes() const { return unwrapped_ ? std::string_view(*unwrapped_) : original_; }

  // Refuses the other kinds by name.
  absl::StatusOr<Container> ParseContainer() const;

 private:
  absl::Status Unwrap();

  InputKind kind_ = InputKind::kText;
  std::string_view original_;
  std::optional<std::string> unwrapped_;
};

}  // namespace dxilkit::container
