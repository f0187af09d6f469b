#include <random>

#include "dxilkit/editor.h"
#include "dxilkit/shader.h"
#include "dxilkit/shader_builder.h"
#include "ir/dxil/metadata/target.h"
#include "ir/text/printer.h"
#include "tests/support/files.h"
#include "tests/support/status.h"
#include "tools/api/code_state.h"

namespace dxilkit {
namespace {

using testing::ReadData;

TEST(Spelling, KeepsUpWithAnEditor) {
  Shader shader = Shader::Load("define i32 @a(i32) {\n  %2 = add i32 %0, 1\n  ret i32 %2\n}").value();
  EXPECT_OK(shader.Edit([&](Editor& editor) {
    const Value ret = editor.Instructions().back();
    for (uint32_t round = 0; round < 100; ++round) {
      const Value old = editor.Operands(ret)[0];
      editor.InsertBefore(old);
      editor.Binary("xor", editor.Operands(old)[0], editor.Int32(round));
      editor.Replace(old, editor.Binary("add", editor.Operands(old)[0], editor.Int32(1000 + round)));
      EXPECT_EQ(editor.Spell(editor.Int32(2000 + round)), "i32 " + std::to_string(2000 + round));
      EXPECT_EQ(editor.Spell(ret), "ret i32 %" + std::to_string(round + 3));
      EXPECT_EQ(shader.code().Spell(ret), "ret i32 %2");
    }
    return absl::OkStatus();
  }));
}

TEST(Spelling, ASeriesOfReplacementsLeavesNoLongChain) {
  ShaderBuilder builder({.profile = "cs_6_0"});
  Value last = builder.Op("Sqrt", {builder.Float(0)});
  detail::CodeState& state = *detail::CodeState::Of(builder);
  const ir::Value first = state.Inner(last);
  const Value user = builder.Binary("fadd", last, last);
  builder.InsertBefore(user);
  for (int round = 0; round < 10; ++round) {
    const Value old = std::exchange(last, builder.Op("Sqrt", {builder.Float(round)}));
    builder.Replace(old, last);
  }
  EXPECT_EQ(state.current->forwarding().Next(first), state.Inner(last));
  EXPECT_EQ(builder.Spell(user), "%2 = fadd float %1, %1");
}

TEST(Spelling, CutsOffWhatIsVeryLong) {
  const Shader shader = Shader::Load("@text = constant [5000 x i8] c\"" + std::string(5000, 'a') + "\"").value();
  const Code code = shader.code();
  const Value text = code.InitializerOf(code.Variables()[0]);
  EXPECT_EQ(code.Spell(text), "[5000 x i8] c\"" + std::string(986, 'a') + "...");
  EXPECT_EQ(code.Spell(code.TypeOf(text)), "[5000 x i8]");
}

TEST(Spelling, WhatIsCutOffIsTheStartOfTheLine) {
  const auto repeat = [](std::string_view pattern) {
    std::string text;
    for (int index = 0; index < 1500; ++index) text += fmt::format(fmt::runtime(pattern), index);
    return text;
  };
  for (const std::string& line :
       {"%p = phi i32 " + repeat("[ {}, %b ], ") + "[ 0, %b ]",
        "switch i32 0, label %b [" + repeat(" i32 {}, label %b") + "]",
        "call void (...) @many(" + repeat("i32 {}, ") + "i32 0)", "%l = landingpad i32" + repeat(" catch i32 {}"),
        "unreachable" + repeat(", !kind{} !{{}}"), "unreachable, !" + repeat("k") + " !{}",
        "%t = alloca target(\"t\"" + repeat(", {}") + ")", "%n = add i32 1, %" + repeat("n"),
        "%n = add i32 1, %\"" + repeat("n") + " \""}) {
    SCOPED_TRACE(line.substr(0, 30));
    ASSERT_OK_AND_ASSIGN(
        const Shader shader,
        Shader::Load(fmt::format("declare void @many(...)\ndefine void @f(i32 %{0}, i32 %\"{0} \") {{\n"
                                 "b:\n{1}\nunreachable\n}}",
                                 repeat("n"), line)));
    const std::string spelled = shader.code().Spell(shader.code().Instructions()[0]);
    ASSERT_THAT(spelled, ::testing::EndsWith("..."));
    EXPECT_LE(spelled.size(), text::kLongestSpelling + 3);
    EXPECT_THAT(shader.Print(TextForm::kModule).value(),
                ::testing::HasSubstr("\n  " + spelled.substr(0, spelled.size() - 3)));
  }
}

TEST(Spelling, ALongCallShowsItsNewCallee) {
  std::string text =
      "define void @f(void (...)* %new) {\n%old = bitcast i8* null to void (...)*\ncall void (...) %old(";
  for (int index = 0; index < 1500; ++index) text += "i32 1, ";
  ASSERT_OK_AND_ASSIGN(Shader shader, Shader::Load(text + "i32 1)\nret void\n}"));
  EXPECT_OK(shader.Edit([](Editor& editor) {
    const std::vector<Value> all = editor.Instructions();
    editor.Replace(all[0], editor.Arguments(editor.Functions()[0])[0]);
    EXPECT_THAT(editor.Spell(all[1]), ::testing::StartsWith("call void (...) %new(i32 1, "));
    return absl::OkStatus();
  }));
}

TEST(Spelling, GoesBackAndForthBetweenFunctionsAndFollowsEdits) {
  Shader shader = Shader::Load(R"(
    define i32 @a(i32) {
      %2 = add i32 %0, 1
      ret i32 %2
    }
    define i32 @b(i32, i32) {
      %named = mul i32 %0, %1
      %3 = sub i32 %named, %1
      ret i32 %3
    })")
                      .value();
  const std::vector<Value> all = shader.code().Instructions();
  for (int round = 0; round < 3; ++round) {
    EXPECT_EQ(shader.code().Spell(all[1]), "ret i32 %2");
    EXPECT_EQ(shader.code().Spell(all[3]), "%3 = sub i32 %named, %1");
  }
  const Shader copy = shader;
  ASSERT_OK(shader.Edit([&](Editor& editor) {
    editor.InsertBefore(all[0]);
    editor.Binary("xor", editor.Operands(all[0])[0], editor.Int32(5));
    return absl::OkStatus();
  }));
  EXPECT_EQ(shader.code().Spell(all[1]), "ret i32 %3");
  EXPECT_EQ(copy.code().Spell(all[1]), "ret i32 %2");
}

TEST(Spelling, KeepsItsIndexWhenAnEditThrows) {
  Shader shader = Shader::Load("declare void @f()").value();
  EXPECT_THROW(shader.Edit([](Editor&) -> absl::Status { throw std::bad_cast(); }).IgnoreError(), std::bad_cast);
  EXPECT_TRUE(detail::CodeState::Of(shader.code())->index().numbers.has_value());
}

TEST(Spelling, IsTheSameWithoutTheIndexButTablesAreRefused) {
  constexpr std::string_view kText =
      "@t = constant [2 x i8] [i8 1, i8 2]\ndefine i32 @f(i32) {\n ret i32 %0, !tag !{}\n}";
  Shader shader = Shader::Load(kText, {.indexes_code = false}).value();
  const Value ret = shader.code().Instructions()[0];
  const Value table = shader.code().InitializerOf(shader.code().Variables()[0]);
  EXPECT_OK(shader.Edit([&](Editor& editor) {
    EXPECT_THAT(editor.Operands(table), ::testing::SizeIs(2));
    editor.InsertBefore(ret);
    editor.SetOperand(ret, 0, editor.Binary("add", editor.Int32(1), editor.Int32(2)));
    return absl::OkStatus();
  }));
  const Code code = shader.code();
  EXPECT_EQ(code.Spell(ret), "ret i32 %2, !tag !0");
  EXPECT_THAT(code.Operands(table), ::testing::IsEmpty());
  EXPECT_EQ(testing::ErrorOf(code.status()), "Operands: the shader was loaded without indexes_code");
}

TEST(Spelling, NumbersTheArgumentsOfADeclaration) {
  Shader shader = Shader::Load("declare void @f(i32, float)").value();
  const Value second = shader.code().Arguments(shader.code().Functions()[0])[1];
  EXPECT_EQ(shader.code().Spell(second), "float %1");
  EXPECT_OK(shader.Edit([&](Editor& editor) {
    EXPECT_EQ(editor.Spell(second), "float %1");
    return absl::OkStatus();
  }));
}

// Each sort of number, and each way that leads to an unnamed struct.
constexpr std::string_view kMuchThatIsNumbered = R"(
%0 = type { i8 }
%1 = type { i16, %2 }
%2 = type { i32 }
%3 = type { i64 }
%4 = type { half }
%5 = type { float }
%6 = type { double }
%7 = type { i8, i8 }
%8 = type { i8, i16 }
@0 = global i32 0
@address = global i8* blockaddress(@2, %6)
@1 = alias i32* @0
declare void @note(metadata) #0
declare void @plain(i32)
define i32 @2(i32, i32 %named) #1 {
  br label %loop
loop:
  %merged = phi i32 [ 0, %1 ]
  %2 = add i32 %0, ptrtoint (%3* getelementptr (%3, %3* null, i32 1) to i32), !tag !0
  %3 = alloca %1, !tag !1
  %4 = alloca %2, !tag !2
  %kept = alloca %0, !dbg !6
  %5 = load %0, %0* %kept, !dbg !7
  call void @note(metadata %0 %5) #2
  call void @note(metadata !3) #3
  br label %6, !tag !3
  %7 = add i32 %2, ptrtoint (%4* getelementptr (%4, %4* null, i32 1) to i32), !dbg !6
  %8 = alloca %5, !tag !0
  %9 = alloca %6
  %10 = alloca %7
  %11 = alloca %8
  call void @plain(i32 %7) #3, !dbg !7
  call void @plain(i32 ptrtoint (i32* @0 to i32)) #2, !tag !2
  ret i32 %7, !dbg !10
}
define void @second(i32) !tag !9 {
  %2 = alloca %0, !tag !1
  %sum = add i32 %0, %0
  %3 = call i32 @2(i32 %sum, i32 %0) #4, !tag !3
  %4 = alloca %2, !dbg !7
  call void @plain(i32 %3) #2
  ret void
}
attributes #0 = { nounwind }
attributes #1 = { noinline }
attributes #2 = { readnone }
attributes #3 = { readonly }
attributes #4 = { noduplicate }
!named = !{!4}
!0 = !{!1, !2, !4}
!1 = distinct !{!1, !3}
!2 = !{!3, !0}
!3 = !{%4 undef}
!4 = !{%5 undef}
!5 = !DISubprogram(name: "f", templateParams: !8)
!6 = !DILocation(line: 1, scope: !5)
!7 = !DILocation(line: 2, scope: !5, inlinedAt: !6)
!8 = !{%6 undef}
!9 = !{%7 undef}
!10 = !DILocation(line: 3, scope: !DISubprogram(name: "g", templateParams: !{%8 undef}))
)";

