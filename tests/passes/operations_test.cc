// Every integer operation and intrinsic at every kind of width, and the float intrinsics, on the values where they are
// most likely to go wrong. The interpreter gives the results before and after `legalize`.
#include <bit>
#include <cmath>
#include <limits>
#include <random>
#include <string>
#include <vector>

#include "absl/numeric/int128.h"
#include "absl/strings/str_replace.h"
#include "ir/interp/interpreter.h"
#include "ir/text/parser.h"
#include "passes/runner.h"
#include "tests/support/status.h"

namespace dxilkit::passes {
namespace {

using Arguments = std::vector<uint64_t>;

// Compares on those inputs for which the original is defined, and returns how many those are.
int CompareResults(const std::string& source, const std::vector<Arguments>& inputs) {
  SCOPED_TRACE(source);
  const absl::StatusOr<ir::Module> original = text::ParseModule(source);
  EXPECT_OK(original);
  if (!original.ok()) return 0;
  ir::Module legal = *original;
  const absl::Status status = RunPasses(legal, "legalize", {.verify_each = true}).status();
  EXPECT_OK(status);
  int compared = 0;
  for (const Arguments& input : inputs) {
    const absl::StatusOr<uint64_t> expected = interp::Call(*original, "test", input);
    if (!expected.ok() || !status.ok()) continue;
    EXPECT_EQ(interp::Call(legal, "test", input), expected) << ::testing::PrintToString(input);
    ++compared;
  }
  return compared;
}

// Each computes %r from %a and %b, all of type T.
std::vector<std::string> IntegerBodies(uint32_t width) {
  std::vector<std::string> bodies;
  for (const char* opcode : {"add", "sub", "mul", "udiv", "sdiv", "urem", "srem", "shl", "lshr", "ashr"}) {
    bodies.push_back(fmt::format("%r = {} T %a, %b", opcode));
  }
  for (const char* opcode : {"udiv", "sdiv", "srem"}) bodies.push_back(fmt::format("%r = {} T %a, 4", opcode));
  for (const char* predicate : {"eq", "ule", "sgt"}) {
    bodies.push_back(fmt::format("%c = icmp {} T %a, %b\n%r = select i1 %c, T %a, T 1", predicate));
  }
  for (const char* name : {"sadd.sat", "uadd.sat", "ssub.sat", "usub.sat", "sshl.sat", "ushl.sat", "smin", "scmp.T"}) {
    bodies.push_back(fmt::format("declare T @llvm.{0}.T(T, T)|%r = call T @llvm.{0}.T(T %a, T %b)", name));
  }
  for (const char* name : {"sadd", "usub", "smul", "umul"}) {
    bodies.push_back(fmt::format(
        "declare {{T, i1}} @llvm.{0}.with.overflow.T(T, T)|%p = call {{T, i1}} @llvm.{0}.with.overflow.T(T %a, T %b)\n"
        "%v = extractvalue {{T, i1}} %p, 0\n%c = extractvalue {{T, i1}} %p, 1\n%r = select i1 %c, T %b, T %v",
        name));
  }
  for (const char* name : {"fshl", "fshr"}) {
    bodies.push_back(fmt::format(
        "declare T @llvm.{0}.T(T, T, T)|%n = xor T %a, -1\n%r = call T @llvm.{0}.T(T %a, T %n, T %b)", name));
  }
  for (const char* name : {"abs", "ctlz", "cttz"}) {
    bodies.push_back(fmt::format("declare T @llvm.{0}.T(T, i1)|%r = call T @llvm.{0}.T(T %a, i1 false)", name));
  }
  for (const char* name : {"ctpop", "bitreverse", width % 16 == 0 ? "bswap" : "ctpop"}) {
    bodies.push_back(fmt::format("declare T @llvm.{0}.T(T)|%r = call T @llvm.{0}.T(T %a)", name));
  }
  for (const char* real : {"half", "float", "double"}) {
    for (const char sign : {'s', 'u'}) {
      bodies.push_back(
          fmt::format("%f = {1}itofp T %a to {0}\n%g = fmul {0} %f, 0.75\n%r = fpto{1}i {0} %g to T", real, sign));
    }
  }
  for (const char sign : {'s', 'u'}) {
    bodies.push_back(
        fmt::format("declare T @llvm.fpto{0}i.sat.T.f32(float)|%f = bitcast i32 %a0 to float\n"
                    "%r = call T @llvm.fpto{0}i.sat.T.f32(float %f)",
                    sign));
  }
  bodies.emplace_back(
      "switch T %a, label %other [ T -1, label %hit T 1, label %hit ]\nhit:\nbr label %other\nother:\n"
      "%r = phi T [ %a, %entry ], [ %b, %hit ]");
  return bodies;
}

// The operands arrive in 32-bit words, and the result's words are hashed. An i64 parameter makes limbs 64 bits wide.
std::string IntegerProgram(uint32_t width, const std::string& body, bool has_i64) {
  const size_t bar = body.find('|');
  std::string source = bar == std::string::npos ? "" : body.substr(0, bar);
  source += fmt::format(
      "\ndefine i32 @test(i32 %a0, i32 %a1, i32 %a2, i32 %a3, i32 %b0, i32 %b1, i32 %b2, i32 %b3, {} %unused) "
      "{{\nentry:\n",
      has_i64 ? "i64" : "i32");
  for (const char name : {'a', 'b'}) {
    for (int word = 0; word < 4; ++word) {
      source += fmt::format("%{0}.v{1} = insertelement <4 x i32> {2}, i32 %{0}{1}, i32 {1}\n", name, word,
                            word == 0 ? "poison" : fmt::format("%{}.v{}", name, word - 1));
    }
    source += fmt::format("%{0}.all = bitcast <4 x i32> %{0}.v3 to i128\n%{0} = {1} i128 %{0}.all to T\n", name,
                          width == 128 ? "bitcast" : "trunc");
  }
  source += body.substr(bar + 1) + fmt::format("\n%all = {} T %r to i128\n", width == 128 ? "bitcast" : "zext");
  source += R"(%words = bitcast i128 %all to <4 x i32>
%mixed = mul <4 x i32> %words, <i32 1, i32 2654435761, i32 40503, i32 2246822519>
%hash = call i32 @llvm.vector.reduce.add.v4i32(<4 x i32> %mixed)
ret i32 %hash
}
declare i32 @llvm.vector.reduce.add.v4i32(<4 x i32>)
)";
  return absl::StrReplaceAll(source, {{"T", fmt::format("i{}", width)}});
}

