// The functions of a file test must also give the same results afterwards, so that its expected output is known to be
// right. @test must be defined for all arguments; other functions are compared where they are.
#include <filesystem>
#include <string>
#include <vector>

#include "ir/interp/interpreter.h"
#include "ir/text/parser.h"
#include "passes/runner.h"
#include "tests/support/files.h"
#include "tests/support/pass_files.h"
#include "tests/support/status.h"

namespace dxilkit::passes {
namespace {

constexpr uint64_t kArgumentSets = 40;
constexpr interp::CallOptions kShortRun = {.max_steps = 2000};

// Large numbers, and small ones that suit indices and conditions.
std::vector<uint64_t> ArgumentsOf(const ir::Module& module, ir::GlobalId function, uint64_t set) {
  std::vector<uint64_t> arguments(module.types.parameters(module[function].value_type).size());
  for (uint64_t index = 0; index < arguments.size(); ++index) {
    const uint64_t mixed = (set + index * kArgumentSets) * 0x9E3779B97F4A7C15;
    arguments[index] = (set >> index & 1) != 0 ? mixed >> 62 : mixed ^ mixed >> 32;
  }
  return arguments;
}

// Returns on how many arguments the function was defined.
size_t CompareFunction(const ir::Module& before, const ir::Module& after, ir::GlobalId function) {
  const std::string_view name = before.NameOf(function);
  size_t compared = 0;
  for (uint64_t set = 0; set < kArgumentSets; ++set) {
    const std::vector<uint64_t> arguments = ArgumentsOf(before, function, set);
    const auto expected = interp::Call(before, name, arguments, name == "test" ? interp::CallOptions() : kShortRun);
    if (name == "test") {
      EXPECT_OK(expected);
    }
    // What `freeze` makes of undefined bits is a free choice.
    if (!expected.ok() || interp::Call(before, name, arguments, {.frozen_bits = UINT64_MAX}) != expected) continue;
    EXPECT_EQ(interp::Call(after, name, arguments), expected) << name << ::testing::PrintToString(arguments);
    ++compared;
  }
  return compared;
}

size_t CompareAfter(const ir::Module& before, std::string_view names) {
  SCOPED_TRACE(names);
  ir::Module after = before;
  EXPECT_OK(RunPasses(after, names));
  size_t compared = 0;
  for (const ir::GlobalId function : before.Definitions()) {
    if (!ir::IsLocal(before[function].linkage)) compared += CompareFunction(before, after, function);
  }
  return compared;
}

TEST(FileResultsTest, MemoryAndCleanUpPassesKeepResults) {
  size_t compared = 0;
  for (const char* folder :
       {"tests/passes/legalize/memory", "tests/passes/legalize/control", "tests/passes/optimize"}) {
    for (const std::filesystem::path& path : testing::ListFiles(folder, ".ll")) {
      SCOPED_TRACE(path.filename().string());
      if (path.filename().string().starts_with("fail_")) continue;
      const std::string text = testing::ReadFile(path);
      ASSERT_OK_AND_ASSIGN(const ir::Module before, text::ParseModule(text));
      compared += CompareAfter(before, testing::PassesOf(text));
      if (before.FindGlobal("test")) compared += CompareAfter(before, "legalize");
    }
  }
  EXPECT_GT(compared, 0U);
}

TEST(FileResultsTest, EveryFileOfTheValuePassesRuns) {
  for (const std::filesystem::path& path : testing::ListFiles("tests/passes/legalize/values", ".ll")) {
    SCOPED_TRACE(path.filename().string());
    const std::string text = testing::ReadFile(path);
    // A DXIL operation needs a whole shader around it.
    if (path.filename().string().starts_with("fail_") || text.find("@dx.op.") != std::string::npos) continue;
    ASSERT_OK_AND_ASSIGN(const ir::Module before, text::ParseModule(text));
    EXPECT_GT(CompareAfter(before, testing::PassesOf(text)), 0U);
  }
}

}  // namespace
}  // namespace dxilkit::passes
