#include "ir/text/walk_filter.h"

#include <algorithm>

namespace dxilkit::text {

WalkFilter::WalkFilter(const ir::Module& module, bool lists_named_structs)
    : module_(module), finds_structs_(lists_named_structs) {
  for (uint32_t index = 0; index < module.types.size() && !finds_structs_; ++index)
    finds_structs_ = module.types[ir::TypeId(index)].is_identified && !module.types[ir::TypeId(index)].name;
  Update();
}

void WalkFilter::AddNextCall() {
  const ir::CallInfo call = module_[NextId<ir::CallInfoId>(leading_calls_)];
  const Slice<ir::TypeId> types = module_.types.members(call.function_type);
  leading_calls_.push_back(module_.attributes.SetAt(call.attributes, ir::kFunctionSlot) ||
                           std::find(types.begin(), types.end(), ir::kMetadataType) != types.end());
  some_call_leads_on_ |= leading_calls_.back();
}

}  // namespace dxilkit::text
