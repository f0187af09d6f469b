// Where the members of a constant buffer lie, and what they are called, as its annotations say.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "ir/dxil/metadata/metadata.h"
#include "ir/support/hash_map.h"

namespace dxilkit::dxil {

// The bytes that a constant buffer holds for one component.
uint32_t StoredBytesOf(ComponentType type, bool native_16bit);

// Its arguments must outlive it.
class MemberLayout {
 public:
  struct Member {
    ir::TypeId type;
    const FieldAnnotation* field = nullptr;  // Null for a whole buffer.
    uint64_t offset = 0;
  };

  MemberLayout(const ir::Module& module, const Metadata& metadata);

  const ir::Module& module() const { return module_; }
  bool native_16bit() const { return native_16bit_; }

  // The struct whose fields are the buffer's members: for a ConstantBuffer<T>, that T.
  Member Whole(const Resource& buffer) const;
  // Null unless it is a struct with reflection.
  const StructAnnotation* AnnotationOf(const Member& member) const;
  std::vector<Member> FieldsOf(const Member& record) const;
  bool IsArray(const Member& member) const;
  Member ElementOf(const Member& array, uint64_t index) const;
  // Up to the end of its last component.
  uint64_t SizeOf(const Member& member) const;
  // Of each component of a scalar, vector or matrix, row by row, counted from the member.
  std::vector<uint64_t> OffsetsIn(const Member& member) const;

  // `path` is like "spot[1].color". NOT_FOUND if `record` lacks its first name.
  absl::StatusOr<Member> Follow(Member record, std::string_view path) const;
  // The way back: ".spot[1].color.x", or empty if no component starts at that byte. With `is_indexed`, the offset is
  // only where an index counts from, so the first array has empty brackets, and there must be one.
  std::string PathTo(Member record, uint64_t offset, bool is_indexed) const;

 private:
  struct Record {
    const StructAnnotation* annotation = nullptr;
    std::vector<uint32_t> by_offset;  // The numbers of its fields.
  };

  const Record* RecordOf(const Member& member) const;
  Member FieldAt(const Member& record, const StructAnnotation& annotation, size_t index) const;
  absl::StatusOr<Member> FieldNamed(const Member& record, std::string_view name) const;

  const ir::Module& module_;
  bool native_16bit_;
  HashMap<ir::TypeId, Record> records_;
};

}  // namespace dxilkit::dxil
