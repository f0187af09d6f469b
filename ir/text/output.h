// The printer's one buffer. It writes straight into the caller's string, and can repeat what it wrote earlier, which is
// how spellings are cached. Past its limit it keeps accepting text and throws it away.
#pragma once

#include <charconv>
#include <concepts>
#include <cstdint>
#include <cstring>
#include <functional>
#include <string>
#include <string_view>

#include "absl/base/attributes.h"
#include "absl/base/optimization.h"

namespace dxilkit::text {

// A stretch of the output. Size 0 means not yet written.
struct Spelling {
  uint32_t start = 0;
  uint32_t size = 0;
};

// A text that is copied whole, so with no loop.
struct ShortText {
  char text[11] = {};
  uint8_t size = 0;
};

// Takes a text in pieces.
using Sink = std::function<void(std::string_view piece)>;

class Output {
 public:
  // Appends to `target`, which is left longer than its text until Finish. A `sink` takes all that the target holds now
  // and then, so that a long text needs little memory.
  Output(std::string& target, uint64_t max_bytes, size_t expected_bytes, const Sink* sink = nullptr);
  Output(const Output&) = delete;
  Output& operator=(const Output&) = delete;

  ABSL_ATTRIBUTE_ALWAYS_INLINE void Put(char c) { *Take(1) = c; }
  // All of the array but its last character, so for literals only.
  template <size_t N>
  void Put(const char (&literal)[N]) {
    static_assert(N <= kWindow);
    std::memcpy(Take(N - 1), literal, N - 1);
  }
  void Put(std::string_view text) {
    if (!text.empty() && MakeRoom(text.size())) std::memcpy(Take(text.size()), text.data(), text.size());
  }
  void Put(std::integral auto number) {
    constexpr size_t kLongest = 20;
    MakeRoom(kLongest);
    cursor_ = std::to_chars(cursor_, cursor_ + kLongest, number).ptr;
  }
  // Any of the above, one after another.
  ABSL_ATTRIBUTE_ALWAYS_INLINE void Put(const auto& first, const auto& second, const auto&... rest) {
    Put(first);
    Put(second, rest...);
  }
  // Upper case, with leading zeros up to `digits`, which is at most 16.
  void PutHex(uint64_t number, int digits);
  // `\XX` for each byte that cannot stand between quotes; with `keep_high_bytes`, only for those in ASCII.
  void PutQuoted(std::string_view bytes, bool keep_high_bytes = false);
  // Quoted if it has to be.
  void PutName(std::string_view name);
  // At least one space, up to `column` of the line that starts at `line_start`.
  void PadTo(size_t line_start, size_t column);

  // Between lines. The sink may take the text, which voids earlier results of size().
  void OfferToSink() {
    if (ABSL_PREDICT_FALSE(sink_ != nullptr && size() >= kPiece && !overflowed_)) HandOver();
  }

  // Since then gives only "not yet written".
  void RememberNothing() { remembered_bytes_ = 0; }

  size_t size() const { return static_cast<size_t>(cursor_ - start_); }
  Spelling Since(size_t start) {
    if (size() > remembered_bytes_) return {};
    if (overflowed_) return {0, 1};  // Anything but "not yet written", which would have it written again.
    if (sink_ != nullptr) return SetAside(start);
    return {static_cast<uint32_t>(start), static_cast<uint32_t>(size() - start)};
  }
  ABSL_ATTRIBUTE_ALWAYS_INLINE void Repeat(Spelling spelling) {
    if (ABSL_PREDICT_FALSE(spelling.size > kShortCopy || room() < kShortCopy)) return RepeatLong(spelling);
    char* const at = cursor_;
    CopyShort(at, spelling);
    cursor_ = at + spelling.size;
  }

  void Put(const ShortText& text) {
    MakeRoom(sizeof text);
    char* const at = cursor_;
    const uint8_t size = text.size;
    std::memcpy(at, &text, sizeof text);
    cursor_ = at + size;
  }
  // The two with a space between them, as in `float %12`. False, with nothing written, if that cannot be done quickly.
  ABSL_ATTRIBUTE_ALWAYS_INLINE bool TryPutPair(Spelling first, const ShortText& second) {
    const uint8_t second_size = second.size;
    if (first.size - 1 >= kShortCopy || second_size == 0 || room() <= kShortCopy + sizeof second) return false;
    char* const at = cursor_;
    CopyShort(at, first);
    at[first.size] = ' ';
    std::memcpy(at + first.size + 1, &second, sizeof second);
    cursor_ = at + first.size + 1 + second_size;
    return true;
  }

  bool overflowed() const { return overflowed_; }
  // Cuts the string to its text. False if that passed the limit, and the string then holds only a beginning.
  bool Finish();

 private:
  static constexpr size_t kShortCopy = 32;
  // So much room can always be made.
  static constexpr size_t kWindow = 128;
  static constexpr size_t kPiece = 128 << 10;

  size_t room() const { return static_cast<size_t>(end_ - cursor_); }
  ABSL_ATTRIBUTE_ALWAYS_INLINE bool MakeRoom(size_t bytes) { return ABSL_PREDICT_TRUE(bytes <= room()) || Grow(bytes); }
  ABSL_ATTRIBUTE_ALWAYS_INLINE char* Take(size_t bytes) {
    MakeRoom(bytes);
    char* const taken = cursor_;
    cursor_ += bytes;
    return taken;
  }
  // A copy of fixed size needs no loop.
  ABSL_ATTRIBUTE_ALWAYS_INLINE void CopyShort(char* to, Spelling from) const {
    char copy[kShortCopy];
    std::memcpy(copy, spellings_ + from.start, kShortCopy);
    std::memcpy(to, copy, kShortCopy);
  }
  bool Grow(size_t bytes);
  void RepeatLong(Spelling spelling);
  Spelling SetAside(size_t start);
  void HandOver();

  char* cursor_ = nullptr;
  char* end_ = nullptr;
  char* start_ = nullptr;
  const char* spellings_ = nullptr;  // The text itself, or with a sink, set_aside_.
  std::string& target_;
  const Sink* sink_;
  std::string set_aside_;  // With kShortCopy more bytes at its end.
  size_t base_;
  uint64_t max_bytes_;  // Of the text since the sink last took it.
  size_t kept_ = 0;     // Where the text that is thrown away starts.
  uint32_t remembered_bytes_ = UINT32_MAX;
  bool overflowed_ = false;
};

// As Output::PutQuoted writes them.
std::string Quoted(std::string_view bytes);

}  // namespace dxilkit::text
