#include "dxilkit/analysis.h"

#include <unordered_set>

#include "dxilkit/operations.h"
#include "dxilkit/shader_builder.h"
#include "tests/support/files.h"
#include "tests/support/status.h"

namespace dxilkit {
namespace {

using ::testing::ElementsAre;
using testing::ErrorOf;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using testing::ReadData;
using ::testing::UnorderedElementsAre;

constexpr std::string_view kNestedLoops = R"(
@table = internal constant [3 x i32] [i32 7001, i32 7002, i32 7001]
@floats = internal constant [2 x float] [float 0.25, float 96.5]
@zeros = internal constant [2 x { i16, [2 x double] }] zeroinitializer
@huge = internal constant [4000000000 x i8] zeroinitializer
define i32 @f(i32 %n, i1 %c) {
entry:
  br label %outer
outer:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  br label %inner
inner:
  br i1 %c, label %left, label %latch
left:
  %x = fadd float 1.0, 2.0
  %y = fmul fast float %x, %x
  br label %inner
latch:
  %next = add nuw nsw i32 %i, %n
  br i1 %c, label %outer, label %done
done:
  %t = load i32, i32* getelementptr inbounds ([3 x i32], [3 x i32]* @table, i32 0, i32 1)
  ret i32 %next
lost:
  br label %done
})";

class Reading : public ::testing::Test {
 protected:
  Value Named(std::string_view name) const {
    for (const std::vector<Value>& list : {code_.Blocks(f_), code_.Instructions(f_), code_.Arguments(f_)}) {
      for (const Value value : list) {
        if (code_.NameOf(value) == name) return value;
      }
    }
    return code_.FindGlobal(name);
  }
  std::vector<std::string_view> Names(const std::vector<Value>& values) const {
    std::vector<std::string_view> names;
    names.reserve(values.size());
    for (const Value value : values) names.push_back(code_.NameOf(value));
    return names;
  }
  std::vector<Value> Members(std::string_view variable) const {
    return code_.Operands(code_.InitializerOf(Named(variable)));
  }

