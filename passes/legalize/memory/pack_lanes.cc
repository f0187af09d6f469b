// The pass `pack-narrow-lanes`. Where a vector of bytes is only copied, or combined bit by bit, on its way to a store,
// its lanes need never be taken apart.
#include "ir/data_layout.h"
#include "ir/transform/folding_builder.h"
#include "ir/transform/reachable.h"
#include "passes/legalize/memory/passes.h"
#include "passes/memory/offset.h"
#include "passes/support/ir_names.h"

namespace dxilkit::passes {
namespace {

// How many operations are looked at for one store.
constexpr int kMaxOperations = 32;

bool IsNarrowVector(const ir::TypePool& types, const LegalTypes& legal, TypeId type) {
  if (!types.IsVector(type) || !legal.IsIllegalInt(types, types.element(type))) return false;
  return (types.element(type) == ir::kI8 || types.element(type) == ir::kI16) &&
         types.BitsOf(type) % (kWordBytes * kByteBits) == 0;
}

class LanePacker {
 public:
  LanePacker(ir::Rewriter& rewriter, const ir::DataLayout& layout, TypeId narrow)
      : rewriter_(rewriter), module_(rewriter.module()), layout_(layout), narrow_(narrow) {
    const uint64_t count = module_.types.BitsOf(narrow) / (kWordBytes * kByteBits);
    words_ = count == 1 ? ir::kI32 : module_.types.Vector(ir::kI32, count);
  }

  void Pack(const InstView& store) {
    // A layout may pad each lane.
    if (layout_.StoreSize(narrow_) != layout_.StoreSize(words_) || !CanPack(store.stored_value())) return;
    const Value words = AsWords(store.stored_value());
    rewriter_.InsertBefore(store.id());
    rewriter_.Store(words, AsWordPointer(store), AlignOf(store));
    rewriter_.Erase(store.id());
  }

 private:
  bool CanPack(Value value) {
    if (module_.IsZero(value) || module_.Is(value, ir::ConstantKind::kData)) return true;
    if (!value.is_inst() || --room_ < 0) return false;
    const InstView inst = rewriter_.View(value.inst());
    if (inst.opcode() == Opcode::kLoad) return inst.inst().is_plain_access();
    if (inst.opcode() == Opcode::kBitCast)
      return module_.types.BitsOf(module_.types.ScalarOf(inst.operand_type(0))) >= kWordBytes * kByteBits;
    return ir::IsBitwise(inst.opcode()) && CanPack(inst.operand(0)) && CanPack(inst.operand(1));
  }

  // Other users of an instruction get its words cast back.
  Value AsWords(Value value) {
    ir::FoldingBuilder math = ir::FoldingBuilder::Shallow(rewriter_);
    if (value.is_constant()) return math.Reinterpret(value, words_);
    const InstView inst = rewriter_.View(value.inst());
    Values operands;
    if (ir::IsBitwise(inst.opcode())) operands = {AsWords(inst.operand(0)), AsWords(inst.operand(1))};
    rewriter_.InsertBefore(inst.id());
    if (inst.opcode() == Opcode::kBitCast) return math.Reinterpret(inst.operand(0), words_);
    const Value words = operands.empty() ? rewriter_.Load(words_, AsWordPointer(inst), AlignOf(inst))
                                         : rewriter_.Binary(inst.opcode(), operands[0], operands[1]);
    rewriter_.Replace(inst.id(), rewriter_.Cast(Opcode::kBitCast, words, narrow_));
    return words;
  }

  Value AsWordPointer(const InstView& access) {
    const TypeId type = rewriter_.TypeOf(access.pointer());
    if (!module_.types.pointee(type)) return access.pointer();
    return rewriter_.Cast(Opcode::kBitCast, access.pointer(),
                          module_.types.Pointer(words_, module_.types.address_space(type)));
  }

  ir::Align AlignOf(const InstView& access) const {
    return access.inst().code != 0 ? access.inst().align() : ir::Align::FromBytes(layout_.AlignOf(narrow_));
  }

  ir::Rewriter& rewriter_;
  ir::Module& module_;
  const ir::DataLayout& layout_;
  TypeId narrow_;
  TypeId words_;
  int room_ = kMaxOperations;
};

}  // namespace

bool HasNarrowVectors(const ir::Module& module, const Census& census) {
  const LegalTypes legal = census.legal_types();
  return census.AnyValueType([&](TypeId type) { return IsNarrowVector(module.types, legal, type); });
}

absl::Status PackNarrowLanes(ir::Module& module, PassContext& context) {
  const ir::DataLayout layout(module);
  const LegalTypes legal = context.legal_types();
  return RewriteEachFunction(module, context, [&](ir::Rewriter& rewriter) {
    for (const InstView inst : rewriter.Over(ir::KeepReachable(rewriter))) {
      if (inst.opcode() != Opcode::kStore || !inst.inst().is_plain_access()) continue;
      if (IsNarrowVector(module.types, legal, inst.accessed_type()))
        LanePacker(rewriter, layout, inst.accessed_type()).Pack(inst);
    }
  });
}

}  // namespace dxilkit::passes