// With no unnamed struct, most instructions lead to nothing, and neighbours share what they lead to.
std::string LongFunctions() {
  std::string text = "declare void @note(metadata, metadata)\ndeclare void @plain() #0\n";
  std::mt19937 random(1);
  for (const std::string_view ending : {"", ", !dbg !1"}) {
    text += fmt::format("define void @f{}(i32 %a, i32) {{\n", ending.size());
    for (int line = 0; line < 130; ++line) {
      const std::string rare[] = {fmt::format("call void @note(metadata !{}, metadata i32 %a)", random() % 5),
                                  "call void @plain() #1",
                                  "call void @plain() #2, !dbg !2",
                                  "add i32 %a, 1, !tag !4",
                                  "add i32 %a, 2, !dbg !2",
                                  fmt::format("%v{} = add i32 %a, 3", line)};
      const size_t choice = random() % (ending.empty() ? 150 : 30);
      text += (choice < std::size(rare) ? rare[choice] : fmt::format("add i32 %a, %0{}", ending)) + "\n";
    }
    text += "ret void\n}\n";
  }
  text += "define void @lines() {\n";
  for (int line = 0; line < 100; ++line)
    text += line % 3 == 1 ? "add i32 1, 2\n"
                          : fmt::format("add i32 1, 2, !dbg !DILocation(line: {}, scope: !0)\n", 10 + line / 4);
  return text + R"(ret void
}
attributes #0 = { nounwind }
attributes #1 = { readnone }
attributes #2 = { readonly }
!0 = !DISubprogram(name: "f")
!1 = !DILocation(line: 1, scope: !0)
!2 = !DILocation(line: 2, scope: !0, inlinedAt: !1)
!3 = !{!4}
!4 = distinct !{!3, !2})";
}

