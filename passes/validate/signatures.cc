// The rules for how the elements of a signature go together.
#include <algorithm>
#include <array>
#include <tuple>

#include "absl/strings/ascii.h"
#include "ir/dxil/analysis/signature_access.h"
#include "ir/dxil/analysis/signature_grid.h"
#include "ir/dxil/metadata/semantics.h"
#include "passes/validate/checks.h"

namespace dxilkit::passes {
namespace {

using dxil::SignatureKind;

bool IsWithoutPerspective(dxil::InterpolationMode mode) {
  using enum dxil::InterpolationMode;
  return mode == kLinearNoperspective || mode == kLinearNoperspectiveCentroid || mode == kLinearNoperspectiveSample;
}

// The elements of one signature, or of one of a geometry shader's streams.
class StreamChecker {
 public:
  StreamChecker(const Subject& subject, ShaderKind stage, SignatureKind signature)
      : report_(subject.report), stage_(stage), signature_(signature), grid_(subject.target.native_16bit) {}

  void Add(const dxil::SignatureElement& element) {
    const Place place(signature_, element);
    const dxil::SemanticKind kind = KindAt(element.kind, stage_, signature_);
    const bool is_system_value = kind != dxil::SemanticKind::kArbitrary && kind != dxil::SemanticKind::kInvalid;
    CheckRepeats(place, is_system_value ? dxil::SemanticName(kind) : element.name, element, is_system_value);
    if (is_system_value) CheckSystemValues(place, kind, element);
    const dxil::SemanticInterpretationKind interpretation = dxil::InterpretationOf(element.kind, stage_, signature_);
    if (element.start_row != -1 && element.start_column != -1 && dxil::TakesRows(interpretation))
      Pack(place, element, interpretation);
  }

  // The runtime needs a row to itself for the view id.
  bool HasFreeRow() const { return grid_.HasFreeRow(); }

 private:
  void CheckRepeats(const Place& place, std::string_view name, const dxil::SignatureElement& element,
                    bool is_system_value) {
    const auto [entry, is_new] = indices_.try_emplace(absl::AsciiStrToUpper({name.data(), name.size()}));
    const std::vector<uint32_t> implied(is_system_value && element.semantic_indices.empty() ? 1 : 0);
    for (const uint32_t index : implied.empty() ? element.semantic_indices : implied) {
      if (!entry->second.insert(index))
        return report_.Add(Rule::kMetaNoSemanticOverlap, place, "repeats index {} of its semantic; give it another",
                           index);
    }
  }

  void CheckSystemValues(const Place& place, dxil::SemanticKind kind, const dxil::SignatureElement& element) {
    using enum dxil::SemanticKind;
    if (kind == kClipDistance || kind == kCullDistance) {
      constexpr uint32_t kMaxRows = 2, kMaxColumns = 8;
      for (uint32_t row = 0; row < std::min(element.rows, kMaxRows + 1); ++row)
        distance_rows_.insert(element.start_row + row);
      distance_columns_ += element.columns;
      if (distance_rows_.size() > kMaxRows)
        report_.Add(Rule::kMetaClipCullMaxRows, place, "takes clip and cull distances past 2 rows");
      if (distance_columns_ > kMaxColumns)
        report_.Add(Rule::kMetaClipCullMaxComponents, place, "makes {} columns of clip and cull distances, above 8",
                    distance_columns_);
    } else if (kind == kBarycentrics) {
      if (std::exchange(has_barycentrics_[IsWithoutPerspective(element.interpolation) ? 1 : 0], true))
        report_.Add(Rule::kMetaBarycentricsTwoPerspectives, place, "has the perspective of an earlier SV_Barycentrics");
    } else if (dxil::IsDepth(kind)) {
      if (!kinds_.insert(kDepth))
        report_.Add(Rule::kSmPSMultipleDepthSemantic, place, "is a second depth output; keep one");
    } else if (kind != kTarget && !kinds_.insert(kind)) {
      report_.Add(Rule::kMetaDuplicateSysValue, place, "is a system value that the signature has already");
    }
  }

  void Pack(const Place& place, const dxil::SignatureElement& element,
            dxil::SemanticInterpretationKind interpretation) {
    using enum dxil::Clash;
    constexpr std::tuple<dxil::Clash, Rule, std::string_view> kFaults[] = {
        {kIndexing, Rule::kMetaSignatureIndexConflict, "an index into the array could reach the system value"},
        {kInterpolation, Rule::kMetaInterpModeInOneRow, "they have different interpolation modes"},
        {kWidth, Rule::kMetaSignatureDataWidth, "their components have different widths"},
        {kOverlap, Rule::kMetaSignatureOverlap, "they overlap"},
        {kOrder, Rule::kMetaSignatureIllegalComponentOrder,
         "ordinary values come first, then system values, then generated ones"}};
    if (!dxil::SignatureGrid::Holds(element)) {
      if (element.start_row >= 0 && element.start_row + int64_t{element.rows} <= dxil::kMaxSignatureRows) return;
      return report_.Add(Rule::kMetaSignatureOutOfRange, place, "has {} row(s) from row {}, but the signature has 32",
                         element.rows, element.start_row);
    }
    const dxil::Clashes clashes = grid_.FindClashes(element, interpretation);
    for (const auto& [clash, rule, cause] : kFaults) {
      if (const dxil::SignatureElement* other = clashes.with[Number(clash)])
        report_.Add(rule, place, "cannot lie there beside {}: {}", dxil::Describe(signature_, *other), cause);
    }
    if (clashes.empty()) grid_.Place(element, interpretation);
  }

