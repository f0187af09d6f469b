// A run on several threads gives what a run on one gives, whether or not its groups can see each other.
#include "dxilkit/run.h"

#include <gtest/gtest.h>

#include <thread>

#include "tests/support/files.h"
#include "tests/support/status.h"

namespace dxilkit::testing {
namespace {

class RunOnThreadsTest : public ::testing::Test {
 protected:
  // The UAVs and outputs, or the error.
  std::string ResultOf(const Shader& shader, RunOptions options, bool has_threads) {
    options.seed = 1;
    if (has_threads) {
      options.on_threads = [&](const std::function<void()>& work) {
        ++rounds_;
        std::thread first(work), second(work);
        first.join();
        second.join();
      };
    }
    options.on_progress = [&](uint64_t done, uint64_t total) { is_done_ = done == total; };
    BoundResources resources;
    const absl::StatusOr<StageOutputs> outputs = RunShader(shader, options, resources);
    std::string result = outputs.status().ToString();
    for (const auto& [slot, buffer] : resources.buffers) result += buffer.bytes;
    for (const StageOutput& output : outputs.value_or(StageOutputs()).list) result += output.values.bytes;
    return result;
  }
  // Gives how often the threads were called on.
  int ExpectSame(const std::string& file, const RunOptions& options) {
    const Shader shader = Shader::Load(ReadFile(SourcePath("tests/data/run/" + file))).value();
    rounds_ = 0;
    EXPECT_TRUE(ResultOf(shader, options, false) == ResultOf(shader, options, true)) << file << " " << options.entry;
    return rounds_;
  }

  int rounds_ = 0;
  bool is_done_ = false;
};

TEST_F(RunOnThreadsTest, IndependentWorkIsShared) {
  EXPECT_EQ(ExpectSame("workloads.dxil", {.entry = "copy", .groups = {{200, 1, 1}}}), 2);
  EXPECT_EQ(ExpectSame("workloads.dxil", {.entry = "reduce", .groups = {{9, 1, 1}}}), 1);
  EXPECT_EQ(ExpectSame("sunset.dxil", {.size = {{21, 13}}}), 1);
  EXPECT_TRUE(is_done_);
}

TEST_F(RunOnThreadsTest, WorkThatReadsEarlierResultsKeepsItsOrder) {
  EXPECT_EQ(ExpectSame("workloads.dxil", {.entry = "chain", .groups = {{200, 1, 1}}}), 1);
  // Groups of different rows write the same elements.
  EXPECT_EQ(ExpectSame("workloads.dxil", {.entry = "copy", .groups = {{4, 50, 1}}}), 1);
  EXPECT_EQ(ExpectSame("pixels.dxil", {.size = {{21, 13}}}), 0);
  EXPECT_TRUE(is_done_);
}

TEST_F(RunOnThreadsTest, AHeapIndexOfTwoKindsIsMadeUpOnce) {
  EXPECT_EQ(ExpectSame("heap.dxil", {.groups = {{8, 1, 1}}}), 1);
}

TEST_F(RunOnThreadsTest, TheStepLimitStopsAtTheSamePlace) {
  EXPECT_EQ(ExpectSame("workloads.dxil", {.entry = "copy", .groups = {{16, 1, 1}}, .max_steps = 20000}), 1);
  EXPECT_FALSE(is_done_);
}

}  // namespace
}  // namespace dxilkit::testing
