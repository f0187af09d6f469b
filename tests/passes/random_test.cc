// Random programs must give the same results in the interpreter after every pass. DXILKIT_RANDOM_COUNT and
// DXILKIT_RANDOM_SEED choose how many are run, and the first seed.
#include <gtest/gtest.h>

#include <array>
#include <cstdlib>
#include <string>
#include <vector>

#include "bitcode/write/writer.h"
#include "ir/analysis/fingerprint.h"
#include "ir/analysis/verifier.h"
#include "ir/interp/interpreter.h"
#include "ir/text/parser.h"
#include "passes/runner.h"
#include "tests/passes/random_program.h"
#include "tests/support/files.h"
#include "tests/support/pass_files.h"

namespace dxilkit::testing {
namespace {

constexpr uint64_t kQuickCount = 60;
constexpr size_t kMaxFailures = 25;

uint64_t Setting(const char* name, uint64_t otherwise) {
  const char* text = std::getenv(name);
  return text == nullptr ? otherwise : std::stoull(text);
}

using Results = std::array<uint64_t, 3>;

absl::StatusOr<Results> Execute(const ir::Module& module, uint64_t seed) {
  RETURN_IF_ERROR(ir::Verify(module));
  const uint64_t mixed = (seed + 1) * 0x9E3779B97F4A7C15;
  const uint64_t arguments[][2] = {
      {mixed >> 32, mixed >> 7}, {~mixed >> 19, seed % 7}, {0 - seed % 3, 0x7FFFFFFF + seed % 2}};
  Results results{};
  for (size_t index = 0; index < results.size(); ++index) {
    ASSIGN_OR_RETURN(results[index], interp::Call(module, "test", arguments[index], {.frozen_bits = mixed}));
  }
  return results;
}

// With `may_refuse`, only a pass that succeeds is held to the results.
absl::Status CheckPasses(ir::Module& module, const std::string& names, uint64_t seed, const Results& expected,
                         bool may_refuse) {
  ir::Fingerprint checked(module);
  absl::Status verdict;
  passes::PassOptions options{.input_is_verified = true};
  options.after_pass = [&](const passes::Pass& pass, const ir::Module& changed, std::chrono::nanoseconds) {
    if (checked.Matches(changed)) return verdict;
    checked = ir::Fingerprint(changed);
    const absl::StatusOr<Results> results = Execute(changed, seed);
    if (!results.ok() || *results != expected) {
      verdict =
          At(fmt::format("after {}", pass.name), results.ok() ? Error("the result has changed") : results.status());
    }
    return verdict;
  };
  const absl::Status status = passes::RunPasses(module, names, options).status();
  return At(fmt::format("--passes={}", names), may_refuse ? verdict : status);
}

// Passes alone, and in orders that no pipeline has.
std::string SomePasses(uint64_t seed) {
  std::vector<std::string> names;
  for (const passes::Pass& pass : passes::AllPasses()) {
    if (pass.run != nullptr && !pass.only_reads && !pass.name.starts_with("lower")) names.emplace_back(pass.name);
  }
  return names[seed % names.size()] + "," + names[seed / names.size() % names.size()];
}

absl::Status CheckProgram(const std::string& text, const std::string& some_passes, uint64_t seed) {
  ASSIGN_OR_RETURN(const ir::Module original,
                   text::ParseModule(text, {.file_name = "random.ll", .keep_positions = true}));
  const absl::StatusOr<Results> expected = Execute(original, seed);
  if (!expected.ok()) return At("the generator is at fault", expected.status());
  ir::Module module = original;
  RETURN_IF_ERROR(CheckPasses(module, some_passes, seed, *expected, true));
  module = original;
  const bool optimizes = seed % 4 == 0;
  RETURN_IF_ERROR(
      CheckPasses(module, optimizes ? "optimize,fold,legalize,optimize" : "legalize", seed, *expected, false));
  // The pipeline takes this on trust.
  const ir::LoopFaults faults = passes::Census(module, passes::Origin(module)).loop_faults();
  if (faults.irreducible || faults.endless) return Error("a loop has two entries or no exit");
  return bitcode::WriteModule(module).status();
}

TEST(RandomProgramTest, PassesKeepResults) {
  const uint64_t first = Setting("DXILKIT_RANDOM_SEED", 0);
  const uint64_t end = first + Setting("DXILKIT_RANDOM_COUNT", kQuickCount);
  std::string shortest;
  size_t failures = 0;
  for (uint64_t seed = first; seed < end && failures < kMaxFailures; ++seed) {
    const std::string text = RandomProgram(seed);
    const absl::Status status = CheckProgram(text, SomePasses(seed), seed);
    if (status.ok()) continue;
    ++failures;
    ADD_FAILURE() << "seed " << seed << ": " << MessageOf(status);
    if (shortest.empty() || text.size() < shortest.size()) shortest = text + fmt::format("; seed {}\n", seed);
  }
  EXPECT_EQ(failures, 0) << "The shortest failing program:\n" << shortest;
}

// Programs that once showed a fault. Each names the passes that it was run with besides the pipelines.
TEST(RandomProgramTest, RegressionsKeepResults) {
  const std::vector<std::filesystem::path> files = ListFiles("tests/data/random", ".ll");
  ASSERT_FALSE(files.empty());
  for (const std::filesystem::path& path : files) {
    const std::string text = ReadFile(path);
    // The name is the seed of its arguments.
    EXPECT_EQ(CheckProgram(text, std::string(PassesOf(text)), std::stoull(path.stem().string())), absl::OkStatus())
        << path;
  }
}

TEST(RandomProgramTest, ResultsDependOnTheArguments) {
  constexpr uint64_t kCount = 20;
  uint64_t varying = 0;
  for (uint64_t seed = 0; seed < kCount; ++seed) {
    const absl::StatusOr<ir::Module> module = text::ParseModule(RandomProgram(seed));
    const absl::StatusOr<Results> results = module.ok() ? Execute(*module, seed) : module.status();
    ASSERT_EQ(results.status(), absl::OkStatus());
    if ((*results)[0] != (*results)[1]) ++varying;
  }
  EXPECT_GE(varying, kCount - 2);
}

}  // namespace
}  // namespace dxilkit::testing
