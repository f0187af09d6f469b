// The struct types and annotations that DXC would give a resource, so that reflection shows a new one like any other.
#pragma once

#include "absl/status/statusor.h"
#include "ir/dxil/edit/new_resource.h"

namespace dxilkit::dxil {

// Returns the type of one element of the resource's range, and fills in `resource`'s size or stride if it is not set.
absl::StatusOr<ir::TypeId> MakeHlslType(ir::Module& module, Metadata& metadata, const NewResource& description,
                                        Resource& resource);

}  // namespace dxilkit::dxil
