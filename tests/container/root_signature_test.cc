#include "container/format/root_signature/root_signature.h"

#include <string>
#include <utility>

#include "container/format/container.h"
#include "container/format/root_signature/text.h"
#include "container/validate/root_signature.h"
#include "tests/support/files.h"
#include "tests/support/status.h"

namespace dxilkit::container {
namespace {

using dxil::ResourceClass;
using dxil::ResourceKind;
using dxil::ShaderKind;
using testing::ErrorOf;
using ::testing::HasSubstr;
using enum RootSignatureVersion;

constexpr std::string_view kFull =
    "RootFlags(DENY_VERTEX_SHADER_ROOT_ACCESS | DENY_MESH_SHADER_ROOT_ACCESS),\n"
    "RootConstants(b0, num32BitConstants = 5),\n"
    "CBV(b1, space = 2, flags = DATA_STATIC),\n"
    "SRV(t0, flags = DATA_STATIC_WHILE_SET_AT_EXECUTE),\n"
    "UAV(u0, flags = DATA_VOLATILE),\n"
    "DescriptorTable(CBV(b2, numDescriptors = 2, flags = DESCRIPTORS_STATIC_KEEPING_BUFFER_BOUNDS_CHECKS), "
    "UAV(u1, offset = 10, flags = DATA_VOLATILE | DESCRIPTORS_VOLATILE), SRV(t1, numDescriptors = unbounded)),\n"
    "DescriptorTable(Sampler(s2, numDescriptors = 4, space = 1), visibility = SHADER_VISIBILITY_PIXEL),\n"
    "StaticSampler(s0),\n"
    "StaticSampler(s1, filter = FILTER_COMPARISON_MIN_MAG_LINEAR_MIP_POINT, addressU = TEXTURE_ADDRESS_BORDER, "
    "addressV = TEXTURE_ADDRESS_MIRROR_ONCE, addressW = TEXTURE_ADDRESS_CLAMP, mipLODBias = -1.25, maxAnisotropy = 4, "
    "comparisonFunc = COMPARISON_GREATER_EQUAL, borderColor = STATIC_BORDER_COLOR_OPAQUE_BLACK, minLOD = 0.5, "
    "maxLOD = 9.0)\n";
constexpr std::string_view kPlain =
    "RootConstants(b0, num32BitConstants = 4),\n"
    "SRV(t0),\n"
    "UAV(u0),\n"
    "CBV(b7, space = 1, visibility = SHADER_VISIBILITY_DOMAIN),\n"
    "DescriptorTable(SRV(t1, numDescriptors = 8), UAV(u1, numDescriptors = 2, offset = 16)),\n"
    "StaticSampler(s0, filter = FILTER_MAXIMUM_ANISOTROPIC)\n";

std::string CompiledByDxc(RootSignatureVersion version) {
  const std::string file = version == k1_1 ? "library/cs_root_signature-1.dxil" : "library/cs_root_signature-2.dxil";
  return *Container::Parse(testing::ReadData(file))->Find(PartCode::kRootSignature);
}

RootSignature Parsed(std::string_view text, RootSignatureVersion version = k1_1) {
  const absl::StatusOr<RootSignature> signature = ParseRootSignatureText(text, version);
  EXPECT_OK(signature);
  return signature.value_or(RootSignature());
}

std::string FaultsOf(std::string_view text, const dxil::Resource& resource, ShaderKind stage = ShaderKind::kPixel) {
  dxil::ResourceTable table;
  table.Of(resource.resource_class).push_back(resource);
  std::string faults;
  passes::Report report;
  CheckBindings(Parsed(text), stage, table, report);
  for (const passes::Fault& fault : report.faults()) faults += fault.diagnostic.message;
  return faults;
}

TEST(RootSignature, AgreesWithDxcBothWays) {
  for (const auto& [text, version] : {std::pair(kFull, k1_1), std::pair(kPlain, k1_0)}) {
    EXPECT_EQ(Parsed(text, version).Serialize(), CompiledByDxc(version));
    const std::optional<RootSignature> signature = AsPrintableRootSignature(CompiledByDxc(version));
    ASSERT_TRUE(signature);
    EXPECT_EQ(signature->version, version);
    EXPECT_EQ(PrintRootSignature(*signature), text);
    EXPECT_OK(CheckRootSignature(*signature));
  }
}

TEST(RootSignature, SpellingDoesNotMatter) {
  EXPECT_EQ(Parsed("\trootflags( 0 ),\r\nrootconstants(NUM32BITCONSTANTS=0x10,b3) ,StaticSampler(MinLod=+.5F,s1),"),
            Parsed("RootConstants(b3, num32BitConstants = 16), StaticSampler(s1, minLOD = 5e-1)"));
  EXPECT_EQ(Parsed("StaticSampler(s0, maxLOD = 3.402823466e+38f)"), Parsed("StaticSampler(s0)"));
  EXPECT_EQ(PrintRootSignature(Parsed(" ")), "");
}

TEST(RootSignature, ValuesWithoutAWordSurviveText) {
  constexpr std::string_view kText =
      "RootFlags(ALLOW_STREAM_OUTPUT | 0x80000000),\nDescriptorTable(),\nDescriptorTable(visibility = 9),\n"
      "StaticSampler(s0, filter = 3, mipLODBias = -0.0, minLOD = -3.402823466e+38, maxLOD = 0x7fc00001)\n";
  const std::optional<RootSignature> signature = AsPrintableRootSignature(Parsed(kText).Serialize());
  ASSERT_TRUE(signature);
  EXPECT_EQ(PrintRootSignature(*signature), kText);
}

TEST(RootSignature, AnotherLayoutIsReadButNotPrintable) {
  const std::string padded = CompiledByDxc(k1_1) + "pad!";
  EXPECT_OK(RootSignature::Parse(padded));
  EXPECT_FALSE(AsPrintableRootSignature(padded));
}

TEST(RootSignature, DamagedBytesAreRefused) {
  const std::string bytes = CompiledByDxc(k1_1);
  for (size_t size = 0; size < bytes.size(); ++size) {
    EXPECT_THAT(ErrorOf(RootSignature::Parse(bytes.substr(0, size))),
                HasSubstr(size < 24 ? "header" : "past the part"));
  }
  const auto with_byte = [](std::string_view text, size_t offset, char value) {
    std::string damaged = Parsed(text).Serialize();
    damaged[offset] = value;
    return ErrorOf(RootSignature::Parse(damaged));
  };
  EXPECT_THAT(with_byte("", 0, 4), HasSubstr("version 4"));
  EXPECT_EQ(with_byte("CBV(b0)", 24, 5), "root parameter 0: unknown type 5");
  EXPECT_EQ(with_byte("DescriptorTable(SRV(t0))", 44, 4), "root parameter 0: unknown range type 4");
}

TEST(RootSignature, TablesCannotMultiplySharedRanges) {
  constexpr size_t kCount = 400;
  RootSignature signature;
  signature.parameters.resize(kCount);
  signature.parameters[0].ranges.resize(kCount);
  std::string bytes = signature.Serialize();
  for (size_t i = 1; i < kCount; ++i) bytes.replace(24 + 12 * i, 12, bytes.substr(24, 12));
  EXPECT_THAT(ErrorOf(RootSignature::Parse(bytes)), HasSubstr("share too many ranges"));
}

TEST(RootSignature, AnErrorShowsItsPlaceInTheFile) {
  EXPECT_EQ(ErrorOf(ParseRootSignatureText("CBV(b0),\r\nSRV(u1)\r\n", k1_1, {"shader.ll", 40, 3})),
            "shader.ll:41:7: error: expected a register such as t0 or a field of SRV, found 'u1'\nSRV(u1)\n    ^");
}

TEST(RootSignature, SyntaxErrors) {
  for (const auto& [text, message] : std::initializer_list<std::pair<const char*, const char*>>{
           {"Sampler(s0)", "1:1: error: expected RootFlags, RootConstants"},
           {"CBV(b0) SRV(t0)", "1:9: error: expected ',', found 'SRV'"},
           {"CBV(b0\n", "1:7: error: expected ')', found the end"},
           {"CBV(b0) }", "expected the end of the root signature"},
           {"CBV(space = 1)", "1:1: error: CBV lacks a register such as b0"},
           {"CBV(b0, b1)", "1:9: error: the register is given twice"},
           {"CBV(b0, space = 1, space = 1)", "1:20: error: space is given twice"},
           {"CBV(b0, space = 4294967296)", "expected a number from 0 to 4294967295"},
           {"CBV(b0, visibility = PIXEL)", "expected a value such as SHADER_VISIBILITY_ALL"},
           {"CBV(b0, flags = 0)", "flags needs root signature version 1.1"},
           {"RootConstants(b0)", "RootConstants lacks num32BitConstants"},
           {"RootFlags(0), RootFlags(0)", "RootFlags is given twice"},
           {"RootFlags(ALLOW_STREAM_OUTPUT |)", "expected a flag such as"},
           {"DescriptorTable(t0)", "expected CBV, SRV, UAV, Sampler or visibility"},
           {"DescriptorTable(SRV(t0, numDescriptors = -1))", "expected a number or unbounded"},
           {"StaticSampler(s0, maxLOD = 1e39)", "expected a number that fits a float"},
       }) {
    EXPECT_THAT(ErrorOf(ParseRootSignatureText(text, k1_0)), HasSubstr(message)) << text;
  }
}

TEST(RootSignature, RulesOfItsOwn) {
  for (const auto& [text, message] : std::initializer_list<std::pair<const char*, const char*>>{
           {"RootFlags(0x1000)", "root signature: unknown flags in 0x1000"},
           {"CBV(b0), RootConstants(b0, num32BitConstants = 1)", "root signature, parameter 1: b0 is bound twice"},
           {"SRV(t9, visibility = 5), DescriptorTable(SRV(t2, numDescriptors = unbounded))", "t9 is bound twice"},
           {"DescriptorTable(Sampler(s1)), StaticSampler(s1, visibility = 1)", "static sampler 0: s1 is bound twice"},
           {"CBV(b0, visibility = 8)", "unknown visibility 8"},
           {"CBV(b0, space = 0xFFFFFFF0)", "reserved for the system"},
           {"CBV(b0, flags = 1)", "unknown flags in 0x1"},
           {"CBV(b0, flags = DATA_STATIC | DATA_VOLATILE)", "contradict"},
           {"DescriptorTable(SRV(t0, flags = DATA_STATIC | DESCRIPTORS_VOLATILE))", "contradict"},
           {"DescriptorTable(SRV(t0), Sampler(s0))", "cannot mix samplers"},
           {"DescriptorTable(Sampler(s0, flags = DATA_STATIC))", "cannot have DATA flags"},
           {"DescriptorTable(SRV(t0, numDescriptors = 0))", "numDescriptors is 0"},
           {"DescriptorTable(SRV(t0, numDescriptors = unbounded), UAV(u0))", "needs an offset"},
           {"DescriptorTable(SRV(t4294967295, numDescriptors = 2))", "ends past the last register"},
           {"StaticSampler(s0, filter = 2)", "unknown filter 2"},
           {"StaticSampler(s0, addressW = 0)", "unknown address mode 0"},
           {"StaticSampler(s0, mipLODBias = 16)", "mipLODBias is not from -16 to 15.99"},
           {"StaticSampler(s0, maxAnisotropy = 17)", "maxAnisotropy is above 16"},
           {"StaticSampler(s0, filter = 0x80, comparisonFunc = COMPARISON_NONE)", "needs a comparisonFunc"},
           {"StaticSampler(s0, minLOD = 0x7fc00000)", "not a number"},
       }) {
    EXPECT_THAT(ErrorOf(CheckRootSignature(Parsed(text))), HasSubstr(message)) << text;
  }
  EXPECT_OK(
      CheckRootSignature(Parsed("SRV(t0, visibility = 1), SRV(t0, visibility = 5), SRV(t0, space = 1), UAV(u0)")));
}

TEST(RootSignature, CoversBindings) {
  dxil::Resource texture{.name = "bloom", .lower_bound = 5, .kind = ResourceKind::kTexture2D};
  EXPECT_EQ(FaultsOf("DescriptorTable(SRV(t0, numDescriptors = 6))", texture), "");
  EXPECT_EQ(
      FaultsOf("DescriptorTable(SRV(t0, numDescriptors = 5), SRV(t5, space = 1), UAV(u5))", texture),
      "bloom (t5) is not bound by the root signature; --root-signature-append 'DescriptorTable(SRV(t5))' binds it");
  EXPECT_THAT(FaultsOf("SRV(t5)", texture), HasSubstr("must bind it in a DescriptorTable"));
  EXPECT_THAT(FaultsOf("SRV(t5), SRV(t5)", texture), HasSubstr("bound twice"));

  constexpr std::string_view kForPixels = "DescriptorTable(SRV(t5), visibility = SHADER_VISIBILITY_PIXEL)";
  EXPECT_EQ(FaultsOf(kForPixels, texture), "");
  EXPECT_THAT(FaultsOf(kForPixels, texture, ShaderKind::kCompute), HasSubstr("not bound"));
  constexpr std::string_view kDenied = "RootFlags(DENY_MESH_SHADER_ROOT_ACCESS), DescriptorTable(SRV(t5))";
  EXPECT_EQ(FaultsOf(kDenied, texture), "");
  EXPECT_THAT(FaultsOf(kDenied, texture, ShaderKind::kMesh), HasSubstr("has DENY_MESH_SHADER_ROOT_ACCESS"));

  texture.range_size = 2;
  EXPECT_THAT(FaultsOf("DescriptorTable(SRV(t5), SRV(t6))", texture), HasSubstr("has 2 registers, but no one range"));
  texture.range_size = dxil::kUnbounded;
  EXPECT_EQ(FaultsOf("DescriptorTable(SRV(t5))", texture), "");
}

TEST(RootSignature, ARootDescriptorHasNoCounter) {
  dxil::Resource queue{.resource_class = ResourceClass::kUAV, .kind = ResourceKind::kStructuredBuffer};
  EXPECT_EQ(FaultsOf("UAV(u0)", queue), "");
  queue.has_counter = true;
  EXPECT_THAT(FaultsOf("UAV(u0)", queue), HasSubstr("has a counter"));
}

}  // namespace
}  // namespace dxilkit::container
