#include "tests/bitcode/shuffle.h"

#include <algorithm>
#include <numeric>
#include <vector>

#include "ir/support/hash_map.h"

namespace dxilkit::testing {
namespace {

using namespace ir;  // NOLINT(google-build-using-namespace)

class Shuffler {
 public:
  Shuffler(const Module& from, std::mt19937_64& random) : from_(from), random_(random) {}

  Module Run() {
    for (const uint32_t i : Order(from_.strings.size())) Map(StringId(i));
    for (const uint32_t i : Order(from_.types.size())) Map(TypeId(i));
    for (const uint32_t i : Order(from_.attributes.list_count())) Map(AttrListId(i));
    for (const uint32_t i : Order(from_.metadata.size())) ids_[MdId(i)] = to_.metadata.Reserve();
    for (const uint32_t i : Order(from_.global_id_count())) Declare(GlobalId(i));
    for (const uint32_t i : Order(from_.constants.size())) Map(ConstantPool::At(i));
    for (const uint32_t i : Order(from_.metadata.size())) Define(MdId(i));
    for (const uint32_t i : Order(from_.global_id_count())) Define(GlobalId(i));
    for (const auto* list : {&from_.variables, &from_.functions, &from_.aliases}) {
      for (const GlobalId global : *list) to_.PlaceGlobal(Map(Value(global)).global());
    }
    for (const NamedMetadata& named : from_.named_metadata)
      to_.named_metadata.push_back({Map(named.name), MapAll(named.operands)});
    for (const Comdat& comdat : from_.comdats) to_.comdats.push_back({Map(comdat.name), comdat.kind});
    for (uint32_t kind = 0; kind < from_.attachment_kind_count(); ++kind)
      to_.AttachmentKind(from_.AttachmentKindName(kind));
    to_.triple = from_.triple;
    to_.data_layout = from_.data_layout;
    to_.module_asm = from_.module_asm;
    to_.hints = from_.hints;
    return to_;
  }

 private:
  std::vector<uint32_t> Order(size_t count) {
    std::vector<uint32_t> order(count);
    std::iota(order.begin(), order.end(), 0);
    std::shuffle(order.begin(), order.end(), random_);
    return order;
  }

  template <typename List>
  std::vector<typename List::value_type> MapAll(const List& list) {
    std::vector<typename List::value_type> mapped;
    for (const auto& item : list) mapped.push_back(Map(item));
    return mapped;
  }

  StringId Map(StringId id) { return id ? to_.strings.Intern(from_.strings[id]) : id; }
  MdId Map(MdId id) { return id ? ids_.at(id).metadata() : id; }
  Attachment Map(Attachment attachment) { return {attachment.kind, Map(attachment.node)}; }
  Attribute Map(Attribute attribute) {
    return {attribute.kind, Map(attribute.key), Map(attribute.text), {}, attribute.integer};
  }
  AttrSlot Map(AttrSlot slot) {
    return {slot.slot, to_.attributes.Set(MapAll(from_.attributes[slot.set]), to_.strings)};
  }
  AttrListId Map(AttrListId list) { return to_.attributes.List(MapAll(from_.attributes[list])); }

  TypeId Map(TypeId id) {
    const Type type = from_.types[id];
    if (type.kind == TypeKind::kInt) return to_.types.Int(from_.types.width(id));
    if (type.kind < TypeKind::kInt) return id;
    if (structs_.contains(id)) return structs_[id];
    if (type.is_identified) structs_[id] = to_.types.NewStruct(Map(type.name));
    const std::vector<TypeId> members = MapAll(from_.types.members(id));
    if (type.is_identified && !type.is_opaque) to_.types.SetBody(structs_[id], members, type.is_packed);
    if (type.is_identified) return structs_[id];
    if (type.kind == TypeKind::kStruct) return to_.types.Struct(members, type.is_packed);
    if (type.kind == TypeKind::kPointer) return to_.types.Pointer(members[0], from_.types.address_space(id));
    if (type.kind == TypeKind::kArray) return to_.types.Array(members[0], type.size);
    if (type.kind == TypeKind::kVector) return to_.types.Vector(members[0], type.size);
    return to_.types.Function(members[0], absl::MakeSpan(members).subspan(1), type.is_variadic);
  }

