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
  EntryPoint entry;  // Without a function in a library.
};

absl::Status CheckThreadCounts(const Extent& counts);

// A view with one entry point and no resources. Fails on a model or version that DXIL does not have.
absl::StatusOr<Metadata> BeginShader(const StageSetup& setup);

// Sets the triple and the data layout.
void SetTarget(ir::Module& module, const Metadata& metadata);

// Does that, writes the view, and derives flags, masks and tables. The module must verify.
absl::Status FinishShader(ir::Module& module, const Metadata& metadata);

}  // namespace dxilkit::dxil
