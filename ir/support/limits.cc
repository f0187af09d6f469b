#include "ir/support/limits.h"

#include "ir/support/status.h"

#include "ir/support/status.h"

namespace dxilkit {

std::string LimitMessage(std::string_view subject, std::string_view name, uint64_t value) {
  return fmt::format("{} exceeds the limit {} ({})", Printable(subject), name, value);
}

absl::Status LimitError(std::string_view subject, std::string_view name, uint64_t value) {
  return absl::ResourceExhaustedError(LimitMessage(subject, name, value));
}

}  // namespace dxilkit
