// Turning numbers into the bytes of a constant buffer's member.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "dxilkit/run_data.h"
#include "ir/dxil/analysis/members.h"

namespace dxilkit::detail {

// The bytes that a constant buffer holds for this number.
absl::StatusOr<std::string> ComponentBytes(std::string_view number, dxil::ComponentType type, bool native_16bit);

// `path` is a member of the buffer, which lies at `slot`. NOT_FOUND if the buffer lacks its first name.
absl::StatusOr<std::vector<ConstantSetting>> SetMember(const dxil::MemberLayout& layout, const dxil::Resource& buffer,
                                                       const BufferSlot& slot, std::string_view path,
                                                       const std::vector<std::string_view>& numbers);

}  // namespace dxilkit::detail
