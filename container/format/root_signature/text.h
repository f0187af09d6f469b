// Root signatures in HLSL's syntax: `RootFlags(...), CBV(b0), DescriptorTable(SRV(t0, numDescriptors = 4))`.
// That syntax does not state the version, so the caller does.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "container/format/root_signature/root_signature.h"
#include "container/format/root_signature/scanner.h"
#include "container/format/root_signature/text_origin.h"

namespace dxilkit::container {

// One clause a line, each line ending in a newline, with defaults left out. Empty for an empty signature.
// Values that HLSL has no word for are printed as numbers, which the parser accepts.
std::string PrintRootSignature(const RootSignature& signature);

// Keywords may have any case, and line breaks may stand wherever a space may. Checks the syntax alone.
// With no `version`, the text may start with `Version = 1.0,`; else it is 1.1, or 1.2 if a sampler needs that.
absl::StatusOr<RootSignature> ParseRootSignatureText(std::string_view text, std::optional<RootSignatureVersion> version,
                                                     const TextOrigin& origin = {});
// For a signature inside other text: stops before a `}` too. A fault stays in the scanner.
RootSignature ParseRootSignatureText(Scanner& scanner, RootSignatureVersion version);
RootSignature ParseVersionedRootSignature(Scanner& scanner);
inline constexpr std::string_view kVersionKey = "Version";

bool NeedsVersion12(const StaticSampler& sampler);

// The signature in `bytes`, if printing, parsing and serializing it gives exactly these bytes again.
std::optional<RootSignature> AsPrintableRootSignature(std::string_view bytes);

// "1.0" to "1.2", and back.
std::string_view VersionName(RootSignatureVersion version);
std::optional<RootSignatureVersion> FindRootSignatureVersion(std::string_view name);

}  // namespace dxilkit::container
