#include "passes/memory/expand_bulk.h"

#include <algorithm>
#include <array>
#include <vector>

#include "ir/support/bits.h"
#include "ir/support/hash_map.h"
#include "passes/memory/bulk_plan.h"
#include "passes/memory/index_builder.h"
#include "passes/memory/initializers.h"
#include "passes/memory/intrinsics.h"

namespace dxilkit::passes {
namespace {

// More pieces than this make a loop.
constexpr size_t kMaxUnrolled = 32;
constexpr size_t kMaxUnrolledOnRequest = 4096;
// An element of any size that PreferredStep gives has no more.
constexpr size_t kMaxInTurn = 256;
constexpr uint64_t kEveryByte = 0x0101010101010101;

class Expander {
 public:
  Expander(const StorageRules& rules, const MemoryUses& uses, const BulkPlanner& planner, ir::Rewriter& rewriter,
           const BulkCall& call)
      : rules_(rules),
        module_(rules.module()),
        uses_(uses),
        planner_(planner),
        rewriter_(rewriter),
        indices_(rewriter, rules.layout()),
        call_(call),
        inst_(rewriter.View(call.destination->inst)),
        flags_(module_.IsZero(inst_.operand(inst_.argument_count() - 1)) ? 0 : uint32_t{ir::kVolatile}) {
    rewriter.InsertBefore(inst_.id());
  }

  // False if it takes a loop.
  bool Unroll(size_t most) {
    const std::optional<uint64_t> length = inst_.ConstantOperand(kLengthArgument);
    const auto pieces = length ? planner_.Plan(call_, 0, *length, most) : std::nullopt;
    if (!pieces) return false;
    Move(*pieces, {});
    rewriter_.Erase(inst_.id());
    return true;
  }

  absl::Status MakeLoops() {
    const Value length_value = inst_.operand(kLengthArgument);
    if (inst_.ConstantOperand(kLengthArgument).value_or(0) >= kAnyAlignment) {
      return Refuse(rewriter_, inst_.id(), "a length of 2 GiB or more does not fit 32-bit offsets");
    }
    const bool is_narrow = module_.types.width(rewriter_.TypeOf(length_value)) < kWordBytes * kByteBits;
    const Offset length =
        OffsetOfProduct(module_, rewriter_.function(),
                        is_narrow ? indices_.math().Reinterpret(length_value, ir::kI32) : length_value, 1);
    uint64_t step = planner_.PreferredStep(call_);
    if (!length.IsMultipleOf(step) && (MayOverlap() || !length.is_constant())) {
      step = MayOverlap() ? std::min(kWordBytes, length.Alignment()) : kWordBytes;
    }
    const uint64_t byte = rules_.layout().AllocSize(ir::kI8);
    if (byte != 1 && !length.IsMultipleOf(byte)) {
      return Refuse(rewriter_, inst_.id(), "under the min-precision layout the length must be a multiple of 4");
    }
    const bool has_rest = !length.IsMultipleOf(step);
    const Value count = CountOfSteps(length, step);
    Loop({}, count, step);
    if (has_rest && length.is_constant()) {
      const auto bytes = static_cast<uint64_t>(length.constant);
      Move(*planner_.Plan(call_, bytes - bytes % step, bytes, kMaxInTurn), {});
    } else if (has_rest) {
      const Offset done{.terms = {Term{.value = count, .scale = static_cast<int32_t>(step)}}};
      Loop(done, indices_.Remainder(length, step), 1);
    }
    rewriter_.Erase(inst_.id());
    return absl::OkStatus();
  }

 private:
  const Object& ObjectOf(const Access* side) const { return uses_.objects[side->object]; }

  bool MayOverlap() const {
    if (ir::IntrinsicOf(module_, inst_) != ir::Intrinsic::kMemmove) return false;
    const auto is_unknown = [&](const Access* side) {
      return ObjectOf(side).kind == ObjectKind::kTyped || ObjectOf(side).kind == ObjectKind::kUntyped;
    };
    return call_.source->object == call_.destination->object || is_unknown(call_.source) ||
           is_unknown(call_.destination);
  }

