#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tests/ir/interp/test_shader.h"
#include "tests/support/status.h"

namespace dxilkit::testing {
namespace {

using ::testing::HasSubstr;

constexpr uint32_t kOne = 0x3F800000;
constexpr uint32_t kTwo = 0x40000000;

struct Case {
  const char* code;
  uint32_t expected;
};

Buffers SomeBuffers() {
  return {{Uav(1), {BytesOf({1, 2, 3, 4, 5}), 7}},
          {Uav(2), {BytesOf({0, kOne, kTwo, 0})}},
          {{'t'}, {BytesOf({10, 11, 12})}},
          {{'b'}, {BytesOf({20, 21, 22, 23, 24})}},
          {{'h', 5}, {BytesOf({30, 31})}}};
}

void ExpectResults(absl::Span<const Case> cases) {
  for (const Case& one : cases)
    EXPECT_EQ(ResultsOf({one.code}, 1, {}, SomeBuffers()), absl::StatusOr<Words>(Words{one.expected})) << one.code;
}

TEST(OperationsTest, InstructionsBehaveAsOnAGpu) {
  ExpectResults({{"%r = add nsw i32 2147483647, 1", 0x80000000},
                 {"%r = shl i32 1, 33", 2},
                 {"%r = udiv i32 5, %id", 0xFFFFFFFF},
                 {"%r = urem i32 5, %id", 0xFFFFFFFF},
                 {"%r = sdiv i32 -2147483648, -1", 0x80000000},
                 {"%r = fptoui float -3.0 to i32", 0},
                 {"%r = fptosi float 0x7FF0000000000000 to i32", 0x7FFFFFFF},
                 {"%r = fptosi float 0x7FF8000000000000 to i32", 0}});
}

TEST(OperationsTest, Arithmetic) {
  ExpectResults({
      {"%r = call i32 @dx.op.unaryBits.i32(i32 33, i32 268435456)", 3},
      {"%r = call i32 @dx.op.unaryBits.i32(i32 34, i32 -1)", 0xFFFFFFFF},
      {"%r = call i32 @dx.op.unaryBits.i64(i32 34, i64 -3)", 62},
      {"%r = call i32 @dx.op.unaryBits.i16(i32 32, i16 0)", 0xFFFFFFFF},
      {"%r = call i32 @dx.op.unary.i32(i32 30, i32 305419896)", 0x1E6A2C48},
      {"%r = call i32 @dx.op.tertiary.i32(i32 51, i32 4, i32 8, i32 3584)", 0xFFFFFFFE},
      {"%r = call i32 @dx.op.tertiary.i32(i32 52, i32 8, i32 28, i32 -1)", 15},
      {"%r = call i32 @dx.op.tertiary.i32(i32 50, i32 2565, i32 16713480, i32 100)", 106},
      {"%r = call i32 @dx.op.quaternary.i32(i32 53, i32 4, i32 4, i32 18, i32 4095)", 0xF2F},
      {"%p = call %dx.types.twoi32 @dx.op.binaryWithTwoOuts.i32(i32 41, i32 -2, i32 3)\n%r = extractvalue "
       "%dx.types.twoi32 %p, 0",
       0xFFFFFFFF},
      {"%p = call %dx.types.twoi32 @dx.op.binaryWithTwoOuts.i32(i32 43, i32 17, i32 5)\n%r = extractvalue "
       "%dx.types.twoi32 %p, 1",
       2},
      {"%p = call %dx.types.i32c @dx.op.binaryWithCarryOrBorrow.i32(i32 45, i32 1, i32 2)\n%c = extractvalue "
       "%dx.types.i32c %p, 1\n%r = zext i1 %c to i32",
       1},
      {"%r = call i32 @dx.op.pack4x8.i32(i32 220, i8 2, i32 300, i32 -300, i32 -1, i32 5)", 0x05FF807F},
      {"%r = call i32 @dx.op.pack4x8.i32(i32 220, i8 1, i32 300, i32 -300, i32 -1, i32 5)", 0x050000FF},
      {"%p = call %dx.types.fouri32 @dx.op.unpack4x8.i32(i32 219, i8 1, i32 65024)\n%r = extractvalue "
       "%dx.types.fouri32 %p, 1",
       0xFFFFFFFE},
      {"%r = call i32 @dx.op.legacyF32ToF16(i32 130, float 2051.0)", 0x6801},
      {"%r = call i32 @dx.op.legacyF32ToF16(i32 130, float 1.0e6)", 0x7BFF},
      {"%f = call float @dx.op.unary.f32(i32 7, float 0x7FF8000000000000)\n%r = bitcast float %f to i32", 0},
      {"%f = call float @dx.op.binary.f32(i32 35, float 0x7FF8000000000000, float 1.0)\n%r = bitcast float %f to i32",
       kOne},
      {"%f = call float @dx.op.unary.f32(i32 22, float 0xBD70000000000000)\n%r = bitcast float %f to i32", kOne - 1},
      {"%f = call float @dx.op.unary.f32(i32 26, float 2.5)\n%r = bitcast float %f to i32", kTwo},
      {"%b = call i1 @dx.op.isSpecialFloat.f32(i32 11, float 0x36A0000000000000)\n%r = zext i1 %b to i32", 0},
      {"%v = call <2 x i32> @dx.op.binary.v2i32(i32 38, <2 x i32> <i32 1, i32 9>, <2 x i32> <i32 4, i32 6>)\n"
       "%r = call i32 @dx.op.vectorReduce.v2i32(i32 310, <2 x i32> %v)",
       7},
      {"%f = call float @dx.op.dot.v2f32(i32 311, <2 x float> <float 1.0, float 2.0>, <2 x float> <float 3.0, float "
       "4.0>)\n%r = fptoui float %f to i32",
       11},
  });
}

#define LOAD(handle, index, offset, component)                                                            \
  "%l = call %dx.types.ResRet.i32 @dx.op.bufferLoad.i32(i32 68, H " handle ", i32 " index ", i32 " offset \
  ")\n"                                                                                                   \
  "%r = extractvalue %dx.types.ResRet.i32 %l, " component

TEST(OperationsTest, ReadsOutsideABufferGiveZero) {
  ExpectResults({
      {LOAD("%input", "4", "undef", "1"), 12},
      {LOAD("%input", "4", "undef", "2"), 0},
      {LOAD("%input", "-4", "undef", "1"), 0},
      {LOAD("%pairs", "1", "4", "0"), 4},
      {LOAD("%pairs", "2", "0", "0"), 0},
      {LOAD("%typed", "1", "undef", "0"), kTwo},
      {LOAD("%typed", "1", "undef", "3"), 1},
      {LOAD("%typed", "2", "undef", "0"), 0},
      {"%l = call %dx.types.CBufRet.i32 @dx.op.cbufferLoadLegacy.i32(i32 59, H %constants, i32 1)\n%r = extractvalue "
       "%dx.types.CBufRet.i32 %l, 0",
       24},
      {"%l = call %dx.types.CBufRet.i32 @dx.op.cbufferLoadLegacy.i32(i32 59, H %constants, i32 1)\n%r = extractvalue "
       "%dx.types.CBufRet.i32 %l, 1",
       0},
      {"%d = call %dx.types.Dimensions @dx.op.getDimensions(i32 72, H %pairs, i32 undef)\n%r = extractvalue "
       "%dx.types.Dimensions %d, 0",
       2},
  });
}

TEST(OperationsTest, HandlesComeFromTheHeap) {
  ExpectResults(
      {{"%bare = call H @dx.op.createHandleFromHeap(i32 218, i32 5, i1 false, i1 false)\n"
        "%h = call H @dx.op.annotateHandle(i32 216, H %bare, %dx.types.ResourceProperties { i32 11, i32 0 })\n" LOAD(
            "%h", "4", "undef", "0"),
        31}});
}

TEST(OperationsTest, WritesStayInsideTheirBufferAndFormat) {
  Buffers buffers = SomeBuffers();
  buffers[Uav(0)].bytes = BytesOf({0, 0});
  ASSERT_OK(Dispatch({R"(
    call void @dx.op.bufferStore.i32(i32 69, H %raw, i32 4, i32 undef, i32 8, i32 9, i32 undef, i32 undef, i8 3)
    call void @dx.op.bufferStore.i32(i32 69, H %pairs, i32 2, i32 0, i32 8, i32 undef, i32 undef, i32 undef, i8 1)
    call void @dx.op.bufferStore.f32(i32 69, H %typed, i32 0, i32 undef, float 2.0, float 2.0, float 9.0, float 9.0, i8 15))"},
                     buffers));
  EXPECT_EQ(WordsOf(buffers[Uav(0)].bytes), Words({0, 8}));
  EXPECT_EQ(WordsOf(buffers[Uav(1)].bytes), Words({1, 2, 3, 4, 5}));
  EXPECT_EQ(WordsOf(buffers[Uav(2)].bytes), Words({kTwo, kTwo, kTwo, 0}));
}

TEST(OperationsTest, AtomicsAndCountersSeeEveryThreadOfEveryGroup) {
  Buffers buffers = SomeBuffers();
  ASSERT_OK(Dispatch({R"(
    %a = call i32 @dx.op.atomicBinOp.i32(i32 78, H %pairs, i32 0, i32 0, i32 0, i32 undef, i32 10)
    %b = call i32 @dx.op.atomicBinOp.i32(i32 78, H %pairs, i32 4, i32 0, i32 4, i32 undef, i32 -3)
    %c = call i32 @dx.op.atomicCompareExchange.i32(i32 79, H %pairs, i32 1, i32 0, i32 undef, i32 %id, i32 99)
    %d = call i32 @dx.op.bufferUpdateCounter(i32 70, H %pairs, i8 1))",
                      "i32 4, i32 1, i32 1"},
                     buffers, {.groups = {1, 3, 2}}));
  EXPECT_EQ(WordsOf(buffers[Uav(1)].bytes), Words({241, 0xFFFFFFFD, 99, 4, 5}));
  EXPECT_EQ(buffers[Uav(1)].counter, 31);
}

TEST(OperationsTest, FaultsNameTheInstructionAndTheThread) {
  EXPECT_EQ(ErrorOf(ResultsOf({LOAD("%input", "0", "undef", "0")}, 1)),
            "t.ll:11:1: error: in function @main: BufferLoad: no buffer is bound to input (t0) (thread 0,0,0 of group "
            "0,0,0)");
  const std::pair<const char*, const char*> cases[] = {
      {LOAD("%texture", "0", "undef", "0"), "no texture is bound to texture (t1)"},
      {LOAD("%constants", "0", "undef", "0"), "constants (b0) is not a raw, structured or typed buffer"},
      {"%h = call H @dx.op.createHandle(i32 57, i8 1, i32 0, i32 3, i1 false)\n" LOAD("%h", "0", "undef", "0"),
       "outside the registers of every resource"},
      {LOAD("%pairs", "0", "4", "1"), "an undefined value is written to raw (u0)"},
      {"%r = call i32 @dx.op.cbufferLoad.i32(i32 58, H %raw, i32 0, i32 4)", "raw (u0) is not a constant buffer"},
      {"%r = call i32 @dx.op.bufferUpdateCounter(i32 70, H %raw, i8 1)", "raw (u0) has no counter"},
      {"%r = call i32 @dx.op.atomicBinOp.i32(i32 78, H %input, i32 0, i32 0, i32 0, i32 0, i32 1)",
       "input (t0) cannot be written"},
      {"%r = call i32 @dx.op.atomicBinOp.i32(i32 78, H %pairs, i32 0, i32 0, i32 8, i32 0, i32 1)",
       "goes past the end of its element"},
      {"%r = call i32 @dx.op.atomicBinOp.i32(i32 78, H %raw, i32 0, i32 undef, i32 0, i32 0, i32 1)",
       "the place of a write to raw (u0) is undefined"},
      {"%r = call i32 @dx.op.coverage.i32(i32 91)", "the operation Coverage is not supported"},
      {"%r = call i32 @dx.op.coverage.i32(i32 99999)", "opcode 99999 is not known"},
      {"%r = call i32 @dx.op.unary.i32(i32 30)", "Bfrev takes 2 arguments, not 1"},
      {"%r = call i32 @other()", "@other has no body and is no DXIL operation"},
  };
  for (const auto& [code, message] : cases)
    EXPECT_THAT(ErrorOf(ResultsOf({code}, 1, {}, SomeBuffers())), HasSubstr(message));
}

TEST(OperationsTest, UndefinedValuesCanBeTakenAsZero) {
  constexpr char kCode[] = "%m = alloca i32\n%u = load i32, i32* %m\n%r = add i32 %u, 3";
  EXPECT_THAT(ErrorOf(ResultsOf({kCode}, 1)), HasSubstr("an undefined value is written"));
  EXPECT_EQ(ResultsOf({kCode}, 1, {.undefined_is_zero = true}), absl::StatusOr<Words>(Words{3}));
}

}  // namespace
}  // namespace dxilkit::testing
