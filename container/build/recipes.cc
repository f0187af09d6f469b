#include "container/build/recipes.h"

#include <algorithm>
#include <utility>

#include "bitcode/write/writer.h"
#include "container/build/metadata_parts.h"
#include "container/format/small_parts.h"
#include "ir/dxil/edit/strip.h"
#include "ir/support/status.h"

namespace dxilkit::container {
namespace {

absl::StatusOr<ir::Module> WithoutReflection(absl::StatusOr<ir::Module> module) {
  if (module.ok()) RETURN_IF_ERROR(dxil::StripReflection(*module));
  return module;
}

std::optional<std::string> DeriveDebugName(const Container& others) {
  const std::string* data = others.Find(PartCode::kShaderHash);
  if (data == nullptr) return std::nullopt;
  const absl::StatusOr<HashPart> hash = HashPart::Parse(*data);
  return hash.ok() ? std::optional(DebugNamePart::After(hash->digest).Serialize()) : std::nullopt;
}

}  // namespace

Derivations::Derivations(const ir::Module* module, std::string bitcode, const Settings& settings, const Limits& limits)
    : module_(module),
      bitcode_(std::move(bitcode)),
      bitcode_hash_(Md5(bitcode_)),
      settings_(settings),
      limits_(limits) {
  if (module == nullptr) return;
  absl::StatusOr<dxil::Metadata> metadata = dxil::ReadMetadata(*module);
  if (metadata.ok()) metadata_ = *std::move(metadata);
}

std::optional<std::string> Derivations::Derive(const TrailerPart& part, const Container& others) {
  switch (part.source) {
    case PartSource::kBytes:
      return part.data;
    case PartSource::kDerived:
      return DerivePlainPart(part.code, others);
    case PartSource::kModule:
      if (!part.data.empty()) return std::string(part.data).insert(part.bitcode_offset, bitcode_);
      return metadata_ ? std::optional(Program{DeriveProgramHeader(*metadata_), bitcode_}.Serialize()) : std::nullopt;
    case PartSource::kStripped:
      return ProgramPart(WithoutReflection(WithoutDebugInfo()));
    case PartSource::kWithoutDebugInfo:
      return ProgramPart(WithoutDebugInfo());
  }
  return std::nullopt;
}

std::optional<std::string> Derivations::DerivePlainPart(PartCode code, const Container& others) {
  if (code == PartCode::kRootSignature && settings_.root_signature) return settings_.root_signature->Serialize();
  if (code == PartCode::kShaderHash) return DeriveHash(others);
  if (code == PartCode::kDebugName) return DeriveDebugName(others);
  if (code == PartCode::kReflection && WithoutDebugInfo().ok()) {
    return ProgramPart(dxil::MakeReflectionModule(*WithoutDebugInfo()));
  }
  if (!metadata_) return std::nullopt;
  if (!derived_) {
    const std::span<const Subobject> subobjects =
        settings_.subobjects ? *settings_.subobjects : std::span<const Subobject>();
    derived_ = DeriveParts(*module_, *metadata_, subobjects, limits_).value_or(Container());
  }
  const std::string* data = derived_->Find(code);
  return data != nullptr ? std::optional(*data) : std::nullopt;
}

std::optional<std::string> Derivations::DeriveHash(const Container& others) const {
  const std::string* data = others.Find(PartCode::kProgram);
  if (data == nullptr) return std::nullopt;
  const absl::StatusOr<Program> program = Program::Parse(*data);
  if (!program.ok()) return std::nullopt;
  return HashPart{.digest = program->bitcode == bitcode_ ? bitcode_hash_ : Md5(program->bitcode)}.Serialize();
}

std::optional<std::string> Derivations::ProgramPart(const absl::StatusOr<ir::Module>& module) const {
  if (!module.ok()) return std::nullopt;
  const absl::StatusOr<std::string> bitcode = bitcode::WriteModule(*module);
  return bitcode.ok() ? std::optional(Program{DeriveProgramHeader(*metadata_), *bitcode}.Serialize()) : std::nullopt;
}

// Only a debug module has all that STAT and the program are made of.
const absl::StatusOr<ir::Module>& Derivations::WithoutDebugInfo() {
  if (without_debug_info_) return *without_debug_info_;
  if (!metadata_ || !dxil::HasDebugInfo(*module_)) return without_debug_info_.emplace(Error("not a debug module"));
  absl::StatusOr<ir::Module>& module = without_debug_info_.emplace(*module_);
  module->hints = {};
  dxil::StripDebugInfo(*module);
  return module;
}

}  // namespace dxilkit::container
