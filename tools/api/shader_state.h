// What a public Shader holds.
#pragma once

#include <memory>

#include "container/shader.h"
#include "dxilkit/shader.h"
#include "tools/api/code_index.h"
#include "tools/api/lineage.h"

namespace dxilkit::detail {

struct ShaderState {
  static Shader Wrap(container::Shader shader, Lineage lineage = {}, bool is_verified = false) {
    return Shader(std::make_unique<ShaderState>(ShaderState{std::move(shader), std::move(lineage), is_verified}));
  }
  static const container::Shader& Of(const Shader& shader) { return shader.state_->shader; }
  static container::Shader& ToChange(Shader& shader) {
    shader.state_->lineage.Extend();
    shader.state_->is_verified = false;
    shader.state_->index = std::make_shared<CodeIndex>();
    return shader.state_->shader;
  }

  container::Shader shader;
  Lineage lineage;
  bool is_verified = false;  // Its module, so that the next edit need not begin with that.
  std::shared_ptr<CodeIndex> index = std::make_shared<CodeIndex>();
};

}  // namespace dxilkit::detail
