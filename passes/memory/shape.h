// Choosing the type that an object gets, so that every access to it can be made legal.
#pragma once

#include <cstdint>
#include <optional>

#include "absl/container/inlined_vector.h"
#include "absl/status/statusor.h"
#include "passes/memory/memory_uses.h"
#include "passes/memory/pieces.h"

namespace dxilkit::passes {

// An element of its own for each narrow value saves the masks and atomics, but takes up to four times the room.
inline constexpr uint64_t kMaxWidenedCells = 1024;

enum class ShapeKind : uint8_t {
  kUntouched,  // It cannot be rewritten, and the legality check will say what is wrong with it.
  kTyped,      // Its own type in one dimension. Each access is to one member of that.
  kRebuilt,    // The same, after StorageRules::Rebuild. It spares 64-bit fields from being split.
  kCells,      // An array with one element for each value, since all accesses are of one size. i8 takes an i32.
  kWords,      // An array of i32 that holds the bytes. Accesses may cover part of a word, or several.
};

struct Shape {
  bool has_paths() const { return kind == ShapeKind::kTyped || kind == ShapeKind::kRebuilt; }

  ShapeKind kind = ShapeKind::kUntouched;
  ir::TypeId type;
  // For cells and words: the element, and how many bytes of the old object each stands for.
  ir::TypeId cell;
  uint64_t unit = 0;
};

// The indices of a GEP that reaches a member of a type, without the leading 0.
struct Path {
  absl::InlinedVector<Offset, 2> indices;
  ir::TypeId member;
};

// The path to a member at `offset` that is `wanted`, or a number of the same width; with no `wanted`, to the outermost
// one there. With `must_stay_inside`, variables must be known not to leave the inner array that they index.
std::optional<Path> FindPath(const StorageRules& rules, ir::TypeId type, Offset offset, ir::TypeId wanted,
                             bool must_stay_inside);

// The path for a piece of an access to an object of typed shape.
std::optional<Path> FindPath(const StorageRules& rules, const Object& object, ir::TypeId type, const Access& access,
                             Piece piece);

// Whether a piece of an access certainly misses an object of the module's own, which is undefined behaviour.
bool IsOutside(const StorageRules& rules, const Object& object, const Access& access, Piece piece);

// Whether every piece of an access has a path.
bool Fits(const StorageRules& rules, const Pieces& pieces, const Object& object, ir::TypeId type, const Access& access);

class ShapeChooser {
 public:
  ShapeChooser(const StorageRules& rules, const Pieces& pieces, const MemoryUses& uses);

  absl::StatusOr<Shape> Choose(const Object& object);

 private:
  struct Survey;
  Survey SurveyOf(const Object& object) const;
  bool AllFit(const Object& object, ir::TypeId type) const;
  std::optional<Shape> ChooseCells(const Object& object, const Survey& survey);
  bool MayWiden(const Object& object, uint64_t cells, uint64_t unit);
  Shape ArrayShape(const Object& object, const Survey& survey, Shape shape) const;
  ABSL_ATTRIBUTE_COLD absl::Status Refuse(const Access& access, std::string reason) const;

  const StorageRules& rules_;
  const Pieces& pieces_;
  const MemoryUses& uses_;
  uint64_t group_shared_bytes_ = 0;
};

}  // namespace dxilkit::passes
