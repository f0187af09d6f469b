// Nothing is lost, ignored or made to look sound without a word.
#include "container/format/digest.h"
#include "container/format/input/pdb.h"
#include "container/format/pipeline_state.h"
#include "container/format/program.h"
#include "container/format/small_parts.h"
#include "dxilkit/parts.h"
#include "tests/container/samples.h"

namespace dxilkit::container {
namespace {

using ::testing::AllOf;
using ::testing::Contains;
using ::testing::StartsWith;
using Lines = std::vector<std::string>;

// What `work` says through its options, each line after its severity.
template <typename Work>
Lines Heard(Work work) {
  Lines lines;
  const auto hear = [&](Severity severity, std::string_view text) {
    lines.push_back((severity == Severity::kWarning ? "warning: " : "note: ") + std::string(text));
  };
  work(LoadOptions{.on_note = hear}).IgnoreError();
  return lines;
}

Lines HeardAssembling(std::string_view input) {
  return Heard([&](const LoadOptions& options) { return Assemble(input, {}, options); });
}

Lines HeardPrinting(std::string_view bytes) {
  return Heard([&](const LoadOptions& options) { return Disassemble(bytes, TextForm::kLossless, options); });
}

Lines HeardMoving(std::string_view bytes, std::string_view resource, std::string_view binding) {
  return Heard([&](const LoadOptions& options) {
    Shader shader = *Shader::Load(bytes, options);
    EXPECT_OK(shader.MoveResource(resource, binding));
    return shader.Save();
  });
}

std::string WithoutLine(std::string text, std::string_view start) {
  const size_t at = text.find(start);
  EXPECT_NE(at, std::string::npos) << start;
  return text.erase(at, text.find('\n', at) + 1 - at);
}

std::string WithPart(std::string_view bytes, PartCode code, std::string data) {
  Container container = Get(Container::Parse(bytes));
  container.Set(code, std::move(data));
  return SerializeSigned(container);
}

std::string TrailerFor(std::string_view bytes) { return Lossless(bytes).substr(Plain(bytes).size()); }

TEST(Losses, AWrongDigestDrawsAWarningFromAllThatSigns) {
  std::string damaged = Grade(3);
  damaged[kContainerMagic.size()] ^= 1;
  const auto warning = ElementsAre(StartsWith("warning: the digest is wrong"));
  EXPECT_THAT(HeardMoving(damaged, "bloom", "t7"), warning);
  EXPECT_THAT(HeardPrinting(damaged), warning);
  EXPECT_THAT(HeardAssembling(WithHarmlessInstruction(Lossless(damaged))), warning);
  EXPECT_THAT(Heard([&](const auto& options) { return SignContainer(damaged, options); }), warning);
  EXPECT_THAT(Heard([&](const auto& options) { return RemovePart(damaged, "STAT", options); }), warning);
  EXPECT_THAT(Heard([&](const auto& options) { return SetPart(damaged, "PRIV", "x", options); }), warning);
  EXPECT_THAT(Heard([&](const auto& options) { return StripParts(damaged, {.reflection = true}, options); }), warning);
  EXPECT_THAT(Get(AssembleFile(damaged)).notes, ElementsAre(HasSubstr("digest")));
  EXPECT_THAT(HeardMoving(Grade(3), "bloom", "t7"), IsEmpty());
}

TEST(Losses, AnyDeletedEntryIsNoticedInEditedTextToo) {
  const std::string bytes = WithPart(Grade(1), PartCode::kPrivate, "");
  for (const std::string& text : {Lossless(bytes), WithHarmlessInstruction(Lossless(bytes))}) {
    for (const char* entry : {"shader", "unedited", "kinds", "part PSV0", "part PRIV", "part HASH", "pin"}) {
      EXPECT_THAT(HeardAssembling(WithoutLine(text, std::string(";@ ") + entry)), Contains(HasSubstr("was deleted")))
          << entry;
    }
    EXPECT_THAT(HeardAssembling(WithoutLine(text, ";@ name 1")), Contains(HasSubstr("has lost 1 name")));
  }
  EXPECT_EQ(Assembled(WithoutLine(Lossless(Grade(1)), ";@ part PSV0")).find("PSV0"), Grade(1).find("PSV0"));
  EXPECT_THAT(HeardAssembling(WithoutLine(Lossless(Sample("library_subobjects")), ";| HitGroup")),
              ElementsAre(HasSubstr("has lost 1 subobject")));
}

TEST(Losses, AnotherShadersTrailerIsNoticed) {
  EXPECT_THAT(HeardAssembling(Plain(Grade(1)) + TrailerFor(Sample("geometry"))),
              Contains(HasSubstr("of a geometry shader, and this is a pixel shader")));
  const auto warning = Contains(HasSubstr("another shader's"));
  EXPECT_THAT(HeardAssembling(Plain(Grade(2)) + TrailerFor(Grade(1))), warning);
  const std::string without_hash = Get(RemovePart(Grade(3), "HASH"));
  EXPECT_THAT(HeardAssembling(Plain(Sample("pixel_depth")) + TrailerFor(without_hash)), warning);
  for (const std::string& bytes : {Grade(3), without_hash}) {
    const std::string edited = WithHarmlessInstruction(Lossless(bytes));
    EXPECT_THAT(HeardAssembling("; My mod\n" + edited), IsEmpty());
    EXPECT_THAT(HeardAssembling(edited.substr(edited.find("target datalayout"))), IsEmpty());
  }
}

TEST(Losses, MangledAndMisplacedLinesAreReported) {
  const std::string text = Lossless(Grade(3));
  const auto outside =
      ElementsAre(AllOf(StartsWith("warning: 1 trailer line(s), from line 1 on"), HasSubstr("not between")));
  EXPECT_THAT(HeardAssembling(";@ name 1 t1 \"glow\"\n" + text), outside);
  EXPECT_THAT(HeardAssembling("\t;@ NAME 1 t1 \"glow\"\r\n" + text), outside);
  EXPECT_THAT(HeardAssembling(";| CBV(b0)\n" + text), outside);
  EXPECT_THAT(HeardAssembling(Replace(text, ";@ name 1", "; @ name 1")), Contains(HasSubstr("a blank after the ';'")));
  EXPECT_THAT(HeardAssembling(Replace(Lossless(Grade(1)), ";| CBV", ";\t| CBV")), Contains(HasSubstr("a blank after")));
  EXPECT_THAT(HeardAssembling("; @name is a global\n; | a | table |\n;@todo\n" + text), IsEmpty());
}

TEST(Losses, SettingsThatMatchNothingAreReported) {
  const std::string text = Lossless(Grade(1));
  EXPECT_THAT(HeardAssembling(Replace(text, ";@ shader", ";@ name 5 t9 \"lut\"\n;@ shader")),
              ElementsAre(HasSubstr("\"lut\" is for t9 with id 5")));
  EXPECT_THAT(HeardAssembling(Replace(text, "undef, !\"\", i32 0, i32 1,", "undef, !\"glow\", i32 0, i32 1,")),
              ElementsAre(HasSubstr("glow (t1) replaces the trailer's \"bloom\"")));
  EXPECT_THAT(HeardAssembling(";@ dxilkit-trailer 2\n;@ root-signature 1.1\n;@ name 0 t0 \"a\"\n;@ end-of-trailer"),
              ElementsAre(HasSubstr("no such resource")));
}

TEST(Losses, APlainListingSaysWhatItWillLack) {
  EXPECT_THAT(HeardAssembling(Plain(Grade(1))),
              ElementsAre(AllOf(HasSubstr("(the resources' names, the buffers' layouts)"), HasSubstr("--parts-from"))));
  EXPECT_THAT(HeardAssembling(Plain(Sample("library_subobjects"))), ElementsAre(HasSubstr("the subobjects")));
  EXPECT_THAT(HeardAssembling(Plain(Sample("pixel_debug_name"))), ElementsAre(HasSubstr("the debug name")));
  EXPECT_THAT(HeardAssembling(Plain(Sample("vertex_debug"))), IsEmpty());
  EXPECT_THAT(HeardAssembling(Plain(Get(RemovePart(Grade(3), "STAT")))), IsEmpty());
}

TEST(PartsFrom, GivesWhatTheTrailerWould) {
  for (const auto& path : AllContainers()) {
    const std::string bytes = testing::ReadFile(path);
    if (PartNames(bytes) == "RTS0") continue;
    EXPECT_EQ(Get(Shader::LoadWithPartsFrom(Plain(bytes), bytes)->Save()).bytes, bytes) << path;
  }
  const Saved edited = Get(Shader::LoadWithPartsFrom(WithHarmlessInstruction(Plain(Grade(1))), Grade(1))->Save());
  EXPECT_EQ(edited.bytes, Assembled(WithHarmlessInstruction(Lossless(Grade(1)))));
  EXPECT_THAT(edited.notes, IsEmpty());
}

TEST(PartsFrom, NamesWhatDoesNotFit) {
  ASSERT_OK_AND_ASSIGN(const Shader with_trailer, Shader::LoadWithPartsFrom(Lossless(Grade(1)), Grade(3)));
  ASSERT_OK_AND_ASSIGN(const Saved kept, with_trailer.Save());
  EXPECT_EQ(kept.bytes, Grade(1));
  EXPECT_THAT(kept.notes, ElementsAre(HasSubstr("a trailer of its own")));
  EXPECT_THAT(ErrorOf(Shader::LoadWithPartsFrom(Grade(1), Grade(1))), HasSubstr("no listing"));
  EXPECT_THAT(ErrorOf(Shader::LoadWithPartsFrom(Plain(Grade(1)), "DXBC")),
              HasSubstr("the original: the container is cut"));
  EXPECT_THAT(Heard([](const auto& options) { return Shader::LoadWithPartsFrom(Plain(Grade(2)), Grade(1), options); }),
              ElementsAre(HasSubstr("another shader's")));
}

TEST(Losses, PartsThatAnEditLeavesStaleAreReported) {
  const std::string with_pdb = WithPart(Grade(3), PartCode::kPrivate, std::string(kPdbSignature));
  const auto warning = ElementsAre(StartsWith("warning: part PRIV still holds"));
  EXPECT_THAT(HeardMoving(with_pdb, "bloom", "t7"), warning);
  EXPECT_THAT(HeardAssembling(WithHarmlessInstruction(Lossless(with_pdb))), warning);
  EXPECT_THAT(Heard([&](const auto& options) { return StripParts(with_pdb, {.debug_info = true}, options); }), warning);
  EXPECT_THAT(HeardAssembling(Lossless(with_pdb)), IsEmpty());
  EXPECT_THAT(HeardAssembling(Replace(Lossless(with_pdb), "\"bloom\"", "\"glow\"")), IsEmpty());
  EXPECT_THAT(HeardMoving(WithPart(Grade(3), PartCode{FourCc("MINE")}, "data"), "bloom", "t7"),
              ElementsAre(HasSubstr("part MINE is kept"), HasSubstr("[Container.PartInvalid]")));
  EXPECT_THAT(HeardMoving(WithPart(Grade(3), PartCode::kDebugName, DebugNamePart{"a.pdb"}.Serialize()), "bloom", "t7"),
              ElementsAre(HasSubstr("part ILDN")));
}

TEST(Losses, AnOldPipelineStateThatIsRebuiltIsReported) {
  PipelineStatePart state = Get(PipelineStatePart::Parse(PartOf(Grade(3), PartCode::kPipelineState)));
  state.version = 2;
  const std::string old = WithPart(Grade(3), PartCode::kPipelineState, state.Serialize());
  const auto note = ElementsAre(HasSubstr("part PSV0 was written by an older"));
  EXPECT_THAT(HeardMoving(old, "bloom", "t7"), note);
  EXPECT_THAT(HeardAssembling(WithHarmlessInstruction(Lossless(old))), note);
}

TEST(Losses, ALibrarysRootSignaturesAreHeldAgainstItsBindings) {
  const std::string library = Sample("library_subobjects");
  EXPECT_THAT(HeardMoving(library, "output", "u5,space3"),
              ElementsAre(HasSubstr("output (u5, space3) is bound by no root")));
  EXPECT_THAT(HeardMoving(library, "Tint", "b1,space1"), ElementsAre(HasSubstr("Tint (b1, space1)")));
  EXPECT_THAT(HeardAssembling(Replace(Lossless(library), "SRV(t0)", "SRV(t1)")), ElementsAre(HasSubstr("scene (t0)")));
}

TEST(Losses, BytesAfterTheContainerAreReported) {
  const std::string longer = Grade(1) + "engine data";
  const auto warning = ElementsAre("warning: the 11 bytes after the container are left out");
  EXPECT_THAT(HeardPrinting(longer), warning);
  EXPECT_THAT(HeardAssembling(longer), warning);
  EXPECT_THAT(Heard([&](const auto& options) { return SignContainer(longer, options); }), warning);
}

TEST(Losses, AModuleThatIsEncodedAnewIsReported) {
  // Readers pass over a block that they do not know, here an empty one with id 31 after the module's.
  const std::string data = PartOf(Grade(1), PartCode::kProgram);
  const Program program = Get(Program::Parse(data));
  const std::string bitcode = std::string(program.bitcode) + std::string("\x7D\x08\0\0\x01\0\0\0\0\0\0\0", 12);
  const std::string foreign = WithPart(Grade(1), PartCode::kProgram, Program{program.header, bitcode}.Serialize());
  const auto note = ElementsAre(HasSubstr("it is encoded anew"));
  EXPECT_THAT(HeardAssembling(foreign), note);
  EXPECT_THAT(HeardPrinting(foreign), note);
  EXPECT_THAT(HeardPrinting(bitcode), note);
  EXPECT_EQ(Assembled(foreign), Grade(1));
  EXPECT_EQ(Assembled(Lossless(foreign)), Grade(1));
}

TEST(Losses, AnEditKeepsTheOrderOfRecordsThatTie) {
  for (const char* name : {"trailers/v1/ties_linux_order.dxil", "trailers/v1/ties_windows_order.dxil"}) {
    const std::string bytes = ReadData(name);
    const std::string edited = Assembled(WithHarmlessInstruction(Lossless(bytes)));
    EXPECT_EQ(PartOf(edited, PartCode::kOutputSignature), PartOf(bytes, PartCode::kOutputSignature));
    EXPECT_EQ(PartOf(Assembled(Plain(bytes)), PartCode::kOutputSignature),
              PartOf(ReadData("trailers/v1/ties_windows_order.dxil"), PartCode::kOutputSignature));
  }
}

TEST(Losses, NamesStayTextInMessagesAndHeaders) {
  const std::string text = Replace(Lossless(Grade(1)), "\"bloom\"", "\"a\\0Ab\\1B[31m\\C2\\9B\"");
  const std::string shown = "a\\0Ab\\1B[31m\\C2\\9B";
  Shader shader = *Shader::Load(Assembled(text));
  EXPECT_THAT(ErrorOf(shader.MoveResource("t0", "t1")), HasSubstr(shown));
  ASSERT_OK(shader.MoveResource("t1", "t9"));
  EXPECT_THAT(ErrorOf(shader.Save()), HasSubstr(shown));
  EXPECT_THAT(HeardAssembling(Replace(text, ";@ name 1 t1", ";@ name 7 t7")), Contains(HasSubstr(shown)));
  EXPECT_THAT(ErrorOf(AssembleFile(";@ dxilkit-trailer 2\n;@ \x1B[31m\n")), Not(HasSubstr("\x1B")));

  const std::string raw = Replace(Lossless(Grade(1)), "!\"COLOR\"", "!\"R\\22x( u8R\\22y(\"");
  EXPECT_THAT(Get(Assemble(raw, {.format = SaveFormat::kCHeader})).bytes, HasSubstr("; \\52\"x( u8\\52\"y("));
}

}  // namespace
}  // namespace dxilkit::container
