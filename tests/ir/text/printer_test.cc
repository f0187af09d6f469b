// The printer's options and limits, single spellings, graphs and colours.
#include "absl/strings/str_replace.h"
#include "ir/text/color.h"
#include "ir/text/fixed_numbering.h"
#include "ir/text/graph.h"
#include "tests/ir/text/text_helpers.h"

namespace dxilkit::text {
namespace {

constexpr std::string_view kSample = R"(
%0 = type { i8 }

@0 = external global %0

define void @"a&b"(i32 %x) {
  %1 = add i32 %x, 1, !dbg !0
  switch i32 %1, label %3 [
    i32 7, label %2
  ]

; <label>:2                                       ; preds = %0
  call void @"a&b"(i32 %1)
  br i1 true, label %3, label %2

; <label>:3                                       ; preds = %2, %0
  ret void
}

!0 = !DILocation(line: 5, scope: !1)
!1 = !DIExpression(DW_OP_bit_piece, 0, 32)
)";

class PrinterTest : public ::testing::Test {
 protected:
  ir::Module module_ = *ParseModule(kSample);
  const ir::GlobalId function_ = module_.functions[0];
};

TEST_F(PrinterTest, CommentsEndCallsAndLocatedInstructions) {
  std::string text = "kept";
  const PrintOptions options{.comment = [&](const ir::InstView& inst, ir::MdId location, std::string& comment) {
    comment += fmt::format(" ; {}", inst.callee_name());
    AppendExpression(module_, module_.metadata.OperandOrNull(location, ir::kLocationScope), comment);
  }};
  ASSERT_OK(PrintModule(module_, options, text));
  EXPECT_THAT(text, ::testing::StartsWith("kept\n%0 = "));
  EXPECT_THAT(text, HasSubstr("!dbg !0 ; !DIExpression(DW_OP_bit_piece, 0, 32)\n"));
  EXPECT_THAT(text, HasSubstr("(i32 %1) ; a&b\n  br i1 true, label %3, label %2\n"));
}

TEST_F(PrinterTest, AUseListOrderPermutesPredecessorsIfItFits) {
  module_.hints.functions.resize(1);
  module_.hints.functions[0].use_lists = {{true, 2, {1, 0}}, {true, 1, {1, 1}}, {true, 9, {0}}};
  EXPECT_THAT(Print(module_), HasSubstr("; preds = %0, %2\n  ret void"));
  EXPECT_THAT(Print(module_), HasSubstr("; preds = %2, %0\n  call"));
}

TEST_F(PrinterTest, SpellsSingleThings) {
  const FixedNumbering numbers(module_);
  EXPECT_EQ(SpellType(module_, numbers, module_[module_.variables[0]].type), "%0*");
  EXPECT_EQ(SpellValue(module_, numbers, {}, module_.variables[0]), "%0* @0");
  EXPECT_EQ(SpellValue(module_, numbers, function_, ir::Value::Argument(0)), "i32 %x");
  EXPECT_EQ(SpellInstruction(module_, numbers, function_, ir::InstId(0)), "%1 = add i32 %x, 1, !dbg !0");
}

TEST_F(PrinterTest, TheLimitIsExact) {
  const size_t size = Print(module_).size();
  for (size_t limit = 0; limit <= size; ++limit) {
    std::string text = "kept";
    const absl::Status status = PrintModule(module_, {.limits = {.max_printed_bytes = limit}}, text);
    ASSERT_EQ(status.ok(), limit == size);
    ASSERT_EQ(text, "kept" + (status.ok() ? Print(module_) : ""));
  }
}

TEST_F(PrinterTest, ExponentiallySharedTypesAreRefused) {
  ir::TypeId type = ir::kI8;
  for (int i = 0; i < 100; ++i) type = module_.types.Struct({type, type});
  module_.AddVariable("wide", type);
  std::string text;
  EXPECT_EQ(ErrorOf(PrintModule(module_, {.limits = {.max_printed_bytes = 1 << 20}}, text)),
            "the printed module exceeds the limit max_printed_bytes (1048576)");
  EXPECT_THAT(SpellType(module_, FixedNumbering(module_), type),
              ::testing::AllOf(::testing::StartsWith("{ { {"), ::testing::EndsWith("...")));
}

TEST_F(PrinterTest, DrawsAGraph) {
  std::string graph;
  ASSERT_OK(PrintGraph(module_, {}, graph));
  EXPECT_EQ(graph, R"dot(digraph module {
  node [shape=box, fontname="monospace"];
  subgraph cluster_0 {
    label="@\"a&amp;b\"";
    f0b0 [label="%0:\l  %1 = add i32 %x, 1, !dbg !0\l  switch i32 %1, label %3 [\l    i32 7, label %2\l  ]\l"];
    f0b1 [label="%2:\l  call void @\"a&amp;b\"(i32 %1)\l  br i1 true, label %3, label %2\l"];
    f0b2 [label="%3:\l  ret void\l"];
    f0b0 -> f0b2 [label="default"];
    f0b0 -> f0b1 [label="7"];
    f0b1 -> f0b1 [label="false"];
    f0b1 -> f0b2 [label="true"];
  }
}
)dot");
  EXPECT_THAT(ErrorOf(PrintGraph(module_, {.limits = {.max_printed_bytes = 100}}, graph)),
              HasSubstr("the printed graph exceeds the limit max_printed_bytes"));
}

TEST(ColorTest, ColorsEachKindOfToken) {
  EXPECT_EQ(absl::StrReplaceAll(Colorize("a:\n%1 = call i32 @\"f;\"(float -1.0e+00), !dbg !3 ; x"), {{"\x1b[", "<"}}),
            "<33ma<0m:\n<33m%1<0m = <1mcall<0m <32mi32<0m <36m@\"f;\"<0m(<32mfloat<0m <35m-1.0e+00<0m), <34m!dbg<0m "
            "<34m!3<0m <90m; x<0m");
}

TEST(ColorTest, OnlyAddsCodes) {
  const std::string listing = ReadData("text/constructs.printed.ll") + "\n@\"open\n\"\n%";
  std::string plain;
  bool in_code = false;
  for (const char c : Colorize(listing)) {
    if (!in_code && c != '\x1b') plain += c;
    in_code = c == '\x1b' || (in_code && c != 'm');
  }
  EXPECT_EQ(plain, listing);
}

}  // namespace
}  // namespace dxilkit::text
