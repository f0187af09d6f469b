// A file test of the memory and clean-up passes that defines @test must also give the same results afterwards, so that
// its expected output is known to be right.
#include <filesystem>
#include <string>

#include "ir/interp/interpreter.h"
#include "ir/text/parser.h"
#include "passes/runner.h"
#include "tests/support/files.h"
#include "tests/support/status.h"

namespace dxilkit::passes {
namespace {

constexpr std::string_view kPassesMark = "; PASSES: ";
constexpr uint64_t kArgumentPairs = 40;

void ExpectSameResults(const ir::Module& before, const ir::Module& after) {
  for (uint64_t index = 0; index < kArgumentPairs; ++index) {
    const uint64_t mixed = index * 0x9E3779B97F4A7C15;
    const uint64_t arguments[] = {mixed >> 32, static_cast<uint32_t>(mixed >> 9)};
    ASSERT_OK_AND_ASSIGN(const uint64_t expected, interp::Call(before, "test", arguments));
    ASSERT_OK_AND_ASSIGN(const uint64_t result, interp::Call(after, "test", arguments));
    EXPECT_EQ(result, expected) << arguments[0] << ", " << arguments[1];
  }
}

TEST(FileResultsTest, PassesKeepResults) {
  size_t executed = 0;
  for (const char* folder : {"tests/passes/legalize/memory", "tests/passes/optimize"}) {
    for (const std::filesystem::path& path : testing::ListFiles(folder, ".ll")) {
      SCOPED_TRACE(path.filename().string());
      const std::string text = testing::ReadFile(path);
      ASSERT_OK_AND_ASSIGN(const ir::Module before, text::ParseModule(text));
      if (!before.FindGlobal("test")) continue;
      ASSERT_TRUE(text.starts_with(kPassesMark));
      const std::string own = text.substr(kPassesMark.size(), text.find_first_of("\r\n") - kPassesMark.size());
      for (const std::string& names : {own, std::string("legalize")}) {
        ir::Module after = before;
        ASSERT_OK(RunPasses(after, names).status());
        ExpectSameResults(before, after);
      }
      ++executed;
    }
  }
  EXPECT_GT(executed, 0);
}

}  // namespace
}  // namespace dxilkit::passes
