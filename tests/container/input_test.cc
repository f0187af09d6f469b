#include "container/format/input/input.h"

#include "container/format/bytes.h"
#include "container/format/input/c_header.h"
#include "container/format/input/utf16.h"
#include "dxilkit/parts.h"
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
  const std::vector<CArray> arrays =
      Get(ReadCArrays("\xEF\xBB\xBF#pragma once\n/* = { */ static const BYTE a[3] =\r\n{0X4a, // }\n 66,\t0x4B,};\n"
                      "const char* s = \"x = {\\\"\"; namespace n { alignas(4) std::array<char, 1> b = {{65u}}; }\n"
                      "[[maybe_unused]] DWORD c[kSize]{0x44434241, 0x45}; float d[] = {0.5f, {1}};"));
  ASSERT_EQ(arrays.size(), 4U);
  EXPECT_EQ(arrays[0].name + arrays[1].name + arrays[2].name + arrays[3].name, "abcd");
  EXPECT_EQ(Get(arrays[0].bytes) + Get(arrays[1].bytes) + Get(arrays[2].bytes), "JBKAABCDE\0\0\0"s);
  EXPECT_FALSE(arrays[3].bytes.ok());
  EXPECT_THAT(LoadError("const char a[] = {0x44, "), HasSubstr("cut off in its array, after 1 bytes"));
  EXPECT_THAT(LoadError("const char a[] = {\n0x100};"), HasSubstr("'0x100' in the array on line 2 is no byte"));
  EXPECT_THAT(LoadError("const char a[] = {1, 2};"), HasSubstr("its array does not hold a shader"));
}

std::string Array(std::string_view name, std::string_view bytes) { return Get(WriteCHeader(bytes, name, "")); }

TEST(CHeader, MayStartWithANamespaceOrAnyType) {
  const std::string array = Array("a", Grade(1));
  EXPECT_EQ(Assembled("namespace game {\n" + array + "}\n"), Grade(1));
  EXPECT_EQ(Assembled("using Byte = char;\n" + array), Grade(1));
  EXPECT_EQ(Assembled(Replace(array, "const unsigned char", "BYTE")), Grade(1));
  EXPECT_THAT(LoadError("defin [2 x i32] @f() {\n"), HasSubstr("in:1:1: error: "));
}

TEST(CHeader, NoArrayIsPassedOverInSilenceAndEachCanBeChosen) {
  const std::string header = "float weights[] = {0.5f};\n" +
                             Array("old", Container{.parts = {{PartCode::kShaderModel5Code, "code"}}}.Serialize()) +
                             Array("first", Grade(1)) + Array("second", Grade(2));
  const Saved by_default = Get(Assemble(header));
  EXPECT_EQ(by_default.bytes, Grade(1));
  EXPECT_THAT(by_default.notes,
              ElementsAre(HasSubstr("'first' is read, and not 'old', 'second'"), HasSubstr("'weights'")));
  const Saved chosen = Get(Assemble(header, {}, {.array_name = "second"}));
  EXPECT_EQ(chosen.bytes, Grade(2));
  EXPECT_THAT(chosen.notes, IsEmpty());
  EXPECT_EQ(Get(Shader::LoadWithPartsFrom(Plain(Grade(2)), header, {.array_name = "second"})->Save()).bytes, Grade(2));
  EXPECT_THAT(ErrorOf(Assemble(header, {}, {.array_name = "third"})),
              HasSubstr("no array 'third'; it has 'weights', 'old'"));
  EXPECT_THAT(ErrorOf(Assemble(header, {}, {.array_name = "old"})), HasSubstr("pre-DXIL"));
  EXPECT_THAT(Get(Assemble(Grade(1), {}, {.array_name = "a"})).notes, ElementsAre(HasSubstr("no C header")));
}

TEST(Input, AListingMayEndInNul) {
  const std::string text = Lossless(Grade(1));
  std::string wide = "\xFF\xFE";
  for (const char c : text) wide += {c, '\0'};
  for (const std::string& saved : {text + '\0', text.substr(0, text.size() - 1) + "\0\0"s, wide + "\0\0"s, wide + '\0'})
    EXPECT_EQ(Assembled(saved), Grade(1));
  EXPECT_OK(Shader::Load("declare void @f()\0"s));
}

TEST(Input, WhatDxcWritesForReflectionIsReflection) {
  ByteWriter writer;
  for (const PartCode code : {PartCode::kReflection, PartCode::kRootSignature}) {
    writer.U32(static_cast<uint32_t>(code));
    writer.U32(static_cast<uint32_t>(PartOf(Grade(1), code).size()));
    writer.Bytes(PartOf(Grade(1), code));
  }
  const std::string file = writer.Take();
  const Reflection reflection = Get(Reflect(file));
  EXPECT_EQ(reflection.input_kind, InputKind::kReflection);
  EXPECT_EQ(reflection.digest_state, std::nullopt);
  EXPECT_EQ(reflection.bindings.at(0).name, "Grade");
  EXPECT_THAT(reflection.root_signature, HasSubstr("CBV(b0)"));
  EXPECT_EQ(Get(SetPart(Get(RemovePart(Grade(1), "STAT")), "STAT", file)), Grade(1));
  EXPECT_THAT(LoadError(file), HasSubstr("dxc -Fre writes: it has no code"));
  EXPECT_THAT(LoadError(file.substr(0, 100)), HasSubstr("it is cut off"));
}

TEST(Input, WhatOtherProgramsDidToAListingIsNamed) {
  const auto error = [](std::string_view line) {
    return LoadError("define void @f() {\n" + std::string(line) + "\n}\n");
  };
  EXPECT_THAT(error("<<<<<<< HEAD\n  ret void\n=======\n>>>>>>> theirs"),
              HasSubstr("in:2:1: error: this is the marker of a merge conflict"));
  EXPECT_THAT(error("  \x1B[35mret\x1B[0m void"), HasSubstr("in:2:3: error: this is a terminal's colour code"));
  EXPECT_THAT(error("  ret\xC2\xA0void"), HasSubstr("in:2:6: error: this is a no-break space"));
  EXPECT_THAT(error("  rte void ; \xC2\xA0 \x1B[0m"), HasSubstr("'rte'"));
  EXPECT_THAT(LoadError(Replace(Lossless(Grade(1)), ";@ part SFI0", ";@ part\xC2\xA0SFI0")),
              HasSubstr("no-break space"));
  EXPECT_THAT(LoadError("; Pixel Shader, compiled under SM6.0\nvoid main()\n{\n}\n"), HasSubstr("RenderDoc"));
  EXPECT_THAT(LoadError("version https://git-lfs.github.com/spec/v1\noid sha256:00\n"), HasSubstr("Git LFS pointer"));
}

TEST(CHeader, ANameInTheListingCannotEndItsIf) {
  const std::string header = Get(WriteCHeader("A", "a", "; x\n#endif /* \\\n"));
  EXPECT_THAT(header, HasSubstr("; x\n\\23endif /\\2A \\5C\n#endif"));
  EXPECT_THAT(ErrorOf(WriteCHeader("A", "a[]", "")), HasSubstr("not a C identifier"));
}

}  // namespace
}  // namespace dxilkit::container
