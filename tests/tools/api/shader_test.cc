#include "dxilkit/shader.h"

#include <locale>

#include "dxilkit/parts.h"
#include "tests/support/files.h"
#include "tests/support/status.h"

namespace dxilkit {
namespace {

using ::testing::ElementsAre;
using testing::ErrorOf;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using testing::ReadData;

class ShaderTest : public ::testing::Test {
 protected:
  // The first instruction with this opcode or operation.
  static Value Find(const Code& code, std::string_view name) {
    for (const Value instruction : code.Instructions()) {
      if (code.OpcodeOf(instruction) == name || code.OperationOf(instruction) == name) return instruction;
    }
    return {};
  }
  std::string FaultOf(const std::function<void(Editor&)>& edit) {
    const absl::Status status = shader_.Edit([&](Editor& editor) {
      editor.InsertBefore(Find(editor, "ret"));
      edit(editor);
      return absl::OkStatus();
    });
    if (!status.ok()) {
      EXPECT_EQ(shader_.Save().value().bytes, bytes_) << "a failed edit must change nothing";
    }
    return ErrorOf(status);
  }
  std::string Listing() { return shader_.Print(TextForm::kPlain).value(); }

  std::string bytes_ = ReadData("edits/grade-3.dxil");
  Shader shader_ = Shader::Load(bytes_, {.file_name = "grade.dxil"}).value();
};

TEST_F(ShaderTest, DescribesItsCode) {
  const Code code = shader_.code();
  ASSERT_THAT(code.EntryPoints(), ElementsAre(code.FindGlobal("main")));
  EXPECT_EQ(code.Blocks(code.FindGlobal("main")).size(), 3);
  const Value sample = Find(code, "Sample");
  EXPECT_EQ(code.NameOf(code.CalleeOf(sample)), "dx.op.sample.f32");
  EXPECT_EQ(code.AsInteger(code.Operands(sample)[0]), 60);
  EXPECT_TRUE(code.IsUndef(code.Operands(sample)[5]));
  EXPECT_EQ(code.Spell(code.TypeOf(sample)), "%dx.types.ResRet.f32");
  EXPECT_EQ(code.MembersOf(code.TypeOf(sample)).back(), Type::Int32());
  EXPECT_THAT(code.IndicesOf(Find(code, "extractvalue")), ElementsAre(0));
  EXPECT_EQ(code.PredicateOf(Find(code, "fcmp")), "ogt");
  EXPECT_EQ(code.AsFloat(code.Operands(Find(code, "fcmp"))[1]), 1.0);
  EXPECT_THAT(code.Spell(Find(code, "fadd")), HasSubstr("%21 = fadd fast float %20, %15"));
}

TEST_F(ShaderTest, QuestionsThatDoNotApplyHaveEmptyAnswers) {
  const Code code = shader_.code();
  EXPECT_THAT(code.Operands(Value()), IsEmpty());
  EXPECT_THAT(code.Blocks(Find(code, "fadd")), IsEmpty());
  EXPECT_EQ(code.KindOf(Type()), TypeKind::kNone);
  ASSERT_OK_AND_ASSIGN(const Shader other, Shader::Load("declare void @f()"));
  EXPECT_EQ(other.code().KindOf(Find(code, "fadd")), ValueKind::kNone);
}

TEST_F(ShaderTest, AnEditThatChangesNothingKeepsTheBytes) {
  EXPECT_EQ(FaultOf([](Editor& editor) { editor.Float(123); }), "");
  EXPECT_EQ(shader_.Save().value().bytes, bytes_);
}

TEST_F(ShaderTest, ReplacedInstructionsGiveWayEverywhere) {
  EXPECT_EQ(FaultOf([](Editor& editor) {
              const Value sum = Find(editor, "fadd");
              editor.InsertBefore(sum);
              const Value greatest = editor.Op("FMax", editor.Operands(sum));
              editor.Replace(sum, greatest);
              EXPECT_EQ(editor.Operands(Find(editor, "phi"))[2], greatest);
            }),
            "");
  EXPECT_THAT(Listing(), HasSubstr("%21 = call float @dx.op.binary.f32(i32 35, float %20, float %15)"));
}

TEST_F(ShaderTest, ACopyDoesNotSeeAChange) {
  const Shader copy = shader_;
  ASSERT_OK(shader_.MoveResource("bloom", "t7,space1"));
  EXPECT_EQ(copy.Save().value().bytes, bytes_);
  EXPECT_EQ(shader_.Reflect().value().bindings.back().binding, "t7,space1");
}

TEST_F(ShaderTest, HandlesAreFoundByNamesThatOnlyReflectionHolds) {
  EXPECT_EQ(FaultOf([](Editor& editor) { editor.Op("GetDimensions", {editor.Handle("bloom"), editor.Int32(0)}); }), "");
  EXPECT_THAT(Listing(),
              HasSubstr("%32 = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 0, i32 1, i32 1, i1 false)"));
}

TEST_F(ShaderTest, AnAddedResourceJoinsTheReflection) {
  EXPECT_EQ(
      FaultOf([](Editor& editor) {
        editor.AddResource(
            {.name = "Extra", .type = "ConstantBuffer", .fields = {{.name = "gain"}, {.name = "bias", .columns = 4}}});
        editor.Op("CBufferLoadLegacy", {editor.Handle("Extra"), editor.Int32(0)}, Type::Float());
      }),
      "");
  const std::vector<ReflectedBinding> bindings = Reflect(shader_.Save().value().bytes).value().bindings;
  ASSERT_EQ(bindings.size(), 5);
  EXPECT_EQ(bindings[0].fields.at(1).name, "exposure");
  EXPECT_EQ(bindings[1].binding, "b1");
  EXPECT_EQ(bindings[1].fields.at(1).offset, 16);
}

TEST_F(ShaderTest, MisuseIsReportedAndChangesNothing) {
  const std::pair<std::function<void(Editor&)>, const char*> cases[] = {
      {[](Editor& e) { e.Binary("fadd", e.Float(1), e.Int32(1)); },
       "grade.dxil: error: Binary: the operands differ in type"},
      {[](Editor& e) { e.Binary("add fast", e.Int32(1), e.Int32(1)); }, "'fast' does not apply to add"},
      {[](Editor& e) { e.Binary("zext", e.Int32(1), e.Int32(1)); }, "'zext' is not an instruction of this kind"},
      {[](Editor& e) { e.Compare("icmp", e.Int32(1), e.Int32(1)); }, "icmp needs a predicate"},
      {[](Editor& e) { e.Op("Smaple", {}); }, "no DXIL operation named 'Smaple'"},
      {[](Editor& e) { e.Op("Sin", {e.Int32(1)}); }, "Sin"},
      {[](Editor& e) { e.Load(e.Int32(1)); }, "must be a typed pointer"},
      {[](Editor& e) { e.Select(e.Bool(true), Value(), Value()); }, "no value of this shader"},
      {[](Editor& e) { e.Extract(e.Int32(1), 3); }, "the indices do not fit"},
      {[](Editor& e) { e.Branch(e.Int32(1)); }, "must be a block"},
      {[](Editor& e) { e.Int(Type::Float(), 1); }, "no integer type"},
      {[](Editor& e) { e.ArrayType(Type::Void(), 1); }, "cannot have this type"},
      {[](Editor& e) { e.Replace(Find(e, "fadd"), e.Int32(1)); }, "another type"},
      {[](Editor& e) { e.SetOperand(Find(e, "fadd"), 2, e.Float(1)); }, "no such operand"},
      {[](Editor& e) { e.Erase(Find(e, "fadd")); }, "an operand has been erased"},
      {[](Editor& e) { e.Handle("nothing"); }, "nothing"},
      {[](Editor& e) { e.AddResource({.name = "scene", .type = "Texture2D"}); }, "named 'scene' already"},
      {[](Editor& e) { e.AddResource({.type = "Texture2D", .binding = "t1"}); }, "t1"},
      {[](Editor& e) { e.AddResource({.type = "Texture2D", .binding = "u1"}); }, "not a register such as t0"},
      {[](Editor& e) { e.AddResource({.type = "RWTextureCube"}); }, "not a resource type"},
      {[](Editor& e) {
         e.InsertAtEnd(e.AddBlock(e.AddFunction("helper", Type::Float(), {})));
         e.Return(Find(e, "fadd"));
       },
       "belongs to another function"},
  };
  for (const auto& [edit, cause] : cases) EXPECT_THAT(FaultOf(edit), HasSubstr(cause));
}

TEST(Rebinding, KeepsAnOddlyNamedBindingType) {
  std::string text = ReadData("edits/grade-4.ll");
  for (size_t at = 0; (at = text.find("types.ResBind", at)) != std::string::npos;) text.replace(at, 5, "typas");
  ASSERT_OK_AND_ASSIGN(Shader shader, Shader::Load(text));
  ASSERT_OK(shader.MoveResource("t1", "t7"));
  ASSERT_OK_AND_ASSIGN(const Saved saved, shader.Save({.verbatim = true}));
  ASSERT_OK_AND_ASSIGN(const std::string listing, Disassemble(saved.bytes));
  EXPECT_THAT(listing, HasSubstr("%dx.typas.ResBind { i32 7, i32 7, i32 0, i8 0 }"));
}

TEST(Rebinding, LeavesHandlesOfTheWrongTypeToTheChecks) {
  for (const char* file : {"edits/grade-3.dxil", "edits/grade-4.dxil"}) {
    std::string text = Disassemble(ReadData(file), TextForm::kPlain).value();
    // In the calls that make handles and in their declaration, the last i32 is the register.
    for (size_t at = 0; (at = text.find("@dx.op.createHandle", at)) != std::string::npos; ++at) {
      text.replace(text.rfind("i32", text.find(')', at)), 3, "i16");
    }
    ASSERT_OK_AND_ASSIGN(Shader shader, Shader::Load(text));
    ASSERT_OK(shader.MoveResource("t1", "t7"));
    ASSERT_OK_AND_ASSIGN(const Saved saved, shader.Save({.verbatim = true}));
    EXPECT_EQ(ErrorOf(Shader::Load(saved.bytes).status()), "");
    EXPECT_THAT(ErrorOf(shader.Save().status()), HasSubstr("must be i32, not i16"));
  }
}

TEST(Handles, NeedTheirStructTypesAsDxilDefinesThem) {
  for (const std::string name : {"%dx.types.ResBind", "%dx.types.ResourceProperties"}) {
    // The shader's own handles go on using the true type, under another name.
    std::string text = ReadData("edits/grade-4.ll");
    for (size_t at = 0; (at = text.find(name, at)) != std::string::npos;) text.replace(at + 1, 2, "my");
    ASSERT_OK_AND_ASSIGN(Shader shader, Shader::Load(name + " = type { float }\n" + text));
    const absl::Status status = shader.Edit([](Editor& editor) {
      editor.InsertAtStart(editor.EntryPoints()[0]);
      editor.Handle("t1");
      return absl::OkStatus();
    });
    EXPECT_THAT(ErrorOf(status), HasSubstr(name));
  }
}

TEST(Passes, CustomOnesRunAmongBuiltInOnesAndAreReported) {
  ASSERT_OK_AND_ASSIGN(Shader shader, Shader::Load("define i32 @f(i32 %x) {\n  %y = add i32 %x, 1\n  ret i32 %y\n}\n"));
  const auto return_zero = [](Editor& editor) {
    editor.SetOperand(editor.Instructions().back(), 0, editor.Int32(0));
    return absl::OkStatus();
  };
  std::string printed;
  std::vector<std::string> timed;
  ASSERT_OK(shader.RunPasses("zero,remove-dead-code",
                             {.custom_passes = {{"zero", return_zero}},
                              .print_after = {"zero"},
                              .on_print = [&](std::string_view, std::string_view text) { printed = text; },
                              .on_time = [&](const PassInfo& pass, auto) { timed.emplace_back(pass.name); }}));
  EXPECT_THAT(printed, HasSubstr("add i32 %x, 1\n  ret i32 0"));
  EXPECT_THAT(shader.Print(TextForm::kModule).value(), HasSubstr("{\n  ret i32 0"));
  EXPECT_THAT(timed, ElementsAre("zero", "remove-dead-code"));
  EXPECT_THAT(ErrorOf(CheckPasses("legalize,nope")), HasSubstr("'nope'"));
  EXPECT_THAT(ErrorOf(CheckPasses("lower", {.validator_version = "new"})), HasSubstr("not a validator version"));
}

TEST(Limits, AreNamedWhenPassed) {
  const std::string bytes = ReadData("edits/grade-1.dxil");
  for (const char* name : {"max_input_bytes", "max_nesting", "max_decoded_operands", "max_printed_bytes"}) {
    LoadOptions options;
    ASSERT_TRUE(SetLimitByName(options.limits, name, 1));
    const absl::Status status = Disassemble(bytes, TextForm::kLossless, options).status();
    EXPECT_TRUE(absl::IsResourceExhausted(status)) << status;
    EXPECT_THAT(ErrorOf(status), HasSubstr(name));
  }
}

TEST(Limits, AreNeverMoreThanTheirGreatestValue) {
  std::string text = "@g = external global ";
  for (int level = 0; level < 100'000; ++level) text += "[1 x ";
  text += "i32" + std::string(100'000, ']');
  LoadOptions options{.limits = {.max_nesting = UINT32_MAX}};
  EXPECT_THAT(ErrorOf(Shader::Load(text, options).status()), HasSubstr("max_nesting (1024)"));
  EXPECT_THAT(ErrorOf(Assemble(text, {}, options).status()), HasSubstr("max_nesting (1024)"));
  EXPECT_THAT(ErrorOf(Reflect(text, options).status()), HasSubstr("max_nesting (1024)"));
  EXPECT_FALSE(SetLimitByName(options.limits, "max_nesting", 1025));
  EXPECT_FALSE(SetLimitByName(options.limits, "max_depth", 1));
}

TEST(Locale, DoesNotReachTheResults) {
  struct Commas : std::numpunct<char> {
    char do_decimal_point() const override { return ','; }
    char do_thousands_sep() const override { return '.'; }
    std::string do_grouping() const override { return "\1"; }
  };
  const std::string bytes = ReadData("edits/grade-1.dxil");
  const std::string expected = Disassemble(bytes).value();
  const std::locale before = std::locale::global(std::locale(std::locale::classic(), new Commas));
  EXPECT_EQ(Disassemble(bytes).value(), expected);
  EXPECT_EQ(Assemble(expected).value().bytes, bytes);
  std::locale::global(before);
}

}  // namespace
}  // namespace dxilkit
