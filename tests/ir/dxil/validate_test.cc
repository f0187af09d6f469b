// What the messages say. tests/tools/rules_test.py has a case for each rule.
#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tests/ir/dxil/shaders.h"
#include "tests/support/files.h"
#include "tests/support/status.h"

namespace dxilkit::dxil {
namespace {

using namespace ::dxilkit::testing;
using ::testing::HasSubstr;

std::string FaultsInBody(std::string_view body, std::string_view globals = "") {
  return FaultsOf(ParseShader(PixelShader(body, globals)));
}

std::string FaultsAfter(std::string text, std::string_view from, std::string_view to) {
  return FaultsOf(ParseShader(Edited(std::move(text), from, to)));
}

TEST(Validate, AcceptsWhatDxcWrote) {
  for (const std::string_view folder : {"tests/data/derive", "tests/data/edits"}) {
    for (const auto& path : ListFiles(folder, ".ll")) EXPECT_EQ(FaultsOf(ParseShader(ReadFile(path))), "") << path;
  }
}

TEST(Validate, RefusesWrongCalls) {
  EXPECT_EQ(FaultsInBody("call float @dx.op.unary.f32(i32 35, float 1.0, float 1.0)"),
            "test.ll:13:1: error: in function @main: opcode 35 is FMax, which is called through @dx.op.binary, not "
            "@dx.op.unary.f32 [Instr.IllegalDXILOpFunction]");
  EXPECT_THAT(FaultsInBody("call float @dx.op.unary.f32(i32 999, float 1.0)"),
              HasSubstr("no DXIL operation has opcode 999"));
  EXPECT_THAT(FaultsInBody("call float @dx.op.unary.f32(i32 undef, float 1.0)"), HasSubstr("constant i32 opcode"));
  EXPECT_THAT(FaultsInBody("call float @dx.op.unary.f32(i32 13)"), HasSubstr("Sin takes 2 arguments, not 1"));
  EXPECT_THAT(FaultsInBody("call double @dx.op.unary.f64(i32 13, double 1.0)"),
              HasSubstr("Sin has no overload for double"));
  EXPECT_THAT(FaultsInBody("call half @dx.op.unary.f32(i32 13, half 1.0)"), HasSubstr("through @dx.op.unary.f16"));
  EXPECT_THAT(FaultsInBody("call void @dx.op.discard(i32 82, i32 1)"),
              HasSubstr("argument 1 (condition) of Discard must be i1, not i32"));
  EXPECT_THAT(FaultsAfter(ReadData("edits/grade-3.ll"), "i32 1, i32 1, i1 false)", "i32 1, i32 1, i1 undef)"),
              HasSubstr("argument 4 (nonUniformIndex) of CreateHandle must be a constant"));
  EXPECT_THAT(FaultsInBody("call %dx.types.SamplePos @dx.op.renderTargetGetSamplePosition(i32 76, i32 0)",
                           "%dx.types.SamplePos = type { i32 }"),
              HasSubstr("the result of RenderTargetGetSamplePosition has other fields than %dx.types.SamplePos = type "
                        "{ float, float }"));
}

TEST(Validate, RefusesOperationsThatTheTargetLacks) {
  EXPECT_THAT(FaultsInBody("call i32 @dx.op.threadId.i32(i32 93, i32 0)"),
              HasSubstr("ThreadId is not allowed in pixel shaders"));
  EXPECT_THAT(FaultsInBody("call i1 @dx.op.isHelperLane.i1(i32 221)"),
              HasSubstr("IsHelperLane needs shader model 6.6, but the module is ps_6_1"));
  EXPECT_THAT(FaultsAfter(PixelShader("call float @dx.op.unary.f32(i32 83, float %a0)"), "\"ps\"", "\"cs\""),
              HasSubstr("DerivCoarseX needs shader model 6.6"));
  EXPECT_THAT(FaultsAfter(ReadData("edits/grade-1.ll"), "\"ps\", i32 6, i32 0", "\"ps\", i32 6, i32 6"),
              HasSubstr("CreateHandle is not allowed in ps_6_6"));
  EXPECT_THAT(
      FaultsAfter(
          ReadData("edits/grade-4.ll"), "  ret void",
          "call %dx.types.Handle @dx.op.createHandleForLib.dx.types.Handle(i32 160, %dx.types.Handle %1)\nret void"),
      HasSubstr("allowed only in libraries"));
}

TEST(Validate, RefusesAccessesOutsideTheSignature) {
  const auto load = [](std::string_view place) {
    return fmt::format("call float @dx.op.loadInput.f32(i32 4, {}, i32 undef)", place);
  };
  EXPECT_THAT(FaultsInBody(load("i32 2, i32 0, i8 0")),
              HasSubstr("LoadInput names input 2, but the signature declares 2"));
  EXPECT_THAT(FaultsInBody(load("i32 1, i32 2, i8 0")), HasSubstr("row 2 of input 1 (B), which has 2 row(s)"));
  EXPECT_THAT(FaultsInBody(load("i32 1, i32 0, i8 1")), HasSubstr("column 1 of input 1 (B), which has 1 column(s)"));
  EXPECT_THAT(FaultsInBody(load("i32 1, i32 0, i8 undef")), HasSubstr("(colIndex) of LoadInput must be a constant"));
  EXPECT_THAT(FaultsInBody("", "define void @f() {\n" + load("i32 0, i32 0, i8 0") + "\nret void\n}"),
              HasSubstr("allowed only in an entry point"));
}

TEST(Validate, RefusesBrokenSignatures) {
  const auto faults = [](std::string_view from, std::string_view to) { return FaultsAfter(PixelShader(""), from, to); };
  EXPECT_THAT(faults("i8 1, i32 1, i8 0", "i8 1, i32 0, i8 3"),
              HasSubstr("input 1 (B) cannot lie there beside input 0 (A): they overlap"));
  EXPECT_THAT(faults("i8 1, i32 1, i8 0", "i8 1, i32 31, i8 0"),
              HasSubstr("2 row(s) from row 31, but the signature has 32"));
  EXPECT_THAT(faults("i8 1, i32 1, i8 0", "i8 5, i32 1, i8 0"),
              HasSubstr("5 column(s) from column 0, but a row has 4"));
  EXPECT_THAT(faults("i32 1, i8 0, null", "i32 1, i8 0, !{i32 0, i32 4}"), HasSubstr("is in stream 4"));
  EXPECT_THAT(faults("i32 1, !\"B\"", "i32 5, !\"B\""), HasSubstr("is at place 1"));
  EXPECT_THAT(faults("i8 0, !11", "i8 0, !10"), HasSubstr("2 row(s) but 1 semantic indices"));
  EXPECT_THAT(faults("void ()* @main,", "null,"), HasSubstr("LoadInput is allowed only in an entry point"));
}

TEST(Validate, RefusesHandlesThatDisagreeWithTheTable) {
  const std::string old_style = ReadData("edits/grade-3.ll");
  const std::string_view handle = "i32 57, i8 0, i32 1, i32 1,";
  EXPECT_THAT(FaultsAfter(old_style, handle, "i32 57, i8 0, i32 2, i32 5,"),
              HasSubstr("SRV 2 (t5), which !dx.resources does not declare"));
  EXPECT_THAT(FaultsAfter(old_style, handle, "i32 57, i8 0, i32 1, i32 5,"),
              HasSubstr("is for t5, but its resource is at t1"));
  EXPECT_THAT(FaultsAfter(old_style, handle, "i32 57, i8 4, i32 1, i32 1,"), HasSubstr("the resource class must be"));
  EXPECT_THAT(FaultsAfter(old_style, handle, "i32 57, i8 3, i32 0, i32 0,"),
              HasSubstr("must be a handle of class SRV, not sampler"));

  const std::string bound = ReadData("edits/grade-4.ll");
  const std::string_view binding = "{ i32 1, i32 1, i32 0, i8 0 }";
  EXPECT_THAT(FaultsAfter(bound, binding, "{ i32 1, i32 1, i32 2, i8 0 }"),
              HasSubstr("t1, space2, which !dx.resources does not"));
  EXPECT_THAT(FaultsAfter(bound, binding, "{ i32 1, i32 -1, i32 0, i8 0 }"),
              HasSubstr("binds t1 and up, but !dx.resources declares t1"));
  EXPECT_THAT(FaultsAfter(bound, binding, "undef"), HasSubstr("four integers"));
  EXPECT_THAT(FaultsAfter(bound, "{ i32 2, i32 1033 }", "{ i32 4, i32 1033 }"),
              HasSubstr("resource kind is 4, but that of SRV 0 in !dx.resources is 2"));
  EXPECT_THAT(FaultsAfter(bound, "{ i32 2, i32 1033 }", "{ i32 2, i32 1029 }"), HasSubstr("element type is 5"));
  EXPECT_THAT(FaultsAfter(bound, "{ i32 2, i32 1033 }", "zeroinitializer"), HasSubstr("name a resource kind"));
}

TEST(Validate, RefusesLibraryHandlesThatTheTableLacks) {
  ir::Module module = ParseShader(ReadData("derive/lib_resource_parameters-1.ll"));
  Metadata view = ViewOf(module);
  view.resources = {};
  WriteMetadata(module, view);
  EXPECT_THAT(FaultsOf(module), HasSubstr("the handle is for @"));
}

TEST(Validate, RefusesBadRegisterRanges) {
  const auto faults = [](std::string_view range) {
    return FaultsAfter(ReadData("edits/grade-3.ll"), "i32 0, i32 1, i32 2, i32 0, !7}",
                       fmt::format("{}, i32 2, i32 0, !7}}", range));
  };
  EXPECT_THAT(faults("i32 0, i32 4"), HasSubstr("t1 overlaps SRV 0 at t0 to t3"));
  EXPECT_THAT(faults("i32 5, i32 0"), HasSubstr("t5 cannot span 0 registers"));
  EXPECT_THAT(faults("i32 -1, i32 1"), HasSubstr("SRV 0 has no register"));
}

}  // namespace
}  // namespace dxilkit::dxil
