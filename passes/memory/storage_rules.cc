#include "passes/memory/storage_rules.h"

#include <fmt/format.h>

#include "ir/dxil/ops/ops.h"
#include "ir/support/bits.h"
#include "passes/memory/offset.h"
#include "passes/support/ir_names.h"
#include "passes/support/origin.h"

namespace dxilkit::passes {

StorageRules::StorageRules(ir::Module& module, const dxil::Target& target)
    : module_(module),
      layout_(module),
      target_(target),
      is_dxil_(HasDxilTypes(module) && !module.uses_opaque_pointers) {
  if (is_dxil_ || !target.is_library()) return;
  for (const GlobalId function : module.functions) {
    const dxil::OpInfo* op = dxil::FindOpClass(module.NameOf(function));
    if (op != nullptr && op->op == dxil::Op::kCreateHandleForLib)
      lowered_resources_.insert(module.types.members(module[function].value_type).back());
  }
}

bool StorageRules::IsLegalNumber(TypeId type) const {
  if (type == ir::kI1) return is_dxil_;
  if (type == ir::kI16) return target_.native_16bit || is_dxil_;
  return type == ir::kI32 || type == ir::kFloat || type == ir::kI64 || type == ir::kDouble || type == ir::kHalf;
}

bool StorageRules::IsHandle(TypeId type) const {
  const ir::Type facts = module_.types[type];
  if (facts.kind == ir::TypeKind::kTarget) return true;
  return facts.is_identified && (facts.is_opaque || module_.strings[facts.name].starts_with("dx.types."));
}

bool StorageRules::AllowsVector(TypeId vector) const {
  return target_.is_library() || (target_.AtLeast(6, 9) && module_.types.length(vector) > 1);
}

bool StorageRules::MovesWhole(TypeId type) const {
  if (module_.types.IsVector(type)) return OfObject(type) == 0;
  // A library loads resources and matrices as structs.
  return IsHandle(type) || lowered_resources_.contains(type) ||
         (is_dxil_ && target_.is_library() && module_.types[type].is_identified);
}

bool StorageRules::IsLifetimeStore(const ir::InstView& inst) const {
  if (!is_dxil_ || inst.opcode() != ir::Opcode::kStore || OfObject(inst.accessed_type()) != 0) return false;
  return module_.IsUndefOrPoison(inst.stored_value()) || module_.IsZero(inst.stored_value());
}

uint32_t StorageRules::FactsOf(TypeId type) const {
  if (facts_.Get(type) == 0) {
    const uint32_t facts = ComputeFacts(type) | kKnown;
    facts_.Set(type, facts);
  }
  return facts_.Get(type);
}

uint32_t StorageRules::ComputeFacts(TypeId type) const {
  const ir::TypePool& types = module_.types;
  if (IsHandle(type) || types.IsFunction(type)) return 0;
  if (types.IsPointer(type)) return Defect::kStoredPointer;
  if (types.IsArray(type)) return FactsOf(types.element(type));
  uint32_t facts = 0;
  uint64_t filled = layout_.StoreSize(type);
  if (types.IsVector(type)) {
    facts = FactsOf(types.element(type)) | (AllowsVector(type) ? 0 : Defects{Defect::kVector});
  } else if (types.IsStruct(type)) {
    filled = 0;
    for (const TypeId field : types.members(type)) {
      facts |= FactsOf(field);
      filled = SaturatingAdd(filled, layout_.AllocSize(field));
    }
  } else if (!IsLegalNumber(type)) {
    facts = Defect::kIllegalWidth;
  }
  return filled < layout_.AllocSize(type) ? facts | kPadded : facts;
}

Defects StorageRules::OfObject(TypeId type) const {
  const ir::TypePool& types = module_.types;
  const bool is_nested = types.IsArray(type) && types.IsArray(types.element(type)) && !IsHandle(ElementOf(type));
  return (FactsOf(type) & Defect::kAny) | (is_nested ? Defects{Defect::kNestedArray} : 0);
}

Defects StorageRules::OfAccess(TypeId type) const {
  if (!module_.types.IsAggregate(type)) return OfObject(type);
  return MovesWhole(type) ? 0 : OfObject(type) | Defect::kAggregateAccess;
}

Defects StorageRules::OfPointerCast(TypeId from_pointee, TypeId to_pointee) const {
  // A cast to i8* may serve a lifetime marker. Any other use of it shows a defect of its own.
  if (!from_pointee || !to_pointee || from_pointee == to_pointee || to_pointee == ir::kI8) return 0;
  if (IsHandle(from_pointee) || IsHandle(to_pointee)) return 0;
  const bool has_aggregate = module_.types.IsAggregate(from_pointee) || module_.types.IsAggregate(to_pointee);
  const bool is_legal =
      layout_.AllocSize(from_pointee) == layout_.AllocSize(to_pointee) && (!has_aggregate || target_.is_library());
  return is_legal ? 0 : Defects{Defect::kByteGep};
}

bool StorageRules::HasAddressableLanes(TypeId vector) const {
  const uint64_t bits = module_.types.BitsOf(vector);
  if (bits == 0 || module_.types.width(module_.types.element(vector)) % kByteBits == 0) return true;
  return layout_.StoreSize(vector) > RoundUp(bits, kByteBits) / kByteBits;
}

TypeId StorageRules::ElementOf(TypeId type) const {
  while (module_.types.IsArray(type)) type = module_.types.element(type);
  return type;
}

TypeId StorageRules::WordsFor(uint64_t bytes) const {
  return bytes % kWordBytes == 0 ? module_.types.Array(ir::kI32, bytes / kWordBytes) : TypeId();
}

TypeId StorageRules::RebuildStruct(TypeId type) const {
  std::vector<TypeId> fields;
  uint64_t end = 0;
  const auto pad_to = [&](uint64_t offset) {
    if (offset > end) fields.push_back(WordsFor(offset - end));
    return offset >= end && (offset == end || fields.back());
  };
  for (uint64_t index = 0; index < module_.types.MemberCount(type); ++index) {
    const TypeId old = module_.types.MemberAt(type, index);
    const bool is_lanes = module_.types.IsVector(old) && HasAddressableLanes(old);
    const TypeId field =
        Rebuild(is_lanes ? module_.types.Array(module_.types.element(old), module_.types.length(old)) : old);
    // What cannot be rebuilt becomes part of the padding.
    if (!field) continue;
    const uint64_t offset = layout_.OffsetOf(type, index);
    if (offset % layout_.AlignOf(field) != 0 || !pad_to(offset)) return {};
    fields.push_back(field);
    end = offset + layout_.AllocSize(field);
  }
  if (!pad_to(layout_.AllocSize(type))) return {};
  if (layout_.AllocSize(module_.types.Struct(fields)) != layout_.AllocSize(type)) return {};
  const std::string_view name = module_.strings[module_.types[type].name];
  return module_.AddStruct(fmt::format("{}.rebuilt", name.empty() ? "struct" : name), fields);
}

TypeId StorageRules::Rebuild(TypeId type) const {
  ir::TypePool& types = module_.types;
  if ((FactsOf(type) & Defect::kAny) == 0) return type;
  if (types.IsStruct(type)) {
    if (!rebuilt_structs_.Get(type)) {
      const TypeId rebuilt = RebuildStruct(type);
      rebuilt_structs_.Set(type, rebuilt ? rebuilt : ir::kVoid);
    }
    return rebuilt_structs_.Get(type) != ir::kVoid ? rebuilt_structs_.Get(type) : TypeId();
  }
  const TypeId flat = Flatten(type);
  const TypeId element = types.IsArray(flat) ? Rebuild(types.element(flat)) : TypeId();
  if (!element || layout_.AllocSize(flat) != layout_.AllocSize(type)) return {};
  return types.Array(element, types.length(flat));
}

TypeId StorageRules::Flatten(TypeId type) const {
  ir::TypePool& types = module_.types;
  uint64_t count = 1;
  TypeId element = type;
  for (; types.IsArray(element); element = types.element(element)) {
    count = SaturatingMultiply(count, types.length(element));
  }
  if (types.IsVector(element) && !AllowsVector(element) && HasAddressableLanes(element)) {
    const TypeId lanes = types.Array(types.element(element), types.length(element));
    const bool is_dense = layout_.AllocSize(lanes) == layout_.AllocSize(element) ||
                          (count == 1 && layout_.AllocSize(lanes) == layout_.StoreSize(element));
    if (is_dense) return types.Array(types.element(element), SaturatingMultiply(count, types.length(element)));
  }
  return element == type ? type : types.Array(element, count);
}

}  // namespace dxilkit::passes
