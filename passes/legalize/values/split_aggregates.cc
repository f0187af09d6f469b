// Struct and array values become their leaves.
#include <algorithm>

#include "ir/support/bits.h"
#include "passes/legalize/values/passes.h"
#include "passes/legalize/values/splitter.h"
#include "passes/support/signatures.h"

namespace dxilkit::passes {
namespace {

// How the leaves of each type are numbered.
class Leaves {
 public:
  explicit Leaves(const ir::Module& module) : module_(module), types_(module.types) {}

  // DXIL's handles are structs around a pointer, and stay whole.
  bool IsLeaf(TypeId type) const {
    if (!types_.IsStruct(type)) return !types_.IsArray(type);
    if (types_[type].is_opaque) return true;
    return module_.strings[types_[type].name].starts_with("dx.types.") && types_.MemberCount(type) == 1 &&
           types_.IsPointer(types_.MemberAt(type, 0));
  }

  uint64_t Count(TypeId type) { return IsLeaf(type) ? 1 : First(type, types_.MemberCount(type)); }

  // The number of a member's first leaf.
  uint64_t First(TypeId aggregate, uint64_t member) {
    if (types_.IsArray(aggregate)) return SaturatingMultiply(Count(types_.element(aggregate)), member);
    if (const auto found = firsts_.find(aggregate); found != firsts_.end()) return found->second[member];
    std::vector<uint64_t> firsts = {0};
    for (const TypeId field : types_.members(aggregate)) firsts.push_back(SaturatingAdd(firsts.back(), Count(field)));
    return (firsts_[aggregate] = std::move(firsts))[member];
  }

  // Calls visit(path, type) for each leaf, in order.
  template <typename Visit>
  void ForEach(TypeId type, ir::Indices& path, Visit visit) {
    if (IsLeaf(type)) return visit(path, type);
    if (Count(type) == 0) return;
    for (uint32_t member = 0; member < types_.MemberCount(type); ++member) {
      path.push_back(member);
      ForEach(types_.MemberAt(type, member), path, visit);
      path.pop_back();
    }
  }

  PartTypes TypesOf(TypeId type) {
    PartTypes leaves;
    ir::Indices path;
    ForEach(type, path, [&](const ir::Indices&, TypeId leaf) { leaves.push_back(leaf); });
    return leaves;
  }

 private:
  const ir::Module& module_;
  const ir::TypePool& types_;
  HashMap<TypeId, std::vector<uint64_t>> firsts_;
};

class AggregateSplitter : public Splitter {
 public:
  AggregateSplitter(ir::Rewriter& rewriter, PassContext& context, Leaves& leaves)
      : Splitter(rewriter, context), leaves_(leaves) {}

  Values TakeApart(Value whole) override {
    Values parts;
    ir::Indices path;
    leaves_.ForEach(rewriter_.TypeOf(whole), path, [&](const ir::Indices& indices, TypeId) {
      Value leaf = whole;
      for (const uint32_t index : indices) leaf = leaf.is_constant() ? module_.MemberOf(leaf, index) : Value();
      parts.push_back(leaf ? leaf : rewriter_.ExtractValue(whole, indices));
    });
    return parts;
  }

  Value Join(TypeId type, absl::Span<const Value> parts) override {
    if (std::none_of(parts.begin(), parts.end(), [](Value part) { return part.is_local(); })) {
      return JoinConstants(type, parts);
    }
    Value whole = module_.Undef(type);
    ir::Indices path;
    leaves_.ForEach(type, path, [&](const ir::Indices& indices, TypeId) {
      whole = rewriter_.InsertValue(whole, parts.front(), indices);
      parts.remove_prefix(1);
    });
    return whole;
  }

 private:
  // Where an index path leads, followed as far as a leaf.
  struct Place {
    TypeId type;
    uint64_t first = 0;
    ir::Indices rest;
  };

  Value JoinConstants(TypeId type, absl::Span<const Value> parts) {
    if (leaves_.IsLeaf(type)) return parts[0];
    if (leaves_.Count(type) == 0) return module_.Zero(type);
    Values members(module_.types.MemberCount(type));
    for (size_t member = 0; member < members.size(); ++member) {
      members[member] = JoinConstants(module_.types.MemberAt(type, member), parts.subspan(leaves_.First(type, member)));
    }
    return module_.Aggregate(type, members);
  }

