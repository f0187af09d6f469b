#include "passes/legalize/memory/resolve_pointers.h"

#include <vector>

#include "ir/fold.h"
#include "ir/intrinsics.h"
#include "ir/transform/remap.h"
#include "passes/legalize/memory/merged_objects.h"
#include "passes/memory/index_builder.h"
#include "passes/optimize/inline.h"
#include "passes/optimize/passes.h"

namespace dxilkit::passes {
namespace {

// A function that now reaches its caller's objects through a variable no longer keeps to its arguments.
ir::AttrListId WithoutMemoryPromises(ir::Module& module, ir::AttrListId list) {
  std::vector<ir::Attribute> kept;
  for (const ir::Attribute attribute : module.attributes[module.attributes.SetAt(list, ir::kFunctionSlot)]) {
    const bool is_promise = attribute.kind == ir::AttrKind::kArgMemOnly ||
                            (attribute.kind == ir::AttrKind::kModern && module.strings[attribute.key] == "memory");
    if (!is_promise) kept.push_back(attribute);
  }
  return module.attributes.WithSet(list, ir::kFunctionSlot, module.attributes.Set(kept, module.strings));
}

class Resolver {
 public:
  Resolver(const StorageRules& rules, const PointerClasses& classes, const MergedObjects& merged)
      : rules_(rules), module_(rules.module()), classes_(classes), merged_(merged) {}

  // An address in an initializer becomes `inttoptr` of its offset, and `ptrtoint` of one the offset itself.
  void RewriteConstants() {
    ir::MapConstants(module_, [&](Value constant) {
      if (module_.Is(constant, ir::ConstantKind::kAggregate)) {
        std::vector<Value> members = module_.constants.operands(constant).ToVector();
        for (Value& member : members) member = AsStored(member);
        return module_.Aggregate(module_.TypeOf(constant), members);
      }
      if (!module_.Is(constant, ir::ConstantKind::kExpression)) return constant;
      // Such as the difference of two addresses.
      if (module_.constants[constant].opcode != Opcode::kPtrToInt) return ir::FoldedIfNumber(module_, constant);
      const std::optional<uint64_t> number = NumberOf(module_.constants.operands(constant)[0]);
      return number ? module_.Int(module_.TypeOf(constant), *number) : constant;
    });
    for (const GlobalId variable : module_.variables) {
      if (module_[variable].initializer) module_[variable].initializer = AsStored(module_[variable].initializer);
    }
  }

  absl::Status Rewrite(ir::Rewriter& rewriter) {
    function_ = rewriter.function_id();
    uses_.clear();
    definitions_.clear();
    edges_.clear();
    AddressResolver addresses(module_, function_, rules_.layout());
    ir::ForEachInst(module_, function_, [&](const ir::InstView& inst) { Collect(inst, addresses); });
    ir::Global& function = rewriter.function();
    ChangeSignature(function_, function.value_type, function.attributes);
    if (module_.types.pointee(function.type)) function.type = module_.types.Pointer(function.value_type);
    for (const ir::InstId inst : definitions_) Redefine(rewriter, inst);
    // Shared, so that neighbouring accesses are seen to have the same variables.
    IndexBuilder indices(rewriter, rules_.layout());
    for (const PointerUse& use : uses_) RETURN_IF_ERROR(Rewrite(rewriter, indices, use));
    if (!module_.uses_opaque_pointers) MendTypedAccesses(rewriter);
    return absl::OkStatus();
  }

  // Fills in which slots of each function's type become integers. It must precede any change.
  void PlanSignatures() {
    for (const GlobalId function : module_.Definitions()) {
      std::vector<uint32_t> slots;
      if (merged_.ArenaOf(classes_.OfResult(function)) != nullptr) slots.push_back(ir::kReturnSlot);
      for (uint32_t index = 0; index < module_.types.parameters(module_[function].value_type).size(); ++index) {
        const Value argument = Value::Argument(index);
        if (merged_.ArenaOf(classes_.Of(function, argument)) != nullptr && !merged_.PlaceOf(function, argument)) {
          slots.push_back(ir::ParameterSlot(index));
        }
      }
      if (!slots.empty()) integer_slots_[function] = std::move(slots);
    }
  }

