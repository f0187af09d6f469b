#include "passes/legalize/module/debug_calls.h"

#include <vector>

#include "ir/dwarf.h"
#include "ir/intrinsics.h"
#include "ir/transform/remap.h"
#include "ir/transform/rewriter.h"
#include "passes/support/ir_names.h"

namespace dxilkit::passes {
namespace {

namespace dwarf = ir::dwarf;
using ir::MdId;
using ir::MdKind;

constexpr std::string_view kValueIntrinsic = "llvm.dbg.value";
constexpr std::string_view kDeclareIntrinsic = "llvm.dbg.declare";

struct LegacyExpression {
  MdId node;
  bool is_exact = true;  // If not, only the piece of the variable that it names is right.
};

LegacyExpression DowngradeExpression(ir::Module& module, MdId expression) {
  if (!module.metadata.Is(expression, MdKind::kModernExpression)) return {expression};
  const std::vector<uint64_t> words = module.metadata.integers(expression).ToVector();
  std::vector<uint64_t> address;
  std::vector<uint64_t> piece;
  bool is_exact = true;
  for (size_t at = 0; at < words.size();) {
    const dwarf::Name* name = dwarf::Find(dwarf::Group::kOperation, words[at]);
    const size_t end = at + 1 + (name != nullptr ? name->argument_count : 0);
    if (words[at] == dwarf::kOpFragment && end <= words.size()) {
      piece = {dwarf::kOpBitPiece, words[at + 1], words[at + 2]};
    } else if (words[at] == dwarf::kOpPlusUconst && end <= words.size()) {
      address.insert(address.end(), {dwarf::kOpPlus, words[at + 1]});
    } else if (words[at] == dwarf::kOpDeref) {
      address.push_back(dwarf::kOpDeref);
    } else {
      // In 3.7 an operation always computes an address, never the value itself.
      is_exact = is_exact && words[at] == dwarf::kOpStackValue && address.empty();
    }
    at = end;
  }
  if (is_exact) piece.insert(piece.begin(), address.begin(), address.end());
  return {module.metadata.Node(MdKind::kExpression, {}, piece), is_exact};
}

class DebugCallDowngrader {
 public:
  explicit DebugCallDowngrader(ir::Module& module) : module_(module) {}

  void Run() {
    for (const GlobalId function : module_.functions) {
      const std::string_view name = module_.NameOf(function);
      const bool is_legacy_value =
          name == kValueIntrinsic && module_.types.parameters(module_[function].value_type).size() == 4;
      if (!ir::IsIntrinsic(name, "dbg") || name == kDeclareIntrinsic || is_legacy_value) continue;
      retired_.push_back(function);
      if (name == kValueIntrinsic) modern_value_ = function;
    }
    if (modern_value_) module_.Rename(modern_value_, module_.UniqueName("llvm.dbg.value.modern"));
    for (const GlobalId function : module_.Definitions()) {
      ir::Rewriter rewriter(module_, function);
      for (const ir::InstView call : rewriter.All(ir::Opcode::kCall)) Downgrade(rewriter, call);
    }
    ir::RemoveUnusedGlobals(module_, retired_);
  }

 private:
  void Downgrade(ir::Rewriter& rewriter, ir::InstView call) {
    const std::string_view name = call.callee_name();
    if (!ir::IsIntrinsic(name, "dbg") || name == kValueIntrinsic) return;
    const bool is_declare = name == kDeclareIntrinsic;
    const bool is_value = call.called_function() == modern_value_ || name == "llvm.dbg.assign";
    if ((!is_declare && !is_value) || !HasThreeMetadataArguments(call)) return rewriter.Erase(call.id());
    const LegacyExpression expression = DowngradeExpression(module_, call.operand(2).metadata());
    const bool is_known = expression.is_exact && !module_.metadata.Is(call.operand(0).metadata(), MdKind::kArgList);
    if (is_declare && is_known) return rewriter.SetOperand(call.id(), 2, expression.node);
    if (is_declare) return rewriter.Erase(call.id());
    const Value value = is_known ? call.operand(0) : module_.AsMetadataOperand(module_.Undef(ir::kI32));
    if (!legacy_value_) legacy_value_ = DeclareLegacyValue();
    rewriter.Call(legacy_value_, {value, module_.Zero(ir::kI64), call.operand(1), expression.node});
    rewriter.Erase(call.id());
  }

  static bool HasThreeMetadataArguments(ir::InstView call) {
    return call.argument_count() >= 3 && call.operand_type(0) == ir::kMetadataType && call.operand(1).is_metadata() &&
           call.operand(2).is_metadata();
  }

  GlobalId DeclareLegacyValue() {
    const ir::TypeId type =
        module_.types.Function(ir::kVoid, {ir::kMetadataType, ir::kI64, ir::kMetadataType, ir::kMetadataType});
    const GlobalId existing = module_.FindGlobal(kValueIntrinsic);
    if (existing && module_[existing].value_type == type) return existing;
    return module_.AddFunction(module_.UniqueName(kValueIntrinsic), type,
                               module_.FunctionAttributes({ir::AttrKind::kNoUnwind, ir::AttrKind::kReadNone}));
  }

  ir::Module& module_;
  std::vector<GlobalId> retired_;
  GlobalId modern_value_;
  GlobalId legacy_value_;
};

}  // namespace

void DowngradeDebugCalls(ir::Module& module) { DebugCallDowngrader(module).Run(); }

}  // namespace dxilkit::passes
