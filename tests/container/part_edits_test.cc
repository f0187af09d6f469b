#include "container/reflect/reflection.h"
#include "dxilkit/parts.h"
#include "tests/container/samples.h"
#include "tests/support/regex.h"

namespace dxilkit::container {
namespace {

TEST(PartEdits, RemovingAndSettingARootSignatureGiveDxcsBytes) {
  EXPECT_EQ(Get(RemovePart(Grade(1), "RTS0")), Grade(3));
  EXPECT_EQ(Get(StripParts(Grade(1), {.root_signature = true})), Grade(3));
  EXPECT_EQ(Get(SetPart(Grade(3), "RTS0", Get(ExtractPart(Grade(1), "RTS0")))), Grade(1));
  EXPECT_EQ(Get(SetPart(Grade(3), "RTS0", Grade(1))), Grade(1));
}

TEST(PartEdits, AnUnsignedContainerStaysSoUntilItIsSigned) {
  const std::string changed = Get(SetPart(Sample("vertex_unsigned"), "PRIV", "odd"));
  EXPECT_THAT(Get(VerifyContainer(changed)).faults, ElementsAre(HasSubstr("the digest is zero")));
  EXPECT_THAT(Get(VerifyContainer(Get(SignContainer(changed)))).faults, IsEmpty());
  EXPECT_EQ(Get(StripParts(changed, {.private_data = true})), Sample("vertex_unsigned"));
}

TEST(PartEdits, TheShaderHashFollowsANewProgram) {
  const std::string changed = Get(SetPart(Grade(1), "DXIL", PartOf(Grade(2), PartCode::kProgram)));
  EXPECT_EQ(PartOf(changed, PartCode::kShaderHash), PartOf(Grade(2), PartCode::kShaderHash));
}

TEST(PartEdits, StripReachesIntoTheProgram) {
  const std::string debug = Sample("vertex_debug");
  const std::string all_in_one = Get(SetPart(debug, "DXIL", PartOf(debug, PartCode::kDebugProgram)));
  const std::string stripped = Get(StripParts(all_in_one, {.debug_info = true, .reflection = true}));
  EXPECT_EQ(PartNames(stripped), "SFI0 ISG1 OSG1 PSV0 ILDN HASH DXIL");
  EXPECT_EQ(stripped, Get(StripParts(debug, {.debug_info = true, .reflection = true})));
}

TEST(PartEdits, SayWhyTheyCannot) {
  EXPECT_EQ(ErrorOf(ExtractPart(Sample("root_signature_alone"), "DXIL", {.file_name = "in"})),
            "in: error: there is no part DXIL; the container has RTS0");
  EXPECT_THAT(ErrorOf(RemovePart(Grade(1), "root")), HasSubstr("there is no part root"));
  EXPECT_THAT(ErrorOf(SetPart(Grade(1), "RTS", "")), HasSubstr("'RTS' is not a part's code"));
  EXPECT_THAT(ErrorOf(SetPart(Grade(1), "RTS0", Grade(3))), HasSubstr("has no part RTS0"));
  EXPECT_THAT(ErrorOf(SignContainer("; text")), HasSubstr("this is text, not a container"));
  EXPECT_THAT(ErrorOf(SignContainer(ReadData("forms/bare.bc"))), HasSubstr("this is bare bitcode, not a container"));
}

TEST(PartEdits, VerifyListsEachFault) {
  Container container = Get(Container::Parse(Grade(1)));
  container.Set(PartCode::kFeatures, "");
  container.Set(PartCode::kShaderHash, std::string(20, '\0'));
  container.Set(PartCode::kRootSignature,
                PartOf(Assembled(";@ dxilkit-trailer 1\n;@ root-signature 1.1\n;| CBV(b0), StaticSampler(s0), "
                                 "DescriptorTable(SRV(t0))\n;@ end-of-trailer"),
                       PartCode::kRootSignature));
  container.parts.push_back(container.parts[1]);
  const Verdict verdict = Get(VerifyContainer(container.Serialize()));
  EXPECT_EQ(verdict.digest, DigestState::kWrong);
  EXPECT_THAT(verdict.faults,
              ElementsAre(HasSubstr("the digest is wrong"), HasSubstr("part SFI0: 0 bytes"),
                          "part ISG1: it is repeated", HasSubstr("part HASH: it is not the hash"), HasSubstr("t1")));
}

TEST(Reflection, HasStageSignaturesBindingsAndLayouts) {
  const Reflection reflection = Get(Reflect(Grade(1)));
  EXPECT_EQ(reflection.digest_state, DigestState::kTrue);
  const std::string text = ToText(reflection);
  for (const std::string line :
       {"Stage: +pixel", "Shader model: +ps_6_0", "Validator version: +1.10", "RTS0 +144 +root signature",
        "TEXCOORD +0 +float +1 +xy +xy +linear", "bloom +SRV +Texture2D +t1 +1", "0 +float3 +tint",
        "12 +float +exposure", "Root signature 1.1:\n  CBV"}) {
    EXPECT_THAT(text, ContainsRegex(line));
  }
  EXPECT_EQ(ToText(Get(Reflect(ReadData("forms/header.h")))), text);
  EXPECT_EQ(Get(Reflect(Lossless(Grade(1)))).bindings.at(0).name, "Grade");
}

TEST(Reflection, DescribesContainersWithoutAModule) {
  EXPECT_EQ(Get(Reflect(ReadData("forms/slim.pdb"))).input_kind, InputKind::kPdb);
  EXPECT_EQ(Get(Reflect(Container{.parts = {{PartCode::kShaderModel5Code, "code"}}}.Serialize())).parts.at(0).size, 4U);
}

TEST(Reflection, LayoutsKeepToTheLimit) {
  EXPECT_THAT(ErrorOf(Reflect(Grade(1), {.limits = {.max_printed_bytes = 300}})), HasSubstr("max_printed_bytes"));
}

TEST(Reflection, RenderingsEscapeNames) {
  const Reflection reflection{.debug_name = "a\"\\\n\x1B\xE9\xC3\xA9\xED\xA0\x80",
                              .bindings = {{.count = ReflectedBinding::kUnbounded}}};
  EXPECT_THAT(ToJson(reflection),
              HasSubstr("\"debug_name\": \"a\\\"\\\\\\n\\u001b\\u00e9\xC3\xA9\\u00ed\\u00a0\\u0080\",\n"));
  EXPECT_THAT(ToJson(reflection), HasSubstr("\"entry_points\": [],\n"));
  EXPECT_THAT(ToJson(reflection), HasSubstr("\"count\": null,"));
  EXPECT_THAT(ToText(reflection), HasSubstr("a\"\\\\0A\\1B"));
}

}  // namespace
}  // namespace dxilkit::container