 private:
  struct PointerUse {
    ir::InstId inst;
    uint32_t operand = 0;
    TypeId type;
    bool wants_integer = false;
    bool is_marker = false;
    const Arena* arena = nullptr;
    Address address;
  };

  std::optional<uint64_t> NumberOf(Value pointer) {
    const ClassId id = module_.types.IsPointer(module_.TypeOf(pointer)) ? classes_.Of({}, pointer) : ClassId();
    const Arena* arena = merged_.ArenaOf(id);
    if (arena == nullptr || !classes_[id].is_exposed) return std::nullopt;
    const Address address = AddressOfConstant(module_, module_[module_.variables[0]], rules_.layout(), pointer);
    if (!address.offset.is_constant()) return std::nullopt;
    const Offset offset = address.offset.Plus(arena->bias + merged_.PlaceOf({}, address.root).value_or(0));
    return static_cast<uint32_t>(offset.constant) / arena->granule;
  }

  Value AsStored(Value constant) {
    const std::optional<uint64_t> number = NumberOf(constant);
    if (!number) return constant;
    return module_.Expression({.opcode = Opcode::kIntToPtr, .type = module_.TypeOf(constant)},
                              {module_.Int32(static_cast<uint32_t>(*number))});
  }

  // The class of the integer that an operand is to become; none if it stays a pointer.
  ClassId IntegerClass(const ir::InstView& inst, uint32_t operand) const {
    switch (inst.opcode()) {
      case Opcode::kPhi:
      case Opcode::kSelect:
      case Opcode::kFreeze:
        return classes_.Of(function_, inst.value());
      case Opcode::kICmp: {
        const ClassId left = classes_.Of(function_, inst.operand(0));
        return left ? left : classes_.Of(function_, inst.operand(1));
      }
      case Opcode::kRet:
        return classes_.OfResult(function_);
      case Opcode::kPtrToInt:
      case Opcode::kStore:
        return operand == 0 ? classes_.OfExposed(inst.operand_type(0)) : ClassId();
      case Opcode::kCall:
        return integer_slots_.contains(inst.called_function())
                   ? classes_.Of(inst.called_function(), Value::Argument(operand))
                   : ClassId();
      default:
        return {};
    }
  }

  void Collect(const ir::InstView& inst, AddressResolver& addresses) {
    const bool is_defined_here = merged_.ArenaOf(classes_.Of(function_, inst.value())) != nullptr;
    if (is_defined_here || integer_slots_.contains(inst.called_function())) definitions_.push_back(inst.id());
    if (DerivesPointer(module_.types, inst.opcode(), inst.type())) return;
    const size_t count = CountDataOperands(inst);
    for (uint32_t index = 0; index < count; ++index) {
      const TypeId type = inst.operand_type(index);
      if (!module_.types.IsPointer(type)) continue;
      const Arena* as_integer = merged_.ArenaOf(IntegerClass(inst, index));
      const Arena* arena =
          as_integer != nullptr ? as_integer : merged_.ArenaOf(classes_.Of(function_, inst.operand(index)));
      if (arena == nullptr) continue;
      uses_.push_back({inst.id(), index, type, as_integer != nullptr, ir::IsLifetime(ir::IntrinsicOf(module_, inst)),
                       arena, addresses.Resolve(inst.operand(index))});
    }
  }

  void ChangeSignature(GlobalId function, TypeId& type, ir::AttrListId& attributes) {
    const auto found = integer_slots_.find(function);
    if (found == integer_slots_.end()) return;
    std::vector<TypeId> members = module_.types.members(type).ToVector();
    for (const uint32_t slot : found->second) {
      members[slot] = ir::kI32;
      attributes = module_.attributes.WithSet(attributes, slot, {});
    }
    type = module_.types.WithMembers(type, members);
    attributes = WithoutMemoryPromises(module_, attributes);
  }

