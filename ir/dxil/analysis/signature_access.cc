#include "ir/dxil/analysis/signature_access.h"

#include <fmt/format.h>

#include "ir/dxil/ops/op_calls.h"

namespace dxilkit::dxil {

std::string_view SignatureName(SignatureKind kind) {
  if (kind == SignatureKind::kInput) return "input";
  return kind == SignatureKind::kOutput ? "output" : "patch constant or primitive output";
}

std::string Describe(SignatureKind kind, const SignatureElement& element) {
  const uint32_t index = element.semantic_indices.empty() ? 0 : element.semantic_indices[0];
  return fmt::format("{} {} ({}{})", SignatureName(kind), element.id, element.name,
                     index == 0 ? "" : std::to_string(index));
}

const SignatureElement* SignatureAccess::ElementIn(const Signatures& signatures) const {
  const Signature& elements = signatures.Of(signature);
  if (!element || *element >= elements.size() || !column || *column >= kColumnsPerRow) return nullptr;
  return *column < elements[*element].columns ? &elements[*element] : nullptr;
}

std::optional<SignatureAccess> SignatureAccessOf(const ir::InstView& call, Op op, ShaderKind stage) {
  using enum SignatureKind;
  SignatureAccess access;
  switch (op) {
    case Op::kLoadInput:
      access = {kInput};
      break;
    case Op::kLoadPatchConstant:
      access = {kPatchConstOrPrim};
      break;
    case Op::kLoadOutputControlPoint:
      access = {stage == ShaderKind::kDomain ? kInput : kOutput};
      break;
    case Op::kStoreOutput:
    case Op::kStoreVertexOutput:
      access = {.signature = kOutput, .is_store = true};
      break;
    case Op::kStorePatchConstant:
    case Op::kStorePrimitiveOutput:
      access = {.signature = kPatchConstOrPrim, .is_store = true};
      break;
    case Op::kEvalSnapped:
    case Op::kEvalSampleIndex:
    case Op::kEvalCentroid:
    case Op::kAttributeAtVertex:
      access = {.signature = kInput, .is_interpolation = true};
      break;
    default:
      return std::nullopt;
  }
  access.element = call.ConstantOperand(1);
  access.row = call.ConstantOperand(SignatureAccess::kRowOperand);
  access.column = call.ConstantOperand(3);
  return access;
}

void DeriveSignatureMasks(const ir::Module& module, ShaderKind stage, EntryPoint& entry) {
  bool has_elements = false;
  for (const SignatureKind kind : kSignatureKinds) {
    for (SignatureElement& element : entry.signatures.Of(kind)) {
      element.usage_mask = element.dynamic_index_mask = 0;
      has_elements = true;
    }
  }
  const auto mark = [&](const ir::InstView& call, const OpInfo& info) {
    const std::optional<SignatureAccess> access = SignatureAccessOf(call, info.op, stage);
    if (!access || access->is_interpolation || info.op == Op::kLoadOutputControlPoint) return;
    if (access->ElementIn(entry.signatures) == nullptr) return;
    SignatureElement& element = entry.signatures.Of(access->signature)[*access->element];
    element.usage_mask |= 1U << *access->column;
    if (!access->row) element.dynamic_index_mask |= 1U << *access->column;
  };
  if (!has_elements) return;
  if (entry.function) ForEachOp(module, entry.function, mark);
  if (entry.hull && entry.hull->patch_constant_function) ForEachOp(module, entry.hull->patch_constant_function, mark);
}

bool BelongsToAnEntry(const ir::InstView& call, Op op, ShaderKind stage) {
  switch (op) {
    case Op::kDomainLocation:
    case Op::kOutputControlPointID:
    case Op::kCoverage:
    case Op::kInnerCoverage:
    case Op::kViewID:
    case Op::kEmitStream:
    case Op::kCutStream:
    case Op::kEmitThenCutStream:
      return true;
    default:
      return SignatureAccessOf(call, op, stage).has_value();
  }
}

}  // namespace dxilkit::dxil
