#include "container/build/recipes.h"

#include <algorithm>

#include "bitcode/write/writer.h"
#include "container/build/metadata_parts.h"
#include "container/build/reflection_module.h"
#include "container/format/small_parts.h"
#include "ir/dxil/edit/strip.h"

namespace dxilkit::container {
namespace {

absl::Status NoRecipe(PartCode code) { return InPart(code, Error("nothing is there to make it from")); }

}  // namespace

bool CanComeFrom(PartCode code, PartSource source) {
  if (source == PartSource::kBytes) return true;
  if (source != PartSource::kDerived) {
    return code == PartCode::kProgram || (code == PartCode::kDebugProgram && source == PartSource::kModule);
  }
  return code == PartCode::kRootSignature || code == PartCode::kReflection || code == PartCode::kShaderHash ||
         code == PartCode::kDebugName || std::count(std::begin(kDerivedParts), std::end(kDerivedParts), code) != 0;
}

absl::Status StripModule(dxil::ShaderModule& shader, const StripOptions& what) {
  const auto strip_debug_info = [](ir::Module& module) {
    dxil::StripDebugInfo(module);
    return true;
  };
  if (what.debug_info) RETURN_IF_ERROR(shader.Change(strip_debug_info));
  if (!what.reflection) return absl::OkStatus();
  return shader.Edit([](ir::Module& module, const dxil::Metadata& metadata) {
    dxil::StripReflection(module, metadata);
    return absl::OkStatus();
  });
}

absl::StatusOr<std::string_view> Recipes::Bitcode() {
  if (!in_.encoding.bitcode) {
    ASSIGN_OR_RETURN(in_.encoding.bitcode, bitcode::WriteModule(in_.shader->module()));
  }
  return *in_.encoding.bitcode;
}

const Digest& Recipes::BitcodeHash() {
  if (!in_.encoding.hash) in_.encoding.hash = Md5(Bitcode().value_or(""));
  return *in_.encoding.hash;
}

const absl::StatusOr<Container>& Recipes::MetadataParts() {
  if (!metadata_parts_) {
    const Container* before = in_.retained != nullptr ? &*in_.retained->container : nullptr;
    metadata_parts_ = DeriveParts(in_.shader->module(), *in_.shader->metadata(), in_.subobjects, limits_, in_.ties,
                                  before, in_.shader->requirements());
  }
  return *metadata_parts_;
}

absl::StatusOr<std::string> Recipes::Make(const PlannedPart& part, const Container& others) {
  if (part.source == PartSource::kBytes) return part.data;
  if (part.source == PartSource::kDerived) return Derive(part.code, others);
  if (in_.shader == nullptr) return NoRecipe(part.code);
  if (part.source == PartSource::kModule) {
    ASSIGN_OR_RETURN(const std::string_view bitcode, Bitcode());
    if (!part.data.empty()) return std::string(part.data).insert(part.bitcode_offset, bitcode);
    RETURN_IF_ERROR(in_.shader->metadata_status());
    return Program{DeriveProgramHeader(*in_.shader->metadata()), bitcode}.Serialize();
  }
  ASSIGN_OR_RETURN(const dxil::ShaderModule* program, WithoutDebugInfo());
  if (part.source == PartSource::kWithoutDebugInfo) return ProgramOf(program->module());
  dxil::ShaderModule stripped = *program;
  RETURN_IF_ERROR(StripModule(stripped, {.reflection = true}));
  return ProgramOf(stripped.module());
}

absl::StatusOr<std::string> Recipes::Derive(PartCode code, const Container& others) {
  if (code == PartCode::kRootSignature && in_.root_signature) return *in_.root_signature;
  if (code == PartCode::kShaderHash) return ShaderHash(others);
  if (code == PartCode::kDebugName && others.Has(PartCode::kShaderHash)) {
    ASSIGN_OR_RETURN(const HashPart hash, HashPart::Parse(*others.Find(PartCode::kShaderHash)));
    return DebugNamePart::After(hash.digest).Serialize();
  }
  if (in_.shader == nullptr || in_.shader->metadata() == nullptr) return NoRecipe(code);
  if (code == PartCode::kReflection) {
    ASSIGN_OR_RETURN(const dxil::ShaderModule* program, WithoutDebugInfo());
    ASSIGN_OR_RETURN(const ir::Module reflection, BuildReflectionModule(*program, in_.retained, in_.notes));
    return ProgramOf(reflection);
  }
  RETURN_IF_ERROR(MetadataParts().status());
  if (!MetadataParts()->Has(code)) return NoRecipe(code);
  return *MetadataParts()->Find(code);
}

absl::StatusOr<std::string> Recipes::ShaderHash(const Container& others) {
  if (in_.hashes_source) return HashPart{HashPart::kIncludesSource, BitcodeHash()}.Serialize();
  if (!others.Has(PartCode::kProgram)) return NoRecipe(PartCode::kShaderHash);
  ASSIGN_OR_RETURN(const Program program, Program::Parse(*others.Find(PartCode::kProgram)));
  return HashPart{.digest = program.bitcode == in_.encoding.bitcode ? BitcodeHash() : Md5(program.bitcode)}.Serialize();
}

absl::StatusOr<std::string> Recipes::ProgramOf(const ir::Module& module) const {
  ASSIGN_OR_RETURN(const std::string bitcode, bitcode::WriteModule(module));
  return Program{DeriveProgramHeader(*in_.shader->metadata()), bitcode}.Serialize();
}

absl::StatusOr<const dxil::ShaderModule*> Recipes::WithoutDebugInfo() {
  RETURN_IF_ERROR(in_.shader->metadata_status());
  if (!dxil::HasDebugInfo(in_.shader->module())) return in_.shader;
  if (!without_debug_info_)
    RETURN_IF_ERROR(StripModule(without_debug_info_.emplace(*in_.shader), {.debug_info = true}));
  RETURN_IF_ERROR(without_debug_info_->metadata_status());
  return &*without_debug_info_;
}

}  // namespace dxilkit::container
