// Where Direct3D's reflection has a value, the one expected here is DXC's.
#include "dxilkit/parts.h"
#include "dxilkit/shader.h"
#include "tests/support/files.h"
#include "tests/support/status.h"

namespace dxilkit {
namespace {

using ::testing::ElementsAre;
using testing::ReadData;

std::vector<std::string> FieldRows(const ReflectedBinding& binding) {
  std::vector<std::string> rows;
  for (const ReflectedField& field : binding.fields) {
    std::string& row = rows.emplace_back(fmt::format("{} {} {}+{}", field.type, field.name, field.offset, field.size));
    if (field.elements != 0) row += fmt::format(" {}*{}", field.elements, field.stride);
    if (field.rows > 1) row += fmt::format(" {} {}x{}", field.scalar, field.rows, field.columns);
    if (field.members != 0) row += fmt::format(" has {}", field.members);
    if (field.bit_width != 0) row += fmt::format(" bits {}+{}", field.bit_offset, field.bit_width);
    if (!field.is_used) row += " unused";
  }
  return rows;
}

class Reflecting : public ::testing::Test {
 protected:
  const ReflectedBinding& Binding(std::string_view name) const {
    return *std::ranges::find(pixel_.bindings, name, &ReflectedBinding::name);
  }

  const Reflection pixel_ = Reflect(ReadData("reflect/layouts-1.dxil")).value();
};

TEST_F(Reflecting, ConstantBuffers) {
  EXPECT_THAT(
      FieldRows(Binding("Frame")),
      ElementsAre("row_major float3x4 view 0+48 float 3x4", "float2 unused 48+8 unused",
                  "Light[2][3] lights 64+288 6*48 has 2", "float3 lights.direction 64+12",
                  "float4[2] lights.colors 80+32 2*16", "Light sun 352+48 has 2", "float3 sun.direction 352+12",
                  "float4[2] sun.colors 368+32 2*16 unused", "float3x1[2] columns 400+28 2*16 float 3x1 unused"));
  EXPECT_THAT(FieldRows(Binding("settings")), ElementsAre("Settings settings 0+8 has 2", "float settings.read 0+4",
                                                          "float settings.unread 4+4 unused"));
}

TEST_F(Reflecting, StructuredBuffers) {
  EXPECT_EQ(Binding("particles").element_type, "Particle");
  EXPECT_EQ(Binding("particles").size, 96U);
  EXPECT_THAT(FieldRows(Binding("particles")),
              ElementsAre("float3 position 0+12", "uint kind 12+4 bits 0+4", "uint age 12+4 bits 4+28",
                          "Light light 16+44 has 2", "float3 light.direction 16+12",
                          "float4[2] light.colors 28+32 2*16", "double weight 64+8", "float2x3 basis 72+24 float 2x3"));
  const ReflectedBinding& hits = Binding("hits");
  EXPECT_EQ(hits.type + " " + hits.element_type, "AppendStructuredBuffer uint3");
  EXPECT_TRUE(hits.has_counter);
}

TEST_F(Reflecting, TexturesSamplersAndFeatures) {
  EXPECT_EQ(Binding("coverage").element_type, "unorm float2");
  EXPECT_EQ(Binding("coverage").sample_count, 4U);
  EXPECT_TRUE(Binding("nearer").is_comparison && Binding("counts").is_globally_coherent);
  EXPECT_FALSE(Binding("shadows").is_comparison || Binding("hits").is_globally_coherent);
  EXPECT_EQ(pixel_.feature_bits, 0x4002U);
  EXPECT_THAT(pixel_.features, ElementsAre("Early depth-stencil", "Wave level operations"));
  EXPECT_TRUE(pixel_.entry_points.at(0).properties.early_depth);
}

TEST_F(Reflecting, TheRootSignature) {
  const ReflectedRootSignature& root = pixel_.root_signature_data.value();
  using Parameter = ReflectedRootParameter;
  using Range = ReflectedRange;
  EXPECT_THAT(
      root.parameters,
      ElementsAre(Parameter{Parameter::Type::kCbv}, Parameter{Parameter::Type::kConstants, 0, 1, 0, 2},
                  Parameter{.visibility = 5,
                            .ranges = {{Range::Type::kSrv, 3}, {Range::Type::kUav, Range::kUnbounded, 0, 0, 0, 8}}}));
  EXPECT_EQ(root.samplers.at(0).filter, 0x80U);
  EXPECT_EQ(root.samplers.at(0).mip_lod_bias, 0.5F);
}

TEST(ReflectingALibrary, GivesExportsAndSubobjects) {
  const std::string container = ReadData("reflect/exports-1.dxil");
  const Reflection whole = Reflect(container).value();
  for (const Reflection& library : {whole, Reflect(ExtractPart(container, "DXIL").value()).value()}) {
    std::vector<std::string> rows;
    for (const ReflectedFunction& function : library.functions) {
      rows.push_back(fmt::format("{} {} {} {} {:#x} {}", function.name, function.stage, function.shader_model,
                                 library.bindings.at(function.bindings.at(0)).name, function.feature_bits,
                                 function.imports.size()));
    }
    EXPECT_THAT(rows, ElementsAre("Tone::Map library 6.0 sky 0x0 1", "Hit closesthit 6.3 log 0x4000 0"));
  }
  const auto subobject = [&](std::string_view name) {
    return *std::ranges::find(whole.subobjects, name, &ReflectedSubobject::name);
  };
  EXPECT_EQ(subobject("root").root_signature.value().parameters.size(), 2U);
  EXPECT_EQ(subobject("group").kind + " " + subobject("group").closest_hit, "HitGroup Hit");
  EXPECT_EQ(subobject("config").max_payload_size, 16U);
  EXPECT_THAT(subobject("link").exports, ElementsAre("Hit"));
}

TEST(ReflectingALibrary, SaysWhatItCannotRead) {
  std::vector<std::string> notes;
  const std::string damaged = SetPart(ReadData("reflect/exports-1.dxil"), "RDAT", std::string(8, '\1')).value();
  const Reflection reflection =
      Reflect(damaged, {.on_note = [&](Severity, std::string_view text) { notes.emplace_back(text); }}).value();
  EXPECT_EQ(reflection.bindings.size(), 2U);
  EXPECT_THAT(notes, ElementsAre(::testing::HasSubstr("functions and subobjects are left out")));
}

TEST(ReflectionAsJson, HasItsKeysDocumented) {
  const std::string page = testing::ReadFile(testing::SourcePath("docs/reflection.md"));
  const std::string json = ToJson(Reflect(ReadData("reflect/exports-1.dxil")).value()) +
                           ToJson(Reflect(ReadData("reflect/layouts-1.dxil")).value());
  for (size_t end = json.find("\": "); end != std::string::npos; end = json.find("\": ", end + 1)) {
    const size_t start = json.rfind('"', end - 1) + 1;
    const std::string key = "`" + json.substr(start, end - start) + "`";
    EXPECT_NE(page.find(key), std::string::npos) << key;
  }
}

}  // namespace
}  // namespace dxilkit
