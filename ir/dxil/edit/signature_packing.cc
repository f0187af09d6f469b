#include "ir/dxil/edit/signature_packing.h"

#include <algorithm>
#include <bit>

#include "absl/strings/match.h"
#include "ir/dxil/analysis/signature_access.h"
#include "ir/dxil/analysis/signature_grid.h"
#include "ir/dxil/metadata/component_types.h"
#include "ir/dxil/metadata/semantics.h"
#include "ir/support/scan.h"
#include "ir/support/status.h"

namespace dxilkit::dxil {
namespace {

using Interpretation = SemanticInterpretationKind;

constexpr uint32_t kMaxRenderTargets = 8;
constexpr uint32_t kMaxClipCullRows = 2;

bool IsFloat(ComponentType type) { return type == ComponentType::kF32 || type == ComponentType::kF16; }

// A row for each edge, or for each direction inside.
uint32_t CountTessFactors(const EntryPoint& entry, bool is_inside) {
  const TessellatorDomain domain = entry.hull ? entry.hull->domain : entry.domain.value_or(DomainState()).domain;
  if (domain == TessellatorDomain::kQuad) return is_inside ? 2 : 4;
  return is_inside ? 1 : domain == TessellatorDomain::kTri ? 3 : 2;
}

SignatureElement NaturalShapeOf(SemanticKind kind, const EntryPoint& entry) {
  using enum SemanticKind;
  if (IsDepth(kind)) return {};
  switch (kind) {
    case kArbitrary:
    case kPosition:
    case kTarget:
    case kClipDistance:
    case kCullDistance:
      return {.columns = kColumnsPerRow};
    case kBarycentrics:
      return {.columns = 3};
    case kTessFactor:
    case kInsideTessFactor:
      return {.rows = CountTessFactors(entry, kind == kInsideTessFactor)};
    default:
      return {.type = kind == kCullPrimitive ? ComponentType::kI1 : ComponentType::kU32};
  }
}

// Only what may pass through the rasterizer is interpolated.
absl::Status SetInterpolation(SigPointKind point, SignatureElement& element) {
  using enum InterpolationMode;
  InterpolationMode& mode = element.interpolation;
  if (point == SigPointKind::kVSIn || point == SigPointKind::kPSOut || point == SigPointKind::kPCOut ||
      point == SigPointKind::kDSIn) {
    mode = kUndefined;
  } else if (point == SigPointKind::kMSPOut) {
    if (mode != kUndefined && mode != kConstant) return Error("a primitive's output cannot be interpolated");
    mode = kConstant;
  } else if (!IsFloat(element.type)) {
    if (mode != kUndefined && mode != kConstant) return Error("an integer cannot be interpolated");
    mode = kConstant;
  } else if (element.kind == SemanticKind::kPosition) {
    if (mode == kConstant) return Error("a position must be interpolated");
    mode = mode == kLinearCentroid || mode == kLinearNoperspectiveCentroid ? kLinearNoperspectiveCentroid
           : mode == kLinearSample || mode == kLinearNoperspectiveSample   ? kLinearNoperspectiveSample
                                                                           : kLinearNoperspective;
  } else if (mode == kUndefined) {
    mode = kLinear;
  }
  return absl::OkStatus();
}

bool SharesSemantic(const SignatureElement& a, const SignatureElement& b) {
  return absl::EqualsIgnoreCase(a.name, b.name) && !b.semantic_indices.empty() &&
         a.semantic_indices.front() <= b.semantic_indices.back() &&
         b.semantic_indices.front() <= a.semantic_indices.back();
}

class Packer {
 public:
  Packer(const Metadata& metadata, Signature placed, SigPointKind point)
      : placed_(std::move(placed)), point_(point), grid_(metadata.HasFlag(ShaderFlag::kUseNativeLowPrecision)) {
    for (const SignatureElement& element : placed_) {
      if (SignatureGrid::Holds(element)) grid_.Place(element, InterpretationOf(element.kind, point));
    }
  }

  absl::Status Place(SignatureElement& element, Interpretation interpretation) const {
    if (interpretation == Interpretation::kNotPacked || interpretation == Interpretation::kShadow)
      return absl::OkStatus();
    if (interpretation == Interpretation::kTarget) {
      if (element.semantic_indices.back() >= kMaxRenderTargets)
        return Error("there are only {} render targets", kMaxRenderTargets);
      element.start_row = static_cast<int32_t>(element.semantic_indices.front());
      element.start_column = 0;
      return absl::OkStatus();
    }
    // In the last column, indexed factors leave the others free.
    const bool is_indexed_factor = interpretation == Interpretation::kTessFactor && element.rows > 1;
    for (uint32_t row = 0; row + element.rows <= kMaxSignatureRows; ++row) {
      for (uint32_t column = is_indexed_factor ? kColumnsPerRow - 1 : 0; column + element.columns <= kColumnsPerRow;
           ++column) {
        element.start_row = static_cast<int32_t>(row);
        element.start_column = static_cast<int32_t>(column);
        if (Fits(element)) return absl::OkStatus();
      }
    }
    return Error("the signature has no room for it");
  }