TEST(Spelling, EachInstructionIsAsInTheListing) {
  const std::string only_a_group = "define void @f() {\n call void @f() readnone\n ret void\n}";
  const std::string only_an_argument = "define void @f(metadata) {\n call void @f(metadata !{})\n ret void\n}";
  const std::string only_an_attachment = "define void @f() {\n ret void, !tag !{}\n}";
  for (const std::string& input :
       {ReadData("reflect/exports-1.dxil"), ReadData("reflect/inlined-1.dxil"), LongFunctions(),
        std::string(kMuchThatIsNumbered), only_a_group, only_an_argument, only_an_attachment}) {
    ASSERT_OK_AND_ASSIGN(const Shader shader, Shader::Load(input));
    const std::string listing = shader.Print(TextForm::kModule).value();
    const Code code = shader.code();
    size_t place = 0;
    for (const Value instruction : code.Instructions()) {
      place = listing.find("  " + code.Spell(instruction), place);
      ASSERT_NE(place, std::string::npos) << code.Spell(instruction);
    }
  }
}

bool IsBehind(const Editor& editor) { return detail::CodeState::Of(editor)->live_numbers()->is_behind(); }

// Edits at random, with no regard for whether the code stays valid.
class Scrambler {
 public:
  Scrambler(Editor& editor, uint32_t seed) : editor_(editor), random_(seed) { Remember(); }

