// The pass `separate-resource-choices`. DXIL cannot choose between resources, or pointers into them, at run time, but
// an optimizer merges like accesses of two branches into one through a phi or select. This pass carries plain numbers
// through such a choice instead, and gives each use one branch for each source that it may have.
#include <algorithm>
#include <array>
#include <map>
#include <utility>
#include <vector>

#include "ir/support/hash_map.h"
#include "passes/lower/bindings.h"
#include "passes/lower/passes.h"
#include "passes/memory/address.h"
#include "passes/memory/index_builder.h"

namespace dxilkit::passes {
namespace {

// What stands for a handle or a pointer.
enum Part : uint8_t { kSource, kElement, kIndex, kOffset, kOrdinaryPointer, kPartCount };
using Parts = std::array<Value, kPartCount>;

// Each choice learns this many of its sources. Only those that are used get a longer list, or a chain of choices would
// take quadratic time.
constexpr size_t kFewSources = 8;

// Source 0 is ordinary memory.
struct Source {
  InstId binding_call;
  ir::GlobalId member;  // Of a cbuffer.
};

class ChoiceSeparation {
 public:
  ChoiceSeparation(ir::Rewriter& rewriter, PassContext& context, const ir::DataLayout& layout,
                   const ConstantBuffers& constant_buffers, const ResourceIntrinsics& intrinsics)
      : rewriter_(rewriter),
        module_(rewriter.module()),
        context_(context),
        constant_buffers_(constant_buffers),
        intrinsics_(intrinsics),
        addresses_(module_, rewriter.function_id(), layout) {}

  absl::Status Run() {
    const std::vector<InstId> insts = rewriter_.body().AllInsts();
    for (const InstId id : insts) RETURN_IF_ERROR(NoteChoice(id));
    if (choices_.empty()) return absl::OkStatus();
    RETURN_IF_ERROR(SpreadSources());
    RETURN_IF_ERROR(CompleteUsedChoices());
    for (const InstView inst : rewriter_.AllInDominanceOrder()) {
      if (IsSeparated(inst.value())) Begin(inst);
    }
    for (const InstId id : insts) {
      if (IsSeparated(id) && rewriter_.body()[id].opcode == Opcode::kPhi) CompletePhi(rewriter_.View(id));
    }
    std::vector<InstId> pending = insts;
    std::vector<InstId> replaced;
    while (!pending.empty()) {
      const InstId id = pending.back();
      pending.pop_back();
      if (DependsOnChoice(id)) {
        replaced.push_back(id);
      } else {
        RETURN_IF_ERROR(SeparateUse(id, pending));
      }
    }
    for (const InstId id : replaced) rewriter_.Erase(id);
    return absl::OkStatus();
  }

 private:
  struct Choice {
    bool has_all_sources() const { return is_completed || sources.size() <= kFewSources; }

    std::vector<uint32_t> sources;  // Ascending.
    std::vector<uint32_t> own_sources;
    std::vector<InstId> inputs;  // These two are other choices.
    std::vector<InstId> users;
    bool is_completed = false;
    InstId last_seen_from;
    Parts parts;
  };
  // A handle or pointer, traced back to a choice or to a source.
  struct Origin {
    InstId choice;
    uint32_t source = 0;
    InstId binding_call;
    InstId pointer_call;
    Offset offset;
  };

  bool IsReference(Value value) const {
    const ir::TypeId type = rewriter_.TypeOf(value);
    return module_.types.IsPointer(type) || IsHandle(module_, type);
  }
  ResourceIntrinsic IntrinsicOf(Value value) {
    return value.is_inst() ? intrinsics_.Of(rewriter_.View(value.inst())) : ResourceIntrinsic::kNone;
  }
  bool IsChoice(Value value) const {
    if (!value.is_inst() || !IsReference(value)) return false;
    const Opcode opcode = rewriter_.body()[value.inst()].opcode;
    return opcode == Opcode::kPhi || opcode == Opcode::kSelect;
  }
  // A choice that may yield something other than ordinary memory.
  bool IsSeparated(Value value) const {
    const auto known = choices_.find(value.inst());
    return known != choices_.end() && !known->second.sources.empty() && known->second.sources.back() != 0;
  }
  bool DependsOnChoice(Value value) {
    return value.is_inst() && !value.is_wrapped() && IsReference(value) && IsSeparated(ChoiceOf(value));
  }
  Value ChoiceOf(Value reference) {
    Value root = addresses_.RootOf(reference);
    if (IntrinsicOf(root) == ResourceIntrinsic::kGetPointer) root = rewriter_.View(root.inst()).operand(0);
    return IsChoice(root) ? root : Value();
  }

