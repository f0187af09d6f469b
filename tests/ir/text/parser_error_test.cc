// Every message of the parser, and its limits.
#include <random>

#include "absl/strings/str_split.h"
#include "bitcode/write/writer.h"
#include "ir/analysis/verifier.h"
#include "tests/ir/text/text_helpers.h"

namespace dxilkit::text {
namespace {

struct Case {
  std::string text;  // A backquote marks the place at fault.
  std::string_view cause;
};

// "line:column: error: cause" for each error.
std::vector<std::string> Errors(std::string_view text) {
  const std::string message = ErrorOf(ParseModule(text, {.file_name = "in.ll"}));
  std::vector<std::string> errors;
  for (std::string line : std::vector<std::string>(absl::StrSplit(message, '\n'))) {
    if (line.starts_with("in.ll:")) errors.push_back(line.erase(0, line.find(':') + 1));
  }
  return errors;
}

void ExpectErrors(std::initializer_list<Case> cases) {
  for (Case test : cases) {
    const size_t at = test.text.find('`');
    const std::string before = test.text.substr(0, at);
    const std::string expected = fmt::format("{}:{}: error: {}", 1 + std::count(before.begin(), before.end(), '\n'),
                                             at - before.rfind('\n'), test.cause);
    EXPECT_THAT(Errors(test.text.erase(at, 1)), ::testing::ElementsAre(expected)) << test.text;
  }
}

std::string Statement(const std::string& lines) { return InFunction(lines + "\nret void"); }

TEST(ParserErrorTest, ShowsTheLineAndACaret) {
  EXPECT_EQ(Reprint(InFunction("\t%1 = add i32 %x, 1 ; \x1b\xE9\r\nret void"), {.file_name = "a.ll"}),
            "a.ll:3:15: error: %x is not defined\n\t%1 = add i32 %x, 1 ; ??\n\t             ^");
  EXPECT_LT(Reprint(Repeat(" ", 5000) + "?" + Repeat("a", 5000)).size(), 600U);
}

TEST(ParserErrorTest, ReportsSeveralErrorsButNotTheirEchoes) {
  EXPECT_THAT(
      Errors(InFunction(R"(%1 = ad i32 1, 2
%2 = add i32 %1, %gone
%3 = add i32 %gone, 1
switch float 1x, label %4 [
  i32 1, label %4
]
; <label>:4
call void @f(i32 1)
ret void)") + "!0 = !{!7}"),
      ::testing::ElementsAre("3:6: error: expected an instruction, but found 'ad'", "4:18: error: %gone is not defined",
                             "6:14: error: expected a floating-point number, but found '1x'",
                             "10:11: error: @f takes 0 arguments, not 1", "13:8: error: !7 is not defined"));
  EXPECT_EQ(Errors(Statement(Repeat("%a = oops\n", 1000))).size(), 20U);
}

TEST(ParserErrorTest, TokensAndTopLevel) {
  ExpectErrors({
      {"`hello", "expected a type, global, function, attribute group or metadata, but found 'hello'"},
      {"`\x01", "expected a type, global, function, attribute group or metadata, but found the byte 0x01"},
      {"target triple`", "expected '=', but found the end of the text"},
      {"target `x", "expected 'triple' or 'datalayout', but found 'x'"},
      {"target triple = `dxil", "expected a string, but found 'dxil'"},
      {"target triple = `\"dxil", "this string does not end on its line"},
      {"`@ = global i32 0", "a name is missing here"},
      {"$a = comdat `some", "expected a kind of comdat, such as 'any', but found 'some'"},
      {"$a = comdat any\n`$a = comdat any", "$a is defined twice"},
      {"@0 = global i32 0, `comdat", "a comdat needs a name"},
      {"@g = global i32 0, comdat(`$a)", "$a is not defined"},
      {"@g = global i32 0, comdat(`a)", "expected a comdat, but found 'a'"},
      {"attributes #0 = { `1 }", "expected an attribute or '}', but found '1'"},
      {"attributes #0 = { memory`(read }", "this '(' is not closed on its line"},
      {"attributes #0 = { }\nattributes `#0 = { }", "#0 is defined twice"},
  });
}

TEST(ParserErrorTest, Types) {
  ExpectErrors({
      {"@g = external global `bfloat", "expected a type, but found 'bfloat'"},
      {"@g = external global `i0", "an integer type has 1 to 8388607 bits"},
      {"@g = external global `void*", "a pointer cannot point to void"},
      {"@g = external global `label", "a variable cannot have type label"},
      {"@g = external global [2 x `void]", "an array's element cannot have type void"},
      {"@g = external global <2 x `{ i8 }>", "a vector's element cannot have type { i8 }"},
      {"@g = external global <`0 x i8>", "a vector needs at least one element"},
      {"@g = external global <`vscale x 2 x i8>", "expected a number, but found 'vscale'"},
      {"@g = external global <`4294967296 x i8>", "this number is too large: the most is 4294967295"},
      {"@g = external global `label ()*", "a result cannot have type label"},
      {"@g = external global void (..., `i8)*", "nothing may follow '...'"},
      {"@g = external global `%\"a b\"", "the type %\"a b\" is not defined"},
      {"%a = type { `void }", "a field cannot have type void"},
      {"%a = type {}\n`%a = type {}", "%a is defined twice"},
      {"`%a = type { [1 x %a] }", "a struct type contains itself"},
  });
}

TEST(ParserErrorTest, Constants) {
  ExpectErrors({
      {"@g = global i32 `1.5", "expected an integer, but found '1.5'"},
      {"@g = global i32 `maybe", "expected a value, but found 'maybe'"},
      {"@g = global i32 `ret", "expected a value, but found 'ret'"},
      {"@g = global i32 `true", "true or false cannot have type i32"},
      {"@g = global i32 `null", "null cannot have type i32"},
      {"@g = global i32 `%1", "a local value cannot stand in a constant"},
      {"@g = global i32 `@g", "@g is an address, so it cannot have type i32"},
      {"@g = global i32* `0", "a number cannot have type i32*"},
      {"@g = global i32 `splat (i32 1)", "a splat cannot have type i32"},
      {"@g = global i32 `[i32 1]", "an array cannot have type i32"},
      {"@g = global { i8 } `<{ i8 1 }>", "this struct cannot have type { i8 }"},
      {"@g = global [2 x i8] `[i8 1]", "[2 x i8] has 2 members, but this constant has 1"},
      {"@g = global [1 x i8] [`i16 1]", "this constant has type i16, but i8 is expected"},
      {"@g = global [1 x i8] `c\"ab\"", "a string of 2 bytes cannot have type [1 x i8]"},
      {"@g = global float `0x3F800000",
       "these bits are no float: after a plain 0x come those of a double with the same value"},
      {"@g = global fp128 `1.0", "a constant of type fp128 must be written in hex"},
      {"@g = global i99999 `" + Repeat("1", 5001),
       "an integer of more than 5000 digits must be written as u0x and hex digits"},
      {"@g = global i8 `add (i8 1, i16 2)", "in this constant add, the operands differ in type"},
      {"@g = global i8* blockaddress(@f, `%none)" + InFunction("ret void"), "that function has no block %none"},
      {"!0 = !{void `undef}", "a constant cannot have type void"},
  });
}

TEST(ParserErrorTest, Globals) {
  ExpectErrors({
      {"@g = `i32 0", "expected 'global', 'constant' or 'alias', but found 'i32'"},
      {"@g = thread_local(`x) global i32 0", "expected 'localdynamic', 'initialexec' or 'localexec', but found 'x'"},
      {"@g = global i32 0, `x", "expected 'section', 'comdat', 'align' or an attachment, but found 'x'"},
      {"@g = global i32 0, align `3", "an alignment must be a power of two"},
      {"@g = global i32 0\ndeclare void `@g()", "@g is defined twice"},
      {"@g = global i32* `@h", "@h is not defined"},
      {"@g = global i32* `@h\n@h = global i8 0", "@h has type i8*, but is used here as i32*"},
      {"@g = global i32* @h\n@i = global i8* `@h", "@h is used above as i32*, but is used here as i8*"},
      {"@g = alias `i32 1", "an alias must stand for an address"},
      {"define void `f() {\nret void\n}", "expected the function's name, but found 'f'"},
      {"declare void @f(`void)", "a parameter cannot have type void"},
  });
}

TEST(ParserErrorTest, Bodies) {
  ExpectErrors({
      {"define void @f() {`}", "a function's body needs a block"},
      {"define void @f() {\nret void`", "expected '}', but found the end of the text"},
      {"define void @f() {\nfence seq_cst\n`}", "the last block does not end in a terminator"},
      {Statement("fence seq_cst\n`next:"), "the block before this label does not end in a terminator"},
      {Statement("%a = add i8 1, 1\n`%a = add i8 1, 1"), "%a is defined twice"},
      {Statement("%a = add i8 1, 1\nbr label %0\n`a:"), "%a is defined twice"},
      {Statement("`%a = fence seq_cst"), "this instruction yields no value, so it cannot have a name"},
      {Statement("%a = add i8 1, 1\n%b = add i16 `%a, 1"), "%a has type i8, but is used here as i16"},
      {Statement("%b = add i16 `%a, 1\n%a = add i8 1, 1"), "%a has type i8, but is used here as i16"},
      {Statement("%a = add i8 1, 1\nbr label `%a"), "%a has type i8, but is used here as label"},
      {Statement("br label `%nowhere"), "%nowhere is not defined"},
      {Statement("br i1 true, label `1, label %0"), "expected a label, but found '1'"},
      {Statement("%a = `fadd i8 1, 1"), "in this fadd, the operands must be floating-point numbers"},
      {Statement("%a = add `exact i8 1, 1"), "'exact' does not apply to add"},
      {Statement("%a = icmp `oeq i8 1, 1"), "expected a predicate such as 'eq', but found 'oeq'"},
      {Statement("%a = atomicrmw `mul i8* null, i8 1 seq_cst"), "expected an operation such as 'add', but found 'mul'"},
      {Statement("fence `soon"), "expected an ordering such as 'seq_cst', but found 'soon'"},
      {Statement("fence seq_cst, `!0"), "expected an attachment, such as '!dbg !1', but found '!0'"},
      {Statement("%a = shufflevector <1 x i8> undef, <1 x i8> undef, <1 x i32> `%m\n%m = bitcast i32 0 to <1 x i32>"),
       "the mask must be a constant"},
      {Statement("`#dbg_other()"), "expected an instruction, but found '#dbg_other'"},
  });
}

TEST(ParserErrorTest, Calls) {
  const std::string declaration = "declare void @g(i8, float)\n";
  ExpectErrors({
      {declaration + Statement("call void @g(i8 1, `i32 2)"), "@g takes float here, not i32"},
      {declaration + Statement("%a = call i8 `@g(i8 1, float 2)"), "@g returns void, not i8"},
      {Statement("call void @g(i8 1, float 2)\ncall void `@g()") + declaration,
       "as it is called above, @g takes 2 arguments, not 0"},
      {Statement("call void `@g()") + declaration, "@g has type void (i8, float)*, but is used here as void ()*"},
      {Statement("call void `g()"), "expected the function to call, but found 'g'"},
      {Statement("call `label @g()"), "a result cannot have type label"},
      {Statement("call void @f(`void %1)"), "an argument cannot have type void"},
      {Statement("call void @f() [ `\"deopt\"() ]"), "DXIL has nothing like this operand bundle"},
  });
}

TEST(ParserErrorTest, Metadata) {
  ExpectErrors({
      {"!0 = !{}\n`!0 = !{}", "this node is defined twice"},
      {"!0 = `i32 1", "expected a metadata node, but found 'i32'"},
      {"!a = !{`!3}", "!3 is not defined"},
      {Statement("fence seq_cst, !dbg `!0") + "!0 = !{}", "a location must be a DILocation"},
      {"!0 = `!DINovel()", "this kind of metadata node is unknown"},
      {"!0 = `!DIArgList()", "a DIArgList can only be an argument of a call"},
      {"!0 = `!DILocation(line: 1)", "DILocation needs the field 'scope'"},
      {"!0 = !DILocation(scope: `null)", "expected a metadata node, but found 'null'"},
      {"!0 = !DILocation(`row: 1)", "DILocation has no such field"},
      {"!0 = !DILocation(`, line: 1)", "expected a field, but found ','"},
      {"!0 = !DILocation(line: 1, `line: 1)", "'line' is given twice"},
      {"!0 = !DILocation(column: `65536)", "this number is too large: the most is 65535"},
      {"!0 = !DISubprogram(isLocal: `1)", "expected 'true' or 'false', but found '1'"},
      {"!0 = !DIBasicType(tag: `DW_TAG_x)", "expected a number or a known DW_TAG_ name, but found 'DW_TAG_x'"},
  });
}

void ExpectRefused(const std::string& text, std::string_view limit, const Limits& limits = {}) {
  const absl::Status status = ParseModule(text, {.limits = limits}).status();
  EXPECT_TRUE(absl::IsResourceExhausted(status)) << text.substr(0, 80);
  EXPECT_THAT(ErrorOf(status), HasSubstr(limit));
}

TEST(ParserLimitTest, DeepNestingIsRefused) {
  constexpr size_t kDeep = 100'000;
  for (const std::string_view opening : {"[1 x ", "{", "<1 x ", "void (", "target(\"t\", "}) {
    ExpectRefused("@g = external global " + Repeat(opening, kDeep), "max_nesting");
  }
  ExpectRefused("@g = external global i8" + Repeat("*", kDeep), "max_nesting");
  ExpectRefused("@g = global " + Repeat("i8 add (", kDeep), "max_nesting");
  ExpectRefused("%s = type { %s }\n@g = global " + Repeat("%s {", kDeep), "max_nesting");
  ExpectRefused("!0 = " + Repeat("!{", kDeep), "max_nesting");
  ExpectRefused("!0 = " + Repeat("!DILocation(scope: ", kDeep), "max_nesting");
  std::string chain = "%0 = type {}\n";
  for (int i = 1; i < 200; ++i) chain += fmt::format("%{} = type {{ %{} }}\n", i, i - 1);
  ExpectRefused(chain, "max_nesting");
}

TEST(ParserLimitTest, ShortTextThatExpandsIsRefused) {
  ExpectRefused("@g = global <4000000000 x i32> splat (i32 1)", "max_decoded_operands");
  ExpectRefused("!0 = !{" + Repeat("i8000000 zeroinitializer, ", 10) + "null}", "max_decoded_operands",
                {.max_decoded_operands = 2'000'000});
  ExpectRefused("; eleven...", "max_input_bytes", {.max_input_bytes = 10});
}

TEST(ParserLimitTest, LongChainsOfNodesNeedNoStack) {
  constexpr int kLength = 30'000;
  std::string text = "\n!a = !{!0}\n\n";
  for (int i = 0; i < kLength; ++i) text += fmt::format("!{} = !{{!{}}}\n", i, (i + 1) % kLength);
  EXPECT_TRUE(Reprint(text) == text);
}

// Whatever parses is safe to verify and write, and prints so that it parses back.
TEST(ParserDamageTest, DamagedTextIsRefusedOrSound) {
  std::mt19937 random(1);
  int accepted = 0;
  for (const char* name : {"text/constructs.printed.ll", "text/debug_info.ll", "text/modern.ll"}) {
    const std::string original = ReadData(name);
    for (int round = 0; round < 150; ++round) {
      std::string text = original;
      const size_t at = random() % text.size();
      const std::string piece = original.substr(random() % text.size(), random() % 6);
      text.replace(at, round % 10 == 0 ? text.size() : random() % 6, piece);
      const absl::StatusOr<ir::Module> module = ParseModule(text);
      if (!module.ok()) continue;
      ++accepted;
      if (ir::Verify(*module).ok()) bitcode::WriteModule(*module).IgnoreError();
      const std::string printed = Print(*module);
      ASSERT_EQ(Reprint(printed), printed) << text;
    }
  }
  EXPECT_GT(accepted, 15);
}

}  // namespace
}  // namespace dxilkit::text
