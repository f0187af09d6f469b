// Where a pass's has_work says no, running it anyway must change nothing. That is tried on the file tests, the sample
// shaders and random programs, at every state that their pipelines take them through.
#include <filesystem>
#include <map>
#include <string>

#include "ir/text/parser.h"
#include "ir/transform/reachable.h"
#include "passes/runner.h"
#include "tests/passes/random_program.h"
#include "tests/support/files.h"
#include "tests/support/pass_files.h"
#include "tests/support/status.h"

namespace dxilkit::passes {
namespace {

constexpr uint64_t kRandomPrograms = 6;

class HasWorkTest : public ::testing::Test {
 protected:
  void Follow(const std::string& text, std::string_view names) {
    ASSERT_OK_AND_ASSIGN(ir::Module module, text::ParseModule(text));
    CheckState(module);
    PassOptions options;
    options.after_pass = [&](const Pass& pass, const ir::Module& state, std::chrono::nanoseconds) {
      SCOPED_TRACE(fmt::format("after {}", pass.name));
      if (pass.has_work != nullptr && pass.run != nullptr) CheckState(state);
      return absl::OkStatus();
    };
    // A pipeline that refuses the module has still passed through states.
    RunPasses(module, names, options).IgnoreError();
  }

  std::map<std::string_view, size_t> refusals_;

 private:
  void CheckState(ir::Module module) {
    for (const ir::GlobalId function : module.Definitions()) {
      ir::Rewriter rewriter(module, function);
      ir::KeepReachable(rewriter);
    }
    const Census census(module, Origin(module));
    // Most passes refuse one, which is no change either.
    if (census.Has(ir::Opcode::kInvoke)) return;
    for (const Pass& pass : AllPasses()) {
      if (pass.run == nullptr || pass.has_work == nullptr || pass.has_work(module, census)) continue;
      ++refusals_[pass.name];
      const PassOptions options{.input_is_verified = true, .user_passes = {{"anyway", pass.run}}};
      ASSERT_EQ(RunPasses(module, "anyway", options), absl::StatusOr<bool>(false)) << pass.name;
    }
  }
};

TEST_F(HasWorkTest, FalseMeansThatRunningChangesNothing) {
  for (const std::filesystem::path& path : testing::ListFiles("tests/passes", ".ll")) {
    SCOPED_TRACE(path.filename().string());
    const std::string text = testing::ReadFile(path);
    if (!path.filename().string().starts_with("fail_")) Follow(text, testing::PassesOf(text));
  }
  for (const std::filesystem::path& path : testing::ListFiles("tests/data/hlsl", ".ll")) {
    SCOPED_TRACE(path.filename().string());
    if (path.stem().extension() == ".O2") Follow(testing::ReadFile(path), "lower");
  }
  for (uint64_t seed = 0; seed < kRandomPrograms; ++seed) {
    SCOPED_TRACE(seed);
    Follow(testing::RandomProgram(seed), "legalize");
  }
  for (const Pass& pass : AllPasses()) {
    EXPECT_EQ(refusals_[pass.name] != 0, pass.run != nullptr && pass.has_work != nullptr) << pass.name;
  }
}

}  // namespace
}  // namespace dxilkit::passes
