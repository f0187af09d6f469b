// Keeps the contents of objects in values instead of memory.
#include <algorithm>
#include <optional>
#include <vector>

#include "ir/transform/folding_builder.h"
#include "ir/transform/remap.h"
#include "ir/transform/ssa_builder.h"
#include "ir/transform/trivial_phis.h"
#include "passes/memory/address.h"
#include "passes/memory/expand_bulk.h"
#include "passes/memory/initializers.h"
#include "passes/memory/pointer_classes.h"
#include "passes/optimize/passes.h"
#include "passes/optimize/slots.h"

namespace dxilkit::passes {
namespace {

// A promoted pointer or index can make another object promotable. The bound keeps a long chain of them linear.
constexpr int kMaxPromotionRounds = 8;

// With many variables and many edges into one block, the phis would be of quadratic size. Once a function's have this
// many inputs, its other variables stay in memory.
constexpr size_t kFreePhiInputs = size_t{1} << 16;
constexpr size_t kPhiInputsPerInst = 8;

struct Candidate {
  const Object* object = nullptr;
  Slots slots;
  ir::Values initial;  // By slot.
};

// Promotes objects of one function.
class Promoter {
 public:
  Promoter(const Pieces& pieces, const StorageRules& rules, const MemoryUses& uses, ir::Rewriter& rewriter)
      : pieces_(pieces), rules_(rules), uses_(uses), rewriter_(rewriter), module_(rewriter.module()), ssa_(rewriter) {}

  bool is_usable() const { return ssa_.is_usable(); }

  // Pointers and handles cannot stay in memory, so theirs count as growth instead.
  bool IsWorthPromoting(const Candidate& candidate) const {
    const auto is_number = [&](const Slot& slot) { return module_.types.BitsOf(slot.type) != 0; };
    return ssa_.phi_input_count() + candidate.slots.size() * ssa_.widest_join() <= max_phi_inputs_ ||
           !std::all_of(candidate.slots.begin(), candidate.slots.end(), is_number);
  }

  absl::Status Promote(const Candidate& candidate, const PassContext& context) {
    slots_ = &candidate.slots;
    if (events_.size() < slots_->size()) events_.resize(slots_->size());
    for (const uint32_t index : candidate.object->accesses) Rewrite(uses_.accesses[index]);
    rewriter_.SetLocation({});
    for (size_t slot = 0; slot < slots_->size(); ++slot) {
      ssa_.Connect(events_[slot], (*slots_)[slot].type, candidate.initial[slot]);
      events_[slot].clear();
      RETURN_IF_ERROR(
          context.CheckRoom(rewriter_, ssa_.phi_input_count() - std::min(ssa_.phi_input_count(), max_phi_inputs_)));
    }
    if (candidate.object->root.is_inst()) rewriter_.Erase(candidate.object->root.inst());
    return absl::OkStatus();
  }

  void Finish() { ir::RemoveTrivialPhis(rewriter_, ssa_.phis()); }

 private:
  size_t SlotAt(uint64_t offset) const {
    const auto found = std::lower_bound(slots_->begin(), slots_->end(), offset,
                                        [](const Slot& slot, uint64_t wanted) { return slot.offset < wanted; });
    return static_cast<size_t>(found - slots_->begin());
  }
  bool IsOneSlot(Piece piece) const {
    const size_t index = SlotAt(piece.offset);
    return index < slots_->size() && (*slots_)[index].offset == piece.offset && (*slots_)[index].type == piece.type;
  }

  void Rewrite(const Access& access) {
    rewriter_.InsertBefore(access.inst);
    const Piece whole{access.type, static_cast<uint64_t>(access.offset.constant)};
    const auto stays_whole = [&](Piece piece) { return IsOneSlot(piece); };
    const bool is_reachable = ssa_.IsReachable(rewriter_.block());
    if (access.kind == AccessKind::kLoad && is_reachable && IsOneSlot(whole)) {
      return events_[SlotAt(whole.offset)].push_back({rewriter_.block(), true, access.inst});
    }
    if (access.kind == AccessKind::kLoad) {
      const auto read = [&](Piece piece) { return Read(piece); };
      return rewriter_.Replace(
          access.inst, is_reachable ? pieces_.Load(rewriter_, whole, stays_whole, read) : module_.Undef(whole.type));
    }
    if (access.kind == AccessKind::kStore && is_reachable) {
      pieces_.Store(rewriter_, whole, rewriter_.View(access.inst).stored_value(), stays_whole,
                    [&](Piece piece, Value value) { Write(piece, value); });
    }
    rewriter_.Erase(access.inst);
  }

  Value ReadSlot(size_t index) {
    const Value stand_in = rewriter_.Unary(Opcode::kFreeze, module_.Undef((*slots_)[index].type));
    events_[index].push_back({rewriter_.block(), true, stand_in});
    return stand_in;
  }

