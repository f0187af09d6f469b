// The folder and the interpreter share ir/floats.h, so neither can judge it. The oracles here are the definition of a
// half, and the compiler's own float and double.
#include "ir/floats.h"

#include <gtest/gtest.h>

#include <bit>
#include <cmath>
#include <random>

#include "ir/fold.h"

namespace dxilkit::ir {
namespace {

uint64_t ToHalf(double number) { return NarrowFromDoubleBits(std::bit_cast<uint64_t>(number), 16); }

constexpr uint32_t kHalfSign = 0x8000;
constexpr uint32_t kHalfInfinity = 0x7C00;

// By IEEE 754's definition. Infinity comes out as 2^16, which is how it takes part in rounding.
double ValueOfHalf(uint32_t bits) {
  const int exponent = static_cast<int>(bits >> 10 & 31);
  const uint32_t fraction = bits & 1023;
  const double magnitude = exponent == 0 ? std::ldexp(fraction, -24) : std::ldexp(1024 + fraction, exponent - 25);
  return (bits & kHalfSign) != 0 ? -magnitude : magnitude;
}

double MidpointAbove(uint32_t half) { return (ValueOfHalf(half) + ValueOfHalf(half + 1)) / 2; }

// The half nearest to the quotient, found by search. `divisor` is a half, so nothing here rounds.
uint32_t NearestHalf(double dividend, double divisor = 1) {
  uint32_t low = 0;
  for (uint32_t high = kHalfInfinity; low < high;) {
    const uint32_t middle = (low + high) / 2;
    const double bound = MidpointAbove(middle) * std::fabs(divisor);
    if (std::fabs(dividend) > bound || (std::fabs(dividend) == bound && middle % 2 != 0)) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return std::signbit(dividend) != std::signbit(divisor) ? kHalfSign | low : low;
}

TEST(Floats, EveryHalfWidensToItsValueAndBack) {
  for (uint32_t bits = 0; bits <= UINT16_MAX; ++bits) {
    const uint64_t wide = WidenToDoubleBits(bits, 16);
    ASSERT_EQ(NarrowFromDoubleBits(wide, 16), bits);
    const uint32_t magnitude = bits & ~kHalfSign;
    ASSERT_EQ(std::isnan(std::bit_cast<double>(wide)), magnitude > kHalfInfinity) << bits;
    ASSERT_EQ(std::isinf(std::bit_cast<double>(wide)), magnitude == kHalfInfinity) << bits;
    ASSERT_TRUE(magnitude >= kHalfInfinity || wide == std::bit_cast<uint64_t>(ValueOfHalf(bits))) << bits;
  }
}

TEST(Floats, NarrowingTurnsAtEveryMidpointBetweenHalves) {
  for (uint32_t below = 0; below < kHalfInfinity; ++below) {
    const double midpoint = MidpointAbove(below);
    ASSERT_EQ(ToHalf(std::nextafter(midpoint, 0.0)), below);
    ASSERT_EQ(ToHalf(midpoint), below + below % 2);
    ASSERT_EQ(ToHalf(-std::nextafter(midpoint, HUGE_VAL)), kHalfSign | (below + 1));
  }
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

class FoldedFloats : public ::testing::Test {
 protected:
  static constexpr int kRounds = 5000;

  // The bits of the result; nothing if it is undefined.
  std::optional<uint64_t> Fold(Opcode opcode, TypeId to, TypeId from, std::initializer_list<uint64_t> bits) {
    std::vector<Value> operands;
    for (const uint64_t word : bits) operands.push_back(module_.FromWords(from, {word}));
    const Value result = FoldOperation(module_, {.opcode = opcode, .type = to}, operands, Unfixed::kFoldAsLlvm);
    if (!result || module_.IsUndefOrPoison(result)) return std::nullopt;
    return module_.constants[result].bits;
  }

  // Of any size, and often with few bits set, so that ties occur.
  uint64_t RandomBits() {
    uint64_t bits = random_();
    for (uint64_t thinnings = random_() % 5; thinnings > 0; --thinnings) bits &= random_();
    return bits >> random_() % 64;
  }

  static uint64_t BitsOf(float number) { return std::bit_cast<uint32_t>(number); }
  static uint64_t BitsOf(double number) { return std::bit_cast<uint64_t>(number); }

  Module module_;
  std::mt19937_64 random_{1};
};

TEST_F(FoldedFloats, HalfArithmeticGivesTheNearestHalf) {
  const auto finite_half = [&] {
    const auto magnitude = static_cast<uint32_t>(random_() % kHalfInfinity);
    return random_() % 2 == 0 ? magnitude : kHalfSign | magnitude;
  };
  for (int round = 0; round < kRounds; ++round) {
    const uint32_t a = finite_half();
    const uint32_t b = finite_half();
    SCOPED_TRACE(::testing::Message() << std::hex << a << ", " << b);
    // A double holds sums and products of halves exactly.
    const double x = ValueOfHalf(a);
    const double y = ValueOfHalf(b);
    ASSERT_EQ(Fold(Opcode::kFAdd, kHalf, kHalf, {a, b}), NearestHalf(x + y));
    ASSERT_EQ(Fold(Opcode::kFSub, kHalf, kHalf, {a, b}), NearestHalf(x - y));
    ASSERT_EQ(Fold(Opcode::kFMul, kHalf, kHalf, {a, b}), NearestHalf(x * y));
    if (y == 0) continue;
    ASSERT_EQ(Fold(Opcode::kFDiv, kHalf, kHalf, {a, b}), NearestHalf(x, y));
    // Every half is a whole number of the least one.
    const int64_t rest = static_cast<int64_t>(std::ldexp(x, 24)) % static_cast<int64_t>(std::ldexp(y, 24));
    ASSERT_EQ(Fold(Opcode::kFRem, kHalf, kHalf, {a, b}),
              NearestHalf(std::copysign(std::ldexp(static_cast<double>(rest), -24), x)));
  }
}

TEST_F(FoldedFloats, FloatArithmeticAgreesWithTheHost) {
  for (int round = 0; round < kRounds; ++round) {
    // Every other pair is close in size, so that its sum has to round.
    const auto a = static_cast<uint32_t>(random_());
    const auto b = static_cast<uint32_t>(round % 2 == 0 ? random_() : a ^ (random_() & 0x83FFFFFF));
    const auto x = std::bit_cast<float>(a);
    const auto y = std::bit_cast<float>(b);
    if (!std::isfinite(x) || !std::isfinite(y) || y == 0) continue;
    SCOPED_TRACE(::testing::Message() << std::hex << a << ", " << b);
    ASSERT_EQ(Fold(Opcode::kFAdd, kFloat, kFloat, {a, b}), BitsOf(x + y));
    ASSERT_EQ(Fold(Opcode::kFSub, kFloat, kFloat, {a, b}), BitsOf(x - y));
    ASSERT_EQ(Fold(Opcode::kFMul, kFloat, kFloat, {a, b}), BitsOf(x * y));
    ASSERT_EQ(Fold(Opcode::kFDiv, kFloat, kFloat, {a, b}), BitsOf(x / y));
    ASSERT_EQ(Fold(Opcode::kFRem, kFloat, kFloat, {a, b}), BitsOf(std::fmod(x, y)));
    ASSERT_EQ(Fold(Opcode::kFPExt, kDouble, kFloat, {a}), BitsOf(double{x}));
    ASSERT_EQ(Fold(Opcode::kFPTrunc, kHalf, kFloat, {a}), NearestHalf(x));
    const bool fits = x >= -0x1p31F && x < 0x1p31F;
    ASSERT_EQ(Fold(Opcode::kFPToSI, kI32, kFloat, {a}),
              fits ? std::optional<uint64_t>(static_cast<uint32_t>(static_cast<int32_t>(x))) : std::nullopt);
  }
}

TEST_F(FoldedFloats, IntegersRoundOnce) {
  // By way of a double, this would become a tie and round down.
  EXPECT_EQ(Fold(Opcode::kUIToFP, kFloat, kI64, {0x8000'0080'0000'0001}), 0x5F000001U);
  for (int round = 0; round < kRounds; ++round) {
    const auto magnitude = static_cast<int64_t>(RandomBits() >> 1);
    const int64_t number = round % 2 == 0 ? magnitude : -magnitude;
    const auto bits = static_cast<uint64_t>(number);
    SCOPED_TRACE(number);
    ASSERT_EQ(Fold(Opcode::kSIToFP, kFloat, kI64, {bits}), BitsOf(static_cast<float>(number)));
    ASSERT_EQ(Fold(Opcode::kSIToFP, kDouble, kI64, {bits}), BitsOf(static_cast<double>(number)));
    const uint32_t half = NearestHalf(static_cast<double>(number));
    const bool fits = (half & ~kHalfSign) != kHalfInfinity;
    ASSERT_EQ(Fold(Opcode::kSIToFP, kHalf, kI64, {bits}), fits ? std::optional<uint64_t>(half) : std::nullopt);
  }
}

}  // namespace
}  // namespace dxilkit::ir
