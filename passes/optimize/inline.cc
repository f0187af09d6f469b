#include "passes/optimize/inline.h"

#include <algorithm>

#include "ir/diagnostic.h"
#include "ir/support/bits.h"
#include "ir/support/hash_map.h"
#include "ir/transform/remap.h"
#include "passes/memory/index_builder.h"
#include "passes/memory/intrinsics.h"
#include "passes/optimize/passes.h"
#include "passes/support/signatures.h"

namespace dxilkit::passes {
namespace {

using ir::BlockId;
using ir::GlobalId;
using ir::InstId;
using ir::MdId;
using ir::Opcode;
using ir::Value;

GlobalId CalleeToInline(const ir::Module& module, const ir::InstView& inst, const std::vector<bool>& callees) {
  const GlobalId callee = inst.called_function();
  if (!callee || callee.index() >= callees.size() || !callees[callee.index()]) return {};
  const ir::TypeId type = module[callee].value_type;
  return !module[callee].body.empty() && inst.call_info().function_type == type && !module.types[type].is_variadic
             ? callee
             : GlobalId();
}

std::vector<InstId> CallsToInline(const ir::Module& module, GlobalId function, const std::vector<bool>& callees) {
  std::vector<InstId> calls;
  ir::ForEachInst(module, function, [&](const ir::InstView& inst) {
    if (CalleeToInline(module, inst, callees)) calls.push_back(inst.id());
  });
  return calls;
}

// By function: how many instructions inlining all of its calls would copy.
absl::StatusOr<std::vector<uint64_t>> MeasureGrowth(const ir::Module& module, const std::vector<bool>& callees) {
  enum class State : uint8_t { kNew, kOpen, kDone };
  struct Frame {
    GlobalId function;
    std::vector<InstId> calls;
  };
  std::vector<State> states(module.global_id_count());
  std::vector<uint64_t> growth(states.size());
  std::vector<Frame> stack;
  const auto open = [&](GlobalId function) {
    states[function.index()] = State::kOpen;
    stack.push_back({function, CallsToInline(module, function, callees)});
  };
  std::vector<uint64_t> sizes(states.size());
  for (const GlobalId root : module.Definitions()) {
    if (states[root.index()] == State::kNew) open(root);
    while (!stack.empty()) {
      Frame& frame = stack.back();
      const size_t caller = frame.function.index();
      if (frame.calls.empty()) {
        states[caller] = State::kDone;
        sizes[caller] = SaturatingAdd(growth[caller], module[frame.function].body.CountInsts());
        stack.pop_back();
        continue;
      }
      const GlobalId callee = ir::InstView(module, module[frame.function], frame.calls.back()).called_function();
      if (states[callee.index()] == State::kOpen) {
        const ir::Diagnostic fault{.global = frame.function,
                                   .inst = frame.calls.back(),
                                   .operand = callee,
                                   .message = "the call of {} is recursive, which DXIL forbids"};
        return ir::ToStatus(module, {fault});
      }
      if (states[callee.index()] == State::kNew) {
        open(callee);
        continue;
      }
      growth[caller] = SaturatingAdd(growth[caller], sizes[callee.index()]);
      frame.calls.pop_back();
    }
  }
  return growth;
}

// Copies one callee's body in place of one call.
class CallInliner {
 public:
  CallInliner(ir::Rewriter& rewriter, InstId call)
      : rewriter_(rewriter),
        module_(rewriter.module()),
        call_(rewriter.View(call)),
        callee_(module_[call_.called_function()]),
        copies_(callee_.body.inst_id_count()),
        blocks_(callee_.body.block_id_count()) {}

  // Returns the new instructions, in layout order.
  std::vector<InstId> Run() {
    rewriter_.InsertBefore(call_.id());
    for (uint32_t index = 0; index < call_.argument_count(); ++index) arguments_.push_back(PassArgument(index));
    const ir::Function& source = callee_.body;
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
    call_.type() == ir::kVoid ? rewriter_.Erase(call_.id()) : rewriter_.Replace(call_.id(), Result());
    return copies;
  }

