// Which code the walk that numbers a listing may pass over. Unless it looks for structs, only an instruction with
// metadata or an attribute group leads on to a number other than its own.
#pragma once

#include "ir/module.h"

namespace dxilkit::text {

class WalkFilter {
 public:
  WalkFilter(const ir::Module& module, bool lists_named_structs);

  // Few modules have a struct that needs a number.
  bool finds_structs() const { return finds_structs_; }

  // A quick look at a function, as it was when this was made.
  bool MayLeadOn(const ir::Function& body) const;

  // Its location aside.
  bool LeadsOn(const ir::Function& body, ir::InstId id) const {
    const ir::Inst& inst = body[id];
    const bool is_call = inst.opcode == ir::Opcode::kCall || inst.opcode == ir::Opcode::kInvoke;
    return finds_structs_ || !body.attachments(id).empty() || (is_call && HasGroup(inst.call_info())) ||
           HasMetadata(body.OperandSpan(inst));
  }

 private:
  bool HasGroup(ir::CallInfoId call) const {
    const ir::AttrListId list = module_[call].attributes;
    return list && module_.attributes.SetAt(list, ir::kFunctionSlot);
  }
  // With no early exit, so that it runs in vectors.
  static bool HasMetadata(absl::Span<const ir::Value> operands) {
    uint32_t count = 0;
    for (const ir::Value operand : operands) count += operand.is_metadata() ? 1 : 0;
    return count != 0;
  }

  const ir::Module& module_;
  bool finds_structs_;
  bool some_call_has_group_ = false;
};

}  // namespace dxilkit::text
