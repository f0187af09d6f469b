#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <sstream>
#include <string>
#include <string_view>

#include "ir/analysis/verifier.h"
#include "ir/interp/interpreter.h"
#include "ir/text/parser.h"
#include "tests/support/files.h"
#include "tests/support/status.h"

namespace dxilkit::interp {
namespace {

using testing::ErrorOf;
using ::testing::HasSubstr;

absl::StatusOr<uint64_t> CallText(const std::string& text, absl::Span<const uint64_t> arguments = {},
                                  const CallOptions& options = {}) {
  ASSIGN_OR_RETURN(const ir::Module module, text::ParseModule(text, {.file_name = "t.ll", .keep_positions = true}));
  RETURN_IF_ERROR(ir::Verify(module));
  return Call(module, "test", arguments, options);
}

// `body` defines %r, an i32; `rest` is what stands outside the function.
absl::StatusOr<uint64_t> Compute(std::string_view body, std::string_view rest = "", const CallOptions& options = {}) {
  return CallText(fmt::format("define i32 @test() {{\n{}\nret i32 %r\n}}\n{}", body, rest), {}, options);
}

// The expected results are those of LLVM's lli.
TEST(CallTest, GivesTheResultsOfTheSamplePrograms) {
  const auto files = testing::ListFiles("tests/data/programs", ".ll");
  ASSERT_FALSE(files.empty());
  for (std::filesystem::path path : files) {
    ASSERT_OK_AND_ASSIGN(const ir::Module module, text::ParseModule(testing::ReadFile(path)));
    std::istringstream rows(testing::ReadFile(path.replace_extension(".expected")));
    int count = 0;
    for (uint64_t a = 0, b = 0, expected = 0; rows >> a >> b >> expected; ++count) {
      EXPECT_EQ(Call(module, "test", {a, b}), absl::StatusOr<uint64_t>(expected)) << path << " " << a << " " << b;
    }
    EXPECT_GT(count, 0) << path;
  }
}

struct ValueCase {
  const char* body;
  uint32_t expected;
  const char* rest = "";
};

TEST(CallTest, ComputesValues) {
  constexpr ValueCase kCases[] = {
      {"%p = mul i130 18446744073709551615, 18446744073709551615\n%h = lshr i130 %p, 64\n%r = trunc i130 %h to i32",
       0xFFFFFFFE},
      {"%q = sdiv i100 -100000000000000000000007, 10000000000000000000000\n%r = trunc i100 %q to i32", 0xFFFFFFF6},
      {"%q = srem i100 -100000000000000000000007, 10000000000000000000000\n%r = trunc i100 %q to i32", 0xFFFFFFF9},
      {"%b = bitcast <3 x i3> <i3 1, i3 2, i3 3> to i9\n%r = zext i9 %b to i32", 0321},
      {"%f = uitofp i128 1267650675786093127411026624513 to float\n%r = bitcast float %f to i32", 0x71800001},
      {"%w = fptosi double -1.0e20 to i80\n%h = ashr i80 %w, 64\n%r = trunc i80 %h to i32", 0xFFFFFFFA},
      {"%s = fadd half 2048.0, 3.0\n%r = fptoui half %s to i32", 2052},
      {"%r = select i1 true, i32 7, i32 poison", 7},
      {"%m = alloca i32\n%w = load i32, ptr %m\n%k = and i32 %w, -256\n%n = or i32 %k, 5\n%r = and i32 %n, 255", 5},
      {"%m = alloca ptr\nstore ptr @g, ptr %m\n%p = load ptr, ptr %m\n%r = load i32, ptr %p", 9, "@g = global i32 9"},
      {"%i = ptrtoint ptr @g to i32\n%j = add i32 %i, 4\n%p = inttoptr i32 %j to ptr\n%r = load i32, ptr %p", 2,
       "@g = global [2 x i32] [i32 1, i32 2]"},
      {"call void @f(ptr byval(i32) @g)\n%r = load i32, ptr @g", 9,
       "@g = global i32 9\ndefine void @f(ptr byval(i32) %p) {\nstore i32 1, ptr %p\nret void\n}"},
      {"%x = cmpxchg ptr @g, i32 9, i32 3 seq_cst seq_cst\n%o = atomicrmw nand ptr @g, i32 6 seq_cst\n%r = load i32, "
       "ptr @g",
       0xFFFFFFFD, "@g = global i32 9"},
  };
  for (const ValueCase& one : kCases)
    EXPECT_EQ(Compute(one.body, one.rest), absl::StatusOr<uint64_t>(one.expected)) << one.body;
}

struct FaultCase {
  const char* body;
  const char* message;
  const char* rest = "";
};

TEST(CallTest, ReportsWhatIsUndefined) {
  constexpr FaultCase kCases[] = {
      {"%r = add nsw i32 2147483647, 1", "t.ll:3:1: error: in function @test: the result is poison"},
      {"%r = sub nuw i32 0, 1", "the result is poison"},
      {"%r = shl i32 1, 32", "the result is poison"},
      {"%r = lshr exact i32 3, 1", "the result is poison"},
      {"%r = or disjoint i32 3, 1", "the result is poison"},
      {"%r = zext nneg i8 -1 to i32", "the result is poison"},
      {"%r = fptoui float -2.0 to i32", "the result is poison"},
      {"%f = fdiv ninf float 1.0, 0.0\n%r = bitcast float %f to i32", "the result is poison"},
      {"%r = extractelement <2 x i32> zeroinitializer, i32 2", "the result is poison"},
      {"%r = and i32 undef, 1", "the result is undefined"},
      {"%r = udiv i32 1, 0", "t.ll:2:1: error: in function @test: division by zero"},
      {"%r = udiv i32 1, undef", "division by an undefined value"},
      {"%r = udiv i32 1, poison", "division by poison"},
      {"%r = srem i32 -2147483648, -1", "signed division overflows"},
      {"br i1 undef, label %a, label %a\na:\n%r = add i32 0, 0", "a branch on an undefined value"},
      {"br i1 poison, label %a, label %a\na:\n%r = add i32 0, 0", "a branch on poison"},
      {"unreachable\na:\n%r = add i32 0, 0", "`unreachable` is reached"},
      {"%m = alloca i16\n%r = load i32, ptr %m", "the access is out of bounds"},
      {"%m = alloca i32\n%p = getelementptr inbounds i8, ptr %m, i32 5\n%r = load i32, ptr %p",
       "the address is poison"},
      {"%r = load i32, ptr undef", "the address is undefined"},
      {"%r = load i32, ptr null", "the address is in no variable"},
      {"%m = alloca i64\n%p = getelementptr i8, ptr %m, i32 2\n%r = load i32, ptr %p, align 4",
       "lacks the stated alignment"},
      {"%r = load i32, ptr @g\nstore i32 0, ptr @g", "the variable is constant", "@g = constant i32 1"},
      {"%r = load i32, ptr @g", "the variable is only declared", "@g = external global i32"},
      {"%m = alloca i32\ncall void @llvm.lifetime.end.p0(ptr %m)\n%r = load i32, ptr %m", "lifetime has ended",
       "declare void @llvm.lifetime.end.p0(ptr)"},
      {"%p = call ptr @f()\n%m = alloca i32\n%r = load i32, ptr %p", "out of bounds",
       "define ptr @f() {\n%m = alloca i32\nret ptr %m\n}"},
      {"%m = alloca i64\n%p = getelementptr i8, ptr %m, i32 2\ncall void @llvm.memcpy.p0.p0.i32(ptr %m, ptr %p, i32 4, "
       "i1 false)\n%r = add i32 0, 0",
       "the source and the destination overlap", "declare void @llvm.memcpy.p0.p0.i32(ptr, ptr, i32, i1)"},
      {"call void @llvm.assume(i1 false)\n%r = add i32 0, 0", "the assumption does not hold",
       "declare void @llvm.assume(i1)"},
      {"%r = call i32 @llvm.smax.i32(i32 1)", "@llvm.smax.i32 has no body and is no known intrinsic",
       "declare i32 @llvm.smax.i32(i32)"},
      {"%r = call i32 null()", "no function of the call's type"},
      {"%m = alloca [4000000000 x i8]\n%r = add i32 0, 0", "the memory limit"},
  };
  for (const FaultCase& one : kCases)
    EXPECT_THAT(ErrorOf(Compute(one.body, one.rest)), HasSubstr(one.message)) << one.body;
}

TEST(CallTest, FreezeTakesTheChosenBits) {
  EXPECT_EQ(Compute("%u = and i32 undef, 255\n%r = freeze i32 %u", "", {.frozen_bits = 0x1234}),
            absl::StatusOr<uint64_t>(0x34));
}

TEST(CallTest, StopsAtTheStepLimit) {
  const absl::Status status =
      CallText("define void @test() {\nbr label %a\na:\nbr label %a\n}", {}, {.max_steps = 100}).status();
  EXPECT_EQ(status.code(), absl::StatusCode::kResourceExhausted);
  EXPECT_THAT(ErrorOf(status), HasSubstr("t.ll:4:1: error: in function @test: the run exceeds the step limit"));
}

TEST(CallTest, CallDepthDoesNotUseTheHostsStack) {
  constexpr uint64_t kDepth = 30000;
  EXPECT_EQ(CallText(R"(define i32 @test(i32 %n) {
    %last = icmp eq i32 %n, 0
    br i1 %last, label %end, label %more
  more:
    %less = sub i32 %n, 1
    %inner = call i32 @test(i32 %less)
    %sum = add i32 %inner, 2
    ret i32 %sum
  end:
    ret i32 0
  })",
                     {kDepth}),
            absl::StatusOr<uint64_t>(2 * kDepth));
}

TEST(CallTest, RefusesWhatItCannotCall) {
  EXPECT_THAT(ErrorOf(CallText("declare void @test()")), HasSubstr("defines no function @test"));
  EXPECT_THAT(ErrorOf(CallText("define void @test(i32 %a) {\nret void\n}")), HasSubstr("takes 1 arguments, not 0"));
  EXPECT_THAT(ErrorOf(CallText("define void @test(ptr %a) {\nret void\n}", {0})),
              HasSubstr("numbers of up to 64 bits"));
}

}  // namespace
}  // namespace dxilkit::interp