  // Calls `visit` with each slot of a number that is not exactly one, and its distance in bits.
  template <typename Visit>
  void ForEachSlotOf(Piece piece, Visit visit) {
    const uint64_t end = piece.offset + rules_.layout().StoreSize(piece.type);
    for (size_t index = SlotAt(piece.offset); index < slots_->size() && (*slots_)[index].offset < end; ++index) {
      visit(index, static_cast<uint32_t>((*slots_)[index].offset - piece.offset) * kByteBits);
    }
  }

  Value Read(Piece piece) {
    if (IsOneSlot(piece)) return ReadSlot(SlotAt(piece.offset));
    const TypeId integer = module_.types.Int(module_.types.width(piece.type));
    Value joined = module_.Zero(integer);
    ForEachSlotOf(piece, [&](size_t index, uint32_t shift) {
      joined = math_.Or(joined, math_.Shl(math_.Reinterpret(ReadSlot(index), integer), shift));
    });
    return math_.Reinterpret(joined, piece.type);
  }

  void Write(Piece piece, Value value) {
    if (IsOneSlot(piece)) return events_[SlotAt(piece.offset)].push_back({rewriter_.block(), false, value});
    const TypeId integer = module_.types.Int(module_.types.width(piece.type));
    value = math_.Reinterpret(value, integer);
    ForEachSlotOf(piece, [&](size_t index, uint32_t shift) {
      const Value part = math_.LShr(value, shift);
      events_[index].push_back({rewriter_.block(), false, math_.Reinterpret(part, (*slots_)[index].type)});
    });
  }

  const Pieces& pieces_;
  const StorageRules& rules_;
  const MemoryUses& uses_;
  ir::Rewriter& rewriter_;
  ir::Module& module_;
  ir::FoldingBuilder math_ = ir::FoldingBuilder::Shallow(rewriter_);
  ir::SsaBuilder ssa_;
  const size_t max_phi_inputs_ = kFreePhiInputs + kPhiInputsPerInst * rewriter_.body().inst_id_count();
  const Slots* slots_ = nullptr;
  std::vector<std::vector<ir::SsaBuilder::Event>> events_;  // By slot.
};

// Which of the objects that could be promoted are.
struct Choice {
  bool only_pointers = false;
  const absl::FunctionRef<bool(GlobalId function, Value root)>* is_chosen = nullptr;
  absl::Span<const GlobalId> entries;  // Besides those that clang marks.
};

// One look at the module's memory, and the promotions that it allows.
class Round {
 public:
  Round(const StorageRules& rules, const Choice& choice, bool is_dxil)
      : rules_(rules),
        entries_(choice.entries),
        is_dxil_(is_dxil),
        module_(rules.module()),
        pieces_(rules),
        uses_(rules, [&](GlobalId function, Value root) {
          return IsWanted(function, root, choice.only_pointers) &&
                 (choice.is_chosen == nullptr || (*choice.is_chosen)(function, root));
        }) {}

  // Returns whether another round may find more.
  absl::StatusOr<bool> Run(PassContext& context) {
    HashMap<GlobalId, std::vector<Candidate>> candidates;
    std::vector<bool> is_promoted(uses_.objects.size());
    bool has_leftovers = false;
    for (size_t index = 0; index < uses_.objects.size(); ++index) {
      const Object& object = uses_.objects[index];
      const GlobalId function = object.function ? object.function : OnlyUser(object);
      std::optional<Candidate> candidate = function ? Prepare(object) : std::nullopt;
      has_leftovers = has_leftovers || !candidate;
      if (candidate) candidates[function].push_back(*std::move(candidate));
    }
    for (const FunctionUses& function : uses_.functions) {
      const auto found = candidates.find(function.function);
      if (found == candidates.end()) continue;
      ir::Rewriter rewriter(module_, function.function);
      Promoter promoter(pieces_, rules_, uses_, rewriter);
      if (!promoter.is_usable()) continue;
      for (const Candidate& candidate : found->second) {
        if (!promoter.IsWorthPromoting(candidate)) continue;
        RETURN_IF_ERROR(promoter.Promote(candidate, context));
        is_promoted[static_cast<size_t>(candidate.object - uses_.objects.data())] = true;
      }
      promoter.Finish();
      for (const Derivation& derivation : function.derivations) {
        if (is_promoted[derivation.object]) rewriter.Erase(derivation.inst);
      }
      RETURN_IF_ERROR(context.Grow(rewriter.created()));
    }
    return !candidates.empty() && has_leftovers;
  }

 private:
  bool IsWanted(GlobalId function, Value root, bool only_pointers) const {
    if (root.is_global()) {
      const ir::Global& variable = module_[root.global()];
      return !only_pointers && variable.is_variable() && variable.initializer && IsLocal(variable.linkage) &&
             !variable.is_externally_initialized && module_.types.address_space(variable.type) == kThreadLocalSpace;
    }
    if (!root.is_inst()) return false;
    const ir::Inst& inst = module_[function].body[root.inst()];
    return inst.opcode == Opcode::kAlloca &&
           (!only_pointers || (rules_.OfObject(inst.element_type()) & Defect::kStoredPointer) != 0);
  }

