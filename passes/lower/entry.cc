// The first and the last pass of `lower`. In between, the shader's description lives in its dx.* metadata.
#include <optional>
#include <string>

#include "ir/dxil/edit/shader_builder.h"
#include "ir/dxil/ops/op_calls.h"
#include "ir/dxil/ops/operands.h"
#include "ir/support/scan.h"
#include "passes/lower/passes.h"
#include "passes/validate/validate.h"

namespace dxilkit::passes {
namespace {

using dxil::BufferCall;

std::optional<std::string_view> AttributeOf(const ir::Module& module, ir::GlobalId function, std::string_view key) {
  const auto attribute = module.FindAttribute(module[function].attributes, ir::kFunctionSlot, key);
  return attribute ? std::optional(module.strings[attribute->text]) : std::nullopt;
}

absl::Status ErrorAt(const ir::Module& module, ir::GlobalId global, std::string message) {
  return ir::ToStatus(module, {ir::Diagnostic{.global = global, .message = std::move(message)}});
}

// "8,8,1".
std::optional<dxil::Extent> ParseThree(std::string_view text) {
  dxil::Extent numbers{};
  for (size_t index = 0; index < numbers.size(); ++index) {
    if ((index != 0 && !ConsumePrefix(text, ",")) || !ConsumeNumber(text, numbers[index])) return std::nullopt;
  }
  return text.empty() ? std::optional(numbers) : std::nullopt;
}

absl::StatusOr<ir::GlobalId> FindEntry(const ir::Module& module) {
  ir::GlobalId entry;
  for (const ir::GlobalId function : module.Definitions()) {
    if (!AttributeOf(module, function, "hlsl.shader")) continue;
    if (entry) return ErrorAt(module, function, "this is a second entry point, and libraries are not supported");
    entry = function;
  }
  if (!entry) return Error("no function has the attribute \"hlsl.shader\" of an entry point");
  if (AttributeOf(module, entry, "hlsl.shader") == kExportedStage) return entry;
  if (module.types.result(module[entry].value_type) != ir::kVoid ||
      !module.types.parameters(module[entry].value_type).empty()) {
    return ErrorAt(module, entry, "an entry point takes and returns nothing");
  }
  return entry;
}

absl::Status SetWaveSize(const ir::Module& module, dxil::Metadata& metadata) {
  dxil::EntryPoint& entry = metadata.primary();
  const std::optional<std::string_view> text = AttributeOf(module, entry.function, "hlsl.wavesize");
  if (!text) return absl::OkStatus();
  const std::optional<dxil::Extent> sizes = ParseThree(*text);
  if (!sizes) return ErrorAt(module, entry.function, "\"hlsl.wavesize\" must be three numbers, such as \"32,0,0\"");
  entry.wave_size = {(*sizes)[0], (*sizes)[1], (*sizes)[2], metadata.shader_model.AtLeast(6, 8)};
  return absl::OkStatus();
}

// The validator lets `undef` stand only for the arguments that an operation ignores.
void DefineArguments(ir::Rewriter& rewriter) {
  ir::Module& module = rewriter.module();
  for (const ir::InstView call : rewriter.All(ir::Opcode::kCall)) {
    const dxil::OpInfo* info = dxil::OpOf(call);
    if (info == nullptr || info->op == dxil::Op::kLoadInput) continue;
    const bool is_store = info->op == dxil::Op::kBufferStore || info->op == dxil::Op::kRawBufferStore;
    const bool is_access = is_store || info->op == dxil::Op::kBufferLoad || info->op == dxil::Op::kRawBufferLoad;
    // Which arguments other operations on a resource ignore depends on its kind.
    if (!is_access && call.argument_count() > 1 && module.types.IsStruct(call.operand_type(1))) continue;
    for (uint32_t index = 1; index < call.argument_count(); ++index) {
      if (!module.IsUndefOrPoison(call.operand(index))) continue;
      const bool is_value = is_store && index >= BufferCall::kFirstValue;
      const bool is_ignored =
          is_value ? (BufferCall{{call}}.store_mask().value_or(0) >> (index - BufferCall::kFirstValue) & 1) == 0
                   : is_access && index == BufferCall::kOffset;
      if (!is_ignored) rewriter.SetOperand(call.id(), index, module.Zero(call.operand_type(index)));
    }
  }
}

}  // namespace

absl::Status LowerEntry(ir::Module& module, PassContext& context) {
  if (dxil::HasMetadata(module))
    return Error("the module is DXIL already; `lower` takes the IR that clang emits for HLSL");
  const dxil::Target& target = context.target();
  const dxil::ShaderKind stage = target.shader_model.kind;
  const absl::StatusOr<ir::GlobalId> found = FindEntry(module);
  const bool is_export =
      target.is_library() && found.ok() && AttributeOf(module, *found, "hlsl.shader") == kExportedStage;
  if (stage != dxil::ShaderKind::kCompute && stage != dxil::ShaderKind::kVertex && stage != dxil::ShaderKind::kPixel &&
      !is_export) {
    return Error(
        "only compute, vertex and pixel shaders can be lowered, so the triple must be like "
        "dxil-pc-shadermodel6.6-compute, not \"{}\"",
        module.triple);
  }
  ASSIGN_OR_RETURN(const ir::GlobalId entry, found);
  const std::optional<dxil::Extent> thread_counts = ParseThree(
      stage == dxil::ShaderKind::kCompute ? AttributeOf(module, entry, "hlsl.numthreads").value_or("") : "1,1,1");
  if (!thread_counts) return ErrorAt(module, entry, "\"hlsl.numthreads\" must be three numbers, such as \"8,8,1\"");
  dxil::StageSetup setup{target.shader_model, context.options().validator_version, target.native_16bit};
  setup.entry = {.function = entry, .name = std::string(module.NameOf(entry))};
  if (stage == dxil::ShaderKind::kCompute) setup.entry.thread_counts = thread_counts;
  ASSIGN_OR_RETURN(dxil::Metadata metadata, dxil::BeginShader(setup));
  RETURN_IF_ERROR(dxil::CheckThreadCounts(*thread_counts));
  RETURN_IF_ERROR(SetWaveSize(module, metadata));
  module.RemoveNamed(dxil::kValidatorVersionName);
  dxil::WriteMetadata(module, metadata);

  for (const ir::GlobalId function : module.Definitions()) {
    if (function != entry) module[function].linkage = ir::Linkage::kInternal;
  }
  for (const ir::GlobalId id : module.variables) {
    ir::Global& variable = module[id];
    // clang gives groupshared memory a value that HLSL does not promise.
    const bool is_shared = module.types.address_space(variable.type) == ir::kGroupSharedSpace;
    if (is_shared) variable.initializer = module.Undef(variable.value_type);
  }
  return absl::OkStatus();
}

absl::StatusOr<dxil::Metadata> MetadataFromLowerEntry(const ir::Module& module) {
  if (!dxil::HasMetadata(module)) return Error("the module has no DXIL metadata: run `lower-entry` first");
  return dxil::ReadMetadata(module);
}

absl::Status FinishLowering(ir::Module& module, PassContext& context) {
  ASSIGN_OR_RETURN(const dxil::Metadata metadata, MetadataFromLowerEntry(module));
  RETURN_IF_ERROR(RewriteEachFunction(module, context, [](ir::Rewriter& rewriter) { DefineArguments(rewriter); }));
  if (const ir::GlobalId entry = metadata.primary().function) module[entry].attributes = {};
  RETURN_IF_ERROR(dxil::FinishShader(module, metadata));
  ASSIGN_OR_RETURN(const dxil::Metadata finished, dxil::ReadMetadata(module));
  Report report({.allowed = context.options().allowed_rules, .wants_first_errors = true});
  CheckOperations(module, &finished, report);
  return report.ToStatus(module);
}

}  // namespace dxilkit::passes
