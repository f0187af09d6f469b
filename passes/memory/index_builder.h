// Emitting 32-bit index arithmetic and GEPs, folded, and shared within a block.
#pragma once

#include <cstdint>

#include "absl/container/inlined_vector.h"
#include "ir/support/intern_table.h"
#include "ir/transform/folding_builder.h"
#include "passes/memory/offset.h"

namespace dxilkit::passes {

// While the builder stays in one block, its insertion point must only move forward.
class IndexBuilder {
 public:
  explicit IndexBuilder(ir::Builder& builder) : builder_(builder), math_(ir::FoldingBuilder::Shallow(builder)) {}

  // Spares Advance a reading of the module's layout.
  IndexBuilder(ir::Builder& builder, const ir::DataLayout& layout) : IndexBuilder(builder) {
    byte_stride_ = layout.AllocSize(ir::kI8);
  }

  ir::Builder& builder() const { return builder_; }
  // For arithmetic of other widths, which is not shared.
  ir::FoldingBuilder& math() { return math_; }
  ir::Value Constant(uint64_t number) const { return builder_.module().Int32(static_cast<uint32_t>(number)); }

  // Both operands are i32.
  ir::Value Binary(ir::Opcode opcode, ir::Value left, ir::Value right);
  ir::Value Binary(ir::Opcode opcode, ir::Value left, uint64_t right) { return Binary(opcode, left, Constant(right)); }
  // An index of any width as i32, computed in 32 bits where it can be.
  ir::Value Narrow(ir::Value index);
  ir::Value Sum(const Offset& offset);
  // `unit` is a power of two. The quotient is rounded down.
  ir::Value Quotient(Offset offset, uint64_t unit);
  ir::Value Remainder(Offset offset, uint64_t unit);

  // Of a global by constants, these give constant expressions.
  ir::Value Gep(ir::TypeId source_element, ir::Value pointer, absl::Span<const ir::Value> indices,
                uint32_t flags = ir::kInBounds);
  // To any pointer type; `pointer` itself if it has that one.
  ir::Value CastPointer(ir::Value pointer, ir::TypeId type);
  // The address `offset` bytes after `pointer`, in a form from which OffsetOfGep reads the same offset back. If
  // pointers are typed, the result points to `pointee`. Where the layout pads i8, the offset is a multiple of that.
  ir::Value Advance(ir::Value pointer, const Offset& offset, ir::TypeId pointee);

 private:
  ir::Value Narrow(ir::Value index, int depth);
  ir::Value Scaled(ir::Value index, uint32_t scale);
  ir::Value Shared(const ir::Inst& inst, absl::Span<const ir::Value> operands);
  ir::Value PointTo(ir::Value pointer, ir::TypeId pointee);

  ir::Builder& builder_;
  ir::FoldingBuilder math_;
  ir::BlockId block_;
  uint64_t byte_stride_ = 0;  // The size of i8 in the module's layout, once it is needed.
  InternTable emitted_;       // Instructions of `block_`.
};

}  // namespace dxilkit::passes
