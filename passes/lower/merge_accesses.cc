// The pass `merge-buffer-accesses`: within a block, loads or stores of single neighbouring components of a raw or
// structured buffer become one operation. Loads move up to the first of them and stores down to the last. Any two UAVs
// may be the same memory, so nothing moves past an access that it could touch.
#include <algorithm>
#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "ir/analysis/uses.h"
#include "ir/dxil/analysis/handles.h"
#include "ir/dxil/metadata/metadata.h"
#include "ir/dxil/ops/op_calls.h"
#include "ir/dxil/ops/operands.h"
#include "ir/support/stable_sort.h"
#include "passes/lower/passes.h"
#include "passes/memory/index_builder.h"
#include "passes/support/dxil_effects.h"

namespace dxilkit::passes {
namespace {

using dxil::BufferCall;
using dxil::Op;

// Accesses with equal bases lie at known distances from each other.
struct Base {
  Value handle;
  Value index;     // None for a raw buffer.
  Value variable;  // The part of the byte offset that is not constant, or none.
  auto operator<=>(const Base&) const = default;
};

struct Access {
  InstId call;
  uint32_t order = 0;
  Base base;
  uint32_t offset = 0;
  uint32_t size = 0;
  ir::TypeId type;
  bool is_store = false;
  bool is_writable = false;
};

class BlockMerger {
 public:
  BlockMerger(ir::Rewriter& rewriter, dxil::HandleResolver& handles, const ir::EffectTable& effects)
      : rewriter_(rewriter),
        module_(rewriter.module()),
        handles_(handles),
        effects_(effects),
        uses_(module_, rewriter.function_id()) {}

  void Run() {
    for (const ir::BlockId block : rewriter_.body().AllBlocks()) {
      for (const InstId id : rewriter_.body().insts(block)) Visit(rewriter_.View(id));
      Close(fixed_loads_);
      Close(loads_);
      Close(stores_);
    }
    for (std::vector<Access>& group : closed_) MergeGroup(group);
  }

 private:
  using Groups = std::map<Base, std::vector<Access>>;

  bool UsesOnlyFirstComponent(const InstView& load) const {
    const absl::Span<const ir::Use> uses = uses_.Of(load.value());
    return std::all_of(uses.begin(), uses.end(), [&](ir::Use use) {
      const ir::Inst& user = rewriter_.body()[use.user];
      return user.opcode == Opcode::kExtractValue && user.extra == 0;
    });
  }

  void SplitOffset(Value bytes, Access& access) {
    const std::optional<InstView> sum = rewriter_.Match(bytes, Opcode::kAdd);
    const std::optional<uint64_t> constant = sum ? sum->ConstantOperand(1) : module_.AsUnsigned(bytes);
    access.offset = static_cast<uint32_t>(constant.value_or(0));
    access.base.variable = !constant ? bytes : sum ? sum->operand(0) : Value();
  }

  std::optional<Access> Match(const InstView& call, Op op) {
    const BufferCall buffer{{call}};
    const bool is_store = op == Op::kBufferStore || op == Op::kRawBufferStore;
    if (!is_store && op != Op::kBufferLoad && op != Op::kRawBufferLoad) return std::nullopt;
    if (is_store ? buffer.store_mask() != 1 : !UsesOnlyFirstComponent(call)) return std::nullopt;
    const auto properties = handles_.Resolve(rewriter_.function_id(), buffer.handle()).properties;
    const bool is_raw = properties && properties->kind == dxil::ResourceKind::kRawBuffer;
    if (!is_raw && !(properties && properties->kind == dxil::ResourceKind::kStructuredBuffer)) return std::nullopt;
    Access access{
        .call = call.id(),
        .order = order_++,
        .base = {buffer.handle(), is_raw ? Value() : buffer.index()},
        .type = is_store ? call.operand_type(BufferCall::kFirstValue) : module_.types.MemberAt(call.type(), 0),
        .is_store = is_store,
        .is_writable = properties->is_uav};
    access.size = access.type ? static_cast<uint32_t>(module_.types.BitsOf(access.type) / kByteBits) : 0;
    if (access.size == 0 || (access.size < kWordBytes && !native_16bit_)) return std::nullopt;
    SplitOffset(is_raw ? buffer.index() : buffer.offset(), access);
    return access;
  }

  void Visit(const InstView& inst) {
    if (inst.opcode() != Opcode::kCall) return;
    if (!effects_.Of(rewriter_.body(), inst.id()).reads) return;
    const dxil::OpInfo* info = dxil::OpOf(inst);
    if (const std::optional<Access> access = info != nullptr ? Match(inst, info->op) : std::nullopt)
      return Add(*access);
    const ir::Effects effects = EffectsOf(effects_, rewriter_.body(), inst);
    if (effects.writes) Close(loads_);
    if (effects.reads) Close(stores_);
  }

