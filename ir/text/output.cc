#include "ir/text/output.h"

#include <algorithm>
#include <bit>

#include "ir/support/bits.h"
#include "ir/text/characters.h"

namespace dxilkit::text {
namespace {

// A string zeroes what it grows by. Small steps do that just ahead of the text, while it is in the cache.
constexpr size_t kStep = 4096;

}  // namespace

Output::Output(std::string& target, uint64_t max_bytes, size_t expected_bytes, const Sink* sink)
    : target_(target), sink_(sink), base_(target.size()), max_bytes_(max_bytes) {
  if (sink != nullptr) {
    expected_bytes = std::min(expected_bytes, 2 * kPiece);
    set_aside_.resize(kShortCopy);
  }
  const size_t wanted = base_ + static_cast<size_t>(std::min<uint64_t>(expected_bytes, max_bytes)) + kWindow;
  if (wanted > target_.capacity()) target_.reserve(wanted);
  target_.resize(base_ + kWindow);
  start_ = cursor_ = target_.data() + base_;
  end_ = cursor_ + kWindow;
  spellings_ = sink != nullptr ? set_aside_.data() : start_;
}

bool Output::Grow(size_t bytes) {
  if (!overflowed_) {
    kept_ = size();
    overflowed_ = kept_ + bytes > SaturatingAdd(max_bytes_, kWindow);
    const size_t needed = base_ + kept_ + (overflowed_ ? kWindow : std::max(bytes, kWindow));
    // Never reallocates for the sake of the step alone.
    target_.resize(std::max(needed, overflowed_ ? target_.size() : std::min(needed + kStep, target_.capacity())));
    start_ = target_.data() + base_;
    if (sink_ == nullptr) spellings_ = start_;
  }
  cursor_ = start_ + kept_;
  end_ = overflowed_ ? cursor_ + kWindow : target_.data() + target_.size();
  return bytes <= room();
}

void Output::RepeatLong(Spelling spelling) {
  if (!MakeRoom(spelling.size) || overflowed_) return;
  std::memcpy(cursor_, spellings_ + spelling.start, spelling.size);
  cursor_ += spelling.size;
}

Spelling Output::SetAside(size_t start) {
  const size_t place = set_aside_.size() - kShortCopy;
  if (place > UINT32_MAX) return {};
  set_aside_.insert(place, start_ + start, size() - start);
  spellings_ = set_aside_.data();
  return {static_cast<uint32_t>(place), static_cast<uint32_t>(size() - start)};
}

void Output::HandOver() {
  if (size() > max_bytes_) return;
  (*sink_)({target_.data(), base_ + size()});
  max_bytes_ -= size();
  base_ = 0;
  start_ = cursor_ = target_.data();
  // Grow must be met before the limit is passed.
  end_ = cursor_ + std::min<uint64_t>(target_.size(), SaturatingAdd(max_bytes_, kWindow));
}

void Output::PutHex(uint64_t number, int digits) {
  digits = std::max(digits, (static_cast<int>(std::bit_width(number)) + 3) / 4);
  char* const text = Take(static_cast<size_t>(digits));
  for (int i = digits - 1; i >= 0; --i, number >>= 4) text[i] = "0123456789ABCDEF"[number & 0xF];
}

void Output::PutQuoted(std::string_view bytes, bool keep_high_bytes) {
  if (overflowed_) return;
  // With the quotes, so many pass the limit already.
  if (bytes.size() > max_bytes_) bytes = bytes.substr(0, max_bytes_);
  Put('"');
  size_t run = 0;
  for (size_t i = 0; i < bytes.size(); ++i) {
    const auto byte = static_cast<uint8_t>(bytes[i]);
    if (Is(bytes[i], kPlainCharacter) || (keep_high_bytes && byte > INT8_MAX)) continue;
    Put(bytes.substr(run, i - run), '\\');
    PutHex(byte, 2);
    run = i + 1;
  }
  Put(bytes.substr(run), '"');
}

void Output::PutName(std::string_view name) {
  if (overflowed_) return;
  // A longer one is thrown away whole if it looks bare.
  const std::string_view start = name.substr(0, std::min<uint64_t>(name.size(), SaturatingAdd(max_bytes_, kWindow)));
  const bool is_bare = !name.empty() && !IsDigit(name[0]) &&
                       std::all_of(start.begin(), start.end(), [](char c) { return Is(c, kBareCharacter); });
  if (is_bare) return Put(name);
  PutQuoted(name);
}

void Output::PadTo(size_t line_start, size_t column) {
  const size_t used = size() - line_start;
  const size_t count = used < column ? column - used : 1;
  if (MakeRoom(count)) std::memset(Take(count), ' ', count);
}

bool Output::Finish() {
  const size_t written = overflowed_ ? kept_ : size();
  target_.resize(base_ + static_cast<size_t>(std::min<uint64_t>(written, max_bytes_)));
  return !overflowed_ && written <= max_bytes_;
}

std::string Quoted(std::string_view bytes) {
  std::string quoted;
  Output out(quoted, UINT64_MAX, bytes.size());
  out.PutQuoted(bytes);
  out.Finish();
  return quoted;
}

}  // namespace dxilkit::text
