// The triple and data layout become DXIL's own. Memory is made legal first, if it is not yet, since a byte
// offset means something else under the new layout and a typed GEP does not.
#include <algorithm>

#include "ir/data_layout.h"
#include "ir/masked_access.h"
#include "passes/legalize/memory/passes.h"
#include "passes/memory/memory_uses.h"

namespace dxilkit::passes {
namespace {

// Whether a member of some type now lies at an offset that is less aligned, as one after a vector of three may.
bool LosesAlignment(const ir::TypePool& types, const ir::DataLayout& before, const ir::DataLayout& after) {
  for (uint32_t index = 0; index < types.size(); ++index) {
    const TypeId type(index);
    if (!types.IsAggregate(type)) continue;
    // Of an array, the second element tells for all.
    const uint64_t count = types.IsArray(type) ? std::min<uint64_t>(types.length(type), 2) : types.MemberCount(type);
    for (uint64_t member = 1; member < count; ++member) {
      if (AlignmentOf(after.OffsetOf(type, member)) < AlignmentOf(before.OffsetOf(type, member))) return true;
    }
  }
  return false;
}

void LowerStatedAlignments(const StorageRules& rules) {
  const MemoryUses uses(rules, [](GlobalId /*function*/, Value /*root*/) { return true; });
  for (const Access& access : uses.accesses) {
    if (access.kind != AccessKind::kLoad && access.kind != AccessKind::kStore) continue;
    // Only a struct can put a number off its own alignment.
    const TypeId object = uses.objects[access.object].type;
    const bool has_fields = object && rules.module().types.IsStruct(rules.ElementOf(object));
    const uint64_t known = std::max(access.offset.Alignment(), has_fields ? 1 : rules.layout().AlignOf(access.type));
    if (known < access.stated_alignment)
      rules.module()[access.function].body[access.inst].code = ir::Align::FromBytes(known).code();
  }
}

}  // namespace

absl::Status SetDxilLayout(ir::Module& module, PassContext& context) {
  const bool is_final = module.triple == dxil::kTriple && !module.data_layout.empty();
  if (is_final) return absl::OkStatus();
  if (DeclaresIntrinsic(module, ir::IsMasked)) RETURN_IF_ERROR(ExpandMaskedAccesses(module, context));
  if (!context.follows_legalizing()) RETURN_IF_ERROR(LegalizeMemory(module, context));
  const ir::DataLayout before(module);
  module.triple = dxil::kTriple;
  module.data_layout = context.target().native_16bit ? ir::kNative16BitLayout : ir::kMinPrecisionLayout;
  if (LosesAlignment(module.types, before, ir::DataLayout(module)))
    LowerStatedAlignments(StorageRules(module, context.target()));
  return absl::OkStatus();
}

}  // namespace dxilkit::passes