 private:
  static uint32_t RowMask(const SignatureElement& element) {
    return SignatureGrid::Holds(element)
               ? static_cast<uint32_t>(((uint64_t{1} << element.rows) - 1) << element.start_row)
               : 0;
  }
  bool IsClipOrCull(const SignatureElement& element) const {
    return InterpretationOf(element.kind, point_) == Interpretation::kClipCull;
  }

  // Beyond what is valid, DXC gives rows of their own to each vertex input, and to the distances.
  bool Fits(const SignatureElement& element) const {
    uint32_t clip_cull_rows = IsClipOrCull(element) ? RowMask(element) : 0;
    for (const SignatureElement& other : placed_) {
      if ((RowMask(element) & RowMask(other)) != 0 &&
          (point_ == SigPointKind::kVSIn || IsClipOrCull(element) != IsClipOrCull(other)))
        return false;
      if (IsClipOrCull(other)) clip_cull_rows |= RowMask(other);
    }
    return static_cast<uint32_t>(std::popcount(clip_cull_rows)) <= kMaxClipCullRows &&
           grid_.FindClashes(element, InterpretationOf(element.kind, point_)).empty();
  }

  const Signature placed_;
  SigPointKind point_;
  SignatureGrid grid_;
};

absl::Status CheckShape(const SignatureElement& element, SigPointKind point) {
  if (element.columns < 1 || element.columns > kColumnsPerRow || element.rows < 1 || element.rows > kMaxSignatureRows) {
    return Error("an element has 1 to {} columns and 1 to {} rows", kColumnsPerRow, kMaxSignatureRows);
  }
  if (InfoOf(element.type).bytes == 8) return Error("a signature holds no 64-bit type");
  if (element.stream >= (point == SigPointKind::kGSOut ? kMaxStreams : 1))
    return Error("only a geometry shader's output has a stream, from 0 to {}", kMaxStreams - 1);
  return absl::OkStatus();
}

absl::StatusOr<SignatureElement> MakeElement(const Metadata& metadata, const EntryPoint& entry, SignatureKind signature,
                                             std::string_view semantic, const ElementShape& shape) {
  const std::string_view name = WithoutIndex(semantic);
  const std::optional<uint32_t> index = name == semantic ? 0 : ParseWhole<uint32_t>(semantic.substr(name.size()));
  if (name.empty() || !index) return Error("it is not a semantic");
  const SemanticKind named = SemanticKindOf(name);
  if (named == SemanticKind::kInvalid) return Error("there is no such system value");
  const ShaderKind stage = metadata.StageOf(entry);
  const SemanticKind kind = KindAt(named, stage, signature);
  if (kind == SemanticKind::kInvalid)
    return Error("a {} shader has no such {}", StageName(stage), SignatureName(signature));
  const Interpretation interpretation = InterpretationOf(named, stage, signature);
  if (interpretation == Interpretation::kNotInSig) return Error("it is in no signature; an operation reads it");

  const SignatureElement natural = NaturalShapeOf(kind, entry);
  Signature placed = entry.signatures.Of(signature);
  SignatureElement element{.id = static_cast<uint32_t>(placed.size()),
                           .name = std::string(kind == SemanticKind::kArbitrary ? name : SemanticName(kind)),
                           .type = shape.type.value_or(natural.type),
                           .kind = kind,
                           .interpolation = shape.interpolation,
                           .rows = shape.rows.value_or(natural.rows),
                           .columns = shape.columns.value_or(natural.columns),
                           .stream = shape.stream};
  const SigPointKind point = SigPointOf(stage, signature);
  RETURN_IF_ERROR(CheckShape(element, point));
  for (uint32_t row = 0; row < element.rows; ++row) element.semantic_indices.push_back(*index + row);
  std::erase_if(placed, [&](const SignatureElement& other) { return other.stream != element.stream; });
  if (std::ranges::any_of(placed, [&](const SignatureElement& other) { return SharesSemantic(element, other); }))
    return Error("the signature has it already");
  RETURN_IF_ERROR(SetInterpolation(point, element));
  RETURN_IF_ERROR(Packer(metadata, std::move(placed), point).Place(element, interpretation));
  return element;
}

}  // namespace

absl::StatusOr<uint32_t> AddSignatureElement(const Metadata& metadata, EntryPoint& entry, SignatureKind signature,
                                             std::string_view semantic, const ElementShape& shape) {
  absl::StatusOr<SignatureElement> element = MakeElement(metadata, entry, signature, semantic, shape);
  RETURN_IF_ERROR(At(semantic, element.status()));
  if (entry.geometry) entry.geometry->stream_mask |= 1U << element->stream;
  return entry.signatures.Of(signature).emplace_back(*std::move(element)).id;
}

}  // namespace dxilkit::dxil
