#include "ir/dxil/metadata/metadata.h"

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <random>

#include "ir/dxil/edit/repair.h"
#include "ir/dxil/metadata/view_id.h"
#include "tests/ir/dxil/shaders.h"
#include "tests/support/files.h"
#include "tests/support/status.h"

namespace dxilkit::dxil {
namespace {

using namespace ::dxilkit::testing;
using ::testing::HasSubstr;

TEST(Metadata, ShowsWhatDxcWrote) {
  const Metadata view = ViewOf(ParseShader(ReadData("edits/grade-4.ll")));
  EXPECT_EQ(view.validator_version, (Version{1, 10}));
  const Resource& texture = view.resources.Of(ResourceClass::kSRV).at(1);
  EXPECT_EQ(texture.lower_bound, 1U);
  EXPECT_EQ(texture.kind, ResourceKind::kTexture2D);
  EXPECT_EQ(texture.element_type, ComponentType::kF32);
  EXPECT_EQ(view.resources.Of(ResourceClass::kCBuffer).at(0).size_in_bytes, 16U);
  const SignatureElement& input = view.primary().signatures.input.at(1);
  EXPECT_EQ(input.name, "TEXCOORD");
  EXPECT_EQ(input.usage_mask, 3U);
  EXPECT_EQ(input.start_row, 1);
}

TEST(Metadata, WrittenFromNothingIsWhatDxcWrote) {
  for (const auto& path : ListFiles("tests/data/derive", ".ll")) {
    ir::Module module = ParseShader(ReadFile(path));
    const std::string original = TextOf(module);
    const Metadata view = ViewOf(module);
    for (const std::string_view name :
         {kVersionName, kValidatorVersionName, kShaderModelName, kResourcesName, kTypeAnnotationsName, kViewIdStateName,
          kPayloadAnnotationsName, kEntryPointsName}) {
      module.RemoveNamed(name);
    }
    WriteMetadata(module, view);
    EXPECT_EQ(TextOf(module), original) << path;
  }
}

TEST(Metadata, KeepsUnknownTagsAndLeavesUnchangedRecordsAlone) {
  const std::string text =
      Edited(PixelShader(""), "i32 0, i8 0, null}", "i32 0, i8 0, !{i32 99, !\"future\", i32 0, i32 0}}");
  ir::Module module = ParseShader(text);
  Metadata view = ViewOf(module);
  WriteMetadata(module, view);
  EXPECT_THAT(TextOf(module), HasSubstr("!{i32 99, !\"future\", i32 0, i32 0}"));
  view.primary().signatures.input[0].usage_mask = 5;
  WriteMetadata(module, view);
  EXPECT_THAT(TextOf(module), HasSubstr("!{i32 3, i32 5, i32 99, !\"future\"}"));
}

TEST(Metadata, NumbersOfAnotherWidthAreExtendedWithZerosOrCut) {
  const std::string text =
      Edited(PixelShader(""), "i8 2, i32 2, i8 1, i32 1, i8 0", "i8 2, i32 2, i32 257, i8 -1, i32 255");
  const SignatureElement input = ViewOf(ParseShader(text)).primary().signatures.input.at(1);
  EXPECT_EQ(input.columns, 1U);
  EXPECT_EQ(input.start_row, 255);
  EXPECT_EQ(input.start_column, -1);
}

TEST(Metadata, NamesWhatIsMalformedAndWhere) {
  const auto error = [](std::string_view from, std::string_view to) {
    return ErrorOf(ReadMetadata(ParseShader(Edited(PixelShader(""), from, to))));
  };
  EXPECT_EQ(error("i8 2, i32 2, i8 1", "i8 2, null, i8 1"),
            "test.ll:28:1: error: malformed !dx.entryPoints: the row count must be an integer");
  EXPECT_THAT(error("!\"A\"", "i32 1"), HasSubstr("the semantic name must be a string"));
  EXPECT_THAT(error("!{!5, !6, null}", "!{!5, i32 1, null}"), HasSubstr("the signature must be a tuple"));
  EXPECT_THAT(error("!{!5, !6, null}", "!{!5}"), HasSubstr("the signature is missing"));
  EXPECT_THAT(error("void ()* @main,", "i32 0,"), HasSubstr("the entry function must be a function"));
  EXPECT_THAT(error("null, null}", "null, !{i32 0}}"), HasSubstr("the value of the last tag is missing"));
  EXPECT_THAT(error("\"ps\"", "\"xs\""), HasSubstr("the profile must be"));
  EXPECT_THAT(error("!dx.version =", "!other ="), HasSubstr("the module has no !dx.version"));
  EXPECT_THAT(error("!0 =", "!dx.viewIdState = !{!10}\n!0 ="), HasSubstr("must be an array of i32"));
}

TEST(Metadata, RefusesRecordsThatWouldExpandWithoutBound) {
  const auto error = [](std::string_view extra) {
    return ErrorOf(ReadMetadata(ParseShader(PixelShader("").append(extra))));
  };
  EXPECT_THAT(error("!dx.viewIdState = !{!20}\n!20 = !{[4000000000 x i32] zeroinitializer}"), HasSubstr("too often"));
  EXPECT_THAT(error(R"(!dx.typeAnnotations = !{!20}
      !20 = !{i32 0, { i32 } undef, !{i32 4, !21}}
      !21 = !{i32 11, !{!21}})"),
              HasSubstr("nest too deeply"));
}

TEST(Metadata, SurvivesAnyOperandInAnyPlace) {
  std::mt19937 random(1);
  size_t readable = 0;
  size_t refused = 0;
  for (const auto& path : ListFiles("tests/data/derive", ".ll")) {
    ir::Module original = ParseShader(ReadFile(path));
    for (const uint32_t extreme : {31U, 128U, 0x7FFFFFFFU, 0xFFFFFFFFU}) original.MdInt(ir::kI32, extreme);
    for (int round = 0; round < 40; ++round) {
      ir::Module module = original;
      const auto any = [&] { return ir::MdId(static_cast<uint32_t>(random() % module.metadata.size())); };
      ir::MdId node = any();
      while (module.metadata.operands(node).empty()) node = any();
      module.metadata.SetOperand(node, random() % module.metadata.operands(node).size(), any());
      FaultsOf(module);
      const absl::StatusOr<Metadata> view = ReadMetadata(module);
      const bool is_repaired = view.ok();
      if (is_repaired) RepairModule(module, *view);
      EXPECT_EQ(ReadMetadata(module).ok(), is_repaired);
      ++(is_repaired ? readable : refused);
    }
  }
  EXPECT_GT(readable, 0U);
  EXPECT_GT(refused, 0U);
}

TEST(ViewIdState, DecodesAndEncodes) {
  const std::vector<uint32_t> words = {2, 33, 1, 1, 4, 0, 0, 1};
  ASSERT_OK_AND_ASSIGN(const ViewIdState state, DecodeViewIdState(words, ShaderKind::kVertex, true));
  EXPECT_TRUE(state.outputs[0].on_view_id[32] && state.outputs[0].on_input[0][2] && state.outputs[0].on_input[1][32]);
  EXPECT_EQ(EncodeViewIdState(state, ShaderKind::kVertex, true), words);
  EXPECT_THAT(ErrorOf(DecodeViewIdState(words, ShaderKind::kHull, true)), HasSubstr("ends inside a table"));
  EXPECT_THAT(ErrorOf(DecodeViewIdState(std::vector<uint32_t>{129}, ShaderKind::kVertex, false)),
              HasSubstr("counts 129 scalars"));
}

TEST(ResourceProperties, MatchDxcsWords) {
  const ResourceProperties texture = ResourceProperties::Decode({2, 1033});
  EXPECT_EQ(texture, (ResourceProperties{
                         .kind = ResourceKind::kTexture2D, .element_type = ComponentType::kF32, .component_count = 4}));
  const ResourceProperties counted{
      .kind = ResourceKind::kStructuredBuffer, .is_uav = true, .has_counter = true, .stride = 12};
  EXPECT_EQ(counted.Encode(), (ResourceProperties::Words{36876, 12}));
  EXPECT_TRUE(ResourceProperties::Decode({32782, 0}).is_comparison);
}

}  // namespace
}  // namespace dxilkit::dxil
