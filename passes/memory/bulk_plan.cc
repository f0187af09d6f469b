#include "passes/memory/bulk_plan.h"

#include <algorithm>
#include <bit>

#include "passes/memory/intrinsics.h"
#include "passes/memory/shape.h"
#include "passes/support/ir_names.h"

namespace dxilkit::passes {
namespace {

// Larger elements are moved word by word, and their padding with them.
constexpr uint64_t kMaxStep = 256;

}  // namespace

std::vector<BulkCall> FindBulkCalls(absl::Span<const Access> accesses) {
  std::vector<BulkCall> calls;
  for (const Access& access : accesses) {
    if (access.kind != AccessKind::kBulk) continue;
    if (access.operand == kDestinationArgument) {
      calls.push_back({.destination = &access});
    } else {
      calls.back().source = &access;
    }
  }
  return calls;
}

BulkPlanner::BulkPlanner(const StorageRules& rules, const MemoryUses& uses, bool keeps_pointers)
    : rules_(rules), uses_(uses), keeps_pointers_(keeps_pointers), is_padding_read_(IsPaddingEverRead()) {}

TypeId BulkPlanner::ElementOf(const Access& side) const {
  const TypeId type = uses_.objects[side.object].type;
  return type && rules_.layout().AllocSize(type) != 0 ? rules_.ElementOf(type) : TypeId();
}

bool BulkPlanner::StartsAtElement(const Access& side) const {
  return ElementOf(side) && side.offset.IsMultipleOf(rules_.layout().AllocSize(ElementOf(side)));
}

// Padding need not be written if no load meets it, and it is only ever copied onto other such padding.
bool BulkPlanner::IsPaddingEverRead() const {
  const Pieces pieces(rules_);
  std::vector<bool> is_checked(uses_.objects.size());
  const auto is_read = [&](const Access* side) {
    if (side == nullptr || !ElementOf(*side) || !rules_.HasPadding(ElementOf(*side)) || is_checked[side->object]) {
      return false;
    }
    is_checked[side->object] = true;
    const Object& object = uses_.objects[side->object];
    const TypeId flat = rules_.Flatten(object.type);
    return object.kind != ObjectKind::kOwned ||
           std::any_of(object.accesses.begin(), object.accesses.end(), [&](uint32_t index) {
             const Access& access = uses_.accesses[index];
             if (access.kind != AccessKind::kLoad && access.kind != AccessKind::kAtomic)
               return access.kind == AccessKind::kEscape;
             return pieces.Count(access.type) > kMaxStep || !Fits(rules_, pieces, object, flat, access);
           });
  };
  for (const BulkCall& call : FindBulkCalls(uses_.accesses)) {
    if (is_read(call.destination) || is_read(call.source)) return true;
    if (call.source == nullptr || !is_checked[call.source->object]) continue;
    if (ElementOf(*call.source) != ElementOf(*call.destination) || !StartsAtElement(*call.source) ||
        !StartsAtElement(*call.destination)) {
      return true;
    }
  }
  return false;
}

std::optional<ir::ScalarAtOffset> BulkPlanner::ScalarAt(const Access& side, uint64_t distance) const {
  Offset place = side.offset.Plus(distance);
  place.TakeMultiplesOf(rules_.layout().AllocSize(ElementOf(side)));
  return rules_.layout().ScalarAt(ElementOf(side), static_cast<uint64_t>(place.constant));
}

bool BulkPlanner::IsDeadPadding(const Access& side, uint64_t distance) const {
  if (is_padding_read_ || !StartsAtElement(side) || !rules_.HasPadding(ElementOf(side))) return false;
  return !ScalarAt(side, distance);
}

uint64_t BulkPlanner::AlignmentAt(const Access& side, uint64_t distance) {
  return KnownAlignment(side, distance, kWordBytes);
}

TypeId BulkPlanner::MemberAt(const Access* side, uint64_t distance, uint64_t room) const {
  if (side == nullptr || !ElementOf(*side)) return {};
  const std::optional<ir::ScalarAtOffset> scalar = ScalarAt(*side, distance);
  if (!scalar || scalar->offset_inside != 0) return {};
  ir::TypePool& types = rules_.module().types;
  const uint64_t size = rules_.layout().StoreSize(scalar->type);
  if (size == 0 || size > room) return {};
  if (rules_.IsHandle(scalar->type) || (keeps_pointers_ && types.IsPointer(scalar->type))) return scalar->type;
  // Every bit of the bytes has to move, also those above an i1.
  return types.IsFloat(scalar->type) ? scalar->type : types.Int(static_cast<uint32_t>(size * kByteBits));
}

// The object is going to be an array of words, where anything smaller takes masks.
bool BulkPlanner::PrefersWords(const Access* side) const {
  const TypeId element = side != nullptr && !keeps_pointers_ ? ElementOf(*side) : TypeId();
  if (!element || uses_.objects[side->object].kind != ObjectKind::kOwned) return false;
  const Defects defects = rules_.OfObject(element);
  if (rules_.module().types.IsStruct(element)) {
    return (defects & Defect::kIllegalWidth) != 0 || (is_padding_read_ && rules_.HasPadding(element));
  }
  const uint64_t count =
      rules_.layout().AllocSize(uses_.objects[side->object].type) / rules_.layout().AllocSize(element);
  return (defects & Defect::kIllegalWidth) != 0 && count > kMaxWidenedCells;
}

bool BulkPlanner::MovesWord(const BulkCall& call, uint64_t distance, uint64_t room) const {
  if (room < kWordBytes || (!PrefersWords(call.destination) && !PrefersWords(call.source))) return false;
  return AlignmentAt(*call.destination, distance) >= kWordBytes;
}

TypeId BulkPlanner::ChooseType(const BulkCall& call, uint64_t distance, uint64_t room) const {
  const TypeId written = MemberAt(call.destination, distance, room);
  const TypeId read = MemberAt(call.source, distance, room);
  const auto size_of = [&](TypeId type) { return type ? rules_.layout().StoreSize(type) : 0; };
  const TypeId member = size_of(read) > size_of(written) ? read : written;
  if (size_of(member) < kWordBytes && MovesWord(call, distance, room)) return ir::kI32;
  // Where the layout pads i8, no address lies inside a word.
  const uint64_t least = std::min(room, rules_.layout().AllocSize(ir::kI8));
  if (size_of(member) >= least) return member;
  uint64_t size = std::min({kWordBytes, std::bit_floor(room), AlignmentAt(*call.destination, distance)});
  if (call.source != nullptr) size = std::min(size, AlignmentAt(*call.source, distance));
  return rules_.module().types.Int(static_cast<uint32_t>(std::max(size, least) * kByteBits));
}

std::optional<std::vector<Piece>> BulkPlanner::Plan(const BulkCall& call, uint64_t begin, uint64_t end,
                                                    size_t most) const {
  if (end - begin > most * kMaxStep) return std::nullopt;
  std::vector<Piece> pieces;
  for (uint64_t distance = begin; distance < end;) {
    if (IsDeadPadding(*call.destination, distance)) {
      ++distance;
      continue;
    }
    if (pieces.size() == most) return std::nullopt;
    pieces.push_back({ChooseType(call, distance, end - distance), distance});
    distance += rules_.layout().StoreSize(pieces.back().type);
  }
  return pieces;
}

std::optional<std::vector<Piece>> BulkPlanner::PlanTurn(const BulkCall& call, uint64_t step, size_t most) const {
  // Later turns find padding in the same places only if each moves whole elements.
  const TypeId element = ElementOf(*call.destination);
  if (element && step % rules_.layout().AllocSize(element) == 0) return Plan(call, 0, step, most);
  BulkPlanner careful = *this;
  careful.is_padding_read_ = true;
  return careful.Plan(call, 0, step, most);
}

uint64_t BulkPlanner::PreferredStep(const BulkCall& call) const {
  uint64_t step = 0;
  for (const Access* side : {call.destination, call.source}) {
    if (side == nullptr || !ElementOf(*side)) continue;
    const uint64_t size = rules_.layout().AllocSize(ElementOf(*side));
    if (size <= kMaxStep) step = std::max(step, PrefersWords(side) && size % kWordBytes != 0 ? kWordBytes : size);
  }
  return step != 0 ? step : kWordBytes;
}

}  // namespace dxilkit::passes
