// The members of constants that have no operands: arrays of numbers, zeroinitializer and undef. To have ids they must
// be in the module's pool of constants.
#pragma once

#include <vector>

#include "ir/module.h"
#include "ir/support/hash_map.h"

namespace dxilkit::detail {

inline bool HidesMembers(const ir::Module& module, ir::Value value) {
  if (!value.is_constant() || module.constants[value].has_operands()) return false;
  return module.types.IsAggregate(module.TypeOf(value)) || module.types.IsVector(module.TypeOf(value));
}

// For each such constant, its members; only one if all are the same.
using ConstantLists = HashMap<ir::Value, std::vector<ir::Value>>;

inline ConstantLists InternMembers(ir::Module& module) {
  ConstantLists lists;
  // The pool grows meanwhile, by the zeros inside zeros.
  for (uint32_t index = 0; index < module.constants.size(); ++index) {
    const ir::Value whole = ir::ConstantPool::At(index);
    if (!HidesMembers(module, whole)) continue;
    const ir::TypeId type = module.TypeOf(whole);
    const bool is_uniform = !module.Is(whole, ir::ConstantKind::kData) && !module.types.IsStruct(type);
    std::vector<ir::Value>& members = lists[whole];
    members.resize(is_uniform ? 1 : module.types.MemberCount(type));
    for (size_t place = 0; place < members.size(); ++place) members[place] = module.MemberOf(whole, place);
  }
  return lists;
}

}  // namespace dxilkit::detail
