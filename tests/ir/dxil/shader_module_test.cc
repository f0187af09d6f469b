#include "ir/dxil/shader_module.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "bitcode/write/writer.h"
#include "ir/dxil/edit/resource_edits.h"
#include "ir/transform/rewriter.h"
#include "tests/ir/dxil/shaders.h"
#include "tests/support/files.h"
#include "tests/support/status.h"

namespace dxilkit::dxil {
namespace {

using namespace ::dxilkit::testing;

class Owner : public ::testing::Test {
 protected:
  static ir::Module WithHints() {
    ir::Module module = ParseShader(ReadData("edits/grade-3.ll"));
    module.hints.unsorted_constants = true;
    return module;
  }

  absl::Status MoveBloomTo(uint32_t slot) {
    return shader_.Transact([&](ShaderModule& shader) {
      return shader.Edit([&](ir::Module& module, const Metadata& metadata) {
        return MoveResource(module, metadata, 1, {ResourceClass::kSRV, slot});
      });
    });
  }

  // Puts a new instruction in the place of the last one, `ret void`.
  absl::Status ReplaceReturn(ir::Opcode opcode) {
    return shader_.Transact([&](ShaderModule& shader) {
      return shader.Change([&](ir::Module& module) {
        ir::Rewriter rewriter(module, module.Definitions()[0]);
        const ir::BlockId block = rewriter.body().last_block();
        rewriter.Erase(rewriter.body()[block].last);
        rewriter.InsertAtEnd(block);
        rewriter.Emit({.opcode = opcode}, {});
        return true;
      });
    });
  }

  const ShaderModule* Unedited() {
    return shader_.Unedited([&](const ir::Module& module) {
      ++encodings_;
      return bitcode::WriteModule(module);
    });
  }

  ShaderModule shader_{WithHints()};
  int encodings_ = 0;
};

TEST_F(Owner, KeepsTheViewCurrentAndDropsHints) {
  ASSERT_OK(MoveBloomTo(7));
  EXPECT_EQ(shader_.metadata()->resources.Of(ResourceClass::kSRV)[1].lower_bound, 7);
  EXPECT_TRUE(shader_.module().hints.empty());
  EXPECT_EQ(Unedited(), nullptr);
  EXPECT_EQ(encodings_, 0);
}

TEST_F(Owner, NeitherAFailureNorAChangeOfNothingIsAnEdit) {
  EXPECT_THAT(ErrorOf(MoveBloomTo(0)), ::testing::HasSubstr("overlap"));
  ASSERT_OK(shader_.Change([](ir::Module&) { return false; }));
  EXPECT_EQ(Unedited(), &shader_);
  EXPECT_TRUE(shader_.module().hints.unsorted_constants);
}

TEST_F(Owner, AnUndoneEditIsNone) {
  ASSERT_OK(MoveBloomTo(7));
  ASSERT_OK(MoveBloomTo(1));
  ASSERT_NE(Unedited(), nullptr);
  EXPECT_TRUE(Unedited()->module().hints.unsorted_constants);
  EXPECT_EQ(encodings_, 0);

  ASSERT_OK(ReplaceReturn(ir::Opcode::kUnreachable));
  EXPECT_EQ(Unedited(), nullptr);
  ASSERT_OK(ReplaceReturn(ir::Opcode::kRet));
  EXPECT_EQ(Unedited(), shader_.original());
  EXPECT_EQ(encodings_, 4);
}

TEST_F(Owner, SaysWhyThereIsNoView) {
  ASSERT_OK(shader_.Change([](ir::Module& module) {
    module.RemoveNamed(kVersionName);
    return true;
  }));
  EXPECT_EQ(shader_.metadata(), nullptr);
  EXPECT_THAT(ErrorOf(MoveBloomTo(7)), ::testing::HasSubstr("dx.version"));
}

}  // namespace
}  // namespace dxilkit::dxil
