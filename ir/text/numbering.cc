#include "ir/text/numbering.h"

#include "absl/container/inlined_vector.h"

namespace dxilkit::text {
namespace {

using ir::MdId;
using ir::Opcode;
using ir::TypeId;
using ir::Value;

// Two walks in one pass over the instructions: one finds structs, the other numbers nodes and attribute groups.
class Walker {
 public:
  Walker(const ir::Module& module, Numbering& numbering)
      : module_(module),
        numbering_(numbering),
        seen_(module.types.size() + module.constants.size() + module.metadata.size() + module.call_info_count()),
        seen_types_(seen_.data()),
        seen_constants_(seen_types_ + module.types.size()),
        seen_nodes_(seen_constants_ + module.constants.size()),
        seen_calls_(seen_nodes_ + module.metadata.size()) {}

  void Walk() {
    for (const ir::GlobalId id : module_.variables) VisitGlobal(id);
    for (const ir::GlobalId id : module_.aliases) VisitGlobal(id);
    for (const ir::NamedMetadata& named : module_.named_metadata) {
      for (const MdId node : named.operands) NumberNodes(node);
    }
    for (const ir::GlobalId id : module_.functions) NumberGroup(module_[id].attributes);
    for (const ir::GlobalId id : module_.functions) {
      VisitGlobal(id);
      VisitBody(module_[id].body);
    }
    for (const ir::NamedMetadata& named : module_.named_metadata) {
      for (const MdId node : named.operands) FindInMetadata(node);
    }
    // DXC stops here, and would leave a struct that only a debug location leads to undefined.
    for (const MdId node : numbering_.nodes.ids()) FindInMetadata(node);
  }

 private:
  static bool Mark(bool* seen, uint32_t index) { return !seen[index] && (seen[index] = true); }

  void VisitGlobal(ir::GlobalId id) {
    const ir::Global& global = module_[id];
    if (!global.name) numbering_.unnamed_globals.Add(id);
    FindInType(global.type);
    FindInType(global.value_type);
    FindInAttributes(global.attributes);
    for (const Value value : {global.initializer, global.prefix, global.prologue, global.personality}) {
      FindInValue(value);
    }
    for (const ir::Attachment attachment : global.attachments) NumberNodes(attachment.node);
  }

  void VisitBody(const ir::Function& body) {
    const bool has_metadata = body.has_locations() || body.has_attachments();
    for (const ir::BlockId block : body.blocks()) {
      for (const ir::InstId id : body.insts(block)) {
        VisitInst(body, body[id]);
        if (has_metadata) VisitAttachments(body, id);
      }
    }
  }

  void VisitInst(const ir::Function& body, const ir::Inst& inst) {
    FindInType(inst.type);
    for (const Value operand : body.OperandSpan(inst)) {
      if (operand.is_constant()) {
        FindInValue(operand);
      } else if (operand.is_metadata()) {
        FindInMetadata(operand.metadata());
        NumberNodes(operand.metadata());
      }
    }
    if (inst.opcode == Opcode::kCall || inst.opcode == Opcode::kInvoke) {
      if (Mark(seen_calls_, inst.extra)) VisitCall(module_[inst.call_info()]);
    } else if (inst.opcode == Opcode::kGep || inst.opcode == Opcode::kAlloca) {
      if (IsOpaque(inst.type)) FindInType(inst.element_type());
    }
  }

  void VisitCall(const ir::CallInfo& call) {
    NumberGroup(call.attributes);
    FindInAttributes(call.attributes);
    if (module_.uses_opaque_pointers) FindInType(call.function_type);
  }

  void VisitAttachments(const ir::Function& body, ir::InstId id) {
    NumberNodes(body.location(id));
    for (const ir::Attachment attachment : body.attachments(id)) {
      FindInMetadata(attachment.node);
      NumberNodes(attachment.node);
    }
  }

  bool IsOpaque(TypeId pointer) const { return !module_.types.pointee(module_.types.ScalarOf(pointer)); }

  void NumberGroup(ir::AttrListId list) {
    if (const ir::AttrSetId set = module_.attributes.SetAt(list, ir::kFunctionSlot)) {
      numbering_.attribute_groups.Add(set);
    }
  }

  // Depth first, a node before its operands. `enter` says whether to go into a node.
  template <typename Enter>
  void WalkMetadata(MdId root, Enter enter) {
    if (!root || !enter(root)) return;
    pending_.push_back(module_.metadata.operands(root).span());
    while (!pending_.empty()) {
      absl::Span<const MdId>& rest = pending_.back();
      if (rest.empty()) {
        pending_.pop_back();
        continue;
      }
      const MdId next = rest.front();
      rest.remove_prefix(1);
      if (next && enter(next)) pending_.push_back(module_.metadata.operands(next).span());
    }
  }

