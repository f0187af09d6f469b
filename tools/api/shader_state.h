// What a public Shader holds.
#pragma once

#include <memory>
#include <type_traits>
#include <utility>

#include "container/shader.h"
#include "dxilkit/shader.h"
#include "tools/api/code_index.h"
#include "tools/api/lineage.h"

namespace dxilkit::detail {

struct ShaderState {
  static Shader Wrap(container::Shader shader, Lineage lineage = {}, bool is_verified = false) {
    Shader wrapped(std::make_unique<ShaderState>(ShaderState{std::move(shader), std::move(lineage), is_verified}));
    wrapped.state_->Reindex();
    return wrapped;
  }
  static const container::Shader& Of(const Shader& shader) { return shader.state_->shader; }
  // Every change goes through this. It returns what `change` does.
  template <typename Function>
  static auto Change(Shader& shader, Function change) {
    ShaderState& state = *shader.state_;
    state.lineage.Extend();
    state.is_verified = false;
    std::invoke_result_t<Function, container::Shader&> result;
    try {
      result = change(state.shader);
    } catch (...) {
      state.Reindex();
      throw;
    }
    state.Reindex();
    return result;
  }

  void Reindex() {
    // For the case that memory runs out on the way.
    index->Forget();
    if (!shader.has_module() || !shader.options().indexes_code) return;
    const auto version = [&] { return std::pair(shader.change_count(), shader.module().constants.size()); };
    if (listed_version != version())
      shader.InternConstants([&](ir::Module& module) { index->lists = InternMembers(module); });
    listed_version = version();
    index->numbers.emplace(shader.module());
    index->Survey(shader.module());
  }

  container::Shader shader;
  Lineage lineage;
  bool is_verified = false;  // Its module, so that the next edit need not begin with that.
  std::shared_ptr<CodeIndex> index = std::make_shared<CodeIndex>();
  std::pair<uint64_t, size_t> listed_version;
};

}  // namespace dxilkit::detail
