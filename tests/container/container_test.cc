#include "container/format/container.h"

#include "container/build/metadata_parts.h"
#include "container/format/bytes.h"
#include "container/format/digest.h"
#include "container/format/modules.h"
#include "container/format/small_parts.h"
#include "dxilkit/parts.h"
#include "tests/container/samples.h"

namespace dxilkit::container {
namespace {

constexpr size_t kVersionOffset = 20;
constexpr size_t kSizeOffset = 24;
constexpr size_t kCountOffset = 28;
constexpr size_t kTableOffset = 32;

std::string WithWord(std::string_view bytes, size_t offset, uint32_t word) {
  ByteWriter writer;
  writer.Bytes(bytes);
  writer.PatchU32(offset, word);
  return writer.Take();
}

std::string Hex(const Digest& digest) { return ToHex(BytesOf(digest)); }

TEST(Hash, Md5GivesTheVectorsOfRfc1321) {
  EXPECT_EQ(Hex(Md5("")), "d41d8cd98f00b204e9800998ecf8427e");
  EXPECT_EQ(Hex(Md5("abc")), "900150983cd24fb0d6963f7d28e17f72");
  EXPECT_EQ(Hex(Md5("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789")),
            "d174ab98d277d9f5a5611c2c9f419d9f");
  std::string digits;
  for (int i = 0; i < 8; ++i) digits += "1234567890";
  EXPECT_EQ(Hex(Md5(digits)), "57edf4a22be3c955ac49da2e2107b67a");
}

TEST(Hash, ContainerHashEndsRightAtEachBlockBoundary) {
  EXPECT_EQ(Hex(ContainerHash(std::string(55, 'x'))), "b1fedca15d8ebdd73aa8f64fab87aea0");
  EXPECT_EQ(Hex(ContainerHash(std::string(56, 'x'))), "20d0f3e5c0750ecfcc36d18b48eed582");
  EXPECT_EQ(Hex(ContainerHash(std::string(63, 'x'))), "d97891e70ec44ca320dad1ded7fb2e5a");
  EXPECT_EQ(Hex(ContainerHash(std::string(64, 'x'))), "81212c444cc88dc5b5c32138a187dab6");
}

TEST(Digest, TellsItsFiveStatesApart) {
  Container container = Get(Container::Parse(Grade(1)));
  EXPECT_EQ(CheckDigest(Grade(1) + "trailing bytes"), DigestState::kTrue);
  const std::pair<char, std::string_view> states[] = {{0, "zero"}, {1, "bypass"}, {2, "preview"}, {3, "wrong"}};
  for (const auto& [byte, name] : states) {
    container.digest.fill(byte);
    EXPECT_EQ(DigestStateName(CheckDigest(container.Serialize())), name);
    EXPECT_EQ(SerializeSigned(container), Grade(1));
  }
}

TEST(Digest, APreviewModelGetsThePreviewValueButAnOfflineLibraryDoesNot) {
  for (const auto& [minor, state] :
       {std::pair(9, DigestState::kTrue), {10, DigestState::kPreview}, {15, DigestState::kTrue}}) {
    Container container;
    container.Set(PartCode::kProgram,
                  Program{{.model_major = 6, .model_minor = static_cast<uint8_t>(minor)}}.Serialize());
    EXPECT_EQ(CheckDigest(SerializeSigned(container)), state) << minor;
  }
}

TEST(Container, KeepsUnalignedUnknownAndRepeatedParts) {
  const Container container{.minor_version = 7,
                            .parts = {{PartCode{FourCc("ODD1")}, "x"}, {PartCode{1}, ""}, {PartCode{1}, "abcde"}}};
  const Container read = Get(Container::Parse(container.Serialize()));
  EXPECT_EQ(read.parts, container.parts);
  EXPECT_EQ(read.minor_version, 7);
  EXPECT_EQ(PartNames(container.Serialize()), "ODD1 0x00000001 0x00000001");
  EXPECT_EQ(ParsePartName("0x00000001"), PartCode{1});
}

TEST(Container, PutsANewPartWhereDxcWould) {
  Container container = Get(Container::Parse(Grade(3)));
  for (const std::string_view name : {"PRIV", "MINE", "RTS0"}) container.Set(PartCode{FourCc(name)}, "1");
  EXPECT_EQ(PartNames(container.Serialize()), "SFI0 ISG1 OSG1 PSV0 RTS0 STAT HASH DXIL MINE PRIV");
}

TEST(Container, SaysWhatIsWrongWithIt) {
  const std::string bytes = Grade(1);
  const auto error = [](const std::string& damaged) { return ErrorOf(Container::Parse(damaged)); };
  const uint32_t first_part = LoadU32(&bytes[kTableOffset]);
  EXPECT_THAT(error("text"), HasSubstr("does not start with DXBC"));
  EXPECT_THAT(error(bytes.substr(0, 9)), HasSubstr("cut off: it has 9 bytes"));
  EXPECT_THAT(error(bytes.substr(0, 100)), HasSubstr("cut off: it has 100 of the"));
  EXPECT_THAT(error(WithWord(bytes, kVersionOffset, 2)), HasSubstr("unknown version 2"));
  EXPECT_THAT(error(WithWord(bytes, kSizeOffset, 3)), HasSubstr("do not fit the 3 bytes"));
  EXPECT_THAT(error(WithWord(bytes, kCountOffset, UINT32_MAX)), HasSubstr("4294967295 parts do not fit"));
  EXPECT_THAT(error(WithWord(bytes, kTableOffset, 1 << 20)), HasSubstr("part 0 is at byte 1048576, outside"));
  EXPECT_THAT(error(WithWord(bytes, first_part + 4, 1 << 20)), HasSubstr("part SFI0 at byte 64: it states 1048576"));
  EXPECT_THAT(error(WithWord(bytes, first_part + 4, 100)), HasSubstr("overlaps another part"));
}

template <typename Struct>
void ExpectRoundTripAndSafeCuts(const std::string& data, std::string_view message) {
  EXPECT_EQ(Get(Struct::Parse(data)).Serialize(), data);
  EXPECT_THAT(ErrorOf(Struct::Parse(data.substr(0, 3))), HasSubstr(std::string(message)));
  for (size_t size = 0; size < data.size(); ++size) {
    const absl::StatusOr<Struct> cut = Struct::Parse(data.substr(0, size));
    EXPECT_TRUE(!cut.ok() || cut->Serialize().size() <= data.size());
  }
}

TEST(Parts, ParseAndSerializeAgree) {
  for (const auto& path : AllContainers()) {
    SCOPED_TRACE(path);
    for (const auto& [code, data] : Get(Container::Parse(testing::ReadFile(path))).parts) {
      if (code == PartCode::kFeatures) ExpectRoundTripAndSafeCuts<FeaturePart>(data, "too few for the feature bits");
      if (code == PartCode::kShaderHash) ExpectRoundTripAndSafeCuts<HashPart>(data, "too few for a shader hash");
      if (code == PartCode::kDebugName) ExpectRoundTripAndSafeCuts<DebugNamePart>(data, "name runs past");
      if (code == PartCode::kPipelineState)
        ExpectRoundTripAndSafeCuts<PipelineStatePart>(data, "information is cut off");
      if (PartName(code).ends_with("SG1")) ExpectRoundTripAndSafeCuts<SignaturePart>(data, "do not fit");
    }
  }
}

TEST(Parts, SayWhatIsWrongWithThem) {
  const std::string state = PartOf(Grade(1), PartCode::kPipelineState);
  EXPECT_THAT(ErrorOf(PipelineStatePart::Parse(state.substr(0, 70))), HasSubstr("byte 60: the resources are cut off"));
  EXPECT_THAT(ErrorOf(PipelineStatePart::Parse(state.substr(0, 170))), HasSubstr("the signatures are cut off"));
  EXPECT_THAT(ErrorOf(SignaturePart::Parse(WithWord(PartOf(Grade(1), PartCode::kInputSignature), 12, 9999))),
              HasSubstr("byte 12: there is no name at byte 9999"));
  const std::string program = PartOf(Grade(1), PartCode::kProgram);
  EXPECT_THAT(ErrorOf(Program::Parse(program.substr(0, 20))), HasSubstr("its header alone takes 24"));
  EXPECT_THAT(ErrorOf(Program::Parse(program.substr(0, 40))), HasSubstr("it ends at byte 40"));
  EXPECT_THAT(ErrorOf(Program::Parse(WithWord(program, 8, 0))), HasSubstr("lacks its mark"));
}

TEST(Derive, GivesDxcsPartsForEachStageAndValidator) {
  for (const auto& path : testing::ListFiles("tests/data/containers", ".dxil")) {
    SCOPED_TRACE(path);
    const Container container = Get(Container::Parse(testing::ReadFile(path)));
    if (!container.Has(PartCode::kPipelineState)) continue;
    const ir::Module module = Get(ReadPartModule(container, PartCode::kProgram, {}));
    ASSERT_OK_AND_ASSIGN(const dxil::Metadata metadata, dxil::ReadMetadata(module));
    const std::string derived = Get(DeriveParts(module, metadata, {}, {})).Serialize();
    for (const PartCode code : kDerivedParts) EXPECT_EQ(PartOf(derived, code), PartOf(container.Serialize(), code));
    EXPECT_EQ(DeriveProgramHeader(metadata), Get(Program::Parse(*container.Find(PartCode::kProgram))).header);
  }
}

dxil::Metadata WithScalarOutputs(uint32_t count) {
  dxil::Metadata metadata{.validator_version = dxil::Version{1, 8}, .shader_model = {dxil::ShaderKind::kVertex}};
  dxil::Signature& outputs = metadata.entry_points.emplace_back().signatures.output;
  for (uint32_t i = 0; i < count; ++i) {
    outputs.push_back({.id = i,
                       .name = "A",
                       .semantic_indices = {i},
                       .start_row = static_cast<int32_t>(i / 4),
                       .start_column = static_cast<int32_t>(i % 4)});
  }
  return metadata;
}

std::vector<uint32_t> OrderOfOutputs(uint32_t count, TieOrder ties, const Container* before = nullptr) {
  const Container parts = Get(DeriveParts({}, WithScalarOutputs(count), {}, {}, ties, before));
  std::vector<uint32_t> order;
  for (const SignatureRecord& record : Get(SignaturePart::Parse(*parts.Find(PartCode::kOutputSignature))).records) {
    order.push_back(record.semantic_index);
  }
  return order;
}

// Floats A0, A1 and so on, packed four to a row. The first order is that of an OSG1 from DXC's Linux build.
TEST(Derive, BreaksTiesAsEachBuildOfDxcDoes) {
  EXPECT_THAT(OrderOfOutputs(24, TieOrder::kLinux),
              ElementsAre(1, 2, 3, 0, 4, 5, 6, 7, 8, 9, 10, 11, 12, 15, 14, 13, 16, 17, 18, 19, 20, 21, 22, 23));
  for (const uint32_t count : {24, 32, 100}) {
    const std::vector<uint32_t> order = OrderOfOutputs(count, TieOrder::kWindows);
    EXPECT_TRUE(std::is_sorted(order.begin(), order.end())) << count;
  }
}

// The order is the one that the sort of Microsoft's standard library gives these rows.
TEST(Derive, BreaksTiesAmongOver32RecordsAsOnWindows) {
  SignaturePart part;
  for (uint32_t i = 0; i < 48; ++i) part.records.push_back({.semantic_index = i, .row = i * 5 % 12});
  SortRecords(TieOrder::kWindows, part);
  std::vector<uint32_t> order;
  for (const SignatureRecord& record : part.records) order.push_back(record.semantic_index);
  EXPECT_THAT(order,
              ::testing::ElementsAreArray<uint32_t>({0,  12, 36, 24, 5,  41, 17, 29, 10, 34, 22, 46, 3,  39, 15, 27,
                                                     44, 8,  32, 20, 1,  37, 25, 13, 18, 30, 42, 6,  23, 11, 35, 47,
                                                     28, 16, 4,  40, 33, 9,  45, 21, 14, 38, 26, 2,  19, 31, 7,  43}));
}

TEST(Derive, KeepsTiesThatThePartHadAndOrdersNewOnes) {
  const Container before = Get(DeriveParts({}, WithScalarOutputs(24), {}, {}, TieOrder::kLinux));
  std::vector<uint32_t> expected = OrderOfOutputs(24, TieOrder::kLinux);
  expected.insert(expected.end(), {24, 25});
  EXPECT_EQ(OrderOfOutputs(26, TieOrder::kWindows, &before), expected);
}

TEST(Derive, SpreadsAnElementsIndicesOverItsRows) {
  for (const auto [rows, second_row] : {std::array{1U, 0U}, {2, 1}, {4, 2}}) {
    dxil::Metadata metadata = WithScalarOutputs(1);
    dxil::SignatureElement& output = metadata.primary().signatures.Of(dxil::SignatureKind::kOutput)[0];
    output.rows = rows;
    output.semantic_indices = {0, 1};
    const SignaturePart part =
        Get(SignaturePart::Parse(*Get(DeriveParts({}, metadata, {}, {})).Find(PartCode::kOutputSignature)));
    ASSERT_EQ(part.records.size(), 2U);
    EXPECT_EQ(part.records[1].row, second_row) << rows;
  }
}

// The state counts five inputs and no patch constants, but each signature has one row.
TEST(Derive, StaleDependenciesRunIntoTheNextTableOnlyAsDxcExpectsThem) {
  dxil::Metadata metadata = WithScalarOutputs(1);
  metadata.shader_model.kind = dxil::ShaderKind::kDomain;
  metadata.primary().domain.emplace();
  auto& signatures = metadata.primary().signatures;
  for (const auto kind : {dxil::SignatureKind::kInput, dxil::SignatureKind::kPatchConstOrPrim})
    signatures.Of(kind) = signatures.output;
  metadata.view_id_state = {5, 4, 1, 2, 3, 4, 5, 0};
  EXPECT_THAT(Get(DerivePipelineState({}, metadata)).dependency_words, ElementsAre(1, 2, 3, 4, 0, 0, 0, 0));
  EXPECT_THAT(Get(DerivePipelineState({}, metadata, MaskWidth::kAsStated)).dependency_words,
              ElementsAre(1, 2, 3, 4, 5, 0, 0, 0));
}

TEST(Derive, RefusesASignatureThatThePartsCannotCount) {
  EXPECT_THAT(ErrorOf(DeriveParts({}, WithScalarOutputs(256), {}, {})), HasSubstr("signature of over 255 elements"));
}

}  // namespace
}  // namespace dxilkit::container
