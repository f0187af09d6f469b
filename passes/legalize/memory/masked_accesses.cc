// The pass `expand-masked-accesses`: each lane of llvm.masked.* becomes a load or store behind a branch.
#include <algorithm>

#include "ir/masked_access.h"
#include "ir/transform/remap.h"
#include "passes/legalize/memory/passes.h"
#include "passes/memory/index_builder.h"
#include "passes/support/ir_names.h"

namespace dxilkit::passes {
namespace {

class MaskedExpansion {
 public:
  MaskedExpansion(ir::Rewriter& rewriter, const ir::DataLayout& layout, const InstView& call, ir::MaskedAccess access)
      : rewriter_(rewriter),
        module_(rewriter.module()),
        call_(call),
        access_(access),
        lane_type_(module_.types.element(call.operand_type(access.data))),
        lane_size_(layout.StoreSize(lane_type_)),
        indices_(rewriter, layout) {}

  void Run() {
    const Value data = call_.operand(access_.data);
    Value result = data;
    Value picked = module_.Int32(0);
    for (uint32_t lane = 0; lane < module_.types.length(rewriter_.TypeOf(data)); ++lane) {
      const Value is_on = rewriter_.MemberOf(call_.operand(access_.mask), lane);
      if (module_.IsZero(is_on) || module_.IsUndefOrPoison(is_on)) continue;
      const Value own = rewriter_.MemberOf(data, lane);
      const Value loaded = is_on == module_.Bool(true) ? Move(lane, picked, own) : MoveIf(is_on, lane, picked, own);
      if (loaded) result = rewriter_.WithMember(result, loaded, lane);
      if (access_.spread == Spread::kCompact) picked = indices_.math().Add(picked, indices_.math().Resize(is_on, 32));
    }
    if (!access_.is_store) rewriter_.ReplaceUses(call_.id(), result);
    rewriter_.Erase(call_.id());
  }

 private:
  using Spread = ir::MaskedAccess::Spread;

  // Gives what a load finds.
  Value Move(uint32_t lane, Value picked, Value own) {
    Value pointer = call_.operand(access_.pointer);
    Offset offset;
    if (access_.spread == Spread::kScattered) pointer = rewriter_.MemberOf(pointer, lane);
    if (access_.spread == Spread::kInPlace) offset.Add(lane * lane_size_);
    if (access_.spread == Spread::kCompact) offset = OffsetOfProduct(module_, rewriter_.function(), picked, lane_size_);
    pointer = indices_.Advance(pointer, offset, lane_type_);
    const ir::Align align = ir::Align::FromBytes(std::min(access_.alignment, lane_size_));
    if (!access_.is_store) return rewriter_.Load(lane_type_, pointer, align);
    rewriter_.Store(own, pointer, align);
    return {};
  }

  // Leaves the insertion point at the call.
  Value MoveIf(Value is_on, uint32_t lane, Value picked, Value own) {
    const BlockId before = call_.block();
    const BlockId after = rewriter_.SplitBlock(call_.id());
    const BlockId moving = rewriter_.body().NewBlock();
    rewriter_.body().PlaceBlock(moving, before);
    rewriter_.InheritFrom(call_.id());
    rewriter_.CondBr(is_on, moving, after);
    rewriter_.InsertAtEnd(moving);
    rewriter_.InheritFrom(call_.id());
    const Value loaded = Move(lane, picked, own);
    rewriter_.Br(after);
    rewriter_.InsertBefore(call_.id());
    if (!loaded) return {};
    const Value either = rewriter_.Phi(after, lane_type_);
    rewriter_.AddIncoming(either, own, before);
    rewriter_.AddIncoming(either, loaded, moving);
    return either;
  }

  ir::Rewriter& rewriter_;
  ir::Module& module_;
  InstView call_;
  ir::MaskedAccess access_;
  TypeId lane_type_;
  uint64_t lane_size_;
  IndexBuilder indices_;
};

}  // namespace

bool HasMaskedAccesses(const ir::Module& module, const Census& /*census*/) {
  return DeclaresIntrinsic(module, ir::IsMasked);
}

absl::Status ExpandMaskedAccesses(ir::Module& module, PassContext& context) {
  const ir::DataLayout layout(module);
  RETURN_IF_ERROR(ForEachFunction(module, context, [&](ir::Rewriter& rewriter) {
    for (const InstView call : rewriter.All(Opcode::kCall)) {
      const std::optional<ir::MaskedAccess> access = ir::AsMaskedAccess(module, call);
      if (!access) continue;
      RETURN_IF_ERROR(context.CheckRoom(rewriter, module.types.length(call.operand_type(access->data))));
      MaskedExpansion(rewriter, layout, call, *access).Run();
    }
    return absl::OkStatus();
  }));
  std::vector<GlobalId> declarations = module.functions;
  std::erase_if(declarations, [&](GlobalId function) {
    return !module[function].is_declaration() || !ir::IsMasked(ir::FindIntrinsic(module.NameOf(function)));
  });
  ir::RemoveUnusedGlobals(module, declarations);
  return absl::OkStatus();
}

}  // namespace dxilkit::passes
