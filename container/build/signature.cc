// Building ISG1, OSG1 and PSG1.
#include <algorithm>

#include "container/build/metadata_parts.h"
#include "container/format/bytes.h"
#include "ir/dxil/metadata/semantics.h"
#include "ir/support/hash_map.h"

namespace dxilkit::container {
namespace {

using dxil::ComponentType;
using dxil::SemanticKind;
using dxil::TessellatorDomain;

constexpr uint32_t kAllColumns = 0xF;

struct SystemValue {
  SemanticKind kind;
  uint32_t code;  // D3D_NAME
  TessellatorDomain domain = TessellatorDomain::kUndefined;
};
constexpr uint32_t kLineDetail = 15;
constexpr uint32_t kLineDensity = 16;
constexpr SystemValue kSystemValues[] = {
    {SemanticKind::kPosition, 1},
    {SemanticKind::kClipDistance, 2},
    {SemanticKind::kCullDistance, 3},
    {SemanticKind::kRenderTargetArrayIndex, 4},
    {SemanticKind::kViewPortArrayIndex, 5},
    {SemanticKind::kVertexID, 6},
    {SemanticKind::kPrimitiveID, 7},
    {SemanticKind::kInstanceID, 8},
    {SemanticKind::kIsFrontFace, 9},
    {SemanticKind::kSampleIndex, 10},
    {SemanticKind::kTessFactor, 11, TessellatorDomain::kQuad},
    {SemanticKind::kInsideTessFactor, 12, TessellatorDomain::kQuad},
    {SemanticKind::kTessFactor, 13, TessellatorDomain::kTri},
    {SemanticKind::kInsideTessFactor, 14, TessellatorDomain::kTri},
    {SemanticKind::kTessFactor, kLineDensity, TessellatorDomain::kIsoLine},
    {SemanticKind::kBarycentrics, 23},
    {SemanticKind::kShadingRate, 24},
    {SemanticKind::kCullPrimitive, 25},
    {SemanticKind::kTarget, 64},
    {SemanticKind::kDepth, 65},
    {SemanticKind::kCoverage, 66},
    {SemanticKind::kDepthGreaterEqual, 67},
    {SemanticKind::kDepthLessEqual, 68},
    {SemanticKind::kStencilRef, 69},
    {SemanticKind::kInnerCoverage, 70},
};

struct RegisterType {
  ComponentType type = ComponentType::kInvalid;
  uint32_t code = 0;           // D3D_REGISTER_COMPONENT_TYPE
  uint32_t min_precision = 0;  // D3D_MIN_PRECISION
};
constexpr RegisterType kRegisterTypes[] = {
    {ComponentType::kI1, 1},     {ComponentType::kU32, 1},    {ComponentType::kI32, 2},    {ComponentType::kF32, 3},
    {ComponentType::kU16, 4, 5}, {ComponentType::kI16, 5, 4}, {ComponentType::kF16, 6, 1}, {ComponentType::kU64, 7},
    {ComponentType::kI64, 8},    {ComponentType::kF64, 9},
};

RegisterType RegisterTypeOf(ComponentType type) {
  for (const RegisterType& row : kRegisterTypes) {
    if (row.type == type) return row;
  }
  return {};
}

uint32_t SystemValueOf(SemanticKind kind, const dxil::EntryPoint& entry) {
  const TessellatorDomain domain = entry.hull ? entry.hull->domain : entry.domain.value_or(dxil::DomainState()).domain;
  for (const SystemValue& row : kSystemValues) {
    if (row.kind == kind && (row.domain == TessellatorDomain::kUndefined || row.domain == domain)) return row.code;
  }
  return 0;
}

// The record of an element's first row, without its name and index.
SignatureRecord FirstRecord(const dxil::Metadata& metadata, const dxil::SignatureElement& element, bool is_input) {
  const uint32_t shift =
      element.is_allocated() ? static_cast<uint32_t>(element.start_column) % dxil::kColumnsPerRow : 0;
  const uint32_t mask = ((1U << std::min(element.columns, dxil::kColumnsPerRow)) - 1) << shift & kAllColumns;
  const uint32_t used = element.usage_mask << shift;
  uint32_t usage = is_input ? used : ~used & kAllColumns;
  if (!metadata.ValidatorAtLeast(1, 5)) usage = is_input ? 0 : ~mask;
  const bool native_16bit = metadata.HasFlag(dxil::ShaderFlag::kUseNativeLowPrecision);
  return {.stream = element.stream,
          .system_value = SystemValueOf(element.kind, metadata.primary()),
          .component_type = RegisterComponentType(metadata, element.type),
          .row = static_cast<uint32_t>(element.start_row),
          .mask = static_cast<uint8_t>(mask),
          .usage_mask = static_cast<uint8_t>(usage),
          .min_precision = native_16bit ? 0 : RegisterTypeOf(element.type).min_precision};
}

bool HasRecords(const dxil::SignatureElement& element, dxil::ShaderKind stage, dxil::SignatureKind kind) {
  const dxil::SemanticInterpretationKind meaning = dxil::InterpretationOf(element.kind, stage, kind);
  return meaning != dxil::SemanticInterpretationKind::kNA && meaning != dxil::SemanticInterpretationKind::kNotInSig;
}

}  // namespace

uint32_t RegisterComponentType(const dxil::Metadata& metadata, ComponentType type) {
  return type == ComponentType::kI1 && !metadata.ValidatorAtLeast(1, 5) ? 0 : RegisterTypeOf(type).code;
}

SignaturePart DeriveSignature(const dxil::Metadata& metadata, dxil::SignatureKind kind) {
  const dxil::ShaderKind stage = metadata.shader_model.kind;
  const bool is_input = kind == dxil::SignatureKind::kInput ||
                        (kind == dxil::SignatureKind::kPatchConstOrPrim && stage == dxil::ShaderKind::kDomain);
  const bool shares_and_pads = metadata.ValidatorAtLeast(1, 7);
  SignaturePart part;
  HashMap<std::string_view, uint32_t> shared_names;
  for (const dxil::SignatureElement& element : metadata.primary().signatures.Of(kind)) {
    const std::string_view system_name = dxil::SemanticName(element.kind);
    const std::string_view name = system_name.empty() ? element.name : system_name;
    SignatureRecord record = FirstRecord(metadata, element, is_input);
    record.name = static_cast<uint32_t>(part.names.size());
    if (shares_and_pads || !system_name.empty())
      record.name = shared_names.try_emplace(name, record.name).first->second;
    if (record.name == part.names.size()) part.names.append(name).push_back('\0');

    if (!HasRecords(element, stage, kind)) continue;
    for (const uint32_t index : element.semantic_indices) {
      record.semantic_index = index;
      part.records.push_back(record);
      // The step is 1 unless the metadata has another number of indices than of rows.
      if (element.is_allocated()) record.row += element.rows / static_cast<uint32_t>(element.semantic_indices.size());
      if (record.system_value == kLineDensity) record.system_value = kLineDetail;
    }
  }
  if (shares_and_pads) part.names.resize(static_cast<size_t>(AlignToWord(part.names.size())));
  return part;
}

}  // namespace dxilkit::container
