// The metadata of a new shader. Between the two calls, new_resource.h and signature_packing.h fill the view.
#pragma once

#include <optional>

#include "absl/status/statusor.h"
#include "ir/dxil/metadata/metadata.h"

namespace dxilkit::dxil {

struct StageSetup {
  ShaderModel model;
  // By default 1.8, the widely deployed one, or the least that the shader model needs.
  std::optional<Version> validator_version;
  bool native_16bit = false;
  ir::GlobalId entry;
  Extent thread_counts{1, 1, 1};  // Compute shaders.
};

// A view with one entry point and no resources. Fails on a model, version or thread count that DXIL does not have.
absl::StatusOr<Metadata> BeginShader(const ir::Module& module, const StageSetup& setup);

// Sets the triple and the data layout, writes the view, and derives flags, masks and tables. The module must verify.
absl::Status FinishShader(ir::Module& module, const Metadata& metadata);

}  // namespace dxilkit::dxil
