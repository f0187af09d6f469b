// What a shader keeps beside its module.
#pragma once

#include <optional>
#include <vector>

#include "container/build/resource_names.h"
#include "container/format/container.h"
#include "container/format/subobjects/subobject.h"

namespace dxilkit::container {

struct Retained {
  // The parts as loaded. After edited text, those that follow from the module have no data and only hold their place.
  std::optional<Container> container;

  // The rest is read from the parts where it is not stated here.
  std::optional<std::vector<Subobject>> subobjects;
  std::optional<std::vector<ResourceName>> names;
  std::optional<bool> program_has_reflection;  // Of a DXIL part that stands beside ILDB.
};

}  // namespace dxilkit::container
