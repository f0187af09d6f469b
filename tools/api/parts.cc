#include "dxilkit/parts.h"

#include "container/part_edits.h"
#include "container/reflect/reflection.h"
#include "tools/api/limit_bounds.h"

namespace dxilkit {

absl::StatusOr<Reflection> Reflect(std::string_view bytes, const LoadOptions& options) {
  return container::Reflect(bytes, detail::Bounded(options));
}

absl::StatusOr<std::string> ExtractPart(std::string_view bytes, std::string_view part, const LoadOptions& options) {
  return container::ExtractPart(bytes, part, detail::Bounded(options));
}

absl::StatusOr<std::string> RemovePart(std::string_view bytes, std::string_view part, const LoadOptions& options) {
  return container::RemovePart(bytes, part, detail::Bounded(options));
}

absl::StatusOr<std::string> SetPart(std::string_view bytes, std::string_view part, std::string_view data,
                                    const LoadOptions& options) {
  return container::SetPart(bytes, part, data, detail::Bounded(options));
}

absl::StatusOr<std::string> StripParts(std::string_view bytes, const StripOptions& strip, const LoadOptions& options) {
  return container::Strip(bytes, strip, detail::Bounded(options));
}

absl::StatusOr<std::string> SignContainer(std::string_view bytes, const LoadOptions& options) {
  return container::Sign(bytes, detail::Bounded(options));
}

absl::StatusOr<Verdict> VerifyContainer(std::string_view bytes, const LoadOptions& options) {
  return container::Verify(bytes, detail::Bounded(options));
}

std::string_view DigestStateName(DigestState state) { return container::NameOf(state); }

}  // namespace dxilkit
