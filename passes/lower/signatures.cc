// The pass `lower-signatures`: llvm.dx.load.input and llvm.dx.store.output become the elements of a vertex or pixel
// shader's signatures, and accesses of them.
#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <string>
#include <vector>

#include "ir/dxil/edit/signature_packing.h"
#include "ir/dxil/metadata/component_types.h"
#include "ir/support/join.h"
#include "passes/lower/op_builder.h"
#include "passes/lower/passes.h"
#include "passes/support/ir_names.h"

namespace dxilkit::passes {
namespace {

using dxil::SignatureKind;

constexpr size_t kIdArgument = 1;
constexpr size_t kRowArgument = 2;
constexpr size_t kColumnArgument = 3;
constexpr size_t kValueArgument = 5;

std::string_view FamilyOf(SignatureKind kind) {
  return kind == SignatureKind::kInput ? "dx.load.input" : "dx.store.output";
}

class SignatureLowering {
 public:
  SignatureLowering(ir::Rewriter& rewriter, PassContext& context, dxil::Metadata& metadata, SignatureKind kind)
      : rewriter_(rewriter),
        module_(rewriter.module()),
        types_(module_.types),
        context_(context),
        metadata_(metadata),
        kind_(kind) {}

  absl::Status Run() {
    std::vector<InstId> calls;
    // clang gives all of them the id 0, and has one call for each element.
    bool has_ids = false;
    for (const InstView call : rewriter_.All(Opcode::kCall)) {
      if (!ir::IsIntrinsic(call.callee_name(), FamilyOf(kind_))) continue;
      calls.push_back(call.id());
      for (const size_t index : {kIdArgument, kRowArgument, kColumnArgument})
        has_ids |= call.ConstantOperand(index) != 0;
    }
    std::map<uint64_t, Element> elements;
    for (const InstView call : rewriter_.Over(calls))
      RETURN_IF_ERROR(Cover(call, elements[has_ids ? call.ConstantOperand(kIdArgument).value_or(0) : elements.size()]));
    for (const auto& [key, element] : elements) RETURN_IF_ERROR(Lower(element));
    if (!guesses_.empty()) {
      const std::string message = fmt::format("the IR does not give the semantics of {}, so they are taken to be {}",
                                              is_input() ? "some inputs" : "the outputs", Join(guesses_, ", "));
      context_.Warn(module_, {.global = rewriter_.function_id(), .message = message});
    }
    return absl::OkStatus();
  }

 private:
  struct Element {
    std::vector<InstId> calls;
    TypeId scalar;
    uint64_t rows = 0;
    uint64_t columns = 0;
  };
  // Where one call goes on.
  struct Cursor {
    Value id;
    uint64_t row = 0;
    uint64_t first_column = 0;
  };

  bool is_input() const { return kind_ == SignatureKind::kInput; }
  TypeId TypeOf(const InstView& call) const { return is_input() ? call.type() : call.operand_type(kValueArgument); }

  absl::Status Cover(const InstView& call, Element& element) {
    const std::optional<uint64_t> row = call.ConstantOperand(kRowArgument);
    const std::optional<uint64_t> column = call.ConstantOperand(kColumnArgument);
    if (call.argument_count() != kValueArgument + (is_input() ? 0 : 1) || (call.type() == ir::kVoid) == is_input() ||
        !call.ConstantOperand(kIdArgument) || !row || !column)
      return Refuse(rewriter_, call.id(), "an input or output needs a constant id, row and column");
    uint64_t rows = 1;
    TypeId type = TypeOf(call);
    for (; types_.IsArray(type); type = types_.element(type))
      rows = SaturatingMultiply(rows, std::max<uint64_t>(types_.length(type), 1));
    const TypeId scalar = types_.ScalarOf(type);
    if ((scalar != ir::kI1 && dxil::ComponentTypeOf(scalar, false) == dxil::ComponentType::kInvalid) ||
        (element.scalar && element.scalar != scalar))
      return Refuse(rewriter_, call.id(),
                    fmt::format("this input or output cannot hold {}", ir::DescribeType(module_, TypeOf(call))));
    element.calls.push_back(call.id());
    element.scalar = scalar;
    element.rows = std::max(element.rows, SaturatingAdd(*row, rows));
    element.columns = std::max(element.columns, SaturatingAdd(*column, std::max<uint64_t>(types_.LanesOf(type), 1)));
    return absl::OkStatus();
  }

  // clang names the value of an input after its semantic, with the index. It says nothing of an output's.
  std::string SemanticOf(const Element& element) {
    const std::string_view name = module_.strings[rewriter_.body().name(element.calls[0])];
    const auto is_digit = [](char letter) { return letter >= '0' && letter <= '9'; };
    if (!name.empty() && is_digit(name.back()) && !is_digit(name[0]) && name.find('.') == std::string_view::npos)
      return std::string(name);
    const bool is_pixel = metadata_.shader_model.kind == dxil::ShaderKind::kPixel;
    if (!is_input() && !is_pixel && !has_position_ && element.scalar == ir::kFloat && element.rows == 1 &&
        element.columns == 4) {
      has_position_ = true;
      return guesses_.emplace_back("SV_Position");
    }
    guesses_.push_back(fmt::format("{}{}", !is_input() && is_pixel ? "SV_Target" : "TEXCOORD", next_index_));
    next_index_ += element.rows;
    return guesses_.back();
  }

