#include "ir/text/walk_filter.h"

namespace dxilkit::text {

WalkFilter::WalkFilter(const ir::Module& module, bool lists_named_structs)
    : module_(module), finds_structs_(lists_named_structs) {
  for (uint32_t index = 0; index < module.types.size() && !finds_structs_; ++index)
    finds_structs_ = module.types[ir::TypeId(index)].is_identified && !module.types[ir::TypeId(index)].name;
  for (uint32_t index = 0; index < module.call_info_count() && !some_call_has_group_; ++index)
    some_call_has_group_ = HasGroup(ir::CallInfoId(index));
}

bool WalkFilter::MayLeadOn(const ir::Function& body) const {
  return finds_structs_ || some_call_has_group_ || body.has_locations() || body.has_attachments() ||
         HasMetadata(body.operand_pool());
}

}  // namespace dxilkit::text