std::vector<Arguments> IntegerInputs(uint32_t width, std::mt19937_64& random) {
  const absl::uint128 sign = absl::uint128(1) << (width - 1);
  const auto any = [&] {
    const uint64_t high = random();
    return absl::MakeUint128(high, random());
  };
  const auto pick = [&]() -> absl::uint128 {
    const absl::uint128 noise = any();
    const absl::uint128 edges[] = {
        0, 1, ~absl::uint128(0), sign, sign - 1, noise % width, noise, noise >> (random() % 128)};
    // Bits past the width must not matter.
    return edges[random() % std::size(edges)] ^ (width == 128 ? 0 : any() << width);
  };
  std::vector<Arguments> inputs(10);
  for (Arguments& input : inputs) {
    // The first input of each is one on which every operation is defined.
    const bool is_first = &input == inputs.data();
    for (const absl::uint128 operand : {is_first ? 3 : pick(), is_first ? 2 : pick()}) {
      for (int bit = 0; bit < 128; bit += 32) input.push_back(static_cast<uint32_t>(operand >> bit));
    }
    input.push_back(0);
  }
  return inputs;
}

class IntegerOperations : public ::testing::TestWithParam<std::pair<uint32_t, bool>> {};

TEST_P(IntegerOperations, KeepTheirResults) {
  const auto [width, has_i64] = GetParam();
  std::mt19937_64 random(width);
  for (const std::string& body : IntegerBodies(width)) {
    EXPECT_GT(CompareResults(IntegerProgram(width, body, has_i64), IntegerInputs(width, random)), 0) << body;
  }
}

