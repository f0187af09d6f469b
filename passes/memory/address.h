// Tracing a pointer back through GEPs and casts, instructions and constants alike.
#pragma once

#include <cstdint>
#include <vector>

#include "ir/data_layout.h"
#include "ir/transform/builder.h"
#include "passes/memory/offset.h"

namespace dxilkit::passes {

struct Address {
  // An alloca, a global, null, undef, or whatever else is no GEP or cast: an argument, a phi, a call.
  ir::Value root;
  Offset offset;
};

// Whether an instruction or constant expression makes a pointer out of the pointer that is its first operand.
inline bool DerivesPointer(const ir::TypePool& types, ir::Opcode opcode, ir::TypeId result) {
  return (opcode == ir::Opcode::kGep || opcode == ir::Opcode::kBitCast || opcode == ir::Opcode::kAddrSpaceCast) &&
         types.IsPointer(result);
}

// `function` is any global: a constant does not depend on it.
Address AddressOfConstant(ir::Module& module, const ir::Global& function, const ir::DataLayout& layout,
                          ir::Value pointer);

// Remembers its answers, so the function's pointers must not change under it. So that a chain of GEPs costs linear
// time, it adds up the variables of an offset that has too many in new instructions; that is its only change.
class AddressResolver {
 public:
  AddressResolver(ir::Module& module, ir::GlobalId function, const ir::DataLayout& layout)
      : builder_(module, function), layout_(layout) {}

  Address Resolve(ir::Value pointer);
  // The same without the offset, which is most of the work.
  ir::Value RootOf(ir::Value pointer);

 private:
  void Extend(Address& address, ir::InstId inst);
  void Condense(Offset& offset, ir::InstId after);

  ir::Builder builder_;
  const ir::DataLayout& layout_;
  SideTable<ir::InstId, uint32_t> known_;  // Index into addresses_, plus 1.
  std::vector<Address> addresses_;
  SideTable<ir::InstId, ir::Value> roots_;
  Pool<ir::InstId> chain_;
};

// False if neither the result nor an operand can be a pointer, or hold one.
constexpr bool MayTouchPointers(ir::Opcode opcode) {
  return !ir::IsBinary(opcode) && !ir::IsIntResize(opcode) && !ir::IsFloatConversion(opcode) &&
         opcode != ir::Opcode::kFCmp && opcode != ir::Opcode::kBr && opcode != ir::Opcode::kSwitch;
}

// The leading operands that may point into an object: all but a callee that is not computed in this function.
inline size_t CountDataOperands(const ir::InstView& inst) {
  return inst.opcode() == ir::Opcode::kCall && !inst.callee().is_inst() ? inst.argument_count() : inst.operand_count();
}

}  // namespace dxilkit::passes
