// The rules for the operations that read and write an entry's inputs and outputs.
#include "ir/dxil/analysis/signature_access.h"
#include "passes/validate/op_call.h"

namespace dxilkit::passes {
namespace {

// DXC's validator does not look at LoadPatchConstant.
Rule UnlessOverlooked(const OpCall& call, Rule rule) {
  return call.info.op == Op::kLoadPatchConstant ? Rule::kStrictSignatureAccess : rule;
}

void CheckVertexIndex(const OpCall& call, const dxil::EntryPoint& entry, ShaderKind stage) {
  constexpr size_t kVertex = 4;
  if (stage == ShaderKind::kVertex || stage == ShaderKind::kPixel)
    return call.NeedUndef(kVertex, Rule::kSmOperand, "in a stage that sees one vertex or pixel");
  const uint32_t count = stage == ShaderKind::kGeometry && entry.geometry
                             ? VertexCountOf(entry.geometry->input_primitive)
                         : stage == ShaderKind::kDomain && entry.domain ? entry.domain->input_control_points
                         : stage == ShaderKind::kHull && entry.hull     ? entry.hull->input_control_points
                                                                        : 0;
  call.NeedBelow(kVertex, count, Rule::kInstrOperandRange);
}

void CheckInterpolation(const OpCall& call, const dxil::SignatureElement& element) {
  const auto name = [&] { return dxil::Describe(dxil::SignatureKind::kInput, element); };
  if (call.info.op == Op::kAttributeAtVertex) {
    if (element.interpolation != dxil::InterpolationMode::kConstant)
      call.Fail(Rule::kInstrAttributeAtVertexNoInterpolation, "{} must have the interpolation mode 1 (constant)",
                name());
    return;
  }
  if (!IsInterpolated(element.interpolation))
    call.Fail(Rule::kInstrEvalInterpolationMode, "{} is not interpolated, so it cannot be evaluated", name());
  if (element.kind == dxil::SemanticKind::kPosition)
    call.Fail(Rule::kInstrCannotPullPosition, "{} cannot be evaluated", name());
}

void CheckStream(const OpCall& call, const dxil::EntryPoint& entry) {
  const std::optional<uint64_t> stream = call.NeedConstant(1);
  if (!stream || (*stream < dxil::kMaxStreams && (ActiveStreamsOf(entry) >> *stream & 1) != 0)) return;
  call.Fail(Rule::kInstrOperandRange, "stream {} is not in the entry point's stream mask, {}", *stream,
            ActiveStreamsOf(entry));
}

void CheckFunctionOfHull(const OpCall& call) {
  const bool is_entry = call.role.entry != nullptr;
  const bool is_exported = call.subject.is_library() && !ir::IsLocal(call.subject.module[call.function].linkage);
  const Op op = call.info.op;
  if (op == Op::kOutputControlPointID ? is_entry : !is_entry && !(op == Op::kLoadOutputControlPoint && is_exported))
    return;
  call.Fail(Rule::kSmOpcodeInInvalidFunction, "{} is allowed only in {}", call.info.name(),
            op == Op::kOutputControlPointID ? "a hull shader's entry point"
            : is_entry                      ? "a patch constant function"
                                            : "a patch constant function with internal linkage");
}

}  // namespace

void SignatureRules::Check(const OpCall& call) {
  if (!dxil::BelongsToAnEntry(call.inst, call.info.op, call.role.stage)) return;
  if (!call.role.is_shader()) {
    return call.Fail(UnlessOverlooked(call, Rule::kInstrSignatureOperationNotInEntry),
                     "{} is allowed only in an entry point or a patch constant function", call.info.name());
  }
  const dxil::EntryPoint& entry = call.role.entry != nullptr ? *call.role.entry : *call.role.hulls.front();
  const ShaderKind stage = subject_.metadata->StageOf(entry);
  switch (call.info.op) {
    case Op::kLoadInput:
      CheckAccess(call, entry);
      return CheckVertexIndex(call, entry, stage);
    case Op::kEvalCentroid:
    case Op::kEvalSampleIndex:
    case Op::kEvalSnapped:
    case Op::kAttributeAtVertex:
      if (const dxil::SignatureElement* element = CheckAccess(call, entry)) CheckInterpolation(call, *element);
      return;
    case Op::kStorePatchConstant:
      for (size_t i = 0; i < call.role.hulls.size() && subject_.Spend(1); ++i) CheckAccess(call, *call.role.hulls[i]);
      [[fallthrough]];
    case Op::kOutputControlPointID:
      return CheckFunctionOfHull(call);
    case Op::kLoadOutputControlPoint:
      CheckAccess(call, entry);
      return CheckFunctionOfHull(call);
    case Op::kDomainLocation:
      if (call.NeedConstant(1))
        call.NeedBelow(1, DomainOf(stage, entry) == dxil::TessellatorDomain::kQuad ? 2 : 3,
                       Rule::kSmDomainLocationIdxOOB);
      return;
    case Op::kCoverage:
    case Op::kInnerCoverage:
      return CheckCoverage(call, uses_[&entry]);
    case Op::kViewID:
      uses_[&entry].reads_view_id = true;
      return;
    case Op::kEmitStream:
    case Op::kCutStream:
    case Op::kEmitThenCutStream:
      return CheckStream(call, entry);
    default:
      CheckAccess(call, entry);
  }
}

void SignatureRules::CheckCoverage(const OpCall& call, EntryUse& use) {
  (call.info.op == Op::kCoverage ? use.reads_coverage : use.reads_inner_coverage) = true;
  if (use.reads_coverage && use.reads_inner_coverage)
    call.Fail(Rule::kSmPSCoverageAndInnerCoverage, "a pixel shader may read Coverage or InnerCoverage, but not both");
}

const dxil::SignatureElement* SignatureRules::CheckAccess(const OpCall& call, const dxil::EntryPoint& entry) {
  constexpr size_t kElement = 1, kColumn = 3;
  const dxil::SignatureAccess access = *dxil::SignatureAccessOf(call.inst, call.info.op, call.role.stage);
  const std::string_view name = call.info.name();
  if (!call.NeedConstant(kElement, UnlessOverlooked(call, Rule::kInstrOpConst))) return nullptr;
  const dxil::Signature& signature = entry.signatures.Of(access.signature);
  if (*access.element >= signature.size()) {
    call.Fail(UnlessOverlooked(call, Rule::kInstrOpConstRange),
              "{} names {} {}, but the signature declares {} element(s); add it in !dx.entryPoints", name,
              dxil::SignatureName(access.signature), *access.element, signature.size());
    return nullptr;
  }
  const dxil::SignatureElement& element = signature[*access.element];
  if (access.row && *access.row >= element.rows) {
    call.Fail(UnlessOverlooked(call, Rule::kInstrOperandRange), "{} names row {} of {}, which has {} row(s)", name,
              *access.row, Describe(access.signature, element), element.rows);
  }
  if (!call.NeedConstant(kColumn, UnlessOverlooked(call, Rule::kInstrOpConst))) return &element;
  if (*access.column >= element.columns) {
    // DXC's validator takes the column just past the end.
    call.Fail(*access.column == element.columns ? Rule::kStrictSignatureAccess
                                                : UnlessOverlooked(call, Rule::kInstrOperandRange),
              "{} names column {} of {}, which has {} column(s)", name, *access.column,
              Describe(access.signature, element), element.columns);
  }
  if (access.is_store && *access.column <= std::min(element.columns, dxil::kColumnsPerRow)) {
    EntryUse& use = uses_[&entry];
    std::vector<uint32_t>& written =
        access.signature == dxil::SignatureKind::kOutput ? use.written_outputs : use.written_patch_constants;
    written.resize(signature.size());
    written[*access.element] |= 1U << *access.column;
  }
  return &element;
}

// A hull shader's control points may pass through unwritten, so only its patch constants count.
void SignatureRules::Finish(const dxil::EntryPoint& entry) {
  EntryUse& use = uses_[&entry];
  CheckSignatures(subject_, entry, use.reads_view_id);
  const ShaderKind stage = subject_.metadata->StageOf(entry);
  const bool is_hull = stage == ShaderKind::kHull;
  const dxil::SignatureKind kind = is_hull ? dxil::SignatureKind::kPatchConstOrPrim : dxil::SignatureKind::kOutput;
  const dxil::Signature& signature = entry.signatures.Of(kind);
  std::vector<uint32_t>& written = is_hull ? use.written_patch_constants : use.written_outputs;
  written.resize(signature.size());
  for (size_t index = 0; index < signature.size(); ++index) {
    using enum dxil::SemanticKind;
    const dxil::SignatureElement& element = signature[index];
    const dxil::SemanticKind semantic = KindAt(element.kind, stage, kind);
    const uint32_t all = (1U << std::min(element.columns, dxil::kColumnsPerRow)) - 1;
    if (semantic == kArbitrary || semantic == kTarget || semantic == kInvalid || written[index] == all) continue;
    const bool is_emitted = stage != ShaderKind::kGeometry ||
                            (element.stream < dxil::kMaxStreams && (ActiveStreamsOf(entry) >> element.stream & 1) != 0);
    subject_.report.Add(semantic == kPosition && is_emitted ? Rule::kSmCompletePosition : Rule::kSmUndefinedOutput,
                        {kind, element}, "must have each of its columns written: mask {}, but the stores make {}", all,
                        written[index]);
  }
}

}  // namespace dxilkit::passes