  void EditOnce() {
    const std::vector<Value> all = editor_.Instructions();
    if (all.empty()) return;
    const Value chosen = Any(all);
    editor_.InsertBefore(chosen);
    switch (random_() % 15) {
      case 0:
        editor_.Erase(chosen);
        // It takes the location of the erased one.
        if (random_() % 2 != 0) editor_.Binary("and", editor_.Int32(1), editor_.Int32(2));
        return;
      case 1:
      case 2:
        if (const Value other = Like(chosen, chosen); other != chosen) editor_.Replace(chosen, other);
        return;
      case 3:
        if (editor_.OpcodeOf(chosen) == "phi")
          return editor_.AddIncoming(chosen, Like(chosen, chosen), editor_.BlockOf(chosen));
        return ChangeAnOperand(chosen);
      case 4:
        editor_.MakePrecise(chosen);
        return;
      case 5: {
        const Value rest = editor_.SplitBlock(chosen);
        if (random_() % 3 == 0) return;
        return editor_.SetHint(editor_.Branch(rest), random_() % 2 != 0 ? BranchHint::kLoop : BranchHint::kFlatten);
      }
      case 6:
        editor_.InsertAtEnd(editor_.AddBlock());
        if (random_() % 2 != 0) editor_.Phi(Type::Int32());
        return;
      case 7:
        editor_.SetSource({{"a.hlsl", static_cast<uint32_t>(random_() % 3), 1, "inner"}, {"b.hlsl", 9, 1, ""}});
        editor_.Op(random_() % 2 != 0 ? "Sin" : "DerivFineX", {editor_.Float(1)});
        return;
      case 8:
        if (const Value variable = editor_.AddVariable("", AnyStruct()); random_() % 2 != 0) editor_.Load(variable);
        return;
      case 9:
        return AddAFunction();
      case 10:
        editor_.Alloca(AnyStruct());
        return;
      case 11:
        return ChangeAStretch(chosen);
      case 12:
        return AddDeclarations();
      case 13:
        editor_.InsertAfter(chosen);
        [[fallthrough]];
      default:
        editor_.Binary("xor", editor_.Int32(1), editor_.Int32(2));
    }
  }

  // Then only constants and metadata lead to the structs.
  void EraseAllocas() {
    for (const Value instruction : editor_.Instructions()) {
      if (editor_.OpcodeOf(instruction) == "alloca") editor_.Erase(instruction);
    }
  }

  // A walk over the module as it now stands says what is right.
  void ExpectFreshNumbers() {
    EXPECT_FALSE(IsBehind(editor_));
    std::vector<Value> by_function;
    for (const Value function : editor_.Functions())
      std::ranges::copy(editor_.Instructions(function), std::back_inserter(by_function));
    EXPECT_EQ(editor_.Instructions(), by_function);
    Remember();
    std::vector<std::string> values, types;
    for (const Value value : values_) values.push_back(editor_.Spell(value));
    for (const Type type : structs_) types.push_back(editor_.Spell(type));
    const detail::CodeState& state = *detail::CodeState::Of(editor_);
    state.Flush();
    const ir::Module& module = state.module();
    const text::FixedNumbering fresh(module);
    for (size_t index = 0; index < values.size(); ++index) {
      const ir::GlobalId function = state.FunctionOf(values_[index]);
      const ir::Value inner = state.Inner(values_[index]);
      ASSERT_EQ(values[index], state.View(values_[index])
                                   ? text::SpellInstruction(module, fresh, function, inner.inst())
                                   : text::SpellValue(module, fresh, function, inner));
    }
    for (size_t index = 0; index < types.size(); ++index)
      ASSERT_EQ(types[index], text::SpellType(module, fresh, state.Inner(structs_[index])));
  }

