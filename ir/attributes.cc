#include "ir/attributes.h"

#include <algorithm>
#include <tuple>

#include "absl/container/inlined_vector.h"
#include "ir/support/stable_sort.h"

namespace dxilkit::ir {
namespace {

using Attributes = absl::InlinedVector<Attribute, 8>;

// Leaves the last attribute of each kind or key, in LLVM's order.
void Canonicalize(Attributes& attributes, const StringPool& strings) {
  if (attributes.size() < 2) return;
  const auto identity = [&](const Attribute& attribute) { return std::pair(attribute.kind, strings[attribute.key]); };
  std::reverse(attributes.begin(), attributes.end());
  StableSort(attributes.begin(), attributes.end(),
             [&](const Attribute& a, const Attribute& b) { return identity(a) < identity(b); });
  attributes.erase(std::unique(attributes.begin(), attributes.end(),
                               [&](const Attribute& a, const Attribute& b) { return identity(a) == identity(b); }),
                   attributes.end());
  const auto rank = [&](const Attribute& attribute) {
    const bool takes_integer = !attribute.has_key() && InfoOf(attribute.kind).takes_integer;
    return std::tuple(attribute.has_key(), takes_integer, takes_integer ? attribute.integer : 0, identity(attribute));
  };
  StableSortBy(attributes, rank);
}

template <typename T>
uint32_t InternRange(InternTable& table, uint32_t hash, Pool<Range>& ranges, Pool<T>& pool, absl::Span<const T> items) {
  const auto next = static_cast<uint32_t>(ranges.size());
  const uint32_t index = table.FindOrInsert(
      hash, next, [&](uint32_t candidate) { return Slice<T>(pool, ranges[candidate]).span() == items; });
  if (index == next) ranges.push_back(AppendRange(pool, items));
  return index;
}

}  // namespace

AttrSetId AttributePool::Set(absl::Span<const Attribute> attributes, const StringPool& strings) {
  if (attributes.empty()) return {};
  Attributes sorted(attributes.begin(), attributes.end());
  Canonicalize(sorted, strings);
  Hasher hasher;
  for (const Attribute& attribute : sorted) {
    hasher.Add(static_cast<uint32_t>(attribute.kind), attribute.key.index());
    hasher.Add(attribute.text.index(), attribute.type.index()).Add(attribute.integer);
  }
  return AttrSetId(InternRange<Attribute>(set_table_, hasher.Finish(), sets_, attributes_, sorted));
}

AttrListId AttributePool::List(absl::Span<const AttrSlot> slots) {
  absl::InlinedVector<AttrSlot, 8> sorted;
  std::copy_if(slots.begin(), slots.end(), std::back_inserter(sorted), [](AttrSlot slot) { return bool{slot.set}; });
  if (sorted.empty()) return {};
  std::sort(sorted.begin(), sorted.end(), [](AttrSlot a, AttrSlot b) { return a.slot < b.slot; });
  Hasher hasher;
  for (const AttrSlot slot : sorted) hasher.Add(slot.slot, slot.set.index());
  return AttrListId(InternRange<AttrSlot>(list_table_, hasher.Finish(), lists_, slots_, sorted));
}

AttrListId AttributePool::WithSet(AttrListId list, uint32_t slot, AttrSetId set) {
  absl::InlinedVector<AttrSlot, 8> slots = {{slot, set}};
  for (const AttrSlot other : (*this)[list]) {
    if (other.slot != slot) slots.push_back(other);
  }
  return List(slots);
}

AttrSetId AttributePool::SetAt(AttrListId list, uint32_t slot) const {
  const absl::Span<const AttrSlot> slots = (*this)[list].span();
  const auto* const at = std::lower_bound(slots.begin(), slots.end(), slot,
                                          [](AttrSlot other, uint32_t wanted) { return other.slot < wanted; });
  return at != slots.end() && at->slot == slot ? at->set : AttrSetId();
}

uint64_t AttributePool::AlignmentOf(AttrListId list, size_t parameter) const {
  for (const Attribute attribute : (*this)[SetAt(list, ParameterSlot(static_cast<uint32_t>(parameter)))]) {
    if (attribute.kind == AttrKind::kAlign) return attribute.integer;
  }
  return 1;
}

bool AttributePool::Has(AttrListId list, uint32_t slot, AttrKind kind) const {
  for (const Attribute& attribute : (*this)[SetAt(list, slot)].span()) {
    if (attribute.kind == kind) return true;
  }
  return false;
}

}  // namespace dxilkit::ir