  Shader shader_ = Shader::Load(kNestedLoops).value();
  const Code code_ = shader_.code();
  const Value f_ = code_.FindGlobal("f");
};

TEST_F(Reading, EdgesAndDominators) {
  const ControlFlow flow(code_, f_);
  EXPECT_THAT(Names(code_.Successors(Named("inner"))), ElementsAre("latch", "left"));
  EXPECT_THAT(Names(flow.Predecessors(Named("done"))), ElementsAre("latch", "lost"));
  EXPECT_EQ(flow.ReversePostOrder().size(), 6U);
  EXPECT_FALSE(flow.IsReachable(Named("lost")));
  EXPECT_EQ(flow.ImmediateDominator(Named("latch")), Named("inner"));
  EXPECT_FALSE(flow.ImmediateDominator(Named("entry")));
  EXPECT_EQ(flow.ImmediatePostDominator(Named("inner")), Named("latch"));
  EXPECT_TRUE(flow.Dominates(Named("x"), Named("y")));
  EXPECT_FALSE(flow.Dominates(Named("y"), Named("x")));
  EXPECT_TRUE(flow.Dominates(Named("i"), Named("done")));
  EXPECT_FALSE(flow.Dominates(Named("left"), Named("next")));
  EXPECT_THAT(ControlFlow(code_, Named("table")).ReversePostOrder(), IsEmpty());
}

TEST_F(Reading, Loops) {
  const ControlFlow flow(code_, f_);
  EXPECT_THAT(Names(flow.Loops()), ElementsAre("outer", "inner"));
  EXPECT_THAT(Names({flow.LoopOf(Named("left")), flow.LoopOf(Named("inner")), flow.LoopOf(Named("latch"))}),
              ElementsAre("inner", "inner", "outer"));
  EXPECT_FALSE(flow.LoopOf(Named("done")));
  EXPECT_EQ(flow.LoopAround(Named("inner")), Named("outer"));
  EXPECT_THAT(Names(flow.BlocksOfLoop(Named("outer"))), UnorderedElementsAre("outer", "inner", "left", "latch"));
}

TEST_F(Reading, UsesOfEveryKindOfValue) {
  const Uses uses(code_);
  const auto users = [&](Value value) {
    std::vector<std::string> list;
    for (const Uses::Use use : uses.Of(value)) {
      EXPECT_EQ(code_.Operands(use.user).at(use.operand), value);
      list.emplace_back(code_.OpcodeOf(use.user));
    }
    return list;
  };
  EXPECT_THAT(users(Named("next")), ElementsAre("phi", "ret"));
  EXPECT_THAT(users(Named("x")), ElementsAre("fmul", "fmul"));
  EXPECT_THAT(users(Named("c")), ElementsAre("br", "br"));
  EXPECT_THAT(users(Named("latch")), ElementsAre("phi", "br"));
  EXPECT_THAT(users(uses.Of(Named("table")).at(0).user), ElementsAre("load"));
  EXPECT_THAT(users(Named("y")), IsEmpty());
}

TEST_F(Reading, FunctionsFlagsAndHashes) {
  EXPECT_EQ(code_.FunctionOf(Named("x")), f_);
  EXPECT_EQ(code_.FunctionOf(Named("n")), f_);
  EXPECT_FALSE(code_.FunctionOf(f_));
  EXPECT_EQ(code_.FlagsOf(Named("next")), "nuw nsw");
  EXPECT_EQ(code_.FlagsOf(Named("y")), "fast");
  EXPECT_TRUE(code_.IsPrecise(Named("x")));
  EXPECT_FALSE(code_.IsPrecise(Named("y")) || code_.IsPrecise(Named("next")));
  const std::vector<Value> all = code_.Instructions();
  const std::unordered_set<Value> set(all.begin(), all.end());
  EXPECT_EQ(set.size(), all.size());
  EXPECT_TRUE(set.contains(shader_.code().Instructions().back()));
}

TEST_F(Reading, ConstantsShowTheirMembers) {
  const std::vector<Value> table = Members("table");
  ASSERT_EQ(table.size(), 3U);
  EXPECT_EQ(table[0], table[2]);
  EXPECT_EQ(code_.AsInteger(table[1]), 7002U);
  EXPECT_EQ(shader_.code().Spell(table[1]), "i32 7002");
  EXPECT_EQ(code_.AsFloat(Members("floats").at(1)), 96.5);
  EXPECT_EQ(code_.AsFloat(code_.Operands(code_.Operands(Members("zeros").at(1)).at(1)).at(1)), 0.0);
  EXPECT_OK(code_.status());
  EXPECT_OK(Shader(shader_).Edit([&](Editor& editor) {
    EXPECT_EQ(editor.Int32(7002), table[1]);
    EXPECT_EQ(editor.Operands(editor.InitializerOf(Named("table"))), table);
    return absl::OkStatus();
  }));
  EXPECT_THAT(Members("huge"), IsEmpty());
  EXPECT_THAT(ErrorOf(code_.status()), HasSubstr("max_decoded_operands"));
}

TEST_F(Reading, AnIdOfAnotherShaderIsAFault) {
  const Shader twin = Shader::Load(kNestedLoops).value();
  const Code other = twin.code();
  EXPECT_EQ(other.KindOf(Type::Float()), TypeKind::kFloat);
  EXPECT_OK(other.status());
  EXPECT_EQ(other.KindOf(Named("x")), ValueKind::kNone);
  EXPECT_THAT(ErrorOf(other.status()), HasSubstr("another shader"));

  ShaderBuilder first({.profile = "cs_6_0"}), second({.profile = "cs_6_0"});
  second.ArrayType(Type::Float(), 3);
  second.Zero(first.ArrayType(Type::Int32(), 2));
  EXPECT_THAT(ErrorOf(second.status()), HasSubstr("another shader"));
}

TEST_F(Reading, ACopyTakesOnlyTheIdsFromBeforeIt) {
  const Value x = Named("x");
  Value made;
  const auto square = [&](Value operand, absl::Status outcome = {}) {
    return [&made, x, operand, outcome](Editor& editor) {
      editor.InsertAfter(x);
      editor.Binary("fadd", x, x);
      editor.InsertBefore(editor.Instructions(editor.BlockOf(x)).back());
      made = editor.Binary("fmul", operand, operand);
      return outcome;
    };
  };
  Shader left = shader_, right = shader_;
  ASSERT_OK(right.Edit(square(x)));
  ASSERT_OK(left.Edit(square(x)));
  const Value lefts = made;
  EXPECT_THAT(ErrorOf(right.Edit(square(lefts))), HasSubstr("another shader"));
  EXPECT_FALSE(left.Edit(square(lefts, absl::AbortedError("undone"))).ok());
  const Value undone = made;
  ASSERT_OK(left.Edit(square(lefts)));
  EXPECT_THAT(ErrorOf(left.Edit(square(undone))), HasSubstr("an edit that failed"));
}

TEST_F(Reading, WhatOutlivesAnEditIsHarmless) {
  std::optional<Code> kept;
  ASSERT_OK(Shader(shader_).Edit([&](Editor& editor) {
    kept = editor;
    return absl::OkStatus();
  }));
  EXPECT_THAT(kept->Instructions(), IsEmpty());
  EXPECT_THAT(ErrorOf(kept->status()), HasSubstr("has ended"));
}

TEST(Editing, NewConstantsShowTheirMembersAfterwards) {
  Shader shader = Shader::Load("@pair = external global { i32, float }").value();
  Value undefined;
  ASSERT_OK(shader.Edit([&](Editor& editor) {
    undefined = editor.Undef(editor.MembersOf(editor.TypeOf(editor.FindGlobal("pair")))[0]);
    return absl::OkStatus();
  }));
  const Code code = shader.code();
  EXPECT_EQ(code.Spell(code.Operands(undefined).at(1)), "float undef");
}

TEST(Editing, ChecksTypesAgainAfterAnOperandHasChanged) {
  const Shader shader = Shader::Load(R"(
    define i32 @f({ i32, i32 }* %pair, i32 %index) {
    entry:
      %field = getelementptr { i32, i32 }, { i32, i32 }* %pair, i32 0, i32 1
      br label %end
    end:
      ret i32 0
    })")
                            .value();
  const std::vector<Value> all = shader.code().Instructions();
  const Value index = shader.code().Arguments(shader.code().FindGlobal("f"))[1];
  EXPECT_THAT(ErrorOf(Shader(shader).Edit([&](Editor& editor) {
                editor.SetOperand(all[0], 2, index);
                return absl::OkStatus();
              })),
              HasSubstr("getelementptr"));
  EXPECT_THAT(ErrorOf(Shader(shader).Edit([&](Editor& editor) {
                editor.InsertBefore(all[2]);
                editor.AddIncoming(editor.Phi(Type::Float()), index, editor.BlockOf(all[0]));
                return absl::OkStatus();
              })),
              HasSubstr("another type than the phi"));
}

TEST(Editing, NeverTrustsAShaderThatFailedToVerify) {
  Shader shader = Shader::Load("define i32 @f() {\n %a = add i32 %b, 1\n %b = add i32 1, 1\n ret i32 %a\n}").value();
  int calls = 0;
  const auto count = [&](Editor& /*editor*/) {
    ++calls;
    return absl::OkStatus();
  };
  for (int round = 0; round < 2; ++round) EXPECT_THAT(ErrorOf(shader.Edit(count)), HasSubstr("its definition"));
  EXPECT_EQ(calls, 0);
}

TEST(Sources, NameTheFileTheColumnAndEachCall) {
  const Shader shader = Shader::Load(ReadData("reflect/inlined-1.dxil")).value();
  const Code code = shader.code();
  const std::vector<Value> all = code.Instructions();
  const Value sine = *std::ranges::find_if(all, [&](Value value) { return code.OperationOf(value) == "Sin"; });
  EXPECT_THAT(code.SourceOf(sine), ElementsAre(SourceLocation{"inlined.hlsl", 3, 10, "Wave"},
                                               SourceLocation{"inlined.hlsl", 6, 10, "main"}));
}

TEST(Sources, NameTheFunctionAroundNestedScopesIfThereIsOne) {
  Shader shader = Shader::Load(R"(
    define void @f() {
      add i32 1, 2, !dbg !DILocation(line: 1, scope: !1)
      add i32 1, 2, !dbg !DILocation(line: 2, scope: !3)
      add i32 1, 2, !dbg !DILocation(line: 3, scope: !2)
      add i32 1, 2, !dbg !DILocation(line: 4, scope: !4)
      ret void, !dbg !DILocation(line: 5, scope: !DINamespace(name: "outside", scope: null))
    }
    !0 = !DISubprogram(name: "inner", scope: !DISubprogram(name: "outer"))
    !1 = distinct !DILexicalBlock(scope: !0)
    !2 = distinct !DILexicalBlock(scope: !1)
    !3 = distinct !DILexicalBlock(scope: !2)
    !4 = distinct !DILexicalBlock(scope: !5)
    !5 = distinct !DILexicalBlock(scope: !4))")
                      .value();
  const auto expect_names = [](const Code& code) {
    std::vector<std::string> names;
    for (const Value instruction : code.Instructions()) names.push_back(code.SourceOf(instruction).at(0).function);
    EXPECT_THAT(names, ElementsAre("inner", "inner", "inner", "", ""));
    return absl::OkStatus();
  };
  EXPECT_OK(expect_names(shader.code()));
  EXPECT_OK(shader.Edit(expect_names));
}

TEST(Handles, NameTheirResourceInEveryStyle) {
  for (const auto& [file, operation, expected] :
       {std::tuple("edits/grade-1.dxil", "CBufferLoadLegacy", "ConstantBuffer Grade b0 +index"),
        std::tuple("reflect/layouts-1.dxil", "TextureStore", "RWTexture2D counts u1 +index"),
        std::tuple("reflect/exports-1.dxil", "BufferStore", "RWBuffer log u0")}) {
    const Shader shader = Shader::Load(ReadData(file)).value();
    const Code code = shader.code();
    const Handles handles(code);
    std::string found;
    for (const Value call : code.Instructions()) {
      if (code.OperationOf(call) != operation) continue;
      EXPECT_FALSE(handles.TargetOf(call));
      const Handles::Target target = handles.TargetOf(code.Operands(call)[1]).value();
      const ReflectedBinding& resource = target.resource;
      found = resource.type + " " + resource.name + " " + resource.binding + (target.index ? " +index" : "");
    }
    EXPECT_EQ(found, expected);
  }
}

TEST(Operations, HaveTheirParametersNamesAndTypes) {
  const std::vector<OperationInfo> list = ListOperations();
  const auto find = [&](std::string_view name) { return *std::ranges::find(list, name, &OperationInfo::name); };
  const OperationInfo load = find("RawBufferLoad");
  EXPECT_EQ(load.opcode, 139U);
  EXPECT_EQ(load.function + " " + load.result + " " + load.shader_model, "dx.op.rawBufferLoad %dx.types.ResRet.$0 6.2");
  std::vector<std::string> parameters;
  for (const auto& parameter : load.parameters)
    parameters.push_back(parameter.type + " " + parameter.name + (parameter.is_constant ? "!" : ""));
  EXPECT_THAT(parameters,
              ElementsAre("%dx.types.Handle srv", "i32 index", "i32 elementOffset", "i8 mask!", "i32 alignment!"));
  EXPECT_THAT(find("Sin").overloads, ElementsAre(ElementsAre("half", "float", "<N x half>", "<N x float>")));
  EXPECT_THAT(find("EmitIndices").stages, ElementsAre("mesh"));
}

TEST(Code, AnInvokeHasTwoSuccessors) {
  ASSERT_OK_AND_ASSIGN(const Shader shader, Shader::Load(R"(
    define void @f(i32, i32) personality i8* null {
      invoke void @f(i32 1, i32 2) to label %done unwind label %failed
    done:
      ret void
    failed:
      landingpad i32 cleanup
      ret void
    })"));
  const std::vector<Value> blocks = shader.code().Blocks(shader.code().Functions()[0]);
  EXPECT_THAT(shader.code().Successors(blocks[0]), ElementsAre(blocks[1], blocks[2]));
}

TEST(Code, InstructionsAreInModuleOrderWhicheverFunctionGetsItsBodyFirst) {
  for (const bool indexes_code : {true, false}) {
    Shader shader =
        Shader::Load("declare void @early()\ndefine void @old() {\nret void\n}", {.indexes_code = indexes_code})
            .value();
    const auto owners = [](const Code& code) {
      std::vector<std::string_view> names;
      for (const Value instruction : code.Instructions()) names.push_back(code.NameOf(code.FunctionOf(instruction)));
      return names;
    };
    EXPECT_OK(shader.Edit([&](Editor& editor) {
      const Value first = editor.AddFunction("first", Type::Void(), {});
      for (const Value function : {editor.AddFunction("second", Type::Void(), {}), editor.FindGlobal("early"), first}) {
        editor.InsertAtEnd(editor.AddBlock(function));
        editor.Return();
      }
      EXPECT_THAT(owners(editor), ElementsAre("early", "old", "first", "second"));
      EXPECT_THAT(owners(shader.code()), ElementsAre("old"));
      return absl::OkStatus();
    }));
    EXPECT_THAT(owners(shader.code()), ElementsAre("early", "old", "first", "second"));
  }
}

TEST(Code, AnEditorListsTheEntryPointsThatItAdds) {
  ShaderBuilder builder({.profile = "lib_6_3"});
  const Value entry = builder.AddEntryPoint({"main", "raygeneration"});
  const Value ret = builder.Return();
  EXPECT_THAT(builder.EntryPoints(), ElementsAre(entry));
  EXPECT_THAT(builder.Instructions(), ElementsAre(ret));
  ASSERT_OK_AND_ASSIGN(const Shader library, std::move(builder).Finish());
  EXPECT_THAT(library.code().EntryPoints(), ElementsAre(entry));
}

}  // namespace
}  // namespace dxilkit
