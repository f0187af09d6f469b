// Building the parts that follow from a module, in the layouts of the module's validator version.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "container/build/record_order.h"
#include "container/format/container.h"
#include "container/format/pipeline_state.h"
#include "container/format/program.h"
#include "container/format/signature.h"
#include "container/format/subobjects/subobject.h"
#include "ir/dxil/analysis/requirements.h"
#include "ir/dxil/metadata/metadata.h"

namespace dxilkit::container {

// The parts that DeriveParts may give.
inline constexpr PartCode kDerivedParts[] = {PartCode::kFeatures,        PartCode::kInputSignature,
                                             PartCode::kOutputSignature, PartCode::kThirdSignature,
                                             PartCode::kRuntimeData,     PartCode::kPipelineState};

// SFI0, then RDAT for a library, or else the signatures and PSV0. Records that tie stay as `before` has them, if it
// does. `known` spares a library the walk for its requirements.
absl::StatusOr<Container> DeriveParts(const ir::Module& module, const dxil::Metadata& metadata,
                                      std::span<const Subobject> subobjects, const Limits& limits,
                                      TieOrder ties = TieOrder::kWindows, const Container* before = nullptr,
                                      const dxil::Requirements* known = nullptr);

ProgramHeader DeriveProgramHeader(const dxil::Metadata& metadata);

// Neither is for a library. Both rely on DeriveParts' check that the signatures are of a size that the parts can hold.
// The records are not sorted yet.
SignaturePart DeriveSignature(const dxil::Metadata& metadata, dxil::SignatureKind kind);
// They differ only if !dx.viewIdState is stale. DXC then copies its masks as they are, even past the end of a table
// into the next, so its validator expects that.
enum class MaskWidth : uint8_t { kOfSignature, kAsStated };
absl::StatusOr<PipelineStatePart> DerivePipelineState(const ir::Module& module, const dxil::Metadata& metadata,
                                                      MaskWidth width = MaskWidth::kOfSignature);

// The D3D_REGISTER_COMPONENT_TYPE of an element.
uint32_t RegisterComponentType(const dxil::Metadata& metadata, dxil::ComponentType type);

}  // namespace dxilkit::container
