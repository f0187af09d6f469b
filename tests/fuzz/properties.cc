#include "tests/fuzz/properties.h"

#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <optional>
#include <string>
#include <utility>

#include "bitcode/read/dump.h"
#include "bitcode/read/reader.h"
#include "bitcode/write/writer.h"
#include "container/format/digest.h"
#include "container/format/root_signature/text.h"
#include "container/reflect/reflection.h"
#include "container/shader.h"
#include "container/text/trailer/hints.h"
#include "container/validate/root_signature.h"
#include "dxilkit/analysis.h"
#include "dxilkit/parts.h"
#include "dxilkit/patch.h"
#include "dxilkit/validation.h"
#include "ir/analysis/verifier.h"
#include "ir/dxil/edit/new_resource.h"
#include "ir/support/status.h"
#include "ir/text/color.h"
#include "ir/text/graph.h"
#include "ir/text/parser.h"
#include "ir/text/printer.h"
#include "passes/runner.h"
#include "tests/fuzz/execution.h"
#include "tests/support/files.h"
#include "tests/support/records.h"
#include "tests/support/shaders.h"

namespace dxilkit::fuzz {
namespace {

using container::RootSignature;
using container::Shader;

void Require(bool holds, std::string_view property, std::string_view detail = {}) {
  if (holds) return;
  std::cerr << "property failed: " << property << "\n" << detail << "\n";
  std::abort();
}

template <typename T>
T Require(absl::StatusOr<T> result, std::string_view property) {
  Require(result.ok(), property, MessageOf(result.status()));
  return *std::move(result);
}

// Shows the first line that differs.
void RequireSameText(std::string_view first, std::string_view second, std::string_view property) {
  if (first == second) return;
  const auto at = static_cast<size_t>(std::mismatch(first.begin(), first.end(), second.begin(), second.end()).first -
                                      first.begin());
  const size_t start = first.substr(0, at).rfind('\n') + 1;
  const auto line_of = [&](std::string_view text) {
    return std::string(text.substr(start, text.find('\n', at) - start));
  };
  Require(false, property, line_of(first) + "\n" + line_of(second));
}

// Nothing if the text is past the limit.
std::optional<std::string> Print(const ir::Module& module, const Limits& limits) {
  std::string text;
  const absl::Status status = text::PrintModule(module, {.limits = limits}, text);
  Require(status.ok() || absl::IsResourceExhausted(status), "a module prints", MessageOf(status));
  return status.ok() ? std::optional(std::move(text)) : std::nullopt;
}

// Our encoding of a module may be larger than the input was, so it is read under the default limits.
void RequireBitcodeRoundTrip(const ir::Module& module, const std::string& written, const Limits& limits) {
  const ir::Module again = Require(bitcode::ReadModule(written), "what is written reads back");
  Require(Require(bitcode::WriteModule(again), "what is read writes") == written, "a second trip gives the same bytes");
  if (const auto text = Print(module, limits))
    RequireSameText(*text, Print(again, {}).value_or(""), "what is written prints the same");
}

// The parser folds constant expressions, so only the text of a parsed module is sure to stay the same.
void RequireTextRoundTrip(ir::Module module, bool was_parsed, const Limits& limits) {
  module.hints = {};  // They order `; preds`, and are not in the module's text.
  const std::optional<std::string> text = Print(module, limits);
  if (!text) return;
  ir::Module again = Require(text::ParseModule(*text), "what is printed parses");
  // As in LLVM, attachments print in the order in which their kinds were met, which only the trailer keeps.
  container::StoredHints{.attachment_kinds = container::StoredHints::Of(module).attachment_kinds}.ApplyTo(again);
  if (was_parsed) RequireSameText(*text, Print(again, {}).value_or(""), "what is printed parses back the same");
}

void RequireLoads(const absl::StatusOr<Saved>& saved) {
  if (saved.ok()) Require(Shader::Load(saved->bytes), "what is saved loads");
}

void UseContainerTool(std::string_view input, const LoadOptions& options) {
  if (const auto reflection = Reflect(input, options); reflection.ok()) {
    Require(!ToText(*reflection).empty() && !ToJson(*reflection).empty(), "a reflection renders");
  }
  VerifyContainer(input, options).IgnoreError();
  ExtractPart(input, "RTS0", options).IgnoreError();
  const StripOptions everything{true, true, true, true};
  for (const auto& changed : {SignContainer(input, options), StripParts(input, everything, options),
                              RemovePart(input, "PSV0", options), SetPart(input, "PRIV", "data", options)}) {
    if (changed.ok()) Require(container::Container::Parse(*changed), "a changed container parses");
  }
}

void UseDisassemblerAndAssembler(const Shader& shader) {
  shader.Print(TextForm::kPlain).IgnoreError();
  shader.Print(TextForm::kAnnotated).IgnoreError();
  if (const auto listing = shader.Print(TextForm::kLossless); listing.ok()) {
    Require(text::Colorize(*listing).size() >= listing->size(), "colours only add");
    RequireLoads(container::Assemble(*listing, {}, shader.options()));
  }
  std::string graph;
  if (shader.has_module()) text::PrintGraph(shader.module(), {.limits = shader.options().limits}, graph).IgnoreError();
}

// As an instrumenting tool does it: a new UAV, and a handle to each resource.
absl::Status Instrument(ir::Module& module) {
  const dxil::Resource counter{.resource_class = dxil::ResourceClass::kUAV,
                               .name = "counter",
                               .space = 99,
                               .kind = dxil::ResourceKind::kRawBuffer};
  ASSIGN_OR_RETURN(dxil::Metadata added, dxil::ReadMetadata(module));
  RETURN_IF_ERROR(dxil::AddResource(module, added, {.resource = counter}).status());
  dxil::WriteMetadata(module, added);
  const dxil::Metadata metadata = Require(dxil::ReadMetadata(module), "metadata reads after a resource is added");
  const std::vector<ir::GlobalId> functions = module.Definitions();
  if (functions.empty()) return absl::OkStatus();
  ir::Builder builder(module, functions[0]);
  builder.InsertAtStart(builder.body().entry());
  for (const dxil::Resource* resource : metadata.resources.InBindingOrder()) {
    RETURN_IF_ERROR(dxil::EmitHandle(builder, metadata.shader_model, *resource).status());
  }
  const absl::Status status = ir::Verify(module);
  Require(status.ok(), "new handles leave a sound module", MessageOf(status));
  return status;
}

// Losing the compiler's name is an edit, so all of the container is repaired, checked and built again.
void UseEdits(Shader shader) {
  shader.MoveResource("t0", "t9,space1").IgnoreError();
  shader.RemoveUnusedResources().IgnoreError();
  if (ir::Verify(shader.module()).ok()) {
    DispatchBriefly(shader.module());
    testing::ChangeModule(shader, Instrument).IgnoreError();
  }
  testing::ChangeModule(shader, [](ir::Module& module) {
    module.SetNamed("llvm.ident", {});
    return absl::OkStatus();
  }).IgnoreError();
  RequireLoads(shader.Save({.verbatim = true}));
  RequireLoads(shader.Save());
  const passes::PassOptions options{.limits = shader.options().limits};
  const auto legalize = [&](ir::Module& module) { return passes::RunPasses(module, "legalize", options).status(); };
  if (testing::ChangeModule(shader, legalize).ok()) {
    RequireLoads(std::move(shader).Save({.format = SaveFormat::kCHeader}));
  }
}

void RequireSpellingsAsListed(const dxilkit::Shader& shader) {
  const absl::StatusOr<std::string> listing = shader.Print(TextForm::kModule, /*verbatim=*/true);
  if (!listing.ok()) return;
  const Code code = shader.code();
  size_t place = 0;
  for (const Value instruction : code.Instructions()) {
    const std::string spelling = code.Spell(instruction);
    if (!spelling.ends_with("...")) place = listing->find(spelling, place);
    Require(place != std::string::npos, "an instruction is spelt as it is listed", spelling);
  }
}

// The module need not be sound.
void UseCode(const Code& code) {
  const Uses uses(code);
  const Handles handles(code);
  for (const Value function : code.Functions()) {
    const ControlFlow flow(code, function);
    for (const Value loop : flow.Loops()) Require(flow.BlocksOfLoop(loop).at(0) == loop, "a loop starts at its header");
    for (const Value instruction : code.Instructions(function)) {
      code.SourceOf(instruction);
      handles.TargetOf(instruction);
      for (const Uses::Use use : uses.Of(instruction))
        Require(code.FunctionOf(use.user) == function, "an instruction is used in its own function");
    }
  }
}

// The input is compared, patched, and linked as a library.
void UsePatches(std::string_view input, const LoadOptions& options) {
  const auto sample = [](std::string_view name) {
    return Require(dxilkit::Shader::Load(testing::ReadData(name)), "a sample loads");
  };
  static const dxilkit::Shader pixel = sample("edits/grade-3.dxil"), library = sample("patch/mod-1.dxil");
  const absl::StatusOr<dxilkit::Shader> shader = dxilkit::Shader::Load(input, options);
  if (!shader.ok()) return;
  const auto apply = [](const Patch& patch, dxilkit::Shader patched) {
    if (ApplyPatch(patch, patched).ok()) RequireLoads(patched.Save());
  };
  // Each takes as long as all other checks together, so an input gets one, chosen by its bytes.
  const size_t choice = std::hash<std::string_view>()(input);
  const bool is_first = choice % 2 == 0;
  switch (choice / 2 % 5) {
    case 0:
      if (const auto changes = Diff(*shader, *shader); changes.ok())
        Require(changes->empty(), "a shader is the same as itself", *changes);
      return Diff(pixel, *shader).IgnoreError();
    case 1:
      return apply({.libraries = {library}, .wraps = {{is_first ? "SV_Target0" : "SV_Position", "Shift"}}}, *shader);
    case 2:
      return apply({.libraries = {*shader}, .wraps = {{"SV_Target0", is_first ? "Shift" : "Layered"}}}, pixel);
    case 3:
      RequireSpellingsAsListed(*shader);
      return UseCode(shader->code());
    default:
      if (is_first) return apply({.constants = {{"b0+0", "1.0"}}}, *shader);
      return apply({.declarations = {"cbuffer Added { float3 a; }"}, .root_signature_clauses = "CBV(b1)"}, *shader);
  }
}

void RequireBothForms(const RootSignature& signature) {
  container::CheckRootSignature(signature).IgnoreError();
  const std::string bytes = signature.Serialize();
  Require(Require(RootSignature::Parse(bytes), "a serialized root signature parses") == signature,
          "its bytes give it back");
  const std::string text = container::PrintRootSignature(signature);
  const auto parsed = container::ParseRootSignatureText(text, signature.version);
  if (container::AsPrintableRootSignature(bytes))
    Require(parsed.ok() && *parsed == signature, "its text gives it back", text);
}

std::string_view PassesNamedIn(std::string_view input) {
  if (!input.starts_with(kPassesMark)) return "legalize";
  return input.substr(0, input.find('\n')).substr(kPassesMark.size());
}

}  // namespace

bool CheckBitstream(std::string_view input, const Limits& limits) {
  std::string dump;
  if (!bitcode::DumpRecords(input, limits, dump).ok()) return false;
  const testing::Records records = testing::DecodeRecords(input);
  // The dump looks inside blocks that a reader skips by their length, which may be wrong.
  if (records.empty() || records.back().code != testing::Record::kExit) return false;
  const testing::Records again = testing::DecodeRecords(testing::EncodeRecords(records));
  Require(again.size() >= records.size() && std::equal(records.begin(), records.end(), again.begin()),
          "records survive encoding");
  return true;
}

bool CheckModule(std::string_view input, const Limits& limits) {
  const absl::StatusOr<ir::Module> module = bitcode::ReadModule(input, limits);
  const absl::StatusOr<ir::Module> general = bitcode::ReadModule(input, limits, bitcode::Route::kGeneral);
  Require(module.status() == general.status(), "both routes give one error", MessageOf(general.status()));
  if (!module.ok()) return false;
  ir::Verify(*module).IgnoreError();
  const std::string written = Require(bitcode::WriteModule(*module), "what is read writes");
  Require(written == Require(bitcode::WriteModule(*general), "what is read writes"), "both routes give one module");
  RequireBitcodeRoundTrip(*module, written, limits);
  return true;
}

bool CheckModernModule(std::string_view input, const Limits& limits) {
  const absl::StatusOr<ir::Module> module = bitcode::ReadModernModule(input, limits);
  if (!module.ok()) return false;
  std::string text;
  text::PrintModule(*module, {.limits = limits}, text).IgnoreError();
  ir::Verify(*module).IgnoreError();
  if (const auto written = bitcode::WriteModule(*module); written.ok())
    Require(CheckModule(*written, {}), "what is written reads back", MessageOf(bitcode::ReadModule(*written).status()));
  return true;
}

bool CheckTools(std::string_view input, const Limits& limits) {
  const LoadOptions options{.limits = limits};
  std::string dump;
  container::DumpRecords(input, options, dump).IgnoreError();
  UseContainerTool(input, options);
  absl::StatusOr<Shader> shader = Shader::Load(input, options);
  if (!shader.ok()) return false;
  UseDisassemblerAndAssembler(*shader);
  RequireLoads(shader->Save());
  if (!shader->has_module()) return true;
  if (const auto saved = shader->Save({.format = SaveFormat::kBitcode, .verbatim = true}); saved.ok()) {
    Require(CheckModule(saved->bytes, {}), "saved bitcode reads");
  }
  UseEdits(*std::move(shader));
  UsePatches(input, options);
  return true;
}

bool CheckText(std::string_view input, const Limits& limits) {
  const absl::StatusOr<Shader> shader = Shader::Load(input, {.limits = limits});
  if (!shader.ok()) return false;
  if (shader->has_module()) {
    RequireTextRoundTrip(shader->module(), shader->input_kind() == InputKind::kText, limits);
    if (const auto written = bitcode::WriteModule(shader->module()); written.ok()) {
      Require(CheckModule(*written, {}), "what is written reads back",
              MessageOf(bitcode::ReadModule(*written).status()));
    }
  }
  shader->Print(TextForm::kLossless).IgnoreError();
  shader->Print(TextForm::kAnnotated).IgnoreError();
  RequireLoads(shader->Save({.verbatim = true}));
  RequireLoads(shader->Save());
  UsePatches(input, {.limits = limits});
  return true;
}

bool CheckRootSignature(std::string_view input, const Limits& /*limits*/) {
  using container::RootSignatureVersion;
  bool is_accepted = false;
  for (const auto& signature :
       {RootSignature::Parse(input), container::ParseRootSignatureText(input, RootSignatureVersion::k1_0),
        container::ParseRootSignatureText(input, RootSignatureVersion::k1_1)}) {
    if (signature.ok()) RequireBothForms(*signature);
    is_accepted |= signature.ok();
  }
  return is_accepted;
}

bool CheckPasses(std::string_view input, const Limits& limits) {
  absl::StatusOr<ir::Module> module = text::ParseModule(input, {.limits = limits});
  if (!module.ok() || !ir::Verify(*module).ok()) return false;
  passes::PassOptions options{.limits = limits, .input_is_verified = true};
  options.after_pass = [](const passes::Pass& pass, const ir::Module& result, auto /*time*/) {
    const absl::Status status = ir::Verify(result);
    Require(status.ok(), std::string(pass.name) + " leaves a sound module", MessageOf(status));
    return status;
  };
  const std::string_view names = PassesNamedIn(input);
  const ir::Module before = *module;
  DispatchBriefly(before);
  if (!passes::RunPasses(*module, names, options).ok()) return false;
  const std::string change = FindChangedResult(before, *module);
  Require(change.empty(), "passes keep results", change);
  DispatchBriefly(*module);
  RequireTextRoundTrip(*module, /*was_parsed=*/false, limits);
  if (names == "legalize")
    Require(CheckModule(Require(bitcode::WriteModule(*module), "a legal module writes"), {}), "it reads back");
  if (names == "lower") RequireLoads(Shader::FromModule(*std::move(module), {.limits = limits}).Save());
  return true;
}

bool CheckValidation(std::string_view input, const Limits& limits) {
  const LoadOptions options{.limits = limits};
  const absl::StatusOr<Validation> validation = Validate(input, {}, options);
  if (!validation.ok()) return false;
  const std::string findings = FindingsToText(*validation);
  Require(validation->is_valid != std::ranges::any_of(validation->findings, &Finding::is_error),
          "the verdict follows from the findings", findings);
  Require(!FindingsToJson(*validation).empty(), "findings render");

  const absl::StatusOr<Shader> shader = Shader::Load(input, options);
  if (!shader.ok() || shader->input_kind() != InputKind::kText) return true;
  // A trailer may give back the original unchecked.
  if (input.find("dxilkit") != std::string_view::npos) return true;
  const absl::StatusOr<Saved> saved = shader->Save();
  if (!saved.ok() || container::CheckDigest(saved->bytes) == DigestState::kZero) return true;
  const Validation of_signed = Require(Validate(saved->bytes), "what is signed gets a verdict");
  Require(of_signed.is_valid, "what is signed is valid", FindingsToText(of_signed));
  return true;
}

}  // namespace dxilkit::fuzz
