// Mutations of text: whole lines, and words swapped for others of their kind.
#include <algorithm>
#include <string>
#include <vector>

#include "absl/strings/ascii.h"
#include "ir/opcodes.h"
#include "passes/runner.h"
#include "tests/fuzz/mutators.h"
#include "tests/fuzz/properties.h"

namespace dxilkit::fuzz {
namespace {

constexpr std::string_view kTypes[] = {
    "i1",    "i4",     "i8",  "i16",      "i25",         "i32",       "i33",         "i64",       "i128", "half",
    "float", "double", "ptr", "<2 x i8>", "<3 x float>", "[2 x i16]", "{ i8, i64 }", "[0 x i32]", "{}"};
constexpr std::string_view kValues[] = {"undef", "poison", "null", "zeroinitializer", "!{}", "true"};
constexpr int kAttempts = 64;

bool IsWordCharacter(char c) {
  return absl::ascii_isalnum(static_cast<unsigned char>(c)) ||
         std::string_view("_.-%@!#$").find(c) != std::string_view::npos;
}

// The run of characters around a random place that satisfy `belongs`; it may be empty.
template <typename Belongs>
std::string_view AnyRun(std::string_view text, Mutator& mutator, Belongs belongs) {
  size_t start = mutator.Below(text.size());
  size_t end = start;
  while (start > 0 && belongs(text[start - 1])) --start;
  while (end < text.size() && belongs(text[end])) ++end;
  return text.substr(start, end - start);
}

std::string_view AnyLine(std::string_view text, Mutator& mutator) {
  return AnyRun(text, mutator, [](char c) { return c != '\n'; });
}

// Mostly outside the comments that head a listing.
std::string_view AnyWord(std::string_view text, Mutator& mutator) {
  std::string_view line = AnyLine(text, mutator);
  if (line.starts_with(';')) line = AnyLine(text, mutator);
  return AnyRun(line, mutator, IsWordCharacter);
}

bool IsNumber(std::string_view word) {
  return absl::ascii_isdigit(static_cast<unsigned char>(word[0])) || word[0] == '-';
}
bool IsType(std::string_view word) { return std::find(std::begin(kTypes), std::end(kTypes), word) != std::end(kTypes); }

std::string AnotherLike(std::string_view word, std::string_view text, Mutator& mutator) {
  if (IsType(word)) return std::string(kTypes[mutator.Below(std::size(kTypes))]);
  if (IsNumber(word) && !mutator.OneIn(4))
    return std::to_string(static_cast<int64_t>(mutator.NumberNear(mutator.Below(256))));
  const auto* opcode = std::find_if(std::begin(ir::kOpcodes), std::end(ir::kOpcodes),
                                    [word](const ir::OpcodeInfo& row) { return row.keyword == word; });
  for (int attempt = 0; attempt < kAttempts && !mutator.OneIn(kAttempts); ++attempt) {
    if (opcode != std::end(ir::kOpcodes)) {
      const ir::OpcodeInfo& other = ir::kOpcodes[mutator.Below(ir::kOpcodeCount)];
      if (other.opcode_class == opcode->opcode_class) return std::string(other.keyword);
    } else if (const std::string_view other = AnyWord(text, mutator); other.starts_with(word[0]) && other != word) {
      return std::string(other);
    }
  }
  return std::string(kValues[mutator.Below(std::size(kValues))]);
}

// A type that changes everywhere keeps the module well typed.
void ReplaceEverywhere(std::string& text, const std::string& word, const std::string& replacement) {
  std::string result;
  for (size_t at = 0; at < text.size();) {
    const bool matches = text.compare(at, word.size(), word) == 0 && (at == 0 || !IsWordCharacter(text[at - 1])) &&
                         !IsWordCharacter(text[at + word.size()]);
    result += matches ? std::string_view(replacement) : std::string_view(text).substr(at, 1);
    at += matches ? word.size() : 1;
  }
  text = result;
}

}  // namespace

void MutateText(std::string& input, Mutator& mutator) {
  const bool is_line = mutator.OneIn(4);
  const std::string_view piece = is_line ? AnyLine(input, mutator) : AnyWord(input, mutator);
  if (piece.empty() || mutator.OneIn(8)) return mutator.MutateBytes(input);
  const auto start = static_cast<size_t>(piece.data() - input.data());
  if (is_line) {
    const std::string line = std::string(piece) + "\n";
    if (!mutator.OneIn(3)) input.erase(start, line.size());
    if (!mutator.OneIn(3)) input.insert(static_cast<size_t>(AnyLine(input, mutator).data() - input.data()), line);
    return;
  }
  const std::string replacement = AnotherLike(piece, input, mutator);
  if (IsType(piece) ? !mutator.OneIn(3) : mutator.OneIn(16))
    return ReplaceEverywhere(input, std::string(piece), replacement);
  input.replace(start, piece.size(), replacement);
}

void MutatePassInput(std::string& input, Mutator& mutator) {
  if (!mutator.OneIn(6)) return MutateText(input, mutator);
  if (input.starts_with(kPassesMark)) input.erase(0, input.find('\n') + 1);
  if (mutator.OneIn(3)) return;
  const std::vector<passes::Pass> all = passes::AllPasses();
  std::string line(kPassesMark);
  do {
    line += std::string(all[mutator.Below(all.size())].name) + ",";
  } while (mutator.OneIn(2));
  line.back() = '\n';
  input.insert(0, line);
}

}  // namespace dxilkit::fuzz
