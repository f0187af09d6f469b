// The one recipe for each part that follows from a module. Saving after an edit, printing a trailer and assembling
// one all use them, so they cannot disagree. Old trailers rely on their bytes: see docs/trailer.md.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "container/build/retained.h"
#include "container/format/notes.h"

namespace dxilkit::container {

// Where a part's bytes come from.
enum class PartSource : uint8_t {
  kBytes,             // They are stored.
  kDerived,           // The module and the settings.
  kModule,            // The module as it is.
  kStripped,          // The module without debug info and reflection.
  kWithoutDebugInfo,  // The module without debug info.
};

bool CanComeFrom(PartCode code, PartSource source);

struct PlannedPart {
  PartCode code{};
  PartSource source = PartSource::kBytes;
  // For kModule, what surrounds the bitcode if that is not the usual header: the bytes before it, then those after.
  std::string data;
  uint32_t bitcode_offset = 0;
};

// Takes debug info, reflection or both out of a module.
absl::Status StripModule(dxil::ShaderModule& shader, const StripOptions& what);

// A module's bitcode and its MD5, as far as they are at hand.
struct Encoding {
  std::optional<std::string> bitcode;
  std::optional<Digest> hash;
};

// What the pointers point to must outlive the recipes.
struct Ingredients {
  const dxil::ShaderModule* shader = nullptr;
  Encoding encoding;
  std::optional<std::string> root_signature;
  std::span<const Subobject> subobjects;
  TieOrder ties = TieOrder::kWindows;
  // After an edit: what is carried over from the old parts, and who hears of what cannot be.
  const Retained* retained = nullptr;
  Notes* notes = nullptr;
  bool hashes_source = false;
};

// Works each thing out when it is first asked for.
class Recipes {
 public:
  Recipes(Ingredients ingredients, const Limits& limits) : in_(std::move(ingredients)), limits_(limits) {}

  // These two need a module that can be encoded.
  absl::StatusOr<std::string_view> Bitcode();
  const Digest& BitcodeHash();
  // Those of kDerivedParts that the shader has.
  const absl::StatusOr<Container>& MetadataParts();
  // HASH follows from the programs in `others`, and ILDN from its HASH.
  absl::StatusOr<std::string> Make(const PlannedPart& part, const Container& others);

 private:
  absl::StatusOr<std::string> Derive(PartCode code, const Container& others);
  absl::StatusOr<std::string> ShaderHash(const Container& others);
  absl::StatusOr<std::string> ProgramOf(const ir::Module& module) const;
  absl::StatusOr<const dxil::ShaderModule*> WithoutDebugInfo();

  Ingredients in_;
  Limits limits_;
  std::optional<absl::StatusOr<Container>> metadata_parts_;
  std::optional<dxil::ShaderModule> without_debug_info_;
};

}  // namespace dxilkit::container
