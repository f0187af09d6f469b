#include "ir/interp/shader/word_kinds.h"

#include <algorithm>

#include "ir/dxil/analysis/handles.h"
#include "ir/dxil/metadata/component_types.h"
#include "ir/dxil/metadata/target.h"
#include "ir/dxil/ops/op_calls.h"
#include "ir/interp/cell.h"
#include "ir/interp/shader/handle.h"

namespace dxilkit::interp {
namespace {

std::pair<BufferSlot, uint64_t> KeyOf(const dxil::Resource* resource, uint64_t offset) {
  const uint64_t word = offset / sizeof(uint32_t);
  return {resource != nullptr ? FirstSlotOf(*resource) : BufferSlot{kHeapLetter}, word};
}

// Of the first component.
std::optional<uint64_t> OffsetOfLoad(const ir::InstView& load, dxil::Op op, dxil::ResourceKind kind) {
  if (kind == dxil::ResourceKind::kStructuredBuffer) return load.ConstantOperand(dxil::BufferCall::kOffset);
  const std::optional<uint64_t> index = load.ConstantOperand(dxil::BufferCall::kIndex);
  const bool counts_rows = op == dxil::Op::kCBufferLoadLegacy || kind == dxil::ResourceKind::kTBuffer;
  return index && counts_rows ? *index * dxil::kCBufferRowBytes : index;
}

}  // namespace

void WordKinds::Learn(const ir::Module& module, const dxil::ResourceTable& resources) {
  using dxil::Op;
  const uint64_t least_size = dxil::TargetOf(module).native_16bit ? 2 : 4;
  dxil::HandleResolver handles(module, resources);
  for (const ir::GlobalId function : module.Definitions()) {
    // The operand's instruction, if this one has the opcode.
    const auto through = [&](const ir::InstView& inst, ir::Opcode opcode) {
      const bool is_such = inst.opcode() == opcode && inst.operand(0).is_inst();
      return is_such ? ir::InstView(module, module[function], ir::InstId(inst.operand(0).index())) : inst;
    };
    ir::ForEachInst(module, function, [&](const ir::InstView& inst) {
      const ir::InstView part = through(inst, ir::Opcode::kBitCast);
      const ir::InstView load = through(part, ir::Opcode::kExtractValue);
      const dxil::OpInfo* op = dxil::OpOf(load);
      const ir::TypeId type = module.types.ScalarOf(inst.type());
      if (op == nullptr || module.types.IsStruct(type)) return;
      constexpr Op kLoads[] = {Op::kCBufferLoad, Op::kCBufferLoadLegacy, Op::kBufferLoad, Op::kRawBufferLoad,
                               Op::kRawBufferVectorLoad};
      if (std::ranges::find(kLoads, op->op) == std::end(kLoads)) return;
      const dxil::HandleInfo handle = handles.Resolve(function, load.operand(dxil::AccessCall::kHandle));
      if (!handle.properties) return;
      const uint64_t size = std::max<uint64_t>(module.types.BitsOf(type) / kByteBits, least_size);
      const WordKind kind = !module.types.IsFloat(type) ? WordKind::kInteger
                            : size == 2                 ? WordKind::kHalves
                                                        : WordKind::kFloat;
      const std::optional<uint64_t> first = OffsetOfLoad(load, op->op, handle.properties->kind);
      const uint64_t offset = first.value_or(0) + (part.id() != load.id() ? part.indices()[0] * size : 0);
      const bool is_known = first && !module.types.IsVector(inst.type());
      for (const uint64_t byte : {offset, offset + size - 1}) {
        WordKind& known = kinds_[KeyOf(handle.resource, is_known ? byte : kAnywhere)];
        known = std::max(known, kind);
      }
    });
  }
}

std::optional<WordKind> WordKinds::At(const dxil::Resource* resource, uint64_t offset) const {
  const auto found = kinds_.find(KeyOf(resource, offset));
  return found != kinds_.end() ? std::optional(found->second) : std::nullopt;
}

}  // namespace dxilkit::interp
