#include "ir/transform/inliner.h"

#include "ir/support/hash_map.h"

namespace dxilkit::ir {
namespace {

class CallInliner {
 public:
  CallInliner(Rewriter& rewriter, InstId call, absl::Span<const Value> arguments)
      : rewriter_(rewriter),
        module_(rewriter.module()),
        call_(rewriter.View(call)),
        callee_(module_[call_.called_function()]),
        copies_(callee_.body.inst_id_count()),
        blocks_(callee_.body.block_id_count()),
        arguments_(arguments) {}

  std::vector<InstId> Run() {
    rewriter_.InsertBefore(call_.id());
    const Function& source = callee_.body;
    const bool is_straight =
        source.entry() == source.last_block() && source[source.TerminatorOf(source.entry())].opcode == Opcode::kRet;
    if (!is_straight) MakeBlocks();
    std::vector<InstId> copies;
    for (const BlockId block : source.blocks()) {
      if (!is_straight) rewriter_.InsertAtEnd(blocks_[block.index()]);
      for (const InstId id : source.insts(block)) {
        if (source[id].opcode == Opcode::kRet) {
          AddReturn(id);
        } else {
          copies.push_back(Copy(id));
        }
      }
    }
    for (const InstId copy : copies) {
      for (Value& operand : rewriter_.body().MutableOperands(copy)) operand = Mapped(operand);
    }
    if (call_.type() != kVoid) {
      rewriter_.Replace(call_.id(), Result());
    } else {
      rewriter_.Erase(call_.id());
    }
    return copies;
  }

 private:
  // The callee's entry continues the caller's block, since nothing branches to an entry.
  void MakeBlocks() {
    BlockId previous = call_.block();
    after_ = rewriter_.SplitBlock(call_.id());
    for (const BlockId block : callee_.body.blocks()) {
      if (block != callee_.body.entry()) {
        const BlockId copy = rewriter_.body().NewBlock();
        rewriter_.body().PlaceBlock(copy, previous);
        previous = copy;
      }
      blocks_[block.index()] = previous;
    }
  }

  void AddReturn(InstId ret) {
    const Slice<Value> operands = callee_.body.operands(ret);
    if (!operands.empty()) returns_.emplace_back(operands[0], rewriter_.block());
    rewriter_.SetLocation(InlinedLocation(callee_.body.location(ret)));
    if (after_) rewriter_.Br(after_);
  }

  InstId Copy(InstId id) {
    const Function& source = callee_.body;
    Function& body = rewriter_.body();
    rewriter_.SetLocation(InlinedLocation(source.location(id)));
    const InstId copy = rewriter_.Emit(source[id], source.operands(id)).inst();
    copies_[id.index()] = copy;
    if (source.position(id).line != 0) body.SetPosition(copy, source.position(id));
    for (const Attachment attachment : source.attachments(id)) {
      // What these promise holds within one call, not between two copies.
      const std::string_view kind = module_.AttachmentKindName(attachment.kind);
      if (kind != "alias.scope" && kind != "noalias") body.SetAttachment(copy, attachment);
    }
    if (source[id].opcode == Opcode::kCall) body[copy].code = static_cast<uint32_t>(TailKind::kNone);
    if (source[id].opcode == Opcode::kAlloca && source.BlockOf(id) == source.entry() &&
        source.operands(id)[0].is_constant() && body[body.entry()].first != copy) {
      body.Move(copy, body.entry(), body[body.entry()].first);
    }
    return copy;
  }

  Value Mapped(Value value) {
    if (value.is_wrapped()) return module_.AsMetadataOperand(Mapped(value.Unwrapped()));
    if (value.is_inst()) return copies_[value.index()];
    if (value.is_block()) return blocks_[value.index()];
    return value.is_argument() ? arguments_[value.index()] : value;
  }

  Value Result() {
    if (returns_.empty()) return module_.Undef(call_.type());
    if (returns_.size() == 1) return Mapped(returns_[0].first);
    rewriter_.InheritFrom(call_.id());
    const Value phi = rewriter_.Phi(after_, call_.type());
    for (const auto& [value, block] : returns_) rewriter_.AddIncoming(phi, Mapped(value), block);
    return phi;
  }

  // The location with the call's own at the end of its chain of `inlinedAt`.
  MdId InlinedLocation(MdId location) {
    MetadataPool& metadata = module_.metadata;
    const MdId call_site = rewriter_.body().location(call_.id());
    if (!call_site || !metadata.Is(location, MdKind::kLocation)) return location ? location : call_site;
    std::vector<MdId> chain;
    // The entry is made at once, so that a malformed cycle ends.
    for (; metadata.Is(location, MdKind::kLocation) && locations_.try_emplace(location, call_site).second;
         location = metadata.OperandOrNull(location, kLocationInlinedAt)) {
      chain.push_back(location);
    }
    const auto known = locations_.find(location);
    MdId outer = known != locations_.end() ? known->second : call_site;
    for (; !chain.empty(); chain.pop_back()) {
      const MdId scope = metadata.OperandOrNull(chain.back(), kLocationScope);
      outer = metadata.Node(MdKind::kLocation, {scope, outer}, metadata.integers(chain.back()).ToVector());
      locations_[chain.back()] = outer;
    }
    return outer;
  }

  Rewriter& rewriter_;
  Module& module_;
  InstView call_;
  const Global& callee_;
  std::vector<InstId> copies_;
  std::vector<BlockId> blocks_;
  absl::Span<const Value> arguments_;
  BlockId after_;  // None if the body is one block.
  std::vector<std::pair<Value, BlockId>> returns_;
  HashMap<MdId, MdId> locations_;
};

}  // namespace

std::vector<InstId> InlineCall(Rewriter& rewriter, InstId call, absl::Span<const Value> arguments) {
  return CallInliner(rewriter, call, arguments).Run();
}

}  // namespace dxilkit::ir
