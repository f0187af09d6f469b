// Lowering shapes of IR that clang can emit but the sample shaders do not show, and each of lowering's messages.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <bit>
#include <cmath>
#include <cstring>
#include <limits>
#include <string>
#include <vector>

#include "absl/strings/str_replace.h"
#include "container/format/root_signature/text.h"
#include "ir/dxil/metadata/metadata.h"
#include "ir/interp/shader/run.h"
#include "ir/text/parser.h"
#include "ir/text/printer.h"
#include "passes/runner.h"
#include "tests/support/status.h"

namespace dxilkit::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;
using Words = std::vector<uint32_t>;

// %in is t0 and %out is u0, both of four words, and %from and %to point to this thread's elements. IN and OUT stand for
// the types of their handles. Functions need no declaration.
struct Source {
  std::string code;
  std::string rest;
  std::string model = "6.0-compute";
  std::string attributes = R"("hlsl.shader"="compute" "hlsl.numthreads"="2,1,1")";
};

constexpr char kFrame[] = R"(target triple = "dxil-pc-shadermodel$MODEL"
define void @main() $ATTRIBUTES {
entry:
  %id = call i32 @llvm.dx.thread.id(i32 0)
  %odd = trunc i32 %id to i1
  %in = call IN @llvm.dx.resource.handlefrombinding.in(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call OUT @llvm.dx.resource.handlefrombinding.out(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %from = call ptr @llvm.dx.resource.getpointer.in(IN %in, i32 %id)
  %to = call ptr @llvm.dx.resource.getpointer.out(OUT %out, i32 %id)
$CODE
  ret void
}
@name = private constant [4 x i8] c"Out\00"
$REST)";

absl::StatusOr<ir::Module> Lower(const Source& source, const passes::PassOptions& options = {.verify_each = true}) {
  std::string text = absl::StrReplaceAll(
      kFrame,
      {{"$MODEL", source.model}, {"$ATTRIBUTES", source.attributes}, {"$CODE", source.code}, {"$REST", source.rest}});
  absl::StrReplaceAll(
      {{"IN ", R"(target("dx.RawBuffer", <4 x i32>, 0, 0) )"}, {"OUT ", R"(target("dx.RawBuffer", <4 x i32>, 1, 0) )"}},
      &text);
  const text::ParseOptions parsing{
      .file_name = "t.ll", .keep_positions = true, .declare_function = [](ir::Module&, ir::GlobalId) { return true; }};
  ASSIGN_OR_RETURN(ir::Module module, text::ParseModule(text, parsing));
  RETURN_IF_ERROR(passes::RunPasses(module, "lower", options).status());
  return module;
}

std::string Listing(const Source& source) {
  const absl::StatusOr<ir::Module> module = Lower(source);
  std::string listing;
  EXPECT_OK(module.ok() ? text::PrintModule(*module, {}, listing) : module.status());
  return listing;
}

// Each on a line, after "warning: " or "note: ".
std::string NotesOf(const Source& source) {
  std::string notes;
  const auto on_note = [&](bool is_warning, std::string_view text) {
    notes += (is_warning ? "warning: " : "note: ") + std::string(text) + '\n';
  };
  EXPECT_OK(Lower(source, {.on_note = on_note}));
  return notes;
}

size_t Count(const std::string& text, const std::string& part) {
  size_t count = 0;
  for (size_t at = text.find(part); at != std::string::npos; at = text.find(part, at + 1)) ++count;
  return count;
}

// t0 and b0 hold `input`. Gives u0 and then u1, which start as eight zeros each.
Words Execute(const Source& source, const Words& input = {1, 2, 3, 4, 5, 6, 7, 8}) {
  constexpr size_t kOutputBytes = 8 * sizeof(uint32_t);
  const Buffer given{std::string(reinterpret_cast<const char*>(input.data()), input.size() * sizeof(uint32_t))};
  const Buffer empty{std::string(kOutputBytes, '\0')};
  Buffers buffers{{{'t'}, given}, {{'b'}, given}, {{.number = 0}, empty}, {{.number = 1}, empty}};
  const absl::StatusOr<ir::Module> module = Lower(source);
  EXPECT_OK(module.ok() ? interp::Dispatch(*module, {}, buffers) : module.status());
  const std::string bytes = buffers[{.number = 0}].bytes + buffers[{.number = 1}].bytes;
  Words words(bytes.size() / sizeof(uint32_t));
  std::memcpy(words.data(), bytes.data(), bytes.size());
  while (!words.empty() && words.back() == 0) words.pop_back();
  return words;
}

constexpr char kCopy[] = "%v = load <4 x i32>, ptr %from\nstore <4 x i32> %v, ptr %to";
constexpr char kSecondOutput[] =
    R"(%second = call OUT @llvm.dx.resource.handlefrombinding.out(i32 0, i32 1, i32 1, i32 0, ptr null)
  %other = call ptr @llvm.dx.resource.getpointer.out(OUT %second, i32 0)
)";

