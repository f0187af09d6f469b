#include "ir/types.h"

#include <algorithm>

#include "absl/container/inlined_vector.h"
#include "ir/support/bits.h"
#include "ir/support/limits.h"
#include "ir/support/status.h"

namespace dxilkit::ir {
namespace {

constexpr Type Primitive(TypeKind kind, uint64_t bits = 0) { return {.kind = kind, .size = bits}; }

constexpr Type kFixedTypes[] = {
    Primitive(TypeKind::kVoid),        Primitive(TypeKind::kLabel),      Primitive(TypeKind::kMetadata),
    Primitive(TypeKind::kHalf, 16),    Primitive(TypeKind::kFloat, 32),  Primitive(TypeKind::kDouble, 64),
    Primitive(TypeKind::kX86Fp80, 80), Primitive(TypeKind::kFp128, 128), Primitive(TypeKind::kPpcFp128, 128),
    Primitive(TypeKind::kX86Mmx, 64),  Primitive(TypeKind::kToken),      Primitive(TypeKind::kInt, 1),
    Primitive(TypeKind::kInt, 8),      Primitive(TypeKind::kInt, 16),    Primitive(TypeKind::kInt, 32),
    Primitive(TypeKind::kInt, 64),
};
static_assert(kFixedTypes[kI64.index()].size == 64 && kFixedTypes[kI1.index()].size == 1);

bool HoldsMembers(const Type& type) {
  return IsDerived(type.kind) && type.kind != TypeKind::kPointer && type.kind != TypeKind::kFunction;
}

// A target type keeps the place of its integers in `size`.
Range IntegerRange(const Type& type) {
  return {static_cast<uint32_t>(type.size >> 32), static_cast<uint32_t>(type.size)};
}

}  // namespace

TypePool::TypePool() {
  constexpr size_t kUsualCount = 64;
  types_.reserve(kUsualCount);
  types_.Append(kFixedTypes);
}

void TypePool::Reserve(size_t types) {
  types_.reserve(types + std::size(kFixedTypes));
  members_.reserve(4 * types);
  table_.Reserve(types);
}

TypeId TypePool::Intern(Type type, absl::Span<const TypeId> members, absl::Span<const uint32_t> integers) {
  const bool is_target = type.kind == TypeKind::kTarget;
  Hasher hasher;
  hasher.Add(static_cast<uint32_t>(type.kind), type.name.index()).Add(type.size);
  for (const TypeId member : members) hasher.Add(member.index());
  for (const uint32_t integer : integers) hasher.Add(integer);
  const auto next = static_cast<uint32_t>(types_.size());
  const uint32_t index = table_.FindOrInsert(hasher.Finish(), next, [&](uint32_t candidate) {
    const Type& other = types_[candidate];
    return other.kind == type.kind && other.is_packed == type.is_packed && other.is_variadic == type.is_variadic &&
           other.name == type.name && this->members(TypeId(candidate)).span() == members &&
           (is_target ? TargetIntegers(TypeId(candidate)).span() == integers : other.size == type.size);
  });
  if (index != next) return TypeId(index);

  if (is_target) {
    const Range range = AppendRange(integers_, integers);
    type.size = uint64_t{range.start} << 32 | range.size;
  }
  Add(type, members);
  return TypeId(index);
}

void TypePool::Add(Type type, absl::Span<const TypeId> members) {
  int depth = 0;
  for (const TypeId member : members) depth = std::max(depth, types_[member.index()].depth + 1);
  type.depth = static_cast<uint16_t>(std::min(depth, int{UINT16_MAX}));
  type.members = AppendRange(members_, members);
  types_.push_back(type);
}

TypeId TypePool::Int(uint32_t width) {
  switch (width) {
    case 1:
      return kI1;
    case 8:
      return kI8;
    case 16:
      return kI16;
    case 32:
      return kI32;
    case 64:
      return kI64;
    default:
      return Intern(Primitive(TypeKind::kInt, width), {});
  }
}

TypeId TypePool::Pointer(TypeId pointee, uint32_t address_space) {
  // Passes ask for these all the time, so they have a quicker hash and comparison than Intern's.
  const auto next = static_cast<uint32_t>(types_.size());
  const uint32_t index =
      table_.FindOrInsert(Hasher().Add(~pointee.index(), address_space).Finish(), next, [&](uint32_t at) {
        const TypeId other(at);
        return IsPointer(other) && this->pointee(other) == pointee && this->address_space(other) == address_space;
      });
  if (index == next) Add({.kind = TypeKind::kPointer, .size = address_space}, {&pointee, pointee ? 1U : 0U});
  return TypeId(index);
}

TypeId TypePool::Array(TypeId element, uint64_t length) {
  return Intern({.kind = TypeKind::kArray, .size = length}, {element});
}

TypeId TypePool::Vector(TypeId element, uint64_t lanes) {
  return Intern({.kind = TypeKind::kVector, .size = lanes}, {element});
}

TypeId TypePool::Struct(absl::Span<const TypeId> fields, bool is_packed) {
  return Intern({.kind = TypeKind::kStruct, .is_packed = is_packed}, fields);
}

TypeId TypePool::Function(TypeId result, absl::Span<const TypeId> parameters, bool is_variadic) {
  absl::InlinedVector<TypeId, 24> members(parameters.size() + 1, result);
  std::copy(parameters.begin(), parameters.end(), members.begin() + 1);
  return Intern({.kind = TypeKind::kFunction, .is_variadic = is_variadic}, members);
}

TypeId TypePool::Target(StringId name, absl::Span<const TypeId> types, absl::Span<const uint32_t> integers) {
  return Intern({.kind = TypeKind::kTarget, .name = name}, types, integers);
}

TypeId TypePool::ShapedLike(TypeId shape, TypeId scalar) {
  return IsVector(shape) ? Vector(scalar, length(shape)) : scalar;
}

TypeId TypePool::WithMembers(TypeId type, absl::Span<const TypeId> members) {
  const Type shape = (*this)[type];
  assert(!shape.is_identified);
  if (!IsDerived(shape.kind)) return type;
  if (shape.kind == TypeKind::kTarget) return Target(shape.name, members, TargetIntegers(type));
  if (shape.kind == TypeKind::kPointer) return Pointer(members.empty() ? TypeId() : members[0], address_space(type));
  return Intern(shape, members);
}

TypeId TypePool::NewStruct(StringId name) {
  const auto id = NextId<TypeId>(types_);
  types_.push_back({.kind = TypeKind::kStruct, .is_identified = true, .is_opaque = true});
  SetName(id, name);
  return id;
}

void TypePool::SetBody(TypeId identified, absl::Span<const TypeId> fields, bool is_packed) {
  Type& type = types_[identified.index()];
  assert(type.is_identified);
  type.members = AppendRange(members_, fields);
  type.is_packed = is_packed;
  type.is_opaque = false;
}

void TypePool::SetName(TypeId identified, StringId name) {
  StringId& current = types_[identified.index()].name;
  if (current) struct_by_name_.Set(current, TypeId());
  current = name;
  if (name) struct_by_name_.Set(name, identified);
}

Slice<uint32_t> TypePool::TargetIntegers(TypeId target) const {
  return {integers_, IntegerRange(types_[target.index()])};
}

uint64_t TypePool::BitsOf(TypeId type) const {
  const TypeId scalar = ScalarOf(type);
  if (!IsInt(scalar) && !IsFloat(scalar) && kind(scalar) != TypeKind::kX86Mmx) return 0;
  return SaturatingMultiply(width(scalar), IsVector(type) ? length(type) : 1);
}

uint64_t TypePool::MemberCount(TypeId type) const {
  if (IsStruct(type)) return members(type).size();
  return IsArray(type) || IsVector(type) ? length(type) : 0;
}

TypeId TypePool::MemberAt(TypeId type, uint64_t index) const {
  if (index >= MemberCount(type)) return {};
  return members(type)[IsStruct(type) ? index : 0];
}

absl::Status TypePool::CheckNesting(const Limits& limits) const {
  constexpr uint32_t kUnseen = UINT32_MAX;
  constexpr uint32_t kUnderWay = UINT32_MAX - 1;
  struct Frame {
    TypeId type;
    uint32_t next_member = 0;
    uint32_t depth = 0;
  };
  std::vector<uint32_t> depths(types_.size(), kUnseen);
  absl::InlinedVector<Frame, 16> stack;
  for (uint32_t root = 0; root < types_.size(); ++root) {
    if (depths[root] != kUnseen) continue;
    if (const Type& type = types_[root]; !HoldsMembers(type) && type.depth <= limits.max_nesting) {
      depths[root] = type.depth;
      continue;
    }
    stack.push_back({TypeId(root)});
    while (!stack.empty()) {
      Frame& frame = stack.back();
      const Type& type = types_[frame.type.index()];
      depths[frame.type.index()] = kUnderWay;
      if (HoldsMembers(type) && frame.next_member < type.members.size) {
        const TypeId member = members(frame.type)[frame.next_member];
        const uint32_t depth = depths[member.index()];
        if (depth == kUnderWay) return Error("a struct type contains itself");
        if (depth == kUnseen) {
          stack.push_back({member});
        } else {
          frame.depth = std::max(frame.depth, depth + 1);
          ++frame.next_member;
        }
        continue;
      }
      const uint32_t depth = std::max<uint32_t>(frame.depth, type.depth);
      if (depth > limits.max_nesting) return LimitError("the nesting of a type", "max_nesting", limits.max_nesting);
      depths[frame.type.index()] = depth;
      stack.pop_back();
    }
  }
  return absl::OkStatus();
}

}  // namespace dxilkit::ir
