// Reading the RDAT part. Subobjects are all of it that cannot be derived from the module.
#pragma once

#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "container/format/subobjects/subobject.h"
#include "dxilkit/limits.h"

namespace dxilkit::container {

absl::StatusOr<std::vector<Subobject>> ReadRdatSubobjects(std::string_view data, const Limits& limits = {});

}  // namespace dxilkit::container
