#include "container/part_edits.h"

#include <algorithm>
#include <utility>

#include "absl/functional/function_ref.h"
#include "bitcode/write/writer.h"
#include "container/build/rdat/rdat.h"
#include "container/format/modules.h"
#include "container/format/pipeline_state.h"
#include "container/format/program.h"
#include "container/format/signature.h"
#include "container/format/small_parts.h"
#include "container/validate/parts.h"
#include "ir/dxil/edit/strip.h"
#include "ir/support/hash_map.h"
#include "ir/support/limits.h"
#include "ir/support/status.h"

namespace dxilkit::container {
namespace {

// Does `work` on the input's container, and puts the file's name on any failure.
template <typename Result>
absl::StatusOr<Result> WithContainer(std::string_view bytes, const LoadOptions& options,
                                     absl::FunctionRef<absl::StatusOr<Result>(Container&, const Input&)> work) {
  const auto load_and_work = [&]() -> absl::StatusOr<Result> {
    ASSIGN_OR_RETURN(const Input input, Input::Identify(bytes, options.limits));
    ASSIGN_OR_RETURN(Container container, input.ParseContainer());
    return work(container, input);
  };
  absl::StatusOr<Result> result = load_and_work();
  RETURN_IF_ERROR(InFile(options.file_name, result.status()));
  return result;
}

absl::StatusOr<std::string> Edit(std::string_view bytes, const LoadOptions& options,
                                 absl::FunctionRef<absl::Status(Container&)> edit) {
  return WithContainer<std::string>(bytes, options,
                                    [&](Container& container, const Input&) -> absl::StatusOr<std::string> {
                                      RETURN_IF_ERROR(edit(container));
                                      return SerializeChanged(container);
                                    });
}

absl::StatusOr<PartCode> CodeOf(std::string_view name) {
  if (const std::optional<PartCode> code = ParsePartName(name)) return *code;
  return Error("'{}' is not a part's code, which has four characters, such as RTS0", name);
}

absl::StatusOr<PartCode> CodeOfPresent(const Container& container, std::string_view name) {
  ASSIGN_OR_RETURN(const PartCode code, CodeOf(name));
  if (container.Has(code)) return code;
  std::string present;
  for (const Part& part : container.parts) present += " " + PartName(part.code);
  return Error("there is no part {}; the container has{}", PartName(code), present.empty() ? " none" : present);
}

absl::StatusOr<std::string> RootSignatureIn(std::string_view data) {
  if (!data.starts_with(kContainerMagic)) return std::string(data);
  const absl::StatusOr<Container> container = Container::Parse(data);
  RETURN_IF_ERROR(At("the new root signature", container.status()));
  if (const std::string* part = container->Find(PartCode::kRootSignature)) return *part;
  return Error("the container that should hold the new root signature has no part RTS0");
}

// Debug info or reflection may also be in the program itself.
absl::Status StripProgram(Container& container, const StripOptions& strip, const Limits& limits) {
  if (!container.Has(PartCode::kProgram) || !(strip.debug_info || strip.reflection)) return absl::OkStatus();
  ASSIGN_OR_RETURN(ir::Module module, ReadPartModule(container, PartCode::kProgram, limits));
  const bool strips_debug_info = strip.debug_info && dxil::HasDebugInfo(module);
  const bool strips_reflection = strip.reflection && dxil::HasReflection(module);
  if (!strips_debug_info && !strips_reflection) return absl::OkStatus();
  module.hints = {};
  if (strips_debug_info) dxil::StripDebugInfo(module);
  if (strips_reflection) RETURN_IF_ERROR(dxil::StripReflection(module));
  ASSIGN_OR_RETURN(const std::string bitcode, bitcode::WriteModule(module));
  return ReplaceBitcode(container, PartCode::kProgram, bitcode).status();
}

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

bool HasStaleHash(const Container& container) {
  if (!container.Has(PartCode::kShaderHash) || !container.Has(PartCode::kProgram)) return false;
  const absl::StatusOr<HashPart> hash = HashPart::Parse(*container.Find(PartCode::kShaderHash));
  const absl::StatusOr<Program> program = Program::Parse(*container.Find(PartCode::kProgram));
  return hash.ok() && program.ok() && hash->flags == 0 && hash->digest != Md5(program->bitcode);
}

std::vector<std::string> FindPartFaults(const Container& container, const Limits& limits) {
  std::vector<std::string> faults;
  const auto report = [&](const absl::Status& status) {
    if (!status.ok()) faults.emplace_back(MessageOf(status));
  };
  HashSet<PartCode> seen;
  for (const Part& part : container.parts) {
    report(InPart(part.code, seen.insert(part.code) ? CheckReadable(part, limits) : Error("it is repeated")));
  }
  if (HasStaleHash(container)) report(InPart(PartCode::kShaderHash, Error("it is not the hash of the DXIL part")));
  report(ReadReflectionModule(container, limits).status());
  if (container.Has(PartCode::kDebugProgram))
    report(ReadPartModule(container, PartCode::kDebugProgram, limits).status());
  absl::StatusOr<ir::Module> program;
  if (container.Has(PartCode::kProgram)) {
    program = ReadPartModule(container, PartCode::kProgram, limits);
    report(program.status());
  }
  for (ir::Diagnostic& fault : CheckRootSignaturePart(container, program.ok() ? &*program : nullptr)) {
    faults.push_back(std::move(fault.message));
  }
  return faults;
}

}  // namespace

absl::StatusOr<std::string> ExtractPart(std::string_view bytes, std::string_view part, const LoadOptions& options) {
  return WithContainer<std::string>(bytes, options,
                                    [&](Container& container, const Input&) -> absl::StatusOr<std::string> {
                                      ASSIGN_OR_RETURN(const PartCode code, CodeOfPresent(container, part));
                                      return *container.Find(code);
                                    });
}

absl::StatusOr<std::string> RemovePart(std::string_view bytes, std::string_view part, const LoadOptions& options) {
  return Edit(bytes, options, [&](Container& container) -> absl::Status {
    ASSIGN_OR_RETURN(const PartCode code, CodeOfPresent(container, part));
    container.Remove(code);
    return absl::OkStatus();
  });
}

absl::StatusOr<std::string> SetPart(std::string_view bytes, std::string_view part, std::string_view data,
                                    const LoadOptions& options) {
  return Edit(bytes, options, [&](Container& container) -> absl::Status {
    ASSIGN_OR_RETURN(const PartCode code, CodeOf(part));
    const uint64_t limit = options.limits.max_input_bytes;
    if (data.size() > limit) return LimitError("the new part", "max_input_bytes", limit);
    if (code == PartCode::kRootSignature) {
      ASSIGN_OR_RETURN(std::string signature, RootSignatureIn(data));
      container.Set(code, std::move(signature));
    } else {
      ReplaceProgram(container, code, std::string(data));
    }
    return absl::OkStatus();
  });
}

absl::StatusOr<std::string> Strip(std::string_view bytes, const StripOptions& strip, const LoadOptions& options) {
  const std::pair<bool, PartCode> removals[] = {
      {strip.debug_info, PartCode::kDebugProgram},      {strip.debug_info, PartCode::kSourceInfo},
      {strip.debug_info, PartCode::kPdbInfo},           {strip.debug_info, PartCode::kLegacyDebugInfo},
      {strip.reflection, PartCode::kReflection},        {strip.reflection, PartCode::kLegacyReflection},
      {strip.root_signature, PartCode::kRootSignature}, {strip.private_data, PartCode::kPrivate}};
  return Edit(bytes, options, [&](Container& container) {
    for (const auto& [is_wanted, code] : removals) {
      if (is_wanted) container.Remove(code);
    }
    return StripProgram(container, strip, options.limits);
  });
}

absl::StatusOr<std::string> Sign(std::string_view bytes, const LoadOptions& options) {
  return WithContainer<std::string>(bytes, options,
                                    [](Container& container, const Input&) { return SerializeSigned(container); });
}

absl::StatusOr<Verdict> Verify(std::string_view bytes, const LoadOptions& options) {
  return WithContainer<Verdict>(bytes, options, [&](Container& container, const Input& input) {
    Verdict verdict{.digest = CheckDigest(input.bytes()), .faults = FindPartFaults(container, options.limits)};
    if (verdict.digest == DigestState::kWrong) {
      verdict.faults.emplace(verdict.faults.begin(),
                             "the digest is wrong: the container was changed after it was signed");
    } else if (verdict.digest == DigestState::kZero && input.kind() != InputKind::kPdb) {
      verdict.faults.emplace(verdict.faults.begin(), "the digest is zero: Direct3D 12 refuses an unsigned container");
    }
    return verdict;
  });
}

}  // namespace dxilkit::container
