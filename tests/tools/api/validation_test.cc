#include "dxilkit/validation.h"

#include "dxilkit/shader.h"
#include "tests/support/files.h"
#include "tests/support/status.h"

namespace dxilkit {
namespace {

constexpr const char* kOverread = "Instr.CBufferOutOfBound";

Shader ReadingPastItsCBuffer(const LoadOptions& options) {
  Shader shader = Shader::Load(testing::ReadData("edits/grade-3.dxil"), options).value();
  EXPECT_TRUE(shader.Validate().value().is_valid);
  EXPECT_OK(shader.Edit([](Editor& editor) {
    for (const Value instruction : editor.Instructions()) {
      if (editor.OperationOf(instruction) == "CBufferLoadLegacy") editor.SetOperand(instruction, 2, editor.Int32(7));
    }
    return absl::OkStatus();
  }));
  return shader;
}

TEST(Validation, JudgesAnEditAsSavingDoes) {
  const Shader shader = ReadingPastItsCBuffer({});
  const Validation validation = shader.Validate().value();
  EXPECT_FALSE(validation.is_valid);
  ASSERT_EQ(validation.findings.size(), 1);
  EXPECT_EQ(validation.findings[0].rule, kOverread);
  EXPECT_EQ(validation.findings[0].global, "main");
  EXPECT_THAT(testing::ErrorOf(shader.Save()), ::testing::HasSubstr(kOverread));
}

TEST(Validation, AnAllowedRuleIsAWarning) {
  const Shader shader = ReadingPastItsCBuffer({.allowed_rules = {kOverread}});
  const Validation validation = shader.Validate().value();
  EXPECT_TRUE(validation.is_valid);
  ASSERT_EQ(validation.findings.size(), 1);
  EXPECT_FALSE(validation.findings[0].is_error);
  EXPECT_FALSE(Validate(shader.Save().value().bytes).value().is_valid);
}

}  // namespace
}  // namespace dxilkit
