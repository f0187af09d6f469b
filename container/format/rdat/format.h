// The outline of an RDAT part: a version, then sections that hold strings, arrays, bytes or a table of records.
#pragma once

#include <cstdint>

namespace dxilkit::container::rdat {

inline constexpr uint32_t kVersion = 0x10;
inline constexpr uint32_t kNoReference = UINT32_MAX;
// Kind and name, then up to four words for the fields.
inline constexpr uint32_t kSubobjectBytes = 24;

enum class Section : uint32_t {
  kStrings = 1,
  kArrays,
  kResources,
  kFunctions,
  kRawBytes,
  kSubobjects,
  kNodeIds,
  kNodeIoAttributes,
  kNodeAttributes,
  kNodeIos,
  kNodeShaders,
  kSignatureElements = 13,
  kVertexShaders,
  kPixelShaders,
  kHullShaders,
  kDomainShaders,
  kGeometryShaders,
  kComputeShaders,
  kMeshShaders,
  kAmplificationShaders,
};
inline constexpr uint32_t kSectionEnd = static_cast<uint32_t>(Section::kAmplificationShaders) + 1;

}  // namespace dxilkit::container::rdat
