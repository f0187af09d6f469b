// The trailer: comment lines after a listing that hold whatever the listing loses. docs/trailer.md has the format.
// This is its content as a plain struct, with its printer and parser; lossless.h ties it to containers.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "container/build/resource_names.h"
#include "container/format/container.h"
#include "container/format/root_signature/root_signature.h"
#include "container/format/subobjects/subobject.h"
#include "container/text/trailer/hints.h"

namespace dxilkit::container {

// Where a part's bytes come from.
enum class PartSource : uint8_t {
  kBytes,             // The trailer itself.
  kDerived,           // The module and the settings.
  kModule,            // The printed module.
  kStripped,          // The printed module without debug info and reflection.
  kWithoutDebugInfo,  // The printed module without debug info.
};

struct TrailerPart {
  PartCode code{};
  PartSource source = PartSource::kBytes;
  // For kModule, what surrounds the bitcode if that is not the usual header: the bytes before it, then those after.
  std::string data;
  uint32_t bitcode_offset = 0;
};

// What a person may edit.
struct Settings {
  std::optional<RootSignature> root_signature;
  std::optional<std::vector<Subobject>> subobjects;
  std::vector<ResourceName> names;
};

struct Trailer {
  // Short hashes of the module's bitcode and of the settings, as they were printed. Empty if not stated.
  std::string module_fingerprint;
  std::string settings_fingerprint;
  Settings settings;
  bool has_container = false;
  std::optional<Digest> digest;  // Nothing for a true one.
  uint16_t minor_version = 0;
  std::vector<TrailerPart> parts;
  StoredHints hints;
};

bool CanComeFrom(PartCode code, PartSource source);

// The first bytes of an MD5, in hex.
std::string Fingerprint(const Digest& hash);

void AppendTrailer(const Trailer& trailer, std::string& out);

// Nothing if `text` has no trailer. Errors read "file:line:column: error: cause", with the line and a caret.
absl::StatusOr<std::optional<Trailer>> ParseTrailer(std::string_view text, std::string_view file_name);

}  // namespace dxilkit::container
