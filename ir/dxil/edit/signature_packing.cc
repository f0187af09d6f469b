#include "ir/dxil/edit/signature_packing.h"

#include <algorithm>
#include <bit>

#include "absl/strings/match.h"
#include "ir/dxil/analysis/signature_grid.h"
#include "ir/dxil/metadata/semantics.h"
#include "ir/support/scan.h"
#include "ir/support/status.h"

namespace dxilkit::dxil {
namespace {

using Interpretation = SemanticInterpretationKind;

constexpr uint32_t kMaxRenderTargets = 8;
constexpr uint32_t kMaxClipCullRows = 2;

bool IsFloat(ComponentType type) { return type == ComponentType::kF32 || type == ComponentType::kF16; }

absl::Status SetSemantic(std::string_view semantic, SignatureElement& element) {
  const size_t name_size = semantic.find_last_not_of("0123456789") + 1;
  const std::optional<uint32_t> index =
      name_size == semantic.size() ? 0 : ParseWhole<uint32_t>(semantic.substr(name_size));
  if (name_size == 0 || !index) return Error("it is not a semantic");
  element.name = semantic.substr(0, name_size);
  element.kind = SemanticKindOf(element.name);
  if (element.kind == SemanticKind::kInvalid) return Error("there is no such system value");
  for (uint32_t row = 0; row < element.rows; ++row) element.semantic_indices.push_back(*index + row);
  return absl::OkStatus();
}

// Only what passes through the rasterizer is interpolated.
absl::Status SetInterpolation(SigPointKind point, SignatureElement& element) {
  using enum InterpolationMode;
  InterpolationMode& mode = element.interpolation;
  if (point != SigPointKind::kVSOut && point != SigPointKind::kPSIn) {
    mode = kUndefined;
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
  return absl::EqualsIgnoreCase(a.name, b.name) && a.semantic_indices.front() <= b.semantic_indices.back() &&
         b.semantic_indices.front() <= a.semantic_indices.back();
}

class Packer {
 public:
  Packer(const Metadata& metadata, const Signature& placed, SigPointKind point)
      : placed_(placed), point_(point), grid_(metadata.HasFlag(ShaderFlag::kUseNativeLowPrecision)) {
    for (const SignatureElement& element : placed) {
      if (SignatureGrid::Holds(element)) grid_.Place(element, InterpretationOf(element.kind, point));
    }
  }

  absl::Status Place(SignatureElement& element) const {
    const Interpretation interpretation = InterpretationOf(element.kind, point_);
    if (interpretation == Interpretation::kNotPacked || interpretation == Interpretation::kShadow)
      return absl::OkStatus();
    if (interpretation == Interpretation::kTarget) {
      if (element.semantic_indices.back() >= kMaxRenderTargets)
        return Error("there are only {} render targets", kMaxRenderTargets);
      element.start_row = static_cast<int32_t>(element.semantic_indices.front());
      element.start_column = 0;
      return absl::OkStatus();
    }
    for (uint32_t row = 0; row + element.rows <= kMaxSignatureRows; ++row) {
      for (uint32_t column = 0; column + element.columns <= kColumnsPerRow; ++column) {
        element.start_row = static_cast<int32_t>(row);
        element.start_column = static_cast<int32_t>(column);
        if (Fits(element)) return absl::OkStatus();
      }
    }
    return Error("the signature has no room for it");
  }

 private:
  static uint32_t RowMask(const SignatureElement& element) {
    return element.is_allocated() ? static_cast<uint32_t>(((uint64_t{1} << element.rows) - 1) << element.start_row) : 0;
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

  const Signature& placed_;
  SigPointKind point_;
  SignatureGrid grid_;
};

absl::Status Complete(const Metadata& metadata, SignatureKind kind, std::string_view semantic,
                      SignatureElement& element) {
  if (element.columns < 1 || element.columns > kColumnsPerRow || element.rows < 1 || element.rows > kMaxSignatureRows) {
    return Error("an element has 1 to {} columns and 1 to {} rows", kColumnsPerRow, kMaxSignatureRows);
  }
  if (element.type == ComponentType::kF64 || element.type == ComponentType::kI64 ||
      element.type == ComponentType::kU64) {
    return Error("a signature holds no 64-bit type");
  }
  RETURN_IF_ERROR(SetSemantic(semantic, element));
  const SigPointKind point = SigPointOf(metadata.shader_model.kind, kind);
  switch (InterpretationOf(element.kind, point)) {
    case Interpretation::kNA:
    case Interpretation::kInvalid:
      return Error("a {} shader has no such {}", StageName(metadata.shader_model.kind),
                   kind == SignatureKind::kInput ? "input" : "output");
    case Interpretation::kNotInSig:
      return Error("it is in no signature; an operation reads it");
    case Interpretation::kArb:
      element.kind = SemanticKind::kArbitrary;
      break;
    default:
      element.name = SemanticName(element.kind);
  }
  const Signature& placed = metadata.primary().signatures.Of(kind);
  if (std::any_of(placed.begin(), placed.end(),
                  [&](const SignatureElement& other) { return SharesSemantic(element, other); })) {
    return Error("the signature has it already");
  }
  RETURN_IF_ERROR(SetInterpolation(point, element));
  element.id = static_cast<uint32_t>(placed.size());
  return Packer(metadata, placed, point).Place(element);
}

}  // namespace

absl::StatusOr<uint32_t> AddSignatureElement(Metadata& metadata, SignatureKind signature, std::string_view semantic,
                                             SignatureElement shape) {
  RETURN_IF_ERROR(At(semantic, Complete(metadata, signature, semantic, shape)));
  return metadata.primary().signatures.Of(signature).emplace_back(std::move(shape)).id;
}

}  // namespace dxilkit::dxil
