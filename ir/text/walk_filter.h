// Which code the walk that numbers a listing may pass over. Unless it looks for structs, an instruction leads on to a
// number other than its own only by its location, an attachment, a call's attribute group or an argument of metadata.
#pragma once

#include "ir/module.h"

namespace dxilkit::text {

class WalkFilter {
 public:
  WalkFilter(const ir::Module& module, bool lists_named_structs);
  // After new calls have been made.
  void Update() {
    while (leading_calls_.size() < module_.call_info_count()) AddNextCall();
  }

  // Few modules have a struct that needs a number.
  bool finds_structs() const { return finds_structs_; }

  bool MayLeadOn(const ir::Function& body) const {
    return finds_structs_ || some_call_leads_on_ || body.has_locations() || body.has_attachments();
  }
  // Its location aside.
  bool LeadsOn(const ir::Function& body, ir::InstId id) const {
    const ir::Inst& inst = body[id];
    const bool is_call = inst.opcode == ir::Opcode::kCall || inst.opcode == ir::Opcode::kInvoke;
    return finds_structs_ || (is_call && leading_calls_[inst.call_info().index()]) || !body.attachments(id).empty();
  }

 private:
  void AddNextCall();

  const ir::Module& module_;
  bool finds_structs_;
  bool some_call_leads_on_ = false;
  Pool<bool> leading_calls_;  // By CallInfoId.
};

}  // namespace dxilkit::text
