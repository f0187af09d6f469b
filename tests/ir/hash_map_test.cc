#include "ir/support/hash_map.h"

#include <gtest/gtest.h>

#include <map>
#include <random>

namespace dxilkit {
namespace {

TEST(HashMap, AgreesWithAnOrderedMapUnderRandomChanges) {
  std::mt19937 random(3);
  HashMap<uint32_t, int> ours;
  std::map<uint32_t, int> reference;
  for (int step = 0; step < 50000; ++step) {
    const uint32_t key = random() % 300;
    ASSERT_EQ(ours.contains(key), reference.contains(key));
    if (random() % 2 == 0) {
      ASSERT_EQ(ours.try_emplace(key, step).first->second, reference.try_emplace(key, step).first->second);
    } else {
      ASSERT_EQ(ours.erase(key), reference.erase(key));
    }
  }
  EXPECT_EQ((std::map<uint32_t, int>(ours.begin(), ours.end())), reference);
}

TEST(HashMap, IteratesInOrderOfInsertion) {
  HashMap<int, int> map;
  for (int key = 100; key > 0; --key) map[key] = key;
  int expected = 100;
  for (const auto& [key, value] : map) EXPECT_EQ(key, expected--);
  EXPECT_EQ(expected, 0);
}

}  // namespace
}  // namespace dxilkit