 private:
  template <typename T>
  T Any(const std::vector<T>& list) {
    return list[random_() % list.size()];
  }
  Type AnyStruct() { return structs_.empty() ? Type::Float() : Any(structs_); }

  // A value of the same type that `user` may name.
  Value Like(Value model, Value user) {
    std::vector<Value> fitting = {model};
    for (const Value value : values_) {
      const ValueKind kind = editor_.KindOf(value);
      const bool is_local =
          kind == ValueKind::kInstruction && editor_.FunctionOf(editor_.BlockOf(value)) == editor_.FunctionOf(user);
      if ((is_local || kind == ValueKind::kConstant || (kind == ValueKind::kOther && !editor_.FunctionOf(value))) &&
          editor_.TypeOf(value) == editor_.TypeOf(model))
        fitting.push_back(value);
    }
    return Any(fitting);
  }

  void ChangeAnOperand(Value user) {
    const std::vector<Value> operands = editor_.Operands(user);
    if (operands.empty()) return;
    const size_t index = random_() % operands.size();
    if (const Value other = Like(operands[index], user); other != operands[index])
      editor_.SetOperand(user, index, other);
  }

  void AddAFunction() {
    const Value function = editor_.AddFunction("", Type::Void(), {AnyStruct(), Type::Int32()});
    if (random_() % 2 != 0) return;
    editor_.InsertAtEnd(editor_.AddBlock(function));
    editor_.Return();
  }

  // Long enough to fill or empty a run.
  void ChangeAStretch(Value first) {
    const std::vector<Value> all = editor_.Instructions(editor_.BlockOf(first));
    const bool adds = random_() % 2 != 0 && all.size() < 200;
    auto next = std::ranges::find(all, first);
    for (size_t count = random_() % 120; count > 0 && next != all.end(); --count) {
      adds ? void(editor_.Binary("or", editor_.Int32(1), editor_.Int32(2))) : editor_.Erase(*next++);
    }
  }

  void AddDeclarations() {
    if (editor_.EntryPoints().empty()) return;
    const std::string name = fmt::format("added{}", random_());
    if (is_library_ && random_() % 2 != 0) {
      editor_.AddEntryPoint({.name = name, .stage = "compute"});
      return;
    }
    editor_.AddResource({.name = name, .type = "RWByteAddressBuffer"});
    editor_.SetSource({{name, 1}});
    if (random_() % 2 != 0) editor_.Handle(name);
  }

  // What has left the code is still asked about.
  void Remember() {
    const auto add = [&](const std::vector<Value>& more) { values_.insert(values_.end(), more.begin(), more.end()); };
    for (const Value variable : editor_.Variables()) add({variable, editor_.InitializerOf(variable)});
    for (const Value function : editor_.Functions()) {
      add({function});
      add(editor_.Arguments(function));
      add(editor_.Blocks(function));
    }
    for (const Value instruction : editor_.Instructions()) {
      add({instruction});
      add(editor_.Operands(instruction));
      if (editor_.OpcodeOf(instruction) != "alloca") continue;
      for (const Type type : editor_.MembersOf(editor_.TypeOf(instruction))) {
        if (editor_.KindOf(type) == TypeKind::kStruct && std::ranges::count(structs_, type) == 0)
          structs_.push_back(type);
      }
    }
    std::erase(values_, Value());
    std::ranges::sort(values_);
    values_.erase(std::unique(values_.begin(), values_.end()), values_.end());
  }

  Editor& editor_;
  std::mt19937 random_;
  bool is_library_ = dxil::TargetOf(detail::CodeState::Of(editor_)->module()).shader_model.is_library();
  std::vector<Value> values_;
  std::vector<Type> structs_;
};

void ExpectNumbersToFollowEdits(std::string_view input, uint32_t seeds) {
  ASSERT_OK_AND_ASSIGN(Shader shader, Shader::Load(input));
  for (uint32_t seed = 0; seed < seeds && !::testing::Test::HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    const absl::Status outcome = shader.Edit([&](Editor& editor) {
      Scrambler scrambler(editor, seed);
      if (seed % 3 == 0) scrambler.EraseAllocas();
      for (uint32_t round = 0; round < 40 && !::testing::Test::HasFailure(); ++round) {
        if (round % (1 + seed % 4) == 0) scrambler.ExpectFreshNumbers();
        scrambler.EditOnce();
      }
      EXPECT_OK(editor.status());
      return absl::CancelledError("scrambled");
    });
    EXPECT_THAT(outcome.message(), ::testing::HasSubstr("scrambled"));
  }
}