  void NumberNodes(MdId root) {
    WalkMetadata(root, [&](MdId id) {
      const ir::MdKind kind = module_.metadata.kind(id);
      return ir::IsNodeKind(kind) && kind != ir::MdKind::kArgList && numbering_.nodes.Add(id);
    });
  }

  void FindInMetadata(MdId root) {
    WalkMetadata(root, [&](MdId id) {
      if (!Mark(seen_nodes_, id.index())) return false;
      FindInValue(module_.metadata.value(id));
      return module_.metadata.IsNode(id);
    });
  }

  void FindInAttributes(ir::AttrListId list) {
    for (const ir::AttrSlot slot : module_.attributes[list]) {
      if (slot.slot == ir::kFunctionSlot) continue;
      for (const ir::Attribute& attribute : module_.attributes[slot.set]) {
        if (attribute.type) FindInType(attribute.type);
      }
    }
  }

  void FindInValue(Value value) {
    if (value.is_constant() && Mark(seen_constants_, value.index())) FindInConstant(value);
  }

  void FindInConstant(Value value) {
    const ir::Constant constant = module_.constants[value];
    FindInType(constant.type);
    if (!constant.has_operands()) return;
    for (const Value operand : module_.constants.operands(value)) FindInValue(operand);
    if (constant.kind == ir::ConstantKind::kExpression && constant.opcode == Opcode::kGep) {
      FindInType(constant.element_type());
    }
  }

  void FindInType(TypeId type) {
    if (Mark(seen_types_, type.index())) [[unlikely]]
      FindInNewType(type);
  }

  // A type counts as seen when it is pushed, so this is not quite depth first.
  ABSL_ATTRIBUTE_NOINLINE void FindInNewType(TypeId root) {
    absl::InlinedVector<TypeId, 16> stack{root};
    while (!stack.empty()) {
      const TypeId id = stack.back();
      stack.pop_back();
      const ir::Type type = module_.types[id];
      if (type.is_identified && type.name) numbering_.named_structs.push_back(id);
      if (type.is_identified && !type.name) numbering_.unnamed_structs.Add(id);
      const Slice<TypeId> members = module_.types.members(id);
      for (size_t i = members.size(); i-- > 0;) {
        if (Mark(seen_types_, members[i].index())) stack.push_back(members[i]);
      }
    }
  }

  const ir::Module& module_;
  Numbering& numbering_;
  Pool<bool> seen_;  // Holds the four tables below.
  bool* const seen_types_;
  bool* const seen_constants_;
  bool* const seen_nodes_;
  bool* const seen_calls_;
  absl::InlinedVector<absl::Span<const MdId>, 16> pending_;
};

// Counts in text, which is quicker than converting each number.
class Counter {
 public:
  void WriteNext(ShortText& text) {
    text = tens_;
    text.text[tens_.size] = units_;
    text.size = static_cast<uint8_t>(tens_.size + 1);
    if (units_++ == '9') Carry();
  }

 private:
  void Carry() {
    units_ = '0';
    size_t digit = tens_.size - 1U;
    while (tens_.text[digit] == '9') tens_.text[digit--] = '0';
    if (digit == 0) {
      tens_.text[tens_.size++] = '0';
      digit = 1;
    }
    ++tens_.text[digit];
  }

  // Apart from the last digit, since reading the whole just after changing one byte of it would stall.
  ShortText tens_{"%", 1};
  char units_ = '0';
};

}  // namespace

Numbering::Numbering(const ir::Module& module)
    : unnamed_structs(module.types.size()),
      unnamed_globals(module.global_id_count()),
      attribute_groups(module.attributes.set_count()),
      nodes(module.metadata.size()) {
  nodes.Reserve();
  Walker(module, *this).Walk();
}

void LocalNumbering::Number(const ir::Module& module, const ir::Global& function) {
  const ir::Function& body = function.body;
  arguments.assign(module.types.parameters(function.value_type).size(), {});
  blocks.assign(body.block_id_count(), {});
  insts.assign(body.inst_id_count(), {});
  const bool has_names = body.has_names();
  const auto is_unnamed = [&](Value local) { return !has_names || !body.name(local); };
  Counter counter;
  for (uint32_t i = 0; i < arguments.size(); ++i) {
    if (is_unnamed(Value::Argument(i))) counter.WriteNext(arguments[i]);
  }
  for (const ir::BlockId block : body.blocks()) {
    if (is_unnamed(block)) counter.WriteNext(blocks[block.index()]);
    for (const ir::InstId id : body.insts(block)) {
      if (body[id].type != ir::kVoid && is_unnamed(id)) counter.WriteNext(insts[id.index()]);
    }
  }
}

}  // namespace dxilkit::text
