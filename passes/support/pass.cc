#include "passes/support/pass.h"

#include <utility>

#include "ir/diagnostic.h"
#include "ir/support/limits.h"

namespace dxilkit::passes {

absl::Status PassContext::Grow(uint64_t count) {
  if (count > options_.limits.max_pass_growth - grown_) return GrowthError();
  grown_ += count;
  return absl::OkStatus();
}

absl::Status PassContext::GrowthError() const {
  return LimitError(fmt::format("the code that {} would add", pass_name_), "max_pass_growth",
                    options_.limits.max_pass_growth);
}

void PassContext::Tell(bool is_warning, const ir::Module& module, const ir::Diagnostic& note) const {
  if (!options_.on_note) return;
  const uint32_t line = ir::PositionOf(module, note).line;
  options_.on_note(is_warning, (line == 0 ? "" : fmt::format("line {}: ", line)) + ir::DescribeInModule(module, note));
}

absl::Status ForEachFunction(ir::Module& module, PassContext& context,
                             absl::FunctionRef<absl::Status(ir::Rewriter&)> rewrite) {
  for (const ir::GlobalId function : module.Definitions()) {
    ir::Rewriter rewriter(module, function);
    RETURN_IF_ERROR(rewrite(rewriter));
    RETURN_IF_ERROR(context.Grow(rewriter.created()));
  }
  return absl::OkStatus();
}

absl::Status RewriteEachFunction(ir::Module& module, PassContext& context,
                                 absl::FunctionRef<void(ir::Rewriter&)> rewrite) {
  return ForEachFunction(module, context, [&](ir::Rewriter& rewriter) {
    rewrite(rewriter);
    return absl::OkStatus();
  });
}

absl::Status Refuse(const ir::Builder& builder, ir::InstId inst, std::string reason) {
  const ir::Diagnostic fault{.global = builder.function_id(), .inst = inst, .message = std::move(reason)};
  return ir::ToStatus(builder.module(), {fault});
}

absl::Status RefuseInvoke(const ir::Builder& builder) {
  const ir::Function& body = builder.body();
  for (const ir::BlockId block : body.blocks()) {
    const ir::InstId last = body[block].last;
    if (body[last].opcode == ir::Opcode::kInvoke) return Refuse(builder, last, "DXIL has no invoke instruction");
  }
  return absl::OkStatus();
}

}  // namespace dxilkit::passes
