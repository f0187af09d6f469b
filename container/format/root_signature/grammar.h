// The clauses, fields and words of HLSL's root-signature syntax: the one table behind printer, parser and checks.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "container/format/root_signature/root_signature.h"
#include "container/format/root_signature/value_syntax.h"
#include "ir/dxil/metadata/enums.h"

namespace dxilkit::container::grammar {

// The stages that a parameter can be visible to, by stored value from 1; 0 is all of them.
struct VisibleStage {
  dxil::ShaderKind stage;
  uint32_t deny_flag;
};
inline constexpr uint32_t kVisibleToAll = 0;
inline constexpr VisibleStage kVisibleStages[] = {
    {dxil::ShaderKind::kVertex, 0x2},    {dxil::ShaderKind::kHull, 0x4},   {dxil::ShaderKind::kDomain, 0x8},
    {dxil::ShaderKind::kGeometry, 0x10}, {dxil::ShaderKind::kPixel, 0x20}, {dxil::ShaderKind::kAmplification, 0x100},
    {dxil::ShaderKind::kMesh, 0x200},
};
inline constexpr NamedValue kVisibilityNames[] = {
    {"SHADER_VISIBILITY_ALL", kVisibleToAll}, {"SHADER_VISIBILITY_VERTEX", 1},   {"SHADER_VISIBILITY_HULL", 2},
    {"SHADER_VISIBILITY_DOMAIN", 3},          {"SHADER_VISIBILITY_GEOMETRY", 4}, {"SHADER_VISIBILITY_PIXEL", 5},
    {"SHADER_VISIBILITY_AMPLIFICATION", 6},   {"SHADER_VISIBILITY_MESH", 7},
};

inline constexpr uint32_t kLocalRootSignature = 0x80;
inline constexpr NamedValue kRootFlagNames[] = {
    {"ALLOW_INPUT_ASSEMBLER_INPUT_LAYOUT", 0x1},
    {"DENY_VERTEX_SHADER_ROOT_ACCESS", kVisibleStages[0].deny_flag},
    {"DENY_HULL_SHADER_ROOT_ACCESS", kVisibleStages[1].deny_flag},
    {"DENY_DOMAIN_SHADER_ROOT_ACCESS", kVisibleStages[2].deny_flag},
    {"DENY_GEOMETRY_SHADER_ROOT_ACCESS", kVisibleStages[3].deny_flag},
    {"DENY_PIXEL_SHADER_ROOT_ACCESS", kVisibleStages[4].deny_flag},
    {"ALLOW_STREAM_OUTPUT", 0x40},
    {"LOCAL_ROOT_SIGNATURE", kLocalRootSignature},
    {"DENY_AMPLIFICATION_SHADER_ROOT_ACCESS", kVisibleStages[5].deny_flag},
    {"DENY_MESH_SHADER_ROOT_ACCESS", kVisibleStages[6].deny_flag},
    {"CBV_SRV_UAV_HEAP_DIRECTLY_INDEXED", 0x400},
    {"SAMPLER_HEAP_DIRECTLY_INDEXED", 0x800},
};

inline constexpr uint32_t kDescriptorsVolatile = 0x1;
inline constexpr uint32_t kDataVolatile = 0x2;
inline constexpr uint32_t kDataStaticWhileSet = 0x4;
inline constexpr uint32_t kDataStatic = 0x8;
// A root descriptor takes the first three.
inline constexpr NamedValue kRangeFlagNames[] = {
    {"DATA_VOLATILE", kDataVolatile},
    {"DATA_STATIC_WHILE_SET_AT_EXECUTE", kDataStaticWhileSet},
    {"DATA_STATIC", kDataStatic},
    {"DESCRIPTORS_VOLATILE", kDescriptorsVolatile},
    {"DESCRIPTORS_STATIC_KEEPING_BUFFER_BOUNDS_CHECKS", 0x10000},
};

inline constexpr uint32_t kFilterReductionMask = 0x180;
inline constexpr uint32_t kComparisonFilter = 0x80;
inline constexpr uint32_t kFilterOfVersion12 = 0x54;
// clang-format off
#define DXILKIT_FILTERS(prefix, base)                            \
  {prefix "MIN_MAG_MIP_POINT", (base) + 0x00},                   \
  {prefix "MIN_MAG_POINT_MIP_LINEAR", (base) + 0x01},            \
  {prefix "MIN_POINT_MAG_LINEAR_MIP_POINT", (base) + 0x04},      \
  {prefix "MIN_POINT_MAG_MIP_LINEAR", (base) + 0x05},            \
  {prefix "MIN_LINEAR_MAG_MIP_POINT", (base) + 0x10},            \
  {prefix "MIN_LINEAR_MAG_POINT_MIP_LINEAR", (base) + 0x11},     \
  {prefix "MIN_MAG_LINEAR_MIP_POINT", (base) + 0x14},            \
  {prefix "MIN_MAG_MIP_LINEAR", (base) + 0x15},                  \
  {prefix "MIN_MAG_ANISOTROPIC_MIP_POINT", (base) + kFilterOfVersion12}, \
  {prefix "ANISOTROPIC", (base) + 0x55}
// clang-format on
inline constexpr NamedValue kFilterNames[] = {
    DXILKIT_FILTERS("FILTER_", 0),
    DXILKIT_FILTERS("FILTER_COMPARISON_", kComparisonFilter),
    DXILKIT_FILTERS("FILTER_MINIMUM_", 0x100),
    DXILKIT_FILTERS("FILTER_MAXIMUM_", 0x180),
};
#undef DXILKIT_FILTERS

inline constexpr NamedValue kAddressNames[] = {
    {"TEXTURE_ADDRESS_WRAP", 1},   {"TEXTURE_ADDRESS_MIRROR", 2},      {"TEXTURE_ADDRESS_CLAMP", 3},
    {"TEXTURE_ADDRESS_BORDER", 4}, {"TEXTURE_ADDRESS_MIRROR_ONCE", 5},
};
inline constexpr uint32_t kNoComparison = 0;
inline constexpr NamedValue kComparisonNames[] = {
    {"COMPARISON_NEVER", 1},         {"COMPARISON_LESS", 2},    {"COMPARISON_EQUAL", 3},
    {"COMPARISON_LESS_EQUAL", 4},    {"COMPARISON_GREATER", 5}, {"COMPARISON_NOT_EQUAL", 6},
    {"COMPARISON_GREATER_EQUAL", 7}, {"COMPARISON_ALWAYS", 8},  {"COMPARISON_NONE", kNoComparison},
};
inline constexpr NamedValue kBorderNames[] = {
    {"STATIC_BORDER_COLOR_TRANSPARENT_BLACK", 0}, {"STATIC_BORDER_COLOR_OPAQUE_BLACK", 1},
    {"STATIC_BORDER_COLOR_OPAQUE_WHITE", 2},      {"STATIC_BORDER_COLOR_OPAQUE_BLACK_UINT", 3},
    {"STATIC_BORDER_COLOR_OPAQUE_WHITE_UINT", 4},
};
inline constexpr uint32_t kUintBorderColor = 0x1;
inline constexpr uint32_t kNonNormalizedCoordinates = 0x2;
inline constexpr NamedValue kSamplerFlagNames[] = {{"UINT_BORDER_COLOR", kUintBorderColor},
                                                   {"NON_NORMALIZED_COORDINATES", kNonNormalizedCoordinates}};
inline constexpr NamedValue kCountNames[] = {{"unbounded", kUnboundedDescriptors}};
inline constexpr NamedValue kOffsetNames[] = {{"DESCRIPTOR_RANGE_OFFSET_APPEND", kAppendOffset}};
// The shortest spelling of these lies just outside a float's range, and DXC would refuse it.
inline constexpr NamedValue kFloatNames[] = {{"3.402823466e+38", 0x7F7FFFFF}, {"-3.402823466e+38", 0xFF7FFFFF}};

inline constexpr ValueSyntax kNumber;
inline constexpr ValueSyntax kFloat{ValueSyntax::kFloat, kFloatNames};
inline constexpr ValueSyntax kVisibility{ValueSyntax::kInteger, kVisibilityNames};
inline constexpr ValueSyntax kRootFlags{ValueSyntax::kFlags, kRootFlagNames};
inline constexpr ValueSyntax kRangeFlags{ValueSyntax::kFlags, kRangeFlagNames};
inline constexpr ValueSyntax kDescriptorFlags{ValueSyntax::kFlags, {kRangeFlagNames, 3}};
inline constexpr ValueSyntax kSamplerFlags{ValueSyntax::kFlags, kSamplerFlagNames};
inline constexpr ValueSyntax kFilter{ValueSyntax::kInteger, kFilterNames};
inline constexpr ValueSyntax kAddress{ValueSyntax::kInteger, kAddressNames};
inline constexpr ValueSyntax kComparison{ValueSyntax::kInteger, kComparisonNames};

enum class Presence : uint8_t { kOptional, kRequired, kFromVersion11, kFromVersion12 };

template <typename Record>
struct Field {
  std::string_view key;
  uint32_t Record::*word;
  ValueSyntax syntax;
  Presence presence = Presence::kOptional;
};

inline constexpr Field<RootParameter> kTableFields[] = {{"visibility", &RootParameter::visibility, kVisibility}};
inline constexpr Field<RootParameter> kConstantsFields[] = {
    {"num32BitConstants", &RootParameter::constant_count, kNumber, Presence::kRequired},
    {"space", &RootParameter::space, kNumber},
    kTableFields[0],
};
inline constexpr Field<RootParameter> kDescriptorFields[] = {
    {"space", &RootParameter::space, kNumber},
    kTableFields[0],
    {"flags", &RootParameter::flags, kDescriptorFlags, Presence::kFromVersion11},
};
inline constexpr Field<DescriptorRange> kRangeFields[] = {
    {"numDescriptors", &DescriptorRange::count, {ValueSyntax::kInteger, kCountNames}},
    {"space", &DescriptorRange::space, kNumber},
    {"offset", &DescriptorRange::offset, {ValueSyntax::kInteger, kOffsetNames}},
    {"flags", &DescriptorRange::flags, kRangeFlags, Presence::kFromVersion11},
};
inline constexpr Field<StaticSampler> kSamplerFields[] = {
    {"filter", &StaticSampler::filter, kFilter},
    {"addressU", &StaticSampler::address_u, kAddress},
    {"addressV", &StaticSampler::address_v, kAddress},
    {"addressW", &StaticSampler::address_w, kAddress},
    {"mipLODBias", &StaticSampler::mip_lod_bias, kFloat},
    {"maxAnisotropy", &StaticSampler::max_anisotropy, kNumber},
    {"comparisonFunc", &StaticSampler::comparison, kComparison},
    {"borderColor", &StaticSampler::border_color, {ValueSyntax::kInteger, kBorderNames}},
    {"minLOD", &StaticSampler::min_lod, kFloat},
    {"maxLOD", &StaticSampler::max_lod, kFloat},
    {"space", &StaticSampler::space, kNumber},
    {"visibility", &StaticSampler::visibility, kVisibility},
    {"flags", &StaticSampler::flags, kSamplerFlags, Presence::kFromVersion12},
};

// `keyword(register, key = value, ...)`. A table has ranges in place of the register.
template <typename Record>
struct Clause {
  std::string_view keyword;
  dxil::ResourceClass register_class;
  std::span<const Field<Record>> fields;
};

inline constexpr std::string_view kRootFlagsKeyword = "RootFlags";
// By RootParameterType.
inline constexpr Clause<RootParameter> kParameterClauses[] = {
    {"DescriptorTable", dxil::ResourceClass::kInvalid, kTableFields},
    {"RootConstants", dxil::ResourceClass::kCBuffer, kConstantsFields},
    {"CBV", dxil::ResourceClass::kCBuffer, kDescriptorFields},
    {"SRV", dxil::ResourceClass::kSRV, kDescriptorFields},
    {"UAV", dxil::ResourceClass::kUAV, kDescriptorFields},
};
// By RangeType.
inline constexpr Clause<DescriptorRange> kRangeClauses[] = {
    {"SRV", dxil::ResourceClass::kSRV, kRangeFields},
    {"UAV", dxil::ResourceClass::kUAV, kRangeFields},
    {"CBV", dxil::ResourceClass::kCBuffer, kRangeFields},
    {"Sampler", dxil::ResourceClass::kSampler, kRangeFields},
};
inline constexpr Clause<StaticSampler> kSamplerClause{"StaticSampler", dxil::ResourceClass::kSampler, kSamplerFields};

inline const auto& ClauseOf(const RootParameter& parameter) {
  return kParameterClauses[static_cast<size_t>(parameter.type)];
}
inline const auto& ClauseOf(const DescriptorRange& range) { return kRangeClauses[static_cast<size_t>(range.type)]; }
inline const auto& ClauseOf(const StaticSampler&) { return kSamplerClause; }

}  // namespace dxilkit::container::grammar
