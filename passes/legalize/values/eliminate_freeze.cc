// All uses of a freeze see one value, even if its operand is undef or poison. So before it goes, whatever the operand
// is computed from stops being able to yield those: undef becomes zero, and flags that promise something are dropped.
#include <bit>
#include <utility>
#include <vector>

#include "ir/analysis/local_table.h"
#include "ir/intrinsics.h"
#include "ir/support/hash_map.h"
#include "ir/transform/folding_builder.h"
#include "passes/legalize/values/passes.h"

namespace dxilkit::passes {
namespace {

constexpr uint32_t kPoisonFlags = ir::kFast | ir::kNoNans | ir::kNoInfs | ir::kNoWrap | ir::kExact | ir::kInBounds |
                                  ir::kDisjoint | ir::kNonNegative | ir::kSameSign | ir::kNoUnsignedSignedWrap;

struct OperandPlace {
  GlobalId function;
  InstId inst;
  size_t index = 0;
};

// Follows operands back from the freezes, through calls too, but not through memory: a load yields one value.
class Definer {
 public:
  explicit Definer(ir::Module& module)
      : module_(module), calls_(module.global_id_count()), returns_(calls_.size()), is_reached_(module) {}

  void Run() {
    for (const GlobalId function : module_.Definitions()) {
      ir::ForEachInst(module_, function, [&](InstView inst) {
        const OperandPlace first{function, inst.id(), 0};
        if (inst.opcode() == Opcode::kFreeze) pending_.push_back(first);
        if (inst.opcode() == Opcode::kRet && inst.operand_count() == 1) returns_[function.index()].push_back(first);
        if (inst.called_function()) calls_[inst.called_function().index()].push_back(first);
      });
    }
    while (!pending_.empty()) {
      const OperandPlace place = pending_.back();
      pending_.pop_back();
      Define(place);
    }
  }

  bool IsReached(GlobalId function, Value local) const { return is_reached_.Get(function, local); }

 private:
  void Define(OperandPlace place) {
    ir::Function& body = module_[place.function].body;
    const Value value = body.operands(place.inst)[place.index];
    if (value.is_constant()) return body.SetOperand(place.inst, place.index, WithUndefAsZero(value));
    if (!value.is_local() || value.is_wrapped() || std::exchange(is_reached_.At(place.function, value), true)) return;
    if (value.is_inst()) return DefineResult(place.function, value.inst());
    for (OperandPlace call : calls_[place.function.index()]) {
      call.index = value.index();
      if (call.index + 1 < module_[call.function].body.operands(call.inst).size()) pending_.push_back(call);
    }
  }

  void DefineResult(GlobalId function, InstId id) {
    const InstView inst(module_, module_[function], id);
    module_[function].body[id].flags &= ~kPoisonFlags;
    if (const GlobalId callee = inst.called_function()) {
      const std::vector<OperandPlace> returns = std::exchange(returns_[callee.index()], {});
      pending_.Append(returns);
      if (!ir::IsIntrinsic(inst.callee_name())) return;
    }
    if (inst.opcode() == Opcode::kLoad || inst.opcode() == Opcode::kAlloca) return;
    for (size_t index = 0; index < inst.operand_count(); ++index) pending_.push_back({function, id, index});
  }

  Value WithUndefAsZero(Value constant) {
    const ir::TypeId type = module_.TypeOf(constant);
    if (module_.IsUndefOrPoison(constant)) return module_.Zero(type);
    if (!module_.Is(constant, ir::ConstantKind::kAggregate)) return constant;
    if (const auto found = defined_.find(constant); found != defined_.end()) return found->second;
    std::vector<Value> members = module_.constants.operands(constant).ToVector();
    for (Value& member : members) member = WithUndefAsZero(member);
    return defined_[constant] = module_.Aggregate(type, members);
  }

  ir::Module& module_;
  std::vector<std::vector<OperandPlace>> calls_;
  std::vector<std::vector<OperandPlace>> returns_;
  Pool<OperandPlace> pending_;
  ir::LocalTable<bool> is_reached_;
  HashMap<Value, Value> defined_;
};

// A shift past the width and a lane past the end are poison too.
void BoundLastOperand(ir::FoldingBuilder& math, InstView inst, uint64_t end) {
  const size_t last = inst.operand_count() - 1;
  const Value number = inst.operand(last);
  const uint32_t width = math.WidthOf(number);
  if (width < 64 && end >> width != 0) return;
  if (width <= 64 && math.module().types.IsInt(math.TypeOf(number)) && math.bits().Of(number).maybe_ones < end) return;
  const Value bound = math.module().Int(math.TypeOf(number), std::has_single_bit(end) ? end - 1 : end);
  math.builder().body().SetOperand(inst.id(), last,
                                   math.Binary(std::has_single_bit(end) ? Opcode::kAnd : Opcode::kURem, number, bound));
}

}  // namespace

absl::Status EliminateFreeze(ir::Module& module, PassContext& context) {
  Definer definer(module);
  definer.Run();
  return RewriteEachFunction(module, context, [&](ir::Rewriter& rewriter) {
    ir::FoldingBuilder math(rewriter);
    for (const InstView inst : rewriter.All()) {
      const Opcode opcode = inst.opcode();
      const bool is_shift = ir::IsShift(opcode);
      const bool has_lane = opcode == Opcode::kExtractElement || opcode == Opcode::kInsertElement;
      if (opcode == Opcode::kFreeze) {
        rewriter.Replace(inst.id(), inst.operand(0));
      } else if ((is_shift || has_lane) && definer.IsReached(rewriter.function_id(), inst.value())) {
        BoundLastOperand(math, inst, is_shift ? math.WidthOf(inst.value()) : module.types.length(inst.operand_type(0)));
      }
    }
  });
}

}  // namespace dxilkit::passes
