#include "container/format/input/c_header.h"

#include <algorithm>
#include <optional>

#include "absl/strings/ascii.h"
#include "container/format/bytes.h"
#include "container/format/input/utf16.h"
#include "ir/support/scan.h"
#include "ir/support/status.h"

namespace dxilkit::container {
namespace {

constexpr std::string_view kBlanks = " \t\r\n";
constexpr std::string_view kOpenings[] = {"#", "//", "/*", "const", "static", "unsigned", "inline", "extern"};
constexpr size_t kBytesPerLine = 12;

bool IsWordCharacter(char c) { return absl::ascii_isalnum(static_cast<unsigned char>(c)) || c == '_'; }

void SkipBlanks(std::string_view& text) { text.remove_prefix(std::min(text.find_first_not_of(kBlanks), text.size())); }

void SkipPast(std::string_view& text, std::string_view end) {
  const size_t found = text.find(end);
  text.remove_prefix(found == std::string_view::npos ? text.size() : found + end.size());
}

// Gives words and single characters; passes over comments, preprocessor lines and whatever is under #if 0.
class Tokenizer {
 public:
  explicit Tokenizer(std::string_view text) : text_(text), rest_(text) {}

  // Empty at the end.
  std::string_view Next() {
    while (SkipIgnored()) {
    }
    return Take();
  }
  size_t Line() const { return 1 + static_cast<size_t>(std::count(text_.begin(), text_.end() - rest_.size(), '\n')); }

 private:
  std::string_view Take() {
    rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t"), rest_.size()));
    const auto length =
        static_cast<size_t>(std::find_if_not(rest_.begin(), rest_.end(), IsWordCharacter) - rest_.begin());
    const std::string_view token = rest_.substr(0, std::max<size_t>(length, 1));
    rest_.remove_prefix(token.size());
    return token;
  }

  bool SkipIgnored() {
    SkipBlanks(rest_);
    if (rest_.starts_with("/*")) {
      SkipPast(rest_, "*/");
    } else if (rest_.starts_with("//")) {
      SkipPast(rest_, "\n");
    } else if (rest_.starts_with('#')) {
      Take();
      if (Take() == "if" && Take() == "0") SkipToEndif();
      SkipPast(rest_, "\n");
    } else {
      return false;
    }
    return true;
  }

  void SkipToEndif() {
    do {
      SkipPast(rest_, "\n");
      SkipBlanks(rest_);
    } while (!rest_.empty() && !(Take() == "#" && Take() == "endif"));
  }

  std::string_view text_;
  std::string_view rest_;
};

std::optional<char> ParseByte(std::string_view token) {
  const bool hex = ConsumePrefix(token, "0x") || ConsumePrefix(token, "0X");
  const std::optional<uint8_t> byte = ParseWhole<uint8_t>(token, hex ? 16 : 10);
  return byte ? std::optional(static_cast<char>(*byte)) : std::nullopt;
}

bool StartsRawString(std::string_view text, size_t at) {
  if (!text.substr(at).starts_with("R\"")) return false;
  size_t start = at;
  while (start > 0 && IsWordCharacter(text[start - 1])) --start;
  const std::string_view prefix = text.substr(start, at - start);
  return prefix.empty() || prefix == "L" || prefix == "u" || prefix == "U" || prefix == "u8";
}

// Even under #if 0 a compiler sees directives, comments, raw strings and joined lines, and a shader's names may hold
// any of them.
void AppendInert(std::string_view listing, std::string& out) {
  bool line_is_blank = true;
  for (size_t i = 0; i < listing.size(); ++i) {
    const char c = listing[i];
    const std::string_view rest = listing.substr(i + 1);
    const bool directive = line_is_blank && (c == '#' || (c == '%' && rest.starts_with(':')));
    const bool escape = c == '\\' && !rest.empty() && IsWordCharacter(rest.front());
    const bool paired = (c == '*' && out.back() == '/') || (c == '?' && out.back() == '?');
    const bool control = static_cast<unsigned char>(c) < ' ' && c != '\n';
    if (directive || paired || StartsRawString(listing, i) || control || (c == '\\' && !escape)) {
      out += fmt::format("\\{:02X}", static_cast<unsigned char>(c));
    } else {
      out += c;
    }
    line_is_blank = c == '\n' || (line_is_blank && c == ' ');
  }
  if (out.back() != '\n') out += '\n';
}

}  // namespace

bool LooksLikeCHeader(std::string_view text) {
  text = WithoutUtf8Mark(text);
  SkipBlanks(text);
  return std::any_of(std::begin(kOpenings), std::end(kOpenings),
                     [&](std::string_view opening) { return text.starts_with(opening); });
}

absl::StatusOr<std::string> ReadCHeader(std::string_view text) {
  Tokenizer tokens(WithoutUtf8Mark(text));
  std::string_view previous;
  std::string_view token = tokens.Next();
  for (; !(previous == "=" && token == "{"); token = tokens.Next()) {
    if (token.empty()) return Error("this is C or HLSL source, with no array of bytes such as dxc -Fh writes");
    previous = token;
  }
  std::string bytes;
  for (token = tokens.Next(); token != "}"; token = tokens.Next()) {
    if (token.empty()) return Error("the C header is cut off in its array, after {} bytes", bytes.size());
    if (token == ",") continue;
    const std::optional<char> byte = ParseByte(token);
    if (!byte)
      return Error("this is C or HLSL source, but '{}' in the array on line {} is no byte", token, tokens.Line());
    bytes += *byte;
  }
  return bytes;
}

absl::StatusOr<std::string> WriteCHeader(std::string_view bytes, std::string_view variable, std::string_view listing) {
  if (variable.empty() || absl::ascii_isdigit(static_cast<unsigned char>(variable.front())) ||
      !std::all_of(variable.begin(), variable.end(), IsWordCharacter)) {
    return Error("'{}' cannot name the array: it is not a C identifier", variable);
  }
  std::string header;
  if (!listing.empty()) {
    header += "#if 0\n";
    AppendInert(listing, header);
    header += "#endif\n\n";
  }
  header += fmt::format("const unsigned char {}[] = {{", variable);
  const std::string hex = ToHex(bytes);
  for (size_t i = 0; i < bytes.size(); ++i) {
    if (i != 0) header += ',';
    header += i % kBytesPerLine == 0 ? "\n  0x" : " 0x";
    header.append(hex, 2 * i, 2);
  }
  return header + "\n};\n";
}

}  // namespace dxilkit::container
