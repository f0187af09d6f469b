#include "ir/dxil/edit/strip.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "bitcode/read/reader.h"
#include "container/build/reflection_module.h"
#include "tests/ir/dxil/shaders.h"
#include "tests/support/files.h"
#include "tests/support/status.h"

namespace dxilkit::dxil {
namespace {

using namespace ::dxilkit::testing;
using container::PartCode;
using ::testing::HasSubstr;
using ::testing::Not;

ir::Module ModuleOfPart(PartCode code) {
  constexpr size_t kProgramHeaderSize = 24;
  const auto parsed = container::Container::Parse(ReadData("strip/debug.dxil"));
  return *bitcode::ReadModule(parsed->Find(code)->substr(kProgramHeaderSize));
}

TEST(Strip, MakesDxcsModulesFromTheDebugModule) {
  ir::Module module = ModuleOfPart(PartCode::kDebugProgram);
  EXPECT_TRUE(HasDebugInfo(module));
  StripDebugInfo(module);
  EXPECT_FALSE(HasDebugInfo(module));
  ASSERT_OK_AND_ASSIGN(const ir::Module reflection, container::BuildReflectionModule(ShaderModule(module)));
  EXPECT_EQ(TextOf(reflection), TextOf(ModuleOfPart(PartCode::kReflection)));
  EXPECT_TRUE(HasReflection(ViewOf(module)));
  StripReflection(module, ViewOf(module));
  EXPECT_FALSE(HasReflection(ViewOf(module)));
  EXPECT_EQ(TextOf(module), TextOf(ModuleOfPart(PartCode::kProgram)));
}

TEST(Strip, KeepsLoopHintsAndOtherModuleFlags) {
  ir::Module module = ParseShader(R"(
      define void @f() !dbg !0 {
        br label %loop
      loop:
        br label %loop, !llvm.loop !1
      }
      !llvm.module.flags = !{!3, !4}
      !0 = distinct !DISubprogram(name: "f")
      !1 = distinct !{!1, !2, !{!"llvm.loop.unroll.disable"}}
      !2 = !DILocation(line: 1, scope: !0)
      !3 = !{i32 2, !"Debug Info Version", i32 3}
      !4 = !{i32 1, !"wchar_size", i32 4})");
  StripDebugInfo(module);
  const std::string text = TextOf(module);
  EXPECT_THAT(text, Not(HasSubstr("!DI")));
  EXPECT_THAT(text, Not(HasSubstr("Debug Info")));
  EXPECT_THAT(text, HasSubstr("wchar_size"));
  EXPECT_THAT(text, HasSubstr("!1 = distinct !{!1, !2}"));
}

}  // namespace
}  // namespace dxilkit::dxil
