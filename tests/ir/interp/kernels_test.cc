// The shortcuts for whole waves give what the code for single cells gives.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include <random>

#include "tests/ir/interp/test_shader.h"
#include "tests/support/status.h"

namespace dxilkit::testing {
namespace {

constexpr uint32_t kGroups = 24;
constexpr uint32_t kThreads = 38;
constexpr uint32_t kEdges[] = {0,          1,          31,         32,         0x7FFFFF,   0x800000,   0x800001,
                               0x1F800000, 0x33000000, 0x3F000000, 0x3F7FFFFF, 0x3F800000, 0x40200000, 0x4F000000,
                               0x4F800000, 0x7F7FFFFF, 0x7F800000, 0x7F800001, 0x7FC00000, 0x7FFFFFFF};

Words RandomWords(size_t count) {
  std::mt19937 random(1);
  Words words(count);
  for (uint32_t& word : words) {
    const uint32_t choice = random() % 4;
    word = choice == 0   ? random()
           : choice == 1 ? 0x3E000000 + random() % 0x3000000
                         : kEdges[random() % std::size(kEdges)];
    if (random() % 3 == 0) word ^= 0x80000000;
  }
  return words;
}

// The code gets three words as %a, %b and %c, the same as floats %x, %y and %z, and the thread's number as %n. It
// defines the word %r, and only some lanes run it.
void ExpectSameWithKernels(const std::string& code) {
  SCOPED_TRACE(code);
  const std::string whole = R"(
    %n = call i32 @dx.op.threadId.i32(i32 93, i32 0)
    %from = mul i32 %n, 12
    %three = call %dx.types.ResRet.i32 @dx.op.rawBufferLoad.i32(i32 139, H %input, i32 %from, i32 undef, i8 7, i32 4)
    %a = extractvalue %dx.types.ResRet.i32 %three, 0
    %b = extractvalue %dx.types.ResRet.i32 %three, 1
    %c = extractvalue %dx.types.ResRet.i32 %three, 2
    %x = bitcast i32 %a to float
    %y = bitcast i32 %b to float
    %z = bitcast i32 %c to float
    %seventh = urem i32 %n, 7
    %skips = icmp eq i32 %seventh, 0
    br i1 %skips, label %end, label %work
  work:
  )" + code + R"(
    %to = shl i32 %n, 2
    call void @dx.op.rawBufferStore.i32(i32 140, H %raw, i32 %to, i32 undef, i32 %r, i32 undef, i32 undef, i32 undef, i8 1, i32 4)
    br label %end
  end:)";
  const std::string threads = fmt::format("i32 {}, i32 1, i32 1", kThreads);
  const absl::StatusOr<ir::Module> module = ModuleOf(
      {.code = whole, .threads = threads, .globals = "@shared = addrspace(3) global [64 x i32] zeroinitializer"});
  ASSERT_OK(module.status());
  absl::StatusOr<interp::Entry> entry = interp::Entry::Find(*module, "");
  ASSERT_OK(entry.status());
  for (const bool keep_denormals : {false, true}) {
    const auto run = [&](bool has_kernels) {
      BoundResources resources{{{{'t'}, {BytesOf(RandomWords(size_t{3} * kGroups * kThreads))}},
                                {Uav(0), {BytesOf(Words(size_t{kGroups} * kThreads))}},
                                {Uav(1), {BytesOf(RandomWords(1001))}},
                                {Uav(2), {BytesOf(RandomWords(1001))}}}};
      const RunOptions options{.groups = {{kGroups, 1, 1}}, .keep_denormals = keep_denormals};
      EXPECT_OK(interp::Run({*entry, {}, has_kernels}, options, resources).status());
      return WordsOf(resources.buffers[Uav(0)].bytes + resources.buffers[Uav(1)].bytes +
                     resources.buffers[Uav(2)].bytes);
    };
    ASSERT_EQ(run(true), run(false));
  }
}

void ExpectSameFloat(const std::string& expression) {
  ExpectSameWithKernels(fmt::format("%f = {}\n%r = bitcast float %f to i32", expression));
}

TEST(KernelsTest, Integers) {
  for (const char* op :
       {"add", "sub", "mul", "and", "or", "xor", "shl", "lshr", "ashr", "udiv", "sdiv", "urem", "srem"}) {
    ExpectSameWithKernels(fmt::format("%r = {} i32 %a, %b", op));
    ExpectSameWithKernels(fmt::format(
        "%p = trunc i32 %a to i16\n%q = trunc i32 %b to i16\n%s = {} i16 %p, %q\n%r = sext i16 %s to i32", op));
    ExpectSameWithKernels(
        fmt::format("%p = sext i32 %a to i64\n%q = zext i32 %b to i64\n%s = {} i64 %p, %q\n"
                    "%t = lshr i64 %s, 20\n%r = trunc i64 %t to i32",
                    op));
  }
  for (const int op : {37, 38, 39, 40})
    ExpectSameWithKernels(fmt::format("%r = call i32 @dx.op.binary.i32(i32 {}, i32 %a, i32 %b)", op));
  ExpectSameWithKernels("%r = call i32 @dx.op.tertiary.i32(i32 48, i32 %a, i32 %b, i32 %c)");
}

TEST(KernelsTest, Comparisons) {
  for (const char* test : {"eq", "ne", "ugt", "uge", "ult", "ule", "sgt", "sge", "slt", "sle"}) {
    ExpectSameWithKernels(fmt::format("%t = icmp {} i32 %a, %b\n%r = select i1 %t, i32 %c, i32 %n", test));
    ExpectSameWithKernels(fmt::format(
        "%p = trunc i32 %a to i8\n%q = trunc i32 %b to i8\n%t = icmp {} i8 %p, %q\n%r = zext i1 %t to i32", test));
  }
  for (const char* test :
       {"oeq", "ogt", "oge", "olt", "ole", "one", "ord", "uno", "ueq", "ugt", "uge", "ult", "ule", "une"})
    ExpectSameWithKernels(fmt::format("%t = fcmp {} float %x, %y\n%r = sext i1 %t to i32", test));
}

TEST(KernelsTest, Floats) {
  for (const char* op : {"fadd", "fsub", "fmul", "fdiv", "frem"}) {
    ExpectSameFloat(fmt::format("{} float %x, %y", op));
    for (const char* type : {"half", "double"}) {
      const bool is_half = type[0] == 'h';
      ExpectSameWithKernels(
          fmt::format("%p = {0} float %x to {1}\n%q = {0} float %y to {1}\n%s = {2} {1} %p, %q\n"
                      "%f = {3} {1} %s to float\n%r = bitcast float %f to i32",
                      is_half ? "fptrunc" : "fpext", type, op, is_half ? "fpext" : "fptrunc"));
    }
  }
  for (const char* op : {"uitofp", "sitofp"}) ExpectSameFloat(fmt::format("{} i32 %a to float", op));
  for (const char* op : {"fptoui", "fptosi"}) ExpectSameWithKernels(fmt::format("%r = {} float %x to i32", op));
}

TEST(KernelsTest, FloatOperations) {
  for (const int op : {6, 7, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29})
    ExpectSameFloat(fmt::format("call float @dx.op.unary.f32(i32 {}, float %x)", op));
  for (const int op : {35, 36})
    ExpectSameFloat(fmt::format("call float @dx.op.binary.f32(i32 {}, float %x, float %y)", op));
  ExpectSameFloat("call float @dx.op.tertiary.f32(i32 46, float %x, float %y, float %z)");
  ExpectSameFloat("call float @dx.op.dot2.f32(i32 54, float %x, float %y, float %z, float %z)");
  ExpectSameFloat("call float @dx.op.dot3.f32(i32 55, float %x, float %y, float %z, float %y, float %z, float %x)");
  ExpectSameFloat(
      "call float @dx.op.dot4.f32(i32 56, float %x, float %y, float %z, float 1.0, float %y, float %z, float %x, float "
      "%y)");
}

TEST(KernelsTest, Memory) {
  for (const char* handle : {"%pairs, i32 %n, i32 0", "%pairs, i32 %seventh, i32 4", "%typed, i32 %n, i32 undef",
                             "%typed, i32 %seventh, i32 undef"}) {
    const std::string load =
        fmt::format("%v = call %dx.types.ResRet.f32 @dx.op.bufferLoad.f32(i32 68, H {})\n", handle);
    const bool is_typed = handle[1] == 't';
    ExpectSameWithKernels(
        load +
        fmt::format("%f = extractvalue %dx.types.ResRet.f32 %v, {}\n%r = bitcast float %f to i32\n"
                    "call void @dx.op.bufferStore.f32(i32 69, H {}, float %x, float %y, float %x, float %x, i8 {})",
                    is_typed ? 3 : 0, handle, is_typed ? 15 : 1));
  }
  ExpectSameWithKernels(R"(
    %index = and i32 %a, 63
    %word = getelementptr [64 x i32], [64 x i32] addrspace(3)* @shared, i32 0, i32 %index
    store i32 %b, i32 addrspace(3)* %word
    %own = alloca [2 x i32]
    %second = getelementptr [2 x i32], [2 x i32]* %own, i32 0, i32 1
    %seen = load i32, i32 addrspace(3)* %word
    store i32 %seen, i32* %second
    %r = load i32, i32* %second)");
}

TEST(KernelsTest, LanesThatLeftALoopKeepTheirValues) {
  ExpectSameWithKernels(R"(
    br label %loop
  loop:
    %count = phi i32 [ 0, %work ], [ %next, %loop ]
    %one = phi i32 [ %a, %work ], [ %other, %loop ]
    %other = phi i32 [ %b, %work ], [ %one, %loop ]
    %next = add i32 %count, 1
    %real = uitofp i32 %next to float
    %bits = bitcast float %real to i32
    %sum = add i32 %one, %count
    %again = icmp ult i32 %next, %seventh
    br i1 %again, label %loop, label %after
  after:
    %r = xor i32 %sum, %bits)");
}

}  // namespace
}  // namespace dxilkit::testing
