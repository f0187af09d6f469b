// Making a library's resources the shader's, and the library's handles those of the shader's model.
#pragma once

#include <vector>

#include "ir/dxil/metadata/metadata.h"
#include "passes/patch/exports.h"
#include "passes/support/pass.h"

namespace dxilkit::passes {

// A variable that was copied from a library, where it stood for a resource.
struct LinkedResource {
  GlobalId variable;
  const Library* library = nullptr;
  const dxil::Resource* record = nullptr;  // In the library's program.
};

// Takes those that the code uses. One at the registers of a resource of the shader, or with its name and no register,
// is that resource. `own` are the shader's, with their names.
absl::Status BindLinkedResources(ir::Module& module, PassContext& context, const dxil::ResourceTable& own,
                                 absl::Span<const LinkedResource> linked);

}  // namespace dxilkit::passes
