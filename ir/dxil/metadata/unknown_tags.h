// The part of a list of tags and values that the typed view does not understand and writes back as it was.
#pragma once

#include <cstdint>
#include <vector>

#include "ir/value.h"

namespace dxilkit::dxil {

struct UnknownTag {
  uint32_t tag = 0;
  ir::MdId value;
  bool operator==(const UnknownTag&) const = default;
};
using UnknownTags = std::vector<UnknownTag>;

}  // namespace dxilkit::dxil
