// Recognising, declaring and emitting calls of DXIL operations. They are ordinary calls whose first argument, operand
// 0, is the opcode.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/types/span.h"
#include "ir/dxil/ops/op_types.h"
#include "ir/dxil/ops/ops.h"
#include "ir/inst_view.h"
#include "ir/module.h"
#include "ir/support/hash_map.h"
#include "ir/transform/builder.h"

namespace dxilkit::dxil {

inline bool IsOpFunction(const ir::Module& module, ir::GlobalId function) {
  return module.NameOf(function).starts_with(kOpPrefix);
}

// These take any instruction.
inline bool IsOpCall(const ir::InstView& inst) { return inst.callee_name().starts_with(kOpPrefix); }
// Null unless it calls a dx.op function with a known opcode and that operation's number of arguments, so the operands
// of a match may be read without checking their count.
const OpInfo* OpOf(const ir::InstView& inst);
inline bool IsOp(const ir::InstView& inst, Op op) {
  const OpInfo* info = OpOf(inst);
  return info != nullptr && info->op == op;
}

// Calls `visit(const ir::InstView&, const OpInfo&)` for each operation in a function, in layout order.
template <typename Visit>
void ForEachOp(const ir::Module& module, ir::GlobalId function, Visit visit) {
  ir::ForEachInst(module, function, [&](const ir::InstView& inst) {
    if (inst.opcode() != ir::Opcode::kCall) return;
    if (const OpInfo* info = OpOf(inst)) visit(inst, *info);
  });
}

// The attributes of the operation's declaration. With FindOpClass, they complete a function used without one.
ir::AttrListId OpAttributes(ir::Module& module, const OpInfo& info);

// Finds or adds the declaration. Fails if the operation lacks that overload, or the name is taken by something else.
absl::StatusOr<ir::GlobalId> DeclareOp(ir::Module& module, Op op, absl::Span<const ir::TypeId> overloads = {});

// `arguments` leaves out the opcode. The overloads come from the arguments; one that only the result shows, as with
// loadInput or sample, is `result_overload` (float, not ResRet.f32). Fails if an argument has the wrong type.
absl::StatusOr<ir::Value> EmitOp(ir::Builder& builder, Op op, absl::Span<const ir::Value> arguments,
                                 ir::TypeId result_overload = {});

// EmitOp for many calls in one module, from which nothing is removed meanwhile.
class OpEmitter {
 public:
  absl::StatusOr<ir::Value> Emit(ir::Builder& builder, Op op, absl::Span<const ir::Value> arguments,
                                 ir::TypeId result_overload = {});

 private:
  // A call that has been made, but for its arguments.
  struct Model {
    ir::TypeId result_overload;
    ir::Value opcode;
    ir::Value callee;
    ir::Inst inst;
    Slice<ir::TypeId> parameters;
  };
  HashMap<Op, Pool<Model>> models_;
  Pool<ir::Value> operands_;
};

}  // namespace dxilkit::dxil