  Value CountOfSteps(Offset length, uint64_t step) {
    return step == AlignmentOf(step) ? indices_.Quotient(length, step) : indices_.Sum(length.TakeMultiplesOf(step));
  }

  // A move onto higher addresses has to start at the end.
  Value RunsBackward() {
    if (call_.source->object == call_.destination->object) {
      const Offset& from = call_.source->offset;
      const Offset& to = call_.destination->offset;
      if (from.is_constant() && to.is_constant()) return module_.Bool(to.constant > from.constant);
      const Value target = indices_.Sum(to);
      return rewriter_.Compare(ir::Predicate::kSgt, target, indices_.Sum(from));
    }
    if (inst_.operand_type(kDestinationArgument) != inst_.operand_type(kSourceArgument)) {
      const bool is_source_generic =
          module_.types.address_space(inst_.operand_type(kSourceArgument)) == kThreadLocalSpace;
      const TypeId generic = inst_.operand_type(is_source_generic ? kSourceArgument : kDestinationArgument);
      const Value target = indices_.CastPointer(inst_.operand(kDestinationArgument), generic);
      return rewriter_.Compare(ir::Predicate::kUgt, target,
                               indices_.CastPointer(inst_.operand(kSourceArgument), generic));
    }
    return rewriter_.Compare(ir::Predicate::kUgt, inst_.operand(kDestinationArgument), inst_.operand(kSourceArgument));
  }

  // Moves `count` times `step` bytes, beginning `start` bytes into the call. It leaves the insertion point at the call.
  void Loop(const Offset& start, Value count, uint64_t step) {
    const Value zero = indices_.Constant(0);
    const Value runs_backward = MayOverlap() ? RunsBackward() : module_.Bool(false);
    const Value is_empty = count.is_constant() ? Value() : rewriter_.Compare(ir::Predicate::kEq, count, zero);
    if (module_.IsZero(count)) return;
    const ir::BlockId before = inst_.block();
    const ir::BlockId after = rewriter_.SplitBlock(inst_.id());
    const ir::BlockId body = rewriter_.body().NewBlock();
    rewriter_.body().PlaceBlock(body, before);
    if (is_empty) {
      rewriter_.CondBr(is_empty, after, body);
    } else {
      rewriter_.Br(body);
    }
    rewriter_.InsertAtEnd(body);
    const Value turn = rewriter_.Phi(body, ir::kI32);
    const Value next = indices_.Binary(Opcode::kAdd, turn, 1);
    Value index = turn;
    if (!module_.IsZero(runs_backward)) {
      const Value from_end = indices_.Binary(Opcode::kSub, count, next);
      index = runs_backward.is_constant() ? from_end : rewriter_.Select(runs_backward, from_end, turn);
    }
    Offset place = start;
    place.Add(Term{.value = index, .scale = static_cast<int32_t>(step)});
    Move(*planner_.PlanTurn(call_, step, kMaxInTurn), place);
    rewriter_.CondBr(rewriter_.Compare(ir::Predicate::kUlt, next, count), body, after);
    rewriter_.AddIncoming(turn, zero, before);
    rewriter_.AddIncoming(turn, next, body);
    rewriter_.InsertBefore(inst_.id());
  }

  // A memmove loads everything before it stores.
  void Move(const std::vector<Piece>& pieces, const Offset& place) {
    std::vector<Value> values;
    const bool loads_first = MayOverlap();
    for (const Piece piece : pieces) {
      values.push_back(call_.source != nullptr ? Load(piece, place) : Fill(piece.type));
      if (!loads_first) Store(piece, place, values.back());
    }
    for (size_t index = 0; loads_first && index < pieces.size(); ++index) Store(pieces[index], place, values[index]);
  }

  Value PointerTo(const Access& side, Piece piece, const Offset& place) {
    return indices_.Advance(inst_.operand(side.operand), place.Plus(piece.offset), piece.type);
  }

