#include "container/text/trailer/lossless.h"

#include <algorithm>
#include <utility>

#include "bitcode/write/writer.h"
#include "container/build/rdat/rdat.h"
#include "container/build/recipes.h"
#include "container/format/bytes.h"
#include "container/format/digest.h"
#include "container/format/modules.h"
#include "container/format/root_signature/text.h"
#include "ir/support/hash_map.h"
#include "ir/support/status.h"

namespace dxilkit::container {
namespace {

// Over values and not their text, so that spacing and spelling are no edits. This layout is part of the stored format.
std::string FingerprintOf(const Settings& settings) {
  ByteWriter writer;
  const auto write = [&](std::string_view bytes) {
    writer.U32(static_cast<uint32_t>(bytes.size()));
    writer.Bytes(bytes);
  };
  write(settings.root_signature ? settings.root_signature->Serialize() : "");
  writer.U32(static_cast<uint32_t>(settings.names.size()));
  for (const ResourceName& name : settings.names) {
    const auto resource_class = static_cast<uint32_t>(name.binding.resource_class);
    for (const uint32_t word : {resource_class, name.id, name.binding.slot, name.binding.space}) writer.U32(word);
    write(name.name);
  }
  for (const Subobject& item : settings.subobjects.value_or(std::vector<Subobject>())) {
    for (const uint32_t word :
         {static_cast<uint32_t>(item.kind), item.flags, item.max_payload_bytes, item.max_attribute_bytes,
          item.max_recursion_depth, item.hit_group_type, static_cast<uint32_t>(item.exports.size())}) {
      writer.U32(word);
    }
    for (const std::string* text :
         {&item.name, &item.any_hit, &item.closest_hit, &item.intersection, &item.associated, &item.root_signature}) {
      write(*text);
    }
    for (const std::string& name : item.exports) write(name);
  }
  return Fingerprint(Md5(writer.Take()));
}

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

std::vector<ResourceName> NamesOf(const ir::Module* reflection, const dxil::Metadata* metadata) {
  if (reflection == nullptr || metadata == nullptr) return {};
  const absl::StatusOr<dxil::Metadata> reflected = dxil::ReadMetadata(*reflection);
  return reflected.ok() ? FindMissingNames(reflected->resources, metadata->resources) : std::vector<ResourceName>();
}

// The part holds the module's own encoding.
TrailerPart DescribeModulePart(const Part& part, const Container& container, Derivations& derivations) {
  TrailerPart described{.code = part.code, .source = PartSource::kModule};
  if (derivations.Derive(described, container) == part.data) return described;
  const size_t offset = FindBitcode(part.data, derivations.bitcode()).value_or(0);
  described.bitcode_offset = static_cast<uint32_t>(offset);
  described.data = std::string(part.data).erase(offset, derivations.bitcode().size());
  return described;
}

TrailerPart DescribeOtherPart(const Part& part, const Container& container, Derivations& derivations) {
  for (const PartSource source : {PartSource::kDerived, PartSource::kStripped, PartSource::kWithoutDebugInfo}) {
    TrailerPart described{.code = part.code, .source = source};
    if (CanComeFrom(part.code, source) && derivations.Derive(described, container) == part.data) return described;
  }
  return {.code = part.code, .data = part.data};
}

// Another producer's module is described as we encode it, since that is what assembling will give.
absl::Status DescribeParts(Container container, Derivations& derivations, Trailer& trailer) {
  const std::optional<PartCode> main_part = MainPart(container);
  bool is_changed = false;
  if (main_part) {
    ASSIGN_OR_RETURN(is_changed, ReplaceBitcode(container, *main_part, derivations.bitcode()));
  }
  trailer.has_container = true;
  trailer.minor_version = container.minor_version;
  if (SentinelState(container.digest) || (!is_changed && container.digest != TrueDigestOf(container))) {
    trailer.digest = container.digest;
  }
  HashSet<PartCode> seen;
  for (const Part& part : container.parts) {
    if (!seen.insert(part.code)) {
      trailer.parts.push_back({.code = part.code, .data = part.data});
    } else {
      trailer.parts.push_back(
          (part.code == main_part ? DescribeModulePart : DescribeOtherPart)(part, container, derivations));
    }
  }
  return absl::OkStatus();
}

// The stored parts, with empty ones holding the places of the rest.
Container StoredParts(const Trailer& trailer) {
  Container container{.digest = trailer.digest.value_or(Digest()), .minor_version = trailer.minor_version};
  for (const TrailerPart& part : trailer.parts) {
    container.parts.push_back({part.code, part.source == PartSource::kBytes ? part.data : std::string()});
  }
  return container;
}

// Nothing if a part cannot be derived, which only an edit can have caused.
std::optional<Container> WholeContainer(const Trailer& trailer, Derivations& derivations) {
  Container container = StoredParts(trailer);
  // The shader hash follows from the program, and the debug name from the hash.
  const auto turn_of = [](PartCode code) {
    return code == PartCode::kDebugName ? 2 : code == PartCode::kShaderHash ? 1 : 0;
  };
  for (const int turn : {0, 1, 2}) {
    for (size_t i = 0; i < trailer.parts.size(); ++i) {
      const TrailerPart& part = trailer.parts[i];
      if (part.source == PartSource::kBytes || turn_of(part.code) != turn) continue;
      std::optional<std::string> data = derivations.Derive(part, container);
      if (!data) return std::nullopt;
      container.parts[i].data = *std::move(data);
    }
  }
  if (!trailer.digest) container.digest = TrueDigestOf(container);
  return container;
}

Retained RetainedAfterEdit(Trailer trailer) {
  Retained retained{.container = StoredParts(trailer),
                    .subobjects = std::move(trailer.settings.subobjects),
                    .names = std::move(trailer.settings.names)};
  for (const TrailerPart& part : trailer.parts) {
    if (part.source == PartSource::kBytes) continue;
    if (part.code == PartCode::kProgram) retained.program_has_reflection = part.source == PartSource::kWithoutDebugInfo;
    if (part.code == PartCode::kRootSignature && !trailer.settings.root_signature)
      retained.container->Remove(part.code);
  }
  if (trailer.settings.root_signature) {
    retained.container->Set(PartCode::kRootSignature, trailer.settings.root_signature->Serialize());
  }
  // The entry may have been deleted, while a stored RDAT still has the subobjects.
  if (!retained.subobjects) retained.subobjects.emplace();
  return retained;
}

}  // namespace

absl::StatusOr<Trailer> DescribeInTrailer(const Container* container, const ir::Module* module,
                                          const ir::Module* reflection, const Limits& limits) {
  Trailer trailer;
  if (container != nullptr) trailer.settings = EditableParts(*container, limits);
  std::string bitcode;
  if (module != nullptr) {
    ASSIGN_OR_RETURN(bitcode, bitcode::WriteModule(*module));
    trailer.hints = StoredHints::Of(*module);
  }
  Derivations derivations(module, std::move(bitcode), trailer.settings, limits);
  trailer.settings.names = NamesOf(reflection, derivations.metadata());
  if (module != nullptr) trailer.module_fingerprint = Fingerprint(derivations.bitcode_hash());
  trailer.settings_fingerprint = FingerprintOf(trailer.settings);
  if (container != nullptr) RETURN_IF_ERROR(DescribeParts(*container, derivations, trailer));
  return trailer;
}

absl::StatusOr<Restored> RestoreFromTrailer(Trailer trailer, ir::Module* module, const Limits& limits) {
  std::string bitcode;
  if (module != nullptr) {
    trailer.hints.ApplyTo(*module);
    // A modern construct is an edit like any other; a pass may yet remove it.
    bitcode = bitcode::WriteModule(*module).value_or("");
  } else if (!trailer.module_fingerprint.empty()) {
    return Error("the text has a shader's trailer, but the module above it is missing");
  }
  Derivations derivations(module, std::move(bitcode), trailer.settings, limits);
  if (module != nullptr && Fingerprint(derivations.bitcode_hash()) != trailer.module_fingerprint) {
    trailer.hints.Withdraw(*module);
  } else if (FingerprintOf(trailer.settings) == trailer.settings_fingerprint) {
    if (!trailer.has_container) return Restored();
    std::optional<Container> container = WholeContainer(trailer, derivations);
    if (container && MainPart(*container).has_value() == (module != nullptr)) {
      return Restored{.retained = {.container = std::move(container)}};
    }
  }
  return Restored{.is_edited = true, .retained = RetainedAfterEdit(std::move(trailer))};
}

}  // namespace dxilkit::container
