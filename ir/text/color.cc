#include "ir/text/color.h"

#include <algorithm>

#include "ir/text/characters.h"
#include "ir/text/keywords.h"
#include "ir/types.h"

namespace dxilkit::text {
namespace {

// Of the sixteen basic colours, which follow the terminal's theme.
constexpr std::string_view kPlain;
constexpr std::string_view kComment = "\x1b[90m";
constexpr std::string_view kOpcode = "\x1b[1m";
constexpr std::string_view kType = "\x1b[32m";
constexpr std::string_view kLocal = "\x1b[33m";
constexpr std::string_view kMetadata = "\x1b[34m";
constexpr std::string_view kConstant = "\x1b[35m";
constexpr std::string_view kGlobal = "\x1b[36m";
constexpr std::string_view kReset = "\x1b[0m";

constexpr Keyword<std::string_view> kWordColors[] = {
    {"define", kOpcode},  {"declare", kOpcode},  {"ptr", kType},
    {"true", kConstant},  {"false", kConstant},  {"null", kConstant},
    {"undef", kConstant}, {"poison", kConstant}, {"zeroinitializer", kConstant}};

struct Token {
  size_t size;
  std::string_view color;
};

size_t EndOfName(std::string_view line, size_t start) {
  if (start < line.size() && line[start] == '"') return std::min(line.find('"', start + 1), line.size() - 1) + 1;
  while (start < line.size() && (Is(line[start], kNameCharacter) || line[start] == '+')) ++start;
  return start;
}

std::string_view ColorOfWord(std::string_view word) {
  if (IsDigit(word[0]) || word[0] == '-') return kConstant;
  if (kOpcodeIndex.Find(word) != kOpcodeIndex.kAbsent) return kOpcode;
  if (word.size() > 1 && word[0] == 'i' && IsDigit(word[1])) return kType;
  for (const std::string_view type : ir::kPrimitiveTypeNames) {
    if (type == word) return kType;
  }
  for (const Keyword<std::string_view>& keyword : kWordColors) {
    if (keyword.word == word) return keyword.value;
  }
  return kPlain;
}

// `rest` is what is left of a line, and not empty.
Token NextToken(std::string_view rest, bool starts_line) {
  switch (rest[0]) {
    case ';':
      return {rest.size(), starts_line && rest.starts_with("; <label>:") ? kLocal : kComment};
    case '%':
      return {EndOfName(rest, 1), kLocal};
    case '@':
      return {EndOfName(rest, 1), kGlobal};
    case '!':
    case '#':
      return {EndOfName(rest, 1), kMetadata};
    default:
      break;
  }
  const size_t size = EndOfName(rest, 0);
  if (size == 0) return {1, kPlain};
  if (rest.substr(size).starts_with(':')) return {size, starts_line ? kLocal : kPlain};
  return {size, rest[0] == '"' ? kConstant : ColorOfWord(rest.substr(0, size))};
}

void AppendLine(std::string_view line, std::string& out) {
  for (size_t at = 0; at < line.size();) {
    const Token token = NextToken(line.substr(at), at == 0);
    out.append(token.color).append(line.substr(at, token.size));
    if (!token.color.empty()) out.append(kReset);
    at += token.size;
  }
}

}  // namespace

std::string Colorize(std::string_view listing) {
  std::string out;
  out.reserve(2 * listing.size());
  while (!listing.empty()) {
    const size_t end = std::min(listing.find('\n'), listing.size());
    AppendLine(listing.substr(0, end), out);
    out.append(listing.substr(end, 1));
    listing.remove_prefix(std::min(end + 1, listing.size()));
  }
  return out;
}

}  // namespace dxilkit::text
