// What the values of DXIL's enumerations are called, in tables by value. Those that a listing shows are DXC's words.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace dxilkit::dxil {

// clang-format off
inline constexpr std::string_view kInterpolations[] = {
    "", "nointerpolation", "linear", "centroid", "noperspective", "noperspective centroid", "sample",
    "noperspective sample"};
inline constexpr std::string_view kClassNames[] = {"SRV", "UAV", "CBuffer", "Sampler"};
inline constexpr std::string_view kSamplerKinds[] = {"default", "comparison", "mono"};
inline constexpr std::string_view kFeedbackNames[] = {"MinMip", "MipRegionUsed"};
inline constexpr std::string_view kDomains[] = {"invalid", "isoline", "tri", "quad"};
inline constexpr std::string_view kPartitionings[] = {"invalid", "integer", "pow2", "fractional_odd", "fractional_even"};
inline constexpr std::string_view kOutputPrimitives[] = {"invalid", "point", "line", "triangle_cw", "triangle_ccw"};
inline constexpr std::string_view kInputPrimitives[] = {
    "invalid", "point", "line", "triangle", "invalid", "invalid", "lineadj", "triangleadj"};
inline constexpr std::string_view kTopologies[] = {"invalid", "point", "invalid", "line", "invalid", "triangle"};
inline constexpr std::string_view kMeshTopologies[] = {"undefined", "line", "triangle"};
inline constexpr std::string_view kLaunchTypes[] = {"invalid", "broadcasting", "coalescing", "thread", "mesh"};
inline constexpr std::string_view kOrientations[] = {"undefined", "row_major", "column_major"};

// By bit.
inline constexpr std::string_view kShaderFlagNames[] = {
    "no optimization", "no refactoring", "doubles", "early depth", "raw and structured buffers", "low precision",
    "double extensions", "msad", "all resources bound", "viewport or array index", "inner coverage", "stencil ref",
    "tiled resources", "more typed UAV formats", "level 9 comparison filtering", "64 UAVs", "UAVs at every stage",
    "raw and structured buffers in 4.x", "rasterizer ordered views", "wave operations", "64-bit integers", "view id",
    "barycentrics", "native 16-bit types", "shading rate", "ray tracing 1.1", "sampler feedback",
    "64-bit atomics on typed resources", "64-bit atomics on groupshared", "derivatives in mesh stages",
    "resource heap", "sampler heap", "64-bit atomics on the heap", "resources do not alias",
    "advanced texture operations", "writable MSAA textures", "", "SampleCmp with gradient or bias",
    "extended command info", "derivatives", "needs a group"};
// clang-format on

// `words[index]`, or `otherwise` past the end.
template <typename Index, size_t kCount>
constexpr std::string_view WordAt(const std::string_view (&words)[kCount], Index index,
                                  std::string_view otherwise = "invalid") {
  return static_cast<size_t>(index) < kCount ? words[static_cast<size_t>(index)] : otherwise;
}

// "patch3" too.
std::string InputPrimitiveName(uint32_t primitive);
// The words of the bits that are set, with " | " between; "bit 7" where there is none, and "none" for no bit.
std::string SpellFlags(std::span<const std::string_view> words, uint64_t bits);

}  // namespace dxilkit::dxil
