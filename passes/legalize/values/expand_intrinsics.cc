// Calls of the intrinsics in passes/legalize/values/expansion.h become plain instructions.
#include <algorithm>
#include <vector>

#include "ir/intrinsics.h"
#include "ir/transform/reachable.h"
#include "ir/transform/remap.h"
#include "passes/legalize/values/expansion.h"
#include "passes/legalize/values/float_format.h"
#include "passes/legalize/values/passes.h"

namespace dxilkit::passes {
namespace {

using ir::TypeId;

const Intrinsic* FindIntrinsic(std::string_view name) {
  if (!name.starts_with("llvm.")) return nullptr;
  for (const std::span<const Intrinsic> table : {IntegerIntrinsics(), FloatIntrinsics()}) {
    for (const Intrinsic& intrinsic : table) {
      if (IsIntrinsic(name, intrinsic.family)) return &intrinsic;
    }
  }
  return nullptr;
}

// Whether `type` is what a letter of a signature asks for, given the type that "i", "f" and "a" stand for.
bool Fits(ir::TypePool& types, char letter, TypeId type, TypeId common) {
  switch (letter) {
    case 'i':
      return type == common && types.IsInt(types.ScalarOf(type));
    case 'f':
      return type == common && IsDxilFloat(types.ScalarOf(type));
    case 'a':
      return type == common;
    case 'I':
    case 'F':
      return types.IsVector(type) && types.element(type) == common;
    case 'n':
      return types.IsInt(types.ScalarOf(type)) && types.LanesOf(type) == types.LanesOf(common);
    case 'b':
      return type == types.ShapedLike(common, ir::kI1);
    case 'o':
      return types.IsStruct(type) && types.MemberCount(type) == 2 && types.MemberAt(type, 0) == common &&
             Fits(types, 'b', types.MemberAt(type, 1), common);
    default:
      return true;
  }
}

bool FitsSignature(ir::Module& module, std::string_view signature, ir::InstView call) {
  const std::string_view arguments = signature.substr(2);
  if (arguments.empty()) return true;
  const bool reduces = arguments.ends_with('I') || arguments.ends_with('F');
  if (call.argument_count() < arguments.size() || (reduces && call.argument_count() != arguments.size())) return false;
  const TypeId common = reduces ? call.type() : call.operand_type(0);
  for (size_t index = 0; index < arguments.size(); ++index) {
    if (!Fits(module.types, arguments[index], call.operand_type(index), common)) return false;
    if (arguments[index] == 'c' && !call.ConstantOperand(index)) return false;
  }
  return Fits(module.types, signature[0], call.type(), common);
}

// Expansions make constants of every lane, and work a word at a time on constants of the whole width.
uint64_t CostOf(const ir::TypePool& types, TypeId type) {
  const uint64_t words = types.IsInt(types.ScalarOf(type)) ? types.width(types.ScalarOf(type)) / 64 : 0;
  return std::max<uint64_t>(types.LanesOf(type), 1) * std::max<uint64_t>(words * words, 1);
}

absl::Status ExpandCalls(ir::Rewriter& rewriter, PassContext& context, absl::Span<const Intrinsic* const> of_function) {
  ir::FoldingBuilder math(rewriter);
  for (const ir::InstView call : rewriter.Over(ir::KeepReachable(rewriter))) {
    const Intrinsic* intrinsic = call.called_function() ? of_function[call.called_function().index()] : nullptr;
    if (intrinsic == nullptr) continue;
    if (!FitsSignature(rewriter.module(), intrinsic->signature, call)) {
      return Refuse(rewriter, call.id(),
                    fmt::format("@{} is called with types that it does not have", call.callee_name()));
    }
    const uint64_t cost =
        std::max(CostOf(rewriter.types(), call.type()), CostOf(rewriter.types(), call.operand_type(0)));
    RETURN_IF_ERROR(context.Grow(cost));
    RETURN_IF_ERROR(context.CheckRoom(rewriter));
    const bool is_float = IsDxilFloat(rewriter.types().ScalarOf(call.type()));
    const ir::Value result =
        intrinsic->expand({math, call.arguments(), call.type(), is_float ? call.inst().flags : 0U});
    if (result) {
      rewriter.Replace(call.id(), result);
    } else {
      rewriter.Erase(call.id());
    }
  }
  return absl::OkStatus();
}

}  // namespace

bool HasExpandableIntrinsics(const ir::Module&, const Census& census) {
  return std::any_of(census.intrinsics.begin(), census.intrinsics.end(), FindIntrinsic);
}

absl::Status ExpandIntrinsics(ir::Module& module, PassContext& context) {
  std::vector<const Intrinsic*> of_function(module.global_id_count());
  std::vector<ir::GlobalId> expanded;
  for (const ir::GlobalId function : module.functions) {
    if (module[function].is_declaration()) of_function[function.index()] = FindIntrinsic(module.NameOf(function));
    if (of_function[function.index()] != nullptr) expanded.push_back(function);
  }
  RETURN_IF_ERROR(ForEachFunction(module, context,
                                  [&](ir::Rewriter& rewriter) { return ExpandCalls(rewriter, context, of_function); }));
  ir::RemoveUnusedGlobals(module, expanded);
  return absl::OkStatus();
}

}  // namespace dxilkit::passes
