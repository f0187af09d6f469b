#include "passes/runner.h"

#include <algorithm>
#include <set>
#include <string>
#include <vector>

#include "bitcode/read/reader.h"
#include "bitcode/write/writer.h"
#include "ir/text/parser.h"
#include "tests/support/files.h"
#include "tests/support/status.h"

namespace dxilkit::passes {
namespace {

using ::testing::ElementsAre;
using testing::ErrorOf;
using ::testing::HasSubstr;

constexpr std::string_view kProgram = R"(
define i32 @f(i32 %a) {
  %x = freeze i32 %a
  %y = add i32 %x, 1
  ret i32 %y
})";

ir::Module Program() { return *text::ParseModule(kProgram); }

UserPass OnEachAdd(void (*change)(ir::Rewriter&, ir::InstView)) {
  return {"mine", [change](ir::Module& module, PassContext& context) {
            return ForEachFunction(module, context, [&](ir::Rewriter& rewriter) {
              for (const ir::InstView add : rewriter.All(ir::Opcode::kAdd)) change(rewriter, add);
              return absl::OkStatus();
            });
          }};
}

// Bitcode always has opaque pointers, so the passes for memory run on it even where they find nothing.
TEST(Runner, APassThatFindsNothingLeavesNoTraceInAPipeline) {
  const auto legalized = [](bool uses_opaque_pointers) {
    ir::Module module = *text::ParseModule(R"(
define i1 @f(i32 %a) {
  %byte = trunc i32 %a to i8
  %down = lshr i8 %byte, 4
  %up = shl i8 %down, 4
  %marked = or i8 %byte, -128
  %less = icmp ult i8 %up, %marked
  ret i1 %less
})");
    module.uses_opaque_pointers = uses_opaque_pointers;
    EXPECT_OK(RunPasses(module, "legalize", {}));
    return bitcode::WriteModule(module).value();
  };
  EXPECT_EQ(legalized(false), legalized(true));
}

TEST(Runner, NamesAreUniqueAndEveryStepExists) {
  std::set<std::string_view> names;
  const std::vector<Pass> all = AllPasses();
  for (const Pass& pass : all) {
    EXPECT_TRUE(names.insert(pass.name).second) << pass.name;
    for (const Step& step : pass.steps) {
      const auto is_it = [&](const Pass& other) {
        return step.pipeline != nullptr ? other.name == step.pipeline->name : other.run == step.run;
      };
      EXPECT_EQ(std::count_if(all.begin(), all.end(), is_it), 1) << "a step of " << pass.name;
    }
  }
}

TEST(Runner, RefusesAnUnknownNameBeforeRunningAnything) {
  ir::Module module = Program();
  EXPECT_EQ(ErrorOf(RunPasses(module, "eliminate-freeze,frobnicate")), "there is no pass named 'frobnicate'");
  EXPECT_EQ(module[module.functions[0]].body.CountInsts(), 3U);
}

absl::StatusOr<bool> RunPass(ir::Module& module, const UserPass& pass, PassOptions options = {}) {
  options.user_passes = {pass};
  return RunPasses(module, pass.name, options);
}

TEST(Runner, NoticesChanges) {
  ir::Module module = Program();
  EXPECT_FALSE(*RunPasses(module, "simplify, remove-dead-code"));
  EXPECT_TRUE(*RunPass(module, OnEachAdd([](ir::Rewriter& rewriter, ir::InstView add) {
                         rewriter.body()[add.id()].flags = ir::kNoSignedWrap;
                       })));
}

TEST(Runner, ReportsEachPassAndMixesInTheUsersOwn) {
  ir::Module module = Program();
  std::vector<std::string> seen;
  PassOptions options{.user_passes = {OnEachAdd([](ir::Rewriter&, ir::InstView) {})}};
  options.after_pass = [&](const Pass& pass, const ir::Module&, std::chrono::nanoseconds) {
    seen.emplace_back(pass.name);
    return absl::OkStatus();
  };
  ASSERT_OK(RunPasses(module, "scalarize,mine,eliminate-freeze", options));
  EXPECT_THAT(seen, ElementsAre("scalarize", "mine", "eliminate-freeze"));
}

TEST(Runner, VerifyEachNamesThePassAtFault) {
  ir::Module module = Program();
  const UserPass breaks = OnEachAdd([](ir::Rewriter& rewriter, ir::InstView add) { rewriter.Erase(add.id()); });
  EXPECT_THAT(ErrorOf(RunPass(module, breaks, {.verify_each = true})), HasSubstr("(after the pass mine)"));
  EXPECT_FALSE(RunPasses(module, "simplify").ok());
}

TEST(Runner, HoldsAPassToTheLimitOnGrowth) {
  const UserPass grows = OnEachAdd([](ir::Rewriter& rewriter, ir::InstView add) {
    for (int copy = 0; copy < 3; ++copy) rewriter.Emit(add.inst(), add.operands());
  });
  ir::Module module = Program();
  EXPECT_OK(RunPass(module, grows, {.limits = {.max_pass_growth = 3}}));
  module = Program();
  EXPECT_EQ(ErrorOf(RunPass(module, grows, {.limits = {.max_pass_growth = 2}})),
            "the code that mine would add exceeds the limit max_pass_growth (2)");
}

TEST(Runner, LegalizeLeavesDxcOutputAlone) {
  const std::string bitcode = testing::ReadData("forms/bare.bc");
  ASSERT_OK_AND_ASSIGN(ir::Module module, bitcode::ReadModule(bitcode));
  ASSERT_OK_AND_ASSIGN(const bool changed, RunPasses(module, "legalize,check-legality"));
  EXPECT_FALSE(changed);
  EXPECT_EQ(*bitcode::WriteModule(module), bitcode);
}

}  // namespace
}  // namespace dxilkit::passes
