#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "ir/text/parser.h"
#include "tests/ir/interp/test_shader.h"
#include "tests/support/files.h"
#include "tests/support/status.h"

namespace dxilkit::testing {
namespace {

using ::testing::HasSubstr;

constexpr char kEight[] = "i32 8, i32 1, i32 1";

void ExpectWaveOfEight(const char* code, const Words& expected, const char* globals = "") {
  EXPECT_EQ(ResultsOf({code, kEight, globals}, 8, {.wave_size = 8}), absl::StatusOr<Words>(expected)) << code;
}

TEST(GroupsTest, WaveOperations) {
  ExpectWaveOfEight("%r = call i32 @dx.op.wavePrefixOp.i32(i32 121, i32 %id, i8 0, i8 1)", {0, 0, 1, 3, 6, 10, 15, 21});
  ExpectWaveOfEight("%r = call i32 @dx.op.wavePrefixOp.i32(i32 121, i32 2, i8 1, i8 1)", {1, 2, 4, 8, 16, 32, 64, 128});
  ExpectWaveOfEight("%v = sub i32 %id, 1\n%r = call i32 @dx.op.waveActiveOp.i32(i32 119, i32 %v, i8 3, i8 0)",
                    Words(8, 6));
  ExpectWaveOfEight("%r = call i32 @dx.op.waveActiveBit.i32(i32 120, i32 %id, i8 1)", Words(8, 7));
  ExpectWaveOfEight("%v = trunc i32 %id to i1\n%r = call i32 @dx.op.wavePrefixOp(i32 136, i1 %v)",
                    {0, 0, 1, 1, 2, 2, 3, 3});
  ExpectWaveOfEight("%e = call i1 @dx.op.waveActiveAllEqual.i32(i32 115, i32 %id)\n%r = select i1 %e, i32 1, i32 2",
                    Words(8, 2));
  ExpectWaveOfEight(R"(%v = urem i32 %id, 3
    %m = call %dx.types.fouri32 @dx.op.waveMatch.i32(i32 165, i32 %v)
    %k = extractvalue %dx.types.fouri32 %m, 0
    %r = call i32 @dx.op.waveMultiPrefixOp.i32(i32 166, i32 %id, i32 %k, i32 0, i32 0, i32 0, i8 0, i8 1))",
                    {0, 0, 0, 0, 1, 2, 3, 5});
}

TEST(GroupsTest, ALastWaveMayBePartlyFilled) {
  EXPECT_EQ(ResultsOf({"%r = call i32 @dx.op.waveAllOp(i32 135, i1 true)", "i32 3, i32 2, i32 1"}, 6, {.wave_size = 4}),
            absl::StatusOr<Words>(Words{4, 4, 4, 4, 2, 2}));
}

// The join stands first in the text, so layout order would not do.
TEST(GroupsTest, LanesPartAtABranchAndMeetAfterIt) {
  ExpectWaveOfEight(R"(%low = icmp ult i32 %id, 3
    br i1 %low, label %then, label %else
  join:
    %inside = phi i32 [ %a, %then ], [ %b, %else ]
    %after = call i32 @dx.op.waveActiveOp.i32(i32 119, i32 10, i8 0, i8 1)
    br label %end
  then:
    %a = call i32 @count()
    br label %join
  else:
    %b = call i32 @count()
    br label %join
  end:
    %r = add i32 %inside, %after)",
                    {83, 83, 83, 85, 85, 85, 85, 85},
                    "define i32 @count() {\n%n = call i32 @dx.op.waveAllOp(i32 135, i1 true)\nret i32 %n\n}");
}

// A lane takes part in the round of its number modulo 3, and leaves after it.
TEST(GroupsTest, LanesKeepToTheirIteration) {
  ExpectWaveOfEight(R"(%mine = urem i32 %id, 3
    br label %loop
  loop:
    %round = phi i32 [ 0, %entry ], [ %next, %latch ]
    %now = icmp eq i32 %round, %mine
    br i1 %now, label %work, label %latch
  work:
    %sum = call i32 @dx.op.waveActiveOp.i32(i32 119, i32 %id, i8 0, i8 1)
    br label %latch
  latch:
    %got = phi i32 [ %sum, %work ], [ 0, %loop ]
    %next = add i32 %round, 1
    br i1 %now, label %end, label %loop
  end:
    %all = call i32 @dx.op.waveActiveOp.i32(i32 119, i32 100, i8 0, i8 1)
    %r = add i32 %got, %all)",
                    {809, 812, 807, 809, 812, 807, 809, 812});
}

TEST(GroupsTest, QuadsAreRowsOrSquares) {
  constexpr char kAcrossY[] = "%r = call i32 @dx.op.quadOp.i32(i32 123, i32 %id, i8 1)";
  constexpr char kSquare[] = "i32 4, i32 2, i32 1";
  ExpectWaveOfEight(kAcrossY, {2, 3, 0, 1, 6, 7, 4, 5});
  ExpectWaveOfEight("%r = call i32 @dx.op.quadReadLaneAt.i32(i32 122, i32 %id, i32 2)", {2, 2, 2, 2, 6, 6, 6, 6});
  ExpectWaveOfEight(
      "%v = icmp eq i32 %id, 5\n%q = call i1 @dx.op.quadVote.i1(i32 222, i1 %v, i8 0)\n%r = zext i1 %q to i32",
      {0, 0, 0, 0, 1, 1, 1, 1});
  EXPECT_EQ(ResultsOf({kAcrossY, kSquare}, 8), absl::StatusOr<Words>(Words{4, 5, 6, 7, 0, 1, 2, 3}));
  EXPECT_EQ(ResultsOf({R"(%square = mul i32 %id, %id
    %f = uitofp i32 %square to float
    %d = call float @dx.op.unary.f32(i32 85, float %f)
    %r = fptoui float %d to i32)",
                       kSquare},
                      8),
            absl::StatusOr<Words>(Words{1, 1, 5, 5, 9, 9, 13, 13}));
}

