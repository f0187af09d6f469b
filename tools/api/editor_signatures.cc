// The members of Editor that add inputs and outputs, and load and store them.
#include "dxilkit/editor.h"
#include "ir/dxil/edit/signature_packing.h"
#include "ir/dxil/metadata/semantics.h"
#include "tools/api/code_state.h"
#include "tools/api/scalars.h"

namespace dxilkit {
namespace {

using detail::CodeState;
using dxil::ShaderKind;
using dxil::SignatureKind;

static_assert(static_cast<uint32_t>(Interpolation::kNoPerspectiveSample) ==
              static_cast<uint32_t>(dxil::InterpolationMode::kLinearNoperspectiveSample));

struct Stage {
  // Patch constants and primitive outputs stand in a signature of their own.
  bool HasThirdSignature(SignatureKind side) const {
    return side == SignatureKind::kInput ? kind == ShaderKind::kDomain
                                         : kind == ShaderKind::kHull || kind == ShaderKind::kMesh;
  }

  const dxil::Metadata* metadata;
  dxil::EntryPoint* entry;
  ShaderKind kind;
};

// Nothing after a fault.
std::optional<Stage> CurrentStage(CodeState& state, std::string_view call) {
  detail::Declarations* const declarations = state.DeclarationsFor(call);
  if (declarations == nullptr) return std::nullopt;
  const absl::StatusOr<dxil::EntryPoint*> entry =
      declarations->EntryPointOf(state.current != nullptr ? state.current->function_id() : ir::GlobalId());
  state.Fail(call, entry.status());
  if (!entry.ok()) return std::nullopt;
  return Stage{&declarations->metadata(), *entry, declarations->metadata().StageOf(**entry)};
}

template <typename T>
std::optional<T> UnlessDefault(T value, T default_value) {
  return value != default_value ? std::optional(value) : std::nullopt;
}

template <typename Id>
Id AddElement(CodeState& state, std::string_view call, SignatureKind side, const ElementDescription& element) {
  const std::optional<Stage> stage = CurrentStage(state, call);
  if (!stage) return {};
  const bool has_third = stage->HasThirdSignature(side);
  if (element.is_per_patch_or_primitive && !has_third)
    state.Fail(call, Error("a {} shader has none for each patch or primitive", dxil::StageName(stage->kind)));
  const dxil::SemanticKind kind = dxil::SemanticKindOf(dxil::WithoutIndex(element.semantic));
  const bool is_third = has_third && (element.is_per_patch_or_primitive ||
                                      dxil::KindAt(kind, stage->kind, side) == dxil::SemanticKind::kInvalid);
  const ElementDescription defaults;
  // Signatures hold a bool as a uint.
  const bool is_natural =
      element.type == defaults.type || (element.type == Scalar::kBool && kind == dxil::SemanticKind::kCullPrimitive);
  const Scalar type = element.type == Scalar::kBool ? Scalar::kUint : element.type;
  const absl::StatusOr<uint32_t> id = dxil::AddSignatureElement(
      *stage->metadata, *stage->entry, is_third ? SignatureKind::kPatchConstOrPrim : side, element.semantic,
      {.type = is_natural ? std::nullopt : std::optional(detail::ComponentTypeOf(type)),
       .rows = UnlessDefault(element.rows, defaults.rows),
       .columns = UnlessDefault(element.columns, defaults.columns),
       .interpolation = static_cast<dxil::InterpolationMode>(element.interpolation),
       .stream = element.stream});
  state.Fail(call, id.status());
  return {id.value_or(0), is_third};
}

struct Column {
  ShaderKind stage;
  dxil::SemanticKind kind;
  Type type;  // In which it is loaded and stored.
};

// Nothing after a fault.
template <typename Id>
std::optional<Column> FindColumn(CodeState& state, std::string_view call, SignatureKind side, Id id, uint32_t column) {
  const std::optional<Stage> stage = CurrentStage(state, call);
  if (!stage) return std::nullopt;
  const dxil::Signature& elements =
      stage->entry->signatures.Of(id.is_per_patch_or_primitive ? SignatureKind::kPatchConstOrPrim : side);
  if (id.id < elements.size() && column < elements[id.id].columns)
    return Column{stage->kind, elements[id.id].kind, state.Public(dxil::InfoOf(elements[id.id].type).stored_type)};
  state.Fail(call, Error("element {} has no column {}", id.id, column));
  return std::nullopt;
}

void ExpectVertex(CodeState& state, std::string_view call, bool is_needed, Value vertex) {
  if (is_needed == static_cast<bool>(vertex)) return;
  state.Fail(call, is_needed ? "this element needs the index of a vertex, control point or primitive"
                             : "this element takes no index of a vertex, control point or primitive");
}

}  // namespace

Editor::Input Editor::AddInput(const ElementDescription& element) {
  return AddElement<Input>(state(), "AddInput", SignatureKind::kInput, element);
}

Editor::Output Editor::AddOutput(const ElementDescription& element) {
  return AddElement<Output>(state(), "AddOutput", SignatureKind::kOutput, element);
}

Value Editor::LoadInput(Input input, uint32_t column, Value row, Value vertex) {
  constexpr std::string_view kCall = "LoadInput";
  const std::optional<Column> found = FindColumn(state(), kCall, SignatureKind::kInput, input, column);
  if (!found) return {};
  // These two are declared in the signature, but have operations of their own.
  if (found->kind == dxil::SemanticKind::kSampleIndex) return Op("SampleIndex", {}, found->type);
  if (found->kind == dxil::SemanticKind::kPrimitiveID && found->stage == ShaderKind::kGeometry)
    return Op("PrimitiveID", {}, found->type);
  const bool has_vertices =
      found->stage == ShaderKind::kGeometry || found->stage == ShaderKind::kHull || found->stage == ShaderKind::kDomain;
  ExpectVertex(state(), kCall, has_vertices && !input.is_per_patch_or_primitive, vertex);
  const Value arguments[] = {Int32(input.id), row ? row : Int32(0), Int8(column),
                             vertex ? vertex : Undef(Type::Int32())};
  if (!input.is_per_patch_or_primitive) return state().EmitOp(kCall, dxil::Op::kLoadInput, arguments, found->type);
  return state().EmitOp(kCall, dxil::Op::kLoadPatchConstant, {arguments, 3}, found->type);
}

Value Editor::LoadOutput(Output output, uint32_t column, Value control_point, Value row) {
  constexpr std::string_view kCall = "LoadOutput";
  const std::optional<Column> found = FindColumn(state(), kCall, SignatureKind::kOutput, output, column);
  if (!found) return {};
  if (found->stage != ShaderKind::kHull || output.is_per_patch_or_primitive)
    return state().Fail(kCall, "only the control points of a hull shader can be read back");
  return state().EmitOp(kCall, dxil::Op::kLoadOutputControlPoint,
                        {Int32(output.id), row ? row : Int32(0), Int8(column), control_point}, found->type);
}

void Editor::StoreOutput(Output output, uint32_t column, Value value, Value row, Value vertex) {
  constexpr std::string_view kCall = "StoreOutput";
  const std::optional<Column> found = FindColumn(state(), kCall, SignatureKind::kOutput, output, column);
  if (!found) return;
  if (TypeOf(value) != found->type) state().Fail(kCall, "the value has another type than the output");
  const bool is_mesh = found->stage == ShaderKind::kMesh;
  ExpectVertex(state(), kCall, is_mesh, vertex);
  using enum dxil::Op;
  const dxil::Op op = output.is_per_patch_or_primitive ? (is_mesh ? kStorePrimitiveOutput : kStorePatchConstant)
                                                       : (is_mesh ? kStoreVertexOutput : kStoreOutput);
  const Value arguments[] = {Int32(output.id), row ? row : Int32(0), Int8(column), value, vertex};
  state().EmitOp(kCall, op, {arguments, is_mesh ? 5U : 4U});
}

Value Editor::PatchConstantFunction() {
  const std::optional<Stage> stage = CurrentStage(state(), "PatchConstantFunction");
  if (stage && stage->entry->hull) return state().Public(stage->entry->hull->patch_constant_function);
  return state().Fail("PatchConstantFunction", "only a hull shader has one");
}

}  // namespace dxilkit