  void Add(const Access& access) {
    if (!access.is_writable) return fixed_loads_[access.base].push_back(access);
    // A store may sink past an access of other bytes at the same base.
    const auto overlaps = [&](const Access& other) {
      return other.offset - access.offset < access.size || access.offset - other.offset < other.size;
    };
    if (!stores_.empty()) {
      const auto& [base, stores] = *stores_.begin();
      if (base != access.base || stores.size() >= kMaxOpenStores || std::any_of(stores.begin(), stores.end(), overlaps))
        Close(stores_);
    }
    if (access.is_store) Close(loads_);
    (access.is_store ? stores_ : loads_)[access.base].push_back(access);
  }

  void Close(Groups& groups) {
    for (auto& [base, group] : groups) closed_.push_back(std::move(group));
    groups.clear();
  }

  void MergeGroup(std::vector<Access>& group) {
    StableSort(group.begin(), group.end(),
               [](const Access& left, const Access& right) { return left.offset < right.offset; });
    for (size_t first = 0, end = 0; first < group.size(); first = end) {
      const Access& lead = group[first];
      const auto joins = [&](const Access& next, size_t position) {
        const uint32_t distance = next.offset - lead.offset;
        const bool fits =
            next.type == lead.type && distance % lead.size == 0 && distance / lead.size < BufferCall::kComponents;
        return fits && (!lead.is_store || distance / lead.size == position);
      };
      for (end = first + 1; end < group.size() && joins(group[end], end - first);) ++end;
      const absl::Span<const Access> run(&lead, end - first);
      if (run.size() > 1 && lead.is_store) MergeStores(run);
      if (run.size() > 1 && !lead.is_store) MergeLoads(run);
    }
  }

  // The operands of the lowest access, for a call that stands where another one does.
  ir::Values OperandsAt(const Access& lowest, const Access& place) {
    ir::Values operands = rewriter_.View(lowest.call).operands();
    rewriter_.InsertBefore(place.call);
    if (lowest.base.variable && place.order < lowest.order) {
      operands[lowest.base.index ? BufferCall::kOffset : BufferCall::kIndex] =
          IndexBuilder(rewriter_).Binary(Opcode::kAdd, lowest.base.variable, lowest.offset);
    }
    return operands;
  }

  static bool IsEarlier(const Access& left, const Access& right) { return left.order < right.order; }

  void MergeLoads(absl::Span<const Access> run) {
    ir::Values operands = OperandsAt(run[0], *std::min_element(run.begin(), run.end(), IsEarlier));
    const uint32_t count = (run.back().offset - run[0].offset) / run[0].size + 1;
    if (dxil::IsOp(rewriter_.View(run[0].call), Op::kRawBufferLoad))
      operands[BufferCall::kLoadMask] = module_.Int(ir::kI8, (1U << count) - 1);
    const Value merged = rewriter_.Emit(ir::Inst(rewriter_.body()[run[0].call]), operands);
    for (const Access& access : run) {
      for (const ir::Use use : uses_.Of(access.call))
        rewriter_.body()[use.user].extra = (access.offset - run[0].offset) / access.size;
      rewriter_.Replace(access.call, merged);
    }
  }

  void MergeStores(absl::Span<const Access> run) {
    ir::Values operands = OperandsAt(run[0], *std::max_element(run.begin(), run.end(), IsEarlier));
    for (size_t index = 0; index < run.size(); ++index)
      operands[BufferCall::kFirstValue + index] = rewriter_.View(run[index].call).operand(BufferCall::kFirstValue);
    operands[BufferCall::kStoreMask] = module_.Int(ir::kI8, (1U << run.size()) - 1);
    rewriter_.Emit(ir::Inst(rewriter_.body()[run[0].call]), operands);
    for (const Access& access : run) rewriter_.Erase(access.call);
  }

  // Keeps the search for overlaps short.
  static constexpr size_t kMaxOpenStores = 64;

  ir::Rewriter& rewriter_;
  ir::Module& module_;
  dxil::HandleResolver& handles_;
  const ir::EffectTable& effects_;
  ir::Uses uses_;
  bool native_16bit_ = dxil::TargetOf(module_).native_16bit;
  uint32_t order_ = 0;
  Groups fixed_loads_;
  Groups loads_;
  Groups stores_;  // Of one base at most.
  std::vector<std::vector<Access>> closed_;
};

}  // namespace

absl::Status MergeBufferAccesses(ir::Module& module, PassContext& context) {
  if (!dxil::HasMetadata(module)) return absl::OkStatus();
  ASSIGN_OR_RETURN(const dxil::Metadata metadata, dxil::ReadMetadata(module));
  dxil::HandleResolver handles(module, metadata.resources);
  const ir::EffectTable effects(module);
  return RewriteEachFunction(module, context,
                             [&](ir::Rewriter& rewriter) { BlockMerger(rewriter, handles, effects).Run(); });
}

}  // namespace dxilkit::passes