  bool Concerns(InstView inst) override {
    switch (inst.opcode()) {
      case Opcode::kExtractValue: {
        const Value whole = inst.operand(0);
        return (IsDissolved(whole) || whole.is_constant()) && !leaves_.IsLeaf(inst.operand_type(0));
      }
      case Opcode::kInsertValue:
      case Opcode::kPhi:
      case Opcode::kSelect:
      case Opcode::kFreeze:
        return !leaves_.IsLeaf(inst.type());
      default:
        return false;
    }
  }

  void Rewrite(InstView inst) override {
    const bool has_path = inst.opcode() == Opcode::kExtractValue || inst.opcode() == Opcode::kInsertValue;
    const Place place = has_path ? Follow(inst) : Place{inst.type()};
    const TypeId touched = has_path && !IsDissolved(inst.operand(0)) ? inst.operand_type(0) : place.type;
    if (!Afford(leaves_.Count(touched))) return;
    if (inst.opcode() == Opcode::kExtractValue) return Extract(inst, place);
    if (inst.opcode() == Opcode::kInsertValue) return Insert(inst, place);
    if (inst.opcode() == Opcode::kPhi) return DissolvePhi(inst, leaves_.TypesOf(inst.type()));
    const Slice<Value> last = PartsOf(inst.operand(inst.operand_count() - 1));
    Values parts(last.begin(), last.end());
    for (size_t part = 0; part < parts.size(); ++part) {
      parts[part] = inst.opcode() == Opcode::kFreeze
                        ? rewriter_.Unary(Opcode::kFreeze, parts[part])
                        : rewriter_.Select(inst.condition(), PartsOf(inst.operand(1))[part], parts[part]);
    }
    Dissolve(inst.id(), parts);
  }

  Place Follow(InstView inst) {
    Place place{inst.operand_type(0)};
    for (const uint32_t index : inst.indices()) {
      if (leaves_.IsLeaf(place.type)) {
        place.rest.push_back(index);
        continue;
      }
      place.first += leaves_.First(place.type, index);
      place.type = module_.types.MemberAt(place.type, index);
    }
    return place;
  }

  void Extract(InstView inst, const Place& place) {
    const Slice<Value> parts = PartsOf(inst.operand(0));
    if (!leaves_.IsLeaf(place.type)) {
      return Dissolve(inst.id(), parts.span().subspan(place.first, leaves_.Count(place.type)));
    }
    const Value leaf = parts[place.first];
    rewriter_.Replace(inst.id(), place.rest.empty() ? leaf : rewriter_.ExtractValue(leaf, place.rest));
  }

  void Insert(InstView inst, const Place& place) {
    const Value member = inst.operand(1);
    if (!leaves_.IsLeaf(place.type)) return DissolveAsUpdate(inst, place.first, PartsOf(member).ToVector());
    const Value leaf =
        place.rest.empty() ? member : rewriter_.InsertValue(PartsOf(inst.operand(0))[place.first], member, place.rest);
    DissolveAsUpdate(inst, place.first, {leaf});
  }

  Leaves& leaves_;
};

}  // namespace

bool HasAggregateValues(const ir::Module& module, const Census& census) {
  return census.AnyValueType([&](TypeId type) { return module.types.IsAggregate(type); });
}

absl::Status SplitAggregates(ir::Module& module, PassContext& context) {
  Leaves leaves(module);
  const auto parts_of = [&](const SignatureSlot& slot) -> std::optional<PartTypes> {
    if (leaves.IsLeaf(slot.type) || leaves.Count(slot.type) > kMaxSlotParts) return std::nullopt;
    return leaves.TypesOf(slot.type);
  };
  const auto split = [&](ir::Rewriter& rewriter, const SignatureSlot&, Value whole) {
    return AggregateSplitter(rewriter, context, leaves).TakeApart(whole);
  };
  const auto join = [&](ir::Rewriter& rewriter, const SignatureSlot& slot, absl::Span<const Value> parts) {
    return AggregateSplitter(rewriter, context, leaves).Join(slot.type, parts);
  };
  RETURN_IF_ERROR(ChangeSignatures(module, context, {parts_of, split, join}));
  return ForEachFunction(module, context,
                         [&](ir::Rewriter& rewriter) { return AggregateSplitter(rewriter, context, leaves).Run(); });
}

}  // namespace dxilkit::passes
