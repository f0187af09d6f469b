#include "container/text/trailer/lossless.h"

#include <utility>

#include "bitcode/write/writer.h"
#include "container/format/digest.h"
#include "container/format/rdat/read.h"
#include "container/format/root_signature/text.h"
#include "container/text/trailer/fingerprints.h"
#include "container/text/trailer/syntax.h"
#include "ir/dxil/edit/strip.h"
#include "ir/support/hash_map.h"

namespace dxilkit::container {
namespace {

Settings EditableParts(const Container& container, const Limits& limits) {
  Settings settings;
  if (const std::string* data = container.Find(PartCode::kRootSignature)) {
    settings.root_signature = AsPrintableRootSignature(*data);
  }
  if (const std::string* data = container.Find(PartCode::kRuntimeData)) {
    absl::StatusOr<std::vector<Subobject>> subobjects = ReadRdatSubobjects(*data, limits);
    if (subobjects.ok() && !subobjects->empty()) settings.subobjects = *std::move(subobjects);
  }
  return settings;
}

PrintedShader Describe(const dxil::ShaderModule* shader, const HeaderComments& comments, const Settings& settings) {
  const dxil::Metadata* metadata = shader != nullptr ? shader->metadata() : nullptr;
  return {.stage = std::string(metadata != nullptr ? dxil::StageName(metadata->shader_model.kind) : ""),
          .hash = comments.hash,
          .tables = comments.tables,
          .setting_counts = {settings.root_signature ? 1U : 0U, static_cast<uint32_t>(settings.names.size()),
                             static_cast<uint32_t>(settings.subobjects ? settings.subobjects->size() : 0)}};
}

// Version 1 knew only the order of DXC's Linux build.
TieOrder TiesOf(const Trailer& trailer) { return trailer.version == 1 ? TieOrder::kLinux : TieOrder::kWindows; }

Recipes RecipesOf(const Trailer& trailer, const dxil::ShaderModule* shader, Encoding encoding, const Limits& limits) {
  Ingredients ingredients{.shader = shader, .encoding = std::move(encoding), .ties = TiesOf(trailer)};
  if (trailer.settings.root_signature) ingredients.root_signature = trailer.settings.root_signature->Serialize();
  if (trailer.settings.subobjects) ingredients.subobjects = *trailer.settings.subobjects;
  return {std::move(ingredients), limits};
}

PlannedPart PlanPart(const Part& part, const TrailerSource& source, bool has_debug_info, Recipes& recipes) {
  const auto comes_from = [&](PartSource from) {
    if (!CanComeFrom(part.code, from)) return false;
    const absl::StatusOr<std::string> made = recipes.Make({part.code, from}, *source.container);
    return made.ok() && *made == part.data;
  };
  if (part.code == MainPart(*source.container)) {
    if (comes_from(PartSource::kModule)) return {part.code, PartSource::kModule};
    const std::string_view bitcode = *recipes.Bitcode();
    const size_t offset = FindBitcode(part.data, bitcode).value_or(0);
    return {part.code, PartSource::kModule, std::string(part.data).erase(offset, bitcode.size()),
            static_cast<uint32_t>(offset)};
  }
  // Only a debug module has all that STAT and the program are made of.
  if (has_debug_info || (part.code != PartCode::kReflection && part.code != PartCode::kProgram)) {
    for (const PartSource from : {PartSource::kDerived, PartSource::kStripped, PartSource::kWithoutDebugInfo}) {
      if (comes_from(from)) return {part.code, from};
    }
  }
  return {.code = part.code, .data = part.data};
}

void DescribeContainer(const TrailerSource& source, Recipes& recipes, Trailer& trailer) {
  const Container& container = *source.container;
  trailer.has_container = true;
  trailer.minor_version = container.minor_version;
  trailer.container_fingerprint = Fingerprint(source.is_digest_true ? container.digest : TrueDigestOf(container));
  if (!source.is_digest_true) trailer.digest = container.digest;
  const bool has_debug_info = source.shader != nullptr && dxil::HasDebugInfo(source.shader->module());
  HashSet<PartCode> seen;
  for (const Part& part : container.parts) {
    trailer.parts.push_back(seen.insert(part.code) ? PlanPart(part, source, has_debug_info, recipes)
                                                   : PlannedPart{.code = part.code, .data = part.data});
  }
}

// The stored parts, with empty ones holding the places of the rest.
Container StoredParts(const Trailer& trailer) {
  Container container{.digest = trailer.digest.value_or(Digest()), .minor_version = trailer.minor_version};
  for (const PlannedPart& part : trailer.parts) {
    container.parts.push_back({part.code, part.source == PartSource::kBytes ? part.data : std::string()});
  }
  return container;
}

// Nothing if a part cannot be derived, or the whole is not what was printed.
std::optional<Container> WholeContainer(const Trailer& trailer, Recipes& recipes) {
  Container container = StoredParts(trailer);
  // The shader hash follows from the program, and the debug name from the hash.
  const auto turn_of = [](PartCode code) {
    return code == PartCode::kDebugName ? 2 : code == PartCode::kShaderHash ? 1 : 0;
  };
  for (const int turn : {0, 1, 2}) {
    for (size_t i = 0; i < trailer.parts.size(); ++i) {
      const PlannedPart& part = trailer.parts[i];
      if (part.source == PartSource::kBytes || turn_of(part.code) != turn) continue;
      absl::StatusOr<std::string> data = recipes.Make(part, container);
      if (!data.ok()) return std::nullopt;
      container.parts[i].data = *std::move(data);
    }
  }
  const Digest true_digest = TrueDigestOf(container);
  if (trailer.version >= 2 && Fingerprint(true_digest) != trailer.container_fingerprint) return std::nullopt;
  container.digest = trailer.digest.value_or(true_digest);
  return container;
}

Retained RetainedAfterEdit(const Trailer& trailer) {
  Retained retained{.container = StoredParts(trailer),
                    // The entry may have been deleted, while a stored RDAT still has the subobjects.
                    .subobjects = trailer.settings.subobjects.value_or(std::vector<Subobject>()),
                    .names = trailer.settings.names,
                    .ties = TiesOf(trailer)};
  for (const PlannedPart& part : trailer.parts) {
    if (part.source == PartSource::kBytes) continue;
    if (part.code == PartCode::kProgram) retained.program_has_reflection = part.source == PartSource::kWithoutDebugInfo;
    if (part.code == PartCode::kRootSignature && !trailer.settings.root_signature)
      retained.container->Remove(part.code);
  }
  if (trailer.settings.root_signature) {
    retained.container->Set(PartCode::kRootSignature, trailer.settings.root_signature->Serialize());
  }
  return retained;
}

// A trailer that is written by hand has only settings, and so nothing to pin.
bool IsPinBroken(const Trailer& trailer) {
  const bool was_printed = !trailer.pin.empty() || trailer.has_container || !trailer.settings_fingerprint.empty();
  return trailer.version >= 2 && was_printed && PinOf(trailer) != trailer.pin;
}

void NoteWhatChanged(const PrintedShader& printed, const PrintedShader& found, Notes& notes) {
  const auto differ = [](const std::string& a, const std::string& b) { return !a.empty() && !b.empty() && a != b; };
  const bool have_hashes = !printed.hash.empty() && !found.hash.empty();
  if (differ(printed.stage, found.stage)) {
    notes.Warn("the trailer's parts are those of a {} shader, and this is a {} shader", printed.stage, found.stage);
  } else if (have_hashes ? printed.hash != found.hash : differ(printed.tables, found.tables)) {
    notes.Warn("the trailer's parts seem to be another shader's: the comments above the module are not its own");
  }
  constexpr std::string_view kSettings[] = {"root signature", "name(s)", "subobject(s)"};
  for (size_t i = 0; i < std::size(kSettings); ++i) {
    if (found.setting_counts[i] >= printed.setting_counts[i]) continue;
    notes.Note("the trailer has lost {} {} since it was printed", printed.setting_counts[i] - found.setting_counts[i],
               kSettings[i]);
  }
}

}  // namespace

Trailer DescribeInTrailer(TrailerSource source, const Limits& limits) {
  Trailer trailer{.version = trailer_syntax::kVersion};
  if (source.container != nullptr) trailer.settings = EditableParts(*source.container, limits);
  Recipes recipes = RecipesOf(trailer, source.shader, {std::move(source.bitcode)}, limits);
  if (source.shader != nullptr) {
    trailer.hints = StoredHints::Of(source.shader->module());
    trailer.settings.names = FindMissingNames(source.reflection, *source.shader);
    trailer.module_fingerprint = Fingerprint(recipes.BitcodeHash());
    trailer.code_checksum = ChecksumOfCode(source.shader->module());
  }
  trailer.settings_fingerprint = FingerprintOf(trailer.settings);
  trailer.printed = Describe(source.shader, {}, trailer.settings);
  if (source.container != nullptr) DescribeContainer(source, recipes, trailer);
  return trailer;
}

void PinToListing(const HeaderComments& comments, Trailer& trailer) {
  trailer.printed.hash = comments.hash;
  trailer.printed.tables = comments.tables;
  trailer.pin = PinOf(trailer);
}

absl::StatusOr<Restored> RestoreFromTrailer(Trailer trailer, std::optional<ir::Module> module, std::string_view text,
                                            const Limits& limits, Notes& notes) {
  if (!module && !trailer.module_fingerprint.empty()) {
    return Error("the text has a shader's trailer, but the module above it is missing");
  }
  Restored restored;
  Encoding encoding;
  if (module) {
    trailer.hints.ApplyTo(*module);
    if (trailer.code_checksum.empty() || trailer.code_checksum == ChecksumOfCode(*module)) {
      // A modern construct is an edit like any other; a pass may yet remove it.
      encoding.bitcode = bitcode::WriteModule(*module).value_or("");
      encoding.hash = Md5(*encoding.bitcode);
    }
    restored.is_edited = !encoding.hash || Fingerprint(*encoding.hash) != trailer.module_fingerprint;
    if (restored.is_edited) trailer.hints.Withdraw(*module);
    restored.shader.emplace(*std::move(module), restored.is_edited);
  }
  const dxil::ShaderModule* shader = restored.shader ? &*restored.shader : nullptr;
  // An unedited module is the trailer's own, whatever stands above it.
  const HeaderComments comments = restored.is_edited ? HeaderComments::Of(text) : HeaderComments();
  NoteWhatChanged(trailer.printed, Describe(shader, comments, trailer.settings), notes);
  const bool is_pin_broken = IsPinBroken(trailer);
  if (is_pin_broken) {
    notes.Warn("a trailer entry that is not for editing was deleted or changed; a part that it stored is lost");
  }

  Recipes recipes = RecipesOf(trailer, shader, std::move(encoding), limits);
  if (!restored.is_edited && !is_pin_broken && FingerprintOf(trailer.settings) == trailer.settings_fingerprint) {
    if (!trailer.has_container) return restored;
    std::optional<Container> whole = WholeContainer(trailer, recipes);
    if (whole && MainPart(*whole).has_value() == (shader != nullptr)) {
      restored.retained.container = std::move(whole);
      return restored;
    }
    notes.Warn("the text is unedited, but the trailer does not give the container that it was printed from");
  }
  // An edit to the settings alone leaves the program as it was, and so nothing that describes it stale.
  restored.retained = RetainedAfterEdit(trailer);
  for (const PlannedPart& part : trailer.parts) {
    if (restored.is_edited || part.code != PartCode::kProgram || part.source == PartSource::kBytes) continue;
    restored.retained.container->Set(part.code, recipes.Make(part, {}).value_or(""));
  }
  restored.is_edited = true;
  if (restored.shader) restored.shader->MarkEdited();
  return restored;
}

}  // namespace dxilkit::container
