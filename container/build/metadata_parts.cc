#include "container/build/metadata_parts.h"

#include "container/build/rdat/rdat.h"
#include "container/format/small_parts.h"
#include "ir/dxil/analysis/shader_flags.h"
#include "ir/support/status.h"

namespace dxilkit::container {
namespace {

// PSV0 counts both in single bytes.
constexpr size_t kMaxElements = UINT8_MAX;
constexpr size_t kMaxRows = size_t{UINT8_MAX} * dxil::kColumnsPerRow;

absl::Status CheckSignatureSize(const ir::Module& module, const dxil::Signature& signature) {
  size_t rows = 0;
  for (const dxil::SignatureElement& element : signature) {
    rows += element.semantic_indices.size();
    if (signature.size() > kMaxElements || rows > kMaxRows) {
      const ir::Diagnostic fault{
          .node = element.node,
          .message = fmt::format("a container cannot hold a signature of over {} elements or {} rows", kMaxElements,
                                 kMaxRows)};
      return ir::ToStatus(module, {&fault, 1});
    }
  }
  return absl::OkStatus();
}

}  // namespace

absl::StatusOr<Container> DeriveParts(const ir::Module& module, const dxil::Metadata& metadata,
                                      std::span<const Subobject> subobjects, const Limits& limits, TieOrder ties,
                                      const Container* before, const dxil::Requirements* known) {
  Container derived;
  derived.Set(PartCode::kFeatures, FeaturePart{dxil::FeatureBits(metadata.primary().shader_flags)}.Serialize());
  if (metadata.shader_model.is_library()) {
    ASSIGN_OR_RETURN(std::string runtime_data, BuildRdat(module, metadata, subobjects, limits, known));
    derived.Set(PartCode::kRuntimeData, std::move(runtime_data));
    return derived;
  }

  const dxil::Signatures& signatures = metadata.primary().signatures;
  for (const auto& [code, kind] : kSignatureParts) {
    RETURN_IF_ERROR(CheckSignatureSize(module, signatures.Of(kind)));
    if (code == PartCode::kThirdSignature && signatures.Of(kind).empty()) continue;
    SignaturePart part = DeriveSignature(metadata, kind);
    SortRecords(ties, part);
    if (const std::string* old = before != nullptr ? before->Find(code) : nullptr) {
      KeepTies(SignaturePart::Parse(*old).value_or(SignaturePart()), part);
    }
    derived.Set(code, part.Serialize());
  }
  ASSIGN_OR_RETURN(const PipelineStatePart state, DerivePipelineState(module, metadata));
  derived.Set(PartCode::kPipelineState, state.Serialize());
  return derived;
}

ProgramHeader DeriveProgramHeader(const dxil::Metadata& metadata) {
  const dxil::ShaderModel& model = metadata.shader_model;
  const uint32_t dxil_minor = model.minor == dxil::kOfflineLibraryMinor ? metadata.dxil_version.minor : model.minor;
  return {.shader_kind = static_cast<uint16_t>(model.kind),
          .model_major = static_cast<uint8_t>(model.major),
          .model_minor = static_cast<uint8_t>(model.minor),
          .dxil_version = 1U << 8 | dxil_minor};
}

}  // namespace dxilkit::container
