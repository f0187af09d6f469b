// Where Direct3D has the bytes of a structured buffer's element, or of a constant buffer, that clang lays out
// otherwise.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "ir/data_layout.h"
#include "ir/support/hash_map.h"
#include "passes/memory/offset.h"

namespace dxilkit::passes {

class BufferLayout {
 public:
  BufferLayout(const ir::Module& module, const ir::DataLayout& layout, ir::TypeId contents, bool is_constant_buffer);

  bool differs() const { return differs_; }
  uint64_t size() const { return parts_[whole_].size; }
  // The IR gives only the number of a matrix's elements, and in a constant buffer each column starts a row.
  bool has_matrix_of_unknown_shape() const { return has_matrix_of_unknown_shape_; }
  // Padding was dropped that `packoffset` could have asked for.
  bool may_ignore_packoffset() const { return may_ignore_packoffset_; }

  struct Place {
    bool is_padding = false;
    Offset offset;
  };
  // Nothing if a variable part of it steps through more than one array or vector. `member` is where the outermost
  // member starts that it is known to lie in.
  std::optional<Place> Find(Offset offset, std::optional<uint64_t> member = {}) const;

 private:
  struct Member {
    uint64_t old_offset = 0;
    uint64_t offset = 0;
    uint32_t part = 0;
  };
  // A number, a vector, an array or a struct. What is not called old is Direct3D's.
  struct Part {
    uint64_t old_size = 0;
    uint64_t size = 0;
    uint64_t alignment = 1;
    bool starts_row = false;
    bool is_unchanged = true;
    // An array has one member, its first element. A vector has only strides.
    std::vector<Member> members;
    uint64_t old_stride = 0;
    uint64_t stride = 0;
  };

  uint32_t PartOf(ir::TypeId type);
  uint32_t Add(Part part);
  Part Numbers(ir::TypeId scalar, uint64_t count) const;
  Part Array(uint32_t element, uint64_t count, uint64_t old_stride) const;
  Part Matrix(ir::TypeId scalar, uint64_t count);
  Part Struct(ir::TypeId type);
  uint64_t NextOffset(uint64_t end, const Part& part) const;
  bool HasOwnOffsets(const Part& whole) const;
  bool IsPadding(ir::TypeId type) const;
  ir::TypeId WithoutRowPadding(ir::TypeId element) const;

  const ir::Module& module_;
  const ir::DataLayout& layout_;
  ir::TypeId contents_;
  bool is_constant_buffer_;
  std::vector<Part> parts_;
  HashMap<ir::TypeId, uint32_t> part_of_;
  uint32_t whole_ = 0;
  bool differs_ = false;
  bool has_matrix_of_unknown_shape_ = false;
  bool may_ignore_packoffset_ = false;
};

// For the type of a handle. Nothing if the IR's offsets are Direct3D's.
std::optional<BufferLayout> LayoutOf(const ir::Module& module, const ir::DataLayout& layout, ir::TypeId handle);

}  // namespace dxilkit::passes
