// Patterns must never change what a text means or what its errors say. Indented past kLastPatternColumn, the same text
// is read by the grammar alone.
#include "ir/text/patterns.h"

#include <fmt/format.h>

#include <random>

#include "absl/strings/str_split.h"
#include "tests/ir/text/text_helpers.h"

namespace dxilkit::text {
namespace {

using Lines = std::vector<std::string>;

struct Outcome {
  bool is_module;
  // The module as it prints; or of each error the line, the column without the indentation, and the cause.
  std::string text;
};

Outcome ParseIndented(const Lines& lines, uint32_t indentation) {
  std::string text;
  for (const std::string& line : lines) text.append(indentation, ' ').append(line).append("\n");
  const absl::StatusOr<ir::Module> module = ParseModule(text, {.file_name = "in"});
  if (module.ok()) return {true, Print(*module)};
  std::string errors;
  for (const std::string& line : Lines(absl::StrSplit(ErrorOf(module), '\n'))) {
    if (!line.starts_with("in:")) continue;
    const Lines parts = absl::StrSplit(line, absl::MaxSplits(':', 3));
    errors += fmt::format("{}:{}:{}\n", parts[1], std::stoul(parts[2]) - indentation, parts[3]);
  }
  return {false, errors};
}

// Returns whether it is a module.
bool ExpectSameOutcome(const Lines& lines) {
  const Outcome by_grammar = ParseIndented(lines, kLastPatternColumn);
  EXPECT_EQ(ParseIndented(lines, 0).text, by_grammar.text);
  return by_grammar.is_module;
}

Lines LinesOf(const std::string& text) { return absl::StrSplit(text, '\n'); }

TEST(Patterns, ReadTheSamplesAsTheGrammarDoes) {
  int modules = 0;
  for (const std::filesystem::path& path : testing::ListFiles("tests/data", ".ll")) {
    SCOPED_TRACE(path.string());
    modules += ExpectSameOutcome(LinesOf(testing::ReadFile(path))) ? 1 : 0;
  }
  EXPECT_GT(modules, 100);
}

constexpr std::string_view kStart = R"(%pair = type { float, i32 }
@g = global [4 x float] zeroinitializer
declare float @op(i32, float, i1)
declare void @use(i8, half, i32*, ...)
attributes #0 = { nounwind }
!0 = !{}
define void @f(i32 %i, float %x, half %h, i1 %c, <2 x i32> %v, %pair %s, i32* %p) {
entry:
  %1 = add i32 %i, 1
  %2 = fadd float %x, 1.0)";
constexpr std::string_view kEnd = R"(  br label %next
next:
  %later = add i32 %i, 2
  ret void
})";

// Each way of making a pattern: holes of each kind, fixed operands, attribute groups, optional endings.
constexpr std::string_view kStatements[] = {
    "% = add nsw i32 %1, 7",
    "% = fmul fast float %2, 0x3FF0000000000000",
    "% = icmp ult i32 %later, -1",
    "% = select i1 true, half %h, half 0xH3C00",
    "% = sitofp i32 %i to float",
    "% = call float @op(i32 13, float undef, i1 %c) #0",
    "% = tail call float @op(i32 %1, float 1.5e+00, i1 false)",
    "call void (i8, half, i32*, ...) @use(i8 200, half 1.0, i32* nonnull %p, i32 %i)",
    "% = extractvalue %pair %s, 1",
    "% = insertvalue %pair undef, i32 %i, 1",
    "% = insertelement <2 x i32> %v, i32 %1, i32 0",
    "% = shufflevector <2 x i32> %v, <2 x i32> undef, <2 x i32> <i32 1, i32 0>",
    "% = shufflevector <2 x i32> %v, <2 x i32> %v, <2 x i32> undef",
    "% = getelementptr [4 x float], [4 x float]* @g, i32 0, i32 %i",
    "% = getelementptr %pair, %pair* null, i32 %i, i32 1",
    "% = phi i32 [ %i, %entry ], [ 0, %next ]",
    "% = alloca float",
    "% = alloca float, i32 %i, align 4",
    "% = load i32, i32* %p",
    "% = atomicrmw add i32* %p, i32 1 seq_cst",
    "store i32 %1, i32* %p, align 4, !note !0",
};

constexpr std::string_view kWords[] = {"%i",
                                       "%x",
                                       "%h",
                                       "%c",
                                       "%v",
                                       "%s",
                                       "%p",
                                       "%1",
                                       "%2",
                                       "%later",
                                       "%next",
                                       "%none",
                                       "%\"i\"",
                                       "%01",
                                       "@g",
                                       "0",
                                       "1",
                                       "-3",
                                       "4294967296",
                                       "99999999999999999999",
                                       "2.5",
                                       "0x3F800000",
                                       "0xH7C00",
                                       "undef",
                                       "poison",
                                       "true",
                                       "null",
                                       "zeroinitializer",
                                       "i32",
                                       "float",
                                       "*",
                                       "%",
                                       ",",
                                       "#0",
                                       "nounwind",
                                       ", align 8",
                                       ", i32 1",
                                       ", 0",
                                       ", !note !0",
                                       "; remark",
                                       "\n",
                                       "\r",
                                       "\t",
                                       " ",
                                       ":",
                                       "x",
                                       ""};

class Mutator {
 public:
  // Replaces a word, puts one before or after another, or drops a character.
  std::string Mutate(std::string line) {
    const size_t at = Below(line.size());
    const size_t start = line.find_last_of(" (", at) + 1;
    const size_t end = std::min(line.find_first_of(" ,)", start), line.size());
    const std::string word(kWords[Below(std::size(kWords))]);
    switch (Below(8)) {
      case 0:
        return line.insert(start, word + " ");
      case 1:
        return line.insert(end, word);
      case 2:
        return line + (Below(2) == 0 ? " " : "\n") + word;
      case 3:
        return line.erase(at, 1);
      default:
        return line.replace(start, end - start, word);
    }
  }

 private:
  size_t Below(size_t bound) { return random_() % bound; }

  std::mt19937 random_{1};
};

std::string Named(std::string_view statement, std::string_view name) {
  return statement.starts_with('%') ? fmt::format("%{}{}", name, statement.substr(1)) : std::string(statement);
}

TEST(Patterns, ReadMutatedLinesAsTheGrammarDoes) {
  constexpr int kRounds = 150;
  Mutator mutator;
  for (const std::string_view statement : kStatements) {
    int modules = 0;
    for (int round = 0; round < kRounds && !HasFailure(); ++round) {
      // The mutant meets the pattern of the original, may teach one of its own, and is then met by both.
      const std::string mutant = mutator.Mutate(std::string(statement));
      const std::string body = fmt::format("{}\n{}\n{}\n{}", Named(statement, "a"), Named(mutant, "b"),
                                           Named(mutant, "d"), Named(statement, "e"));
      SCOPED_TRACE(body);
      modules += ExpectSameOutcome(LinesOf(fmt::format("{}\n{}\n{}", kStart, body, kEnd))) ? 1 : 0;
    }
    EXPECT_TRUE(modules > 0 && modules < kRounds) << statement;
  }
}

}  // namespace
}  // namespace dxilkit::text