  // What made a pointer of a merged class now makes its integer, under the same id.
  void Redefine(ir::Rewriter& rewriter, ir::InstId id) {
    const ir::InstView inst = rewriter.View(id);
    ir::Function& body = rewriter.body();
    rewriter.InsertBefore(id);
    if (inst.opcode() == Opcode::kCall) {
      ir::CallInfo info = inst.call_info();
      ChangeSignature(inst.called_function(), info.function_type, info.attributes);
      body[id].extra = module_.InternCallInfo(info).index();
      body[id].type = module_.types.result(info.function_type);
    } else if (inst.opcode() == Opcode::kAlloca) {
      if (merged_.ArenaOf(classes_.Of(function_, id))->type) rewriter.Erase(id);
    } else if (DerivesPointer(module_.types, inst.opcode(), inst.type())) {
      rewriter.Erase(id);
    } else if (inst.opcode() == Opcode::kIntToPtr) {
      body[id].type = ir::kI32;
      rewriter.Replace(id, rewriter.ResizeInt(inst.operand(0), ir::kI32, false));
    } else if (inst.opcode() == Opcode::kLoad) {
      body[id].type = ir::kI32;
      while (!body.attachments(id).empty()) body.SetAttachment(id, {body.attachments(id)[0].kind, {}});
    } else {
      body[id].type = ir::kI32;
    }
  }

  // Where a pointer was loaded or stored, an i32 is now.
  static void MendTypedAccesses(ir::Rewriter& rewriter) {
    for (const ir::InstView inst : rewriter.All()) {
      if (inst.opcode() != Opcode::kLoad && inst.opcode() != Opcode::kStore) continue;
      const Value pointer = IndexBuilder(rewriter).Advance(inst.pointer(), {}, inst.accessed_type());
      rewriter.SetOperand(inst.id(), inst.pointer_index(), pointer);
    }
  }

  // From the start of the arena's base.
  Offset OffsetOf(const PointerUse& use) const {
    const Value root = use.address.root;
    Offset offset = use.address.offset;
    if (const std::optional<uint64_t> place = merged_.PlaceOf(function_, root)) return offset.Plus(*place);
    if (root.is_local()) offset.Add(Term{.value = root, .scale = static_cast<int32_t>(use.arena->granule)});
    return offset.Plus(0 - use.arena->bias);
  }

  Value IntegerOf(ir::Rewriter& rewriter, const PointerUse& use) const {
    return IndexBuilder(rewriter).Quotient(OffsetOf(use).Plus(use.arena->bias), use.arena->granule);
  }

  void RewriteAsInteger(ir::Rewriter& rewriter, const PointerUse& use) {
    const ir::InstView inst = rewriter.View(use.inst);
    if (inst.opcode() == Opcode::kPhi) {
      const ir::BlockId from = inst.operand(use.operand + 1).block();
      Value& incoming = edges_[{use.inst, from}];
      rewriter.InsertBefore(rewriter.body().TerminatorOf(from));
      if (!incoming) incoming = IntegerOf(rewriter, use);
      return rewriter.SetOperand(use.inst, use.operand, incoming);
    }
    const Value integer = IntegerOf(rewriter, use);
    if (inst.opcode() == Opcode::kPtrToInt) {
      return rewriter.Replace(use.inst, rewriter.ResizeInt(rewriter.Resolve(integer), inst.type(), false));
    }
    rewriter.SetOperand(use.inst, use.operand, integer);
    if (inst.opcode() != Opcode::kICmp) return;
    // A loop may step to just before its array, which is a negative offset.
    rewriter.body()[use.inst].code = static_cast<uint32_t>(ir::WithSign(inst.inst().predicate(), true));
    rewriter.body()[use.inst].flags = 0;
  }

