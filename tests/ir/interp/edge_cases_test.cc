// Where a GPU differs from the host.
#include <gtest/gtest.h>

#include "tests/ir/interp/test_shader.h"
#include "tests/support/status.h"

namespace dxilkit::testing {
namespace {

TEST(EdgeCasesTest, DenormalsAreFlushedUnlessKept) {
  // The product is the denormal 2^-127, and the addend the least normal number.
  const TestShader shader{R"(
    %f = call float @dx.op.tertiary.f32(i32 46, float 0x3810000000000000, float 0.5, float 0x3810000000000000)
    %r = bitcast float %f to i32
    call void @dx.op.bufferStore.i32(i32 69, H %raw, i32 0, i32 undef, i32 %r, i32 undef, i32 undef, i32 undef, i8 1))"};
  const absl::StatusOr<ir::Module> module = ModuleOf(shader);
  ASSERT_OK(module.status());
  interp::Runnable runnable{interp::Entry::Find(*module, "").value()};
  const auto result = [&](bool keep_denormals) {
    BoundResources resources{{{Uav(0), {BytesOf({0})}}}};
    EXPECT_OK(interp::Run(runnable, {.keep_denormals = keep_denormals}, resources).status());
    return WordsOf(resources.buffers[Uav(0)].bytes);
  };
  EXPECT_EQ(result(false), Words{0x800000});
  EXPECT_EQ(result(true), Words{0xC00000});
  runnable.entry.preserves_denormals = true;
  EXPECT_EQ(result(false), Words{0xC00000});
}

// `properties` are those of a typed UAV.
Words HeapAfter(const std::string& properties, const std::string& code) {
  const std::string whole = R"(
    %plain = call H @dx.op.createHandleFromHeap(i32 218, i32 0, i1 false, i1 false)
    %heap = call H @dx.op.annotateHandle(i32 216, H %plain, %dx.types.ResourceProperties { i32 4106, i32 )" +
                            properties + " })\n" + code;
  const BufferSlot slot{interp::kHeapLetter};
  Buffers buffers{{slot, {BytesOf({1, 2, 3, 4})}}};
  EXPECT_OK(Dispatch({whole}, buffers));
  return WordsOf(buffers[slot].bytes);
}

TEST(EdgeCasesTest, TheCodeShowsThatTheHeapHoldsWideNumbers) {
  const std::string one_word = "261";
  const std::string store = "call void @dx.op.bufferStore.i32(i32 69, H %heap, i32 1, i32 undef, ";
  EXPECT_EQ(HeapAfter(one_word, store + "i32 7, i32 7, i32 7, i32 7, i8 15)"), (Words{1, 7, 3, 4}));
  EXPECT_EQ(HeapAfter(one_word, store + "i32 7, i32 8, i32 7, i32 8, i8 15)"), (Words{1, 2, 7, 8}));
  EXPECT_EQ(
      HeapAfter(one_word,
                "%old = call i64 @dx.op.atomicBinOp.i64(i32 78, H %heap, i32 0, i32 1, i32 undef, i32 undef, i64 5)"),
      (Words{1, 2, 8, 4}));
  EXPECT_EQ(HeapAfter(one_word,
                      "%v = call %dx.types.ResRet.i32 @dx.op.bufferLoad.i32(i32 68, H %heap, i32 0, i32 undef)\n"
                      "%high = extractvalue %dx.types.ResRet.i32 %v, 1\n" +
                          store + "i32 %high, i32 %high, i32 %high, i32 %high, i8 15)"),
            (Words{1, 2, 2, 2}));
}

TEST(EdgeCasesTest, NanIsStoredAsAnSnormOfZero) {
  const std::string nan = "float 0x7FF8000000000000, ";
  EXPECT_EQ(HeapAfter("269", "call void @dx.op.bufferStore.f32(i32 69, H %heap, i32 0, i32 undef, " + nan + nan + nan +
                                 nan + "i8 15)"),
            (Words{0, 2, 3, 4}));
}

}  // namespace
}  // namespace dxilkit::testing
