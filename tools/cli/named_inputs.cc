#include "tools/cli/named_inputs.h"

#include <algorithm>
#include <sstream>

#include "dxilkit/shader.h"
#include "tools/cli/files.h"

namespace dxilkit::cli {
namespace {

// The offset after the UTF-8 character at `offset`.
size_t AfterCharacter(std::string_view text, size_t offset) {
  for (++offset; offset < text.size() && (text[offset] & 0xC0) == 0x80;) ++offset;
  return offset;
}

// After a mismatch, the last `*` takes one character more.
bool MatchesPattern(std::string_view pattern, std::string_view name) {
  std::string_view after_star;
  std::optional<size_t> star_end;
  for (size_t at = 0; at < name.size();) {
    if (pattern.starts_with('*')) {
      after_star = pattern = pattern.substr(1);
      star_end = at;
    } else if (pattern.starts_with('?') || pattern.starts_with(name[at])) {
      at = pattern.starts_with('?') ? AfterCharacter(name, at) : at + 1;
      pattern.remove_prefix(1);
    } else if (star_end) {
      at = *(star_end = AfterCharacter(name, *star_end));
      pattern = after_star;
    } else {
      return false;
    }
  }
  return pattern.find_first_not_of('*') == std::string_view::npos;
}

// Wildcards may stand in any piece of the path. Matches come in the order of their names.
std::vector<std::string> FindMatches(const std::string& pattern) {
  if (!HasWildcards(pattern)) return {pattern};
  const size_t last = pattern.find_last_of("*?");
  const size_t start = pattern.find_last_of("/\\:", last) + 1;
  const size_t end = std::min(pattern.find_first_of("/\\", last), pattern.size());
  // Windows has it match names without a dot too.
  const std::string piece =
      pattern.substr(start, end - start) == "*.*" ? "*" : FoldName(pattern.substr(start, end - start));
  std::vector<std::string> matches;
  for (const std::string& folder : FindMatches(pattern.substr(0, start))) {
    std::error_code has_no_entries;
    for (const FolderEntry& entry : ListFolder(ToPath(folder + '.'), has_no_entries)) {
      if (!MatchesPattern(piece, FoldName(entry.name))) continue;
      std::string match = folder + entry.name + pattern.substr(end);
      if (end == pattern.size() || Inspect(ToPath(match)).kind != FileKind::kAbsent)
        matches.push_back(std::move(match));
    }
  }
  std::sort(matches.begin(), matches.end());
  return matches;
}

void AddNamed(const std::string& name, NamedInputs& inputs) {
  const std::vector<std::string> matches = IsUsableName(name) ? FindMatches(name) : std::vector{name};
  if (matches.empty()) inputs.emplace_back(FileError(name, "no file matches this pattern"));
  for (const std::string& match : matches) {
    const absl::Status status = CheckName(match);
    inputs.push_back(status.ok() ? absl::StatusOr<std::string>(match) : status);
  }
}

// Explorer's "Copy as path" puts quotes around a name, and `echo name > list` a blank after it.
std::string NameInLine(const std::string& line) {
  if (const std::string whole = line.substr(0, line.find('\r'));
      (whole.starts_with(' ') || whole.ends_with(' ')) && Inspect(ToPath(whole)).kind == FileKind::kFile) {
    return whole;
  }
  constexpr std::string_view kBlanks = " \t\r";
  std::string name = line.substr(0, line.find_last_not_of(kBlanks) + 1);
  name.erase(0, name.find_first_not_of(kBlanks));
  return name.size() >= 2 && name.starts_with('"') && name.ends_with('"') ? name.substr(1, name.size() - 2) : name;
}

absl::Status AddListed(const std::string& list, NamedInputs& inputs) {
  const absl::StatusOr<std::string> bytes = ReadFile(list, Limits().max_input_bytes);
  if (!bytes.ok()) return bytes.status();
  const absl::StatusOr<std::string> text = DecodeText(*bytes);
  if (!text.ok()) return FileError(list, std::string(text.status().message()));
  if (text->find('\0') != std::string::npos)
    return FileError(list, "the list is neither UTF-8, nor UTF-16 with its byte order mark");
  if (text->find('\n') == std::string::npos && text->find('\r') != text->rfind('\r'))
    return FileError(list, "the list's lines end in CR alone; save it with LF or CRLF");
  std::istringstream lines(*text);
  for (std::string line; std::getline(lines, line);) {
    if (const std::string name = NameInLine(line); !name.empty()) AddNamed(name, inputs);
  }
  return absl::OkStatus();
}

}  // namespace

bool NamesMany(const std::string& argument) {
  return argument.starts_with('@') || HasWildcards(argument) || IsFolder(argument);
}

NamedInputs ExpandArguments(const std::vector<std::string>& arguments) {
  NamedInputs inputs;
  for (const std::string& argument : arguments) {
    if (!argument.starts_with('@')) {
      AddNamed(argument, inputs);
    } else if (absl::Status status = AddListed(argument.substr(1), inputs); !status.ok()) {
      inputs.emplace_back(std::move(status));
    }
  }
  return inputs;
}

}  // namespace dxilkit::cli