TEST(GroupsTest, GroupsShareOnlyGroupsharedMemory) {
  constexpr char kGlobals[] = "@shared = addrspace(3) global i32 0\n@own = internal global i32 100";
  EXPECT_EQ(ResultsOf({R"(%old = atomicrmw add i32 addrspace(3)* @shared, i32 %id seq_cst
    %mine = load i32, i32* @own
    store i32 0, i32* @own
    call void @dx.op.barrier(i32 80, i32 9)
    %sum = load i32, i32 addrspace(3)* @shared
    %r = add i32 %sum, %mine)",
                       kEight, kGlobals},
                      8, {.groups = {2, 1, 1}, .wave_size = 4}),
            absl::StatusOr<Words>(Words(8, 128)));
}

TEST(GroupsTest, ABarrierMustBeReachedByAll) {
  EXPECT_THAT(
      ErrorOf(ResultsOf({R"(%some = icmp ugt i32 %id, 4
    br i1 %some, label %wait, label %end
  wait:
    call void @dx.op.barrier(i32 80, i32 9)
    br label %end
  end:
    %r = add i32 0, 0)",
                         kEight},
                        8)),
      HasSubstr(
          "t.ll:14:5: error: in function @main: only 3 of the group's 8 threads reach this barrier (thread 5,0,0"));
}

TEST(GroupsTest, WavesMustReachABarrierInTheSameIteration) {
  const auto run = [](std::string_view turn) {
    const std::string code = "%wave = lshr i32 %id, 2\n%turn = " + std::string(turn) + R"(
    br label %before
  before:
    %j = phi i32 [ 0, %entry ], [ %more, %before ]
    %more = add i32 %j, 1
    %again = icmp ult i32 %j, %id
    br i1 %again, label %before, label %loop
  loop:
    %i = phi i32 [ 0, %before ], [ %r, %next ]
    %is_turn = icmp eq i32 %i, %turn
    br i1 %is_turn, label %wait, label %next
  wait:
    call void @dx.op.barrier(i32 80, i32 9)
    br label %next
  next:
    %r = add i32 %i, 1
    %done = icmp eq i32 %r, 3
    br i1 %done, label %end, label %loop
  end:)";
    return ResultsOf({code, kEight}, 8, {.wave_size = 4});
  };
  EXPECT_EQ(run("add i32 0, 1"), absl::StatusOr<Words>(Words(8, 3)));
  EXPECT_THAT(ErrorOf(run("add i32 %wave, 1")), HasSubstr("only 4 of the group's 8 threads reach this barrier"));
}

TEST(GroupsTest, StopsAtTheStepLimit) {
  const absl::Status status =
      ResultsOf({"%r = add i32 0, 0", kEight}, 8, {.groups = {1000, 1000, 1}, .max_steps = 1000}).status();
  EXPECT_EQ(status.code(), absl::StatusCode::kResourceExhausted);
  EXPECT_THAT(ErrorOf(status), HasSubstr("exceeds the step limit"));
}

TEST(GroupsTest, TheWaveSizeFollowsTheShader) {
  const TestShader shader{.code = "%r = call i32 @dx.op.waveGetLaneCount(i32 112)",
                          .properties = ", i32 11, !{i32 16}"};
  EXPECT_EQ(ResultsOf({shader.code}, 1), absl::StatusOr<Words>(Words{32}));
  EXPECT_EQ(ResultsOf(shader, 1), absl::StatusOr<Words>(Words{16}));
  EXPECT_THAT(ErrorOf(ResultsOf(shader, 1, {.wave_size = 32})), HasSubstr("[WaveSize] does not allow 32"));
  EXPECT_THAT(ErrorOf(ResultsOf(shader, 1, {.wave_size = 12})), HasSubstr("a power of two from 4 to 128, not 12"));
}

TEST(GroupsTest, RefusesWhatIsNoDispatch) {
  constexpr char kCode[] = "%r = add i32 0, 0";
  EXPECT_THAT(ErrorOf(ResultsOf({kCode, "i32 64, i32 64, i32 1"}, 1)), HasSubstr("1 to 1024 threads, not 4096"));
  EXPECT_THAT(ErrorOf(ResultsOf({kCode}, 1, {.groups = {1, 70000, 1}})), HasSubstr("at most 65535 groups"));
  EXPECT_THAT(ErrorOf(ResultsOf({kCode}, 1, {.entry = "other"})), HasSubstr("no compute shader named other"));
  Buffers buffers;
  EXPECT_THAT(ErrorOf(interp::Dispatch(ir::Module(), {}, buffers)), HasSubstr("no DXIL metadata"));
  ASSERT_OK_AND_ASSIGN(const ir::Module pixel_shader, text::ParseModule(ReadData("edits/grade-1.ll")));
  EXPECT_THAT(ErrorOf(interp::Dispatch(pixel_shader, {}, buffers)),
              HasSubstr("only compute shaders can be run, and this is ps_"));
}

}  // namespace
}  // namespace dxilkit::testing
