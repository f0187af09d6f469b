#include "ir/data_layout.h"

#include <algorithm>
#include <array>
#include <bit>

#include "ir/support/bits.h"
#include "ir/support/scan.h"

namespace dxilkit::ir {
namespace {

constexpr uint64_t kMaxAlign = 1U << 30;

// A rule is a letter, then numbers with colons between. A number that is missing or too large counts as 0.
struct LayoutRule {
  char letter = 0;
  std::array<uint32_t, 3> numbers{};
};

LayoutRule TakeRule(std::string_view& text) {
  const char* at = text.data();
  const char* const end = at + text.size();
  LayoutRule rule;
  if (*at != '-') rule.letter = *at++;
  for (size_t field = 0; at != end && *at != '-'; ++field) {
    uint64_t number = 0;
    for (; at != end && *at >= '0' && *at <= '9' && number <= UINT32_MAX; ++at) number = number * 10 + (*at - '0');
    if (field < rule.numbers.size() && number <= UINT32_MAX) rule.numbers[field] = static_cast<uint32_t>(number);
    while (at != end && *at != '-' && *at++ != ':') {
    }
  }
  text = {at != end ? at + 1 : end, end};
  return rule;
}

uint64_t BytesFor(uint64_t bits) { return bits / 8 + (bits % 8 != 0 ? 1 : 0); }
uint32_t NaturalAlign(uint64_t bytes) { return static_cast<uint32_t>(std::bit_ceil(std::min(bytes, kMaxAlign))); }

}  // namespace

DataLayout::DataLayout(const Module& module)
    : types_(&module.types),
      padding_name_(module.strings.Find("dx.Padding")),
      vectors_like_arrays_(module.triple == "dxil-ms-dx") {
  static constexpr AlignRule kLlvmDefaults[] = {{'i', 1, 1}, {'i', 8, 1}, {'i', 16, 2}, {'i', 32, 4}, {'i', 64, 4}};
  rules_.Append(kLlvmDefaults);
  ParseRules(module.data_layout.empty() ? kNative16BitLayout : module.data_layout);
}

void DataLayout::ParseRules(std::string_view text) {
  constexpr size_t kMaxRules = 64;
  while (!text.empty()) {
    const auto [letter, numbers] = TakeRule(text);
    const uint32_t bits = numbers[0];
    if (letter == 'p' && bits == 0 && numbers[1] != 0) {
      pointer_bits_ = numbers[1];
      pointer_align_ = NaturalAlign(numbers[2] / 8);
    } else if ((letter == 'i' || letter == 'f' || letter == 'v') && rules_.size() < kMaxRules) {
      AlignRule* rule = rules_.begin();
      while (rule != rules_.end() && (rule->bits != bits || rule->letter != letter)) ++rule;
      *(rule != rules_.end() ? rule : rules_.Extend(1)) = {letter, bits, NaturalAlign(numbers[1] / 8)};
    }
  }
}

// An integer with no rule of its own follows the next wider one, or else the widest.
uint32_t DataLayout::ScalarAlign(char letter, uint64_t bits) const {
  const AlignRule* wider = nullptr;
  const AlignRule* widest = nullptr;
  for (const AlignRule& rule : rules_) {
    if (rule.letter != letter) continue;
    if (rule.bits == bits) return rule.align;
    if (rule.bits > bits && (wider == nullptr || rule.bits < wider->bits)) wider = &rule;
    if (widest == nullptr || rule.bits > widest->bits) widest = &rule;
  }
  if (letter != 'i' || widest == nullptr) return NaturalAlign(BytesFor(bits));
  return (wider != nullptr ? wider : widest)->align;
}

DataLayout::Layout DataLayout::Learn(TypeId type) const {
  Layout layout = Compute(type);
  layout.alloc_size = RoundUp(layout.store_size, layout.align);
  if (type.index() >= layouts_.size()) layouts_.resize(types_->size());
  return layouts_[type.index()] = layout;
}

DataLayout::Layout DataLayout::Compute(TypeId type) const {
  const TypePool& types = *types_;
  if (types.IsInt(type) || types.IsFloat(type)) {
    return {BytesFor(types.width(type)), ScalarAlign(types.IsInt(type) ? 'i' : 'f', types.width(type))};
  }
  if (types.kind(type) == TypeKind::kTarget && types[type].name == padding_name_ &&
      !types.TargetIntegers(type).empty()) {
    return {types.TargetIntegers(type)[0], 1};
  }
  if (types.IsPointer(type) || types.kind(type) == TypeKind::kTarget) return {BytesFor(pointer_bits_), pointer_align_};
  if (types.IsStruct(type)) return ComputeStruct(type);
  if (types.IsArray(type) || (types.IsVector(type) && vectors_like_arrays_)) {
    const TypeId element = types.element(type);
    return {SaturatingMultiply(AllocSize(element), types.length(type)), LayoutOf(element).align};
  }
  const bool holds_pointers = types.IsPointer(types.ScalarOf(type));
  const uint64_t bits = holds_pointers ? SaturatingMultiply(pointer_bits_, types.length(type)) : types.BitsOf(type);
  return {BytesFor(bits), ScalarAlign('v', bits)};
}

DataLayout::Layout DataLayout::ComputeStruct(TypeId type) const {
  // Fields first, since theirs share offsets_ and this struct's offsets must be adjacent.
  for (const TypeId field : types_->members(type)) LayoutOf(field);
  Layout layout{.align = 1, .first_offset = static_cast<uint32_t>(offsets_.size())};
  for (const TypeId field : types_->members(type)) {
    const uint32_t align = (*types_)[type].is_packed ? 1 : LayoutOf(field).align;
    offsets_.push_back(RoundUp(layout.store_size, align));
    layout.store_size = SaturatingAdd(offsets_.back(), AllocSize(field));
    layout.align = std::max(layout.align, align);
  }
  layout.store_size = RoundUp(layout.store_size, layout.align);
  return layout;
}

uint64_t DataLayout::StrideOf(TypeId array_or_vector) const {
  const TypeId element = types_->element(array_or_vector);
  return types_->IsVector(array_or_vector) && !vectors_like_arrays_ ? StoreSize(element) : AllocSize(element);
}

uint64_t DataLayout::OffsetOf(TypeId aggregate_or_vector, uint64_t index) const {
  if (!types_->IsStruct(aggregate_or_vector)) return SaturatingMultiply(StrideOf(aggregate_or_vector), index);
  const uint32_t first = LayoutOf(aggregate_or_vector).first_offset;
  return offsets_[first + index];
}

std::optional<uint64_t> DataLayout::MemberAt(TypeId aggregate_or_vector, uint64_t offset) const {
  const uint64_t count = types_->MemberCount(aggregate_or_vector);
  if (count == 0 || offset >= StoreSize(aggregate_or_vector)) return std::nullopt;
  if (!types_->IsStruct(aggregate_or_vector)) return std::min(count - 1, offset / StrideOf(aggregate_or_vector));
  const uint64_t* const first = offsets_.data() + LayoutOf(aggregate_or_vector).first_offset;
  return std::upper_bound(first, first + count, offset) - first - 1;
}

std::optional<ScalarAtOffset> DataLayout::ScalarAt(TypeId type, uint64_t offset) const {
  ScalarAtOffset found{.type = type, .offset_inside = offset};
  while (types_->IsAggregate(found.type) || types_->IsVector(found.type)) {
    const std::optional<uint64_t> index = MemberAt(found.type, found.offset_inside);
    if (!index) return std::nullopt;
    found.offset_inside -= OffsetOf(found.type, *index);
    found.type = types_->MemberAt(found.type, *index);
  }
  if (found.offset_inside >= StoreSize(found.type)) return std::nullopt;
  return found;
}

}  // namespace dxilkit::ir
