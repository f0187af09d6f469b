#include <gmock/gmock.h>

#include <algorithm>
#include <random>

#include "dxilkit/shader_builder.h"
#include "tests/support/status.h"
#include "tools/api/code_state.h"

namespace dxilkit {
namespace {

using detail::CodeState;

const detail::FilledBlocks* FilledBlocksOf(const Editor& editor, Value function) {
  const CodeState& state = *CodeState::Of(editor);
  return state.functions()->FilledBlocksOf(state.FunctionOf(function));
}

Value AddOne(Editor& editor, Value block) {
  editor.InsertAtEnd(block);
  return editor.Binary("add", editor.Int32(1), editor.Int32(2));
}

// The answers are those of a walk over all blocks, and need none where that would be long.
void ExpectShortWalks(const Editor& editor) {
  std::vector<Value> all;
  size_t with_code = 0;
  for (const Value function : editor.Functions()) {
    std::vector<Value> walked;
    size_t filled = 0;
    const std::vector<Value> blocks = editor.Blocks(function);
    for (const Value block : blocks) {
      const std::vector<Value> own = editor.Instructions(block);
      walked.insert(walked.end(), own.begin(), own.end());
      filled += own.empty() ? 0 : 1;
    }
    ASSERT_EQ(editor.Instructions(function), walked);
    if (const detail::FilledBlocks* const kept = FilledBlocksOf(editor, function)) {
      ASSERT_EQ(kept->size(), filled);
    } else if (!walked.empty()) {
      ASSERT_LE(blocks.size(), 8 * walked.size());
    }
    all.insert(all.end(), walked.begin(), walked.end());
    with_code += walked.empty() ? 0 : 1;
  }
  ASSERT_EQ(editor.Instructions(), all);
  ASSERT_EQ(CodeState::Of(editor)->functions()->with_code().size(), with_code);
}

TEST(FilledBlocks, FollowRandomEdits) {
  for (uint32_t seed = 0; seed < 8; ++seed) {
    SCOPED_TRACE(seed);
    std::mt19937 random(seed);
    const auto any = [&](const std::vector<Value>& list) { return list[random() % list.size()]; };
    ShaderBuilder builder({.profile = "cs_6_0"});
    const std::vector<Value> functions = {builder.EntryPoints()[0], builder.AddFunction("other", Type::Void(), {})};
    builder.AddBlock(functions[1]);
    int sparse_rounds = 0;
    for (int round = 0; round < 400; ++round) {
      const Value function = any(functions);
      const std::vector<Value> instructions = builder.Instructions(function);
      const uint32_t choice = random() % 10;
      if (choice < 2) {
        builder.AddBlock(function);
      } else if (choice < 4 || instructions.empty()) {
        AddOne(builder, any(builder.Blocks(function)));
      } else if (choice < 5) {
        // It goes to the entry block, wherever the insertion point is.
        builder.InsertAtEnd(any(builder.Blocks(function)));
        builder.AddLocal(Type::Int32());
      } else if (choice < 7) {
        builder.SplitBlock(any(instructions));
      } else if (const Value chosen = any(instructions); choice < 8 && builder.OpcodeOf(chosen) == "add") {
        builder.Replace(chosen, builder.Int32(3));
      } else {
        builder.Erase(chosen);
      }
      ASSERT_OK(builder.status());
      ASSERT_NO_FATAL_FAILURE(ExpectShortWalks(builder));
      sparse_rounds += FilledBlocksOf(builder, function) != nullptr ? 1 : 0;
    }
    EXPECT_GT(sparse_rounds, 50);
  }
}

TEST(FilledBlocks, AreKeptOnlyWhileMostBlocksAreEmpty) {
  ShaderBuilder builder({.profile = "cs_6_0"});
  const Value function = builder.EntryPoints()[0];
  for (int count = 1; count < 80; ++count) builder.AddBlock(function);
  const std::vector<Value> blocks = builder.Blocks(function);
  EXPECT_EQ(FilledBlocksOf(builder, function), nullptr);
  std::vector<Value> added;
  while (added.size() < 40) {
    added.push_back(AddOne(builder, blocks[added.size()]));
    EXPECT_EQ(FilledBlocksOf(builder, function) != nullptr, added.size() < 40);
  }
  while (!added.empty()) {
    builder.Erase(added.back());
    added.pop_back();
    EXPECT_EQ(FilledBlocksOf(builder, function) != nullptr, added.size() < 10);
  }
}

}  // namespace
}  // namespace dxilkit
