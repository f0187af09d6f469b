// Textures from and to the bytes of PNG, Radiance HDR and DDS files.
#pragma once

#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "dxilkit/textures.h"

namespace dxilkit::cli {

struct Picture {
  // A DDS file's bytes are seen through the format. Another's values are converted to it, unless it has the same
  // channels: a PNG's bytes may be sRGB or integers.
  absl::StatusOr<Texture> As(const FormatFacts& format) const;

  Texture texture;
  bool is_raw = false;
  bool is_typeless = false;  // Then the texture's format only has the right size.
};

absl::StatusOr<Picture> ReadPicture(std::string_view bytes);

// A PNG or HDR file, which holds only a texture's first image.
bool HoldsOneImage(std::string_view file_name);
// By the name's ending; with another, the texture's bytes as they are.
absl::StatusOr<std::string> WritePicture(const Texture& texture, std::string_view file_name);

}  // namespace dxilkit::cli