 private:
  Value PassArgument(uint32_t index) {
    const ir::TypeId copied = ByValueType(module_, callee_, index);
    if (!copied) return call_.operand(index);
    const ir::DataLayout layout(module_);
    const Value copy = rewriter_.Alloca(copied, ir::Align::FromBytes(layout.AlignOf(copied)));
    IndexBuilder indices(rewriter_);
    const Value to = indices.Advance(copy, {}, ir::kI8);
    const Value from = indices.Advance(call_.operand(index), {}, ir::kI8);
    const Value length = module_.Int32(static_cast<uint32_t>(layout.AllocSize(copied)));
    rewriter_.Call(DeclareCopy(module_, rewriter_.TypeOf(to), rewriter_.TypeOf(from)),
                   {to, from, length, module_.Bool(false)});
    return indices.CastPointer(copy, call_.operand_type(index));
  }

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
    const ir::Function& source = callee_.body;
    ir::Function& body = rewriter_.body();
    rewriter_.SetLocation(InlinedLocation(source.location(id)));
    const InstId copy = rewriter_.Emit(source[id], source.operands(id)).inst();
    copies_[id.index()] = copy;
    if (source.position(id).line != 0) body.SetPosition(copy, source.position(id));
    for (const ir::Attachment attachment : source.attachments(id)) {
      // What these promise holds within one call, not between two copies.
      const std::string_view kind = module_.AttachmentKindName(attachment.kind);
      if (kind != "alias.scope" && kind != "noalias") body.SetAttachment(copy, attachment);
    }
    if (source[id].opcode == Opcode::kCall) body[copy].code = static_cast<uint32_t>(ir::TailKind::kNone);
    if (source[id].opcode == Opcode::kAlloca && source[id].block == source.entry() &&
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
    ir::MetadataPool& metadata = module_.metadata;
    const MdId call_site = rewriter_.body().location(call_.id());
    if (!call_site || !metadata.Is(location, ir::MdKind::kLocation)) return location ? location : call_site;
    std::vector<MdId> chain;
    // The entry is made at once, so that a malformed cycle ends.
    for (; metadata.Is(location, ir::MdKind::kLocation) && locations_.try_emplace(location, call_site).second;
         location = metadata.OperandOrNull(location, ir::kLocationInlinedAt)) {
      chain.push_back(location);
    }
    const auto known = locations_.find(location);
    MdId outer = known != locations_.end() ? known->second : call_site;
    for (; !chain.empty(); chain.pop_back()) {
      const MdId scope = metadata.OperandOrNull(chain.back(), ir::kLocationScope);
      outer = metadata.Node(ir::MdKind::kLocation, {scope, outer}, metadata.integers(chain.back()).ToVector());
      locations_[chain.back()] = outer;
    }
    return outer;
  }

  ir::Rewriter& rewriter_;
  ir::Module& module_;
  ir::InstView call_;
  const ir::Global& callee_;
  std::vector<InstId> copies_;
  std::vector<BlockId> blocks_;
  std::vector<Value> arguments_;
  BlockId after_;  // None if the body is one block.
  std::vector<std::pair<Value, BlockId>> returns_;
  HashMap<MdId, MdId> locations_;
};

}  // namespace

absl::Status InlineCallsOf(ir::Module& module, PassContext& context, const std::vector<bool>& callees) {
  ASSIGN_OR_RETURN(const std::vector<uint64_t> growth, MeasureGrowth(module, callees));
  // Only the functions that stay are worth filling in. That also keeps a long chain of calls linear.
  std::vector<GlobalId> leaving = FindChangeableFunctions(module);
  std::erase_if(leaving, [&](GlobalId function) {
    return !callees[function.index()] || module.types[module[function].value_type].is_variadic;
  });
  std::vector<bool> is_leaving(growth.size());
  for (const GlobalId function : leaving) is_leaving[function.index()] = true;
  for (const GlobalId function : module.Definitions()) {
    if (is_leaving[function.index()] || growth[function.index()] == 0) continue;
    RETURN_IF_ERROR(context.Grow(growth[function.index()]));
    ir::Rewriter rewriter(module, function);
    // From the end, so that splitting a block moves each instruction once.
    for (std::vector<InstId> calls = CallsToInline(module, function, callees); !calls.empty();) {
      const InstId call = calls.back();
      calls.pop_back();
      for (const InstId copy : CallInliner(rewriter, call).Run()) {
        if (CalleeToInline(module, rewriter.View(copy), callees)) calls.push_back(copy);
      }
    }
  }
  if (!leaving.empty()) ir::RemoveGlobals(module, leaving);
  return absl::OkStatus();
}

absl::Status CheckNoRecursion(const ir::Module& module) {
  return MeasureGrowth(module, std::vector<bool>(module.global_id_count(), true)).status();
}

absl::Status Inline(ir::Module& module, PassContext& context) {
  return InlineCallsOf(module, context, std::vector<bool>(module.global_id_count(), true));
}

}  // namespace dxilkit::passes
