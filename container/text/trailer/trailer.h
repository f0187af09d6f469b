// The trailer: comment lines after a listing that hold whatever the listing loses. docs/trailer.md has the format.
// This is its content as a plain struct, with its printer and parser; lossless.h ties it to containers.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "container/build/recipes.h"
#include "container/format/container.h"
#include "container/format/root_signature/root_signature.h"
#include "container/format/subobjects/subobject.h"
#include "container/text/trailer/hints.h"

namespace dxilkit::container {

// What a person may edit.
struct Settings {
  std::optional<RootSignature> root_signature;
  std::optional<std::vector<Subobject>> subobjects;
  std::vector<ResourceName> names;
};

// What was printed with a trailer, by which it is told from another shader's and a deleted setting is missed.
struct PrintedShader {
  std::string stage;
  std::string hash;  // These two as in HeaderComments.
  std::string tables;
  std::array<uint32_t, 3> setting_counts{};  // Root signatures, names, subobjects.
};

struct Trailer {
  uint32_t version = 0;
  // Fingerprints of the module's bitcode, of the settings and of the container, as printed. Empty if not stated.
  std::string module_fingerprint;
  std::string settings_fingerprint;
  std::string container_fingerprint;
  std::string code_checksum;  // See ChecksumOfCode. Empty if not stated.
  std::string pin;            // The fingerprint of all the rest but the settings.
  PrintedShader printed;
  Settings settings;
  bool has_container = false;
  std::optional<Digest> digest;  // Nothing for a true one.
  uint16_t minor_version = 0;
  std::vector<PlannedPart> parts;
  StoredHints hints;
};

void AppendTrailer(const Trailer& trailer, std::string& out);

// Nothing if `text` has no trailer. Errors read "file:line:column: error: cause", with the line and a caret.
// Warns of lines that look like a trailer's but are not read as such.
absl::StatusOr<std::optional<Trailer>> ParseTrailer(std::string_view text, std::string_view file_name, Notes& notes);

}  // namespace dxilkit::container