constexpr std::pair<uint32_t, bool> kWidths[] = {{5, false},  {32, false}, {33, false}, {48, true},
                                                 {64, false}, {96, false}, {128, true}};
INSTANTIATE_TEST_SUITE_P(Widths, IntegerOperations, ::testing::ValuesIn(kWidths));

constexpr float kInfinity = std::numeric_limits<float>::infinity();
constexpr float kNan = std::numeric_limits<float>::quiet_NaN();

std::string FloatProgram(std::string_view name, bool is_binary) {
  return fmt::format(
      "declare float @llvm.{0}.f32(float{1})\ndefine float @test(float %a, float %b) {{\n"
      "%r = call float @llvm.{0}.f32(float %a{2})\nret float %r\n}}",
      name, is_binary ? ", float" : "", is_binary ? ", float %b" : "");
}

Arguments BitsOf(float first, float second) {
  return {std::bit_cast<uint32_t>(first), std::bit_cast<uint32_t>(second)};
}

TEST(FloatIntrinsics, RoundAsLlvmDoes) {
  std::vector<Arguments> inputs;
  for (const float size :
       {0.0F, 0.49999997F, 0.5F, 1.0F, 1.5F, 2.5F, 2.75F, 8388607.5F, 8388609.0F, 1e30F, kInfinity}) {
    inputs.push_back(BitsOf(size, 0));
    inputs.push_back(BitsOf(-size, 0));
  }
  for (const char* name : {"fabs", "floor", "ceil", "trunc", "round", "roundeven"}) {
    EXPECT_EQ(CompareResults(FloatProgram(name, false), inputs), static_cast<int>(inputs.size()));
  }
}

TEST(FloatIntrinsics, TreatNansAndZerosAsLlvmDoes) {
  std::vector<Arguments> inputs = {BitsOf(1, -2), BitsOf(-2, 1), BitsOf(kNan, 1), BitsOf(1, kNan)};
  for (const char* name : {"minnum", "maxnum", "copysign"})
    EXPECT_EQ(CompareResults(FloatProgram(name, true), inputs), 4);
  inputs.push_back(BitsOf(0.0F, -0.0F));
  inputs.push_back(BitsOf(-0.0F, 0.0F));
  for (const char* name : {"minimum", "maximum"}) EXPECT_EQ(CompareResults(FloatProgram(name, true), inputs), 6);
}

TEST(FloatIntrinsics, EachClassIsItsOwnBit) {
  constexpr uint32_t kOneOfEachClass[] = {0xFF800001, 0x7FC00000, 0xFF800000, 0x80800000, 0x807FFFFF,
                                          0x80000000, 0x00000000, 0x00000001, 0x7F7FFFFF, 0x7F800000};
  for (size_t tested = 0; tested < std::size(kOneOfEachClass); ++tested) {
    const std::string source = fmt::format(
        "declare i1 @llvm.is.fpclass.f32(float, i32)\ndefine i1 @test(float %a) {{\n"
        "%r = call i1 @llvm.is.fpclass.f32(float %a, i32 {})\nret i1 %r\n}}",
        1 << tested);
    ASSERT_OK_AND_ASSIGN(ir::Module module, text::ParseModule(source));
    ASSERT_OK(RunPasses(module, "legalize"));
    for (size_t given = 0; given < std::size(kOneOfEachClass); ++given) {
      EXPECT_EQ(*interp::Call(module, "test", {kOneOfEachClass[given]}), tested == given ? 1U : 0U)
          << tested << " " << given;
    }
  }
}

}  // namespace
}  // namespace dxilkit::passes
