// A program written against release 1: it names all of the C++ API. It must go on compiling and passing unchanged.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <tuple>

#include "dxilkit/code.h"
#include "dxilkit/compute.h"
#include "dxilkit/editor.h"
#include "dxilkit/formats.h"
#include "dxilkit/limits.h"
#include "dxilkit/parts.h"
#include "dxilkit/passes.h"
#include "dxilkit/reflection.h"
#include "dxilkit/resources.h"
#include "dxilkit/shader.h"
#include "dxilkit/shader_builder.h"
#include "tests/support/files.h"

namespace release_1 {
namespace {

using namespace dxilkit;
using dxilkit::testing::ReadData;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;
using ::testing::StartsWith;

template <typename... Enumerators>
constexpr bool CountFromZero(Enumerators... enumerators) {
  int next = 0;
  return ((static_cast<int>(enumerators) == next++) && ...);
}

static_assert(CountFromZero(InputKind::kContainer, InputKind::kPdb, InputKind::kProgramPart, InputKind::kBitcode,
                            InputKind::kText));
static_assert(CountFromZero(SaveFormat::kContainer, SaveFormat::kBitcode, SaveFormat::kCHeader));
static_assert(CountFromZero(TextForm::kLossless, TextForm::kPlain, TextForm::kModule));
static_assert(CountFromZero(DigestState::kTrue, DigestState::kZero, DigestState::kBypass, DigestState::kPreview,
                            DigestState::kWrong));
static_assert(CountFromZero(ValueKind::kNone, ValueKind::kInstruction, ValueKind::kArgument, ValueKind::kBlock,
                            ValueKind::kConstant, ValueKind::kFunction, ValueKind::kVariable, ValueKind::kOther));
static_assert(CountFromZero(TypeKind::kNone, TypeKind::kVoid, TypeKind::kInt, TypeKind::kFloat, TypeKind::kPointer,
                            TypeKind::kArray, TypeKind::kVector, TypeKind::kStruct, TypeKind::kFunction,
                            TypeKind::kOther));
static_assert(CountFromZero(Scalar::kFloat, Scalar::kInt, Scalar::kUint, Scalar::kBool, Scalar::kHalf, Scalar::kInt16,
                            Scalar::kUint16, Scalar::kDouble, Scalar::kInt64, Scalar::kUint64));
static_assert(CountFromZero(Interpolation::kDefault, Interpolation::kConstant, Interpolation::kLinear,
                            Interpolation::kCentroid, Interpolation::kNoPerspective,
                            Interpolation::kNoPerspectiveCentroid, Interpolation::kSample,
                            Interpolation::kNoPerspectiveSample));
static_assert(ReflectedBinding::kUnbounded == UINT32_MAX && ResourceDescription::kUnbounded == UINT32_MAX);

// A new overload or parameter would break a program that takes one of these addresses.
[[maybe_unused]] constexpr std::tuple kAddresses{
    &Shader::Load, &Shader::Print, &Disassemble, &Assemble,      &DumpRecords,     &Reflect,  &ExtractPart,
    &RemovePart,   &SetPart,       &StripParts,  &SignContainer, &VerifyContainer, &Dispatch, &CheckPasses};

std::string Grade() { return ReadData("edits/grade-1.dxil"); }

TEST(Release1, LoadsPrintsAndSaves) {
  EXPECT_THAT(std::string(LibraryVersion()), StartsWith("1."));
  Limits limits{.max_input_bytes = 1 << 20,
                .max_nesting = 64,
                .max_decoded_operands = 1 << 20,
                .max_printed_bytes = 1 << 20,
                .max_pass_growth = 1 << 20};
  for (const char* name :
       {"max_input_bytes", "max_decoded_operands", "max_printed_bytes", "max_pass_growth", "max_nesting"}) {
    EXPECT_TRUE(SetLimitByName(limits, name, 1000));
  }
  EXPECT_TRUE(absl::IsResourceExhausted(Shader::Load(Grade(), {"grade", limits}).status()));

  const LoadOptions load{.file_name = "grade", .limits = {}};
  Shader shader = Shader::Load(Grade(), load).value();
  const Shader copy = shader;
  shader = copy;
  EXPECT_EQ(shader.input_kind(), InputKind::kContainer);
  EXPECT_TRUE(shader.has_module() && shader.has_parts());
  const auto [bytes, notes] = shader.Save().value();
  EXPECT_EQ(bytes, Grade());
  EXPECT_THAT(notes, IsEmpty());
  const SaveOptions header{.format = SaveFormat::kCHeader, .verbatim = true, .variable = "grade"};
  EXPECT_THAT(Shader(copy).Save(header)->bytes, HasSubstr("const unsigned char grade[]"));
  EXPECT_EQ(shader.Print(TextForm::kPlain, true).value() + "\n", ReadData("edits/grade-1.ll"));
  EXPECT_THAT(shader.PrintGraph().value(), StartsWith("digraph"));

  const std::string listing = Disassemble(Grade(), TextForm::kLossless, load).value();
  EXPECT_EQ(listing, shader.Print().value());
  EXPECT_EQ(Assemble(listing, {SaveFormat::kContainer, false, "g_main"}, load)->bytes, Grade());
  EXPECT_THAT(Colorize(listing), HasSubstr("\x1B["));
  std::string records;
  EXPECT_TRUE(DumpRecords(Grade(), load, records).ok());
  EXPECT_THAT(records, HasSubstr("part DXIL"));
}

TEST(Release1, Reflects) {
  const Reflection reflection = Reflect(Grade(), {}).value();
  EXPECT_EQ(ToJson(Shader::Load(Grade())->Reflect().value()), ToJson(reflection));
  EXPECT_THAT(ToText(reflection), HasSubstr("bloom"));
  EXPECT_EQ(reflection.input_kind, InputKind::kContainer);
  EXPECT_EQ(reflection.digest_state, DigestState::kTrue);
  EXPECT_EQ(reflection.digest.size() + reflection.shader_hash.size() + reflection.debug_name.size(), 64);
  EXPECT_THAT(reflection.root_signature, HasSubstr("StaticSampler"));
  EXPECT_THAT((std::vector{reflection.root_signature_version, reflection.stage, reflection.shader_model,
                           reflection.dxil_version, reflection.validator_version.substr(0, 2)}),
              ElementsAre("1.1", "pixel", "ps_6_0", "1.0", "1."));
  const ReflectedPart& part = reflection.parts.at(0);
  EXPECT_EQ(std::tie(part.name, part.description, part.size), std::tuple("SFI0", "required features", 8));

  const ReflectedEntryPoint& entry = reflection.entry_points.at(0);
  EXPECT_EQ(std::tie(entry.name, entry.stage, entry.thread_counts), std::tuple("main", "pixel", std::nullopt));
  EXPECT_EQ(entry.inputs.size() + entry.patch_constants_or_primitives.size(), 3);
  const ReflectedElement& target = entry.outputs.at(0);
  EXPECT_EQ(std::tie(target.semantic, target.system_value, target.type, target.interpolation),
            std::tuple("SV_Target", "SV_Target", "float", ""));
  EXPECT_EQ(std::tie(target.start_row, target.start_column, target.columns, target.stream, target.usage_mask),
            std::tuple(0, 0, 4, 0, 15));
  EXPECT_THAT(target.semantic_indices, ElementsAre(0));

  const ReflectedBinding& cbuffer = reflection.bindings.at(0);
  EXPECT_EQ(std::tie(cbuffer.name, cbuffer.resource_class, cbuffer.kind, cbuffer.binding),
            std::tuple("Grade", "CBuffer", "CBuffer", "b0"));
  EXPECT_EQ(std::tie(cbuffer.id, cbuffer.space, cbuffer.first_register, cbuffer.count), std::tuple(0, 0, 0, 1));
  const ReflectedField& field = cbuffer.fields.back();
  EXPECT_THAT(field.name, Not(IsEmpty()));
  EXPECT_THAT(field.type, StartsWith("float"));
  EXPECT_LT(field.offset, cbuffer.size);
}

TEST(Release1, WorksOnParts) {
  const std::string root = ExtractPart(Grade(), "RTS0", {}).value();
  EXPECT_EQ(SetPart(RemovePart(Grade(), "RTS0", {}).value(), "RTS0", root, {}).value(), Grade());
  const StripOptions all{.debug_info = true, .reflection = true, .root_signature = true, .private_data = true};
  EXPECT_FALSE(ExtractPart(StripParts(Grade(), all, {}).value(), "STAT").ok());
  const std::string unsigned_grade = Grade().replace(4, 16, 16, '\0');
  const Verdict verdict = VerifyContainer(unsigned_grade, {}).value();
  EXPECT_EQ(DigestStateName(verdict.digest), "zero");
  EXPECT_EQ(verdict.faults.size(), 1);
  EXPECT_EQ(SignContainer(unsigned_grade, {}).value(), Grade());
}

TEST(Release1, RunsPassesAndMovesResources) {
  const PassInfo first = ListPasses().at(0);
  EXPECT_TRUE(first.is_pipeline && !first.name.empty() && !first.summary.empty());
  std::vector<std::string> heard;
  const CustomPass add_texture{.name = "add", .run = [](Editor& editor) {
                                 editor.AddResource({.name = "spare", .type = "Texture2D"});
                                 return editor.status();
                               }};
  const PassOptions options{
      .custom_passes = {add_texture},
      .validator_version = "1.8",
      .verify_each = true,
      .print_after = {"add"},
      .on_print = [&](std::string_view pass, std::string_view) { heard.emplace_back(pass); },
      .on_time = [&](const PassInfo& pass, std::chrono::nanoseconds) { heard.emplace_back(pass.name); }};
  EXPECT_TRUE(CheckPasses("add,legalize", options).ok());
  Shader shader = Shader::Load(ReadData("edits/grade-3.dxil")).value();
  EXPECT_TRUE(shader.RunPasses("add", options).ok());
  EXPECT_THAT(heard, ElementsAre("add", "add"));
  EXPECT_THAT(shader.RemoveUnusedResources().value(), ElementsAre(HasSubstr("spare")));
  EXPECT_TRUE(shader.MoveResource("bloom", "t7,space1").ok());
  EXPECT_EQ(shader.Reflect()->bindings.back().binding, "t7,space1");
}

TEST(Release1, ReadsAndRewritesCode) {
  Shader shader = Shader::Load(
                      "@g = internal global i32 7\n"
                      "define i32 @f(i32 %x, { float, i32 } %s) {\n"
                      "entry:\n  %m = extractvalue { float, i32 } %s, 1\n  %c = icmp slt i32 %x, %m\n"
                      "  %r = select i1 %c, i32 %x, i32 3\n  ret i32 %r\n}\n")
                      .value();
  const Code code = shader.code();
  const Value function = code.FindGlobal("f");
  const std::vector<Value> all = code.Instructions();
  EXPECT_THAT(code.Functions(), ElementsAre(function));
  EXPECT_THAT(code.EntryPoints(), IsEmpty());
  EXPECT_EQ(code.AsInteger(code.InitializerOf(code.Variables().at(0))), 7);
  EXPECT_EQ(code.NameOf(code.Arguments(function).at(0)), "x");
  EXPECT_THAT(code.Blocks(function), ElementsAre(code.BlockOf(all[0])));
  EXPECT_EQ(code.Instructions(function), all);
  EXPECT_EQ(code.KindOf(function), ValueKind::kFunction);
  EXPECT_EQ(std::tuple(code.OpcodeOf(all[1]), code.PredicateOf(all[1])), std::tuple("icmp", "slt"));
  EXPECT_THAT(code.IndicesOf(all[0]), ElementsAre(1));
  EXPECT_THAT(code.Spell(all[3]), HasSubstr("ret i32 %r"));
  EXPECT_EQ(code.SourceLineOf(all[0]), 0);
  const Type pair = code.TypeOf(code.Operands(all[0]).at(0));
  EXPECT_EQ(code.KindOf(pair), TypeKind::kStruct);
  EXPECT_THAT(code.MembersOf(pair), ElementsAre(Type::Float(), Type::Int32()));
  EXPECT_EQ(code.Spell(Type::Void()), "void");
  EXPECT_THAT((std::vector{code.SizeOf(Type::Bool()), code.SizeOf(Type::Int8()), code.SizeOf(Type::Int16()),
                           code.SizeOf(Type::Int64()), code.SizeOf(Type::Half()), code.SizeOf(Type::Double())}),
              ElementsAre(1, 8, 16, 64, 16, 64));
  EXPECT_TRUE(pair && function && !Type() && !Value() && Type() < pair && Value() < function);

  EXPECT_TRUE(shader
                  .Edit([&](Editor& editor) {
                    editor.InsertAfter(all[0]);
                    const Value sum = editor.Binary("add nsw", all[0], editor.Int32(1));
                    editor.InsertBefore(all[3]);
                    editor.SetOperand(all[3], 0, editor.Binary("mul", all[2], all[2]));
                    editor.Replace(all[2], sum);
                    editor.Erase(all[1]);
                    editor.Branch(editor.SplitBlock(all[3]));
                    return absl::OkStatus();
                  })
                  .ok());
  EXPECT_THAT(shader.Print(TextForm::kModule).value(),
              HasSubstr("%r = add nsw i32 %m, 1\n  %0 = mul i32 %r, %r\n  br"));
}

TEST(Release1, BuildsAPixelShader) {
  ShaderBuilder builder(StageDescription{.profile = "ps_6_2",
                                         .entry = "shade",
                                         .thread_counts = {1, 1, 1},
                                         .native_16bit = true,
                                         .validator_version = "1.7",
                                         .root_signature = "CBV(b0)",
                                         .limits = {}});
  const ShaderBuilder::Input input = builder.AddInput(ElementDescription{
      .semantic = "COLOR", .type = Scalar::kFloat, .columns = 1, .rows = 1, .interpolation = Interpolation::kCentroid});
  const ShaderBuilder::Output output = builder.AddOutput({"SV_Target", Scalar::kFloat, 1});
  EXPECT_EQ(input.id + output.id, 0);
  const Value saturated = builder.Op("Saturate", {builder.LoadInput(input, 0, builder.Int32(0))});
  EXPECT_EQ(builder.OperationOf(saturated), "Saturate");
  EXPECT_EQ(builder.NameOf(builder.CalleeOf(saturated)), "dx.op.unary.f32");
  const Value half = builder.Float(0.5, Type::Float());
  EXPECT_EQ(builder.AsFloat(half), 0.5);
  builder.StoreOutput(output, 0, builder.Binary("fmul fast", saturated, half), builder.Int32(0));
  builder.Return();
  const Reflection reflection = Reflect(std::move(builder).Finish()->Save()->bytes).value();
  EXPECT_EQ(reflection.entry_points.at(0).inputs.at(0).interpolation, "centroid");
  EXPECT_EQ(reflection.root_signature, "CBV(b0)\n");
}

TEST(Release1, BuildsAndRunsAComputeShader) {
  ShaderBuilder b({"cs_6_0"});
  const Type i32 = Type::Int32();
  const BufferField field{.name = "value",
                          .type = Scalar::kUint,
                          .columns = 1,
                          .rows = 0,
                          .is_row_major = false,
                          .array_length = 0,
                          .offset = 0};
  b.AddResource(ResourceDescription{.name = "out",
                                    .type = "RWStructuredBuffer",
                                    .binding = "u1,space2",
                                    .count = 1,
                                    .element = Scalar::kUint,
                                    .components = 1,
                                    .fields = {field},
                                    .has_counter = false,
                                    .is_globally_coherent = true});
  const Value entry = b.Blocks(b.EntryPoints().at(0)).at(0);
  const Value twice = b.AddFunction("twice", i32, {i32});
  b.InsertAtEnd(b.AddBlock(twice));
  b.Return(b.Binary("shl", b.Arguments(twice).at(0), b.Int(i32, 1)));

  b.InsertAtStart(entry);
  const Type pair = b.ArrayType(i32, 2);
  const Value table = b.AddVariable("table", pair, b.Aggregate(pair, {b.Int32(3), b.Int32(5)}), true);
  const Value shared = b.AddGroupShared("shared", i32);
  const Value local = b.Alloca(i32);
  b.Store(b.Load(b.MemberAddress(table, {b.Int32(1)})), local);
  b.Store(b.Zero(i32), shared);
  b.Atomic("add", shared, b.Call(twice, {b.Load(local)}));
  const Value ten = b.CompareExchange(shared, b.Int32(10), b.Int32(0));
  EXPECT_EQ(b.MembersOf(b.StructType({i32, i32})).size(), 2);
  const Value chosen = b.AddBlock(), other = b.AddBlock(), last = b.AddBlock();
  b.AddCase(b.Switch(ten, last), b.Int32(10), chosen);
  b.InsertAtEnd(chosen);
  const Value is_ten = b.Compare("icmp eq", ten, b.Int32(10));
  const Value eleven = b.Binary("add", b.Select(b.Bool(true), ten, b.Int32(0)), b.Cast("zext", is_ten, i32));
  b.Branch(is_ten, last, other);
  b.InsertAtEnd(other);
  b.Branch(last);
  b.InsertAtEnd(last);
  const Value result = b.Phi(i32);
  b.AddIncoming(result, b.Int32(0), entry);
  b.AddIncoming(result, eleven, chosen);
  b.AddIncoming(result, b.Int32(1), other);
  const Value handle = b.Handle("out", {}, false), zero = b.Int32(0), undef = b.Undef(i32);
  EXPECT_TRUE(b.IsUndef(undef));
  const Value old = b.Extract(b.Op("BufferLoad", {handle, zero, zero}, i32), 0);
  b.Op("BufferStore", {handle, zero, zero, b.Binary("add", old, result), undef, undef, undef, b.Int8(1)});
  b.Return();
  const Shader shader = std::move(b).Finish().value();

  const BufferSlot slot{.letter = 'u', .number = 1, .space = 2};
  EXPECT_EQ(BufferSlot::Parse("u1,space2").value(), slot);
  Buffers buffers{{slot, Buffer{.bytes = std::string("\x20\0\0\0", 4), .counter = 0}}};
  const DispatchOptions options{.groups = {1, 1, 1},
                                .wave_size = 4,
                                .max_steps = 1000,
                                .max_memory_bytes = 1 << 20,
                                .undefined_is_zero = false,
                                .entry = ""};
  EXPECT_TRUE(Dispatch(shader, options, buffers).ok());
  EXPECT_EQ(buffers[slot].bytes[0], 0x20 + 11);
}

}  // namespace
}  // namespace release_1