TEST(LowerTest, ALongChainOfChoicesReachesEveryResource) {
  Source source{std::string(kSecondOutput) + "%choice1 = select i1 %odd, ptr %other, ptr %to\n"};
  for (int number = 2; number < 20; ++number) {
    source.code += absl::StrReplaceAll(
        R"(%buffer# = call OUT @llvm.dx.resource.handlefrombinding.out(i32 0, i32 #, i32 1, i32 0, ptr null)
           %pointer# = call ptr @llvm.dx.resource.getpointer.out(OUT %buffer#, i32 0)
           %is# = icmp eq i32 %id, #
           %choice# = select i1 %is#, ptr %pointer#, ptr %choice^
        )",
        {{"#", std::to_string(number)}, {"^", std::to_string(number - 1)}});
  }
  source.code += "store i32 5, ptr %choice19";
  EXPECT_EQ(Count(Listing(source), "call void @dx.op.bufferStore.i32"), 20);
  EXPECT_EQ(Execute(source), Words({5, 0, 0, 0, 0, 0, 0, 0, 5}));
}

TEST(LowerTest, HandleStyleAndOperationsFollowTheShaderModel) {
  const std::string old = Listing({kCopy});
  EXPECT_EQ(Count(old, "= call %dx.types.Handle @dx.op.createHandle("), 2);
  EXPECT_EQ(Count(old, "call %dx.types.ResRet.i32 @dx.op.bufferLoad.i32"), 1);
  EXPECT_EQ(Count(old, "call void @dx.op.bufferStore.i32"), 1);
  EXPECT_THAT(old, HasSubstr("!\"Out\""));
  const std::string recent = Listing({.code = kCopy, .model = "6.6-compute"});
  EXPECT_EQ(Count(recent, "= call %dx.types.Handle @dx.op.annotateHandle("), 2);
  EXPECT_EQ(Count(recent, "call void @dx.op.rawBufferStore.i32"), 1);
  EXPECT_EQ(Execute({.code = kCopy, .model = "6.9-compute"}), Words({1, 2, 3, 4, 5, 6, 7, 8}));
}

TEST(LowerTest, TheValidatorVersionIsTheLeastThatFitsFromOnePointEight) {
  const auto version = [](const char* model, std::optional<dxil::Version> asked) {
    return dxil::ReadMetadata(Lower({.model = model}, {.validator_version = asked}).value())->validator_version;
  };
  EXPECT_EQ(version("6.0-compute", std::nullopt), (dxil::Version{1, 8}));
  EXPECT_EQ(version("6.9-compute", std::nullopt), (dxil::Version{1, 9}));
  EXPECT_EQ(version("6.2-compute", dxil::Version{1, 4}), (dxil::Version{1, 4}));
}

