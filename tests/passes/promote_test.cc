#include <string>

#include "absl/strings/str_replace.h"
#include "ir/interp/interpreter.h"
#include "ir/text/parser.h"
#include "passes/runner.h"
#include "tests/support/status.h"

namespace dxilkit::passes {
namespace {

// Each counter is set on its own way round one loop, and `%a` picks the one whose value is returned.
ir::Module LoopOfCounters(int count) {
  std::string variables;
  std::string ways;
  for (int number = 1; number <= count; ++number) {
    const std::string own = std::to_string(number);
    variables += absl::StrReplaceAll("%counter# = alloca i32\nstore i32 0, ptr %counter#\n", {{"#", own}});
    ways += absl::StrReplaceAll(R"(%old# = load i32, ptr %counter#
      %is# = icmp eq i32 %a, #
      br i1 %is#, label %look#, label %next#
    look#:
      %unset# = icmp eq i32 %old#, 0
      br i1 %unset#, label %set#, label %done#
    set#:
      store i32 #0, ptr %counter#
      br label %loop
    done#:
      ret i32 %old#
    next#:
    )",
                                {{"#", own}});
  }
  return *text::ParseModule("define i32 @test(i32 %a) {\n" + variables + "br label %loop\nloop:\n" + ways +
                            "ret i32 0\n}");
}

TEST(PromoteAllocas, VariablesStayInMemoryOnlyWhenTheirPhisWouldBeHuge) {
  for (const int count : {100, 600}) {
    ir::Module module = LoopOfCounters(count);
    ASSERT_OK(RunPasses(module, "promote-allocas", {.verify_each = true}).status());
    int allocas = 0;
    size_t operands = 0;
    module[module.functions[0]].body.ForEachInstById([&](const ir::Inst& inst) {
      allocas += inst.opcode == ir::Opcode::kAlloca ? 1 : 0;
      operands += inst.operands.size;
    });
    EXPECT_EQ(allocas > 0, count == 600);
    EXPECT_LT(operands, 300'000);
    for (const uint64_t chosen : {1, count / 2, count}) EXPECT_EQ(*interp::Call(module, "test", {chosen}), 10 * chosen);
  }
}

}  // namespace
}  // namespace dxilkit::passes
