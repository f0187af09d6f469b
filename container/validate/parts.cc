#include "container/validate/parts.h"

#include <algorithm>

#include "bitcode/read/reader.h"
#include "container/build/metadata_parts.h"
#include "container/format/bytes.h"
#include "container/format/pipeline_state.h"
#include "container/format/program.h"
#include "container/format/rdat/read.h"
#include "container/format/signature.h"
#include "container/format/small_parts.h"
#include "container/validate/derived_parts.h"
#include "container/validate/settings.h"
#include "ir/support/hash_map.h"
#include "passes/validate/dxc_view.h"
#include "passes/validate/validate.h"

namespace dxilkit::container {
namespace {

using passes::Rule;

absl::Status CheckReadable(const Part& part, const Limits& limits) {
  switch (part.code) {
    case PartCode::kFeatures:
      return FeaturePart::Parse(part.data).status();
    case PartCode::kInputSignature:
    case PartCode::kOutputSignature:
    case PartCode::kThirdSignature:
      return SignaturePart::Parse(part.data).status();
    case PartCode::kPipelineState:
      return PipelineStatePart::Parse(part.data).status();
    case PartCode::kRuntimeData:
      return ReadRdatSubobjects(part.data, limits).status();
    case PartCode::kDebugName:
      return DebugNamePart::Parse(part.data).status();
    case PartCode::kShaderHash:
      return HashPart::Parse(part.data).status();
    default:
      return absl::OkStatus();
  }
}

void CheckShaderHash(const Container& container, passes::Report& report) {
  if (!container.Has(PartCode::kShaderHash) || !container.Has(PartCode::kProgram)) return;
  const absl::StatusOr<HashPart> hash = HashPart::Parse(*container.Find(PartCode::kShaderHash));
  const absl::StatusOr<Program> program = Program::Parse(*container.Find(PartCode::kProgram));
  if (hash.ok() && program.ok() && hash->flags == 0 && hash->digest != Md5(program->bitcode))
    report.Add(Rule::kStrictShaderHash, InPart(PartCode::kShaderHash, Error("it is not the hash of the DXIL part")));
}

// A version, then one or two strings, padded to a word.
bool IsCompilerVersion(std::string_view data) {
  constexpr size_t kSizeOffset = 12, kHeaderBytes = 16;
  const uint32_t size = ByteReader(data, kSizeOffset).U32();
  if (data.size() < kHeaderBytes || data.size() != AlignToWord(kHeaderBytes + uint64_t{size})) return false;
  const std::string_view strings = data.substr(kHeaderBytes, size);
  return data.find_first_not_of('\0', kHeaderBytes + size) == std::string_view::npos &&
         (size == 0 || (strings.back() == '\0' && std::count(strings.begin(), strings.end(), '\0') <= 2));
}

// Null if a shader of this kind may have the part.
const char* FindPartFault(const Part& part, bool is_library) {
  switch (part.code) {
    case PartCode::kInputSignature:
    case PartCode::kOutputSignature:
    case PartCode::kThirdSignature:
    case PartCode::kPipelineState:
    case PartCode::kRootSignature:
      return is_library ? "does not belong in a library" : nullptr;
    case PartCode::kCompilerVersion:
      if (is_library && !IsCompilerVersion(part.data)) return "is not a version and up to two strings";
      [[fallthrough]];
    case PartCode::kRuntimeData:
      return is_library ? nullptr : "belongs only in a library";
    case PartCode::kShaderHash:
      return part.data.size() == HashPart().Serialize().size() ? nullptr : "is not a flag word and a hash of 16 bytes";
    case PartCode::kFeatures:
    case PartCode::kProgram:
    case PartCode::kDebugProgram:
    case PartCode::kDebugName:
    case PartCode::kReflection:
    case PartCode::kLegacyReflection:
    case PartCode::kPrivate:
      return nullptr;
    default:
      return "does not belong in a shader";
  }
}

void CheckProgramHeaders(const Container& container, const dxil::Metadata& metadata, passes::Report& report) {
  const ProgramHeader wanted = DeriveProgramHeader(metadata);
  for (const PartCode code : {PartCode::kProgram, PartCode::kDebugProgram}) {
    if (!container.Has(code)) continue;
    const ProgramHeader header = Program::Parse(*container.Find(code)).value_or(Program{wanted}).header;
    if (header.model_major != wanted.model_major || header.model_minor != wanted.model_minor) {
      report.Add(Rule::kSmProgramVersion, {}, "the header of part {} has shader model {}.{}, but the module is {}",
                 PartName(code), header.model_major, header.model_minor, dxil::ProfileName(metadata.shader_model));
    } else if (header.shader_kind != wanted.shader_kind) {
      report.Add(Rule::kStrictProgramHeader, {}, "the header of part {} has stage {}, but the module is {}",
                 PartName(code), header.shader_kind, dxil::ProfileName(metadata.shader_model));
    }
  }
}

// A fault, unless it is a limit that was passed.
absl::Status AddUnreadable(Rule rule, const absl::Status& status, passes::Report& report) {
  if (absl::IsResourceExhausted(status)) return status;
  report.Add(rule, status);
  return absl::OkStatus();
}

// As DXC reads it, which is stricter about the sizes in the header, but finds zeros after the end.
absl::StatusOr<ir::Module> ReadAsDxcDoes(const Container& container, PartCode code, const Limits& limits,
                                         passes::Report& report) {
  const std::string& data = *container.Find(code);
  const absl::StatusOr<Program> program = Program::Parse(data);
  RETURN_IF_ERROR(InPart(code, program.status()));
  if (Program::StatedSize(data) > data.size() || program->bitcode.size() % kWordBytes != 0) {
    report.Add(Rule::kContainerContentInvalid, {},
               "part {} has {} bytes, but states {}, and {} of bitcode, which must be whole words", PartName(code),
               data.size(), Program::StatedSize(data), program->bitcode.size());
  }
  absl::StatusOr<ir::Module> module = bitcode::ReadModule(program->bitcode, limits);
  if (!module.ok()) {
    const absl::Status fault = InPart(code, module.status());
    if (absl::IsResourceExhausted(fault)) return fault;
    module = bitcode::ReadModule(std::string(program->bitcode).append(kWordBytes, '\0'), limits);
    if (!module.ok()) return fault;
    report.Add(Rule::kStrictProgramHeader, fault);
  }
  if (const char* fault = module->hints.tolerated_fault)
    report.Add(Rule::kBitcodeValid, {}, "the bitcode of part {} is damaged: {}", PartName(code), fault);
  return module;
}

}  // namespace

void CheckIntegrity(const Container& container, const Limits& limits, passes::Report& report) {
  HashSet<PartCode> seen;
  for (const Part& part : container.parts) {
    const bool is_new = seen.insert(part.code);
    report.Add(is_new ? Rule::kStrictPartReadable : Rule::kContainerPartRepeated,
               InPart(part.code, is_new ? CheckReadable(part, limits) : Error("it is repeated")));
  }
  CheckShaderHash(container, report);
  report.Add(Rule::kStrictPartReadable, ReadReflectionModule(container, limits).status());
  absl::StatusOr<dxil::Metadata> metadata;
  for (const PartCode code : {PartCode::kDebugProgram, PartCode::kProgram}) {
    if (!container.Has(code)) continue;
    const absl::StatusOr<ir::Module> module = ReadPartModule(container, code, limits);
    report.Add(Rule::kBitcodeValid, module.status());
    if (module.ok() && code == PartCode::kProgram) metadata = dxil::ReadMetadata(*module);
  }
  CheckRootSignaturePart(container, metadata.ok() ? &*metadata : nullptr, {}, report);
}

void CheckPartList(const Container& container, const dxil::Metadata& metadata, passes::Report& report) {
  HashSet<PartCode> seen;
  for (const Part& part : container.parts) {
    if (!seen.insert(part.code)) {
      report.Add(Rule::kContainerPartRepeated, {}, "part {} stands twice", PartName(part.code));
    } else if (const char* fault = FindPartFault(part, metadata.shader_model.is_library())) {
      report.Add(Rule::kContainerPartInvalid, {}, "part {0} {1}; dxil-container remove {0} takes it out",
                 PartName(part.code), fault);
    }
  }
}

void CheckParts(const Container& container, const dxil::ShaderModule& shader, const std::vector<ResourceName>& names,
                const Limits& limits, passes::Report& report) {
  passes::Report repeated;
  const std::optional<dxil::Metadata> corrected = passes::AsDxcLoadsIt(shader.module(), *shader.metadata(), repeated);
  const dxil::Metadata& metadata = corrected ? *corrected : *shader.metadata();
  // What follows from a faulty module is seldom worth comparing.
  if (!report.has_errors()) {
    const dxil::Requirements* known = corrected ? nullptr : shader.requirements();
    CheckDerivedParts(container, shader.module(), metadata,
                      known != nullptr ? *known : dxil::AnalyzeRequirements(shader.module(), metadata), limits, report);
  }
  CheckPartList(container, metadata, report);
  CheckProgramHeaders(container, metadata, report);
  if (!metadata.shader_model.is_library()) CheckRootSignaturePart(container, &metadata, names, report);
  CheckShaderHash(container, report);
  if (const std::string* name = container.Find(PartCode::kDebugName))
    report.Add(Rule::kStrictPartReadable, InPart(PartCode::kDebugName, DebugNamePart::Parse(*name).status()));
}

absl::StatusOr<ExaminedModules> ValidateContainer(const Container& container, const Limits& limits,
                                                  passes::Report& report) {
  ExaminedModules modules;
  if (!container.Has(PartCode::kProgram)) {
    if (!container.Has(PartCode::kRootSignature) || container.Has(PartCode::kFeatures))
      report.Add(Rule::kContainerPartMissing, {}, "the container has no part DXIL");
    CheckRootSignaturePart(container, nullptr, {}, report);
    return modules;
  }
  absl::StatusOr<ir::Module> program = ReadAsDxcDoes(container, PartCode::kProgram, limits, report);
  RETURN_IF_ERROR(AddUnreadable(Rule::kBitcodeValid, program.status(), report));
  if (container.Has(PartCode::kDebugProgram)) {
    absl::StatusOr<ir::Module> debug = ReadAsDxcDoes(container, PartCode::kDebugProgram, limits, report);
    RETURN_IF_ERROR(AddUnreadable(Rule::kBitcodeValid, debug.status(), report));
    if (debug.ok()) passes::CheckDebugVersion(modules.debug.emplace(*std::move(debug)), report);
  }
  if (!program.ok()) return modules;
  dxil::ShaderModule& shader = modules.program.emplace(*std::move(program));
  if (!passes::CheckSoundness(shader.module(), report)) return modules;
  shader.LearnRequirements();
  passes::ValidateProgram(shader.module(), shader.metadata(), report, shader.requirements());
  if (shader.metadata() == nullptr) return modules;
  const absl::StatusOr<ReflectionModule> reflection = ReadReflectionModule(container, limits);
  RETURN_IF_ERROR(AddUnreadable(Rule::kStrictPartReadable, reflection.status(), report));
  CheckParts(container, shader, FindMissingNames(reflection.value_or(nullptr).get(), shader), limits, report);
  return modules;
}

}  // namespace dxilkit::container