  template <typename Key>
  uint32_t Number(std::map<Key, uint32_t>& numbers, const Key& key, const Source& source) {
    const auto [entry, is_new] = numbers.try_emplace(key, static_cast<uint32_t>(sources_.size()));
    if (is_new) sources_.push_back(source);
    return entry->second;
  }

  Origin Trace(Value reference) {
    Address address = addresses_.Resolve(reference);
    Origin origin{.offset = std::move(address.offset)};
    Value root = address.root;
    if (IntrinsicOf(root) == ResourceIntrinsic::kGetPointer) {
      origin.pointer_call = root.inst();
      root = rewriter_.View(root.inst()).operand(0);
      pointer_calls_.try_emplace(rewriter_.TypeOf(root), origin.pointer_call);
    }
    if (IsChoice(root)) {
      origin.choice = root.inst();
    } else if (constant_buffers_.members.contains(root.global())) {
      origin.source = Number(member_numbers_, root.global(), {.member = root.global()});
    } else if (IsBinding(IntrinsicOf(root))) {
      origin.binding_call = root.inst();
      if (const auto binding = ReadBinding(intrinsics_, rewriter_.View(root.inst()))) {
        origin.source = Number(binding_numbers_, binding->key(), {.binding_call = root.inst()});
      }
    }
    return origin;
  }

  absl::Status NoteChoice(InstId id) {
    if (!IsChoice(id)) return absl::OkStatus();
    choices_[id];
    for (const Value operand : rewriter_.View(id).operands()) {
      if (!IsReference(operand) || module_.IsUndefOrPoison(operand)) continue;
      const Origin origin = Trace(operand);
      if (origin.choice) {
        choices_[origin.choice].users.push_back(id);
        choices_[id].inputs.push_back(origin.choice);
      } else if (origin.source == 0 && IsHandle(module_, rewriter_.TypeOf(operand))) {
        return Refuse(rewriter_, id, kUnknownResource);
      } else {
        choices_[id].own_sources.push_back(origin.source);
        arrivals_.emplace_back(id, origin.source);
      }
    }
    return absl::OkStatus();
  }

  absl::Status SpreadSources() {
    while (!arrivals_.empty()) {
      const auto [id, source] = arrivals_.back();
      arrivals_.pop_back();
      Choice& choice = choices_[id];
      const auto place = std::lower_bound(choice.sources.begin(), choice.sources.end(), source);
      if ((place != choice.sources.end() && *place == source) || (source != 0 && !choice.has_all_sources())) continue;
      choice.sources.insert(place, source);
      RETURN_IF_ERROR(context_.Grow(choice.users.size()));
      for (const InstId user : choice.users) arrivals_.emplace_back(user, source);
    }
    return absl::OkStatus();
  }

  absl::Status CompleteSources(InstId id) {
    if (choices_.at(id).has_all_sources()) return absl::OkStatus();
    std::vector<uint32_t> sources;
    for (std::vector<InstId> pending = {id}; !pending.empty();) {
      Choice& choice = choices_.at(pending.back());
      pending.pop_back();
      if (std::exchange(choice.last_seen_from, id) == id) continue;
      const std::vector<uint32_t>& found = choice.has_all_sources() ? choice.sources : choice.own_sources;
      sources.insert(sources.end(), found.begin(), found.end());
      if (!choice.has_all_sources()) pending.insert(pending.end(), choice.inputs.begin(), choice.inputs.end());
      RETURN_IF_ERROR(context_.Grow(found.size() + 1));
    }
    std::sort(sources.begin(), sources.end());
    sources.erase(std::unique(sources.begin(), sources.end()), sources.end());
    choices_.at(id).sources = std::move(sources);
    choices_.at(id).is_completed = true;
    return absl::OkStatus();
  }

