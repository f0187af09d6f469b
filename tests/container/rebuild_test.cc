// What becomes of a container after an edit, as text or through the module.
#include "container/build/recipes.h"
#include "container/format/digest.h"
#include "container/format/modules.h"
#include "container/format/program.h"
#include "container/format/small_parts.h"
#include "container/reflect/reflection.h"
#include "ir/dxil/edit/strip.h"
#include "ir/dxil/metadata/metadata.h"
#include "tests/container/samples.h"
#include "tests/support/regex.h"
#include "tests/support/shaders.h"

namespace dxilkit::container {
namespace {

constexpr std::string_view kScene = "undef, !\"\", i32 0, i32 0, i32 1, i32 2";
constexpr std::string_view kBloom = "undef, !\"\", i32 0, i32 1, i32 1, i32 2";

// Such as "scene=t0 bloom=t1", with any fields as "Grade=b0{tint@0 }".
std::string Bindings(std::string_view bytes, std::string_view resource_class = "") {
  std::string text;
  for (const ReflectedBinding& binding : Get(Reflect(bytes)).bindings) {
    if (!resource_class.empty() && binding.resource_class != resource_class) continue;
    text += (text.empty() ? "" : " ") + binding.name + "=" + binding.binding;
    for (const ReflectedField& field : binding.fields) text += " " + field.name + "@" + std::to_string(field.offset);
  }
  return text;
}

// The header's sections that come from STAT.
std::string FromBuffersOn(const std::string& listing) {
  const std::string header = listing.substr(0, listing.find("\ntarget "));
  return header.substr(header.find("; Buffer Definitions"));
}

ir::Module ModuleIn(std::string_view bytes, PartCode code) {
  return Get(ReadPartModule(Get(Container::Parse(bytes)), code, {}));
}

Digest HashOfBitcode(std::string_view bytes, PartCode code) {
  const std::string data = PartOf(bytes, code);
  return Md5(Get(Program::Parse(data)).bitcode);
}

// The text of the shader whose first texture, `scene`, is no longer sampled.
std::string WithoutUseOfScene(int variant) {
  return Replace(Lossless(Grade(variant)), "(i32 60, %dx.types.Handle %2,", "(i32 60, %dx.types.Handle %1,");
}

TEST(Rebuild, AHarmlessEditLosesNothingAndRenewsBothHashes) {
  for (const auto& path : testing::ListFiles("tests/data/containers", ".dxil")) {
    SCOPED_TRACE(path);
    const std::string before = testing::ReadFile(path);
    if (PartNames(before) == "RTS0") continue;
    const Saved after = Get(AssembleFile(WithHarmlessInstruction(Lossless(before))));
    EXPECT_THAT(after.notes, IsEmpty());
    EXPECT_EQ(PartNames(after.bytes), PartNames(before));
    EXPECT_EQ(Bindings(after.bytes), Bindings(before));
    EXPECT_EQ(FromBuffersOn(Plain(after.bytes)), FromBuffersOn(Plain(before)));
    EXPECT_EQ(CheckDigest(after.bytes), DigestState::kTrue);
    EXPECT_NE(PartOf(after.bytes, PartCode::kProgram), PartOf(before, PartCode::kProgram));
    for (const PartCode code : {PartCode::kRuntimeData, PartCode::kPipelineState, PartCode::kCompilerVersion}) {
      EXPECT_EQ(PartOf(after.bytes, code), PartOf(before, code));
    }
    if (PartNames(before).find("HASH") == std::string::npos) continue;
    const HashPart hash{.digest = HashOfBitcode(after.bytes, PartCode::kProgram)};
    EXPECT_EQ(PartOf(after.bytes, PartCode::kShaderHash), hash.Serialize());
    EXPECT_THAT(PartOf(after.bytes, PartCode::kDebugName),
                ::testing::AnyOf("absent", DebugNamePart::After(hash.digest).Serialize()));
  }
}

TEST(Rebuild, TheStrippedProgramFollowsTheDebugModule) {
  Container container = Get(Container::Parse(Sample("vertex_debug")));
  container.Set(PartCode::kShaderHash, HashPart{.flags = HashPart::kIncludesSource}.Serialize());
  container.Set(PartCode::kDebugName, DebugNamePart{"chosen.pdb"}.Serialize());
  const std::string before = container.Serialize();
  const std::string after = Assembled(WithHarmlessInstruction(Lossless(before)));
  const auto size = [](const ir::Module& module) { return module[module.Definitions().front()].body.CountInsts(); };
  const ir::Module program = ModuleIn(after, PartCode::kProgram);
  EXPECT_EQ(size(program), size(ModuleIn(before, PartCode::kProgram)) + 1);
  EXPECT_FALSE(dxil::HasDebugInfo(program));
  EXPECT_FALSE(dxil::HasReflection(*dxil::ReadMetadata(program)));
  const HashPart hash{HashPart::kIncludesSource, HashOfBitcode(after, PartCode::kDebugProgram)};
  EXPECT_EQ(PartOf(after, PartCode::kShaderHash), hash.Serialize());
  EXPECT_EQ(Get(Reflect(after)).debug_name, "chosen.pdb");
}

TEST(Rebuild, AModuleThatLosesItsDebugInfoLosesItsDebugPart) {
  ASSERT_OK_AND_ASSIGN(Shader shader, Shader::Load(Sample("vertex_debug")));
  ASSERT_OK(
      shader.Change([](dxil::ShaderModule& owner, const auto&) { return StripModule(owner, {.debug_info = true}); }));
  EXPECT_THAT(PartNames(Get(shader.Save()).bytes), Not(HasSubstr("ILDB")));
}

TEST(Rebuild, APlainListingGivesWhatDxaGives) {
  const std::string bytes = Get(Assemble(ReadData("edits/grade-2.ll"), {.verbatim = true})).bytes;
  EXPECT_EQ(bytes, ReadData("edits/grade-2.dxa"));
}

TEST(Rebuild, DerivedStateFollowsTheCodeUnlessVerbatim) {
  const std::string text = Replace(Lossless(Grade(1)), "  %21 = fadd fast float %20,",
                                   "  %w = call float @dx.op.waveReadLaneFirst.f32(i32 118, float %20)\n"
                                   "  %21 = fadd fast float %w,");
  const Saved repaired = Get(AssembleFile(text));
  EXPECT_THAT(Plain(repaired.bytes), HasSubstr("Wave level operations"));
  EXPECT_THAT(repaired.notes, Not(IsEmpty()));
  EXPECT_THAT(Plain(Get(Assemble(text, {.verbatim = true})).bytes), Not(HasSubstr("Wave level operations")));
}

TEST(Rebuild, HalfMadeEditsAreRefusedTogether) {
  std::string text = Replace(Lossless(Grade(1)), "(i32 5, i32 0, i32 0, i8 3,", "(i32 5, i32 1, i32 0, i8 3,");
  text = Replace(text, "numDescriptors = 2", "numDescriptors = 1");
  const std::string error = ErrorOf(AssembleFile(text));
  EXPECT_THAT(error, testing::HasMatchOf("^a.ll:[0-9]+:3: error: .*output.*\na.ll:[0-9]+:1: error: .*bloom"));
  EXPECT_THAT(error, HasSubstr("root signature"));
  EXPECT_OK(Assemble(text, {.verbatim = true}));
}

TEST(Rebuild, IllegalCodeIsRefused) {
  EXPECT_THAT(ErrorOf(AssembleFile(Replace(Lossless(Grade(1)), "  ret void", "  %odd = add i7 1, 2\n  ret void"))),
              testing::HasMatchOf("^a.ll:[0-9]+:3: error: .*i7"));
}

TEST(Rebuild, OnlyAShaderGetsAContainer) {
  constexpr std::string_view kText = "define void @f() {\n  ret void\n}\n";
  EXPECT_THAT(ErrorOf(AssembleFile(kText)), HasSubstr("a.ll: error: the module is not a shader"));
  EXPECT_THAT(Get(Assemble(kText, {.format = SaveFormat::kBitcode})).bytes, ::testing::StartsWith("BC"));
}

TEST(Settings, TheRootSignatureMayBeChangedOrRemoved) {
  const std::string text = Lossless(Grade(1));
  const std::string changed = Assembled(Replace(text, "numDescriptors = 2", "numDescriptors = 9"));
  EXPECT_THAT(Get(Reflect(changed)).root_signature, HasSubstr("numDescriptors = 9"));
  EXPECT_EQ(PartOf(changed, PartCode::kProgram), PartOf(Grade(1), PartCode::kProgram));
  EXPECT_EQ(CheckDigest(changed), DigestState::kTrue);
  const std::string removed = text.substr(0, text.find(";@ root-signature")) + text.substr(text.find(";@ name"));
  EXPECT_EQ(PartNames(Assembled(removed)), PartNames(Grade(3)));
}

TEST(Settings, ARootSignatureAloneIsCheckedToo) {
  const auto text = [](const std::string& body) {
    return ";@ dxilkit-trailer 1\n;@ root-signature 1.0\n;| " + body + "\n;@ end-of-trailer";
  };
  EXPECT_EQ(PartNames(Assembled(text("CBV(b0)"))), "RTS0");
  EXPECT_THAT(ErrorOf(AssembleFile(text("CBV(b0), CBV(b0)"))), ContainsRegex("^a.ll: error: .*b0"));
}

TEST(Settings, SubobjectsMayBeChanged) {
  const std::string text =
      Replace(Lossless(Sample("library_subobjects")), ";@ subobjects\n",
              ";@ subobjects\n;| HitGroup added = { HitGroupType = Triangle, Closesthit = \"Shade\" };\n");
  EXPECT_THAT(Plain(Assembled(text)), HasSubstr("HitGroup added"));
}

TEST(Settings, EachMustSuitTheKindOfShader) {
  const auto with = [](const std::string& bytes, const std::string& entry) {
    return ErrorOf(AssembleFile(Replace(Lossless(bytes), ";@ shader", entry + "\n;@ shader")));
  };
  EXPECT_THAT(with(Sample("library_subobjects"), ";@ root-signature 1.1"), HasSubstr("make it a subobject"));
  EXPECT_THAT(with(Grade(1), ";@ subobjects\n;| HitGroup g = { HitGroupType = Triangle };"),
              HasSubstr("only a library"));
}

TEST(Names, MayBeChangedInTheTrailerOrGivenInTheModule) {
  std::string text = Replace(Lossless(Grade(3)), "\"bloom\"", "\"glow\"");
  text = Replace(text, kScene, "undef, !\"lit\", i32 0, i32 0, i32 1, i32 2");
  EXPECT_EQ(Bindings(Assembled(text)), "Grade=b0 tint@0 exposure@12 lin=s0 lit=t0 glow=t1");
}

TEST(Names, FollowResourcesThatSwapRegisters) {
  std::string text = Replace(Lossless(Grade(3)), kBloom, "@");
  text = Replace(Replace(text, kScene, kBloom), "\"* @", "\"* " + std::string(kScene));
  text = Replace(text, "i8 0, i32 1, i32 1, i1", "i8 0, i32 1, i32 0, i1");
  text = Replace(text, "i8 0, i32 0, i32 0, i1", "i8 0, i32 0, i32 1, i1");
  EXPECT_EQ(Bindings(Assembled(text), "SRV"), "scene=t1 bloom=t0");
}

TEST(Names, FollowAResourceWhoseNeighbourIsDeleted) {
  std::string text =
      Replace(Replace(WithoutUseOfScene(3), "  %2 = call", "  ; %2 = call"), "!5 = !{!6, !8}", "!5 = !{!8}");
  EXPECT_EQ(Bindings(Assembled(text), "SRV"), "bloom=t1");
  text = Replace(Replace(text, "!8 = !{i32 1,", "!8 = !{i32 0,"), "i8 0, i32 1, i32 1, i1", "i8 0, i32 0, i32 1, i1");
  EXPECT_EQ(Bindings(Assembled(text), "SRV"), "bloom=t1");
}

TEST(Layouts, FollowTheirStruct) {
  const std::string text = Replace(Lossless(Grade(3)), "i32 16, null}", "i32 48, null}");
  const Saved longer =
      Get(AssembleFile(Replace(text, "{ <3 x float>, float }", "{ <3 x float>, float, i32, <4 x float> }")));
  EXPECT_EQ(Bindings(longer.bytes, "CBuffer"), "Grade=b0 tint@0 exposure@12 field2@16 field3@32");
  EXPECT_THAT(longer.notes, ElementsAre(HasSubstr("named the new fields of %Grade")));
  const Saved other = Get(AssembleFile(Replace(text, "{ <3 x float>, float }", "{ [3 x <4 x float>] }")));
  EXPECT_EQ(Bindings(other.bytes, "CBuffer"), "Grade=b0");
  EXPECT_THAT(other.notes, ElementsAre(HasSubstr("dropped the layout of %Grade")));
}

TEST(Layouts, AVariableThatIsNewlyReadIsMarkedAsUsed) {
  std::string text = Replace(Lossless(Grade(3)), "i32 16, null}", "i32 32, null}");
  text = Replace(text, "{ <3 x float>, float }", "{ <3 x float>, float, float, float }");
  text =
      Replace(text, "  ret void",
              "  %row = call %dx.types.CBufRet.f32 @dx.op.cbufferLoadLegacy.f32(i32 59, %dx.types.Handle %4, i32 1)\n"
              "  %y = extractvalue %dx.types.CBufRet.f32 %row, 1\n  ret void");
  ASSERT_OK_AND_ASSIGN(const auto metadata, dxil::ReadMetadata(ModuleIn(Assembled(text), PartCode::kReflection)));
  std::vector<bool> used;
  for (const dxil::FieldAnnotation& field : metadata.annotations.structs.at(0).fields) used.push_back(field.used);
  EXPECT_THAT(used, ElementsAre(true, true, false, true));
}

TEST(Shader, TouchingTheModuleIsNoEdit) {
  const std::string bytes = Sample("vertex_unsigned");
  ASSERT_OK_AND_ASSIGN(Shader shader, Shader::Load(bytes));
  ASSERT_OK(testing::ChangeModule(shader, [](ir::Module& module) {
    module.Int32(12345);
    return absl::OkStatus();
  }));
  EXPECT_EQ(Get(shader.Save()).bytes, bytes);
  ASSERT_OK(testing::ChangeModule(shader, [](ir::Module& module) {
    module.SetNamed("llvm.ident", {});
    return absl::OkStatus();
  }));
  EXPECT_EQ(CheckDigest(Get(shader.Save()).bytes), DigestState::kTrue);
  EXPECT_EQ(Get(shader.Print(TextForm::kLossless)), Lossless(Get(shader.Save()).bytes));
}

TEST(Shader, MovesAResourceByANameThatOnlyReflectionHas) {
  for (const int variant : {3, 4}) {
    ASSERT_OK_AND_ASSIGN(Shader shader, Shader::Load(Grade(variant)));
    EXPECT_THAT(ErrorOf(shader.MoveResource("bloom", "t0")), HasSubstr("overlap scene"));
    EXPECT_THAT(ErrorOf(shader.MoveResource("bloom", "u0")), HasSubstr("it needs a t register"));
    EXPECT_THAT(ErrorOf(shader.MoveResource("bloom", "seven")), HasSubstr("'seven' is not a register"));
    EXPECT_OK(shader.MoveResource("scene", "t7,space2"));
    EXPECT_OK(shader.MoveResource("t1", "t0"));
    EXPECT_EQ(Bindings(Get(shader.Save()).bytes, "SRV"), "scene=t7,space2 bloom=t0");
  }
}

TEST(Shader, NamesSurviveAMoveAndARemovalTogether) {
  ASSERT_OK_AND_ASSIGN(Shader shader, Shader::Load(WithoutUseOfScene(3)));
  EXPECT_OK(shader.MoveResource("bloom", "t5"));
  EXPECT_THAT(Get(shader.RemoveUnusedResources()), ElementsAre("removed the unused SRV scene (t0)"));
  EXPECT_OK(shader.MoveResource("bloom", "t0"));
  EXPECT_EQ(Bindings(Get(shader.Save()).bytes, "SRV"), "bloom=t0");
}

TEST(Shader, AMoveOutOfTheRootSignatureIsRefused) {
  ASSERT_OK_AND_ASSIGN(Shader shader, Shader::Load(Grade(1)));
  EXPECT_OK(shader.MoveResource("bloom", "t9"));
  EXPECT_THAT(ErrorOf(shader.Save()), HasSubstr("bloom (t9)"));
}

}  // namespace
}  // namespace dxilkit::container
