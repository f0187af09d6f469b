// The rules for loads, stores, atomics and counters of buffers.
#include <bit>

#include "ir/dxil/metadata/component_types.h"
#include "passes/validate/op_call.h"

namespace dxilkit::passes {
namespace {

using dxil::BufferCall;

constexpr size_t kBuffer = dxil::AccessCall::kHandle;

void CheckCBufferLoad(const OpCall& call) {
  const std::optional<int64_t> index = call.subject.module.AsSigned(call.inst.operand(dxil::CBufferLoadCall::kPlace));
  call.NeedValue(dxil::CBufferLoadCall::kPlace, Rule::kSuspectUndefinedOperand);
  const Rule class_rule = index ? Rule::kInstrCBufferClassForCBufferHandle : Rule::kStrictHandleClass;
  if (!call.NeedClass(kBuffer, dxil::ResourceClass::kCBuffer, class_rule) || !index) return;
  const bool by_rows = call.info.op == Op::kCBufferLoadLegacy;
  const int64_t offset = *index * (by_rows ? dxil::kCBufferRowBytes : 1);
  const auto size = static_cast<int32_t>(call.handles[kBuffer]->size_in_bytes);
  if (size <= 0 || (offset >= 0 && offset < size)) return;
  // DXC's validator compares signed numbers of 32 bits.
  call.Fail(static_cast<int32_t>(offset) >= size ? Rule::kInstrCBufferOutOfBound : Rule::kSuspectInBounds,
            "it reads {}byte {} of a constant buffer that has {} bytes{}",
            by_rows ? fmt::format("row {}, at ", *index) : "", offset, size,
            offset < 0 ? "" : "; read less or grow its type");
}

// `is_raw` for the forms that typed buffers lack.
void CheckBufferAccess(const OpCall& call, bool is_store, bool is_raw) {
  using enum dxil::ResourceKind;
  if (is_raw) call.NeedConstant(call.inst.argument_count() - 1, Rule::kInstrConstAlignForRawBuf);
  call.NeedValue(BufferCall::kIndex, Rule::kSuspectUndefinedOperand);
  if (!call.handles[kBuffer]) return;
  if (is_store) {
    call.NeedClass(kBuffer, dxil::ResourceClass::kUAV, Rule::kInstrResourceClassForUAVStore);
  } else if (call.handles[kBuffer]->resource_class() != dxil::ResourceClass::kUAV) {
    call.NeedClass(kBuffer, dxil::ResourceClass::kSRV, Rule::kInstrResourceClassForLoad);
  }
  const dxil::ResourceKind kind = call.handles[kBuffer]->kind;
  const bool fits = dxil::IsRawOrStructured(kind) || (!is_raw && (kind == kTypedBuffer || kind == kTBuffer));
  if (!call.NeedKind(kBuffer, fits, Rule::kInstrResourceKindForBufferLoadStore,
                     is_raw ? "a raw or structured buffer" : "a buffer"))
    return;
  if (kind == kStructuredBuffer) return call.NeedValue(BufferCall::kOffset, Rule::kInstrCoordinateCountForStructBuf);
  call.NeedUndef(BufferCall::kOffset, Rule::kInstrCoordinateCountForRawTypedBuf, "unless the buffer is structured");
}

void CheckRawWidth(const OpCall& call, TypeId value) {
  if (call.subject.layout.AllocSize(value) > 4 && !call.subject.AtLeast(3))
    call.Fail(Rule::kSm64bitRawBufferLoadStore, "{} of 64 bits needs shader model 6.3", call.info.name());
}

void CheckCounterUpdate(const OpCall& call) {
  constexpr uint64_t kDown = 0xFF;
  const std::optional<uint64_t> step = call.NeedConstant(dxil::CounterCall::kStep);
  if (step && *step != 1 && *step != kDown) call.Fail(Rule::kStrictEnumValue, "a counter moves by 1 or -1");
  if (!call.handles[kBuffer]) return;
  const dxil::ResourceProperties& buffer = *call.handles[kBuffer];
  call.NeedClass(kBuffer, dxil::ResourceClass::kUAV, Rule::kInstrBufferUpdateCounterOnUAV);
  call.NeedKind(kBuffer, buffer.kind == dxil::ResourceKind::kStructuredBuffer, Rule::kSmCounterOnlyOnStructBuf,
                "a structured buffer");
  if (!buffer.has_counter)
    call.Fail(Rule::kInstrBufferUpdateCounterOnResHasCounter,
              "the buffer lacks the counter flag, so it has no counter to update");
}

void CheckStatus(const OpCall& call) {
  const ir::Module& module = call.subject.module;
  if (const Value status = call.inst.operand(1); status.is_inst()) {
    const InstView source(module, module[call.function], status.inst());
    const TypeId whole = source.opcode() == Opcode::kExtractValue ? source.operand_type(0) : ir::kVoid;
    if (module.strings[module.types[whole].name].starts_with("dx.types.ResRet.") && source.indices().size() == 1 &&
        source.indices()[0] + 1 == module.types.MemberCount(whole)) {
      return;
    }
  }
  call.Fail(Rule::kInstrCheckAccessFullyMapped, "its argument must be the last field of a load's or sample's result");
}

}  // namespace

void CheckStoreMask(const OpCall& call, size_t first_value, bool is_typed) {
  constexpr uint64_t kAll = (1U << BufferCall::kComponents) - 1;
  const std::optional<uint64_t> mask = call.NeedConstant(first_value + BufferCall::kComponents);
  if (!mask) return;
  if (is_typed && *mask != kAll)
    call.Fail(Rule::kInstrWriteMaskForTypedUAVStore, "the mask is {}, but a typed store writes all four values: 15",
              *mask);
  if (*mask == 0 || *mask > kAll || !std::has_single_bit(*mask + 1))
    call.Fail(Rule::kInstrWriteMaskGapForUAV, "the mask is {}, not 1, 3, 7 or 15; split the store at the gap", *mask);
  uint64_t given = 0;
  for (size_t index = 0; index < BufferCall::kComponents; ++index)
    given |= call.IsUndef(first_value + index) ? 0 : 1U << index;
  if ((*mask & ~given) != 0) {
    call.Fail(Rule::kInstrUndefinedValueForUAVStore, "the mask {} writes an undef; the values that are given make {}",
              *mask, given);
  } else if (*mask != given) {
    call.Fail(Rule::kInstrWriteMaskMatchValueForUAVStore,
              "the mask is {}, but the values that are given make {}; make the others undef", *mask, given);
  }
}

void CheckBufferCall(const OpCall& call) {
  const std::optional<dxil::ResourceProperties>& buffer = call.handles[kBuffer];
  switch (call.info.op) {
    case Op::kCBufferLoad:
    case Op::kCBufferLoadLegacy:
      return CheckCBufferLoad(call);
    case Op::kBufferLoad:
      return CheckBufferAccess(call, /*is_store=*/false, /*is_raw=*/false);
    case Op::kBufferStore:
      CheckStoreMask(
          call, BufferCall::kFirstValue,
          buffer && (buffer->kind == dxil::ResourceKind::kTypedBuffer || buffer->kind == dxil::ResourceKind::kTBuffer));
      return CheckBufferAccess(call, /*is_store=*/true, /*is_raw=*/false);
    case Op::kRawBufferLoad:
      CheckRawWidth(call, call.subject.module.types.MemberAt(call.inst.type(), 0));
      [[fallthrough]];
    case Op::kRawBufferVectorLoad:
      return CheckBufferAccess(call, /*is_store=*/false, /*is_raw=*/true);
    case Op::kRawBufferStore:
      CheckRawWidth(call, call.inst.operand_type(BufferCall::kFirstValue));
      CheckStoreMask(call, BufferCall::kFirstValue, /*is_typed=*/false);
      return CheckBufferAccess(call, /*is_store=*/true, /*is_raw=*/true);
    case Op::kRawBufferVectorStore:
      call.NeedValue(BufferCall::kFirstValue, Rule::kInstrUndefinedValueForUAVStore);
      return CheckBufferAccess(call, /*is_store=*/true, /*is_raw=*/true);
    case Op::kAtomicBinOp:
    case Op::kAtomicCompareExchange:
      if (call.inst.type() == ir::kI64 && !call.subject.AtLeast(6))
        call.Fail(Rule::kSmOpcodeInInvalidFunction, "64-bit atomics need shader model 6.6");
      call.NeedClass(kBuffer, dxil::ResourceClass::kUAV, Rule::kInstrAtomicIntrinNonUAV);
      return;
    case Op::kBufferUpdateCounter:
      return CheckCounterUpdate(call);
    case Op::kCheckAccessFullyMapped:
      return CheckStatus(call);
    default:
      return;
  }
}

}  // namespace dxilkit::passes