  // Definitions first, so that each search ends at the choices that earlier ones completed.
  absl::Status CompleteUsedChoices() {
    if (std::all_of(choices_.begin(), choices_.end(), [](const auto& one) { return one.second.has_all_sources(); }))
      return absl::OkStatus();
    for (const InstView inst : rewriter_.AllInDominanceOrder()) {
      if (DependsOnChoice(inst.value())) continue;
      for (const Value operand : inst.operands()) {
        if (DependsOnChoice(operand)) RETURN_IF_ERROR(CompleteSources(ChoiceOf(operand).inst()));
      }
    }
    return absl::OkStatus();
  }

  // Emits at the insertion point, and gives all parts.
  Parts PartsOf(Value reference) {
    const Value zero = module_.Int32(0);
    Parts parts{
        zero, zero, zero, zero,
        module_.Undef(module_.types.IsPointer(rewriter_.TypeOf(reference)) ? rewriter_.TypeOf(reference) : ir::kI32)};
    const Origin origin = Trace(reference);
    const bool is_separated = origin.choice && IsSeparated(origin.choice) && choices_[origin.choice].parts[kSource];
    if (!is_separated && origin.source == 0) {
      if (!IsHandle(module_, rewriter_.TypeOf(reference)) && !DependsOnChoice(reference))
        parts[kOrdinaryPointer] = reference;
      return parts;
    }
    IndexBuilder indices(rewriter_);
    if (is_separated) {
      const Choice& choice = choices_[origin.choice];
      std::copy_n(choice.parts.begin(), kOrdinaryPointer, parts.begin());
      if (!origin.pointer_call && choice.sources[0] == 0 && module_.types.IsPointer(rewriter_.TypeOf(reference))) {
        const Value moved = indices.Advance(choice.parts[kOrdinaryPointer], origin.offset, ir::kI8);
        parts[kOrdinaryPointer] = indices.CastPointer(moved, rewriter_.TypeOf(reference));
      }
    } else {
      parts[kSource] = module_.Int32(origin.source);
      if (origin.binding_call) parts[kElement] = rewriter_.View(origin.binding_call).operand(kElementArgument);
    }
    if (origin.pointer_call) parts[kIndex] = rewriter_.View(origin.pointer_call).operand(1);
    parts[kOffset] = indices.Binary(Opcode::kAdd, parts[kOffset], indices.Sum(origin.offset));
    return parts;
  }

  void Begin(const InstView& choice) {
    Parts parts = PartsOf(module_.Undef(choice.type()));
    if (choice.opcode() == Opcode::kPhi) {
      for (Value& part : parts) part = rewriter_.Phi(choice.block(), rewriter_.TypeOf(part));
    } else {
      const Parts if_true = PartsOf(choice.operand(1));
      const Parts if_false = PartsOf(choice.operand(2));
      for (size_t part = 0; part < kPartCount; ++part)
        parts[part] = rewriter_.Select(choice.condition(), if_true[part], if_false[part]);
    }
    choices_[choice.id()].parts = parts;
  }

  void CompletePhi(const InstView& phi) {
    HashMap<BlockId, Parts> by_block;
    for (size_t index = 0; index < phi.incoming_count(); ++index) {
      const BlockId from = phi.incoming_block(index);
      rewriter_.InsertBefore(rewriter_.body().TerminatorOf(from));
      if (!by_block.contains(from)) by_block[from] = PartsOf(phi.incoming_value(index));
      for (size_t part = 0; part < kPartCount; ++part)
        rewriter_.AddIncoming(choices_[phi.id()].parts[part], by_block[from][part], from);
    }
  }

  Value Clone(InstId original, std::initializer_list<std::pair<size_t, Value>> changes) {
    const InstView view = rewriter_.View(original);
    ir::Values operands = view.operands();
    for (const auto& [index, value] : changes) operands[index] = value;
    return rewriter_.Emit(view.inst(), operands);
  }