TEST(LowerTest, WideCopiesAskForNoWideIntegers) {
  for (const std::string type : {"i64", "i128"}) {
    const Source source{.code = "%v = load " + type + ", ptr %from\nstore " + type + " %v, ptr %to",
                        .model = "6.6-compute"};
    EXPECT_EQ(Execute(source), type == "i64" ? Words({1, 2, 0, 0, 5, 6}) : Words({1, 2, 3, 4, 5, 6, 7, 8}));
    EXPECT_FALSE(dxil::ReadMetadata(Lower(source).value())->HasFlag(dxil::ShaderFlag::kInt64Ops));
  }
}

TEST(LowerTest, BytesAreMergedIntoTheirWords) {
  EXPECT_EQ(Execute({R"(store i32 -1, ptr %to
    %source = getelementptr i8, ptr %from, i32 4
    %byte = load i8, ptr %source
    %place = getelementptr i8, ptr %to, i32 %id
    store i8 %byte, ptr %place)"}),
            Words({0xFFFFFF02, 0, 0, 0, 0xFFFF06FF}));
}

TEST(LowerTest, AStoreDoesNotSinkPastALoadThatMaySeeIt) {
  EXPECT_EQ(Execute({R"(store i32 7, ptr %to
    %first = call ptr @llvm.dx.resource.getpointer.out(OUT %out, i32 0)
    %seen = load i32, ptr %first
    %next = getelementptr i8, ptr %to, i32 4
    store i32 %seen, ptr %next)"}),
            Words({7, 7, 0, 0, 7, 7}));
}

TEST(LowerTest, OneLaneOfATypedBufferIsWrittenWithTheRest) {
  EXPECT_EQ(
      Execute(
          {R"(%h = call target("dx.TypedBuffer", <2 x i32>, 1, 0, 0) @llvm.dx.resource.handlefrombinding.typed(i32 0, i32 0, i32 1, i32 0, ptr null)
    %p = call ptr @llvm.dx.resource.getpointer.typed(target("dx.TypedBuffer", <2 x i32>, 1, 0, 0) %h, i32 %id)
    %lane = getelementptr i32, ptr %p, i32 %id
    %v = add i32 %id, 5
    store i32 %v, ptr %lane
    %other = xor i32 %id, 1
    %second = getelementptr i32, ptr %p, i32 %other
    store i32 9, ptr %second)"}),
      Words({5, 9, 9, 6}));
}

TEST(LowerTest, AChoiceOfPointersBecomesBranches) {
  EXPECT_EQ(Execute({std::string(kSecondOutput) + R"(%local = alloca [2 x i32]
    store [2 x i32] [i32 40, i32 41], ptr %local
    %source = select i1 %odd, ptr %from, ptr %local
    %member = getelementptr i8, ptr %source, i32 4
    %v = load i32, ptr %member
    br i1 %odd, label %moved, label %join
  moved:
    %later = getelementptr i8, ptr %other, i32 8
    br label %join
  join:
    %target = phi ptr [ %to, %entry ], [ %later, %moved ]
    store i32 %v, ptr %target)"}),
            Words({41, 0, 0, 0, 0, 0, 0, 0, 0, 0, 6}));
}

TEST(LowerTest, AChoiceOfHandlesBecomesBranches) {
  EXPECT_EQ(Execute({std::string(kSecondOutput) + R"(%h = select i1 %odd, OUT %out, OUT %second
    %p = call ptr @llvm.dx.resource.getpointer.out(OUT %h, i32 %id)
    store i32 9, ptr %p)"}),
            Words({0, 0, 0, 0, 9, 0, 0, 0, 9}));
}

TEST(LowerTest, APointerMayStepThroughAnElement) {
  EXPECT_EQ(Execute({R"(br label %loop
  loop:
    %p = phi ptr [ %to, %entry ], [ %next, %loop ]
    %n = phi i32 [ 1, %entry ], [ %more, %loop ]
    store i32 %n, ptr %p
    %next = getelementptr i8, ptr %p, i32 4
    %more = add i32 %n, 1
    %done = icmp eq i32 %n, 3
    br i1 %done, label %end, label %loop
  end:)"}),
            Words({1, 2, 3, 0, 1, 2, 3}));
}

TEST(LowerTest, ConstantBufferMembersAreReadFromRowsAndKeepTheirNames) {
  const Source source{
      R"(%h = call target("dx.CBuffer", %Layout) @llvm.dx.resource.handlefrombinding.cb(i32 0, i32 0, i32 1, i32 0, ptr null)
    store target("dx.CBuffer", %Layout) %h, ptr @cb
    %p = select i1 %odd, ptr addrspace(2) @First, ptr addrspace(2) @Second
    %lane = getelementptr i32, ptr addrspace(2) %p, i32 %id
    %v = load i32, ptr addrspace(2) %lane
    store i32 %v, ptr %to)",
      R"(%Layout = type <{ i32, <2 x i32>, target("dx.Padding", 8), i32 }>
    @cb = global target("dx.CBuffer", %Layout) poison
    @First = external addrspace(2) global <2 x i32>
    @Second = external addrspace(2) global i32
    !hlsl.cbs = !{!0}
    !0 = !{ptr @cb, null, ptr addrspace(2) @First, ptr addrspace(2) @Second})"};
  EXPECT_EQ(Execute(source), Words({6, 0, 0, 0, 3}));
  EXPECT_THAT(Listing(source), HasSubstr("!\"Second\", i32 3, i32 20"));
}

TEST(LowerTest, AResourceWithoutARegisterTakesTheFirstFreeOne) {
  EXPECT_EQ(Execute({R"(store i32 1, ptr %to
    %h = call OUT @llvm.dx.resource.handlefromimplicitbinding.out(i32 0, i32 0, i32 1, i32 0, ptr null)
    %p = call ptr @llvm.dx.resource.getpointer.out(OUT %h, i32 0)
    %count = call i32 @llvm.dx.resource.getdimensions.x.in(IN %in)
    store i32 %count, ptr %p)"}),
            Words({1, 0, 0, 0, 1, 0, 0, 0, 2}));
}

TEST(LowerTest, ALoadCanGiveItsStatus) {
  const Source source{R"(%pair = call { <4 x i32>, i1 } @llvm.dx.resource.load.rawbuffer.in(IN %in, i32 1, i32 0)
    %v = extractvalue { <4 x i32>, i1 } %pair, 0
    %mapped = extractvalue { <4 x i32>, i1 } %pair, 1
    %r = select i1 %mapped, <4 x i32> %v, <4 x i32> zeroinitializer
    store <4 x i32> %r, ptr %to)"};
  EXPECT_EQ(Execute(source), Words({5, 6, 7, 8, 5, 6, 7, 8}));
  EXPECT_THAT(Listing(source), HasSubstr("checkAccessFullyMapped"));
}

TEST(LowerTest, PaddingIsNotCopied) {
  EXPECT_EQ(
      Execute(
          {R"(%h = call target("dx.RawBuffer", %Padded, 1, 0) @llvm.dx.resource.handlefrombinding.s(i32 0, i32 0, i32 1, i32 0, ptr null)
    %p = call ptr @llvm.dx.resource.getpointer.s(target("dx.RawBuffer", %Padded, 1, 0) %h, i32 %id)
    call void @llvm.memcpy.p0.p0.i32(ptr %p, ptr %from, i32 16, i1 false))",
           "%Padded = type { [3 x i32], [4 x i8] }"}),
      Words({1, 2, 3, 5, 6, 7}));
}

TEST(LowerTest, OnlyAnIndexThatMayDivergeIsMarkedNonUniform) {
  const auto listing = [](const std::string& index) {
    return Listing({"%group = call i32 @llvm.dx.group.id(i32 0)\n%e = " + index + R"(
      %h = call OUT @llvm.dx.resource.handlefrombinding.out(i32 0, i32 0, i32 -1, i32 %e, ptr null)
      %p = call ptr @llvm.dx.resource.getpointer.out(OUT %h, i32 0)
      store i32 1, ptr %p)"});
  };
  EXPECT_THAT(listing("add i32 %group, 1"), Not(HasSubstr("i1 true)")));
  EXPECT_THAT(listing("call i32 @llvm.dx.resource.nonuniformindex(i32 %group)"), HasSubstr("i1 true)"));
  EXPECT_THAT(listing("select i1 %odd, i32 3, i32 1"), HasSubstr("i1 true)"));
}

TEST(LowerTest, HintsTakeTheirDxilForms) {
  const std::string listing = Listing({R"(%x = load float, ptr %from, !tbaa !0
    %y = fadd reassoc nnan ninf nsz arcp afn float %x, 1.0
    br i1 %odd, label %then, label %end, !hlsl.controlflow.hint !0
  then:
    store float %y, ptr %to
    br label %end
  end:)",
                                       R"(!0 = !{!"hlsl.controlflow.hint", i32 1})"});
  EXPECT_THAT(listing, HasSubstr("fadd fast"));
  EXPECT_THAT(listing, HasSubstr("!\"dx.controlflow.hints\", i32 1}"));
}

TEST(LowerTest, ExpansionsComputeWhatLlvmDefines) {
  struct Case {
    const char* call;
    float x, y, expected;
  };
  constexpr float kInfinity = std::numeric_limits<float>::infinity();
  constexpr Case kCases[] = {
      {"copysign.f32(float %x, float %y)", 3, -0.0F, -3},
      {"round.f32(float %x)", -2.5F, 0, -3},
      {"round.f32(float %x)", 0.49999997F, 0, 0},
      {"powi.f32.i32(float %x, i32 -3)", -2, 0, -0.125F},
      {"powi.f32.i32(float %x, i32 %n)", -2, 5, -32},
      {"powi.f32.i32(float %x, i32 %n)", 0, 0, 1},
      {"ldexp.f32.i32(float %x, i32 %n)", 3, -1, 1.5F},
      {"exp10.f32(float %x)", 2, 0, 100},
      {"atan2.f32(float %x, float %y)", 0, -1, 3.1415927F},
      {"atan2.f32(float %x, float %y)", -1, 0, -1.5707964F},
      {"atan2.f32(float %x, float %y)", -1, -1, -2.3561945F},
      {"maximum.f32(float %x, float %y)", 1, 2, 2},
      {"fma.f32(float %x, float %y, float %x)", 2, 3, 8},
  };
  const std::string start =
      "%v = load <2 x float>, ptr %from\n%x = extractelement <2 x float> %v, i32 0\n"
      "%y = extractelement <2 x float> %v, i32 1\n%n = fptosi float %y to i32\n";
  const auto compute = [&](const std::string& code, float x, float y) {
    const Words words = Execute({start + code + "\nstore float %r, ptr %to"},
                                {std::bit_cast<uint32_t>(x), std::bit_cast<uint32_t>(y), 0, 0});
    return words.empty() ? 0 : std::bit_cast<float>(words[0]);
  };
  for (const Case& one : kCases)
    EXPECT_FLOAT_EQ(compute(std::string("%r = call float @llvm.") + one.call, one.x, one.y), one.expected) << one.call;
  // Negative infinity, or a positive denormal.
  const std::string classes = "%b = call i1 @llvm.is.fpclass.f32(float %x, i32 132)\n%r = uitofp i1 %b to float";
  for (const float x : {-kInfinity, 1e-40F}) EXPECT_EQ(compute(classes, x, 0), 1) << x;
  for (const float x : {kInfinity, -1e-40F, 0.0F, 1.0F}) EXPECT_EQ(compute(classes, x, 0), 0) << x;
}

TEST(LowerTest, IntrinsicsStoreAndLoadRows) {
  EXPECT_EQ(
      Execute(
          {R"(%cb = call target("dx.CBuffer", { <4 x i32>, <4 x i32> }) @llvm.dx.resource.handlefrombinding.cb(i32 0, i32 0, i32 1, i32 0, ptr null)
%row = call { i32, i32, i32, i32 } @llvm.dx.resource.load.cbufferrow.4(target("dx.CBuffer", { <4 x i32>, <4 x i32> }) %cb, i32 %id)
%v = extractvalue { i32, i32, i32, i32 } %row, 2
%cast = call i8 @llvm.dx.resource.casthandle.there(OUT %out)
%back = call OUT @llvm.dx.resource.casthandle.back(i8 %cast)
call void @llvm.dx.resource.store.rawbuffer.out(OUT %back, i32 %id, i32 4, i32 %v)
%typed = call target("dx.TypedBuffer", i32, 1, 0, 0) @llvm.dx.resource.handlefrombinding.t(i32 0, i32 1, i32 1, i32 0, ptr null)
call void @llvm.dx.resource.store.typedbuffer.t(target("dx.TypedBuffer", i32, 1, 0, 0) %typed, i32 %id, i32 %v))"}),
      Words({0, 3, 0, 0, 0, 7, 0, 0, 3, 7}));
}

TEST(LowerTest, AnOperationWithoutFastMathIsPrecise) {
  const auto dot = [](const std::string& flags) {
    return Source{"%x = uitofp i32 %id to float\n%r = call " + flags +
                  " float @llvm.dx.dot2.f32(float %x, float 2.0, float 3.0, float 4.0)\nstore float %r, ptr %to"};
  };
  EXPECT_THAT(Listing(dot("")), HasSubstr("!dx.precise"));
  EXPECT_THAT(Listing(dot("fast")), Not(HasSubstr("!dx.precise")));
  EXPECT_EQ(Execute(dot("")), Words({std::bit_cast<uint32_t>(8.0F), 0, 0, 0, std::bit_cast<uint32_t>(11.0F)}));
}

TEST(LowerTest, ATrapInAHelperEndsTheThread) {
  const Source source{
      "store i32 1, ptr %to\ncall void @check(i1 %odd)\nstore i32 2, ptr %to",
      "define void @check(i1 %bad) {\nbr i1 %bad, label %halt, label %fine\nhalt:\ncall void @llvm.trap()\n"
      "unreachable\nfine:\nret void\n}"};
  EXPECT_EQ(Execute(source), Words({2, 0, 0, 0, 1}));
  EXPECT_THAT(NotesOf(source), HasSubstr("in function @check: this path never returns, so it ends the thread"));
}

TEST(LowerTest, WarnsOfWhatItCannotKeep) {
  EXPECT_EQ(NotesOf({kCopy}), "");
  EXPECT_THAT(NotesOf({"%x = load float, ptr %from\n%r = call float @llvm.fma.f32(float %x, float %x, float %x)\nstore "
                       "float %r, ptr %to"}),
              HasSubstr("warning: line 11: in function @main: DXIL fuses only doubles"));
  EXPECT_THAT(
      NotesOf(
          {R"(%h = call target("dx.RawBuffer", %Padded, 1, 0) @llvm.dx.resource.handlefrombinding.s(i32 0, i32 1, i32 1, i32 0, ptr @name)
%p = call ptr @llvm.dx.resource.getpointer.s(target("dx.RawBuffer", %Padded, 1, 0) %h, i32 0)
%word = getelementptr i32, ptr %p, i32 %id
store i32 1, ptr %word)",
           "%Padded = type { i32, <3 x i32>, [4 x i8], i32 }"}),
      HasSubstr("the buffer \"Out\" keeps clang's layout"));
}

TEST(LowerTest, ARootSignatureIsSerialized) {
  const Source source{kCopy, R"(!dx.rootsignatures = !{!0}
!0 = !{ptr @main, !{!1, !2, !3, !4, !6}, i32 2}
!1 = !{!"RootFlags", i32 32}
!2 = !{!"RootUAV", i32 0, i32 0, i32 0, i32 2}
!3 = !{!"RootConstants", i32 5, i32 1, i32 2, i32 7}
!4 = !{!"DescriptorTable", i32 0, !5}
!5 = !{!"SRV", i32 3, i32 6, i32 9, i32 11, i32 1}
!6 = !{!"StaticSampler", i32 85, i32 1, i32 3, i32 1, float 1.5, i32 16, i32 4, i32 2, float 0.0, float 6.0, i32 4, i32 12, i32 0, i32 0})"};
  ASSERT_OK_AND_ASSIGN(
      const container::RootSignature expected,
      container::ParseRootSignatureText(
          "RootFlags(DENY_PIXEL_SHADER_ROOT_ACCESS), UAV(u0, flags = DATA_VOLATILE), "
          "RootConstants(num32BitConstants = 7, b1, space = 2, visibility = SHADER_VISIBILITY_PIXEL), "
          "DescriptorTable(SRV(t6, numDescriptors = 3, space = 9, offset = 11, flags = DESCRIPTORS_VOLATILE)), "
          "StaticSampler(s4, addressV = TEXTURE_ADDRESS_CLAMP, mipLODBias = 1.5, maxLOD = 6, space = 12)",
          std::nullopt));
  EXPECT_EQ(dxil::ReadMetadata(Lower(source).value())->root_signature, expected.Serialize());
}

TEST(LowerTest, APixelShaderGetsItsSignatures) {
  ASSERT_OK_AND_ASSIGN(ir::Module module,
                       text::ParseModule(R"(target triple = "dxil-pc-shadermodel6.0-pixel"
define void @main() "hlsl.shader"="pixel" {
  %SV_Position0 = call <4 x float> @llvm.dx.load.input.v4f32(i32 4, i32 0, i32 0, i8 0, i32 poison)
  %HIDDEN3 = call [2 x i1] @llvm.dx.load.input.a2i1(i32 4, i32 0, i32 0, i8 0, i32 poison)
  %hidden = extractvalue [2 x i1] %HIDDEN3, 1
  call void @llvm.dx.discard(i1 %hidden)
  call void @llvm.dx.store.output.v4f32(i32 4, i32 0, i32 0, i8 0, i32 poison, <4 x float> %SV_Position0)
  ret void
})",
                                         {.declare_function = [](ir::Module&, ir::GlobalId) { return true; }}));
  ASSERT_OK(passes::RunPasses(module, "lower,validate"));
  const dxil::Signatures signatures = dxil::ReadMetadata(module)->primary().signatures;
  ASSERT_EQ(signatures.input.size(), 2);
  EXPECT_EQ(signatures.input[0].kind, dxil::SemanticKind::kPosition);
  EXPECT_EQ(signatures.input[1].name, "HIDDEN");
  EXPECT_EQ(signatures.input[1].semantic_indices, Words({3, 4}));
  ASSERT_EQ(signatures.output.size(), 1);
  EXPECT_EQ(signatures.output[0].kind, dxil::SemanticKind::kTarget);
  std::string listing;
  ASSERT_OK(text::PrintModule(module, {}, listing));
  EXPECT_THAT(listing, HasSubstr("@dx.op.loadInput.i32(i32 4, i32 1, i32 1, i8 0, i32 undef)"));
  EXPECT_EQ(Count(listing, "call void @dx.op.storeOutput.f32"), 4);
  EXPECT_EQ(Count(listing, "call void @dx.op.discard"), 1);
}

TEST(LowerTest, SaysWhatItCannotLower) {
  const std::pair<Source, const char*> cases[] = {
      {{.model = "6.0-geometry"}, "only compute, vertex and pixel shaders can be lowered"},
      {{.attributes = ""}, "no function has the attribute \"hlsl.shader\""},
      {{.attributes = R"("hlsl.shader"="compute" "hlsl.numthreads"="2,1")"},
       "\"hlsl.numthreads\" must be three numbers"},
      {{.attributes = R"("hlsl.shader"="compute" "hlsl.numthreads"="2,1,1" "hlsl.wavesize"="x")"},
       "\"hlsl.wavesize\" must be three numbers"},
      {{.rest = "define void @f() \"hlsl.shader\"=\"compute\" {\nret void\n}"}, "a second entry point"},
      {{.rest = "define i32 @f() \"hlsl.shader\"=\"compute\" {\nret i32 0\n}", .attributes = ""},
       "takes and returns nothing"},
      {{.rest = "!dx.entryPoints = !{}"}, "the module is DXIL already"},
      {{.rest = "@cb = global i32 0\n!hlsl.cbs = !{!0}\n!0 = !{ptr @cb}"},
       "a cbuffer must have the type that clang 22 gives it"},
      {{"call void @llvm.dx.unheard.of(i1 %odd)"},
       "t.ll:10:1: error: in function @main: the intrinsic @llvm.dx.unheard.of is not supported"},
      {{"%r = call float @llvm.cbrt.f32(float 1.0)\nstore float %r, ptr %to"}, "@llvm.cbrt.f32"},
      {{"%r = call i32 @llvm.sin.f32(float 1.0)\nstore i32 %r, ptr %to"},
       "cannot lower @llvm.sin.f32: its types are not those of the intrinsic"},
      {{"%r = call double @llvm.sin.f64(double 1.0)\nstore double %r, ptr %to"},
       "cannot lower @llvm.sin.f64: Sin has no overload"},
      {{"%r = call i32 @llvm.dx.dot4add.u8packed(i32 1, i32 2, i32 %id)\nstore i32 %r, ptr %to"},
       "Dot4AddU8Packed needs shader model 6.4"},
      {{"%n = call i32 @llvm.dx.resource.updatecounter.out(OUT poison, i8 1)"}, "was never given a resource"},
      {{.rest = "!dx.rootsignatures = !{!0}\n!0 = !{ptr @main, !{!{!\"RootUAV\", i32 0}}, i32 2}"},
       "not as clang 22 writes it"},
      {{"store i32 0, ptr %from"}, "t0 cannot be written"},
      {{R"(%unknown = load OUT , ptr @variable
        %h = select i1 %odd, OUT %out, OUT %unknown
        %n = call i32 @llvm.dx.resource.updatecounter.out(OUT %h, i8 1))",
        "@variable = external global i32"},
       "cannot tell which resource this uses"},
      {{"store ptr null, ptr %to"}, "a buffer cannot hold ptr"},
      {{"%n = ptrtoint ptr %to to i32\nstore i32 %n, ptr %to"}, "is used in a way that DXIL cannot express"},
      {{"%h = call OUT @llvm.dx.resource.handlefrombinding.out(i32 0, i32 %id, i32 1, i32 0, ptr null)\n"
        "%n = call i32 @llvm.dx.resource.updatecounter.out(OUT %h, i8 1)"},
       "cannot tell which resource this uses"},
      {{"%h = call OUT @llvm.dx.resource.handlefrombinding.out(i32 0, i32 3, i32 2, i32 2, ptr null)\n"
        "%n = call i32 @llvm.dx.resource.updatecounter.out(OUT %h, i8 1)"},
       "so none with index 2"},
      {{R"(%h = call target("dx.Texture", float) @llvm.dx.resource.handlefrombinding.t(i32 0, i32 1, i32 1, i32 0, ptr null)
        %n = call i32 @llvm.dx.resource.updatecounter.t(target("dx.Texture", float) %h, i8 1))"},
       "a resource of the kind \"dx.Texture\" is not supported"},
      {{R"(%h = call target("dx.TypedBuffer", i8) @llvm.dx.resource.handlefrombinding.t(i32 0, i32 1, i32 1, i32 0, ptr null)
        %n = call i32 @llvm.dx.resource.updatecounter.t(target("dx.TypedBuffer", i8) %h, i8 1))"},
       "a typed buffer cannot hold i8"},
  };
  for (const auto& [source, message] : cases) EXPECT_THAT(ErrorOf(Lower(source)), HasSubstr(message));
  ir::Module empty;
  EXPECT_THAT(ErrorOf(passes::RunPasses(empty, "lower-resources")), HasSubstr("run `lower-entry` first"));
}

}  // namespace
}  // namespace dxilkit::testing
