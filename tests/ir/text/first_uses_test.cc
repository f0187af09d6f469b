#include "ir/text/first_uses.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <map>

#include "ir/text/numbering.h"

namespace dxilkit::text {
namespace {

using ::testing::ElementsAre;
using ::testing::SizeIs;

// Step N reaches the nodes 0 and N.
class ThousandSteps : public ::testing::Test {
 protected:
  ThousandSteps() {
    for (uint32_t count = 0; count < 1000; ++count) {
      const FirstUses::Step step = uses_.AddStep(count);
      uses_.MakeDue(step);
      reached_[step] = {0, step};
    }
    EXPECT_THAT(Update(), SizeIs(1000));
  }

  // Gives the steps that were taken.
  std::vector<FirstUses::Step> Update() {
    std::vector<FirstUses::Step> taken;
    uses_.TakeDueSteps([&](FirstUses::Step step) {
      taken.push_back(step);
      for (const uint32_t node : reached_[step]) {
        if (uses_.Claim({FirstUses::kNode, node})) uses_.Count({FirstUses::kNode, node});
      }
    });
    return taken;
  }
  uint32_t NumberOf(uint32_t node) { return uses_.NumberOf({FirstUses::kNode, node}); }

  FirstUses uses_;
  std::map<FirstUses::Step, std::vector<uint32_t>> reached_;
};

TEST_F(ThousandSteps, ANewStepDisturbsOnlyTheOneItTakesFrom) {
  const FirstUses::Step added = uses_.AddStep(9);
  uses_.MakeDue(added);
  reached_[added] = {0, 700};
  EXPECT_THAT(Update(), ElementsAre(added, 700));
  EXPECT_EQ(NumberOf(700), 10U);
  EXPECT_EQ(NumberOf(699), 700U);
  EXPECT_EQ(NumberOf(701), 701U);
}

TEST_F(ThousandSteps, AnEmptiedStepDisturbsOnlyItsHeir) {
  reached_[1] = {};
  uses_.MakeDue(1);
  EXPECT_THAT(Update(), ElementsAre(1, 2));
  EXPECT_EQ(NumberOf(0), 0U);
  EXPECT_EQ(NumberOf(1), kNoNumber);
  EXPECT_EQ(NumberOf(1000), 999U);
}

}  // namespace
}  // namespace dxilkit::text
