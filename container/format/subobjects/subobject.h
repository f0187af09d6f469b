// The raytracing subobjects of a library, as plain structs. Compiled libraries keep them in RDAT alone
// (container/format/rdat/read.h reads them from there); before that they are the metadata dx.subobjects.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "ir/dxil/metadata/enums.h"

namespace dxilkit::container {

using dxil::SubobjectKind;

// Each kind uses a few of the fields (container/format/subobjects/schema.h says which) and leaves the rest empty.
struct Subobject {
  SubobjectKind kind = SubobjectKind::kStateObjectConfig;
  std::string name;

  uint32_t flags = 0;
  uint32_t max_payload_bytes = 0;
  uint32_t max_attribute_bytes = 0;
  uint32_t max_recursion_depth = 0;
  uint32_t hit_group_type = 0;
  std::string any_hit;
  std::string closest_hit;
  std::string intersection;
  std::string associated;  // The name of another subobject.
  std::vector<std::string> exports;
  std::string root_signature;         // As in an RTS0 part.
  std::string root_signature_source;  // Only the metadata has it.

  bool operator==(const Subobject&) const = default;
};

}  // namespace dxilkit::container
