#include "ir/support/limits.h"

#include <algorithm>

#include "ir/support/status.h"

namespace dxilkit {
namespace {

// Calls `visit(name, field, greatest)`. Beyond the greatest values, the stack or the IR's 28-bit ids could overflow.
template <typename Visit>
void ForEachLimit(Limits& limits, Visit visit) {
  constexpr uint64_t kGreatestCount = uint64_t{1} << 27;
  visit("max_input_bytes", limits.max_input_bytes, uint64_t{1} << 30);
  visit("max_nesting", limits.max_nesting, uint32_t{1024});
  visit("max_decoded_operands", limits.max_decoded_operands, kGreatestCount);
  visit("max_printed_bytes", limits.max_printed_bytes, uint64_t{UINT64_MAX});
  visit("max_pass_growth", limits.max_pass_growth, kGreatestCount);
}

}  // namespace

bool SetLimitByName(Limits& limits, std::string_view name, uint64_t value) {
  bool is_set = false;
  ForEachLimit(limits, [&]<typename Field>(std::string_view field_name, Field& field, Field greatest) {
    if (name != field_name || value > greatest) return;
    field = static_cast<Field>(value);
    is_set = true;
  });
  return is_set;
}

Limits Bounded(Limits limits) {
  ForEachLimit(limits, [](std::string_view, auto& field, auto greatest) { field = std::min(field, greatest); });
  return limits;
}

std::string LimitMessage(std::string_view subject, std::string_view name, uint64_t value) {
  return fmt::format("{} exceeds the limit {} ({})", Printable(subject), name, value);
}

absl::Status LimitError(std::string_view subject, std::string_view name, uint64_t value) {
  return absl::ResourceExhaustedError(LimitMessage(subject, name, value));
}

}  // namespace dxilkit
