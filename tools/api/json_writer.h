// Writing indented JSON. An empty string is written as null.
#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <concepts>
#include <optional>
#include <string>
#include <vector>

#include "ir/support/join.h"

namespace dxilkit::detail {

// The length of the well-formed UTF-8 sequence of several bytes that `text` starts with, or 0.
inline size_t Utf8Length(std::string_view text) {
  const auto byte = [&](size_t i) { return i < text.size() ? static_cast<uint8_t>(text[i]) : 0; };
  const int lead = byte(0);
  const size_t length = lead < 0xC2 || lead > 0xF4 ? 0 : lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
  // The narrower ranges rule out overlong forms, surrogates and code points past the last.
  const int least = lead == 0xE0 ? 0xA0 : lead == 0xF0 ? 0x90 : 0x80;
  const int greatest = lead == 0xED ? 0x9F : lead == 0xF4 ? 0x8F : 0xBF;
  if (byte(1) < least || byte(1) > greatest) return 0;
  for (size_t i = 2; i < length; ++i) {
    if ((byte(i) & 0xC0) != 0x80) return 0;
  }
  return length;
}

// `Derived` adds a Write for each kind of record.
template <typename Derived>
class JsonWriter {
 public:
  std::string Take() { return std::move(out_ += '\n'); }

  // A byte that is not UTF-8 is taken for Latin-1.
  void Write(std::string_view text) {
    if (text.empty()) return Write(std::optional<int>());
    out_ += '"';
    for (size_t length = 0; !text.empty(); text.remove_prefix(std::max<size_t>(length, 1))) {
      const auto byte = static_cast<uint8_t>(text.front());
      length = Utf8Length(text);
      if (length != 0) {
        out_ += text.substr(0, length);
      } else if (byte == '"' || byte == '\\' || byte == '\n') {
        out_ += {'\\', byte == '\n' ? 'n' : text.front()};
      } else {
        out_ += byte < ' ' || byte > '~' ? fmt::format("\\u{:04x}", byte) : std::string(1, text.front());
      }
    }
    out_ += '"';
  }

  void Write(std::integral auto number) { out_ += fmt::format("{}", number); }
  void Write(std::floating_point auto number) { out_ += std::isfinite(number) ? fmt::format("{}", number) : "null"; }
  void Write(const std::array<uint32_t, 3>& numbers) { Write(std::vector(numbers.begin(), numbers.end())); }
  void Write(const std::vector<uint32_t>& numbers) { out_ += fmt::format("[{}]", Join(numbers, ", ")); }

  template <typename T>
  void Write(const std::optional<T>& value) {
    if (value) return self().Write(*value);
    out_ += "null";
  }

  template <typename T>
  void Write(const std::vector<T>& items) {
    Open('[');
    for (const T& item : items) {
      StartItem();
      self().Write(item);
    }
    Close(']');
  }

  template <typename T>
  static std::optional<T> NullIf(bool is_null, T value) {
    return is_null ? std::nullopt : std::optional(value);
  }

  template <typename T>
  void Field(std::string_view key, const T& value) {
    StartItem();
    Write(key);
    out_ += ": ";
    self().Write(value);
  }

  bool IsJustOpened() const { return out_.back() == '{' || out_.back() == '['; }
  void NewLine() { out_.append("\n").append(2 * depth_, ' '); }

  void StartItem() {
    if (!IsJustOpened()) out_ += ',';
    NewLine();
  }

  void Open(char bracket) {
    out_ += bracket;
    ++depth_;
  }

  void Close(char bracket) {
    --depth_;
    if (!IsJustOpened()) NewLine();
    out_ += bracket;
  }

 private:
  Derived& self() { return static_cast<Derived&>(*this); }

  std::string out_;
  size_t depth_ = 0;
};

}  // namespace dxilkit::detail
