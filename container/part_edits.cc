// The functions of dxilkit/parts.h that leave the code alone.
#include <utility>

#include "absl/functional/function_ref.h"
#include "container/build/rebuild.h"
#include "container/build/recipes.h"
#include "container/format/bytes.h"
#include "container/format/digest.h"
#include "container/format/input/input.h"
#include "container/format/input/pdb.h"
#include "container/format/root_signature/text.h"
#include "container/validate/parts.h"
#include "dxilkit/parts.h"
#include "ir/dxil/edit/strip.h"
#include "ir/support/limits.h"
#include "ir/support/scan.h"

namespace dxilkit {

using namespace container;

namespace {

// Does `work` on the input, and puts the file's name on any failure.
template <typename Result>
absl::StatusOr<Result> WithInput(std::string_view bytes, const LoadOptions& options,
                                 absl::FunctionRef<absl::StatusOr<Result>(const Input&)> work) {
  const absl::StatusOr<Input> input = Input::Identify(bytes, options);
  absl::StatusOr<Result> result = input.ok() ? work(*input) : input.status();
  RETURN_IF_ERROR(InFile(options.file_name, result.status()));
  return result;
}

absl::StatusOr<std::string> Edit(std::string_view bytes, const LoadOptions& options,
                                 absl::FunctionRef<absl::Status(Container&, Notes&)> edit,
                                 std::string (*serialize)(const Container&) = SerializeChanged) {
  return WithInput<std::string>(bytes, options, [&](const Input& input) -> absl::StatusOr<std::string> {
    Notes notes(options);
    ASSIGN_OR_RETURN(Container container, input.TakeContainer(notes));
    RETURN_IF_ERROR(edit(container, notes));
    return serialize(container);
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

absl::StatusOr<std::string> RootSignatureIn(std::string_view data, const LoadOptions& options) {
  // The binary form starts with its version.
  if (ByteReader(data).U32() <= UINT8_MAX && data.find('\0') != std::string_view::npos) return std::string(data);
  const absl::StatusOr<Input> input = Input::Identify(data, {.limits = options.limits, .on_note = options.on_note});
  if (input.ok() && input->has_container()) {
    const absl::StatusOr<Container> container = input->ParseContainer();
    RETURN_IF_ERROR(At("the new root signature", container.status()));
    if (const std::string* part = container->Find(PartCode::kRootSignature)) return *part;
    return Error("the container that should hold the new root signature has no part RTS0");
  }
  // The binary form always has zeros. What has none is text, even if it cannot be read as such.
  if (!input.ok() && !data.empty() && data.find('\0') == std::string_view::npos)
    return At("the new root signature", input.status());
  if (data.empty() || !input.ok() || input->kind() != InputKind::kText) return std::string(data);
  std::string_view text = input->bytes();
  ConsumePrefix(text, "\xEF\xBB\xBF");
  ASSIGN_OR_RETURN(const RootSignature signature,
                   ParseRootSignatureText(text, std::nullopt, {"the new root signature"}));
  return signature.Serialize();
}

absl::Status WarnIfInvalid(const Container& container, const LoadOptions& options, Notes& notes) {
  constexpr size_t kMaxWarnings = 5;
  if (IsPreDxil(container)) return absl::OkStatus();
  ASSIGN_OR_RETURN(const std::vector<passes::Rule> allowed, passes::ParseAllowedRules(options.allowed_rules));
  passes::Report report({.is_strict = false, .allowed = allowed, .wants_first_errors = true});
  const absl::StatusOr<ExaminedModules> modules = ValidateContainer(container, Bounded(options.limits), report);
  if (!modules.ok()) notes.Warn("the result could not be validated: {}", MessageOf(modules.status()));
  for (const passes::Fault& fault : std::span(report.faults()).first(std::min(report.faults().size(), kMaxWarnings))) {
    const bool has_module = modules.ok() && modules->program;
    notes.Warn(
        "the result is not valid: {} [{}]",
        has_module ? ir::DescribeInModule(modules->program->module(), fault.diagnostic) : fault.diagnostic.message,
        passes::RowOf(fault.rule).name);
  }
  return absl::OkStatus();
}

// Debug info or reflection may also be in the program itself.
absl::Status StripProgram(Container& container, const StripOptions& strip, const Limits& limits, Notes& notes) {
  if (!container.Has(PartCode::kProgram) || !(strip.debug_info || strip.reflection)) return absl::OkStatus();
  ASSIGN_OR_RETURN(ir::Module module, ReadPartModule(container, PartCode::kProgram, limits));
  dxil::ShaderModule shader(std::move(module));
  const bool has_reflection = shader.metadata() != nullptr && dxil::HasReflection(*shader.metadata());
  RETURN_IF_ERROR(StripModule(shader, {.debug_info = strip.debug_info && dxil::HasDebugInfo(shader.module()),
                                       .reflection = strip.reflection && has_reflection}));
  if (!shader.is_edited()) return absl::OkStatus();
  Recipes recipes({.shader = &shader}, limits);
  ASSIGN_OR_RETURN(const std::string_view bitcode, recipes.Bitcode());
  NoteStaleParts(container, notes);
  return ReplaceBitcode(container, PartCode::kProgram, bitcode);
}

}  // namespace

absl::StatusOr<std::string> ExtractPart(std::string_view bytes, std::string_view part, const LoadOptions& options) {
  return WithInput<std::string>(bytes, options, [&](const Input& input) -> absl::StatusOr<std::string> {
    ASSIGN_OR_RETURN(const Container container, input.ParseContainer());
    ASSIGN_OR_RETURN(const PartCode code, CodeOfPresent(container, part));
    return *container.Find(code);
  });
}

absl::StatusOr<std::string> RemovePart(std::string_view bytes, std::string_view part, const LoadOptions& options) {
  return Edit(bytes, options, [&](Container& container, Notes& notes) -> absl::Status {
    ASSIGN_OR_RETURN(const PartCode code, CodeOfPresent(container, part));
    container.Remove(code);
    return WarnIfInvalid(container, options, notes);
  });
}

absl::StatusOr<std::string> SetPart(std::string_view bytes, std::string_view part, std::string_view data,
                                    const LoadOptions& options) {
  return Edit(bytes, options, [&](Container& container, Notes& notes) -> absl::Status {
    ASSIGN_OR_RETURN(const PartCode code, CodeOf(part));
    const uint64_t limit = Bounded(options.limits).max_input_bytes;
    if (data.size() > limit) return LimitError("the new part", "max_input_bytes", limit);
    if (code == PartCode::kRootSignature) {
      ASSIGN_OR_RETURN(std::string signature, RootSignatureIn(data, options));
      container.Set(code, std::move(signature));
    } else if (code == PartCode::kReflection && BinaryKind(data) == InputKind::kReflection) {
      ASSIGN_OR_RETURN(std::string reflection,
                       ExtractPart(data, part, {.file_name = "the new part", .limits = options.limits}));
      container.Set(code, std::move(reflection));
    } else {
      if (code == PartCode::kProgram && container.Has(code) && *container.Find(code) != data)
        NoteStaleParts(container, notes);
      ReplaceProgram(container, code, std::string(data));
    }
    return WarnIfInvalid(container, options, notes);
  });
}

absl::StatusOr<std::string> StripParts(std::string_view bytes, const StripOptions& strip, const LoadOptions& options) {
  const std::pair<bool, PartCode> removals[] = {
      {strip.debug_info, PartCode::kDebugProgram},      {strip.debug_info, PartCode::kSourceInfo},
      {strip.debug_info, PartCode::kPdbInfo},           {strip.debug_info, PartCode::kLegacyDebugInfo},
      {strip.reflection, PartCode::kReflection},        {strip.reflection, PartCode::kLegacyReflection},
      {strip.root_signature, PartCode::kRootSignature}, {strip.private_data, PartCode::kPrivate}};
  return Edit(bytes, options, [&](Container& container, Notes& notes) {
    for (const auto& [is_wanted, code] : removals) {
      if (is_wanted) container.Remove(code);
    }
    const std::string* kept = container.Find(PartCode::kPrivate);
    if (strip.debug_info && kept != nullptr && kept->starts_with(kPdbSignature)) {
      notes.Warn("part PRIV still holds a PDB, which may have the sources; strip --private removes it");
    }
    return StripProgram(container, strip, Bounded(options.limits), notes);
  });
}

absl::StatusOr<std::string> SignContainer(std::string_view bytes, const LoadOptions& options) {
  return Edit(
      bytes, options, [](Container&, Notes&) { return absl::OkStatus(); }, SerializeSigned);
}

absl::StatusOr<Verdict> VerifyContainer(std::string_view bytes, const LoadOptions& options) {
  return WithInput<Verdict>(bytes, options, [&](const Input& input) -> absl::StatusOr<Verdict> {
    ASSIGN_OR_RETURN(const Container container, input.ParseContainer());
    Verdict verdict{.digest = CheckDigest(input.bytes())};
    // Older PDBs carry the digest of the shader that they describe.
    if (!OnlyDescribesShader(input.kind())) {
      if (verdict.digest == DigestState::kWrong)
        verdict.faults.emplace_back("the digest is wrong: the container was changed after it was signed");
      if (verdict.digest == DigestState::kZero)
        verdict.faults.emplace_back("the digest is zero: Direct3D 12 refuses an unsigned container");
    }
    passes::Report report({.wants_first_errors = true});
    CheckIntegrity(container, input.limits(), report);
    for (const passes::Fault& fault : report.faults()) verdict.faults.push_back(Printable(fault.diagnostic.message));
    return verdict;
  });
}

}  // namespace dxilkit
