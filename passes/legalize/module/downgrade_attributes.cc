// Attributes take their LLVM 3.7 forms. Those that have none only allow optimizations, and go.
#include <algorithm>
#include <vector>

#include "ir/support/hash_map.h"
#include "passes/legalize/module/passes.h"
#include "passes/support/legal_names.h"

namespace dxilkit::passes {
namespace {

using ir::Attribute;
using ir::AttrKind;

// `effects` is what stands in memory(...), such as "read, argmem: readwrite".
void AddMemoryEffects(std::string_view effects, std::vector<Attribute>& out) {
  const auto mentions = [&](std::string_view word) { return effects.find(word) != std::string_view::npos; };
  if (!mentions("write")) out.push_back({mentions("read") ? AttrKind::kReadOnly : AttrKind::kReadNone});
  if (effects.starts_with("argmem:") && !mentions(",") && !mentions("none")) out.push_back({AttrKind::kArgMemOnly});
}

class AttributeDowngrader {
 public:
  AttributeDowngrader(ir::Module& module, bool keeps_strings) : module_(module), keeps_strings_(keeps_strings) {}

  ir::AttrListId Downgrade(ir::AttrListId list) {
    if (const auto found = downgraded_.find(list); found != downgraded_.end()) return found->second;
    std::vector<ir::AttrSlot> slots = module_.attributes[list].ToVector();
    for (ir::AttrSlot& slot : slots) {
      std::vector<Attribute> kept;
      for (const Attribute attribute : module_.attributes[slot.set]) Add(attribute, slot.slot, kept);
      slot.set = module_.attributes.Set(kept, module_.strings);
    }
    return downgraded_[list] = module_.attributes.List(slots);
  }

 private:
  void Add(const Attribute& attribute, uint32_t slot, std::vector<Attribute>& out) const {
    const std::string_view key = module_.strings[attribute.key];
    const std::string_view text = module_.strings[attribute.text];
    if (attribute.kind == AttrKind::kString) {
      if (keeps_strings_ || IsDxilStringAttribute(key)) out.push_back(attribute);
    } else if (attribute.kind != AttrKind::kModern) {
      out.push_back(attribute);
    } else if (key == "memory") {
      AddMemoryEffects(text, out);
    } else if (key == "captures" && text == "none") {
      out.push_back({AttrKind::kNoCapture});
    } else if (key == "byval") {
      out.push_back({AttrKind::kByVal});
    } else if (key == "sret" && slot == ir::ParameterSlot(0)) {
      out.push_back({AttrKind::kSRet});
    }
  }

  ir::Module& module_;
  bool keeps_strings_;
  HashMap<ir::AttrListId, ir::AttrListId> downgraded_;
};

}  // namespace

bool HasModernAttributes(const ir::Module& module, const Census& census) {
  const bool keeps_strings = census.origin().is_dxil && dxil::TargetOf(module).is_library();
  for (uint32_t set = 0; set < module.attributes.set_count(); ++set) {
    for (const Attribute attribute : module.attributes[ir::AttrSetId(set)]) {
      if (attribute.kind == AttrKind::kModern) return true;
      if (attribute.kind == AttrKind::kString && !keeps_strings &&
          !IsDxilStringAttribute(module.strings[attribute.key])) {
        return true;
      }
    }
  }
  return false;
}

absl::Status DowngradeAttributes(ir::Module& module, PassContext& context) {
  AttributeDowngrader downgrader(module, context.origin().is_dxil && context.target().is_library());
  std::vector<ir::CallInfoId> call_infos(module.call_info_count());
  for (uint32_t index = 0; index < call_infos.size(); ++index) {
    ir::CallInfo info = module[ir::CallInfoId(index)];
    info.attributes = downgrader.Downgrade(info.attributes);
    call_infos[index] = module.InternCallInfo(info);
  }
  for (const ir::GlobalId variable : module.variables) module[variable].attributes = {};
  for (const ir::GlobalId id : module.functions) {
    ir::Global& function = module[id];
    function.attributes = downgrader.Downgrade(function.attributes);
    for (uint32_t index = 0; index < function.body.inst_id_count(); ++index) {
      ir::Inst& call = function.body[ir::InstId(index)];
      if (call.opcode == ir::Opcode::kCall || call.opcode == ir::Opcode::kInvoke)
        call.extra = call_infos[call.extra].index();
    }
  }
  return absl::OkStatus();
}

}  // namespace dxilkit::passes
