#include "dxilkit/shader_builder.h"

#include "container/format/root_signature/text.h"
#include "ir/dxil/edit/shader_builder.h"
#include "ir/dxil/edit/signature_packing.h"
#include "ir/support/limits.h"
#include "tools/api/code_state.h"
#include "tools/api/run_passes.h"
#include "tools/api/scalars.h"
#include "tools/api/shader_state.h"

namespace dxilkit {
namespace {

using detail::CodeState;
using dxil::SignatureKind;

static_assert(static_cast<uint32_t>(Interpolation::kNoPerspectiveSample) ==
              static_cast<uint32_t>(dxil::InterpolationMode::kLinearNoperspectiveSample));

absl::Status Begin(CodeState& state, const StageDescription& stage) {
  using enum dxil::ShaderKind;
  const std::optional<dxil::ShaderModel> model = dxil::ParseProfile(stage.profile);
  if (!model || (model->kind != kVertex && model->kind != kPixel && model->kind != kCompute)) {
    return Error("'{}' is not a vertex, pixel or compute profile such as ps_6_0", stage.profile);
  }
  if (stage.entry.empty()) return Error("the entry point needs a name");
  ir::Module& module = state.mutable_module();
  dxil::StageSetup setup{.model = *model, .native_16bit = stage.native_16bit, .thread_counts = stage.thread_counts};
  setup.entry = module.AddFunction(stage.entry, module.types.Function(ir::kVoid, {}));
  ASSIGN_OR_RETURN(setup.validator_version, detail::ParseValidatorVersion(stage.validator_version));
  ASSIGN_OR_RETURN(dxil::Metadata metadata, dxil::BeginShader(module, setup));
  if (!stage.root_signature.empty()) {
    ASSIGN_OR_RETURN(const container::RootSignature root,
                     container::ParseRootSignatureText(stage.root_signature, std::nullopt));
    metadata.root_signature = root.Serialize();
  }
  // Written now as well, so that the module states its target and entry point while it is being built.
  dxil::WriteMetadata(module, metadata);
  state.SetMetadata(std::move(metadata));
  state.limits = Bounded(stage.limits);
  state.current = &state.RewriterOf(setup.entry);
  state.current->InsertAtEnd(module[setup.entry].body.AddBlock());
  return absl::OkStatus();
}

uint32_t AddElement(CodeState& state, std::string_view call, SignatureKind signature,
                    const ElementDescription& element) {
  dxil::Metadata* const metadata = state.MetadataFor(call);
  if (metadata == nullptr) return 0;
  // Signatures hold a bool as a uint.
  const Scalar type = element.type == Scalar::kBool ? Scalar::kUint : element.type;
  const absl::StatusOr<uint32_t> id =
      dxil::AddSignatureElement(*metadata, signature, element.semantic,
                                {.type = detail::ComponentTypeOf(type),
                                 .interpolation = static_cast<dxil::InterpolationMode>(element.interpolation),
                                 .rows = element.rows,
                                 .columns = element.columns});
  state.Fail(call, id.status());
  return id.value_or(0);
}

// The type in which the element's column is loaded and stored; none after a fault.
Type ColumnType(CodeState& state, std::string_view call, SignatureKind signature, uint32_t id, uint32_t column) {
  const dxil::Metadata* const metadata = state.MetadataFor(call);
  if (metadata == nullptr) return {};
  const dxil::Signature& elements = metadata->primary().signatures.Of(signature);
  if (id < elements.size() && column < elements[id].columns)
    return CodeState::Public(dxil::InfoOf(elements[id].type).stored_type);
  state.Fail(call, Error("element {} has no column {}", id, column));
  return {};
}

}  // namespace

ShaderBuilder::ShaderBuilder(const StageDescription& stage) : Editor(std::make_shared<CodeState>()) {
  state().Fail("ShaderBuilder", Begin(state(), stage));
}

ShaderBuilder::Input ShaderBuilder::AddInput(const ElementDescription& element) {
  return {AddElement(state(), "AddInput", SignatureKind::kInput, element)};
}

ShaderBuilder::Output ShaderBuilder::AddOutput(const ElementDescription& element) {
  return {AddElement(state(), "AddOutput", SignatureKind::kOutput, element)};
}

Value ShaderBuilder::LoadInput(Input input, uint32_t column, Value row) {
  const Type type = ColumnType(state(), "LoadInput", SignatureKind::kInput, input.id, column);
  if (!type) return {};
  // This one is declared in the signature, but has an operation of its own.
  const dxil::SignatureElement& element = state().MetadataFor("LoadInput")->primary().signatures.input[input.id];
  if (element.kind == dxil::SemanticKind::kSampleIndex) return Op("SampleIndex", {}, type);
  return Op("LoadInput", {Int32(input.id), row ? row : Int32(0), Int8(column), Undef(Type::Int32())}, type);
}

void ShaderBuilder::StoreOutput(Output output, uint32_t column, Value value, Value row) {
  const Type type = ColumnType(state(), "StoreOutput", SignatureKind::kOutput, output.id, column);
  if (TypeOf(value) != type) state().Fail("StoreOutput", "the value has another type than the output");
  Op("StoreOutput", {Int32(output.id), row ? row : Int32(0), Int8(column), value});
}

absl::StatusOr<Shader> ShaderBuilder::Finish() && {
  RETURN_IF_ERROR(state().Finish());
  ir::Module& module = state().mutable_module();
  RETURN_IF_ERROR(dxil::FinishShader(module, *state().MetadataFor("Finish")));
  state().Fail("Finish", "the builder is spent");
  return detail::ShaderState::Wrap(
      container::Shader::FromModule(std::exchange(module, {}), {.limits = state().limits}));
}

}  // namespace dxilkit
