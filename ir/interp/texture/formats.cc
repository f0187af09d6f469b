#include "ir/interp/texture/formats.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>

#include "ir/interp/real_ops.h"
#include "ir/support/scan.h"

namespace dxilkit::interp {
namespace {

using Kind = FormatInfo::Kind;

constexpr size_t kAlpha = 3;
constexpr int kSharedFractionBits = 9;
constexpr int kSharedBias = 15 + kSharedFractionBits;

// A name says it all: the channels from the lowest bits on, then their kind. Of depth and stencil, only depth is seen.
constexpr FormatInfo Row(uint32_t number, std::string_view name) {
  FormatInfo info{static_cast<TexelFormat>(number), name};
  uint32_t shift = 0;
  size_t at = 0;
  while (name[at] != '_') {
    const char letter = name[at++];
    const size_t channel = std::string_view("RGBA").find(letter == 'D' ? 'R' : letter);
    uint32_t bits = 0;
    while (name[at] <= '9') bits = bits * 10 + (name[at++] - '0');
    if (channel != std::string_view::npos) info.channels[channel] = {shift, bits};
    shift += bits;
  }
  const bool has_stencil = name.find('8', at) != std::string_view::npos;
  info.bytes = (has_stencil ? std::bit_ceil(shift + kByteBits) : shift) / kByteBits;
  constexpr std::string_view kKindNames[] = {"_FLOAT",     "_UNORM", "_UNORM_SRGB", "_SNORM",
                                             "_SHAREDEXP", "_UINT",  "_SINT"};
  for (size_t kind = 0; kind < std::size(kKindNames); ++kind) {
    if (name.substr(at).starts_with(kKindNames[kind])) info.kind = static_cast<Kind>(kind);
  }
  return info;
}

// clang-format off
constexpr FormatInfo kFormats[] = {
    Row(2, "R32G32B32A32_FLOAT"),         Row(3, "R32G32B32A32_UINT"),          Row(4, "R32G32B32A32_SINT"),
    Row(6, "R32G32B32_FLOAT"),            Row(7, "R32G32B32_UINT"),             Row(8, "R32G32B32_SINT"),
    Row(10, "R16G16B16A16_FLOAT"),        Row(11, "R16G16B16A16_UNORM"),        Row(12, "R16G16B16A16_UINT"),
    Row(13, "R16G16B16A16_SNORM"),        Row(14, "R16G16B16A16_SINT"),         Row(16, "R32G32_FLOAT"),
    Row(17, "R32G32_UINT"),               Row(18, "R32G32_SINT"),               Row(20, "D32_FLOAT_S8X24_UINT"),
    Row(21, "R32_FLOAT_X8X24_TYPELESS"),  Row(24, "R10G10B10A2_UNORM"),         Row(25, "R10G10B10A2_UINT"),
    Row(26, "R11G11B10_FLOAT"),           Row(28, "R8G8B8A8_UNORM"),            Row(29, "R8G8B8A8_UNORM_SRGB"),
    Row(30, "R8G8B8A8_UINT"),             Row(31, "R8G8B8A8_SNORM"),            Row(32, "R8G8B8A8_SINT"),
    Row(34, "R16G16_FLOAT"),              Row(35, "R16G16_UNORM"),              Row(36, "R16G16_UINT"),
    Row(37, "R16G16_SNORM"),              Row(38, "R16G16_SINT"),               Row(40, "D32_FLOAT"),
    Row(41, "R32_FLOAT"),                 Row(42, "R32_UINT"),                  Row(43, "R32_SINT"),
    Row(45, "D24_UNORM_S8_UINT"),         Row(46, "R24_UNORM_X8_TYPELESS"),     Row(49, "R8G8_UNORM"),
    Row(50, "R8G8_UINT"),                 Row(51, "R8G8_SNORM"),                Row(52, "R8G8_SINT"),
    Row(54, "R16_FLOAT"),                 Row(55, "D16_UNORM"),                 Row(56, "R16_UNORM"),
    Row(57, "R16_UINT"),                  Row(58, "R16_SNORM"),                 Row(59, "R16_SINT"),
    Row(61, "R8_UNORM"),                  Row(62, "R8_UINT"),                   Row(63, "R8_SNORM"),
    Row(64, "R8_SINT"),                   Row(65, "A8_UNORM"),                  Row(67, "R9G9B9E5_SHAREDEXP"),
    Row(85, "B5G6R5_UNORM"),              Row(86, "B5G5R5A1_UNORM"),            Row(87, "B8G8R8A8_UNORM"),
    Row(88, "B8G8R8X8_UNORM"),            Row(91, "B8G8R8A8_UNORM_SRGB"),       Row(93, "B8G8R8X8_UNORM_SRGB"),
    Row(115, "B4G4R4A4_UNORM"),
};
// clang-format on

uint32_t BitsOf(double real) { return static_cast<uint32_t>(FromReal(real, kWordBits)); }
double Greatest(uint32_t bits) { return static_cast<double>(LowBits(UINT64_MAX, bits)); }
// A NaN gives 0.
double Clamped(double real, double least, double most) { return std::isnan(real) ? 0 : std::clamp(real, least, most); }

uint32_t SrgbToLinear(uint32_t byte) {
  static const auto kTable = [] {
    std::array<uint32_t, UINT8_MAX + 1> table{};
    for (size_t index = 0; index < table.size(); ++index) {
      const double real = static_cast<double>(index) / UINT8_MAX;
      table[index] = BitsOf(real <= 0.04045 ? real / 12.92 : std::pow((real + 0.055) / 1.055, 2.4));
    }
    return table;
  }();
  return kTable[byte];
}

double LinearToSrgb(double real) { return real <= 0.0031308 ? real * 12.92 : 1.055 * std::pow(real, 1 / 2.4) - 0.055; }

// Floats of 10 and 11 bits are halves without the sign and the lowest bits.
uint32_t DroppedBits(uint32_t bits) { return bits == kHalfBits ? 0 : kHalfBits - 1 - bits; }

uint32_t DecodeChannel(Kind kind, uint32_t field, uint32_t bits) {
  switch (kind) {
    case Kind::kFloat:
      return bits == kWordBits ? field : BitsOf(ToReal(field << DroppedBits(bits), kHalfBits));
    case Kind::kUnorm:
      return std::bit_cast<uint32_t>(static_cast<float>(field) / static_cast<float>((1U << bits) - 1));
    case Kind::kSrgb:
      return SrgbToLinear(field);
    case Kind::kSnorm:
      return BitsOf(std::max(static_cast<double>(SignExtend(field, bits)) / Greatest(bits - 1), -1.0));
    case Kind::kSint:
      return static_cast<uint32_t>(SignExtend(field, bits));
    default:
      return field;
  }
}

int64_t EncodeChannel(Kind kind, uint32_t word, uint32_t bits) {
  const double real = std::bit_cast<float>(word);
  switch (kind) {
    case Kind::kFloat:
      if (bits == kWordBits) return word;
      return static_cast<int64_t>(TruncateToHalf(bits < kHalfBits && real <= 0 ? 0 : real) >> DroppedBits(bits));
    case Kind::kUnorm:
      return std::llround(Clamped(real, 0, 1) * Greatest(bits));
    case Kind::kSrgb:
      return std::llround(LinearToSrgb(Clamped(real, 0, 1)) * Greatest(bits));
    case Kind::kSnorm:
      return std::llround(Clamped(real, -1, 1) * Greatest(bits - 1));
    case Kind::kSint:
      return std::llround(Clamped(static_cast<int32_t>(word), -1 - Greatest(bits - 1), Greatest(bits - 1)));
    default:
      return std::llround(Clamped(word, 0, Greatest(bits)));
  }
}

uint32_t EncodeSharedExponent(const Texel& texel) {
  constexpr double kMost = 65408;
  std::array<double, kAlpha> reals{};
  for (size_t index = 0; index < kAlpha; ++index) reals[index] = Clamped(std::bit_cast<float>(texel[index]), 0, kMost);
  const auto fraction = [](double real, int exponent) {
    return std::llround(std::ldexp(real, kSharedBias - exponent));
  };
  int exponent = 0;
  while (fraction(std::ranges::max(reals), exponent) >> kSharedFractionBits != 0) ++exponent;
  auto word = static_cast<uint32_t>(exponent);
  for (size_t index = kAlpha; index-- > 0;)
    word = word << kSharedFractionBits | static_cast<uint32_t>(fraction(reals[index], exponent));
  return word;
}

Kind KindOfChannel(Kind kind, size_t channel) { return kind == Kind::kSrgb && channel == kAlpha ? Kind::kUnorm : kind; }

}  // namespace

Texel FormatInfo::Decode(const Texel& stored) const {
  if (bytes == sizeof(Texel)) return stored;
  Texel texel{0, 0, 0, is_integer() ? 1 : std::bit_cast<uint32_t>(1.0F)};
  for (size_t index = 0; index < texel.size(); ++index) {
    const auto [shift, bits] = channels[index];
    if (bits == 0) continue;
    const auto field = static_cast<uint32_t>(LowBits(stored[shift / kWordBits] >> shift % kWordBits, bits));
    texel[index] = kind == Kind::kSharedExponent
                       ? BitsOf(std::ldexp(field, static_cast<int>(stored[0] >> 3 * kSharedFractionBits) - kSharedBias))
                       : DecodeChannel(KindOfChannel(kind, index), field, bits);
  }
  return texel;
}

Texel FormatInfo::DecodeAt(const std::string& texels, size_t index) const {
  Texel stored{};
  std::memcpy(stored.data(), &texels[index * bytes], bytes);
  return Decode(stored);
}

Texel FormatInfo::Encode(const Texel& texel) const {
  if (kind == Kind::kSharedExponent) return {EncodeSharedExponent(texel)};
  Texel stored{};
  for (size_t index = 0; index < texel.size(); ++index) {
    const auto [shift, bits] = channels[index];
    if (bits == 0) continue;
    const auto field = static_cast<uint64_t>(EncodeChannel(KindOfChannel(kind, index), texel[index], bits));
    stored[shift / kWordBits] |= static_cast<uint32_t>(LowBits(field, bits)) << shift % kWordBits;
  }
  return stored;
}

Texel FormatInfo::FromColor(const Texture::Color& color) const {
  Texel texel = Decode({});
  for (size_t index = 0; index < texel.size(); ++index) {
    if (channels[index].bits == 0) continue;
    const bool is_normalized = kind >= Kind::kUnorm && kind <= Kind::kSnorm;
    const double real = is_normalized ? Clamped(color[index], kind == Kind::kSnorm ? -1 : 0, 1) : color[index];
    texel[index] = is_integer()
                       ? static_cast<uint32_t>(SaturateToInteger(real, kWordBits, kind == Kind::kSint).low_word())
                       : BitsOf(real);
  }
  return texel;
}

Texture::Color FormatInfo::ToColor(const Texel& texel) const {
  Texture::Color color{};
  std::ranges::transform(texel, color.begin(), [&](uint32_t word) -> double {
    if (!is_integer()) return std::bit_cast<float>(word);
    return kind == Kind::kSint ? static_cast<double>(static_cast<int32_t>(word)) : word;
  });
  return color;
}

const FormatInfo* FindFormat(TexelFormat format) {
  const FormatInfo* found = std::ranges::find(kFormats, format, &FormatInfo::format);
  return found != std::end(kFormats) ? found : nullptr;
}

const FormatInfo* FindFormat(std::string_view name) {
  const FormatInfo* found =
      std::ranges::find_if(kFormats, [&](const FormatInfo& info) { return EqualsIgnoreCase(info.name, name); });
  return found != std::end(kFormats) ? found : nullptr;
}

const FormatInfo& WordFormat(Kind kind, uint32_t components) {
  // Each is followed by its unsigned and its signed form.
  constexpr uint32_t kFloats[] = {41, 16, 6, 2};
  const uint32_t step = kind == Kind::kUint ? 1 : kind == Kind::kSint ? 2 : 0;
  return *FindFormat(static_cast<TexelFormat>(kFloats[std::clamp(components, 1U, 4U) - 1] + step));
}

}  // namespace dxilkit::interp
