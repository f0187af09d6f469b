// The parser folds each constant expression, so these cases are text. Each result is what DXC's assembler gives.
#include <string>

#include "ir/text/fixed_numbering.h"
#include "ir/text/parser.h"
#include "ir/text/printer.h"
#include "tests/support/status.h"

namespace dxilkit::ir {
namespace {

struct Case {
  std::string_view written;
  std::string_view folded;
};

constexpr Case kCases[] = {
    {"i8 add (i8 200, i8 100)", "i8 44"},
    {"i32 sdiv (i32 -7, i32 2)", "i32 -3"},
    {"i32 srem (i32 -7, i32 2)", "i32 -1"},
    {"i32 udiv (i32 1, i32 0)", "i32 undef"},
    {"i33 ashr (i33 -8, i33 2)", "i33 -2"},
    {"i128 shl (i128 1, i128 64)", "i128 18446744073709551616"},
    {"i1 icmp slt (i8 200, i8 1)", "i1 true"},
    {"i1 fcmp uno (float 0x7FF8000000000000, float 1.0)", "i1 true"},
    {"float fadd (float 1.5, float 2.0)", "float 3.500000e+00"},
    {"float uitofp (i64 16777217 to float)", "float 0x4170000000000000"},
    {"i8 fptosi (float 300.0 to i8)", "i8 undef"},
    {"i32 bitcast (float 1.0 to i32)", "i32 1065353216"},
    {"i32 zext (i8 undef to i32)", "i32 0"},
    {"<2 x i32> mul (<2 x i32> <i32 2, i32 3>, <2 x i32> <i32 4, i32 5>)", "<2 x i32> <i32 8, i32 15>"},
    {"i32 add (i32 0, i32 ptrtoint ([4 x i32]* @g to i32))", "i32 ptrtoint ([4 x i32]* @g to i32)"},
    {"i1 icmp eq ([4 x i32]* @g, [4 x i32]* null)", "i1 false"},
    {"i32* bitcast ([4 x i32]* @g to i32*)", "i32* getelementptr inbounds ([4 x i32], [4 x i32]* @g, i32 0, i32 0)"},
    {"i8* bitcast (float* bitcast ([4 x i32]* @g to float*) to i8*)", "i8* bitcast ([4 x i32]* @g to i8*)"},
    {"i32* getelementptr (i32, i32* getelementptr ([4 x i32], [4 x i32]* @g, i32 0, i32 1), i32 2)",
     "i32* getelementptr inbounds ([4 x i32], [4 x i32]* @g, i32 0, i32 3)"},
    {"i32* getelementptr ([4 x i32], [4 x i32]* @g, i32 0, i32 9)",
     "i32* getelementptr ([4 x i32], [4 x i32]* @g, i64 2, i32 1)"},
};

TEST(Fold, GivesWhatLlvm37Does) {
  for (const Case& one : kCases) {
    const std::string source = fmt::format("@g = global [4 x i32] zeroinitializer\n@x = global {}\n", one.written);
    ASSERT_OK_AND_ASSIGN(const Module module, text::ParseModule(source));
    EXPECT_EQ(text::SpellValue(module, text::FixedNumbering(module), {}, module[module.FindGlobal("x")].initializer),
              one.folded)
        << one.written;
  }
}

}  // namespace
}  // namespace dxilkit::ir
