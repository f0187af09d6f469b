#include "dxilkit/patch.h"

#include "tests/support/files.h"
#include "tests/support/status.h"

namespace dxilkit {
namespace {

Shader SampleToPatch(std::string_view name) { return *Shader::Load(testing::ReadData(name)); }

TEST(PatchTest, OnePatchServesManyShaders) {
  const Patch patch{.libraries = {SampleToPatch("patch/mod-2.dxil")},
                    .wraps = {{"SV_Target0", "ToneMap"}},
                    .root_signature_clauses = "CBV(b13, space=50)"};
  for (const char* name : {"patch/dump/4f2a.cso", "patch/dump/91c7.cso"}) {
    Shader shader = SampleToPatch(name);
    ASSERT_EQ(ApplyPatch(patch, shader), absl::OkStatus());
    EXPECT_EQ(shader.Save().status(), absl::OkStatus());
    EXPECT_THAT(Diff(SampleToPatch(name), shader).value_or(""), ::testing::HasSubstr("+b13,space50"));
  }
}

TEST(PatchTest, AMisfitLeavesTheShaderAsItWas) {
  Shader shader = SampleToPatch("edits/grade-3.dxil");
  const Patch patch{.declarations = {"Texture2D lut"}, .constants = {{"tint", "1,2,3"}}, .moves = {{"t8", "t9"}}};
  EXPECT_TRUE(absl::IsNotFound(ApplyPatch(patch, shader)));
  EXPECT_EQ(shader.Save()->bytes, testing::ReadData("edits/grade-3.dxil"));
}

}  // namespace
}  // namespace dxilkit
