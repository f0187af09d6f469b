#include "ir/analysis/verifier.h"

#include "ir/text/parser.h"
#include "ir/transform/builder.h"
#include "tests/support/status.h"

namespace dxilkit::ir {
namespace {

using testing::ErrorOf;
using ::testing::HasSubstr;

std::string FaultsOf(const std::string& body, bool keep_positions = true) {
  const absl::StatusOr<Module> module = text::ParseModule("define i32 @f(i1 %c, i32 %x) {\n" + body + "}\n",
                                                          {.file_name = "f.ll", .keep_positions = keep_positions});
  EXPECT_OK(module);
  return module.ok() ? ErrorOf(Verify(*module)) : "";
}

constexpr char kDiamond[] = "entry:\n  br i1 %c, label %a, label %b\na:\n  %y = add i32 %x, 1\n  br label %b\nb:\n";

TEST(Verifier, AcceptsAPhiOverADiamond) {
  EXPECT_EQ(FaultsOf(std::string(kDiamond) + "  %p = phi i32 [ %y, %a ], [ 0, %entry ]\n  ret i32 %p\n"), "");
}

TEST(Verifier, NamesAUseThatItsDefinitionDoesNotDominate) {
  const std::string body = std::string(kDiamond) + "  ret i32 %y\n";
  EXPECT_EQ(FaultsOf(body),
            "f.ll:8:3: error: in function @f: %y is used where its definition has not run on every path");
  EXPECT_THAT(FaultsOf(body, /*keep_positions=*/false), HasSubstr("in function @f, at ret in block %b: %y is used"));
}

TEST(Verifier, UsesTheNumberThatTheTextGaveAValue) {
  EXPECT_THAT(FaultsOf("  %5 = add i32 %77, 1\n  %77 = add i32 %x, 1\n  ret i32 %5\n"), HasSubstr("%77 is used"));
}

TEST(Verifier, AllowsAnyOrderInUnreachableCode) {
  EXPECT_EQ(FaultsOf("  ret i32 0\ndead:\n  %y = add i32 %y, 1\n  ret i32 %y\n"), "");
}

TEST(Verifier, ChecksPhisAgainstEdges) {
  const auto with = [](const std::string& phi) { return FaultsOf(kDiamond + phi + "\n  ret i32 0\n"); };
  EXPECT_THAT(with("  %p = phi i32 [ 0, %a ]"), HasSubstr("1 incoming values, but 2 edges"));
  EXPECT_THAT(with("  %p = phi i32 [ 0, %a ], [ 0, %a ]"), HasSubstr("names %a more often"));
  EXPECT_THAT(with("  %p = phi i32 [ 0, %a ], [ %y, %entry ]"), HasSubstr("%y is used where"));
  EXPECT_THAT(with("  %q = add i32 1, 1\n  %p = phi i32 [ 0, %a ], [ 0, %entry ]"), HasSubstr("start of its block"));
  EXPECT_THAT(
      FaultsOf(
          "entry:\n  br i1 %c, label %b, label %b\nb:\n  %p = phi i32 [ 0, %entry ], [ 1, %entry ]\n  ret i32 0\n"),
      HasSubstr("two different values for %entry"));
}

TEST(Verifier, ChecksTerminators) {
  EXPECT_THAT(FaultsOf("entry:\n  br label %entry\n"), HasSubstr("branches to the entry block"));
  EXPECT_THAT(FaultsOf("  switch i32 %x, label %b [ i32 1, label %b i32 1, label %b ]\nb:\n  ret i32 0\n"),
              HasSubstr("two cases for one value"));
}

TEST(Verifier, ChecksTheTypesOfAtomics) {
  const auto with = [](const std::string& atomic) {
    return FaultsOf("  %p = alloca float\n  %old = " + atomic + "\n  ret i32 0\n");
  };
  EXPECT_EQ(with("atomicrmw xchg float* %p, float 1.0 seq_cst"), "");
  EXPECT_THAT(with("atomicrmw umax float* %p, float 1.0 seq_cst"), HasSubstr("does not apply to float"));
  EXPECT_THAT(with("cmpxchg float* %p, float 0.0, float 1.0 seq_cst seq_cst"), HasSubstr("does not apply to float"));
}

TEST(Verifier, ChecksCallsThroughOpaquePointers) {
  ASSERT_OK_AND_ASSIGN(
      const Module module,
      text::ParseModule("declare void @g(ptr)\ndefine void @f() {\n  %y = call float @g()\n  ret void\n}"));
  EXPECT_THAT(ErrorOf(Verify(module)), HasSubstr("@g has another type than the call states"));
}

TEST(Verifier, FindsWhatABuilderWasMisusedFor) {
  Module module;
  Builder builder(module, module.AddFunction("f", module.types.Function(kVoid, {})));
  builder.InsertAtEnd(builder.body().AddBlock());
  const Value erased = builder.Binary(Opcode::kAdd, module.Int32(1), module.Int32(2));
  builder.Binary(Opcode::kAdd, erased, erased);
  builder.body().Erase(erased.inst());
  builder.Binary(Opcode::kAdd, module.Int32(1), module.Bool(true));
  builder.Ret();
  builder.Load(kFloat, builder.Alloca(kI32));
  const std::string faults = ErrorOf(Verify(module));
  for (const char* cause : {"does not end in a terminator", "has been erased", "add: the operands differ in type",
                            "middle of a block", "load: the pointer points to another type"}) {
    EXPECT_THAT(faults, HasSubstr(cause));
  }
}

}  // namespace
}  // namespace dxilkit::ir
