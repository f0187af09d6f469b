#include "ir/transform/importer.h"

#include "ir/support/status.h"

namespace dxilkit::ir {
namespace {

// A loop's hints are a tuple of tuples of strings and numbers.
constexpr int kMaxHintDepth = 4;

bool IsHint(std::string_view kind) { return kind.starts_with("dx.") || kind == "llvm.loop"; }

}  // namespace

bool AreAlike(const Module& left, TypeId in_left, const Module& right, TypeId in_right) {
  HashSet<std::pair<TypeId, TypeId>> seen;
  std::vector<std::pair<TypeId, TypeId>> pending = {{in_left, in_right}};
  while (!pending.empty()) {
    const auto [one, other] = pending.back();
    pending.pop_back();
    const Type a = left.types[one];
    const Type b = right.types[other];
    if (a.kind != b.kind || a.size != b.size || a.is_packed != b.is_packed || a.members.size != b.members.size)
      return false;
    for (size_t index = 0; index < a.members.size; ++index) {
      const std::pair members(left.types.members(one)[index], right.types.members(other)[index]);
      if (seen.insert(members)) pending.push_back(members);
    }
  }
  return true;
}

TypeId Importer::Import(TypeId type) {
  const TypeId imported = Map(type);
  while (!bodiless_.empty()) {
    const TypeId next = bodiless_.back();
    bodiless_.pop_back();
    target_.types.SetBody(Map(next), MapMembers(next), source_.types[next].is_packed);
  }
  return imported;
}

std::vector<TypeId> Importer::MapMembers(TypeId type) {
  std::vector<TypeId> members;
  for (const TypeId member : source_.types.members(type)) members.push_back(Map(member));
  return members;
}

TypeId Importer::Map(TypeId type) {
  if (const auto found = types_.find(type); found != types_.end()) return found->second;
  const TypeId mapped = source_.types[type].is_identified ? MapIdentified(type) : MapLiteral(type);
  return types_[type] = mapped;
}

// Bodies wait, since pointers can chain structs to any length.
TypeId Importer::MapIdentified(TypeId type) {
  const std::string_view own = source_.strings[source_.types[type].name];
  StringId name = target_.strings.InternName(own);
  if (const TypeId existing = target_.types.FindStruct(name); existing && stands_for_(type, existing)) return existing;
  for (size_t number = 1; target_.types.FindStruct(name); ++number)
    name = target_.strings.Intern(fmt::format("{}.{}", own, number));
  if (!source_.types[type].is_opaque) bodiless_.push_back(type);
  return target_.types.NewStruct(name);
}

TypeId Importer::MapLiteral(TypeId id) {
  const Type type = source_.types[id];
  const std::vector<TypeId> members = MapMembers(id);
  switch (type.kind) {
    case TypeKind::kInt:
      return target_.types.Int(source_.types.width(id));
    case TypeKind::kPointer:
      return target_.types.Pointer(members.empty() ? TypeId() : members[0], source_.types.address_space(id));
    case TypeKind::kArray:
      return target_.types.Array(members[0], type.size);
    case TypeKind::kVector:
      return target_.types.Vector(members[0], type.size);
    case TypeKind::kStruct:
      return target_.types.Struct(members, type.is_packed);
    case TypeKind::kFunction:
      return target_.types.Function(members[0], absl::MakeConstSpan(members).subspan(1), type.is_variadic);
    case TypeKind::kTarget:
      return target_.types.Target(target_.strings.Intern(source_.strings[type.name]), members,
                                  source_.types.TargetIntegers(id).span());
    default:
      return PrimitiveType(type.kind);
  }
}

absl::StatusOr<GlobalId> Importer::Import(GlobalId global) {
  const GlobalId imported = Map(global);
  while (!unfilled_.empty()) {
    const GlobalId next = unfilled_.back();
    unfilled_.pop_back();
    Global& copy = target_[Map(next)];
    if (source_[next].initializer) copy.initializer = MapConstant(source_[next].initializer);
    CopyBody(source_[next].body, copy.body);
  }
  RETURN_IF_ERROR(status_);
  return imported;
}

GlobalId Importer::Map(GlobalId global) {
  if (const GlobalId known = CopyOf(global)) return known;
  const Global& original = source_[global];
  const std::string_view name = source_.NameOf(global);
  if (original.kind == GlobalKind::kAlias) status_.Update(Error("@{} is an alias, which DXIL lacks", name));
  const TypeId type = Import(original.type);
  const GlobalId own = target_.FindGlobal(name);
  const bool may_be_shared = original.is_function() ? original.is_declaration() : !IsLocal(original.linkage);
  if (own && may_be_shared && target_[own].type == type && !IsLocal(target_[own].linkage))
    return globals_[global] = own;

  const std::string unique = name.empty() ? "" : target_.UniqueName(name);
  const TypeId contents = Import(original.value_type);
  const GlobalId id = original.is_function() ? target_.AddFunction(unique, contents, Map(original.attributes))
                                             : target_.AddVariable(unique, contents, target_.types.address_space(type));
  Global& copy = target_[id];
  copy.is_constant = original.is_constant;
  copy.align = original.align;
  copy.unnamed_addr = original.unnamed_addr;
  copy.linkage = original.is_declaration() || may_be_shared ? Linkage::kExternal : Linkage::kInternal;
  unfilled_.push_back(global);
  return globals_[global] = id;
}

Value Importer::MapConstant(Value value) {
  if (value.is_global()) return Map(value.global());
  if (const auto found = constants_.find(value); found != constants_.end()) return found->second;
  const Constant constant = source_.constants[value];
  const TypeId type = Import(constant.type);
  std::vector<Value> operands;
  for (const Value operand : source_.constants.operands(value)) operands.push_back(MapConstant(operand));
  Value mapped = target_.Undef(type);
  if (constant.kind == ConstantKind::kWide || constant.kind == ConstantKind::kData) {
    mapped = target_.constants.InternLeaf(constant.kind, type,
                                          target_.strings.Intern(source_.strings[constant.bytes()]).index());
  } else if (constant.kind == ConstantKind::kAggregate) {
    mapped = target_.Aggregate(type, operands);
  } else if (constant.kind == ConstantKind::kExpression) {
    mapped = target_.Expression(MapShape({.opcode = constant.opcode,
                                          .code = constant.code,
                                          .flags = constant.flags,
                                          .type = constant.type,
                                          .extra = constant.extra}),
                                operands);
  } else if (constant.kind <= ConstantKind::kPoison) {
    mapped = target_.constants.InternLeaf(constant.kind, type, constant.bits);
  } else {
    status_.Update(Error("there is a block address or inline assembly, which DXIL lacks"));
  }
  return constants_[value] = mapped;
}

Inst Importer::MapShape(Inst inst) {
  inst.type = Import(inst.type);
  if (inst.opcode == Opcode::kAlloca || inst.opcode == Opcode::kGep) {
    inst.extra = Import(inst.element_type()).index();
  } else if (inst.opcode == Opcode::kExtractValue || inst.opcode == Opcode::kInsertValue) {
    inst.extra = target_.InternIndices(source_.IndicesOf(inst.extra));
  } else if (inst.opcode == Opcode::kCall || inst.opcode == Opcode::kInvoke) {
    const CallInfo info = source_[inst.call_info()];
    inst.extra = target_.InternCallInfo({Import(info.function_type), Map(info.attributes)}).index();
  }
  return inst;
}

AttrListId Importer::Map(AttrListId list) {
  std::vector<AttrSlot> slots;
  for (const AttrSlot slot : source_.attributes[list]) {
    std::vector<Attribute> attributes = source_.attributes[slot.set].ToVector();
    for (Attribute& attribute : attributes) {
      attribute.key = target_.strings.InternName(source_.strings[attribute.key]);
      attribute.text = target_.strings.InternName(source_.strings[attribute.text]);
      if (attribute.type) attribute.type = Import(attribute.type);
    }
    slots.push_back({slot.slot, target_.attributes.Set(attributes, target_.strings)});
  }
  return target_.attributes.List(slots);
}

MdId Importer::MapHint(MdId node, int depth) {
  const MetadataPool& from = source_.metadata;
  if (const std::optional<std::string_view> text = source_.AsString(node)) return target_.MdString(*text);
  if (const Value value = from.value(node)) return target_.metadata.Wrap(MapConstant(value));
  if (const auto found = hints_.find(node); found != hints_.end()) return found->second;
  if (!from.Is(node, MdKind::kTuple) || depth == kMaxHintDepth) return {};
  std::vector<MdId> operands;
  for (const MdId operand : from.operands(node))
    operands.push_back(operand == node ? MdId() : MapHint(operand, depth + 1));
  if (!from.is_distinct(node)) return hints_[node] = target_.metadata.Tuple(operands);
  const MdId copy = target_.metadata.Distinct(MdKind::kTuple, operands);
  if (from.OperandOrNull(node, 0) == node) target_.metadata.SetOperand(copy, 0, copy);
  return hints_[node] = copy;
}

void Importer::CopyBody(const Function& from, Function& to) {
  std::vector<BlockId> blocks(from.block_id_count());
  std::vector<InstId> copies(from.inst_id_count());
  for (const BlockId block : from.blocks()) {
    blocks[block.index()] = to.AddBlock();
    for (const InstId id : from.insts(block)) {
      const absl::Span<const Value> operands = from.OperandSpan(from[id]);
      const auto is_metadata = [](Value operand) { return operand.is_metadata() || operand.is_wrapped(); };
      if (std::any_of(operands.begin(), operands.end(), is_metadata)) {
        if (from[id].type != kVoid) status_.Update(Error("a call with a result takes metadata, which DXIL lacks"));
        continue;
      }
      const InstId copy = copies[id.index()] = to.Append(blocks[block.index()], MapShape(from[id]), operands);
      for (const Attachment attachment : from.attachments(id)) {
        const std::string_view kind = source_.AttachmentKindName(attachment.kind);
        if (IsHint(kind)) to.SetAttachment(copy, {target_.AttachmentKind(kind), MapHint(attachment.node, 0)});
      }
    }
  }
  if (!status_.ok()) return;
  for (Value& operand : to.operand_pool()) {
    if (operand.is_inst()) {
      operand = copies[operand.index()];
    } else if (operand.is_block()) {
      operand = blocks[operand.index()];
    } else if (operand.is_constant_or_global()) {
      operand = MapConstant(operand);
    }
  }
}

}  // namespace dxilkit::ir
