#include "ir/text/numbering.h"

#include "ir/text/numbering_walk.h"
#include "ir/text/walk_filter.h"

namespace dxilkit::text {
namespace {

using ir::Value;

class OnePassTally {
 public:
  OnePassTally(const ir::Module& module, Numbering& numbering, Pool<bool>& seen, bool finds_structs)
      : numbering_(numbering) {
    // These three are entered only in search of structs.
    const size_t searched = module.types.size() + module.constants.size() + module.metadata.size();
    seen.reserve(searched + module.call_info_count());
    seen.resize(searched, !finds_structs);
    seen.resize(searched + module.call_info_count());
    seen_types_ = seen.data();
    seen_constants_ = seen_types_ + module.types.size();
    seen_metadata_ = seen_constants_ + module.constants.size();
    seen_calls_ = seen_metadata_ + module.metadata.size();
  }

  bool SeeType(ir::TypeId type) { return Mark(seen_types_[type.index()]); }
  bool SeeConstant(Value constant) { return Mark(seen_constants_[constant.index()]); }
  bool SeeMetadata(ir::MdId id) { return Mark(seen_metadata_[id.index()]); }
  bool SeeCall(ir::CallInfoId call) { return Mark(seen_calls_[call.index()]); }
  void AddStruct(ir::TypeId type, bool has_name) {
    if (has_name) return numbering_.named_structs.push_back(type);
    numbering_.unnamed_structs.Add(type);
  }
  void AddGlobal(ir::GlobalId global) { numbering_.unnamed_globals.Add(global); }
  void AddGroup(ir::AttrSetId group) { numbering_.attribute_groups.Add(group); }
  bool AddNode(ir::MdId node) { return numbering_.nodes.Add(node); }

 private:
  static bool Mark(bool& seen) { return !seen && (seen = true); }

  Numbering& numbering_;
  bool* seen_types_;
  bool* seen_constants_;
  bool* seen_metadata_;
  bool* seen_calls_;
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

Numbering::Numbering(const ir::Module& module, bool lists_named_structs)
    : unnamed_structs(module.types.size()),
      unnamed_globals(module.global_id_count()),
      attribute_groups(module.attributes.set_count()),
      nodes(module.metadata.size()) {
  nodes.Reserve();
  const WalkFilter filter(module, lists_named_structs);
  Pool<bool> seen;
  NumberingWalk walk(module, OnePassTally(module, *this, seen, filter.finds_structs()));
  for (const ir::GlobalId id : module.variables) walk.VisitGlobal(id);
  for (const ir::GlobalId id : module.aliases) walk.VisitGlobal(id);
  walk.NumberNamedMetadata();
  for (const ir::GlobalId id : module.functions) walk.NumberGroup(module[id].attributes);
  for (const ir::GlobalId id : module.functions) {
    walk.VisitGlobal(id);
    const ir::Function& body = module[id].body;
    if (!filter.MayLeadOn(body)) continue;
    const bool has_metadata = body.has_locations() || body.has_attachments();
    for (const ir::BlockId block : body.blocks()) {
      for (const ir::InstId inst : body.insts(block)) {
        if (filter.LeadsOn(body, inst)) walk.VisitInst(body, body[inst]);
        if (has_metadata) walk.VisitAttachments(body, inst);
      }
    }
  }
  if (!filter.finds_structs()) return;
  walk.FindInNamedMetadata();
  // DXC stops here, and would leave a struct that only a debug location leads to undefined.
  for (const ir::MdId node : nodes.ids()) walk.FindInMetadata(node);
}

void LocalNumbering::Number(const ir::Module& module, const ir::Global& function) {
  Counter counter;
  Fill(module, function, {}, [&](ShortText& text, Value /*local*/, bool is_numbered) {
    if (is_numbered) counter.WriteNext(text);
  });
}

}  // namespace dxilkit::text
