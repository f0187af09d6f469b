// The section for the SFI0 part.
#include "container/text/listing/sections.h"
#include "ir/dxil/analysis/shader_flags.h"

namespace dxilkit::container {
namespace {

void WriteNote(std::string_view note, uint64_t bits, bool lists_optional, CommentWriter& writer) {
  writer.Line(" Note: {}:", note);
  for (const dxil::Feature& feature : dxil::AllFeatures()) {
    const bool is_optional = feature.bit >= dxil::kFirstOptionalFeature;
    if (is_optional == lists_optional && (bits >> feature.bit & 1) != 0) writer.Line("       {}", feature.description);
  }
  writer.Blank();
}

}  // namespace

void WriteFeatures(const FeaturePart& part, CommentWriter& writer) {
  if (part.bits == 0) return;
  writer.Blank();
  WriteNote("shader requires additional functionality", part.bits, /*lists_optional=*/false, writer);
  if (part.bits >> dxil::kFirstOptionalFeature == 0) return;
  WriteNote("shader has optional feature flags set", part.bits, /*lists_optional=*/true, writer);
}

}  // namespace dxilkit::container