  // The function that alone uses a variable, if each of its runs finds the variable as it was initialized.
  GlobalId OnlyUser(const Object& object) {
    if (object.accesses.empty()) return {};
    const GlobalId function = uses_.accesses[object.accesses[0]].function;
    if (function != uses_.accesses[object.accesses.back()].function) return {};
    if (is_referenced_.empty()) FindReferences();
    if (is_referenced_[object.root.index()]) return {};
    const bool is_written = std::any_of(object.accesses.begin(), object.accesses.end(), [&](uint32_t index) {
      return uses_.accesses[index].kind != AccessKind::kLoad;
    });
    const bool is_entry = (module_.FindAttribute(module_[function].attributes, ir::kFunctionSlot, "hlsl.shader") ||
                           std::ranges::count(entries_, function) != 0) &&
                          !is_referenced_[function.index()];
    return is_entry || !is_written ? function : GlobalId();
  }

  // Functions that anything refers to, and variables whose address is in a constant other than a plain pointer.
  void FindReferences() {
    is_referenced_ = ir::FindUsedGlobals(module_);
    for (const GlobalId variable : module_.variables) is_referenced_[variable.index()] = false;
    const auto mark = [&](Value value) {
      while (module_.Is(value, ir::ConstantKind::kExpression)) value = module_.constants.operands(value)[0];
      if (value.is_global()) is_referenced_[value.index()] = true;
    };
    for (const std::vector<GlobalId>* list : {&module_.variables, &module_.aliases}) {
      for (const GlobalId global : *list) mark(module_[global].initializer);
    }
    for (uint32_t index = 0; index < module_.constants.size(); ++index) {
      const Value value = ir::ConstantPool::At(index);
      const ir::Constant constant = module_.constants[value];
      if (!constant.has_operands() || DerivesPointer(module_.types, constant.opcode, constant.type)) continue;
      for (const Value operand : module_.constants.operands(value)) mark(operand);
    }
  }

  std::optional<Candidate> Prepare(const Object& object) const {
    // DXIL can load and store a struct or an array, but cannot put one together or take it apart.
    const auto is_whole = [&](uint32_t index) {
      const TypeId type = uses_.accesses[index].type;
      return type && module_.types.IsAggregate(type);
    };
    if (is_dxil_ && std::any_of(object.accesses.begin(), object.accesses.end(), is_whole)) return std::nullopt;
    std::optional<Slots> slots = CutIntoSlots(rules_, pieces_, uses_, object);
    if (!slots) return std::nullopt;
    Candidate candidate{.object = &object, .slots = *std::move(slots)};
    for (const Slot& slot : candidate.slots) {
      candidate.initial.push_back(object.function ? module_.Undef(slot.type)
                                                  : ReadInitializer(rules_, module_[object.root.global()].initializer,
                                                                    Offset().Plus(slot.offset), slot.type));
      if (!candidate.initial.back()) return std::nullopt;
    }
    return candidate;
  }

  const StorageRules& rules_;
  absl::Span<const GlobalId> entries_;
  bool is_dxil_;
  ir::Module& module_;
  Pieces pieces_;
  MemoryUses uses_;
  std::vector<bool> is_referenced_;  // By global.
};

absl::Status PromoteInRounds(const StorageRules& rules, PassContext& context, const Choice& choice) {
  for (int round = 0; round < kMaxPromotionRounds; ++round) {
    ASSIGN_OR_RETURN(const bool may_find_more, Round(rules, choice, context.origin().is_dxil).Run(context));
    if (!may_find_more) break;
  }
  return absl::OkStatus();
}

}  // namespace

absl::Status PromotePointerSlots(ir::Module& module, PassContext& context) {
  return PromoteInRounds(StorageRules(module, context.target()), context, {.only_pointers = true});
}

absl::Status PromoteChosen(ir::Module& module, PassContext& context,
                           absl::FunctionRef<bool(GlobalId function, Value root)> is_chosen,
                           absl::Span<const GlobalId> entries) {
  return PromoteInRounds(StorageRules(module, context.target()), context,
                         {.is_chosen = &is_chosen, .entries = entries});
}

absl::Status PromoteAllocas(ir::Module& module, PassContext& context) {
  const StorageRules rules(module, context.target());
  if (DeclaresIntrinsic(module, ir::IsBulk)) {
    // Pointers first, so that each copy knows the objects on its two sides.
    RETURN_IF_ERROR(PromoteInRounds(rules, context, {.only_pointers = true}));
    const auto is_own = [&](GlobalId function, Value root) {
      return IsOwnedObject(module, function, root) &&
             (root.is_inst() || module.types.address_space(module.TypeOf(root)) == kThreadLocalSpace);
    };
    RETURN_IF_ERROR(ExpandBulkIntrinsics(rules, context, is_own, {.is_for_promotion = true}).status());
  }
  return PromoteInRounds(rules, context, {});
}

}  // namespace dxilkit::passes
