// The metadata graph. It may be cyclic. Outside a reader, equal nodes that are not distinct have one id.
#pragma once

#include <cstdint>
#include <vector>

#include "ir/debug_info.h"
#include "ir/support/intern_table.h"
#include "ir/support/slice.h"
#include "ir/value.h"

namespace dxilkit::ir {

class MetadataPool {
 public:
  // Interned. An operand that names nothing is `null`.
  MdId String(StringId string);
  MdId Wrap(Value constant_or_global);
  MdId Tuple(absl::Span<const MdId> operands) { return Node(MdKind::kTuple, operands); }
  MdId Node(MdKind kind, absl::Span<const MdId> operands, absl::Span<const uint64_t> integers = {});
  MdId Distinct(MdKind kind, absl::Span<const MdId> operands, absl::Span<const uint64_t> integers = {});

  // Forward references, cycles and changes in place. None of these interns, so a batch of them ends with
  // MergeEqualMetadata (ir/transform/remap.h), unless it touched distinct nodes only.
  MdId Reserve() {
    entries_.push_back({});
    return MdId(static_cast<uint32_t>(entries_.size() - 1));
  }
  void Define(MdId id, MdKind kind, bool is_distinct, absl::Span<const MdId> operands,
              absl::Span<const uint64_t> integers = {});
  void DefineString(MdId id, StringId string) {
    entries_[id.index()] = {.kind = MdKind::kString, .payload = string.index()};
  }
  void DefineValue(MdId id, Value value) { entries_[id.index()] = {.kind = MdKind::kValue, .payload = value.raw()}; }
  void SetOperand(MdId node, size_t index, MdId operand) {
    operands_[entries_[node.index()].operands.start + index] = operand;
  }

  // Merges equal entries and makes nodes that refer directly to themselves distinct. Returns where each id went, or
  // nothing if none moved; references from outside the pool are the caller's to mend.
  std::vector<MdId> MergeEqual();
  // Sends every operand through `moved`, which is indexed by id.
  void RemapOperands(absl::Span<const MdId> moved);

  size_t size() const { return entries_.size(); }
  void ReserveRoom(size_t entries, size_t operands);
  MdKind kind(MdId id) const { return entries_[id.index()].kind; }
  bool is_distinct(MdId id) const { return entries_[id.index()].is_distinct; }
  // These take any id, also none, and yield false, nothing or an empty list where it does not apply.
  bool Is(MdId id, MdKind wanted) const { return id && kind(id) == wanted; }
  bool IsNode(MdId id) const { return id && IsNodeKind(kind(id)); }
  StringId string(MdId id) const {
    return Is(id, MdKind::kString) ? StringId(entries_[id.index()].payload) : StringId();
  }
  Value value(MdId id) const { return Is(id, MdKind::kValue) ? Value::FromRaw(entries_[id.index()].payload) : Value(); }
  Slice<MdId> operands(MdId id) const { return {operands_, id ? entries_[id.index()].operands : Range()}; }
  MdId OperandOrNull(MdId id, size_t index) const { return index < operands(id).size() ? operands(id)[index] : MdId(); }
  // The operand with this key in a debug node.
  MdId Field(MdId id, std::string_view key) const;
  Slice<uint64_t> integers(MdId id) const {
    if (!IsNode(id)) return {integers_, {}};
    return {integers_, {entries_[id.index()].payload, entries_[id.index()].integer_count}};
  }

  TextPosition position(MdId id) const { return positions_.Get(id); }
  void SetPosition(MdId id, TextPosition position) { positions_.Set(id, position); }

 private:
  struct Entry {
    MdKind kind = MdKind::kPending;
    bool is_distinct = false;
    bool is_merged = false;  // It gave way to an equal entry, and never takes that one's place.
    uint32_t payload = 0;    // StringId, Value, or the start of a node's integers.
    uint32_t integer_count = 0;
    Range operands;
  };

  // The id of an equal entry, or else `candidate`, which is recorded as the one with these contents.
  MdId InternLeaf(MdId candidate, MdKind kind, uint32_t payload);
  MdId InternNode(MdId candidate, MdKind kind, absl::Span<const MdId> operands, absl::Span<const uint64_t> integers);
  MdId Settle(MdId id, absl::Span<const MdId> moved);
  bool MergeOnce(std::vector<MdId>& moved);

  Pool<Entry> entries_;
  Pool<MdId> operands_;
  Pool<uint64_t> integers_;
  InternTable table_;
  SideTable<MdId, TextPosition> positions_;
};

}  // namespace dxilkit::ir
