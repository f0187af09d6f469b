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

// For each scope of a location, the subprogram around it; or some other node, if there is none.
using SubprogramTable = SideTable<MdId, MdId>;
SubprogramTable FindSubprograms(const MetadataPool& pool);

// The location itself, then each call that it was inlined into. The views are of the module's strings. A scope that the
// table lacks takes a walk through those around it.
std::vector<SourcePlace> SourcePlacesOf(const Module& module, MdId location, const SubprogramTable& subprograms = {});

}  // namespace dxilkit::ir