TEST(Spelling, EveryNumberFollowsRandomEdits) { ExpectNumbersToFollowEdits(kMuchThatIsNumbered, 200); }

TEST(Spelling, LongFunctionsFollowRandomEdits) { ExpectNumbersToFollowEdits(LongFunctions(), 24); }

TEST(Spelling, ALibraryFollowsRandomEdits) { ExpectNumbersToFollowEdits(ReadData("reflect/exports-1.dxil"), 20); }

TEST(Spelling, ALocationHasANumberWhileAnyInstructionHasIt) {
  Shader shader = Shader::Load(R"(
    define void @f() {
      %first = add i32 1, 1, !dbg !0
      %bare = add i32 1, 2
      %second = add i32 1, 3, !dbg !0
      ret void, !tag !{}
    }
    !0 = !DILocation(line: 1, scope: !DISubprogram(name: "f")))")
                      .value();
  const std::vector<Value> all = shader.code().Instructions();
  EXPECT_OK(Shader(shader).Edit([&](Editor& editor) {
    editor.InsertBefore(all[2]);
    editor.Erase(all[0]);
    editor.Erase(all[2]);
    EXPECT_EQ(editor.Spell(all[3]), "ret void, !tag !0");
    EXPECT_EQ(editor.Spell(editor.Binary("or", all[1], all[1])), "%1 = or i32 %bare, %bare, !dbg !0");
    EXPECT_EQ(editor.Spell(all[3]), "ret void, !tag !2");
    return absl::OkStatus();
  }));
  EXPECT_OK(shader.Edit([&](Editor& editor) {
    editor.InsertBefore(all[1]);
    editor.MakePrecise(editor.Op("Sqrt", {editor.Float(2)}));
    editor.Erase(all[0]);
    EXPECT_EQ(editor.Spell(all[2]), "%second = add i32 1, 3, !dbg !1");
    return absl::OkStatus();
  }));
}

TEST(Spelling, ABuilderIsNeverBehind) {
  ShaderBuilder builder({.profile = "cs_6_0"});
  Value last;
  for (uint32_t line = 1; line <= 5000; ++line) {
    builder.SetSource({{"a.toy", line}});
    last = builder.Binary("add", builder.Int32(1), builder.Int32(2));
  }
  EXPECT_FALSE(IsBehind(builder));
  EXPECT_THAT(builder.Spell(last), ::testing::StartsWith("%5000 = add i32 1, 2, !dbg !50"));
}

// Each erasure hands the whole chain of nodes to the next instruction.
TEST(Spelling, EditsThatKeepMovingMuchMetadataLeaveItToTheNextQuestion) {
  constexpr int kCount = 1000;
  std::string text = "define void @f() {\n";
  for (int line = 0; line < kCount; ++line) text += "add i32 1, 2, !tag !0\n";
  text += "ret void, !tag !{i8 1}\n}\n";
  for (int node = 0; node < kCount; ++node) text += fmt::format("!{} = distinct !{{!{}}}\n", node, (node + 1) % kCount);
  Shader shader = Shader::Load(text).value();
  for (const bool asks_each_time : {true, false}) {
    EXPECT_OK(Shader(shader).Edit([&](Editor& editor) {
      const std::vector<Value> all = editor.Instructions();
      for (int line = 0; line < kCount - 1; ++line) {
        editor.Erase(all[line]);
        if (!asks_each_time) continue;
        EXPECT_FALSE(IsBehind(editor));
        EXPECT_EQ(editor.Spell(all.back()), "ret void, !tag !1000");
      }
      editor.Erase(all[kCount - 1]);
      EXPECT_EQ(IsBehind(editor), !asks_each_time);
      EXPECT_EQ(editor.Spell(all.back()), "ret void, !tag !0");
      return absl::OkStatus();
    }));
  }
}

TEST(Spelling, DebugInfoFollowsRandomEdits) { ExpectNumbersToFollowEdits(ReadData("reflect/inlined-1.dxil"), 12); }

}  // namespace
}  // namespace dxilkit
