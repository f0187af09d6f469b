// Between a container and the trailer of its listing. A part is stored as bytes only if deriving it gives other bytes.
#pragma once

#include <optional>

#include "container/text/listing/header_comments.h"
#include "container/text/trailer/trailer.h"

namespace dxilkit::container {

// What a trailer is printed for. Each pointer may be null.
struct TrailerSource {
  const dxil::ShaderModule* shader = nullptr;
  std::string bitcode;                   // The shader's encoding.
  const Container* container = nullptr;  // It holds that encoding.
  bool is_digest_true = false;
  const dxil::ShaderModule* reflection = nullptr;  // STAT's.
};

// In two steps, so that the first need not wait for the listing.
Trailer DescribeInTrailer(TrailerSource source, const Limits& limits);
void PinToListing(const HeaderComments& comments, Trailer& trailer);

struct Restored {
  std::optional<dxil::ShaderModule> shader;
  bool is_edited = false;
  Retained retained;  // Unless edited, the whole container with its digest.
};

// `module` is what `text` parses to.
absl::StatusOr<Restored> RestoreFromTrailer(Trailer trailer, std::optional<ir::Module> module, std::string_view text,
                                            const Limits& limits, Notes& notes);

}  // namespace dxilkit::container
