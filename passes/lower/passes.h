// The passes that lower clang's HLSL output.
#pragma once

#include "absl/status/statusor.h"
#include "passes/support/pass.h"

namespace dxilkit::dxil {
struct Metadata;
}  // namespace dxilkit::dxil

namespace dxilkit::passes {

// As the value of "hlsl.shader" in a library: this function, with its parameters, is to be lowered for linking.
inline constexpr std::string_view kExportedStage = "export";

PassFunction LowerEntry, LowerHints, SeparateResourceChoices, LowerResources, LowerIntrinsics, MergeBufferAccesses,
    FinishLowering, LowerRootSignature, LowerSignatures, SelectFromResourceArrays;
WorkTest HasRootSignature, HasInputsOrOutputs, HasResourceArrays;

absl::StatusOr<dxil::Metadata> MetadataFromLowerEntry(const ir::Module& module);

}  // namespace dxilkit::passes
