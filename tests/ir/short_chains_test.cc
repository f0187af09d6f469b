#include "ir/transform/short_chains.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <random>

namespace dxilkit::ir {
namespace {

TEST(ShortChains, EveryChainHasTwoLinksAtMostAndEndsAtTheLastReplacement) {
  constexpr uint32_t kCount = 200;
  for (uint32_t seed = 0; seed < 20; ++seed) {
    std::mt19937 random(seed);
    std::vector<InstId> left;
    left.reserve(kCount);
    for (uint32_t index = 0; index < kCount; ++index) left.emplace_back(index);
    std::vector<Value> expected(left.begin(), left.end());
    std::ranges::shuffle(left, random);
    Forwarding forwarding;
    ShortChains chains;
    while (left.size() > 1) {
      const InstId old = left.back();
      left.pop_back();
      // A low seed makes long series, and a high one many that merge.
      const size_t back = random() % std::min<size_t>(left.size(), seed + 1);
      const Value replacement = random() % 50 == 0 ? Value::Argument(0) : Value(left[left.size() - 1 - back]);
      forwarding.Set(old, replacement);
      chains.NoteReplacement(forwarding, old, replacement);
      std::ranges::replace(expected, Value(old), replacement);
      for (uint32_t index = 0; index < kCount; ++index) {
        ASSERT_FALSE(forwarding.Next(forwarding.Next(forwarding.Next(InstId(index))))) << seed;
        ASSERT_EQ(forwarding.Resolve(InstId(index)), expected[index]) << seed;
      }
    }
  }
}

}  // namespace
}  // namespace dxilkit::ir
