// Sizes, alignments and offsets of types. It caches, so each thread has its own, and a struct's body must not change
// under it. Sizes saturate at UINT64_MAX; types with no size count as 0.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "ir/module.h"

namespace dxilkit::ir {

inline constexpr std::string_view kNative16BitLayout =
    "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64";
inline constexpr std::string_view kMinPrecisionLayout =
    "e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64-n8:16:32:64";

// The innermost scalar that holds some byte of an object.
struct ScalarAtOffset {
  TypeId type;
  uint64_t offset_inside = 0;
};

class DataLayout {
 public:
  // A module that states no layout has kNative16BitLayout. Vectors follow DXC's rule if the triple is `dxil-ms-dx`
  // (laid out like arrays) and LLVM's otherwise (packed, and aligned to their size).
  explicit DataLayout(const Module& module);

  // The bytes that a store writes, and the distance between array elements.
  uint64_t StoreSize(TypeId type) const { return LayoutOf(type).store_size; }
  uint64_t AllocSize(TypeId type) const { return LayoutOf(type).alloc_size; }
  uint64_t AlignOf(TypeId type) const { return LayoutOf(type).align; }
  uint32_t pointer_bits() const { return pointer_bits_; }
  // Of a field, element or lane.
  uint64_t OffsetOf(TypeId aggregate_or_vector, uint64_t index) const;
  // The member in whose place, padding after it included, `offset` falls. Nothing past the end or for a scalar.
  std::optional<uint64_t> MemberAt(TypeId aggregate_or_vector, uint64_t offset) const;
  // Nothing in padding or past the end.
  std::optional<ScalarAtOffset> ScalarAt(TypeId type, uint64_t offset) const;

 private:
  struct Layout {
    uint64_t store_size = 0;
    uint32_t align = 0;  // 0 until computed.
    uint32_t first_offset = 0;
    uint64_t alloc_size = 0;
  };
  struct AlignRule {
    char letter;
    uint64_t bits;
    uint32_t align;
  };
  void ParseRules(std::string_view text);
  uint32_t ScalarAlign(char letter, uint64_t bits) const;
  uint64_t StrideOf(TypeId array_or_vector) const;
  Layout LayoutOf(TypeId type) const {
    return type.index() < layouts_.size() && layouts_[type.index()].align != 0 ? layouts_[type.index()] : Learn(type);
  }
  Layout Learn(TypeId type) const;
  Layout Compute(TypeId type) const;
  Layout ComputeStruct(TypeId type) const;

  const TypePool* types_;
  StringId padding_name_;  // Of the target type that stands for a number of unused bytes.
  bool vectors_like_arrays_;
  uint32_t pointer_bits_ = 64;
  uint32_t pointer_align_ = 8;
  Pool<AlignRule> rules_;
  mutable Pool<Layout> layouts_;
  mutable Pool<uint64_t> offsets_;
};

}  // namespace dxilkit::ir
