// clang's output for the shaders in tests/data/hlsl, lowered and saved, must compute what DXC's build of them does.
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <string>
#include <vector>

#include "container/shader.h"
#include "ir/dxil/metadata/metadata.h"
#include "ir/interp/shader/run.h"
#include "passes/runner.h"
#include "tests/support/files.h"
#include "tests/support/shaders.h"
#include "tests/support/status.h"

namespace dxilkit::testing {
namespace {

constexpr uint32_t kWords = 4096;
constexpr uint32_t kOutputs = 5;
constexpr uint32_t kRealOutput = 1;
constexpr float kTolerance = 1e-4F;

template <typename Number>
std::vector<Number> NumbersOf(const Buffer& buffer) {
  std::vector<Number> numbers(buffer.bytes.size() / sizeof(Number));
  std::memcpy(numbers.data(), buffer.bytes.data(), buffer.bytes.size());
  return numbers;
}

// Integers below 65,536, or floats from -4 to 4.
Buffer Input(uint32_t seed, bool is_real) {
  Buffer buffer;
  for (uint32_t index = 0; index < kWords; ++index) {
    const uint32_t word = (index * 2654435761U + seed * 40503U) >> 16;
    const float real = (static_cast<float>(word % 2001) - 1000) / 250;
    buffer.bytes.append(is_real ? reinterpret_cast<const char*>(&real) : reinterpret_cast<const char*>(&word),
                        sizeof(word));
  }
  return buffer;
}

absl::StatusOr<Buffers> Execute(const container::Shader& shader) {
  Buffers buffers{{{'t', 0}, Input(0, false)}, {{'t', 1}, Input(1, true)}, {{'b', 0}, Input(2, true)}};
  for (uint32_t number = 0; number < kOutputs; ++number) buffers[{.number = number}].bytes.resize(kWords);
  RETURN_IF_ERROR(interp::Dispatch(shader.module(), {.groups = {2, 1, 1}}, buffers));
  return buffers;
}

absl::StatusOr<container::Shader> LowerAndReload(const std::filesystem::path& path) {
  ASSIGN_OR_RETURN(container::Shader shader, container::Shader::Load(ReadFile(path)));
  RETURN_IF_ERROR(
      testing::ChangeModule(shader, [](ir::Module& module) { return passes::RunPasses(module, "lower").status(); }));
  ASSIGN_OR_RETURN(const Saved saved, shader.Save());
  return container::Shader::Load(saved.bytes);
}

void ExpectSameResults(Buffers ours, Buffers theirs) {
  bool wrote_something = false;
  for (uint32_t number = 0; number < kOutputs; ++number) {
    const Buffer& got = ours[{.number = number}];
    const Buffer& expected = theirs[{.number = number}];
    wrote_something |= expected.bytes.find_first_not_of('\0') != std::string::npos;
    EXPECT_EQ(got.counter, expected.counter) << "u" << number;
    if (number != kRealOutput) {
      EXPECT_EQ(NumbersOf<uint32_t>(got), NumbersOf<uint32_t>(expected)) << "u" << number;
      continue;
    }
    const std::vector<float> reals = NumbersOf<float>(got);
    size_t index = 0;
    for (const float real : NumbersOf<float>(expected)) {
      ASSERT_NEAR(reals[index++], real, kTolerance * std::max(1.0F, std::fabs(real))) << "number " << index;
    }
  }
  EXPECT_TRUE(wrote_something);
}

TEST(SamplesTest, AgreeWithDxc) {
  const auto files = ListFiles("tests/data/hlsl", ".ll");
  ASSERT_FALSE(files.empty());
  for (const std::filesystem::path& path : files) {
    std::filesystem::path reference = path.parent_path() / path.stem();
    // Such as what the README's commands leave here.
    if (!reference.has_extension()) continue;
    SCOPED_TRACE(path.filename().string());
    ASSERT_OK_AND_ASSIGN(const container::Shader ours, LowerAndReload(path));
    ASSERT_OK_AND_ASSIGN(const container::Shader theirs,
                         container::Shader::Load(ReadFile(reference.replace_extension(".dxc.dxil"))));
    ASSERT_OK_AND_ASSIGN(const Buffers got, Execute(ours));
    ASSERT_OK_AND_ASSIGN(const Buffers expected, Execute(theirs));
    ExpectSameResults(got, expected);
    for (const dxil::ShaderFlag flag : {dxil::ShaderFlag::kInt64Ops, dxil::ShaderFlag::kLowPrecisionPresent}) {
      EXPECT_EQ(dxil::ReadMetadata(ours.module())->HasFlag(flag), dxil::ReadMetadata(theirs.module())->HasFlag(flag));
    }
  }
}

TEST(SamplesTest, SquaresAreSquares) {
  ASSERT_OK_AND_ASSIGN(const container::Shader shader, LowerAndReload(SourcePath("tests/data/hlsl/squares.O2.ll")));
  ASSERT_OK_AND_ASSIGN(Buffers buffers, Execute(shader));
  std::vector<uint32_t> squares = NumbersOf<uint32_t>(buffers[{.number = 0}]);
  squares.resize(17);
  EXPECT_EQ(squares, std::vector<uint32_t>({0, 1, 4, 9, 16, 25, 36, 49, 64, 81, 100, 121, 144, 169, 196, 225, 0}));
}

}  // namespace
}  // namespace dxilkit::testing
