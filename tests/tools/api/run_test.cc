#include "dxilkit/run.h"

#include <gmock/gmock.h>

#include "tests/support/files.h"
#include "tests/support/status.h"

namespace dxilkit::testing {
namespace {

Shader LoadForRun(const std::string& name) {
  return Shader::Load(ReadFile(SourcePath("tests/data/" + name)), {.file_name = name}).value();
}

Texture OneColor(const Texture::Color& color) {
  Texture texture;
  EXPECT_OK(texture.Fill(color));
  return texture;
}

TEST(RunShaderTest, TakesTexelsAndNames) {
  const Shader shader = LoadForRun("edits/grade-1.dxil");
  const ShaderNames names = ShaderNames::Of(shader).value();
  BoundResources resources;
  resources.textures[names.SlotOf("scene").value()] = OneColor({0.5, 0.25, 1, 1});
  resources.textures[names.SlotOf("bloom").value()] = OneColor({});
  RunOptions options{.inputs = {{"TEXCOORD", {.is_uv = true}}},
                     .constants = names.Set("Grade.tint", "1,2,0.5").value()};
  options.constants.push_back(names.Set("exposure", "2").value()[0]);
  const absl::StatusOr<StageOutputs> outputs = RunShader(shader, options, resources);
  ASSERT_OK(outputs.status());
  ASSERT_NE(outputs->Find("sv_target"), nullptr);
  EXPECT_EQ(outputs->Find("sv_target")->bytes, OneColor({1, 1, 1, 1}).bytes);
  EXPECT_EQ(outputs->Find("SV_Target1"), nullptr);

  resources.textures.begin()->second.width = 2;
  EXPECT_THAT(ErrorOf(RunShader(shader, options, resources)),
              ::testing::HasSubstr("has 16 bytes, and its format and sizes need 32"));
}

TEST(RunShaderTest, ComparesShadersWithOtherRegisters) {
  const Shader shader = LoadForRun("edits/grade-3.dxil");
  const absl::StatusOr<Comparison> same = CompareShaders(shader, shader, {.size = {{2, 2}}}, {}, {.rounds = 3});
  ASSERT_OK(same.status());
  EXPECT_EQ(same->difference, "");
  EXPECT_EQ(same->rounds, 3);
  Shader moved = shader;
  ASSERT_OK(moved.MoveResource("scene", "t9"));
  EXPECT_THAT(CompareShaders(shader, moved).value().difference, ::testing::StartsWith("SV_Target0."));
}

}  // namespace
}  // namespace dxilkit::testing
