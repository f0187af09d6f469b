// Work on a container's parts that leaves its code alone. Each function takes a file's bytes: a container (a pre-DXIL
// one too), a C header, or a PDB, of which it uses the container inside. A changed container gets a true digest,
// unless it had the zero, bypass or preview value: that stays. LoadOptions::on_note hears of a digest that was wrong,
// and of whatever is left out or stale.
//
// Ownership: results own their bytes, and no input is kept. Errors: as in shader.h. Threads: any number.
#pragma once

#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "dxilkit/formats.h"
#include "dxilkit/reflection.h"

namespace dxilkit {

// Takes any input. Of a container without a module it gives what the parts say.
absl::StatusOr<Reflection> Reflect(std::string_view bytes, const LoadOptions& options = {});

// `part` is a four-character code, such as "RTS0". Extracting or removing a part that is not there is an error.
absl::StatusOr<std::string> ExtractPart(std::string_view bytes, std::string_view part, const LoadOptions& options = {});
absl::StatusOr<std::string> RemovePart(std::string_view bytes, std::string_view part, const LoadOptions& options = {});
// For RTS0, `data` may also be text in HLSL's syntax, or a container that has one, as `dxc -Frs` writes. For STAT, it
// may be what `dxc -Fre` writes. HASH follows a new DXIL part. This and RemovePart warn if their result is not a valid
// shader.
absl::StatusOr<std::string> SetPart(std::string_view bytes, std::string_view part, std::string_view data,
                                    const LoadOptions& options = {});
absl::StatusOr<std::string> StripParts(std::string_view bytes, const StripOptions& strip,
                                       const LoadOptions& options = {});

// Gives a true digest, or the preview value for a preview shader model. It does not validate.
absl::StatusOr<std::string> SignContainer(std::string_view bytes, const LoadOptions& options = {});
// Fails only if the input is no container.
absl::StatusOr<Verdict> VerifyContainer(std::string_view bytes, const LoadOptions& options = {});

// "true", "zero", "bypass", "preview" or "wrong".
std::string_view DigestStateName(DigestState state);

}  // namespace dxilkit
