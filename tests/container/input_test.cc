#include "container/format/input/input.h"

#include "container/format/input/c_header.h"
#include "container/format/input/utf16.h"
#include "tests/container/samples.h"

namespace dxilkit::container {
namespace {

using namespace std::string_literals;

std::string LoadError(std::string_view bytes) { return ErrorOf(Shader::Load(bytes, {.file_name = "in"})); }

TEST(Input, EachFormIsKnownByItsContentAndListsAsDxcDoes) {
  const std::pair<std::string, InputKind> forms[] = {
      {"bare.bc", InputKind::kBitcode}, {"program.part", InputKind::kProgramPart}, {"full.pdb", InputKind::kPdb}};
  for (const auto& [name, kind] : forms) {
    const std::string bytes = ReadData("forms/" + name);
    ASSERT_OK_AND_ASSIGN(const Shader shader, Shader::Load(bytes));
    EXPECT_EQ(shader.input_kind(), kind);
    EXPECT_TRUE(ReadData("forms/" + name + ".ll").starts_with(Plain(bytes))) << name;
    EXPECT_THAT(PartNames(Get(shader.Save()).bytes), HasSubstr("PSV0"));
  }
}

TEST(Input, APdbGivesAContainerWithItsRootSignature) {
  const std::string bytes = Assembled(ReadData("forms/full.pdb"));
  EXPECT_EQ(PartNames(bytes), "SFI0 ISG1 OSG1 PSV0 RTS0 ILDB STAT ILDN HASH DXIL");
  EXPECT_EQ(PartOf(bytes, PartCode::kRootSignature), PartOf(Grade(1), PartCode::kRootSignature));
}

TEST(Input, SaysWhatAnUnusableFileIs) {
  EXPECT_EQ(LoadError(""), "in: error: the file is empty");
  EXPECT_EQ(LoadError("DXB"), "in: error: the file is cut off after 3 bytes");
  EXPECT_THAT(LoadError("\x03\x02\x23\x07...."), HasSubstr("a SPIR-V module"));
  EXPECT_THAT(LoadError("\x01\x02\0\x03"s), HasSubstr("it starts with the bytes 01020003"));
  EXPECT_THAT(LoadError("BC\xC0\xDE\x35\x14\0\0\x01\0\0\0\0\0\0\0"s), HasSubstr("LLVM"));
  EXPECT_THAT(LoadError(ReadData("forms/slim.pdb")), HasSubstr("slim PDB"));
  EXPECT_THAT(LoadError(Container{.parts = {{PartCode::kShaderModel5Code, "code"}}}.Serialize()),
              HasSubstr("pre-DXIL"));
  EXPECT_THAT(LoadError(ReadData("edits/grade.hlsl")), HasSubstr("C or HLSL source"));
  EXPECT_THAT(LoadError("\xFF\xFE"
                        "D\0X\0B\0C\0"s),
              HasSubstr("saved as UTF-16 text, which damaged it"));
  EXPECT_THAT(LoadError("; one\r; two\r"), HasSubstr("lines end in CR alone"));
  EXPECT_THAT(LoadError("\xFF\xFE;"), HasSubstr("in the middle of a character"));
  EXPECT_THAT(ErrorOf(Disassemble(Plain(Grade(1)))), HasSubstr("this is text"));
  EXPECT_THAT(ErrorOf(Disassemble(Sample("root_signature_alone"), TextForm::kPlain)),
              HasSubstr("a root signature alone"));
  EXPECT_THAT(ErrorOf(Disassemble(Container().Serialize(), TextForm::kPlain)), HasSubstr("neither a DXIL nor an ILDB"));
  EXPECT_THAT(ErrorOf(Shader::Load(Grade(1), {.limits = {.max_input_bytes = 9}})), HasSubstr("max_input_bytes"));
}

TEST(Input, ABinaryFaultNamesFileAndPartAndTheDumpGoesUpToIt) {
  Container container = Get(Container::Parse(Grade(1)));
  std::string program = *container.Find(PartCode::kProgram);
  container.Set(PartCode::kProgram, program.replace(400, 64, 64, '\xFF'));
  EXPECT_THAT(LoadError(container.Serialize()), ContainsRegex("^in: error: part DXIL: .* bit "));
  std::string dump;
  EXPECT_THAT(ErrorOf(DumpRecords(container.Serialize(), {}, dump)), HasSubstr("part DXIL: "));
  EXPECT_GT(std::count(dump.begin(), dump.end(), '\n'), 10);
}

TEST(Input, APdbMayBeDamagedOrAnotherProgramsOwn) {
  const std::string pdb = ReadData("forms/full.pdb");
  EXPECT_THAT(LoadError(pdb.substr(0, 40)), HasSubstr("the PDB is cut off in its header"));
  EXPECT_THAT(LoadError(pdb.substr(0, 1000)), HasSubstr("a block of its directory is missing"));
  EXPECT_THAT(LoadError(pdb.substr(0, 3000)), HasSubstr("more than the file"));
  EXPECT_THAT(LoadError(std::string(pdb).replace(32, 4, 4, '\0')), HasSubstr("block size of 0"));
  EXPECT_THAT(LoadError(Replace(pdb, "DXBC", "else")), HasSubstr("a PDB, but not a shader's"));
}

TEST(Utf16, KeepsPairsAndLoneSurrogates) {
  EXPECT_EQ(Get(Utf16ToUtf8("\xFE\xFF\0a\0\xE9\x20\xAC\xD8\x3D\xDE\x00\xD8\x3D"s)),
            "a\xC3\xA9\xE2\x82\xAC\xF0\x9F\x98\x80\xED\xA0\xBD");
}

TEST(CHeader, ReadsDxcsAndItsOwn) {
  EXPECT_EQ(Assembled(ReadData("forms/header.h")), Grade(1));
  const std::string header = Get(Assemble(Grade(1), {.format = SaveFormat::kCHeader, .variable = "g_grade"})).bytes;
  std::string reference = ReadData("forms/header.h");
  std::erase(reference, '\r');
  EXPECT_EQ(header.substr(header.find("#endif")), reference.substr(reference.find("#endif")));
  EXPECT_EQ(Assembled(header), Grade(1));
}

TEST(CHeader, ReadsWhatPeopleMakeOfIt) {
  EXPECT_EQ(
      Get(ReadCHeader("\xEF\xBB\xBF#pragma once\n/* = { */ static const BYTE a[3] =\r\n{0X4a, // }\n 66,\t0x4B,};")),
      "JBK");
  EXPECT_THAT(LoadError("const char a[] = {0x44, "), HasSubstr("cut off in its array, after 1 bytes"));
  EXPECT_THAT(LoadError("const char a[] = {\n0x100};"), HasSubstr("'0x100' in the array on line 2 is no byte"));
  EXPECT_THAT(LoadError("const char a[] = {1, 2};"), HasSubstr("its array does not hold a shader"));
}

TEST(CHeader, ANameInTheListingCannotEndItsIf) {
  const std::string header = Get(WriteCHeader("A", "a", "; x\n#endif /* \\\n"));
  EXPECT_THAT(header, HasSubstr("; x\n\\23endif /\\2A \\5C\n#endif"));
  EXPECT_THAT(ErrorOf(WriteCHeader("A", "a[]", "")), HasSubstr("not a C identifier"));
}

}  // namespace
}  // namespace dxilkit::container
