// Loads and stores of aggregates, and of vectors where those are illegal, become one access for each number.
#include <algorithm>

#include "passes/legalize/memory/passes.h"
#include "passes/memory/index_builder.h"
#include "passes/memory/pieces.h"

namespace dxilkit::passes {
namespace {

// An aggregate keeps its vectors whole where they are legal.
void Split(ir::Rewriter& rewriter, const StorageRules& rules, const Pieces& pieces, const ir::InstView& inst) {
  IndexBuilder indices(rewriter, rules.layout());
  const Value base = inst.pointer();
  const uint64_t stated = inst.inst().align().bytes();
  const uint64_t alignment = stated != 0 ? stated : rules.layout().AlignOf(inst.accessed_type());
  const uint32_t flags = inst.inst().flags;
  const auto stays_whole = [&](Piece piece) { return rules.MovesWhole(piece.type); };
  const auto pointer_to = [&](Piece piece) { return indices.Advance(base, Offset().Plus(piece.offset), piece.type); };
  const auto align_of = [&](Piece piece) {
    // It tells where in its word a byte lies.
    const uint64_t most = piece.type == ir::kI8 ? kWordBytes : rules.layout().AlignOf(piece.type);
    return ir::Align::FromBytes(std::min({alignment, AlignmentOf(piece.offset), most}));
  };
  if (inst.opcode() == Opcode::kLoad) {
    const auto load = [&](Piece piece) { return rewriter.Load(piece.type, pointer_to(piece), align_of(piece), flags); };
    return rewriter.Replace(inst.id(), pieces.Load(rewriter, {inst.type()}, stays_whole, load));
  }
  pieces.Store(rewriter, {inst.accessed_type()}, inst.stored_value(), stays_whole,
               [&](Piece piece, Value value) { rewriter.Store(value, pointer_to(piece), align_of(piece), flags); });
  rewriter.Erase(inst.id());
}

}  // namespace

absl::Status SplitMemoryAccesses(ir::Module& module, PassContext& context) {
  const StorageRules rules(module, context.target());
  const Pieces pieces(rules);
  return ForEachFunction(module, context, [&](ir::Rewriter& rewriter) {
    const auto is_access = [](const ir::Inst& inst) {
      return inst.opcode == Opcode::kLoad || inst.opcode == Opcode::kStore;
    };
    for (const ir::InstView inst : rewriter.AllWhere(is_access)) {
      const ir::TypeId type = inst.accessed_type();
      if ((!module.types.IsAggregate(type) && !module.types.IsVector(type)) || rules.MovesWhole(type)) continue;
      if (rules.IsLifetimeStore(inst)) continue;
      RETURN_IF_ERROR(context.CheckRoom(rewriter, pieces.Count(type)));
      Split(rewriter, rules, pieces, inst);
    }
    return absl::OkStatus();
  });
}

}  // namespace dxilkit::passes
