#include "passes/lower/buffer_layout.h"

#include <algorithm>
#include <bit>

#include "ir/dxil/metadata/component_types.h"
#include "ir/support/bits.h"
#include "passes/lower/bindings.h"
#include "passes/support/ir_names.h"

namespace dxilkit::passes {

using dxil::kCBufferRowBytes;

BufferLayout::BufferLayout(const ir::Module& module, const ir::DataLayout& layout, TypeId contents,
                           bool is_constant_buffer)
    : module_(module), layout_(layout), contents_(contents), is_constant_buffer_(is_constant_buffer) {
  whole_ = PartOf(contents);
  const Part& whole = parts_[whole_];
  const bool has_other_stride = !is_constant_buffer && whole.size != layout.AllocSize(contents);
  differs_ = whole.size != 0 && whole.old_size < kAnyAlignment && (!whole.is_unchanged || has_other_stride);
}

// HLSL has no bytes.
bool BufferLayout::IsPadding(TypeId type) const {
  const TypeId element = module_.types.IsArray(type) ? module_.types.element(type) : type;
  return element == ir::kI8 || (module_.types.kind(type) == ir::TypeKind::kTarget && !IsHandle(module_, type));
}

// T, of <{ T, padding }>.
TypeId BufferLayout::WithoutRowPadding(TypeId element) const {
  const ir::TypePool& types = module_.types;
  const bool is_padded = types.IsStruct(element) && !types[element].is_identified && types.MemberCount(element) == 2 &&
                         IsPadding(types.MemberAt(element, 1));
  return is_padded ? types.MemberAt(element, 0) : element;
}

uint32_t BufferLayout::Add(Part part) {
  parts_.push_back(std::move(part));
  return static_cast<uint32_t>(parts_.size() - 1);
}

uint32_t BufferLayout::PartOf(TypeId type) {
  if (part_of_.contains(type)) return part_of_[type];
  const ir::TypePool& types = module_.types;
  // In a constant buffer, the last element of an array stands apart, without its padding.
  const bool has_tail = is_constant_buffer_ && types.IsStruct(type) && !types[type].is_identified &&
                        types.MemberCount(type) == 2 && types.IsArray(types.MemberAt(type, 0)) &&
                        WithoutRowPadding(types.element(types.MemberAt(type, 0))) == types.MemberAt(type, 1);
  const TypeId array = has_tail ? types.MemberAt(type, 0) : type;
  Part part;
  if (!types.IsArray(array)) {
    part =
        types.IsStruct(type) ? Struct(type) : Numbers(types.ScalarOf(type), std::max<uint64_t>(types.LanesOf(type), 1));
  } else if (is_constant_buffer_ && ir::IsPredefined(types.element(array)) && types.length(array) > 1) {
    part = Matrix(types.element(array), types.length(array));
  } else {
    const TypeId element = types.element(array);
    part =
        Array(PartOf(WithoutRowPadding(element)), types.length(array) + (has_tail ? 1 : 0), layout_.AllocSize(element));
  }
  part.old_size = layout_.StoreSize(type);
  const uint32_t index = Add(std::move(part));
  return part_of_[type] = index;
}

BufferLayout::Part BufferLayout::Numbers(TypeId scalar, uint64_t count) const {
  const uint64_t size = std::max<uint64_t>(layout_.AllocSize(scalar), 1);
  const uint64_t stride = count > 1 ? size : 0;
  return {.old_size = size * count, .size = size * count, .alignment = size, .old_stride = stride, .stride = stride};
}

BufferLayout::Part BufferLayout::Array(uint32_t element, uint64_t count, uint64_t old_stride) const {
  const Part& one = parts_[element];
  const uint64_t stride = is_constant_buffer_ ? RoundUp(one.size, kCBufferRowBytes) : one.size;
  return {.size = count == 0 ? 0 : SaturatingAdd(SaturatingMultiply(count - 1, stride), one.size),
          .alignment = one.alignment,
          .starts_row = true,
          .is_unchanged = one.is_unchanged && stride == old_stride,
          .members = {{.part = element}},
          .old_stride = old_stride,
          .stride = stride};
}

BufferLayout::Part BufferLayout::Matrix(TypeId scalar, uint64_t count) {
  // Only these counts have one shape.
  const uint64_t rows = count == 9 ? 3 : count == 16 ? 4 : count;
  has_matrix_of_unknown_shape_ |= rows == count;
  Part column = Numbers(scalar, rows);
  // An index that counts numbers goes on into the next column.
  column.old_stride = 0;
  const uint64_t old_stride = column.size;
  return Array(Add(std::move(column)), count / rows, old_stride);
}

uint64_t BufferLayout::NextOffset(uint64_t end, const Part& part) const {
  if (!is_constant_buffer_) return RoundUp(end, part.alignment);
  return part.starts_row ? RoundUp(end, kCBufferRowBytes)
                         : dxil::NextCBufferOffset(end, static_cast<uint32_t>(part.alignment), part.size);
}

// Whether `packoffset` has put some member where clang would not, which aligns a vector to its whole size.
bool BufferLayout::HasOwnOffsets(const Part& whole) const {
  uint64_t end = 0;
  for (const Member& member : whole.members) {
    const Part& part = parts_[member.part];
    const uint64_t as_vector = part.starts_row ? end : RoundUp(end, std::bit_ceil(part.size));
    if (member.old_offset != NextOffset(end, part) && member.old_offset != as_vector) return true;
    end = member.old_offset + part.old_size;
  }
  return false;
}

BufferLayout::Part BufferLayout::Struct(TypeId type) {
  Part whole{.starts_row = true};
  for (uint64_t index = 0; index < module_.types.MemberCount(type); ++index) {
    const TypeId member = module_.types.MemberAt(type, index);
    if (!IsPadding(member))
      whole.members.push_back({.old_offset = layout_.OffsetOf(type, index), .part = PartOf(member)});
  }
  const bool may_have_packoffset = is_constant_buffer_ && type == contents_;
  const bool keeps_offsets = may_have_packoffset && HasOwnOffsets(whole);
  uint64_t old_end = 0;
  for (Member& member : whole.members) {
    const Part& part = parts_[member.part];
    member.offset = keeps_offsets ? member.old_offset : NextOffset(whole.size, part);
    may_ignore_packoffset_ |= may_have_packoffset && !keeps_offsets && member.old_offset > NextOffset(old_end, part);
    old_end = member.old_offset + part.old_size;
    whole.size = SaturatingAdd(member.offset, part.size);
    whole.alignment = std::max(whole.alignment, part.alignment);
    whole.is_unchanged &= part.is_unchanged && member.offset == member.old_offset;
  }
  if (!is_constant_buffer_) whole.size = RoundUp(whole.size, whole.alignment);
  return whole;
}

std::optional<BufferLayout::Place> BufferLayout::Find(Offset offset, std::optional<uint64_t> member) const {
  Place place;
  const auto take_elements = [&](uint64_t old_stride, uint64_t stride) {
    const Offset elements = offset.TakeMultiplesOf(old_stride);
    place.offset.Add(static_cast<uint64_t>(elements.constant) * stride);
    for (Term term : elements.terms) {
      term.scale = static_cast<int32_t>(static_cast<uint64_t>(term.scale) * stride);
      place.offset.Add(term);
    }
  };
  if (!is_constant_buffer_) take_elements(layout_.AllocSize(contents_), size());
  for (const Part* part = &parts_[whole_];;) {
    const auto at = static_cast<uint64_t>(offset.constant);
    const bool is_array = !part->members.empty() && part->old_stride != 0;
    const bool is_inside = at < part->old_size || member;
    if (!is_inside && (offset.is_constant() || !is_array))
      return offset.is_constant() ? std::optional(Place{.is_padding = true}) : std::nullopt;
    if (is_array && part->is_unchanged && !offset.is_constant()) break;
    if (is_array) {
      take_elements(part->old_stride, part->stride);
      part = &parts_[part->members[0].part];
    } else if (!part->members.empty()) {
      auto found = std::ranges::upper_bound(part->members, member.value_or(at), {}, &Member::old_offset);
      if (found != part->members.begin()) --found;
      offset.Add(0 - found->old_offset);
      place.offset.Add(found->offset);
      part = &parts_[found->part];
    } else {
      const auto is_lane = [&](const Term& term) { return static_cast<uint64_t>(term.scale) == part->old_stride; };
      if (!offset.is_constant() && (at != 0 || !std::ranges::all_of(offset.terms, is_lane))) return std::nullopt;
      break;
    }
    member.reset();
  }
  place.offset.Add(offset);
  return place;
}

std::optional<BufferLayout> LayoutOf(const ir::Module& module, const ir::DataLayout& layout, TypeId handle) {
  const std::string_view kind = module.strings[module.types[handle].name];
  const Slice<TypeId> contents = module.types.members(handle);
  if ((kind != "dx.CBuffer" && kind != "dx.RawBuffer") || contents.empty() || !module.types.IsAggregate(contents[0]))
    return std::nullopt;
  BufferLayout found(module, layout, contents[0], kind == "dx.CBuffer");
  return found.differs() || found.has_matrix_of_unknown_shape() ? std::optional(std::move(found)) : std::nullopt;
}

}  // namespace dxilkit::passes