  absl::Status Lower(const Element& element) {
    const dxil::ElementShape shape{
        .type = element.scalar == ir::kI1 ? dxil::ComponentType::kI1 : dxil::ComponentTypeOf(element.scalar, false),
        .rows = static_cast<uint32_t>(std::min<uint64_t>(element.rows, UINT32_MAX)),
        .columns = static_cast<uint32_t>(std::min<uint64_t>(element.columns, UINT32_MAX))};
    const absl::StatusOr<uint32_t> id =
        dxil::AddSignatureElement(metadata_, metadata_.primary(), kind_, SemanticOf(element), shape);
    if (!id.ok()) return Refuse(rewriter_, element.calls[0], std::string(MessageOf(id.status())));
    for (const InstView call : rewriter_.Over(element.calls)) {
      OpBuilder ops(rewriter_, context_.target(), emitter_);
      Cursor cursor{ops.Int32(*id), *call.ConstantOperand(kRowArgument), *call.ConstantOperand(kColumnArgument)};
      const Value result = Move(ops, cursor, is_input() ? module_.Undef(call.type()) : call.operand(kValueArgument));
      if (!ops.failure().empty()) return Refuse(rewriter_, call.id(), ops.failure());
      if (is_input()) rewriter_.ReplaceUses(call.id(), result);
      rewriter_.Erase(call.id());
    }
    return absl::OkStatus();
  }

  // Stores the rows of `value`, or gives it with those that it loads.
  Value Move(OpBuilder& ops, Cursor& cursor, Value value) {
    const TypeId type = rewriter_.TypeOf(value);
    if (!types_.IsArray(type) && !types_.IsVector(type))
      return MoveNumber(ops, {cursor.id, cursor.row++, cursor.first_column}, value);
    for (uint32_t index = 0; index < types_.length(type) && ops.failure().empty(); ++index) {
      const Value member = is_input() ? module_.Undef(types_.element(type)) : rewriter_.MemberOf(value, index);
      const Value moved = types_.IsArray(type)
                              ? Move(ops, cursor, member)
                              : MoveNumber(ops, {cursor.id, cursor.row, cursor.first_column + index}, member);
      if (is_input()) value = rewriter_.WithMember(value, moved, index);
    }
    if (types_.IsVector(type)) ++cursor.row;
    return value;
  }

  // A bool travels as an i32.
  Value MoveNumber(OpBuilder& ops, const Cursor& at, Value number) {
    const bool is_bool = rewriter_.TypeOf(number) == ir::kI1;
    const Value row = ops.Int32(at.row);
    const Value column = ops.Int8(at.first_column);
    if (!is_input())
      return ops.Op(dxil::Op::kStoreOutput, {at.id, row, column, is_bool ? ops.Resize(number, 32) : number});
    const Value loaded = ops.Op(dxil::Op::kLoadInput, {at.id, row, column, module_.Undef(ir::kI32)},
                                is_bool ? ir::kI32 : rewriter_.TypeOf(number));
    return is_bool ? ops.Compare(Predicate::kNe, loaded, 0) : loaded;
  }

  ir::Rewriter& rewriter_;
  ir::Module& module_;
  const ir::TypePool& types_;
  PassContext& context_;
  dxil::Metadata& metadata_;
  SignatureKind kind_;
  dxil::OpEmitter emitter_;
  std::vector<std::string> guesses_;
  uint64_t next_index_ = 0;
  bool has_position_ = false;
};

}  // namespace

bool HasInputsOrOutputs(const ir::Module& module, const Census& /*census*/) {
  const dxil::ShaderKind stage = dxil::TargetOf(module).shader_model.kind;
  return stage == dxil::ShaderKind::kVertex || stage == dxil::ShaderKind::kPixel;
}

absl::Status LowerSignatures(ir::Module& module, PassContext& context) {
  if (!HasInputsOrOutputs(module, Census(module, context.origin()))) return absl::OkStatus();
  ASSIGN_OR_RETURN(dxil::Metadata metadata, MetadataFromLowerEntry(module));
  RETURN_IF_ERROR(ForEachFunction(module, context, [&](ir::Rewriter& rewriter) {
    if (rewriter.function_id() != metadata.primary().function) return absl::OkStatus();
    RETURN_IF_ERROR(SignatureLowering(rewriter, context, metadata, SignatureKind::kInput).Run());
    return SignatureLowering(rewriter, context, metadata, SignatureKind::kOutput).Run();
  }));
  dxil::WriteMetadata(module, metadata);
  return absl::OkStatus();
}

}  // namespace dxilkit::passes
