#include "ir/dxil/edit/taken_registers.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <random>

namespace dxilkit::dxil {
namespace {

TEST(TakenRegisters, AgreesWithATableOfFlags) {
  std::mt19937 random(1);
  for (int round = 0; round < 100; ++round) {
    TakenRegisters taken;
    std::array<bool, 128> flags{};
    for (int step = 0; step < 30; ++step) {
      const uint32_t first = random() % 100;
      const uint32_t count = 1 + random() % 6;
      ASSERT_EQ(taken.HasAnyOf(first, first + count - 1), std::count(&flags[first], &flags[first + count], true) > 0);
      ASSERT_EQ(taken.FirstFree(count), std::search_n(flags.begin(), flags.end(), count, false) - flags.begin());
      taken.Take(first, first + count - 1);
      std::fill_n(&flags[first], count, true);
    }
  }
}

TEST(TakenRegisters, NothingIsFreeAfterAnUnboundedArray) {
  TakenRegisters taken;
  taken.Take(2, UINT32_MAX);
  EXPECT_EQ(taken.FirstFree(2), 0);
  EXPECT_EQ(taken.FirstFree(3), uint64_t{1} << 32);
}

}  // namespace
}  // namespace dxilkit::dxil
