// Formats, and what tests/tools/sampling_test.py cannot ask Mesa about.
#include "dxilkit/textures.h"

#include <gtest/gtest.h>

#include <bit>
#include <cmath>
#include <random>

#include "ir/interp/texture/sampling.h"
#include "tests/ir/interp/test_shader.h"
#include "tests/support/status.h"

namespace dxilkit::testing {
namespace {

using interp::FindFormat;
using interp::Texel;

uint32_t FirstWordOf(std::string_view format, const Texture::Color& color) {
  return FindFormat(format)->Encode(FindFormat(format)->FromColor(color))[0];
}

TEST(FormatsTest, EncodeByDirect3DsRules) {
  EXPECT_EQ(FirstWordOf("R8G8B8A8_UNORM", {0.5, -1, 2, NAN}), 0x00FF0080);
  EXPECT_EQ(FirstWordOf("B8G8R8A8_UNORM_SRGB", {0.5, 0, 0.002, 0.5}), 0x80BC0007);
  EXPECT_EQ(FirstWordOf("R16G16_SNORM", {-2, NAN}), 0x00008001);
  EXPECT_EQ(FirstWordOf("R8G8_SINT", {-300, 300}), 0x7F80);
  EXPECT_EQ(FirstWordOf("R10G10B10A2_UINT", {1, 2, 5000, 2}), 0xBFF00801);
  EXPECT_EQ(FirstWordOf("R16G16_FLOAT", {1e9, 1.0009}), 0x3C007BFF);
  EXPECT_EQ(FirstWordOf("R11G11B10_FLOAT", {1, -1, 0.5}), 0x700003C0);
  EXPECT_EQ(FirstWordOf("R9G9B9E5_SHAREDEXP", {1, 0.5, 0}), 0x80010100);
  EXPECT_EQ(FirstWordOf("B5G6R5_UNORM", {1, 0, 0}), 0xF800);
  EXPECT_EQ(FirstWordOf("A8_UNORM", {0, 0, 0, 1}), 0xFF);
}

TEST(FormatsTest, StencilTakesRoomButIsNotSeen) {
  EXPECT_EQ(FindFormat("D32_FLOAT_S8X24_UINT")->bytes, 8);
  const interp::FormatInfo& format = *FindFormat("D24_UNORM_S8_UINT");
  EXPECT_EQ(format.bytes, 4);
  EXPECT_EQ(format.ToColor(format.Decode({0x12FFFFFF})), (Texture::Color{1, 0, 0, 1}));
}

TEST(FormatsTest, WhatIsDecodedEncodesToTheSameValue) {
  std::mt19937 random(1);
  int formats = 0;
  for (uint32_t number = 0; number < 200; ++number) {
    const interp::FormatInfo* format = FindFormat(static_cast<TexelFormat>(number));
    if (format == nullptr) continue;
    ++formats;
    for (int round = 0; round < 100; ++round) {
      Texel stored{};
      for (uint32_t& word : stored) word = random();
      const Texel texel = format->Decode(stored);
      ASSERT_EQ(format->Decode(format->Encode(texel)), texel) << format->name;
    }
  }
  EXPECT_EQ(formats, 58);
}

TEST(SamplerTest, TheLastWordOfAKindStandsForTheRest) {
  using enum Sampler::Address;
  const Sampler expected{.minify = Sampler::Filter::kLinear,
                         .magnify = Sampler::Filter::kPoint,
                         .mip = Sampler::Filter::kPoint,
                         .max_anisotropy = 4,
                         .address = {kWrap, kMirrorOnce, kMirrorOnce},
                         .border = {1, 0, 0.5, 1},
                         .comparison = Sampler::Comparison::kGreater,
                         .reduction = Sampler::Reduction::kMaximum,
                         .bias = -1};
  EXPECT_EQ(Sampler::Parse("Linear,point,WRAP,mirror_once,anisotropic=4,border=1:0:0.5:1,greater,maximum,bias=-1")
                .value_or(Sampler()),
            expected);
  for (const char* text : {"", "bias", "bias=nan", "border=1:2:3", "anisotropic=17", "wrap,wrap,wrap,wrap"})
    EXPECT_FALSE(Sampler::Parse(text).ok()) << text;
}

class SamplingTest : public ::testing::Test {
 protected:
  float Sample(std::string_view words, double u, double v, const interp::Detail& detail = {}) {
    const Sampler sampler = Sampler::Parse(words).value();
    return std::bit_cast<float>(interp::Sampling(view_, sampler).Sample({.at = {u, v}}, detail)[0]);
  }
  static uint32_t Bits(float real) { return std::bit_cast<uint32_t>(real); }

  Texture texture_{.format = FindFormat("R32_FLOAT")->format,
                   .width = 2,
                   .height = 2,
                   .bytes = BytesOf({Bits(1), Bits(2), Bits(4), Bits(INFINITY)})};
  interp::TextureView view_ = interp::TextureView::Of(texture_, dxil::ResourceKind::kTexture2D).value();
};

TEST_F(SamplingTest, ATexelWithoutWeightDoesNotCount) {
  EXPECT_EQ(Sample("linear", 0.5, 0.25), 1.5);
  EXPECT_EQ(Sample("linear,maximum", 0.3, 0.25), 2);
  EXPECT_EQ(Sample("linear,minimum", 0.25, 0.7), 1);
}

TEST_F(SamplingTest, AnyCoordinateGivesATexel) {
  EXPECT_EQ(Sample("point,wrap", NAN, 1e30), 1);
  EXPECT_EQ(Sample("linear,clamp", -INFINITY, INFINITY), 4);
}

TEST_F(SamplingTest, AnisotropyTakesMoreTapsFromAFinerLevel) {
  const Sampler sampler{.max_anisotropy = 4};
  const interp::Detail detail = interp::Sampling(view_, sampler).DetailOf({}, {0, 1, 0}, {8, 0, 0});
  EXPECT_EQ(detail.level, 2);
  EXPECT_EQ(detail.taps, 4);
  EXPECT_EQ(Sample("point", 0.5, 0.25, {.taps = 2, .span = {1, 0, 0}}), 1.5);
}

}  // namespace
}  // namespace dxilkit::testing
