// Uncompressed DDS files, which stb lacks. They hold a texture's bytes as the library does, after a header.
#pragma once

#include <string>
#include <string_view>

#include "tools/run/pictures.h"

namespace dxilkit::cli {

inline bool IsDds(std::string_view bytes) { return bytes.starts_with("DDS "); }
absl::StatusOr<Picture> ReadDds(std::string_view bytes);
absl::StatusOr<std::string> WriteDds(const Texture& texture);

}  // namespace dxilkit::cli
