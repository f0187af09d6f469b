// The operands of dx.op calls by name: `CreateHandleCall{call}.range_id()`. The call must be one that OpOf has matched.
// Positions count from the opcode, which is 0. An accessor that gives a number gives nothing if it is no constant.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "ir/inst_view.h"

namespace dxilkit::dxil {

// Any operation that reads or writes a resource.
struct AccessCall {
  static constexpr size_t kHandle = 1;
  ir::Value handle() const { return call.operand(kHandle); }
  ir::InstView call;
};

// In this and the next, the slot is a register, not an offset into the range.
struct CreateHandleCall {
  static constexpr size_t kRangeId = 2, kSlot = 3;
  std::optional<uint64_t> resource_class() const { return call.ConstantOperand(1); }
  std::optional<uint64_t> range_id() const { return call.ConstantOperand(kRangeId); }
  std::optional<uint64_t> slot() const { return call.ConstantOperand(kSlot); }
  ir::InstView call;
};

struct HandleFromBindingCall {
  static constexpr size_t kBinding = 1, kSlot = 2;
  ir::Value binding() const { return call.operand(kBinding); }
  std::optional<uint64_t> slot() const { return call.ConstantOperand(kSlot); }
  ir::InstView call;
};

struct HandleFromHeapCall {
  static constexpr size_t kIndex = 1;
  bool is_sampler() const { return call.ConstantOperand(2).value_or(0) != 0; }
  ir::InstView call;
};

struct HandleForLibCall {
  ir::Value resource() const { return call.operand(1); }
  ir::InstView call;
};

struct AnnotateHandleCall : AccessCall {
  static constexpr size_t kProperties = 2;
  ir::Value properties() const { return call.operand(kProperties); }
};

struct CBufferLoadCall : AccessCall {
  // A byte for cbufferLoad, a row for cbufferLoadLegacy.
  static constexpr size_t kPlace = 2;
  std::optional<uint64_t> place() const { return call.ConstantOperand(kPlace); }
};

struct CounterCall : AccessCall {
  static constexpr size_t kStep = 2;
};

struct DimensionsCall : AccessCall {
  static constexpr size_t kLevel = 2;
};

// bufferLoad, bufferStore and their raw forms. Of the loads, only the raw one has a mask.
struct BufferCall : AccessCall {
  static constexpr uint32_t kComponents = 4;
  static constexpr size_t kIndex = 2, kOffset = 3, kLoadMask = 4, kFirstValue = 4,
                          kStoreMask = kFirstValue + kComponents;
  ir::Value index() const { return call.operand(kIndex); }
  ir::Value offset() const { return call.operand(kOffset); }
  std::optional<uint64_t> store_mask() const { return call.ConstantOperand(kStoreMask); }
};

using TexelOffsets = std::array<ir::Value, 3>;

struct TextureStoreCall : AccessCall {
  static constexpr size_t kFirstCoordinate = 2, kFirstValue = 5;
};

struct TextureLoadCall : AccessCall {
  static constexpr size_t kLevelOrSample = 2, kFirstCoordinate = 3, kFirstOffset = 6;
  TexelOffsets offsets() const { return {call.operand(6), call.operand(7), call.operand(8)}; }
};

// The operations with OpTrait::kSamples.
struct SampleCall : AccessCall {
  static constexpr size_t kSampler = 2, kFirstCoordinate = 3, kFirstOffset = 7;
  // Not of the gathers.
  TexelOffsets offsets() const { return {call.operand(7), call.operand(8), call.operand(9)}; }
  // Of those that choose their level of detail.
  ir::Value clamp() const { return call.operand(call.argument_count() - 1); }
  ir::Value bias() const { return call.operand(call.argument_count() - 2); }
};

struct DispatchMeshCall {
  static constexpr size_t kPayload = 4;
};

struct BarrierCall {
  std::optional<uint64_t> mode() const { return call.ConstantOperand(1); }          // barrier
  std::optional<uint64_t> memory_types() const { return call.ConstantOperand(1); }  // barrierByMemoryType
  std::optional<uint64_t> semantics() const { return call.ConstantOperand(2); }     // barrierBy...
  ir::InstView call;
};

}  // namespace dxilkit::dxil
