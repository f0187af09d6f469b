// The most that each limit may be. Every limit that comes through the API passes here.
#pragma once

#include "dxilkit/formats.h"
#include "dxilkit/limits.h"

namespace dxilkit::detail {

Limits Bounded(Limits limits);
LoadOptions Bounded(LoadOptions options);

}  // namespace dxilkit::detail
