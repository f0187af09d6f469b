// What a public Shader holds.
#pragma once

#include <memory>

#include "container/shader.h"
#include "dxilkit/shader.h"
#include "tools/api/lineage.h"

namespace dxilkit::detail {

struct ShaderState {
  static Shader Wrap(container::Shader shader, Lineage lineage = {}) {
    return Shader(std::make_unique<ShaderState>(ShaderState{std::move(shader), std::move(lineage)}));
  }
  static const container::Shader& Of(const Shader& shader) { return shader.state_->shader; }
  static container::Shader& ToChange(Shader& shader) {
    shader.state_->lineage.Extend();
    return shader.state_->shader;
  }

  container::Shader shader;
  Lineage lineage;
};

}  // namespace dxilkit::detail
