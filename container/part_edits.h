// Work on a container's parts that leaves its module's code alone. Each function takes a file's bytes: a container
// (pre-DXIL ones too), a C header, or a PDB, of which it uses the container inside.
//
// A changed container gets a true digest, unless it had the zero, bypass or preview value: that stays.
#pragma once

#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "container/format/digest.h"
#include "container/format/input/input.h"
#include "dxilkit/formats.h"

namespace dxilkit::container {

// `part` is a four-character code, such as "RTS0". Extracting or removing a part that is not there is an error.
absl::StatusOr<std::string> ExtractPart(std::string_view bytes, std::string_view part, const LoadOptions& options = {});
absl::StatusOr<std::string> RemovePart(std::string_view bytes, std::string_view part, const LoadOptions& options = {});
// For RTS0, `data` may also be a container that has one, as `dxc -Frs` writes. HASH follows a new DXIL part.
absl::StatusOr<std::string> SetPart(std::string_view bytes, std::string_view part, std::string_view data,
                                    const LoadOptions& options = {});

absl::StatusOr<std::string> Strip(std::string_view bytes, const StripOptions& strip, const LoadOptions& options = {});

// Gives a true digest, or the preview value for a preview shader model. It does not validate.
absl::StatusOr<std::string> Sign(std::string_view bytes, const LoadOptions& options = {});

// Fails only if the input is no container.
absl::StatusOr<Verdict> Verify(std::string_view bytes, const LoadOptions& options = {});

}  // namespace dxilkit::container
