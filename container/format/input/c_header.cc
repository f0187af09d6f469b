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
constexpr std::string_view kOpenings[] = {"#",        "//",     "/*",     "const",    "static",
                                          "unsigned", "inline", "extern", "namespace"};
constexpr size_t kBytesPerLine = 12;

bool IsWordCharacter(char c) { return absl::ascii_isalnum(static_cast<unsigned char>(c)) || c == '_'; }

void SkipBlanks(std::string_view& text) { text.remove_prefix(std::min(text.find_first_not_of(kBlanks), text.size())); }

void SkipPast(std::string_view& text, std::string_view end) {
  const size_t found = text.find(end);
  text.remove_prefix(found == std::string_view::npos ? text.size() : found + end.size());
}

// Gives words, strings and single characters; passes over comments, preprocessor lines and whatever is under #if 0.
class Tokenizer {
 public:
  explicit Tokenizer(std::string_view text) : rest_(text), uncounted_(text) {}

  // Empty at the end.
  std::string_view Next() {
    while (SkipIgnored()) {
    }
    return Take();
  }
  size_t Line() {
    const std::string_view passed = uncounted_.substr(0, uncounted_.size() - rest_.size());
    uncounted_ = rest_;
    return line_ += static_cast<size_t>(std::count(passed.begin(), passed.end(), '\n'));
  }

 private:
  std::string_view Take() {
    rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t"), rest_.size()));
    const auto length =
        static_cast<size_t>(std::find_if_not(rest_.begin(), rest_.end(), IsWordCharacter) - rest_.begin());
    const std::string_view token =
        rest_.substr(0, rest_.starts_with('"') ? StringLength() : std::max<size_t>(length, 1));
    rest_.remove_prefix(token.size());
    return token;
  }

  // One that is not closed ends with its line.
  size_t StringLength() const {
    size_t end = 1;
    while (end < rest_.size() && rest_[end] != '"' && rest_[end] != '\n') end += rest_[end] == '\\' ? 2 : 1;
    return end + 1;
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

  std::string_view rest_;
  std::string_view uncounted_;
  size_t line_ = 1;
};

// Follows declarations up to the brace that opens an initializer: `NAME[4] = {`, `NAME[]{` or `NAME = {`.
class Declarations {
 public:
  bool OpensInitializer(std::string_view token) {
    const bool opens = token == "{" && (previous_ == "=" || previous_ == "]");
    if (token == ";" || token == "{" || token == "}") is_named_ = false;
    // `[[attribute]]` and `alignas(4)` may stand on either side of the name, so the first bracket after a word counts.
    if (!is_named_ && (token == "[" || token == "=") && !previous_.empty() && IsWordCharacter(previous_.front())) {
      name_ = previous_;
      is_named_ = true;
    }
    previous_ = token;
    return opens;
  }
  std::string_view name() const { return name_; }

 private:
  std::string_view previous_;
  std::string_view name_;
  bool is_named_ = false;
};

std::optional<uint32_t> ParseElement(std::string_view token) {
  const bool hex = ConsumePrefix(token, "0x") || ConsumePrefix(token, "0X");
  return ParseWhole<uint32_t>(token.substr(0, token.find_last_not_of("uUlL") + 1), hex ? 16 : 10);
}

// Reads on from the opening brace to its match. The first element tells words from bytes: a magic number is large.
absl::StatusOr<std::string> ReadElements(Tokenizer& tokens) {
  ByteWriter bytes;
  absl::Status status;
  bool has_words = false;
  for (size_t depth = 1; depth != 0;) {
    const std::string_view token = tokens.Next();
    if (token.empty()) return Error("the C header is cut off in its array, after {} bytes", bytes.size());
    if (token == "{") ++depth;
    if (token == "}") --depth;
    if (token == "{" || token == "}" || token == "," || !status.ok()) continue;
    const std::optional<uint32_t> element = ParseElement(token);
    if (bytes.size() == 0) has_words = element > uint32_t{UINT16_MAX};
    if (element && has_words) {
      bytes.U32(*element);
    } else if (element && *element <= UINT8_MAX) {
      bytes.U8(static_cast<uint8_t>(*element));
    } else {
      status = Error("this is C or HLSL source, but '{}' in the array on line {} is no byte", token, tokens.Line());
    }
  }
  RETURN_IF_ERROR(status);
  return bytes.Take();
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
  const auto opens = [&](std::string_view opening) { return text.starts_with(opening); };
  if (std::any_of(std::begin(kOpenings), std::end(kOpenings), opens)) return true;
  if (text.empty() || !IsWordCharacter(text.front())) return false;
  // Any type may come first. A listing has a string or a name with a sigil before anything like an initializer.
  Tokenizer tokens(text);
  Declarations declarations;
  for (std::string_view token; !(token = tokens.Next()).empty() && token.find_first_of("\"%@!") != 0;) {
    if (declarations.OpensInitializer(token)) return true;
  }
  return false;
}

absl::StatusOr<std::vector<CArray>> ReadCArrays(std::string_view text) {
  constexpr size_t kMostArrays = 100'000;
  Tokenizer tokens(WithoutUtf8Mark(text));
  Declarations declarations;
  std::vector<CArray> arrays;
  for (std::string_view token; !(token = tokens.Next()).empty();) {
    if (!declarations.OpensInitializer(token)) continue;
    if (arrays.size() == kMostArrays) return Error("the C header has more than {} arrays", kMostArrays);
    arrays.push_back({std::string(declarations.name()), ReadElements(tokens)});
  }
  if (arrays.empty()) return Error("this is C or HLSL source, with no array of bytes such as dxc -Fh writes");
  return arrays;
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
