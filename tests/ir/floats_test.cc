#include "ir/floats.h"

#include <gtest/gtest.h>

#include <bit>
#include <cmath>
#include <random>

namespace dxilkit::ir {
namespace {

uint64_t ToHalf(double number) { return NarrowFromDoubleBits(std::bit_cast<uint64_t>(number), 16); }

TEST(Floats, EveryHalfSurvivesWidening) {
  for (uint64_t bits = 0; bits <= UINT16_MAX; ++bits)
    ASSERT_EQ(NarrowFromDoubleBits(WidenToDoubleBits(bits, 16), 16), bits);
}

TEST(Floats, HalfRoundsToNearestEven) {
  EXPECT_EQ(ToHalf(1.0), 0x3C00);
  EXPECT_EQ(ToHalf(1.0 + std::ldexp(1, -11)), 0x3C00);
  EXPECT_EQ(ToHalf(1.0 + std::ldexp(3, -11)), 0x3C02);
  EXPECT_EQ(ToHalf(65519.0), 0x7BFF);
  EXPECT_EQ(ToHalf(65520.0), 0x7C00);
  EXPECT_EQ(ToHalf(std::ldexp(1, -25)), 0);
  EXPECT_EQ(ToHalf(-std::ldexp(1.5, -25)), 0x8001);
}

TEST(Floats, FloatAgreesWithTheHost) {
  std::mt19937_64 random(1);
  for (int round = 0; round < 100000; ++round) {
    const double number = std::ldexp(static_cast<double>(static_cast<int64_t>(random()) >> random() % 50),
                                     static_cast<int>(random() % 280) - 220);
    const auto narrow = static_cast<float>(number);
    ASSERT_EQ(NarrowFromDoubleBits(std::bit_cast<uint64_t>(number), 32), std::bit_cast<uint32_t>(narrow)) << number;
    ASSERT_EQ(WidenToDoubleBits(std::bit_cast<uint32_t>(narrow), 32), std::bit_cast<uint64_t>(double{narrow}))
        << number;
  }
}

TEST(Floats, NanKeepsItsPayloadAndStaysNan) {
  EXPECT_EQ(WidenToDoubleBits(0x7F800001, 32), 0x7FF0000020000000U);
  EXPECT_EQ(NarrowFromDoubleBits(0x7FF0000000000001, 32), 0x7FC00000U);
}

}  // namespace
}  // namespace dxilkit::ir
