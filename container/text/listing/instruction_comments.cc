#include "container/text/listing/instruction_comments.h"

#include <fmt/format.h>

#include <charconv>
#include <optional>

#include "container/text/listing/comment_writer.h"
#include "ir/dxil/analysis/handles.h"
#include "ir/dxil/metadata/component_types.h"
#include "ir/dxil/ops/op_calls.h"
#include "ir/text/printer.h"

namespace dxilkit::container {
namespace {

using dxil::ResourceKind;

std::string AccessPrefix(const dxil::ResourceProperties& resource) {
  if (!resource.is_uav) return {};
  return fmt::format("{}{}{}", resource.globally_coherent ? "globallycoherent " : "",
                     resource.reorder_coherent ? "reordercoherent " : "", resource.rasterizer_ordered ? "ROV" : "RW");
}

std::string SpellResource(const dxil::ResourceProperties& resource) {
  const std::string_view kind = dxil::InfoOf(resource.kind).handle_comment;
  if (kind.empty() || (resource.kind == ResourceKind::kTBuffer && resource.is_uav))
    return "<invalid resource properties>";
  if (dxil::IsTyped(resource.kind)) {
    const std::string_view component = dxil::InfoOf(resource.element_type).handle_comment;
    return fmt::format("{}{}<{}{}>", AccessPrefix(resource), kind,
                       resource.component_count > 1 ? fmt::format("{}x", resource.component_count) : "",
                       component.empty() ? "<invalid CompType>" : component);
  }
  if (dxil::IsFeedbackTexture(resource.kind)) {
    return fmt::format("{}<{}>", kind,
                       WordAt(dxil::kFeedbackNames, resource.feedback_type, "<invalid sampler feedback type>"));
  }
  if (resource.kind == ResourceKind::kStructuredBuffer) {
    return fmt::format("{}{}<stride={}{}>", AccessPrefix(resource), kind, resource.stride,
                       resource.is_uav && resource.has_counter ? ", counter" : "");
  }
  if (resource.kind == ResourceKind::kRawBuffer) return AccessPrefix(resource).append(kind);
  return std::string(resource.is_comparison ? dxil::kComparisonSamplerName : kind);
}

void AppendNumber(uint64_t number, std::string& out) {
  char digits[20];
  out.append(digits, std::to_chars(std::begin(digits), std::end(digits), number).ptr - digits);
}

Range Remember(std::string_view spelling, std::string& spellings) {
  const Range range{static_cast<uint32_t>(spellings.size()), static_cast<uint32_t>(spelling.size())};
  spellings += spelling;
  return range;
}

}  // namespace

InstructionComments::InstructionComments(const ir::Module& module)
    : module_(module), operation_spellings_(dxil::AllOps().size()) {
  for (const ir::GlobalId function : module.functions) {
    const std::string_view name = module.NameOf(function);
    if (dxil::IsOpFunction(module, function)) callees_.Set(function, Callee::kOperation);
    if (name == "llvm.dbg.declare" || name == "llvm.dbg.value") callees_.Set(function, Callee::kDebugIntrinsic);
  }
}

void InstructionComments::Append(const ir::InstView& inst, ir::MdId location, std::string& comment) {
  const Callee callee = inst.opcode() == ir::Opcode::kCall ? callees_.Get(inst.callee().global()) : Callee::kOther;
  if (callee == Callee::kDebugIntrinsic) return AppendVariable(inst, comment);
  if (location) AppendLocation(location, comment);
  if (callee == Callee::kOperation) AppendOperation(inst, comment);
}

void InstructionComments::AppendLocation(ir::MdId location, std::string& comment) const {
  if (!module_.metadata.Is(location, ir::MdKind::kLocation)) return;
  const Slice<uint64_t> fields = module_.metadata.integers(location);
  if (fields[ir::kLocationLine] == 0) return;
  comment += " ; line:";
  AppendNumber(fields[ir::kLocationLine], comment);
  comment += " col:";
  AppendNumber(fields[ir::kLocationColumn], comment);
}

// Both intrinsics end with the variable and the expression.
void InstructionComments::AppendVariable(const ir::InstView& call, std::string& comment) {
  const size_t count = call.argument_count();
  if (count < 2) return;
  const ir::MdId variable = call.operand(count - 2).metadata();
  const ir::MdId expression = call.operand(count - 1).metadata();
  if (!module_.metadata.Is(variable, ir::MdKind::kLocalVariable) || !module_.metadata.IsNode(expression)) return;
  const auto name_of = [&](ir::MdId node) {
    return module_.AsString(module_.metadata.Field(node, "name")).value_or("");
  };
  comment.append(" ; var:\"").append(name_of(variable)).append("\" ");
  text::AppendExpression(module_, expression, comment);
  if (const ir::MdId function = SubprogramOf(module_.metadata.Field(variable, "scope"))) {
    comment.append(" func:\"").append(name_of(function)).append("\"");
  }
  EscapeLineBreaks(comment, 0);
}

void InstructionComments::AppendOperation(const ir::InstView& call, std::string& comment) {
  const std::optional<uint64_t> stated = call.ConstantOperand(0);
  if (!stated) return;
  const auto opcode = static_cast<uint32_t>(*stated);
  const dxil::OpInfo* info = dxil::FindOp(opcode);
  if (info == nullptr) {
    comment += "  ; invalid DXIL opcode #";
    return AppendNumber(opcode, comment);
  }
  Range& spelling = operation_spellings_[info - dxil::AllOps().data()];
  if (spelling.size == 0)
    spelling = Remember(fmt::format("  ; {}({})", info->name(), info->parameter_names()), spellings_);
  comment.append(spellings_.data() + spelling.start, spelling.size);
  if (info->op == dxil::Op::kAnnotateHandle && call.argument_count() > dxil::AnnotateHandleCall::kProperties) {
    AppendResource(dxil::AnnotateHandleCall{call}.properties(), comment);
  }
}

void InstructionComments::AppendResource(ir::Value properties, std::string& comment) {
  if (!properties.is_constant()) return;
  Range& spelling = resource_spellings_[properties];
  if (spelling.size == 0) {
    const dxil::ResourceProperties resource =
        dxil::ReadProperties(module_, properties).value_or(dxil::ResourceProperties());
    spelling = Remember("  resource: " + SpellResource(resource), spellings_);
  }
  comment.append(spellings_.data() + spelling.start, spelling.size);
}

// Remembers every step, so that long and cyclic chains of blocks are walked once.
ir::MdId InstructionComments::SubprogramOf(ir::MdId scope) {
  const ir::MetadataPool& metadata = module_.metadata;
  absl::InlinedVector<ir::MdId, 8> path;
  while (metadata.Is(scope, ir::MdKind::kLexicalBlock) || metadata.Is(scope, ir::MdKind::kLexicalBlockFile)) {
    if (const ir::MdId known = outermost_scopes_.Get(scope)) {
      scope = known;
      break;
    }
    outermost_scopes_.Set(scope, scope);
    path.push_back(scope);
    scope = module_.metadata.Field(scope, "scope");
  }
  for (const ir::MdId block : path) outermost_scopes_.Set(block, scope ? scope : block);
  return metadata.Is(scope, ir::MdKind::kSubprogram) ? scope : ir::MdId();
}

}  // namespace dxilkit::container
