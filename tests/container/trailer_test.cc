#include "container/text/trailer/trailer.h"

#include "bitcode/write/writer.h"
#include "container/format/bytes.h"
#include "container/format/digest.h"
#include "container/text/trailer/fingerprints.h"
#include "tests/container/samples.h"

namespace dxilkit::container {
namespace {

std::string ReplaceAll(std::string_view text, char old_character, std::string_view new_text) {
  std::string result;
  for (const char c : text) result += c == old_character ? new_text : std::string_view(&c, 1);
  return result;
}

std::string AsUtf16(std::string_view latin1, bool big_endian) {
  std::string bytes = big_endian ? "\xFE\xFF" : "\xFF\xFE";
  for (const char c : latin1) bytes += big_endian ? std::string{'\0', c} : std::string{c, '\0'};
  return bytes;
}

std::string TrailerOf(const std::string& text) { return text.substr(text.find(";@ dxilkit-trailer")); }

TEST(Lossless, EverySampleComesBackByteForByte) {
  for (const auto& path : AllContainers()) {
    SCOPED_TRACE(path);
    const std::string bytes = testing::ReadFile(path);
    const Saved saved = Get(AssembleFile(Lossless(bytes)));
    EXPECT_EQ(saved.bytes, bytes);
    EXPECT_THAT(saved.notes, IsEmpty());
    EXPECT_EQ(Assembled(bytes), bytes);
  }
}

TEST(Lossless, TheTrailerFollowsThePlainListingAndStoresNoProgram) {
  EXPECT_TRUE(Lossless(Grade(1)).starts_with(Plain(Grade(1))));
  EXPECT_THAT(Lossless(Grade(1)), HasSubstr(";@ part HASH derived\n;@ part DXIL module\n"));
  EXPECT_THAT(Lossless(Sample("vertex_debug")), HasSubstr(";@ part DXIL stripped\n"));
  EXPECT_TRUE(Lossless(Sample("root_signature_alone")).starts_with(";@ dxilkit-trailer 2\n;@ root-signature 1.1\n"));
}

TEST(Lossless, KeepsWrongDigestsAndUnknownRepeatedOrDamagedParts) {
  Container container = Get(Container::Parse(Grade(1)));
  container.minor_version = 3;
  container.Set(PartCode::kFeatures, "odd");
  container.Set(PartCode::kReflection, "not a module");
  container.Set(PartCode::kRootSignature, "nor a root signature");
  container.parts.push_back({PartCode{FourCc("a ;\n")}, ""});
  container.parts.push_back(container.parts[1]);
  ASSERT_EQ(CheckDigest(container.Serialize()), DigestState::kWrong);
  EXPECT_EQ(Assembled(Lossless(container.Serialize())), container.Serialize());
}

TEST(Lossless, PaddingOutsidePartsGoesAndTheDigestStaysTrue) {
  ByteWriter writer;
  writer.Bytes(Grade(1));
  writer.U32(0);
  writer.PatchU32(kSignedOffset + kWordBytes, writer.size());
  std::string padded = writer.Take();
  padded.replace(kContainerMagic.size(), sizeof(Digest), BytesOf(ContainerHash(padded.substr(kSignedOffset))));
  ASSERT_EQ(CheckDigest(padded), DigestState::kTrue);
  EXPECT_EQ(Assembled(padded), Grade(1));
  EXPECT_EQ(Assembled(Lossless(padded)), Grade(1));
}

TEST(Lossless, TheTrailerCountsTowardsThePrintedLimit) {
  const LoadOptions options{.limits = {.max_printed_bytes = Lossless(Grade(1)).size() - 1}};
  EXPECT_OK(Disassemble(Grade(1), TextForm::kPlain, options));
  EXPECT_THAT(ErrorOf(Disassemble(Grade(1), TextForm::kLossless, options)), HasSubstr("max_printed_bytes"));
}

TEST(Lossless, KeepsWhatTheTextOfAModuleDoesNotShow) {
  ir::Module module = Shader::Load(ReadData("forms/bare.bc"))->module();
  module.AttachmentKind("never \"used\"");
  module.hints.unsorted_constants = true;
  ir::Function& body = module[module.Definitions().front()].body;
  int seen = 0;
  for (const ir::InstId id : body.AllInsts()) {
    if (body[id].Has(ir::kFast) && ++seen % 3 == 0) body[id].flags &= ~ir::kNoNans;
  }
  ASSERT_GT(seen, 6);
  const std::string bitcode = Get(bitcode::WriteModule(module));
  EXPECT_EQ(Get(Assemble(Lossless(bitcode), {.format = SaveFormat::kBitcode})).bytes, bitcode);

  const std::string pdb_bitcode = Get(Assemble(ReadData("forms/full.pdb"), {.format = SaveFormat::kBitcode})).bytes;
  EXPECT_EQ(Get(Assemble(Lossless(ReadData("forms/full.pdb")), {.format = SaveFormat::kBitcode})).bytes, pdb_bitcode);
}

// An unsigned shader shows it: any edit would sign it.
TEST(Lossless, HowTheTextIsSavedIsNoEdit) {
  for (const std::string_view name : {"library_subobjects", "grade"}) {
    Container container = Get(Container::Parse(name == "grade" ? Grade(1) : Sample(name)));
    container.digest = {};
    const std::string bytes = container.Serialize();
    const std::string text = Lossless(bytes);
    const std::string trailer = TrailerOf(text);
    const std::string listing = text.substr(0, text.size() - trailer.size());
    const std::string variants[] = {
        ReplaceAll(text, '\n', "\r\n"),
        "\xEF\xBB\xBF" + text,
        AsUtf16(ReplaceAll(text, '\n', "\r\n"), false),
        AsUtf16(text + "; caf\xE9", true),
        "; caf\xE9\n;@todo\n" + text + "; the end",
        text.substr(0, text.size() - 1),
        Replace(listing, "\n  %", "\n\t%") + ReplaceAll(trailer, ' ', "\t"),
        listing + ReplaceAll(trailer, '\n', "  \n\n; a remark\n  "),
        trailer + listing,
    };
    for (const std::string& variant : variants) {
      const Saved saved = Get(AssembleFile(variant));
      EXPECT_EQ(saved.bytes, bytes) << &variant - variants;
      EXPECT_THAT(saved.notes, IsEmpty()) << &variant - variants;
    }
  }
}

// These files were printed by version 1.0.0. They must open for ever, so never regenerate them.
TEST(Lossless, StoredTrailersOfVersion1StillGiveTheirContainers) {
  EXPECT_EQ(Assembled(ReadData("trailers/grade.v1.ll")), Grade(1));
  for (const std::string name : {"library_subobjects", "vertex_debug", "root_signature_alone"}) {
    EXPECT_EQ(Assembled(ReadData("trailers/" + name + ".v1.ll")), Sample(name));
  }
  EXPECT_EQ(Get(Assemble(ReadData("trailers/full_pdb.v1.ll"), {.format = SaveFormat::kBitcode})).bytes,
            Get(Assemble(ReadData("forms/full.pdb"), {.format = SaveFormat::kBitcode})).bytes);
}

// The value follows from the definition in docs/trailer.md.
TEST(Trailer, TheChecksumOfTheCodeIsFixed) {
  const absl::StatusOr<Shader> shader =
      Shader::Load("define float @f(float %x) {\n  %a = fmul float %x, 2.0\n  %b = add i32 1, -1\n  ret float %a\n}\n");
  ASSERT_TRUE(shader.ok()) << shader.status();
  EXPECT_EQ(ChecksumOfCode(shader->module()), "63c37b35a24e7e82");
}

TEST(Trailer, AnEditThatKeepsTheChecksumIsStillAnEdit) {
  Container container = Get(Container::Parse(Grade(1)));
  container.digest = {};
  const std::string text = Lossless(container.Serialize());
  const std::string edited = Replace(text, "fmul fast", "fmul");
  ASSERT_EQ(ChecksumOfCode(Shader::Load(edited)->module()), ChecksumOfCode(Shader::Load(text)->module()));
  EXPECT_EQ(CheckDigest(Assembled(edited)), DigestState::kTrue);
}

TEST(Trailer, AFewLinesGiveAPlainListingARootSignature) {
  const std::string bytes = Assembled(Plain(Grade(3)) +
                                      ";@ dxilkit-trailer 1\n;@ root-signature 1.1\n"
                                      ";| CBV(b0), DescriptorTable(SRV(t0, numDescriptors=2)), StaticSampler(s0)\n"
                                      ";@ name 1 T1 \"gl\\6Fw\" ; the bloom\n;@ end-of-trailer\n");
  EXPECT_EQ(PartOf(bytes, PartCode::kRootSignature), PartOf(Grade(1), PartCode::kRootSignature));
  EXPECT_THAT(Plain(bytes), ContainsRegex("; glow +texture"));
}

TEST(Trailer, FaultsNameLineAndColumn) {
  const auto error = [](const std::string& lines) {
    return ErrorOf(AssembleFile(";@ dxilkit-trailer 1\n" + lines + "\n;@ end-of-trailer\n"));
  };
  EXPECT_EQ(error(";@ colour red"), "a.ll:2:4: error: unknown trailer entry 'colour'\n;@ colour red\n   ^");
  const std::pair<std::string, std::string> cases[] = {
      {";@", "2:3: error: expected a trailer entry"},
      {";| CBV(b0)", "2:1: error: the trailer entry above this line takes no body"},
      {";@ dxilkit-trailer 1", "2:4: error: a second trailer"},
      {";@ root-signature 2.0", "2:19: error: expected a version"},
      {";@ root-signature 1.1\n; remark\n;| CBV(b0),\n;|  CBV(t1)", "a.ll:5:9: error: "},
      {";@ root-signature 1.1\n;@ root-signature 1.1", "3:4: error: the trailer has a root signature already"},
      {";@ subobjects\n;@ subobjects", "3:4: error: the trailer has subobjects already"},
      {";@ subobjects extra", "2:15: error: unexpected 'extra'"},
      {";@ name t0", "2:9: error: expected the id"},
      {";@ name 0 q0", "2:11: error: expected a register"},
      {";@ name 0 t0 \"open", "2:14: error: expected a name in double quotes"},
      {";@ name 0 t0 \"a\\\"", "needs two hex digits"},
      {";@ unedited xyz", "2:13: error: expected a fingerprint"},
      {";@ unedited 00 00", "the module above it is missing"},
      {";@ container 0 00", "expected 'signed' or a digest"},
      {";@ part LONGER bytes", "expected a part's code"},
      {";@ part PRIV derived", "2:14: error: part PRIV cannot come from 'derived'"},
      {";@ part SFI0 derived\n;@ part SFI0 derived", "part SFI0 is listed already"},
      {";@ part PRIV bytes 0011223344556677\n;| AAAA", "2:20: error: the encoded bytes below this line are damaged"},
      {";@ part DXIL module 9 d41d8cd98f00b204", "offset is past"},
      {";@ hints d41d8cd98f00b204", "the hints are malformed"},
  };
  for (const auto& [lines, message] : cases) EXPECT_THAT(error(lines), HasSubstr(message));
  EXPECT_THAT(ErrorOf(AssembleFile(";@ dxilkit-trailer 3\n")), HasSubstr("1:20: error: the trailer has version 3"));
  EXPECT_THAT(ErrorOf(AssembleFile(";@ dxilkit-trailer 1\n")), HasSubstr("the trailer is cut off"));
  EXPECT_THAT(ErrorOf(AssembleFile(";@ end-of-trailer\n")), HasSubstr("its first line is missing"));
}

}  // namespace
}  // namespace dxilkit::container
