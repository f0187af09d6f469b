// Where in the source an instruction came from, by its debug location.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "ir/module.h"

namespace dxilkit::ir {

struct SourcePlace {
  std::string_view file;
  uint32_t line = 0;
  uint32_t column = 0;
  std::string_view function;
};

// The location itself, then each call that it was inlined into. The views are of the module's strings.
std::vector<SourcePlace> SourcePlacesOf(const Module& module, MdId location);

}  // namespace dxilkit::ir
