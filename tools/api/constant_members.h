// Finding a constant buffer's member by its name, and turning numbers into its bytes.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "dxilkit/run_data.h"
#include "ir/dxil/metadata/metadata.h"

namespace dxilkit::detail {

// The bytes that a constant buffer holds for this number.
absl::StatusOr<std::string> ComponentBytes(std::string_view number, dxil::ComponentType type, bool native_16bit);

// Its arguments must outlive it.
class ConstantMembers {
 public:
  ConstantMembers(const ir::Module& module, const dxil::Metadata& metadata);

  // NOT_FOUND if the buffer lacks the first name of `path`.
  absl::StatusOr<std::vector<ConstantSetting>> Set(const dxil::Resource& buffer, const BufferSlot& slot,
                                                   std::string_view path,
                                                   const std::vector<std::string_view>& numbers) const;

 private:
  struct Member {
    ir::TypeId type;
    const dxil::FieldAnnotation* field = nullptr;
    uint64_t offset = 0;
  };

  const dxil::StructAnnotation* AnnotationOf(const Member& member) const;
  bool IsArray(const Member& member) const;
  Member ElementOf(const Member& array, uint64_t index) const;
  uint64_t SizeOf(const Member& member) const;
  absl::StatusOr<Member> FieldOf(const Member& record, std::string_view name) const;
  absl::StatusOr<Member> Follow(Member member, std::string_view path) const;
  // Of each component, row by row, counted from the member.
  std::vector<uint64_t> OffsetsIn(const Member& member) const;

  const ir::Module& module_;
  const dxil::Metadata& metadata_;
  bool native_16bit_;
};

}  // namespace dxilkit::detail
