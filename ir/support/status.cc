#include "ir/support/status.h"

namespace dxilkit {

absl::Status FormatError(fmt::string_view format, fmt::format_args arguments) {
  return absl::InvalidArgumentError(fmt::vformat(format, arguments));
}

absl::Status At(std::string_view place, const absl::Status& status) {
  if (status.ok()) return status;
  return {status.code(), fmt::format("{}: {}", place, MessageOf(status))};
}

}  // namespace dxilkit
