// Sending an output through a function before it leaves the shader.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "ir/dxil/metadata/metadata.h"
#include "passes/support/pass.h"

namespace dxilkit::passes {

// One row of an element.
struct Output {
  const dxil::EntryPoint* entry = nullptr;
  dxil::ShaderKind stage{};
  dxil::SignatureKind signature{};
  const dxil::SignatureElement* element = nullptr;
  uint32_t row = 0;

  ir::TypeId component() const;
};

// `semantic` has its index, unless that is 0, in either letter case. Streams and a library's shaders may each have one.
// NOT_FOUND if there is none.
absl::StatusOr<std::vector<Output>> FindOutputs(const dxil::Metadata& metadata, std::string_view semantic);

// What a function takes that is `T f(T)` or `void f(inout T)`, for a scalar or vector T.
struct Wrapper {
  static std::optional<Wrapper> Of(const ir::TypePool& types, ir::TypeId function_type);
  // Lower is better. Nothing if it has fewer components than the output, or integers for its floats or the reverse.
  std::optional<uint32_t> DistanceFrom(const ir::TypePool& types, const Output& output) const;

  ir::TypeId value;
  ir::TypeId component;
  uint32_t components = 1;
  bool is_by_reference = false;
};

// Leaves calls of `function`, whose Wrapper fits, and allocas for the values that the shader has written so far.
absl::Status WrapOutput(ir::Module& module, const Output& output, GlobalId function);

}  // namespace dxilkit::passes