  // The handle or pointer, given that it has this source.
  Value Rebuild(uint32_t number, const Parts& parts, ir::TypeId type) {
    if (number == 0) return parts[kOrdinaryPointer];
    const Source source = sources_[number];
    Value start =
        source.member ? Value(source.member) : Clone(source.binding_call, {{kElementArgument, parts[kElement]}});
    if (IsHandle(module_, type)) return start;
    if (!source.member) start = Clone(pointer_calls_[rewriter_.TypeOf(start)], {{0, start}, {1, parts[kIndex]}});
    return IndexBuilder(rewriter_).CastPointer(rewriter_.Gep(ir::kI8, start, {parts[kOffset]}, 0), type);
  }

  // Does one operand. The copies go to `pending`, as they may have another.
  absl::Status SeparateUse(InstId id, std::vector<InstId>& pending) {
    const InstView user = rewriter_.View(id);
    const ir::Values operands = user.operands();
    const auto found =
        std::find_if(operands.begin(), operands.end(), [&](Value operand) { return DependsOnChoice(operand); });
    if (found == operands.end()) return absl::OkStatus();
    if (user.opcode() == Opcode::kPhi || ir::IsTerminator(user.opcode()))
      return Refuse(rewriter_, id, kInexpressibleUse);
    const auto position = static_cast<size_t>(found - operands.begin());
    const InstId choice = ChoiceOf(*found).inst();
    RETURN_IF_ERROR(CompleteSources(choice));
    const std::vector<uint32_t> sources = choices_[choice].sources;
    RETURN_IF_ERROR(context_.CheckRoom(rewriter_, sources.size()));
    rewriter_.InsertBefore(id);
    const Parts parts = PartsOf(*found);
    if (sources.size() == 1) {
      rewriter_.SetOperand(id, position, Rebuild(sources[0], parts, rewriter_.TypeOf(*found)));
      pending.push_back(id);
      return absl::OkStatus();
    }
    const BlockId join = rewriter_.SplitBlock(id);
    const Value merged = user.type() == ir::kVoid ? Value() : rewriter_.Phi(join, user.type());
    for (const uint32_t source : sources) {
      const BlockId other = source == sources.back() ? BlockId() : BranchOn(parts[kSource], source);
      const Value copy = Clone(id, {{position, Rebuild(source, parts, rewriter_.TypeOf(*found))}});
      pending.push_back(copy.inst());
      if (merged) rewriter_.AddIncoming(merged, copy, rewriter_.block());
      rewriter_.Br(join);
      if (other) rewriter_.InsertAtEnd(other);
    }
    if (merged) rewriter_.ReplaceUses(id, merged);
    rewriter_.Erase(id);
    return absl::OkStatus();
  }

  // Goes on in the block for `source`, and returns the block for all others.
  BlockId BranchOn(Value chosen, uint32_t source) {
    ir::Function& body = rewriter_.body();
    const BlockId match = body.NewBlock();
    const BlockId other = body.NewBlock();
    body.PlaceBlock(match, rewriter_.block());
    body.PlaceBlock(other, match);
    rewriter_.CondBr(rewriter_.Compare(ir::Predicate::kEq, chosen, module_.Int32(source)), match, other);
    rewriter_.InsertAtEnd(match);
    return other;
  }

  ir::Rewriter& rewriter_;
  ir::Module& module_;
  PassContext& context_;
  const ConstantBuffers& constant_buffers_;
  const ResourceIntrinsics& intrinsics_;
  AddressResolver addresses_;
  std::vector<Source> sources_{Source()};
  std::map<decltype(Binding().key()), uint32_t> binding_numbers_;
  std::map<ir::GlobalId, uint32_t> member_numbers_;
  HashMap<ir::TypeId, InstId> pointer_calls_;  // Some getpointer for each type of handle.
  HashMap<InstId, Choice> choices_;
  std::vector<std::pair<InstId, uint32_t>> arrivals_;
};

}  // namespace

absl::Status SeparateResourceChoices(ir::Module& module, PassContext& context) {
  const ir::DataLayout layout(module);
  ASSIGN_OR_RETURN(const ConstantBuffers constant_buffers, ReadConstantBuffers(module, layout));
  const ResourceIntrinsics intrinsics(module);
  return ForEachFunction(module, context, [&](ir::Rewriter& rewriter) {
    return ChoiceSeparation(rewriter, context, layout, constant_buffers, intrinsics).Run();
  });
}

}  // namespace dxilkit::passes
