// Reflecting resources.
#pragma once

#include <vector>

#include "dxilkit/reflection.h"
#include "ir/dxil/shader_module.h"

namespace dxilkit::container {

// Without fields. `record` is null for a resource from a heap.
ReflectedBinding ReflectBinding(const ir::Module& module, const dxil::Resource* record,
                                const dxil::ResourceProperties& properties, bool native_16bit);

// In binding order. `named` has the names and layouts, and `program` the code; both have metadata.
absl::StatusOr<std::vector<ReflectedBinding>> ReflectBindings(const dxil::ShaderModule& program,
                                                              const dxil::ShaderModule& named, const Limits& limits);

}  // namespace dxilkit::container
