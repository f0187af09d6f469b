// Reading the RDAT part. Subobjects are all of it that cannot be derived from the module.
#pragma once

#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "container/format/subobjects/subobject.h"
#include "dxilkit/limits.h"
#include "dxilkit/reflection.h"

namespace dxilkit::container {

absl::StatusOr<std::vector<Subobject>> ReadRdatSubobjects(std::string_view data, const Limits& limits = {});
// `resource_count` is that of the module, whose resources the part lists in binding order.
absl::StatusOr<std::vector<ReflectedFunction>> ReadRdatFunctions(std::string_view data, size_t resource_count,
                                                                 const Limits& limits);

}  // namespace dxilkit::container
