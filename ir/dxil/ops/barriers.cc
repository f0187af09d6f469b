#include "ir/dxil/ops/barriers.h"

#include "ir/dxil/ops/operands.h"

namespace dxilkit::dxil {
namespace {

template <typename... Enums>
constexpr uint32_t Bits(Enums... values) {
  return (static_cast<uint32_t>(values) | ...);
}

// "All memory" means whatever the stage has, so it asks for none in particular.
uint64_t NamedMemoryTypes(const ir::InstView& barrier, Op op) {
  const uint64_t types = op == Op::kBarrierByMemoryType ? BarrierCall{barrier}.memory_types().value_or(0) : 0;
  return types == Bits(MemoryTypeFlag::kAllMemory) ? 0 : types;
}

uint64_t SemanticsOf(const ir::InstView& barrier, Op op) {
  return op == Op::kBarrier ? 0 : BarrierCall{barrier}.semantics().value_or(0);
}

}  // namespace

bool NeedsGroup(const ir::InstView& barrier, Op op) {
  if (op == Op::kBarrier) {
    const std::optional<uint64_t> mode = BarrierCall{barrier}.mode();
    return mode && *mode != Bits(BarrierMode::kUAVFenceGlobal);
  }
  return (NamedMemoryTypes(barrier, op) & Bits(MemoryTypeFlag::kGroupSharedMemory)) != 0 ||
         (SemanticsOf(barrier, op) & Bits(BarrierSemanticFlag::kGroupSync, BarrierSemanticFlag::kGroupScope)) != 0;
}

bool NamesNodeMemory(const ir::InstView& barrier, Op op) {
  return (NamedMemoryTypes(barrier, op) & Bits(MemoryTypeFlag::kNodeInputMemory, MemoryTypeFlag::kNodeOutputMemory)) !=
         0;
}

bool HasReorderScope(const ir::InstView& barrier, Op op) {
  return (SemanticsOf(barrier, op) & Bits(BarrierSemanticFlag::kReorderScope)) != 0;
}

bool HasPlainForm(const ir::InstView& barrier) {
  constexpr uint64_t kPlainTypes = Bits(MemoryTypeFlag::kUavMemory, MemoryTypeFlag::kGroupSharedMemory);
  constexpr uint64_t kScopes = Bits(BarrierSemanticFlag::kGroupScope, BarrierSemanticFlag::kDeviceScope);
  constexpr uint64_t kSync = Bits(BarrierSemanticFlag::kGroupSync);
  const uint64_t semantics = SemanticsOf(barrier, Op::kBarrierByMemoryType);
  if ((semantics & ~(kScopes | kSync)) != 0) return false;
  if ((NamedMemoryTypes(barrier, Op::kBarrierByMemoryType) & ~kPlainTypes) != 0) return false;
  const uint64_t types = BarrierCall{barrier}.memory_types().value_or(0);
  return (types & Bits(MemoryTypeFlag::kGroupSharedMemory)) != 0 || (semantics & kSync) != 0 ||
         ((types & Bits(MemoryTypeFlag::kUavMemory)) != 0 && (semantics & kScopes) != 0);
}

}  // namespace dxilkit::dxil
