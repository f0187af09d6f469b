#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "container/format/modules.h"
#include "ir/dxil/metadata/semantics.h"
#include "ir/dxil/ops/op_calls.h"
#include "ir/dxil/ops/operands.h"
#include "tests/ir/dxil/shaders.h"
#include "tests/support/files.h"
#include "tests/support/status.h"

namespace dxilkit::dxil {
namespace {

using namespace ::dxilkit::testing;
using ::testing::HasSubstr;

TEST(Ops, AreFoundByOpcodeNameAndClass) {
  EXPECT_EQ(AllOps().size(), 347U);
  for (const OpInfo& info : AllOps()) {
    EXPECT_EQ(FindOp(static_cast<uint32_t>(info.op)), &info);
    EXPECT_EQ(FindOp(info.name()), &info);
    const OpInfo* first = FindOpClass(fmt::format("dx.op.{}.f32", info.class_name()));
    ASSERT_NE(first, nullptr);
    EXPECT_EQ(first->attribute, info.attribute) << info.name();
  }
  EXPECT_EQ(FindOp(312), nullptr);
  EXPECT_EQ(FindOp(0x80000023), nullptr);
  EXPECT_EQ(FindOpClass("dx.op.unar.f32"), nullptr);
  EXPECT_EQ(FindOp(0x80000022)->name(), "IsDebuggingEnabled");
}

TEST(Ops, DescribeTheirArguments) {
  const OpInfo& info = InfoOf(Op::kCreateHandle);
  EXPECT_EQ(info.parameter_names(), "resourceClass,rangeId,index,nonUniformIndex");
  EXPECT_EQ(info.ArgumentName(4), "nonUniformIndex");
  EXPECT_EQ(info.constant_arguments, 0b10111U);
  EXPECT_FALSE(InfoOf(Op::kDiscard).AllowedIn(ShaderKind::kVertex));
}

TEST(Ops, ViewsNameTheOperandsThatTheTableNames) {
  const auto name = [](Op op, size_t position) { return InfoOf(op).ArgumentName(static_cast<uint32_t>(position)); };
  EXPECT_EQ(name(Op::kCreateHandle, CreateHandleCall::kRangeId), "rangeId");
  EXPECT_EQ(name(Op::kCreateHandle, CreateHandleCall::kSlot), "index");
  EXPECT_EQ(name(Op::kCreateHandleFromBinding, HandleFromBindingCall::kBinding), "bind");
  EXPECT_EQ(name(Op::kCreateHandleFromBinding, HandleFromBindingCall::kSlot), "index");
  EXPECT_EQ(name(Op::kAnnotateHandle, AnnotateHandleCall::kProperties), "props");
  EXPECT_EQ(name(Op::kRawBufferLoad, BufferCall::kOffset), "elementOffset");
  EXPECT_EQ(name(Op::kRawBufferLoad, BufferCall::kLoadMask), "mask");
  EXPECT_EQ(name(Op::kBufferStore, BufferCall::kFirstValue), "value0");
  EXPECT_EQ(name(Op::kBufferStore, BufferCall::kStoreMask), "mask");
  for (const OpInfo& info : AllOps()) {
    const bool takes_both =
        name(info.op, SampleCall::kHandle) == "srv" && name(info.op, SampleCall::kSampler) == "sampler";
    EXPECT_EQ(info.Has(OpTrait::kSamples), takes_both) << info.name();
  }
}

// Declaring the operation from the call's types must find DXC's own declaration, by name and type.
void ExpectTableFits(ir::Module& module, const ir::InstView& call, const OpInfo& info) {
  SCOPED_TRACE(info.name());
  const Target target = TargetOf(module);
  const ir::GlobalId callee = call.called_function();
  const std::vector<ir::TypeId> types = module.types.members(module[callee].value_type).ToVector();
  const Overloads overloads = InferOverloads(module, info, types[0], absl::MakeConstSpan(types).subspan(2));
  ASSERT_OK_AND_ASSIGN(const ir::GlobalId declared, DeclareOp(module, info.op, overloads));
  EXPECT_EQ(module.NameOf(declared), module.NameOf(callee));
  EXPECT_EQ(FindDeclarationFaults(module, info, callee, target.native_16bit).first(), "");
  EXPECT_TRUE(OpAttributes(module, info) == module[callee].attributes);
  EXPECT_TRUE(target.is_library() || (info.AllowedIn(target.shader_model.kind) && target.AtLeast(6, info.min_minor)));
  for (uint32_t i = 0; i < info.argument_count; ++i) {
    EXPECT_TRUE((info.constant_arguments >> i & 1) == 0 || call.operand(i).is_constant()) << info.ArgumentName(i);
  }
}

TEST(Ops, FitEveryCallThatDxcCompiled) {
  std::set<Op> met;
  for (const char* folder : {"containers", "edits", "hlsl", "library", "listing"}) {
    for (const std::filesystem::path& path : ListFiles(fmt::format("tests/data/{}", folder), ".dxil")) {
      SCOPED_TRACE(path.string());
      ASSERT_OK_AND_ASSIGN(const container::Container parts, container::Container::Parse(ReadFile(path)));
      if (!parts.Has(container::PartCode::kProgram)) continue;
      ASSERT_OK_AND_ASSIGN(ir::Module module, container::ReadPartModule(parts, container::PartCode::kProgram, {}));
      for (const ir::GlobalId function : module.Definitions()) {
        ir::ForEachInst(module, function, [&](const ir::InstView& call) {
          if (!IsOpCall(call)) return;
          const OpInfo* info = OpOf(call);
          ASSERT_NE(info, nullptr) << call.callee_name();
          ExpectTableFits(module, call, *info);
          met.insert(info->op);
        });
      }
    }
  }
  EXPECT_GE(met.size(), 85U);
}

// For the rows that no sample calls: their letters must at least make a declaration.
TEST(Ops, EveryRowIsWellFormed) {
  for (const OpInfo& info : AllOps()) {
    ir::Module module;
    const ir::TypeId matrix = DxType(module, "dx.types.LinAlgMatrixC8M16N16U0S1");
    const ir::TypeId candidates[] = {ir::kFloat,
                                     ir::kI32,
                                     ir::kHalf,
                                     ir::kDouble,
                                     ir::kI1,
                                     matrix,
                                     module.types.Pointer(matrix),
                                     module.types.Vector(ir::kFloat, 3),
                                     module.types.Vector(ir::kI32, 3)};
    Overloads overloads(info.overload_count);
    for (size_t choice = 0; !HasOverloads(module, info, overloads); ++choice) {
      ASSERT_LT(choice, 10000U) << info.name();
      for (size_t i = 0, rest = choice; i < overloads.size(); ++i, rest /= std::size(candidates)) {
        overloads[i] = candidates[rest % std::size(candidates)];
      }
    }
    ASSERT_OK_AND_ASSIGN(const ir::GlobalId function, DeclareOp(module, info.op, overloads));
    EXPECT_EQ(module.types.parameters(module[function].value_type).size(), info.argument_count) << info.name();
    EXPECT_NE(info.ArgumentName(info.argument_count - 1U), "") << info.name();
    EXPECT_EQ(info.ArgumentName(info.argument_count), "") << info.name();
  }
}

TEST(Ops, AreDeclaredAsDxcDeclaresThem) {
  ir::Module module;
  ASSERT_OK(DeclareOp(module, Op::kCBufferLoadLegacy, {ir::kHalf}));
  ASSERT_OK(DeclareOp(module, Op::kRawBufferVectorLoad, {module.types.Vector(ir::kI64, 7)}));
  ASSERT_OK(DeclareOp(module, Op::kIsNaN, {module.types.Vector(ir::kFloat, 2)}));
  ASSERT_OK(DeclareOp(module, Op::kBarrier));
  const std::string text = TextOf(module);
  EXPECT_THAT(text,
              HasSubstr("declare %dx.types.CBufRet.f16.8 @dx.op.cbufferLoadLegacy.f16(i32, %dx.types.Handle, i32)"));
  EXPECT_THAT(text, HasSubstr("%dx.types.ResRet.v7i64 = type { <7 x i64>, i32 }"));
  EXPECT_THAT(text, HasSubstr("nounwind readnone\ndeclare <2 x i1> @dx.op.isSpecialFloat.v2f32(i32, <2 x float>)"));
  EXPECT_THAT(text, HasSubstr("noduplicate nounwind\ndeclare void @dx.op.barrier(i32, i32)"));
  EXPECT_FALSE(DxType(module, "dx.types.ResRet.f33"));
}

TEST(Ops, AreEmittedWithInferredOverloads) {
  ir::Module module = ParseShader("declare i32 @dx.op.binary.f32()\ndefine void @f(half %x) {\n  ret void\n}");
  ir::Builder builder(module, module.FindGlobal("f"));
  builder.InsertAtStart(builder.body().entry());
  const ir::Value x = ir::Value::Argument(0);
  const ir::Value zero = module.Int32(0);
  const ir::Value one = module.Float(ir::kFloat, 1);
  ASSERT_OK_AND_ASSIGN(const ir::Value sine, EmitOp(builder, Op::kSin, {x}));
  EXPECT_TRUE(IsOp(ir::InstView(module, builder.function(), sine.inst()), Op::kSin));
  ASSERT_OK(EmitOp(builder, Op::kThreadId, {zero}));
  EXPECT_THAT(TextOf(module), HasSubstr("call half @dx.op.unary.f16(i32 13, half %x)"));
  EXPECT_THAT(TextOf(module), HasSubstr("call i32 @dx.op.threadId.i32(i32 93, i32 0)"));

  EXPECT_EQ(ErrorOf(EmitOp(builder, Op::kSin, {zero})), "Sin has no overload for i32");
  EXPECT_EQ(ErrorOf(EmitOp(builder, Op::kSin, {})), "Sin takes 1 arguments after the opcode, not 0");
  EXPECT_EQ(ErrorOf(EmitOp(builder, Op::kFMax, {x, one})), "argument 2 (b) of FMax must be half, not float");
  EXPECT_EQ(ErrorOf(EmitOp(builder, Op::kTempRegLoad, {zero})), "TempRegLoad needs 1 overload type(s)");
  EXPECT_THAT(ErrorOf(EmitOp(builder, Op::kFMax, {one, one})), HasSubstr("@dx.op.binary.f32 is declared as i32 ()"));
}

TEST(OpEmitter, RepeatsEachOverloadOfEachOperation) {
  ir::Module module = ParseShader("define void @f(half %x, float %y) {\n  ret void\n}");
  ir::Builder builder(module, module.FindGlobal("f"));
  builder.InsertAtStart(builder.body().entry());
  OpEmitter emitter;
  for (int round = 0; round < 2; ++round) {
    ASSERT_OK(emitter.Emit(builder, Op::kSin, {ir::Value::Argument(0)}));
    ASSERT_OK(emitter.Emit(builder, Op::kSin, {ir::Value::Argument(1)}));
    ASSERT_OK(emitter.Emit(builder, Op::kDebugBreak, {}));
  }
  EXPECT_THAT(TextOf(module), HasSubstr(R"(
  %3 = call half @dx.op.unary.f16(i32 13, half %x)
  %4 = call float @dx.op.unary.f32(i32 13, float %y)
  call void @dx.op.debugBreak(i32 -2147483615)
  ret void)"));
}

TEST(Semantics, HaveNamesAndInterpretations) {
  EXPECT_EQ(SemanticKindOf("sv_POSITION"), SemanticKind::kPosition);
  EXPECT_EQ(SemanticKindOf("TEXCOORD"), SemanticKind::kArbitrary);
  EXPECT_EQ(SemanticKindOf("SV_Nothing"), SemanticKind::kInvalid);
  EXPECT_EQ(SemanticName(SemanticKind::kRenderTargetArrayIndex), "SV_RenderTargetArrayIndex");
  EXPECT_EQ(InterpretationOf(SemanticKind::kPosition, ShaderKind::kVertex, SignatureKind::kInput),
            SemanticInterpretationKind::kArb);
  EXPECT_EQ(InterpretationOf(SemanticKind::kDepth, ShaderKind::kPixel, SignatureKind::kOutput),
            SemanticInterpretationKind::kNotPacked);
  EXPECT_EQ(InterpretationOf(SemanticKind::kPrimitiveID, ShaderKind::kGeometry, SignatureKind::kInput),
            SemanticInterpretationKind::kShadow);
}

TEST(Target, ComesFromMetadataTripleOrDefault) {
  const Target shader = TargetOf(ParseShader(ReadData("edits/grade-1.ll")));
  EXPECT_EQ(ProfileName(shader.shader_model), "ps_6_0");
  EXPECT_FALSE(shader.native_16bit);
  const Target modern = TargetOf(ParseShader(R"(target triple = "dxilv1.3-pc-shadermodel6.3-library"
      !llvm.module.flags = !{!0}
      !0 = !{i32 1, !"dx.nativelowprec", i32 1})"));
  EXPECT_EQ(ProfileName(modern.shader_model), "lib_6_3");
  EXPECT_TRUE(modern.native_16bit);
  const Target unstated = TargetOf(ir::Module());
  EXPECT_TRUE(unstated.AtLeast(6, 6) && !unstated.AtLeast(6, 7) && unstated.native_16bit && !unstated.is_library());
  EXPECT_EQ(ParseProfile("lib_6_x")->minor, kOfflineLibraryMinor);
  EXPECT_FALSE(ParseProfile("xs_6_0") || ParseProfile("cs_6") || ParseProfile("cs_6_0a"));
  EXPECT_EQ(ParseVersion("1.10"), (Version{1, 10}));
  EXPECT_FALSE(ParseVersion("1.x") || ParseVersion("1") || ParseVersion("1.") || ParseVersion("1.2.3"));
}

}  // namespace
}  // namespace dxilkit::dxil
