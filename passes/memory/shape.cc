#include "passes/memory/shape.h"

#include <algorithm>
#include <bit>

#include "ir/diagnostic.h"
#include "ir/support/bits.h"
#include "passes/support/ir_names.h"

namespace dxilkit::passes {
namespace {

constexpr uint64_t kGroupSharedBytesOfEveryStage = 28 * 1024;

bool IsNumber(const ir::TypePool& types, TypeId type) { return types.IsInt(type) || types.IsFloat(type); }

bool StaysBelow(const Offset& index, uint64_t length) {
  int64_t most = index.constant;
  for (const Term& term : index.terms) {
    if (term.count == 0 || term.scale < 0 || most > INT32_MAX) return false;
    most += int64_t{term.scale} * (term.count - 1);
  }
  return index.constant >= 0 && static_cast<uint64_t>(most) < length;
}

}  // namespace

std::optional<Path> FindPath(const StorageRules& rules, TypeId type, Offset offset, TypeId wanted,
                             bool must_stay_inside) {
  const ir::TypePool& types = rules.module().types;
  const ir::DataLayout& layout = rules.layout();
  Path path;
  while (!offset.is_zero() || (wanted && type != wanted)) {
    if (types.IsStruct(type)) {
      // An inner array's negative constant is no fit, and neither is padding, which finds no member further down.
      const auto field =
          offset.constant < 0 ? std::nullopt : layout.MemberAt(type, static_cast<uint64_t>(offset.constant));
      if (!field && !(offset.constant == 0 && types.MemberCount(type) > 0)) return std::nullopt;
      path.indices.emplace_back().constant = static_cast<int32_t>(field.value_or(0));
      offset.Add(0 - layout.OffsetOf(type, field.value_or(0)));
      type = types.MemberAt(type, field.value_or(0));
    } else if (types.IsArray(type) || (types.IsVector(type) && rules.HasAddressableLanes(type))) {
      Offset index = offset.TakeMultiplesOf(layout.OffsetOf(type, 1));
      const bool is_checked = index.is_constant() ? types.length(type) > 0 : must_stay_inside && !path.indices.empty();
      if (is_checked && !StaysBelow(index, types.length(type))) return std::nullopt;
      path.indices.push_back(std::move(index));
      type = types.element(type);
    } else if (offset.is_zero() && IsNumber(types, type) && IsNumber(types, wanted) &&
               types.width(type) == types.width(wanted)) {
      break;
    } else {
      return std::nullopt;
    }
  }
  path.member = type;
  return path;
}

std::optional<Path> FindPath(const StorageRules& rules, const Object& object, TypeId type, const Access& access,
                             Piece piece) {
  std::optional<Path> path =
      FindPath(rules, type, access.offset.Plus(piece.offset), piece.type, object.kind == ObjectKind::kOwned);
  // An atomic operation cannot cast the value instead of the pointer.
  if (path && access.kind == AccessKind::kAtomic && path->member != piece.type && object.kind != ObjectKind::kTyped) {
    return std::nullopt;
  }
  return path;
}

bool IsOutside(const StorageRules& rules, const Object& object, const Access& access, Piece piece) {
  if (object.kind == ObjectKind::kNothing) return true;
  if (object.kind != ObjectKind::kOwned || !access.offset.is_constant() || rules.IsHandle(piece.type)) return false;
  return static_cast<uint64_t>(access.offset.Plus(piece.offset).constant) >= rules.layout().AllocSize(object.type);
}

bool Fits(const StorageRules& rules, const Pieces& pieces, const Object& object, TypeId type, const Access& access) {
  const auto has_path = [&](Piece piece) { return FindPath(rules, object, type, access, piece).has_value(); };
  bool fits = true;
  pieces.ForEach(
      {access.type}, [&](Piece piece) { return rules.MovesWhole(piece.type) && has_path(piece); },
      [&](Piece piece) { fits = fits && (IsOutside(rules, object, access, piece) || has_path(piece)); });
  return fits;
}

// What the accesses to one object have in common.
struct ShapeChooser::Survey {
  TypeId first_type;
  TypeId legal_type;       // One that is accessed; the atomic one, if there is one.
  bool is_uniform = true;  // All are of one size, and aligned to it.
  uint64_t extent = 0;     // Past the last byte that a constant offset reaches.
  bool is_indexed = false;
  const Access* escape = nullptr;
  const Access* handle = nullptr;
  const Access* partial_word = nullptr;
  const Access* odd_atomic = nullptr;  // Not on one whole word.
  const Access* before_start = nullptr;
  bool holds_pointers = false;
  bool has_wide_numbers = false;
};

ShapeChooser::ShapeChooser(const StorageRules& rules, const Pieces& pieces, const MemoryUses& uses)
    : rules_(rules), pieces_(pieces), uses_(uses) {
  const ir::Module& module = rules.module();
  for (const ir::GlobalId variable : module.variables) {
    if (module.types.address_space(module[variable].type) != ir::kGroupSharedSpace) continue;
    group_shared_bytes_ = SaturatingAdd(group_shared_bytes_, rules.layout().AllocSize(module[variable].value_type));
  }
}

ShapeChooser::Survey ShapeChooser::SurveyOf(const Object& object) const {
  const ir::DataLayout& layout = rules_.layout();
  Survey survey;
  for (const uint32_t index : object.accesses) {
    const Access& access = uses_.accesses[index];
    if (access.kind == AccessKind::kEscape || access.kind == AccessKind::kBulk) survey.escape = &access;
    if (!access.moves_value()) continue;
    pieces_.ForEach({access.type}, NeverWhole, [&](Piece piece) {
      if (IsOutside(rules_, object, access, piece)) return;
      if (rules_.IsHandle(piece.type)) survey.handle = &access;
      survey.holds_pointers |= rules_.module().types.IsPointer(piece.type);
      if (!survey.first_type) survey.first_type = piece.type;
      if (rules_.IsLegalNumber(piece.type) && (!survey.legal_type || access.kind == AccessKind::kAtomic)) {
        survey.legal_type = piece.type;
      }
      const uint64_t size = layout.StoreSize(piece.type);
      survey.has_wide_numbers |= size > kWordBytes;
      const uint64_t alignment = KnownAlignment(access, piece.offset, size);
      survey.is_uniform &= size == layout.StoreSize(survey.first_type) && alignment >= std::bit_ceil(size);
      if (size % kWordBytes != 0 || alignment < kWordBytes) survey.partial_word = &access;
      if (access.kind == AccessKind::kAtomic && (piece.type != ir::kI32 || alignment < kWordBytes)) {
        survey.odd_atomic = &access;
      }
      const Offset offset = access.offset.Plus(piece.offset);
      survey.is_indexed |= !offset.is_constant();
      if (!offset.is_constant()) return;
      if (offset.constant < 0) survey.before_start = &access;
      survey.extent = std::max(survey.extent, static_cast<uint64_t>(std::max(offset.constant, 0)) + size);
    });
  }
  return survey;
}

bool ShapeChooser::AllFit(const Object& object, TypeId type) const {
  return std::all_of(object.accesses.begin(), object.accesses.end(), [&](uint32_t index) {
    const Access& access = uses_.accesses[index];
    return !access.moves_value() || Fits(rules_, pieces_, object, type, access);
  });
}

bool ShapeChooser::MayWiden(const Object& object, uint64_t cells, uint64_t unit) {
  if (object.address_space != ir::kGroupSharedSpace) return cells <= kMaxWidenedCells;
  const uint64_t total = SaturatingAdd(group_shared_bytes_, cells * (kWordBytes - unit));
  if (total > kGroupSharedBytesOfEveryStage) return false;
  group_shared_bytes_ = total;
  return true;
}

Shape ShapeChooser::ArrayShape(const Object& object, const Survey& survey, Shape shape) const {
  ir::TypePool& types = rules_.module().types;
  const uint64_t bytes = std::max(survey.extent, object.type ? rules_.layout().AllocSize(object.type) : 0);
  const uint64_t count = std::max<uint64_t>(RoundUp(bytes, shape.unit) / shape.unit, 1);
  const bool is_scalar = count == 1 && (object.kind == ObjectKind::kOwned || !survey.is_indexed);
  shape.type = is_scalar ? shape.cell : types.Array(shape.cell, count);
  return shape;
}

std::optional<Shape> ShapeChooser::ChooseCells(const Object& object, const Survey& survey) {
  if (!survey.is_uniform || !survey.first_type) return std::nullopt;
  const ir::DataLayout& layout = rules_.layout();
  const uint64_t unit = std::bit_ceil(layout.StoreSize(survey.first_type));
  Shape shape{.kind = ShapeKind::kCells, .cell = survey.legal_type, .unit = unit};
  const bool keeps_bytes = object.kind != ObjectKind::kOwned || survey.escape != nullptr;
  if (shape.cell && shape.cell != ir::kI1 && !(keeps_bytes && layout.AllocSize(shape.cell) != unit)) {
    return ArrayShape(object, survey, shape);
  }
  if (keeps_bytes || unit > kWordBytes || survey.odd_atomic != nullptr) return std::nullopt;
  if (!MayWiden(object, layout.AllocSize(object.type) / unit, unit)) return std::nullopt;
  shape.cell = ir::kI32;
  return ArrayShape(object, survey, shape);
}

absl::Status ShapeChooser::Refuse(const Access& access, std::string reason) const {
  const ir::Diagnostic fault{.global = access.function, .inst = access.inst, .message = std::move(reason)};
  return ir::ToStatus(rules_.module(), {fault});
}

absl::StatusOr<Shape> ShapeChooser::Choose(const Object& object) {
  if (object.kind == ObjectKind::kNothing) return Shape{.kind = ShapeKind::kWords};
  if (object.kind == ObjectKind::kOwned && (!object.type || rules_.layout().AllocSize(object.type) >= kAnyAlignment)) {
    const ir::Diagnostic fault{.global = object.function ? object.function : object.root.global(),
                               .inst = object.root.inst(),
                               .message = object.type ? "an object of 2 GiB or more does not fit 32-bit offsets"
                                                      : "the size of an alloca must be a constant"};
    return ir::ToStatus(rules_.module(), {fault});
  }
  if (object.kind == ObjectKind::kTyped) {
    return AllFit(object, object.type) ? Shape{.kind = ShapeKind::kTyped, .type = object.type} : Shape();
  }
  const Survey survey = SurveyOf(object);
  if (survey.holds_pointers || (object.kind == ObjectKind::kUntyped && !survey.first_type)) return Shape();
  const TypeId first_access = object.accesses.empty() ? TypeId() : uses_.accesses[object.accesses[0]].type;
  const TypeId own = object.type ? rules_.Flatten(object.type) : rules_.Flatten(first_access);
  const bool is_bounded = object.type || !survey.is_indexed;
  if (is_bounded && rules_.OfObject(own) == 0 && AllFit(object, own))
    return Shape{.kind = ShapeKind::kTyped, .type = own};
  if (survey.handle != nullptr) return Refuse(*survey.handle, "a handle shares its memory with values of other types");
  if (survey.before_start != nullptr) {
    return Refuse(*survey.before_start, "the access lies before a pointer whose object is unknown");
  }
  if (const std::optional<Shape> cells = ChooseCells(object, survey)) return *cells;
  const TypeId rebuilt = object.kind == ObjectKind::kOwned && survey.has_wide_numbers ? rules_.Rebuild(own) : TypeId();
  if (rebuilt && AllFit(object, rebuilt)) return Shape{.kind = ShapeKind::kRebuilt, .type = rebuilt};
  if (survey.odd_atomic != nullptr) {
    return Refuse(*survey.odd_atomic,
                  "an atomic operation needs an aligned i32, or an object whose accesses are all of its size");
  }
  if (object.kind == ObjectKind::kUntyped && survey.partial_word != nullptr) {
    return Refuse(*survey.partial_word, "part of a word cannot be accessed through a pointer whose object is unknown");
  }
  return ArrayShape(object, survey, {.kind = ShapeKind::kWords, .cell = ir::kI32, .unit = kWordBytes});
}

}  // namespace dxilkit::passes