  Report& report_;
  ShaderKind stage_;
  SignatureKind signature_;
  dxil::SignatureGrid grid_;
  HashMap<std::string, HashSet<uint32_t>> indices_;  // By semantic, in capitals.
  HashSet<dxil::SemanticKind> kinds_;
  HashSet<uint32_t> distance_rows_;
  uint64_t distance_columns_ = 0;
  std::array<bool, 2> has_barycentrics_{};
};

void CheckSignature(const Subject& subject, const dxil::EntryPoint& entry, SignatureKind kind, bool needs_free_row) {
  const ShaderKind stage = subject.metadata->StageOf(entry);
  const bool has_streams = subject.target.shader_model.kind == ShaderKind::kGeometry && kind == SignatureKind::kOutput;
  std::vector<StreamChecker> streams;
  for (uint32_t stream = 0; stream < (has_streams ? dxil::kMaxStreams : 1); ++stream)
    streams.emplace_back(subject, stage, kind);
  const dxil::Signature& signature = entry.signatures.Of(kind);
  for (size_t place = 0; place < signature.size(); ++place) {
    const dxil::SignatureElement& element = signature[place];
    if (element.id != place)
      subject.report.Add(Rule::kStrictElementShape, {kind, element},
                         "is at place {} of its list, and its id must be that number", place);
    CheckElement(subject, stage, kind, element);
    streams[element.stream < streams.size() ? element.stream : 0].Add(element);
  }
  if (needs_free_row && !streams[0].HasFreeRow())
    subject.report.Add(Rule::kSmViewIDNeedsSlot, entry,
                       "reads the view id, which needs one of the 32 rows of inputs to be free");
}

void CheckPixelSignatures(const Subject& subject, const dxil::EntryPoint& entry) {
  using enum dxil::SemanticKind;
  using Mode = dxil::InterpolationMode;
  std::optional<dxil::SemanticKind> depth;
  for (const dxil::SignatureElement& element : entry.signatures.output) {
    if (dxil::IsDepth(element.kind) && !depth) depth = element.kind;
    if (KindAt(element.kind, ShaderKind::kPixel, SignatureKind::kOutput) != kInvalid) continue;
    subject.report.Add(Rule::kSmPSOutputSemantic, {SignatureKind::kOutput, element},
                       "must be SV_Target, a depth, SV_Coverage or SV_StencilRef");
  }
  const dxil::SignatureElement* position = nullptr;
  for (const dxil::SignatureElement& element : entry.signatures.input) {
    const Mode mode = element.interpolation;
    if (element.kind == kSampleIndex || mode == Mode::kLinearSample || mode == Mode::kLinearNoperspectiveSample) return;
    if (element.kind == kPosition) position = &element;
  }
  if (!depth || depth == kDepth || position == nullptr) return;
  if (position->interpolation == Mode::kUndefined || position->interpolation == Mode::kLinearNoperspectiveCentroid)
    return;
  subject.report.Add(Rule::kSmPSConsistentInterp, {SignatureKind::kInput, *position},
                     "must have the interpolation mode 5 (centroid) or 7 (sample), since depth is conservative");
}

}  // namespace

void CheckSignatures(const Subject& subject, const dxil::EntryPoint& entry, bool reads_view_id) {
  if (entry.signatures == dxil::Signatures()) return;
  const ShaderKind stage = subject.metadata->StageOf(entry);
  if (stage == ShaderKind::kCompute || dxil::IsRaytracing(stage)) {
    return subject.report.Add(stage == ShaderKind::kCompute ? Rule::kSmCSNoSignatures : Rule::kSmRayShaderSignatures,
                              entry, "is a {} shader, so its signatures must be null", dxil::StageName(stage));
  }
  const bool needs_free_row = reads_view_id && subject.target.shader_model.kind == ShaderKind::kPixel;
  for (const SignatureKind kind : dxil::kSignatureKinds) {
    if (!entry.signatures.Of(kind).empty())
      CheckSignature(subject, entry, kind, needs_free_row && kind == SignatureKind::kInput);
  }
  if (stage == ShaderKind::kPixel) CheckPixelSignatures(subject, entry);
}

}  // namespace dxilkit::passes
