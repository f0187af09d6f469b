#include "passes/memory/memory_uses.h"

#include <algorithm>
#include <bit>

#include "ir/inst_view.h"
#include "ir/support/hash_map.h"
#include "passes/memory/address.h"
#include "passes/memory/intrinsics.h"
#include "passes/memory/pointer_classes.h"
#include "passes/support/ir_names.h"

namespace dxilkit::passes {
namespace {

constexpr uint32_t kUnwanted = UINT32_MAX - 1;

class Collector {
 public:
  Collector(const StorageRules& rules, absl::FunctionRef<bool(GlobalId, Value)> wants, MemoryUses& uses)
      : rules_(rules), module_(rules.module()), wants_(wants), uses_(uses) {}

  void Run() {
    // Room that is never written costs nothing, and growing moves every access.
    uses_.accesses.reserve(module_.CountInsts() / 2);
    for (const GlobalId variable : module_.variables) ObjectOf(variable);
    for (const GlobalId function : module_.Definitions()) {
      function_ = function;
      inst_objects_.Clear();
      const auto first = static_cast<uint32_t>(uses_.accesses.size());
      uses_.functions.push_back({.function = function});
      AddressResolver resolver(module_, function, rules_.layout());
      ir::ForEachInst(module_, function, [&](const ir::InstView& inst) {
        if (MayTouchPointers(inst.opcode())) Add(inst, resolver);
      });
      uses_.functions.back().accesses = {first, static_cast<uint32_t>(uses_.accesses.size()) - first};
    }
  }

 private:
  void Add(const ir::InstView& inst, AddressResolver& resolver) {
    if (inst.opcode() == Opcode::kAlloca) ObjectOf(inst.value());
    if (DerivesPointer(module_.types, inst.opcode(), inst.type())) return AddDerivation(inst, resolver);
    const ir::Global& function = module_[function_];
    const size_t count = CountDataOperands(inst);
    for (uint32_t index = 0; index < count; ++index) {
      const Value pointer = function.body.operands(inst.id())[index];
      const TypeId type = module_.TypeOf(function, pointer);
      if (!module_.types.IsPointer(type)) continue;
      const Value root = resolver.RootOf(pointer);
      const uint32_t object = ObjectOf(root);
      if (object == kUnwanted) continue;
      uses_.objects[object].accesses.push_back(static_cast<uint32_t>(uses_.accesses.size()));
      Access& access = uses_.accesses.emplace_back();
      access.object = object;
      access.function = function_;
      access.inst = inst.id();
      access.operand = index;
      access.type = type;
      access.starts_at_variable = IsVariable(root);
      if (pointer != root) access.offset = resolver.Resolve(pointer).offset;
      Classify(inst, access);
    }
  }

  bool IsVariable(Value root) const {
    return root.is_global() || (root.is_inst() && module_[function_].body[root.inst()].opcode == Opcode::kAlloca);
  }

  void AddDerivation(const ir::InstView& inst, AddressResolver& resolver) {
    const uint32_t index = ObjectOf(resolver.RootOf(inst.value()));
    if (index == kUnwanted) return;
    uses_.functions.back().derivations.push_back({inst.id(), index});
    Object& object = uses_.objects[index];
    if (!object.type && object.kind == ObjectKind::kUntyped && inst.opcode() == Opcode::kGep &&
        inst.pointer() == object.root && inst.operand_count() > 2) {
      object.type = inst.element_type();
    }
  }

  void Classify(const ir::InstView& inst, Access& access) const {
    const Opcode opcode = inst.opcode();
    const bool is_atomic = opcode == Opcode::kAtomicRmw || opcode == Opcode::kCmpXchg;
    if ((is_atomic || opcode == Opcode::kLoad || opcode == Opcode::kStore) && access.operand == inst.pointer_index()) {
      access.kind = is_atomic ? AccessKind::kAtomic : opcode == Opcode::kLoad ? AccessKind::kLoad : AccessKind::kStore;
      access.type = inst.accessed_type();
      const uint64_t stated = is_atomic ? rules_.layout().StoreSize(access.type) : inst.inst().align().bytes();
      access.stated_alignment = stated == 0 ? 0 : static_cast<uint32_t>(AlignmentOf(stated));
      return;
    }
    const ir::Intrinsic intrinsic = ir::IntrinsicOf(module_, inst);
    if (ir::IsLifetime(intrinsic)) access.kind = AccessKind::kLifetime;
    if (ir::IsBulk(intrinsic) && access.operand <= kSourceArgument) {
      access.kind = AccessKind::kBulk;
      access.stated_alignment = static_cast<uint32_t>(StatedAlignment(module_, inst, access.operand));
    }
  }