  Value Map(Value value) {
    if (value.is_wrapped()) return Map(value.Unwrapped()).Wrapped();
    if (!value || value.is_argument()) return value;
    if (!value.is_constant()) return ids_.at(value);
    Constant constant = from_.constants[value];
    constant.type = Map(constant.type);
    const bool has_bytes = constant.kind == ConstantKind::kWide || constant.kind == ConstantKind::kData ||
                           constant.kind == ConstantKind::kInlineAsm;
    if (has_bytes) constant.bits = Map(constant.bytes()).index();
    if (constant.kind == ConstantKind::kInlineAsm) {
      constant.extra = Map(StringId(constant.extra)).index();
    } else if (!constant.has_operands()) {
      return to_.constants.InternLeaf(constant.kind, constant.type, constant.bits);
    }
    const Slice<Value> operands = from_.constants.operands(value);
    if (constant.opcode == Opcode::kGep) constant.extra = Map(constant.element_type()).index();
    if (constant.kind == ConstantKind::kBlockAddress) constant.extra = block_ids_[operands[0].global()][constant.extra];
    return to_.constants.Intern(constant, MapAll(operands));
  }

  void Declare(GlobalId id) {
    Global global = from_[id];
    for (StringId* string : {&global.name, &global.section, &global.garbage_collector}) *string = Map(*string);
    for (TypeId* type : {&global.type, &global.value_type}) *type = Map(*type);
    global.attributes = Map(global.attributes);
    global.attachments = MapAll(global.attachments);
    global.body = {};
    block_ids_[id] = Order(from_[id].body.block_id_count());
    ids_[id] = to_.NewGlobal(ir::Global(global));
  }

  void Define(MdId id) {
    const MetadataPool& pool = from_.metadata;
    if (pool.kind(id) == MdKind::kString) return to_.metadata.DefineString(Map(id), Map(pool.string(id)));
    if (pool.kind(id) == MdKind::kValue) return to_.metadata.DefineValue(Map(id), Map(pool.value(id)));
    to_.metadata.Define(Map(id), pool.kind(id), pool.is_distinct(id), MapAll(pool.operands(id)),
                        pool.integers(id).span());
  }

  void Define(GlobalId id) {
    Global& global = to_[Map(Value(id)).global()];
    for (Value* value : {&global.initializer, &global.prefix, &global.prologue, &global.personality})
      *value = Map(*value);
    const Function& from = from_[id].body;
    if (from.empty()) return;
    Function& to = global.body;
    for (uint32_t i = 0; i < from.block_id_count(); ++i) {
      to.NewBlock();
      ids_[BlockId(i)] = BlockId(block_ids_[id][i]);
    }
    for (const BlockId block : from.blocks()) to.PlaceBlock(ids_[block].block(), to.last_block());
    for (const uint32_t i : Order(from.inst_id_count()))
      ids_[InstId(i)] = to.Append(to.entry(), Map(from[InstId(i)]), {});
    const auto copy_name = [&](Value local) { to.SetName(Map(local), Map(from.name(local))); };
    for (uint32_t i = 0; i < from_.types.parameters(from_[id].value_type).size(); ++i) copy_name(Value::Argument(i));
    for (const BlockId block : from.blocks()) {
      copy_name(block);
      for (const InstId inst : from.insts(block)) {
        const InstId copy = ids_[inst].inst();
        to.Move(copy, ids_[block].block(), {});
        to.SetOperands(copy, MapAll(from.operands(inst)));
        to.SetLocation(copy, Map(from.location(inst)));
        for (const Attachment attachment : from.attachments(inst)) to.SetAttachment(copy, Map(attachment));
        copy_name(inst);
      }
    }
  }

  Inst Map(Inst inst) {
    inst.type = Map(inst.type);
    if (inst.opcode == Opcode::kAlloca || inst.opcode == Opcode::kGep) inst.extra = Map(inst.element_type()).index();
    if (inst.opcode == Opcode::kExtractValue || inst.opcode == Opcode::kInsertValue)
      inst.extra = to_.InternIndices(from_.IndicesOf(inst.extra));
    if (inst.opcode == Opcode::kCall || inst.opcode == Opcode::kInvoke) {
      const CallInfo call = from_[inst.call_info()];
      inst.extra = to_.InternCallInfo({Map(call.function_type), Map(call.attributes), call.calling_convention}).index();
    }
    return inst;
  }

  const Module& from_;
  std::mt19937_64& random_;
  Module to_;
  HashMap<TypeId, TypeId> structs_;
  HashMap<Value, Value> ids_;
  HashMap<GlobalId, std::vector<uint32_t>> block_ids_;
};

}  // namespace

ir::Module WithShuffledIds(const ir::Module& module, std::mt19937_64& random) { return Shuffler(module, random).Run(); }

}  // namespace dxilkit::testing
