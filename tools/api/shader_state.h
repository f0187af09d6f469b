// What a public Shader holds.
#pragma once

#include <memory>

#include "container/shader.h"
#include "dxilkit/shader.h"

namespace dxilkit::detail {

struct ShaderState {
  static Shader Wrap(container::Shader shader) {
    return Shader(std::make_unique<ShaderState>(ShaderState{std::move(shader)}));
  }
  static const container::Shader& Of(const Shader& shader) { return shader.state_->shader; }
  static container::Shader& Of(Shader& shader) { return shader.state_->shader; }

  container::Shader shader;
};

}  // namespace dxilkit::detail
