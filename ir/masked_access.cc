#include "ir/masked_access.h"

#include <algorithm>
#include <bit>

namespace dxilkit::ir {

std::optional<MaskedAccess> AsMaskedAccess(const Module& module, const InstView& inst) {
  using enum Intrinsic;
  using enum MaskedAccess::Spread;
  const Intrinsic id = IntrinsicOf(module, inst);
  if (!IsMasked(id)) return std::nullopt;
  // Up to LLVM 21, an alignment follows the pointer.
  const size_t count = inst.argument_count();
  const bool is_store = id == kMaskedStore || id == kScatter || id == kCompressStore;
  MaskedAccess access{.is_store = is_store,
                      .pointer = is_store ? 1U : 0U,
                      .mask = count - (is_store ? 1 : 2),
                      .data = is_store ? 0 : count - 1};
  if (id == kGather || id == kScatter) access.spread = kScattered;
  if (id == kExpandLoad || id == kCompressStore) access.spread = kCompact;
  const uint64_t stated = count == 4 ? inst.ConstantOperand(access.pointer + 1).value_or(1)
                                     : module.attributes.AlignmentOf(inst.call_info().attributes, access.pointer);
  access.alignment = std::has_single_bit(stated) ? stated : 1;

  const TypePool& types = module.types;
  const TypeId vector = inst.operand_type(access.data);
  const TypeId pointer = inst.operand_type(access.pointer);
  const TypeId mask = inst.operand_type(access.mask);
  const TypeId lane = types.ScalarOf(vector);
  const uint64_t lanes = types.LanesOf(vector);
  const bool has_own_bytes =
      types.IsPointer(lane) || (types.BitsOf(lane) >= 8 && std::has_single_bit(types.BitsOf(lane)));
  const bool fits = lanes != 0 && has_own_bytes && inst.type() == (is_store ? kVoid : vector) &&
                    types.ScalarOf(mask) == kI1 && types.LanesOf(mask) == lanes &&
                    types.IsPointer(types.ScalarOf(pointer)) &&
                    types.LanesOf(pointer) == (access.spread == kScattered ? lanes : 0);
  return fits ? std::optional(access) : std::nullopt;
}

}  // namespace dxilkit::ir
