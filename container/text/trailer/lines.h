// Finding the trailer in a text, and reading it entry by entry and word by word.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "absl/status/status.h"
#include "container/format/notes.h"
#include "container/format/root_signature/text_origin.h"

namespace dxilkit::container {

// Latches its first error; from then on it yields empty values and no more entries.
class TrailerLines {
 public:
  TrailerLines(std::string_view text, std::string_view file_name) : text_(text), file_name_(file_name) {}

  const absl::Status& status() const { return status_; }

  // Stops just after the first word of the trailer. False if there is none. Warns of lines that seem to be a trailer's,
  // but stand outside it or have a blank in their mark.
  bool FindBeginning(Notes& notes);
  // Fails if the present entry has words or a body left, or if the text ends. Passes over all other lines.
  bool NextEntry();
  // The same for the last entry.
  void ExpectNoMoreWords();

  bool HasWord() const;
  // `what` names the word in the message if it is missing.
  std::string_view Word(std::string_view what);
  uint32_t Number(std::string_view what, uint32_t greatest = UINT32_MAX);
  std::string QuotedString();

  struct Body {
    std::string text;  // The marks and all other lines are blanked, so that lines and columns stay true.
    TextOrigin origin;
  };
  Body TextBody();
  // A fingerprint, then a body in base 64.
  std::string EncodedBody();

  // Blames the word that was read last.
  ABSL_ATTRIBUTE_COLD void Fail(std::string_view cause);
  void Fail(const absl::Status& status) { status_.Update(status); }

 private:
  uint32_t LineNumberAt(size_t offset);
  // The offset after `mark` if the line that starts at `start` begins with it.
  std::optional<size_t> AfterMark(size_t start, std::string_view mark) const;
  size_t NextLineStart(size_t offset) const;
  std::string ReadBody();

  std::string_view text_;
  std::string_view file_name_;
  size_t cursor_ = 0;
  size_t word_start_ = 0;
  size_t counted_offset_ = 0;
  uint32_t counted_line_ = 1;
  absl::Status status_;
};

}  // namespace dxilkit::container
