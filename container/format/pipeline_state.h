// The PSV0 part, versions 0 to 4: what the runtime needs to check a pipeline without reading the module.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"

namespace dxilkit::container {

// Fields that the part's version lacks are zero.
struct PipelineInfo {
  // By stage; "flag" is the word's low byte.
  //   vertex         position-written flag
  //   hull           input control points; output control points; domain; output primitive
  //   domain         input control points; position-written flag; domain
  //   geometry       input primitive; output topology; stream mask; position-written flag
  //   pixel          depth-output flag | per-sample flag << 8
  //   mesh           groupshared bytes; those that depend on the view id; payload bytes; vertices | primitives << 16
  //   amplification  payload bytes
  std::array<uint32_t, 4> stage{};
  uint32_t min_wave_size = 0;
  uint32_t max_wave_size = UINT32_MAX;
  // Version 1
  uint8_t shader_kind = 0;
  uint8_t uses_view_id = 0;
  // Geometry: the greatest vertex count. Hull, domain and mesh: the third signature's rows | mesh topology << 8.
  uint16_t stage_extra = 0;
  std::array<uint8_t, 3> element_counts{};  // Input, output, third signature.
  uint8_t input_rows = 0;
  std::array<uint8_t, 4> output_rows{};  // By stream.
  // Version 2
  std::array<uint32_t, 3> thread_counts{};
  // Version 3
  uint32_t entry_name = 0;  // An offset into PipelineStatePart::strings.
  // Version 4
  uint32_t groupshared_bytes = 0;

  bool operator==(const PipelineInfo&) const = default;
};

enum class PipelineResourceType : uint32_t {
  kInvalid,
  kSampler,
  kCBuffer,
  kTypedSrv,
  kRawSrv,
  kStructuredSrv,
  kTypedUav,
  kRawUav,
  kStructuredUav,
  kStructuredUavWithCounter,
};

struct PipelineResource {
  static constexpr uint32_t kUsedByAtomic64 = 1;

  PipelineResourceType type = PipelineResourceType::kInvalid;
  uint32_t space = 0;
  uint32_t first_register = 0;
  uint32_t last_register = 0;  // UINT32_MAX if unbounded.
  // Version 2
  uint32_t kind = 0;
  uint32_t flags = 0;

  bool operator==(const PipelineResource&) const = default;
};

struct PipelineElement {
  uint32_t name = 0;     // An offset into PipelineStatePart::strings.
  uint32_t indices = 0;  // A position in PipelineStatePart::semantic_indices.
  uint8_t rows = 0;
  uint8_t start_row = 0;
  uint8_t columns = 0;
  uint8_t start_column = 0;
  bool allocated = false;
  uint8_t semantic_kind = 0;
  uint8_t component_type = 0;
  uint8_t interpolation = 0;
  uint8_t dynamic_index_mask = 0;
  uint8_t stream = 0;

  bool operator==(const PipelineElement&) const = default;
};

struct PipelineStatePart {
  static constexpr uint32_t kNewestVersion = 4;

  // Goes by the part's own size fields. Of a version newer than ours it reads the fields that we know.
  static absl::StatusOr<PipelineStatePart> Parse(std::string_view data);
  std::string Serialize() const;

  std::string_view EntryName() const;

  uint32_t version = kNewestVersion;
  PipelineInfo info;
  std::vector<PipelineResource> resources;
  // Version 1
  std::string strings;  // Each ends in NUL; padded to a word.
  std::vector<uint32_t> semantic_indices;
  std::vector<PipelineElement> elements;   // As counted in info.element_counts.
  std::vector<uint32_t> dependency_words;  // The view-id masks, then the dependency tables.
};

}  // namespace dxilkit::container