  uint32_t ObjectOf(Value root) {
    if (root.is_inst())
      return inst_objects_.Get(root.inst()) != 0 ? inst_objects_.Get(root.inst()) - 1 : AddObject(root);
    const auto known = other_objects_.find({root.is_local() ? function_ : GlobalId(), root});
    return known != other_objects_.end() ? known->second : AddObject(root);
  }

  uint32_t AddObject(Value root) {
    const GlobalId function = root.is_local() ? function_ : GlobalId();
    uint32_t index = kUnwanted;
    if (wants_(function, root)) {
      index = static_cast<uint32_t>(uses_.objects.size());
      uses_.objects.push_back(Describe(function, root));
    }
    if (root.is_inst()) {
      inst_objects_.Set(root.inst(), index + 1);
    } else {
      other_objects_[{function, root}] = index;
    }
    return index;
  }

  Object Describe(GlobalId function, Value root) const {
    const TypeId pointer = function ? module_.TypeOf(module_[function], root) : module_.TypeOf(root);
    Object object{.function = function, .root = root, .address_space = module_.types.address_space(pointer)};
    if (root.is_constant() && !module_.constants[root].has_operands()) return object;
    object.type = root.is_global() ? module_[root.global()].value_type : module_.types.pointee(pointer);
    if (IsOwnedObject(module_, function, root)) {
      object.kind = ObjectKind::kOwned;
      if (root.is_inst()) object.type = AllocatedType(module_, ir::InstView(module_, module_[function], root.inst()));
    } else if (object.type) {
      object.kind = ObjectKind::kTyped;
    } else {
      object.kind = ObjectKind::kUntyped;
      object.type = HintOf(root);
    }
    return object;
  }

  TypeId HintOf(Value root) const {
    if (root.is_argument()) {
      const TypeId result = TypeInAttribute(module_, module_[function_].attributes, root.index(), "sret");
      return result ? result : ByValueType(module_, module_[function_], root.index());
    }
    if (!root.is_inst()) return {};
    // A pointer that a call takes out of a resource points to the resource's element.
    const ir::InstView inst(module_, module_[function_], root.inst());
    if (inst.opcode() != Opcode::kCall || module_.types.kind(inst.operand_type(0)) != ir::TypeKind::kTarget) return {};
    const Slice<TypeId> parameters = module_.types.members(inst.operand_type(0));
    return parameters.empty() ? TypeId() : parameters[0];
  }

  const StorageRules& rules_;
  ir::Module& module_;
  absl::FunctionRef<bool(GlobalId, Value)> wants_;
  MemoryUses& uses_;
  GlobalId function_;
  SideTable<ir::InstId, uint32_t> inst_objects_;  // Index + 1, for the current function.
  HashMap<std::pair<GlobalId, Value>, uint32_t> other_objects_;
};

}  // namespace

MemoryUses::MemoryUses(const StorageRules& rules, absl::FunctionRef<bool(GlobalId, Value)> wants) {
  Collector(rules, wants, *this).Run();
}

uint64_t KnownAlignment(const Access& access, uint64_t distance, uint64_t size) {
  const uint64_t variable = access.offset.VariableAlignment();
  const uint64_t constant = AlignmentOf(static_cast<uint64_t>(access.offset.constant) + distance);
  if (constant < variable) return constant;
  return std::max(variable, std::min({uint64_t{access.stated_alignment}, AlignmentOf(distance), std::bit_ceil(size)}));
}

uint64_t AddressAlignment(const Access& access, uint64_t distance, uint64_t size) {
  if (access.starts_at_variable) return KnownAlignment(access, distance, size);
  // A load or store that states none promises its type's own.
  return std::min(access.stated_alignment != 0 ? access.stated_alignment : kAnyAlignment, AlignmentOf(distance));
}

}  // namespace dxilkit::passes
