// What the parser accepts beyond DXC's own text.
#include "ir/analysis/verifier.h"
#include "tests/ir/text/text_helpers.h"

namespace dxilkit::text {
namespace {

std::string Constant(const std::string& typed) {
  const std::string text = Reprint("@g = global " + typed);
  return text.starts_with("\n@g") ? text.substr(text.rfind(' ') + 1, text.size() - text.rfind(' ') - 2) : text;
}

TEST(ParserTest, ModernTextPrintsBack) {
  const std::string text = ReadData("text/modern.ll");
  ASSERT_OK_AND_ASSIGN(const ir::Module module, ParseModule(text));
  EXPECT_OK(ir::Verify(module));
  EXPECT_EQ(Print(module), text);
}

TEST(ParserTest, ModernNodesFillTheirOlderFields) {
  ASSERT_OK_AND_ASSIGN(const ir::Module module, ParseModule(R"(!named = !{!0, !1, !2, !3}
!0 = !DISubprogram(spFlags: DISPFlagPureVirtual | DISPFlagOptimized)
!1 = !DILocalVariable(scope: !0, arg: 1)
!2 = !DIExpression(DW_OP_deref, DW_OP_plus, 4)
!3 = !DIExpression(DW_OP_plus, DW_OP_deref))"));
  const absl::Span<const ir::MdId> nodes = module.Named("named");
  const auto field = [&](ir::MdId node, std::string_view key) {
    return module.metadata.integers(node)[ir::FindDebugField(module.metadata.kind(node), key)->index];
  };
  EXPECT_EQ(field(nodes[0], "virtuality"), 2U);
  EXPECT_EQ(field(nodes[0], "isOptimized"), 1U);
  EXPECT_EQ(field(nodes[0], "isDefinition"), 0U);
  EXPECT_EQ(field(nodes[1], "tag"), 0x101U);
  EXPECT_EQ(module.metadata.kind(nodes[2]), ir::MdKind::kExpression);
  EXPECT_EQ(module.metadata.kind(nodes[3]), ir::MdKind::kModernExpression);
}

TEST(ParserTest, DebugRecordsBecomeCalls) {
  const std::string text = Reprint(InFunction(R"(
    #dbg_value(i32 %later, !0, !DIExpression(), !1)
  %later = add i32 1, 2
    #dbg_value(!DIArgList(i32 %later, i32 1), !0, !DIExpression(), !1)
    #dbg_assign(i1 poison, !0, !DIExpression(), !0, ptr null, !DIExpression(), !1)
    #dbg_label(!0, !1)
  ret void)") + "!0 = !{}\n!1 = !DILocation(scope: !0)");
  EXPECT_THAT(text, HasSubstr("call void @llvm.dbg.value(metadata i32 %later, metadata !0, metadata !1), !dbg !2\n"));
  EXPECT_THAT(text, HasSubstr("@llvm.dbg.value(metadata !DIArgList(i32 poison, i32 1), metadata !0"));
  EXPECT_THAT(text, HasSubstr("metadata !0, metadata ptr null, metadata !1), !dbg !2\n"));
  EXPECT_THAT(text, HasSubstr("declare void @llvm.dbg.label(metadata) #0\n"));
}

TEST(ParserTest, OnePtrMakesEveryPointerOpaque) {
  EXPECT_EQ(Reprint("@a = global i32 0\n@b = global i32* @a\n@c = global ptr @a"),
            "\n@a = global i32 0\n@b = global ptr @a\n@c = global ptr @a\n");
}

TEST(ParserTest, HintsThatTheIrLacksAreDropped) {
  EXPECT_THAT(Reprint(InFunction(R"(
  call void @llvm.assume(i1 true) [ "align"(ptr null, i32 4), "nonnull"(ptr null) ]
  %a = cmpxchg ptr null, i32 0, i32 1 syncscope("workgroup") seq_cst seq_cst, align 4
  ret void
  uselistorder i32 0, { 1, 0 })")),
              HasSubstr("(i1 true)\n  %a = cmpxchg ptr null, i32 0, i32 1 seq_cst seq_cst\n  ret void\n}"));
}

constexpr std::string_view kLoop = R"(  %1 = add i32 1, 2
  br label %2

; <label>:2                                       ; preds = %2, %0
  %3 = phi i32 [ %1, %0 ], [ %4, %2 ]
  %4 = add i32 %3, 1
  br label %2)";

TEST(ParserTest, AnyNumberingWillDo) {
  EXPECT_EQ(Reprint(InFunction(R"(%4000000000 = add i32 1, 2
br label %70
  ; <label>:70
%9 = phi i32 [ %4000000000, %0 ], [ %0, %70 ]
%0 = add i32 %9, 1
br label %70)")),
            InFunction(kLoop));
  EXPECT_EQ(Reprint(InFunction("7:\n%5 = add i32 1, 2\nbr label %3\n3:\n%2 = phi i32 [ %5, %7 ], [ %1, %3 ]\n"
                               "%1 = add i32 %2, 1\nbr label %3")),
            InFunction(kLoop));
}

TEST(ParserTest, StaleLabelCommentsAreIgnoredWhereDxcWouldAccept) {
  EXPECT_EQ(Reprint(InFunction("%1 = add i32 1, 2\nbr label %2\n; <label>:3\n%3 = phi i32 [ %1, %0 ], [ %4, %2 ]\n"
                               "%4 = add i32 %3, 1\nbr label %2")),
            InFunction(kLoop));
}

TEST(ParserTest, AnInsertedUnnamedValueTakesNoOnesNumber) {
  EXPECT_EQ(Reprint(InFunction("add i32 1, 2\n%1 = add i32 3, 4\n%2 = add i32 %1, %1\nret void")),
            InFunction("  %1 = add i32 1, 2\n  %2 = add i32 3, 4\n  %3 = add i32 %2, %2\n  ret void"));
}

TEST(ParserTest, ALineLikeAnEarlierOneIsStillReadInFull) {
  const std::string lines = R"(  %1 = load i32, i32* null
  %2 = load i32, i32* null, align 4
  %3 = load i32, i32* null, align 8, !note !0
  %4 = getelementptr { i8, float }, { i8, float }* null, i32 %1, i32 0
  %5 = getelementptr { i8, float }, { i8, float }* null, i32 %2, i32 1
  store float 1.000000e+00, float* %5
  store float undef, float* %5
  %6 = add i32 %1, %7
  %7 = add i32 -5, %named
  %named = add i32 %6, 300
  call void @f() #0
  call void @f()
  call void @f() #0
  ret void)";
  const std::string text = InFunction(lines) + "\nattributes #0 = { nounwind }\n\n!0 = !{}\n";
  EXPECT_EQ(Reprint(text), text);
  EXPECT_THAT(Reprint(InFunction("call void @f()\ncall void @f()\n  nounwind\nret void")), HasSubstr("@f() #0\n"));
  EXPECT_THAT(Reprint(InFunction("%a = add i8 1, 2\n%b = add i32 1, 2\n%c = add i32 %a, 2\nret void")),
              HasSubstr("5:14: error: %a has type i8, but is used here as i32"));
}

TEST(ParserTest, DecimalFloatsRoundToNearest) {
  EXPECT_EQ(Constant("float 0.1"), "0x3FB99999A0000000");
  EXPECT_EQ(Constant("float 2"), "2.000000e+00");
  EXPECT_EQ(Constant("float -.5"), "-5.000000e-01");
  EXPECT_EQ(Constant("double +1E3"), "1.000000e+03");
  EXPECT_EQ(Constant("half 0.1"), "0xH2E66");
  // Just above the middle between two floats; as a double it is the middle itself.
  EXPECT_EQ(Constant("float 1.000000059604644775390625001"), "0x3FF0000020000000");
  EXPECT_EQ(Constant("float -1e39"), "0xFFF0000000000000");
  EXPECT_EQ(Constant("float 1e-45"), "0x36A0000000000000");
  EXPECT_EQ(Constant("double -1e-99999999999"), "-0.000000e+00");
  EXPECT_EQ(Constant("half 0xHabcd"), "0xHABCD");
  EXPECT_EQ(Constant("float 0x3fb99999a0000000"), "0x3FB99999A0000000");
}

TEST(ParserTest, IntegersWrapToTheirWidth) {
  EXPECT_EQ(Constant("i8 255"), "-1");
  EXPECT_EQ(Constant("i1 1"), "true");
  EXPECT_EQ(Constant("i64 18446744073709551615"), "-1");
  EXPECT_EQ(Constant("i32 u0xFF"), "255");
  EXPECT_EQ(Constant("i32 s0xF0"), "-16");
  EXPECT_EQ(Constant("i128 18446744073709551616"), "18446744073709551616");
  const std::string huge = "u0x" + Repeat("0123456789ABCDEF", 400);
  EXPECT_EQ(Constant("i30000 " + huge), huge);
}

TEST(ParserTest, AttributeGroupsMergeWithInlineAttributes) {
  EXPECT_THAT(
      Reprint("declare void @f() #7 noinline #3 #9\nattributes #3 = { nounwind }\nattributes #7 = { novel(1,\t2) }"),
      HasSubstr("attributes #0 = { noinline nounwind novel(1, 2) }"));
}

TEST(ParserTest, AttachmentsSortByKindAndTheLaterStays) {
  EXPECT_EQ(Reprint("@g = global i8 0, !note !0, !range !0, !note !1\n!0 = !{}\n!1 = !{null}"),
            "\n@g = global i8 0, !range !0, !note !1\n\n!0 = !{}\n!1 = !{null}\n");
}

TEST(ParserTest, AQuoteInAnAttributeSurvives) {
  const std::string text = "\ndeclare void @f() #0\n\nattributes #0 = { \"a\\22\"=\"\xC3\xA9\\0A\" }\n";
  EXPECT_EQ(Reprint(text), text);
}

ParseOptions WithHooks() {
  return {.define_struct =
              [](ir::Module& module, std::string_view name) {
                const ir::TypeId type =
                    name == "known" ? module.types.FindStruct(module.strings.Find(name)) : ir::TypeId();
                if (type) module.types.SetBody(type, {ir::kFloat});
                return type;
              },
          .declare_function =
              [](ir::Module& module, ir::GlobalId function) {
                module[function].attributes = module.FunctionAttributes({ir::AttrKind::kReadOnly});
                return module.NameOf(function) == "known";
              }};
}

TEST(ParserTest, HooksSupplyWhatIsNotDeclared) {
  const std::string text =
      Reprint(InFunction("%1 = call %known @known(i8 1)\n%2 = extractvalue %known %1, 0\nret void"), WithHooks());
  EXPECT_THAT(text, HasSubstr("%known = type { float }\n"));
  EXPECT_THAT(text, HasSubstr("; Function Attrs: readonly\ndeclare %known @known(i8) #0\n"));
  EXPECT_THAT(Reprint("%outer = type { %known }\n@g = external global %outer", WithHooks()),
              HasSubstr("%known = type { float }\n"));
  EXPECT_THAT(Reprint(InFunction("call void @other()\nret void"), WithHooks()), HasSubstr("@other is not defined"));
  EXPECT_THAT(Reprint("@g = external global %known\n%known = type { i32 }", WithHooks()),
              HasSubstr("%known was used above with its usual fields, and these differ"));
}

TEST(ParserTest, KeepsPositionsOnRequest) {
  const std::string text = "; comment\ndefine void @f() {\n\n\tret void\n}\n!a = !{!0}\n !0 = !{}";
  ASSERT_OK_AND_ASSIGN(const ir::Module module, ParseModule(text, {.keep_positions = true}));
  const ir::Global& function = module[module.functions[0]];
  EXPECT_EQ(function.position, (ir::TextPosition{2, 1}));
  EXPECT_EQ(function.body.position(ir::InstId(0)), (ir::TextPosition{4, 2}));
  EXPECT_EQ(module.metadata.position(module.Named("a")[0]), (ir::TextPosition{7, 2}));
}

}  // namespace
}  // namespace dxilkit::text
