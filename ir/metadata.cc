#include "ir/metadata.h"

#include <algorithm>

#include "absl/container/inlined_vector.h"

namespace dxilkit::ir {

MdId MetadataPool::InternLeaf(MdId candidate, MdKind kind, uint32_t payload) {
  const uint32_t hash = Hasher().Add(static_cast<uint32_t>(kind), payload).Finish();
  return MdId(table_.FindOrInsert(hash, candidate.index(), [&](uint32_t other) {
    return entries_[other].kind == kind && entries_[other].payload == payload;
  }));
}

MdId MetadataPool::InternNode(MdId candidate, MdKind kind, absl::Span<const MdId> operands,
                              absl::Span<const uint64_t> integers) {
  Hasher hasher;
  hasher.Add(static_cast<uint32_t>(kind));
  for (const MdId operand : operands) hasher.Add(operand.index());
  for (const uint64_t integer : integers) hasher.Add(integer);
  return MdId(table_.FindOrInsert(hasher.Finish(), candidate.index(), [&](uint32_t other) {
    return entries_[other].kind == kind && !entries_[other].is_distinct &&
           this->operands(MdId(other)).span() == operands && this->integers(MdId(other)).span() == integers;
  }));
}

MdId MetadataPool::String(StringId string) {
  const MdId id = InternLeaf(NextId<MdId>(entries_), MdKind::kString, string.index());
  if (id.index() == entries_.size()) DefineString(Reserve(), string);
  return id;
}

MdId MetadataPool::Wrap(Value constant_or_global) {
  const MdId id = InternLeaf(NextId<MdId>(entries_), MdKind::kValue, constant_or_global.raw());
  if (id.index() == entries_.size()) DefineValue(Reserve(), constant_or_global);
  return id;
}

MdId MetadataPool::Node(MdKind kind, absl::Span<const MdId> operands, absl::Span<const uint64_t> integers) {
  const MdId id = InternNode(NextId<MdId>(entries_), kind, operands, integers);
  if (id.index() == entries_.size()) Define(Reserve(), kind, /*is_distinct=*/false, operands, integers);
  return id;
}

MdId MetadataPool::Distinct(MdKind kind, absl::Span<const MdId> operands, absl::Span<const uint64_t> integers) {
  const MdId id = Reserve();
  Define(id, kind, /*is_distinct=*/true, operands, integers);
  return id;
}

void MetadataPool::Define(MdId id, MdKind kind, bool is_distinct, absl::Span<const MdId> operands,
                          absl::Span<const uint64_t> integers) {
  const Range integer_range = AppendRange(integers_, integers);
  entries_[id.index()] = {.kind = kind,
                          .is_distinct = is_distinct,
                          .payload = integer_range.start,
                          .integer_count = integer_range.size,
                          .operands = AppendRange(operands_, operands)};
}

void MetadataPool::ReserveRoom(size_t entries, size_t operands) {
  entries_.reserve(entries);
  operands_.reserve(operands);
  table_.Reserve(entries);
}

void MetadataPool::RemapOperands(absl::Span<const MdId> moved) {
  for (MdId& operand : operands_) {
    if (operand) operand = moved[operand.index()];
  }
}

// The operands of `id` are settled, or under way in a cycle.
MdId MetadataPool::Settle(MdId id, absl::Span<const MdId> moved) {
  Entry& entry = entries_[id.index()];
  if (entry.kind == MdKind::kPending) return id;
  if (!IsNode(id)) return InternLeaf(id, entry.kind, entry.payload);
  for (MdId& operand : absl::MakeSpan(operands_).subspan(entry.operands.start, entry.operands.size)) {
    if (operand) operand = moved[operand.index()];
    if (operand == id) entry.is_distinct = true;
  }
  return entry.is_distinct ? id : InternNode(id, entry.kind, operands(id), integers(id));
}

// Returns whether a node moved after a cycle had led back to it, which leaves that cycle unsettled.
bool MetadataPool::MergeOnce(std::vector<MdId>& moved) {
  enum class State : uint8_t { kUnseen, kUnderWay, kInCycle, kSettled };
  struct Frame {
    MdId id;
    uint32_t next_operand = 0;
  };
  std::vector<State> states(entries_.size(), State::kUnseen);
  absl::InlinedVector<Frame, 32> stack;
  bool is_unsettled = false;
  const auto walk_from = [&](MdId root) {
    states[root.index()] = State::kUnderWay;
    stack.push_back({root});
    while (!stack.empty()) {
      Frame& frame = stack.back();
      const absl::Span<const MdId> children = operands(frame.id).span();
      MdId unseen;
      while (!unseen && frame.next_operand < children.size()) {
        const MdId child = children[frame.next_operand++];
        if (!child) continue;
        State& state = states[child.index()];
        if (state == State::kUnseen) unseen = child;
        if (state == State::kUnderWay) state = State::kInCycle;
      }
      if (unseen) {
        states[unseen.index()] = State::kUnderWay;
        stack.push_back({unseen});
        continue;
      }
      const uint32_t index = frame.id.index();
      moved[index] = Settle(frame.id, moved);
      entries_[index].is_merged = moved[index] != frame.id;
      is_unsettled |= entries_[index].is_merged && states[index] == State::kInCycle;
      states[index] = State::kSettled;
      stack.pop_back();
    }
  };
  table_.Clear();
  table_.Reserve(entries_.size());
  for (const bool takes_merged : {false, true}) {
    for (uint32_t index = 0; index < entries_.size(); ++index) {
      if (states[index] == State::kUnseen && (takes_merged || !entries_[index].is_merged)) walk_from(MdId(index));
    }
  }
  return is_unsettled;
}

std::vector<MdId> MetadataPool::MergeEqual() {
  // Only contrived cycles need a second round. The cap keeps the cost linear; what it leaves unmerged is still sound.
  constexpr int kMaxRounds = 8;
  std::vector<MdId> moved(entries_.size());
  for (uint32_t index = 0; index < moved.size(); ++index) moved[index] = MdId(index);
  for (int round = 1; MergeOnce(moved); ++round) {
    RemapOperands(moved);
    if (round == kMaxRounds) break;
    for (uint32_t index = 0; index < moved.size(); ++index) moved[index] = MdId(index);
  }
  if (std::none_of(entries_.begin(), entries_.end(), [](const Entry& entry) { return entry.is_merged; })) moved.clear();
  return moved;
}

MdId MetadataPool::Field(MdId id, std::string_view key) const {
  const DebugField* field = id && IsDebugKind(kind(id)) ? FindDebugField(kind(id), key) : nullptr;
  return field != nullptr && field->is_operand() ? OperandOrNull(id, field->index) : MdId();
}

}  // namespace dxilkit::ir
