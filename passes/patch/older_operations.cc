#include "passes/patch/older_operations.h"

#include "ir/dxil/metadata/mangling.h"
#include "ir/dxil/ops/op_calls.h"
#include "ir/dxil/ops/operands.h"

namespace dxilkit::passes {
namespace {

using dxil::Op;

// Before 6.2, raw and structured buffers have the operations of typed ones, for 32 bits only.
absl::StatusOr<bool> UseTypedAccess(ir::Rewriter& rewriter, const InstView& call, Op op) {
  if (op != Op::kRawBufferLoad && op != Op::kRawBufferStore) return false;
  const bool is_load = op == Op::kRawBufferLoad;
  const TypeId component =
      is_load ? rewriter.types().MemberAt(call.type(), 0) : call.operand_type(dxil::BufferCall::kFirstValue);
  if (component != ir::kFloat && component != ir::kI32) return false;
  const ir::Values arguments = call.arguments();
  const size_t count = is_load ? dxil::BufferCall::kOffset : dxil::BufferCall::kStoreMask;
  ASSIGN_OR_RETURN(const Value older, dxil::EmitOp(rewriter, is_load ? Op::kBufferLoad : Op::kBufferStore,
                                                   absl::MakeConstSpan(arguments).subspan(1, count), component));
  rewriter.Replace(call.id(), older);
  return true;
}

std::string_view DenormalModeOf(const ir::Module& module, GlobalId function) {
  const auto mode = module.FindAttribute(module[function].attributes, ir::kFunctionSlot, "fp32-denorm-mode");
  return mode ? module.strings[mode->text] : "any";
}

}  // namespace

absl::Status FitToShader(ir::Module& module, GlobalId function, const dxil::ShaderModule& library,
                         const dxil::Metadata& shader, PassContext& context) {
  const dxil::ShaderModel& model = shader.shader_model;
  const std::string name = dxil::PlainName(module.NameOf(function));
  const bool is_native = library.metadata()->HasFlag(dxil::ShaderFlag::kUseNativeLowPrecision);
  const bool differs_in_16_bits = is_native != shader.HasFlag(dxil::ShaderFlag::kUseNativeLowPrecision);
  ir::Rewriter rewriter(module, function);
  for (const InstView inst : rewriter.All()) {
    if (const TypeId scalar = module.types.ScalarOf(inst.type());
        differs_in_16_bits && (scalar == ir::kHalf || scalar == ir::kI16)) {
      return NotFound(Error("{} has {} types, and the shader has not; compile its library {} -enable-16bit-types", name,
                            is_native ? "native 16-bit" : "minimum-precision", is_native ? "without" : "with"));
    }
    const dxil::OpInfo* op = dxil::OpOf(inst);
    if (op == nullptr || op->op == Op::kCreateHandleForLib || op->op == Op::kAnnotateHandle) continue;
    if (!model.is_library() && !op->AllowedIn(model.kind))
      return NotFound(Error("{} uses {}, which a {} shader lacks", name, op->name(), dxil::StageName(model.kind)));
    if (model.AtLeast(6, op->min_minor)) continue;
    ASSIGN_OR_RETURN(const bool has_older_form, UseTypedAccess(rewriter, inst, op->op));
    if (!has_older_form) {
      return NotFound(Error("{} uses {}, which needs shader model 6.{}, and the shader is {}", name, op->name(),
                            op->min_minor, dxil::ProfileName(model)));
    }
  }
  const std::string_view mode = DenormalModeOf(module, function);
  if (const GlobalId entry = shader.primary().function; entry && mode != "any" && mode != DenormalModeOf(module, entry))
    context.Warn(module,
                 {.message = fmt::format("{} asks for the denormal mode {}, but gets the shader's", name, mode)});
  return absl::OkStatus();
}

}  // namespace dxilkit::passes
