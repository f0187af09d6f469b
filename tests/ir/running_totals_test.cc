#include "ir/support/running_totals.h"

#include <gtest/gtest.h>

#include <random>
#include <vector>

namespace dxilkit {
namespace {

// Enough rows for four levels, added at the start, at the end and anywhere.
TEST(RunningTotals, AgreesWithAList) {
  std::mt19937 random(1);
  RunningTotals<2> totals;
  std::vector<uint32_t> order = {0}, amounts = {0};
  for (uint32_t row = 1; row < 30'000; ++row) {
    const size_t choices[] = {0, order.size() - 1, random() % order.size()};
    const size_t place = choices[random() % 3];
    ASSERT_EQ(totals.InsertAfter(order[place]), row);
    order.insert(order.begin() + static_cast<ptrdiff_t>(place) + 1, row);
    amounts.push_back(0);
    const auto changed = static_cast<uint32_t>(random() % amounts.size());
    const auto amount = static_cast<uint32_t>(random());
    totals.Add(changed, 1, amount);
    amounts[changed] += amount;
  }
  uint32_t total = 0;
  for (size_t place = 0; place < order.size(); total += amounts[order[place++]]) {
    const uint32_t row = order[place];
    ASSERT_EQ(totals.At(row, 1), amounts[row]);
    ASSERT_EQ(totals.TotalBefore(row, 1), total);
    ASSERT_EQ(totals.TotalBefore(row, 0), 0U);
    ASSERT_EQ(totals.Next(row), order[(place + 1) % order.size()]);
    for (const size_t other : {place, (place + 1) % order.size(), static_cast<size_t>(random() % order.size())})
      ASSERT_EQ(totals.Precedes(row, order[other]), place < other);
  }
}

}  // namespace
}  // namespace dxilkit
