#include "ir/transform/rewriter.h"

#include <algorithm>
#include <random>

#include "ir/analysis/uses.h"
#include "ir/analysis/verifier.h"
#include "ir/text/printer.h"
#include "tests/support/status.h"

namespace dxilkit::ir {
namespace {

using ::testing::HasSubstr;

class RewriterTest : public ::testing::Test {
 protected:
  RewriterTest() { rewriter_.InsertAtEnd(rewriter_.body().AddBlock()); }

  Value AddOne(Value value) { return rewriter_.Binary(Opcode::kAdd, value, module_.Int32(1)); }
  std::string Text() {
    rewriter_.Flush();
    EXPECT_OK(Verify(module_));
    std::string text;
    EXPECT_OK(text::PrintModule(module_, {}, text));
    return text;
  }

  Module module_;
  GlobalId function_ = module_.AddFunction("f", module_.types.Function(kI32, {kI32}));
  // Held apart, since a fixture's members must have destructors that cannot throw.
  std::unique_ptr<Rewriter> owner_ = std::make_unique<Rewriter>(module_, function_);
  Rewriter& rewriter_ = *owner_;
  Value argument_ = Value::Argument(0);
};

TEST_F(RewriterTest, AChainOfReplacementsResolvesToItsEnd) {
  const Value first = AddOne(argument_);
  const Value second = AddOne(argument_);
  const Value ret = rewriter_.Ret(first);
  rewriter_.Replace(first.inst(), second);
  rewriter_.Replace(second.inst(), module_.Int32(9));
  EXPECT_EQ(rewriter_.View(ret.inst()).operand(0), module_.Int32(9));
  EXPECT_THAT(Text(), HasSubstr("{\n  ret i32 9\n}"));
}

TEST_F(RewriterTest, TheInsertionPointSurvivesErasingItsInstruction) {
  rewriter_.Ret(AddOne(argument_));
  for (const InstView add : rewriter_.All(Opcode::kAdd)) {
    rewriter_.Erase(add.id());
    rewriter_.ReplaceUses(add.value(), rewriter_.Binary(Opcode::kSub, argument_, module_.Int32(2)));
  }
  EXPECT_THAT(Text(), HasSubstr("  %2 = sub i32 %0, 2\n  ret i32 %2\n"));
}

TEST_F(RewriterTest, AUseAsMetadataFollowsButKeepsNothingAlive) {
  const GlobalId note = module_.AddFunction("llvm.note", module_.types.Function(kVoid, {kMetadataType, kMetadataType}));
  const Value replaced = AddOne(argument_);
  const Value erased = AddOne(argument_);
  rewriter_.Call(note, {replaced.Wrapped(), erased.Wrapped()});
  rewriter_.Ret(argument_);
  EXPECT_TRUE(Uses(module_, function_).Of(erased).empty());
  EXPECT_EQ(Uses(module_, function_).Of(argument_).size(), 3);
  rewriter_.Replace(replaced.inst(), module_.Int32(5));
  rewriter_.Erase(erased.inst());
  EXPECT_THAT(Text(), HasSubstr("(metadata i32 5, metadata i32 undef)"));
}

TEST_F(RewriterTest, SplittingABlockMendsThePhisAfterIt) {
  const BlockId entry = rewriter_.block();
  const BlockId exit = rewriter_.body().AddBlock();
  const Value add = AddOne(argument_);
  rewriter_.Br(exit);
  const Value phi = rewriter_.Phi(exit, kI32);
  rewriter_.AddIncoming(phi, add, entry);
  rewriter_.InsertAtEnd(exit);
  rewriter_.Ret(phi);
  rewriter_.Br(rewriter_.SplitBlock(add.inst()));
  EXPECT_THAT(Text(), HasSubstr("%5 = phi i32 [ %3, %2 ]"));
}

TEST_F(RewriterTest, EachInstructionKnowsItsBlockAfterSplitsInAnyOrder) {
  std::vector<InstId> adds;
  Value sum = argument_;
  for (int count = 0; count < 100; ++count) adds.push_back((sum = AddOne(sum)).inst());
  rewriter_.Ret(sum);
  std::shuffle(adds.begin(), adds.end(), std::mt19937(1));
  const Function& body = rewriter_.body();
  for (const InstId add : adds) {
    const BlockId before = body.BlockOf(add);
    const BlockId after = rewriter_.SplitBlock(add);
    const Value branch = rewriter_.Br(after);
    ASSERT_EQ(body.BlockOf(branch.inst()), before);
    ASSERT_EQ(body[after].first, add);
    for (const BlockId block : {before, after}) {
      for (InstId id = body[block].first; id; id = body[id].next) ASSERT_EQ(body.BlockOf(id), block);
    }
  }
  EXPECT_THAT(Text(), HasSubstr("  ret i32 %201\n"));
}

TEST_F(RewriterTest, OperandListsThatGrowInTurnStayApart) {
  const Value phis[] = {rewriter_.Phi(rewriter_.block(), kI32), rewriter_.Phi(rewriter_.block(), kI32)};
  for (uint32_t number = 0; number < 200; ++number)
    rewriter_.AddIncoming(phis[number % 2], module_.Int32(number), rewriter_.block());
  for (uint32_t number = 0; number < 200; ++number) {
    ASSERT_EQ(rewriter_.View(phis[number % 2].inst()).incoming_value(number / 2), module_.Int32(number));
  }
}

}  // namespace
}  // namespace dxilkit::ir
