// Changing a loaded shader's module by hand.
#pragma once

#include "container/shader.h"

namespace dxilkit::testing {

// `change` takes the ir::Module and returns a status.
template <typename Change>
absl::Status ChangeModule(container::Shader& shader, Change change) {
  return shader.Change([&](dxil::ShaderModule& owner, const auto&) {
    return owner.Change([&](ir::Module& module) -> absl::StatusOr<bool> {
      RETURN_IF_ERROR(change(module));
      return true;
    });
  });
}

}  // namespace dxilkit::testing
