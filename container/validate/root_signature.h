// The validator's rules for a root signature: alone, and against the bindings of a shader.
#pragma once

#include <span>
#include <vector>

#include "absl/status/status.h"
#include "container/format/root_signature/root_signature.h"
#include "ir/dxil/metadata/enums.h"
#include "ir/dxil/metadata/resource.h"
#include "passes/validate/report.h"

namespace dxilkit::container {

// Known values, no overlapping registers, no samplers mixed with other ranges, and so on.
absl::Status CheckRootSignature(const RootSignature& signature);

// One diagnostic, at the resource's node, for each resource that a shader of this stage cannot reach through the
// signature. If the signature is itself at fault, one diagnostic with no place says so.
void CheckBindings(const RootSignature& signature, dxil::ShaderKind stage, const dxil::ResourceTable& resources,
                   passes::Report& report);

// The resources with a register that none of the signatures binds for all stages.
std::vector<const dxil::Resource*> FindUnbound(std::span<const RootSignature> signatures,
                                               const dxil::ResourceTable& resources);

}  // namespace dxilkit::container
