#include "ir/support/pool.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <random>
#include <vector>

namespace dxilkit {
namespace {

TEST(Pool, AgreesWithAVector) {
  std::mt19937 random(1);
  for (int round = 0; round < 50; ++round) {
    Pool<uint32_t> pool;
    std::vector<uint32_t> expected;
    for (uint32_t step = 0; step < 60; ++step) {
      const size_t place = random() % (expected.size() + 1);
      switch (random() % 5) {
        case 0:
          pool.resize(place + 3, step);
          expected.resize(place + 3, step);
          break;
        case 1: {
          const std::vector<uint32_t> tail(expected.begin() + static_cast<ptrdiff_t>(place), expected.end());
          pool.Append(absl::MakeConstSpan(pool).subspan(place));
          expected.insert(expected.end(), tail.begin(), tail.end());
          break;
        }
        case 2:
          pool = Pool<uint32_t>(pool);
          break;
        default:
          pool.push_back(step);
          expected.push_back(step);
      }
      ASSERT_EQ(std::vector<uint32_t>(pool.begin(), pool.end()), expected);
    }
  }
}

TEST(Pool, KeepsItsRoomWhenItIsAssignedTo) {
  Pool<int> pool(8, 1);
  const int* const room = pool.data();
  for (const Pool<int>& other : {Pool<int>(2, 3), Pool<int>(), Pool<int>(8, 4), Pool<int>(9, 5)}) {
    pool = other;
    EXPECT_THAT(pool, ::testing::ElementsAreArray(other));
    EXPECT_EQ(pool.data() == room, other.size() <= 8);
  }
}

TEST(Pool, RefusesMoreElementsThanItCanCount) {
  Pool<char> pool(1, 'a');
  EXPECT_THROW(pool.Extend(UINT32_MAX), std::bad_alloc);
  EXPECT_THAT(pool, ::testing::ElementsAre('a'));
}

}  // namespace
}  // namespace dxilkit
