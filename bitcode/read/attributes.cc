// Reads the blocks of attribute groups and attribute lists.
#include <algorithm>
#include <vector>

#include "absl/container/inlined_vector.h"
#include "bitcode/codes.h"
#include "bitcode/read/reader_state.h"
#include "ir/support/stable_sort.h"

namespace dxilkit::bitcode {
namespace {

using ir::Attribute;
using ir::AttrKind;
using ir::AttrSlot;
using Attributes = absl::InlinedVector<Attribute, 8>;
using Slots = absl::InlinedVector<AttrSlot, 8>;

StringId TakeTerminatedString(ReaderState& state) {
  const std::span<const uint64_t> rest = state.stream.rest();
  const auto end = std::find_if(rest.begin(), rest.end(), [](uint64_t c) { return static_cast<char>(c) == 0; });
  const StringId text = state.module.strings.InternName(state.stream.TakeString(end - rest.begin()));
  state.stream.Take();
  return text;
}

Attribute TakeKeyword(ReaderState& state, bool has_integer) {
  const uint64_t number = state.stream.Take();
  const ir::AttrInfo* info = FindAttributeByNumber(number);
  if (info == nullptr) {
    state.stream.Fail("unknown attribute {}", number);
    return {};
  }
  if (info->takes_integer != has_integer) {
    state.stream.Fail("the attribute {} {}", info->keyword, has_integer ? "takes no integer" : "needs an integer");
  }
  return {.kind = static_cast<AttrKind>(info - ir::kAttributes), .integer = has_integer ? state.stream.Take() : 0};
}

Attribute TakeAttribute(ReaderState& state) {
  const uint64_t form = state.stream.Take();
  if (form != attribute_form::kKey && form != attribute_form::kKeyAndText) {
    if (state.is_modern()) return TakeModernAttribute(state, form);
    if (form <= attribute_form::kKeywordAndInteger) return TakeKeyword(state, form != attribute_form::kKeyword);
    state.stream.Fail("unknown form of attribute {}", form);
  }
  Attribute attribute{.key = TakeTerminatedString(state)};
  if (!attribute.key) attribute.key = state.module.strings.Intern("");
  if (form == attribute_form::kKeyAndText) attribute.text = TakeTerminatedString(state);
  return attribute;
}

// Before groups, a set was one word: a bit for each keyword, an alignment in bytes, and log2 + 1 of the stack's.
ir::AttrSetId DecodeOldSet(ReaderState& state, uint64_t word) {
  using enum AttrKind;
  struct Run {
    unsigned first_bit;
    std::span<const AttrKind> kinds;
  };
  static constexpr AttrKind kLow[] = {kZeroExt,      kSignExt, kNoReturn, kInReg,    kSRet,     kNoUnwind,
                                      kNoAlias,      kByVal,   kNest,     kReadNone, kReadOnly, kNoInline,
                                      kAlwaysInline, kOptSize, kSsp,      kSspReq};
  static constexpr AttrKind kMiddle[] = {kNoCapture, kNoRedZone, kNoImplicitFloat, kNaked, kInlineHint};
  static constexpr AttrKind kHigh[] = {kReturnsTwice,   kUwTable,     kNonLazyBind, kSanitizeAddress,
                                       kMinSize,        kNoDuplicate, kSspStrong,   kSanitizeThread,
                                       kSanitizeMemory, kNoBuiltin,   kReturned,    kCold};
  static constexpr Run kRuns[] = {{0, kLow}, {32, kMiddle}, {40, kHigh}};
  Attributes attributes;
  for (const Run& run : kRuns) {
    for (size_t i = 0; i < run.kinds.size(); ++i) {
      if ((word >> (run.first_bit + i) & 1) != 0) attributes.push_back({.kind = run.kinds[i]});
    }
  }
  if (const uint64_t bytes = word >> 16 & UINT16_MAX) attributes.push_back({.kind = kAlign, .integer = bytes});
  if (const uint64_t code = word >> 37 & 7) attributes.push_back({.kind = kAlignStack, .integer = 1U << (code - 1)});
  return state.module.attributes.Set(attributes, state.module.strings);
}

AttrSlot TakeGroup(ReaderState& state) {
  if (state.stream.code() == attribute_code::kOldList) {
    const auto slot = static_cast<uint32_t>(state.stream.Take());
    return {slot, DecodeOldSet(state, state.stream.Take())};
  }
  const uint64_t number = state.stream.Take();
  const auto group = state.attribute_groups.find(number);
  if (group != state.attribute_groups.end()) return group->second;
  state.stream.Fail("attribute group {} is not defined", number);
  return {};
}

ir::AttrSetId Unite(ReaderState& state, std::span<const AttrSlot> groups) {
  if (groups.size() == 1) return groups[0].set;
  Attributes all;
  for (const AttrSlot group : groups) {
    const Slice<Attribute> set = state.module.attributes[group.set];
    if (state.stream.Spend(set.size() * sizeof(Attribute) / sizeof(uint64_t)))
      all.insert(all.end(), set.begin(), set.end());
  }
  return state.module.attributes.Set(all, state.module.strings);
}

// A list may name several groups for one slot.
ir::AttrListId TakeList(ReaderState& state) {
  Slots groups;
  while (state.stream.has_more()) groups.push_back(TakeGroup(state));
  const auto by_slot = [](AttrSlot a, AttrSlot b) { return a.slot < b.slot; };
  StableSort(groups.begin(), groups.end(), by_slot);
  Slots slots;
  for (auto first = groups.begin(); first != groups.end();) {
    const auto end = std::upper_bound(first, groups.end(), *first, by_slot);
    slots.push_back({first->slot, Unite(state, {first, end})});
    first = end;
  }
  return state.module.attributes.List(slots);
}

}  // namespace

const ir::AttrInfo* FindAttributeByNumber(uint64_t number) {
  const ir::AttrInfo* info = std::find_if(std::begin(ir::kAttributes), std::end(ir::kAttributes),
                                          [number](const ir::AttrInfo& row) { return row.bitcode == number; });
  return info != std::end(ir::kAttributes) ? info : nullptr;
}

// GRP_CODE_ENTRY: [group, slot, attribute...]
void ReadAttributeGroups(ReaderState& state) {
  StreamReader& stream = state.stream;
  while (stream.NextRecord()) {
    if (stream.code() != attribute_code::kGroup) continue;
    const uint64_t number = stream.Take();
    const auto slot = static_cast<uint32_t>(stream.Take());
    Attributes attributes;
    while (stream.has_more()) attributes.push_back(TakeAttribute(state));
    if (stream.ok())
      state.attribute_groups[number] = {slot, state.module.attributes.Set(attributes, state.module.strings)};
  }
}

// ENTRY: [group...]; ENTRY_OLD: [(slot, word)...]
void ReadAttributeLists(ReaderState& state) {
  while (state.stream.NextRecord()) {
    const uint32_t code = state.stream.code();
    if (code == attribute_code::kList || code == attribute_code::kOldList)
      state.attribute_lists.push_back(TakeList(state));
  }
}

}  // namespace dxilkit::bitcode