  absl::Status Rewrite(ir::Rewriter& rewriter, IndexBuilder& indices, const PointerUse& use) {
    rewriter.InsertBefore(use.inst);
    if (use.wants_integer) {
      RewriteAsInteger(rewriter, use);
    } else if (use.is_marker) {
      rewriter.Erase(use.inst);
    } else if (!use.arena->base && !use.arena->is_exposed) {
      // No object ever reaches it, as in a function that nothing calls.
      rewriter.SetOperand(use.inst, use.operand, module_.Undef(use.type));
    } else if (!use.arena->base) {
      return Refuse(rewriter, use.inst, "the pointer is made from an integer, and no object's address is ever taken");
    } else {
      const Value pointer = indices.Advance(use.arena->base, OffsetOf(use), module_.types.pointee(use.type));
      rewriter.SetOperand(use.inst, use.operand, indices.CastPointer(pointer, use.type));
    }
    return absl::OkStatus();
  }

  const StorageRules& rules_;
  ir::Module& module_;
  const PointerClasses& classes_;
  const MergedObjects& merged_;
  // Of a function type: 0 for the result, then the parameters.
  HashMap<GlobalId, std::vector<uint32_t>> integer_slots_;
  GlobalId function_;
  std::vector<PointerUse> uses_;
  std::vector<ir::InstId> definitions_;
  HashMap<std::pair<ir::InstId, ir::BlockId>, Value> edges_;
};

// The functions whose calls pass pointers that cannot become offsets, since they may be someone else's.
std::vector<bool> FindCalleesInTheWay(const ir::Module& module, const PointerClasses& classes, Defects defects) {
  SideTable<ClassId, bool> is_foreign;
  for (const Source& source : classes.sources()) {
    if (!source.is_owned) is_foreign.Set(classes.Of(source.function, source.value), true);
  }
  const auto is_in_the_way = [&](ClassId id) {
    return classes.Has(id, defects) && classes[id].crosses_calls && (is_foreign.Get(id) || classes[id].is_open);
  };
  std::vector<bool> callees;
  for (const GlobalId function : module.Definitions()) {
    bool is_found = is_in_the_way(classes.OfResult(function));
    for (uint32_t index = 0; index < module.types.parameters(module[function].value_type).size(); ++index) {
      is_found = is_found || is_in_the_way(classes.Of(function, Value::Argument(index)));
    }
    if (!is_found) continue;
    callees.resize(module.global_id_count());
    callees[function.index()] = true;
  }
  return callees;
}

}  // namespace

absl::StatusOr<bool> ResolvePointerFlow(const StorageRules& rules, PassContext& context,
                                        std::optional<PointerClasses>& classes, Defects defects) {
  ir::Module& module = rules.module();
  if ((classes->defects() & Defect::kStoredPointer & defects) != 0) {
    RETURN_IF_ERROR(PromotePointerSlots(module, context));
    classes.emplace(rules);
  }
  if (const std::vector<bool> callees = FindCalleesInTheWay(module, *classes, defects); !callees.empty()) {
    RETURN_IF_ERROR(InlineCallsOf(module, context, callees));
    classes.emplace(rules);
  }
  MergedObjects merged(rules, *classes);
  RETURN_IF_ERROR(merged.Build(defects));
  if (merged.empty()) return false;
  if (merged.shares_allocas()) RETURN_IF_ERROR(CheckNoRecursion(module));
  Resolver resolver(rules, *classes, merged);
  resolver.PlanSignatures();
  if ((classes->defects() & Defect::kStoredPointer) != 0) resolver.RewriteConstants();
  RETURN_IF_ERROR(ForEachFunction(module, context, [&](ir::Rewriter& rewriter) { return resolver.Rewrite(rewriter); }));
  RETURN_IF_ERROR(merged.Finish());
  classes.emplace(rules);
  return true;
}

}  // namespace dxilkit::passes
