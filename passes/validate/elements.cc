// The rules for one element of a signature.
#include "ir/dxil/analysis/signature_access.h"
#include "ir/dxil/metadata/component_types.h"
#include "ir/dxil/metadata/semantics.h"
#include "passes/validate/checks.h"

namespace dxilkit::passes {
namespace {

using dxil::SemanticKind;
using dxil::SignatureElement;
using Interpretation = dxil::SemanticInterpretationKind;

constexpr size_t kMaxSemanticLength = 64;
constexpr uint32_t kRenderTargetCount = 8;

bool IsIntegral(dxil::ComponentType type) {
  return type >= dxil::ComponentType::kI1 && type <= dxil::ComponentType::kU64;
}

// Empty if the element has the type of its system value.
std::string_view FindWantedType(SemanticKind kind, const SignatureElement& element) {
  using enum SemanticKind;
  using Type = dxil::ComponentType;
  const Type type = element.type;
  const bool is_narrow = dxil::InfoOf(type).bytes <= 4;
  const bool is_float = is_narrow && type >= Type::kF16 && type <= Type::kUNormF64;
  const bool is_scalar = element.columns == 1;
  switch (kind) {
    case kPosition:
      return is_float && element.columns == 4 ? "" : "four floats";
    case kDepth:
    case kDepthLessEqual:
    case kDepthGreaterEqual:
      return is_float && is_scalar ? "" : "one float";
    case kClipDistance:
    case kCullDistance:
    case kTessFactor:
    case kInsideTessFactor:
    case kBarycentrics:
      return is_float ? "" : "floats";
    case kTarget:
      return is_narrow ? "" : "numbers of up to 32 bits";
    case kCoverage:
      return type == Type::kU32 && is_scalar ? "" : "one uint";
    case kIsFrontFace:
      return (type == Type::kU32 || type == Type::kI32) && is_scalar ? "" : "one uint";
    case kCullPrimitive:
      return type == Type::kI1 && is_scalar ? "" : "one bool";
    default:
      return (type == Type::kU32 || type == Type::kU16) && is_scalar ? "" : "one uint";
  }
}

bool IsInNoSignature(SemanticKind kind) {
  for (uint32_t point = 0; point < Number(dxil::SigPointKind::kInvalid); ++point) {
    const Interpretation found = dxil::InterpretationOf(kind, static_cast<dxil::SigPointKind>(point));
    if (found != Interpretation::kNA && found != Interpretation::kNotInSig && found != Interpretation::kInvalid)
      return false;
  }
  return true;
}

void CheckRenderTarget(Report& report, const Place& place, const SignatureElement& element) {
  const auto row = static_cast<uint32_t>(element.start_row);
  for (uint32_t index = 0; index < element.semantic_indices.size(); ++index) {
    if (element.semantic_indices[index] == row + index) continue;
    report.Add(Rule::kSmPSTargetIndexMatchesRow, place, "is in row {}, but a target's row is its index",
               element.start_row);
    break;
  }
  if (element.semantic_indices.empty() && row != 0)
    report.Add(Rule::kSmPSTargetIndexMatchesRow, place, "is in row {}, but has no index", element.start_row);
  if (element.start_column != 0)
    report.Add(Rule::kSmPSTargetCol0, place, "starts in column {}, not 0", element.start_column);
  if (row + element.rows > kRenderTargetCount)
    report.Add(Rule::kMetaSemanticIndexMax, place, "is past SV_Target7, the last");
  if (element.rows > 1)
    report.Add(Rule::kSmNoPSOutputIdx, place, "has {} rows; give each target its own element", element.rows);
}

void CheckSystemValue(Report& report, const Place& place, SemanticKind kind, const SignatureElement& element) {
  using enum SemanticKind;
  if (const std::string_view wanted = FindWantedType(kind, element); !wanted.empty()) {
    report.Add(Rule::kMetaSemanticCompType, place, "has {} column(s) of {}, but must be {}", element.columns,
               dxil::InfoOf(element.type).hlsl.native, wanted);
  }
  if (kind == kTarget) return CheckRenderTarget(report, place, element);
  if (kind == kBarycentrics && !IsInterpolated(element.interpolation))
    report.Add(Rule::kMetaBarycentricsInterpolation, place, "must have an interpolation mode from 2 to 7");
  if (kind == kBarycentrics && element.columns != 3)
    report.Add(Rule::kMetaBarycentricsFloat3, place, "has {} column(s), not 3", element.columns);
  if (kind == kClipDistance || kind == kCullDistance) return;
  const uint32_t last_index = kind == kBarycentrics ? 1 : 0;
  if (!element.semantic_indices.empty() && element.semantic_indices[0] > last_index)
    report.Add(Rule::kMetaSemanticIndexMax, place, "may have no index above {}", last_index);
  if (element.rows > 1 && kind != kTessFactor && kind != kInsideTessFactor)
    report.Add(Rule::kMetaSystemValueRows, place, "has {} rows, but this system value has one", element.rows);
}

void CheckMode(Report& report, const Place& place, ShaderKind stage, const SignatureElement& element) {
  using enum dxil::InterpolationMode;
  const dxil::InterpolationMode mode = element.interpolation;
  if (mode >= kInvalid)
    report.Add(Rule::kMetaInterpModeValid, place, "has the interpolation mode {}, not 0 to 7", Number(mode));
  if (IsIntegral(element.type) && IsInterpolated(mode))
    report.Add(Rule::kMetaIntegerInterpMode, place, "holds integers, so its interpolation mode must be 1 (constant)");
  const bool is_third = place.signature == dxil::SignatureKind::kPatchConstOrPrim;
  const ShaderKind bare_stage =
      place.signature == dxil::SignatureKind::kInput ? ShaderKind::kVertex : ShaderKind::kPixel;
  if (is_third && stage == ShaderKind::kMesh) {
    if (mode != kConstant)
      report.Add(Rule::kSmConstantInterpMode, place, "has the interpolation mode {}, not 1 (constant)", Number(mode));
  } else if ((is_third || stage == bare_stage) && mode != kUndefined) {
    report.Add(Rule::kSmNoInterpMode, place, "never meets the rasterizer, so its interpolation mode must be 0");
  }
}

// DXC's validator goes by the profile, so a library has no further streams.
void CheckElementStream(const Subject& subject, const Place& place, const SignatureElement& element) {
  if (element.stream == 0) return;
  const bool is_geometry = subject.target.shader_model.kind == ShaderKind::kGeometry;
  if (!is_geometry || place.signature != dxil::SignatureKind::kOutput || element.stream >= dxil::kMaxStreams) {
    subject.report.Add(Rule::kSmStreamIndexRange, place,
                       "is in stream {}, but only the outputs of a gs profile have streams 1 to 3", element.stream);
  }
  const std::optional<dxil::GeometryState>& state = subject.metadata->primary().geometry;
  if (is_geometry && (!state || state->output_topology != dxil::PrimitiveTopology::kPointList))
    subject.report.Add(Rule::kSmMultiStreamMustBePoint, place, "is in stream {}, so the topology must be 1 (points)",
                       element.stream);
}

void CheckNameAndShape(Report& report, const Place& place, SemanticKind kind, const SignatureElement& element) {
  if (kind == SemanticKind::kArbitrary && (element.name.empty() || element.name.size() > kMaxSemanticLength))
    report.Add(Rule::kMetaSemanticLen, place, "has a name of {} characters, not 1 to {}", element.name.size(),
               kMaxSemanticLength);
  if (element.type == dxil::ComponentType::kInvalid || element.type > dxil::ComponentType::kUNormF64)
    report.Add(Rule::kMetaSignatureCompType, place, "has the component type {}, not 1 to 16", Number(element.type));
  if (element.rows == 0 || element.columns == 0) {
    report.Add(Rule::kStrictElementShape, place, "has {} row(s) and {} column(s), but needs one of each", element.rows,
               element.columns);
  } else if (element.semantic_indices.size() != element.rows) {
    report.Add(Rule::kStrictElementShape, place, "has {} row(s) but {} semantic indices", element.rows,
               element.semantic_indices.size());
  }
  if (kind != SemanticKind::kArbitrary && kind != SemanticKind::kInvalid && dxil::SemanticKindOf(element.name) != kind)
    report.Add(Rule::kStrictElementShape, place, "has the kind of {}, but not its name", dxil::SemanticName(kind));
}

}  // namespace

void CheckElement(const Subject& subject, ShaderKind stage, dxil::SignatureKind signature,
                  const SignatureElement& element) {
  Report& report = subject.report;
  const Place place(signature, element);
  const SemanticKind kind = KindAt(element.kind, stage, signature);
  const Interpretation interpretation = dxil::InterpretationOf(element.kind, stage, signature);
  CheckNameAndShape(report, place, kind, element);
  CheckMode(report, place, stage, element);
  CheckElementStream(subject, place, element);

  const bool is_placed = element.start_row != -1 && element.start_column != -1;
  if (uint64_t{element.columns} + (is_placed ? static_cast<uint32_t>(element.start_column) : 0) > dxil::kColumnsPerRow)
    report.Add(Rule::kMetaSignatureOutOfRange, place, "has {} column(s) from column {}, but a row has 4",
               element.columns, element.start_column);
  if (kind == SemanticKind::kInvalid || interpretation == Interpretation::kNotInSig) {
    report.Add(Rule::kSmSemantic, place, "cannot be in this signature of a {} shader{}", dxil::StageName(stage),
               interpretation == Interpretation::kNotInSig ? "; an operation reads it" : "");
    if (IsInNoSignature(element.kind))
      report.Add(Rule::kMetaSemaKindValid, place, "has kind {}, which no signature holds", Number(element.kind));
    return;
  }
  const bool is_packed = interpretation != Interpretation::kNotPacked && interpretation != Interpretation::kShadow;
  if (is_packed && !is_placed) report.Add(Rule::kMetaSemanticShouldBeAllocated, place, "needs a start row and column");
  if (!is_packed && is_placed)
    report.Add(Rule::kMetaSemanticShouldNotBeAllocated, place, "takes no row, so its start row and column must be -1");
  if (kind != SemanticKind::kArbitrary) CheckSystemValue(report, place, kind, element);
}

}  // namespace dxilkit::passes
