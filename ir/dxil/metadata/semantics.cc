#include "ir/dxil/metadata/semantics.h"

#include <algorithm>
#include <iterator>

#include "ir/support/scan.h"

namespace dxilkit::dxil {
namespace {

// One letter for each SemanticInterpretationKind, in its order.
constexpr std::string_view kInterpretationLetters = ".SGa-UTFWC";

struct Semantic {
  char interpretations[static_cast<size_t>(SigPointKind::kInvalid) + 1];  // A letter for each SigPointKind.
  char name[26];
};

// In SemanticKind's order.
// clang-format off
constexpr Semantic kSemantics[] = {
    {"aa..aaaaaaa.aa...aa.", ""},
    {"S...................", "SV_VertexID"},
    {"Sa..aa..aaa.aa......", "SV_InstanceID"},
    {"aS..SSaaSSS.SS...S..", "SV_Position"},
    {"aS..SSaaSSS.SS....S.", "SV_RenderTargetArrayIndex"},
    {"aS..SSaaSSS.SS....S.", "SV_ViewportArrayIndex"},
    {"aC..CCaaCCC.CC...C..", "SV_ClipDistance"},
    {"aC..CCaaCCC.CC...C..", "SV_CullDistance"},
    {"...-................", "SV_OutputControlPointID"},
    {".......-............", "SV_DomainLocation"},
    {"..--...-...WGG....S.", "SV_PrimitiveID"},
    {"...........-........", "SV_GSInstanceID"},
    {".............W......", "SV_SampleIndex"},
    {"............GG......", "SV_IsFrontFace"},
    {".............-U.....", "SV_Coverage"},
    {".............-......", "SV_InnerCoverage"},
    {"..............T.....", "SV_Target"},
    {"..............U.....", "SV_Depth"},
    {"..............U.....", "SV_DepthLessEqual"},
    {"..............U.....", "SV_DepthGreaterEqual"},
    {"..............U.....", "SV_StencilRef"},
    {"...............--..-", "SV_DispatchThreadID"},
    {"...............--..-", "SV_GroupID"},
    {"...............--..-", "SV_GroupIndex"},
    {"...............--..-", "SV_GroupThreadID"},
    {"......FF............", "SV_TessFactor"},
    {"......FF............", "SV_InsideTessFactor"},
    {"-.--...-...-.-..-...", "SV_ViewID"},
    {".............U......", "SV_Barycentrics"},
    {".S..SS..SSS.SS....S.", "SV_ShadingRate"},
    {".............-....U.", "SV_CullPrimitive"},
    {"-...................", "SV_StartVertexLocation"},
    {"-...................", "SV_StartInstanceLocation"},
};
// clang-format on
static_assert(std::size(kSemantics) == static_cast<size_t>(SemanticKind::kInvalid));

}  // namespace

std::string_view SemanticName(SemanticKind kind) {
  return IsKnown(kind) ? kSemantics[static_cast<size_t>(kind)].name : "";
}

SemanticKind SemanticKindOf(std::string_view name) {
  constexpr std::string_view kSystemPrefix = "SV_";
  if (!EqualsIgnoreCase(name.substr(0, kSystemPrefix.size()), kSystemPrefix)) return SemanticKind::kArbitrary;
  const auto* found = std::find_if(std::begin(kSemantics), std::end(kSemantics),
                                   [&](const Semantic& semantic) { return EqualsIgnoreCase(semantic.name, name); });
  return static_cast<SemanticKind>(found - std::begin(kSemantics));
}

SigPointKind SigPointOf(ShaderKind stage, SignatureKind signature) {
  using enum SigPointKind;
  const auto pick = [&](SigPointKind input, SigPointKind output, SigPointKind third = kInvalid) {
    if (signature == SignatureKind::kInput) return input;
    if (signature == SignatureKind::kOutput) return output;
    return signature == SignatureKind::kPatchConstOrPrim ? third : kInvalid;
  };
  switch (stage) {
    case ShaderKind::kVertex:
      return pick(kVSIn, kVSOut);
    case ShaderKind::kHull:
      return pick(kHSCPIn, kHSCPOut, kPCOut);
    case ShaderKind::kDomain:
      return pick(kDSCPIn, kDSOut, kDSIn);
    case ShaderKind::kGeometry:
      return pick(kGSVIn, kGSOut);
    case ShaderKind::kPixel:
      return pick(kPSIn, kPSOut);
    case ShaderKind::kCompute:
      return pick(kCSIn, kInvalid);
    case ShaderKind::kMesh:
      return pick(kMSIn, kMSOut, kMSPOut);
    case ShaderKind::kAmplification:
      return pick(kASIn, kInvalid);
    default:
      return kInvalid;
  }
}

SemanticInterpretationKind InterpretationOf(SemanticKind kind, SigPointKind point) {
  if (!IsKnown(kind) || point == SigPointKind::kInvalid) return SemanticInterpretationKind::kInvalid;
  const char letter = kSemantics[static_cast<size_t>(kind)].interpretations[static_cast<size_t>(point)];
  return static_cast<SemanticInterpretationKind>(kInterpretationLetters.find(letter));
}

SemanticInterpretationKind InterpretationOf(SemanticKind kind, ShaderKind stage, SignatureKind signature) {
  const SigPointKind point = SigPointOf(stage, signature);
  const SemanticInterpretationKind interpretation = InterpretationOf(kind, point);
  // What a geometry shader reads once for the primitive shares the signature of its vertices.
  if (point == SigPointKind::kGSVIn && interpretation == SemanticInterpretationKind::kNA &&
      InterpretationOf(kind, SigPointKind::kGSIn) == SemanticInterpretationKind::kShadow) {
    return SemanticInterpretationKind::kShadow;
  }
  return interpretation;
}

SemanticKind KindAt(SemanticKind kind, ShaderKind stage, SignatureKind signature) {
  using enum SemanticInterpretationKind;
  const SemanticInterpretationKind interpretation = InterpretationOf(kind, stage, signature);
  if (interpretation == kNA || interpretation == kInvalid) return SemanticKind::kInvalid;
  return interpretation == kArb ? SemanticKind::kArbitrary : kind;
}

}  // namespace dxilkit::dxil
