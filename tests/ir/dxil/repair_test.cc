#include "ir/dxil/edit/repair.h"

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "ir/dxil/metadata/view_id.h"
#include "tests/ir/dxil/shaders.h"
#include "tests/support/files.h"
#include "tests/support/status.h"

namespace dxilkit::dxil {
namespace {

using namespace ::dxilkit::testing;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

TEST(Repair, RestoresWhatDxcDerived) {
  for (const auto& path : ListFiles("tests/data/derive", ".ll")) {
    SCOPED_TRACE(path);
    ir::Module module = ParseShader(ReadFile(path));
    const std::string original = TextOf(module);
    EXPECT_THAT(RepairModule(module, ViewOf(module)), IsEmpty());
    Metadata view = ViewOf(module);
    view.view_id_state.clear();
    view.primary().shader_flags ^= MaskOf(ShaderFlag::kWaveOps);
    for (const SignatureKind kind : kSignatureKinds) {
      for (SignatureElement& element : view.primary().signatures.Of(kind))
        element.usage_mask = element.dynamic_index_mask = 2;
    }
    WriteMetadata(module, view);
    RepairModule(module, ViewOf(module));
    EXPECT_EQ(TextOf(module), original);
  }
}

TEST(Repair, SaysWhatItChanged) {
  ir::Module module = ParseShader(PixelShader(R"(
      %row = call i32 @dx.op.viewID.i32(i32 138)
      %b = call float @dx.op.loadInput.f32(i32 4, i32 1, i32 %row, i8 0, i32 undef)
      OUT(1, %b))",
                                              "declare void @unused()"));
  EXPECT_THAT(RepairModule(module, ViewOf(module)),
              ElementsAre("changed the shader flags from 0x0 to 0x200000",
                          "changed the used columns of input 0 (A) from none to xyzw",
                          "changed the used columns of input 1 (B) from none to x",
                          "changed the dynamically indexed columns of input 1 (B) from none to x",
                          "changed the used columns of output 0 (SV_Target) from none to y",
                          "updated the tables of what each output depends on (!dx.viewIdState)",
                          "removed the unused declaration of @unused"));
  EXPECT_THAT(RepairModule(module, ViewOf(module)), IsEmpty());
}

TEST(Repair, RenumbersResourcesAndTheirHandles) {
  const std::string text = ReadData("edits/grade-3.ll");
  const std::string original = TextOf(ParseShader(text));
  // A gap; a copied record and handle; a copied record with the handle counting on.
  for (const auto& [record, handle] : {std::pair{7, 7}, {0, 0}, {0, 1}}) {
    ir::Module module = ParseShader(Edited(Edited(text, "!8 = !{i32 1,", fmt::format("!8 = !{{i32 {},", record)),
                                           "i32 57, i8 0, i32 1,", fmt::format("i32 57, i8 0, i32 {},", handle)));
    EXPECT_THAT(RepairModule(module, ViewOf(module)),
                ElementsAre(fmt::format("changed the id of t1 from {} to 1", record)));
    EXPECT_EQ(TextOf(module), original);
  }
}

TEST(Repair, NamesTheResourceTableInBothPlaces) {
  const std::string text = ReadData("edits/grade-3.ll");
  for (const std::string& edited :
       {Edited(text, "!dx.resources = !{!4}", ""), Edited(text, "!15, !4,", "!15, null,")}) {
    ir::Module module = ParseShader(edited);
    EXPECT_THAT(RepairModule(module, ViewOf(module)), ElementsAre(HasSubstr("name the same resource table")));
    EXPECT_EQ(TextOf(module), TextOf(ParseShader(text)));
  }
}

// For each column of the output, the input scalars that it depends on, and "v" for the view id.
std::string DependenciesOf(std::string_view body, std::string_view globals = "") {
  ir::Module module = ParseShader(PixelShader(body, globals));
  RepairModule(module, ViewOf(module));
  const Metadata view = ViewOf(module);
  const Dependencies outputs =
      DecodeViewIdState(view.view_id_state, ShaderKind::kPixel, view.HasFlag(ShaderFlag::kViewID))->outputs[0];
  std::string text;
  for (uint32_t column = 0; column < outputs.scalar_count; ++column) {
    if (column > 0) text += '|';
    for (size_t input = 0; input < outputs.on_input.size(); ++input) {
      if (outputs.on_input[input][column]) text += std::to_string(input);
    }
    if (outputs.on_view_id[column]) text += 'v';
  }
  return text;
}

TEST(Dependencies, FollowOperandsAndVariableRows) {
  EXPECT_EQ(DependenciesOf(R"(
      %sum = fadd float %a0, %a2
      %view = call i32 @dx.op.viewID.i32(i32 138)
      %any = call float @dx.op.loadInput.f32(i32 4, i32 1, i32 %view, i8 0, i32 undef)
      %second = call float @dx.op.loadInput.f32(i32 4, i32 1, i32 1, i8 0, i32 undef)
      OUT(0, %sum) OUT(1, %any) OUT(2, %second) OUT(3, 1.0))"),
            "02|48v|8|");
}

TEST(Dependencies, FollowBranchesUntilTheyRejoin) {
  EXPECT_EQ(DependenciesOf(R"(
      br i1 %c0, label %outer, label %end
    outer:
      br i1 %c1, label %inner, label %join
    inner:
      OUT(0, 1.0)
      br label %join
    join:
      %chosen = phi float [1.0, %inner], [2.0, %outer]
      OUT(1, 1.0) OUT(2, %chosen)
      br label %end
    end:
      OUT(3, %a3))"),
            "01|0|01|3");
}

TEST(Dependencies, GoAroundLoops) {
  EXPECT_EQ(DependenciesOf(R"(
      br label %loop
    loop:
      %x = phi float [%a0, %entry], [%y, %loop]
      %y = phi float [%a1, %entry], [%x, %loop]
      br i1 %c2, label %loop, label %end
    end:
      OUT(0, %x) OUT(1, %y) OUT(2, %a3))"),
            "012|012|3|");
}

TEST(Dependencies, PassThroughMemoryAndCalls) {
  EXPECT_EQ(DependenciesOf(R"(
      %local = alloca [2 x float]
      %first = getelementptr [2 x float], [2 x float]* %local, i32 0, i32 0
      %second = getelementptr [2 x float], [2 x float]* %local, i32 0, i32 1
      store float %a0, float* %first
      store float %a1, float* getelementptr ([2 x float], [2 x float]* @g, i32 0, i32 1)
      %from_local = load float, float* %second
      %from_call = call float @read(float %a2)
      OUT(0, %from_local) OUT(1, %from_call))",
                           R"(
      @g = internal global [2 x float] zeroinitializer
      define float @read(float %unused) {
        %value = load float, float* getelementptr ([2 x float], [2 x float]* @g, i32 0, i32 0)
        ret float %value
      })"),
            "0|12||");
}

// Each rung may jump into a chain that runs to the end, so every branch controls all the rest of the chain.
TEST(Dependencies, CoverLongPathsExactly) {
  constexpr int kRungs = 300;
  std::string body = "br label %rung0\n";
  for (int i = 0; i < kRungs; ++i) {
    body += fmt::format("rung{0}: br i1 {2}, label %chain{0}, label %rung{1}\n", i, i + 1, i == 137 ? "%c1" : "true");
    body += fmt::format("chain{}: {} br label %chain{}\n", i,
                        i == 136          ? "OUT(0, 1.0)"
                        : i == 137        ? "OUT(1, 1.0)"
                        : i == kRungs - 1 ? "OUT(2, 1.0)"
                                          : "",
                        i + 1);
  }
  EXPECT_EQ(DependenciesOf(body + fmt::format("rung{0}: br label %chain{0}\nchain{0}: OUT(3, 1.0)", kRungs)), "|1|1|");
}

}  // namespace
}  // namespace dxilkit::dxil
