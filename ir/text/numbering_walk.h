// The steps of the walk that numbers a listing's structs, unnamed globals, attribute groups and metadata nodes. It is
// two of DXC's walks in one: Find looks for structs, and Number numbers the rest.
#pragma once

#include <utility>

#include "absl/container/inlined_vector.h"
#include "ir/module.h"

namespace dxilkit::text {

// The tally remembers what has been met. Its See functions and AddNode say whether a thing is new.
template <typename Tally>
class NumberingWalk {
 public:
  NumberingWalk(const ir::Module& module, Tally tally) : module_(module), tally_(std::forward<Tally>(tally)) {}

  // Without its body, and without a function's attribute group.
  void VisitGlobal(ir::GlobalId id) {
    const ir::Global& global = module_[id];
    if (!global.name) tally_.AddGlobal(id);
    FindInType(global.type);
    FindInType(global.value_type);
    FindInAttributes(global.attributes);
    for (const ir::Value value : {global.initializer, global.prefix, global.prologue, global.personality}) {
      FindInValue(value);
    }
    for (const ir::Attachment attachment : global.attachments) NumberNodes(attachment.node);
  }

  ABSL_ATTRIBUTE_ALWAYS_INLINE void VisitInst(const ir::Function& body, const ir::Inst& inst) {
    FindInType(inst.type);
    for (const ir::Value operand : body.OperandSpan(inst)) {
      if (operand.is_constant()) {
        FindInValue(operand);
      } else if (operand.is_metadata()) {
        FindInMetadata(operand.metadata());
        NumberNodes(operand.metadata());
      }
    }
    if (inst.opcode == ir::Opcode::kCall || inst.opcode == ir::Opcode::kInvoke) {
      if (tally_.SeeCall(inst.call_info())) VisitCall(module_[inst.call_info()]);
    } else if (inst.opcode == ir::Opcode::kGep || inst.opcode == ir::Opcode::kAlloca) {
      if (IsOpaque(inst.type)) FindInType(inst.element_type());
    }
  }

  void VisitAttachments(const ir::Function& body, ir::InstId id) {
    NumberNodes(body.location(id));
    for (const ir::Attachment attachment : body.attachments(id)) {
      FindInMetadata(attachment.node);
      NumberNodes(attachment.node);
    }
  }

  void NumberGroup(ir::AttrListId list) {
    if (const ir::AttrSetId set = module_.attributes.SetAt(list, ir::kFunctionSlot)) tally_.AddGroup(set);
  }

  void NumberNodes(ir::MdId root) {
    WalkMetadata(root, [&](ir::MdId id) {
      const ir::MdKind kind = module_.metadata.kind(id);
      return ir::IsNodeKind(kind) && kind != ir::MdKind::kArgList && tally_.AddNode(id);
    });
  }

  void NumberNamedMetadata() {
    for (const ir::NamedMetadata& named : module_.named_metadata) {
      for (const ir::MdId node : named.operands) NumberNodes(node);
    }
  }

  void FindInNamedMetadata() {
    for (const ir::NamedMetadata& named : module_.named_metadata) {
      for (const ir::MdId node : named.operands) FindInMetadata(node);
    }
  }

  void FindInMetadata(ir::MdId root) {
    WalkMetadata(root, [&](ir::MdId id) {
      if (!tally_.SeeMetadata(id)) return false;
      FindInValue(module_.metadata.value(id));
      return module_.metadata.IsNode(id);
    });
  }

 private:
  void VisitCall(const ir::CallInfo& call) {
    NumberGroup(call.attributes);
    FindInAttributes(call.attributes);
    if (module_.uses_opaque_pointers) FindInType(call.function_type);
  }

  bool IsOpaque(ir::TypeId pointer) const { return !module_.types.pointee(module_.types.ScalarOf(pointer)); }

  // Depth first, a node before its operands. `enter` says whether to go into a node.
  template <typename Enter>
  void WalkMetadata(ir::MdId root, Enter enter) {
    if (!root || !enter(root)) return;
    pending_.push_back(module_.metadata.operands(root).span());
    while (!pending_.empty()) {
      absl::Span<const ir::MdId>& rest = pending_.back();
      if (rest.empty()) {
        pending_.pop_back();
        continue;
      }
      const ir::MdId next = rest.front();
      rest.remove_prefix(1);
      if (next && enter(next)) pending_.push_back(module_.metadata.operands(next).span());
    }
  }

  void FindInAttributes(ir::AttrListId list) {
    for (const ir::AttrSlot slot : module_.attributes[list]) {
      if (slot.slot == ir::kFunctionSlot) continue;
      for (const ir::Attribute& attribute : module_.attributes[slot.set]) {
        if (attribute.type) FindInType(attribute.type);
      }
    }
  }

  void FindInValue(ir::Value value) {
    if (value.is_constant() && tally_.SeeConstant(value)) FindInConstant(value);
  }

  void FindInConstant(ir::Value value) {
    const ir::Constant constant = module_.constants[value];
    FindInType(constant.type);
    if (!constant.has_operands()) return;
    for (const ir::Value operand : module_.constants.operands(value)) FindInValue(operand);
    if (constant.kind == ir::ConstantKind::kExpression && constant.opcode == ir::Opcode::kGep) {
      FindInType(constant.element_type());
    }
  }

  void FindInType(ir::TypeId type) {
    if (tally_.SeeType(type)) [[unlikely]]
      FindInNewType(type);
  }

  // A type counts as seen when it is pushed, so this is not quite depth first.
  ABSL_ATTRIBUTE_NOINLINE void FindInNewType(ir::TypeId root) {
    absl::InlinedVector<ir::TypeId, 16> stack{root};
    while (!stack.empty()) {
      const ir::TypeId id = stack.back();
      stack.pop_back();
      if (const ir::Type type = module_.types[id]; type.is_identified) tally_.AddStruct(id, bool{type.name});
      const Slice<ir::TypeId> members = module_.types.members(id);
      for (size_t i = members.size(); i-- > 0;) {
        if (tally_.SeeType(members[i])) stack.push_back(members[i]);
      }
    }
  }

  const ir::Module& module_;
  Tally tally_;
  absl::InlinedVector<absl::Span<const ir::MdId>, 16> pending_;
};

}  // namespace dxilkit::text
