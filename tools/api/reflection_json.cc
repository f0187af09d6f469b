// Rendering a reflection as JSON. Every key is always there; what does not apply is null or an empty list.
#include <fmt/ranges.h>

#include <algorithm>
#include <concepts>

#include "container/format/input/input.h"
#include "dxilkit/parts.h"
#include "dxilkit/reflection.h"

namespace dxilkit {
namespace {

// The length of the well-formed UTF-8 sequence of several bytes that `text` starts with, or 0.
size_t Utf8Length(std::string_view text) {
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

class Writer {
 public:
  std::string Take() { return std::move(out_ += '\n'); }

  void Write(const Reflection& reflection) {
    Open('{');
    Field("input", container::NameOf(reflection.input_kind));
    Field("digest_state", reflection.digest_state ? DigestStateName(*reflection.digest_state) : "");
    Field("digest", reflection.digest);
    Field("shader_hash", reflection.shader_hash);
    Field("debug_name", reflection.debug_name);
    Field("stage", reflection.stage);
    Field("shader_model", reflection.shader_model);
    Field("dxil_version", reflection.dxil_version);
    Field("validator_version", reflection.validator_version);
    Field("root_signature_version", reflection.root_signature_version);
    Field("root_signature", reflection.root_signature);
    Field("parts", reflection.parts);
    Field("entry_points", reflection.entry_points);
    Field("bindings", reflection.bindings);
    Close('}');
  }

 private:
  void Write(const ReflectedPart& part) {
    Open('{');
    Field("name", part.name);
    Field("size", part.size);
    Field("description", part.description);
    Close('}');
  }

  void Write(const ReflectedEntryPoint& entry) {
    Open('{');
    Field("name", entry.name);
    Field("stage", entry.stage);
    Field("thread_counts", entry.thread_counts);
    Field("inputs", entry.inputs);
    Field("outputs", entry.outputs);
    Field("patch_constants_or_primitives", entry.patch_constants_or_primitives);
    Close('}');
  }

  void Write(const ReflectedElement& element) {
    Open('{');
    Field("semantic", element.semantic);
    Field("semantic_indices", element.semantic_indices);
    Field("system_value", element.system_value);
    Field("type", element.type);
    Field("interpolation", element.interpolation);
    Field("start_row", NullIf(element.start_row < 0, element.start_row));
    Field("start_column", NullIf(element.start_column < 0, element.start_column));
    Field("columns", element.columns);
    Field("stream", element.stream);
    Field("usage_mask", element.usage_mask);
    Close('}');
  }

  void Write(const ReflectedBinding& binding) {
    Open('{');
    Field("name", binding.name);
    Field("class", binding.resource_class);
    Field("kind", binding.kind);
    Field("id", binding.id);
    Field("binding", binding.binding);
    Field("space", NullIf(binding.space == UINT32_MAX, binding.space));
    Field("first_register", NullIf(binding.binding.empty(), binding.first_register));
    Field("count", NullIf(binding.count == ReflectedBinding::kUnbounded, binding.count));
    Field("size", NullIf(binding.size == 0, binding.size));
    Field("fields", binding.fields);
    Close('}');
  }

  void Write(const ReflectedField& field) {
    Open('{');
    Field("name", field.name);
    Field("type", field.type);
    Field("offset", field.offset);
    Close('}');
  }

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

  void Write(std::integral auto number) { out_ += std::to_string(number); }
  void Write(const std::array<uint32_t, 3>& numbers) { Write(std::vector(numbers.begin(), numbers.end())); }
  void Write(const std::vector<uint32_t>& numbers) { out_ += fmt::format("[{}]", fmt::join(numbers, ", ")); }

  template <typename T>
  void Write(const std::optional<T>& value) {
    if (value) return Write(*value);
    out_ += "null";
  }

  template <typename T>
  void Write(const std::vector<T>& items) {
    Open('[');
    for (const T& item : items) {
      StartItem();
      Write(item);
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
    Write(value);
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

  std::string out_;
  size_t depth_ = 0;
};

}  // namespace

std::string ToJson(const Reflection& reflection) {
  Writer writer;
  writer.Write(reflection);
  return writer.Take();
}

}  // namespace dxilkit