  ir::Align AlignOf(const Access& side, Piece piece, const Offset& place) const {
    const uint64_t start = AddressAlignment(side, piece.offset, rules_.layout().StoreSize(piece.type));
    return ir::Align::FromBytes(std::min({start, place.Alignment(), rules_.layout().AlignOf(piece.type)}));
  }

  Value Load(Piece piece, const Offset& place) {
    const Access& source = *call_.source;
    const ir::GlobalId variable = ObjectOf(&source).root.global();
    if (variable && module_[variable].is_constant && module_[variable].initializer && place.is_zero() && flags_ == 0) {
      const Value known =
          ReadInitializer(rules_, module_[variable].initializer, source.offset.Plus(piece.offset), piece.type);
      if (known) return known;
    }
    return rewriter_.Load(piece.type, PointerTo(source, piece, place), AlignOf(source, piece, place), flags_);
  }

  void Store(Piece piece, const Offset& place, Value value) {
    if (module_.IsUndefOrPoison(value)) return;
    rewriter_.Store(value, PointerTo(*call_.destination, piece, place), AlignOf(*call_.destination, piece, place),
                    flags_);
  }

  Value Fill(TypeId type) {
    const Value byte = inst_.operand(kSourceArgument);
    // No other byte makes a pointer or a handle that could be used.
    if (module_.IsZero(byte) || module_.types.BitsOf(type) == 0) return module_.Zero(type);
    Value& filled = fills_[{type, rewriter_.block()}];
    if (filled) return filled;
    const TypeId integer = module_.types.Int(module_.types.width(type));
    const std::vector<uint64_t> ones(RoundUp(rules_.layout().StoreSize(type), sizeof(kEveryByte)) / sizeof(kEveryByte),
                                     kEveryByte);
    const Value repeated = type == ir::kI8
                               ? byte
                               : indices_.math().Binary(Opcode::kMul, indices_.math().Reinterpret(byte, integer),
                                                        module_.FromWords(integer, ones));
    return filled = indices_.math().Reinterpret(repeated, type);
  }

  const StorageRules& rules_;
  ir::Module& module_;
  const MemoryUses& uses_;
  const BulkPlanner& planner_;
  ir::Rewriter& rewriter_;
  IndexBuilder indices_;
  const BulkCall& call_;
  ir::InstView inst_;
  uint32_t flags_;
  HashMap<std::pair<TypeId, ir::BlockId>, Value> fills_;
};

}  // namespace

absl::StatusOr<bool> ExpandBulkIntrinsics(const StorageRules& rules, PassContext& context,
                                          absl::FunctionRef<bool(ir::GlobalId, Value)> wants,
                                          const ExpansionOptions& options) {
  const MemoryUses uses(rules, [](ir::GlobalId, Value) { return true; });
  const BulkPlanner planner(rules, uses, options.is_for_promotion);
  const auto has_side = [&](const BulkCall& call, absl::FunctionRef<bool(ir::GlobalId, Value)> test) {
    return std::ranges::any_of(std::array{call.destination, call.source}, [&](const Access* side) {
      return side != nullptr && test(uses.objects[side->object].function, uses.objects[side->object].root);
    });
  };
  bool has_changed = false;
  for (const FunctionUses& function : uses.functions) {
    ir::Rewriter rewriter(rules.module(), function.function);
    const std::vector<BulkCall> calls = FindBulkCalls(uses.In(function));
    for (auto call = calls.rbegin(); call != calls.rend(); ++call) {
      if (!has_side(*call, wants)) continue;
      const bool avoids_loops = options.avoids_loops_for && has_side(*call, options.avoids_loops_for);
      Expander expander(rules, uses, planner, rewriter, *call);
      if (!expander.Unroll(avoids_loops ? kMaxUnrolledOnRequest : kMaxUnrolled)) {
        if (options.is_for_promotion) continue;
        RETURN_IF_ERROR(expander.MakeLoops());
      }
      has_changed = true;
      RETURN_IF_ERROR(context.CheckRoom(rewriter));
    }
    RETURN_IF_ERROR(context.Grow(rewriter.created()));
  }
  return has_changed;
}

}  // namespace dxilkit::passes
