// Loading a shader. Editing, saving, validating and printing have files of their own.
#include "container/shader.h"

#include <utility>

#include "bitcode/read/reader.h"
#include "bitcode/write/writer.h"
#include "container/format/digest.h"
#include "container/format/input/mishaps.h"
#include "container/format/program.h"
#include "container/text/trailer/lossless.h"
#include "ir/dxil/analysis/handles.h"
#include "ir/dxil/ops/op_calls.h"
#include "ir/support/jobs.h"
#include "ir/text/parser.h"

namespace dxilkit::container {
namespace {

// Its type is that of its first call; the checks say if that is wrong.
bool DeclareOperation(ir::Module& module, ir::GlobalId function) {
  const dxil::OpInfo* info = dxil::FindOpClass(module.NameOf(function));
  if (info != nullptr) module[function].attributes = dxil::OpAttributes(module, *info);
  return info != nullptr;
}

bool DeclareAnything(ir::Module& module, ir::GlobalId function) {
  return DeclareOperation(module, function) || !dxil::IsOpFunction(module, function);
}

bool IsEmpty(const ir::Module& module) {
  return module.global_id_count() == 0 && module.named_metadata.empty() && module.triple.empty() &&
         module.data_layout.empty();
}

// A name that fits no resource, or one that the module names, would otherwise vanish.
void NoteUnusedNames(const std::optional<dxil::ShaderModule>& shader, Retained& retained, Notes& notes) {
  for (const ResourceName& name : shader ? retained.FollowNames(*shader, ResourceChange::kAny) : *retained.names) {
    notes.Warn("the trailer's name \"{}\" is for {} with id {}, and there is no such resource", name.name,
               SpellBinding(name.binding), name.id);
  }
  if (!shader || shader->metadata() == nullptr) return;
  const dxil::ResourceIndex index(shader->module(), shader->metadata()->resources);
  for (const ResourceName& name : *retained.names) {
    const dxil::Resource& resource = *index.WithId(name.binding.resource_class, name.id);
    if (RegisterOf(resource) != name.binding || resource.name.empty() || resource.name == name.name) continue;
    notes.Note("the module's name for {} replaces the trailer's \"{}\"", dxil::Describe(resource), name.name);
  }
}

}  // namespace

absl::StatusOr<Shader> Shader::Load(std::string_view bytes, const LoadOptions& options) {
  const absl::StatusOr<Input> input = Input::Identify(bytes, options);
  RETURN_IF_ERROR(InFile(options.file_name, input.status()));
  return Load(*input, options);
}

absl::StatusOr<Shader> Shader::Load(const Input& input, const LoadOptions& options, bool keep_positions) {
  Shader shader(input.kind(), options);
  shader.notes_ = input.notes();
  const bool is_text = input.kind() == InputKind::kText;
  RETURN_IF_ERROR(
      InFile(options.file_name, is_text ? shader.LoadText(input.bytes(), keep_positions) : shader.LoadBinary(input)));
  return shader;
}

absl::StatusOr<Shader> Shader::LoadWithPartsFrom(std::string_view text, std::string_view original,
                                                 const LoadOptions& options) {
  Shader shader(InputKind::kText, options);
  const auto pass_on = [&](Severity severity, std::string_view note) {
    shader.notes_.Add(severity, fmt::format("the original: {}", note));
  };
  const auto load = [&]() -> absl::Status {
    ASSIGN_OR_RETURN(const Input input, Input::Identify(text, {.limits = options.limits}));
    if (input.kind() != InputKind::kText) return Error("this is no listing, so it takes no parts from an original");
    const absl::StatusOr<std::string> lent =
        Disassemble(original, TextForm::kLossless,
                    {.limits = options.limits, .on_note = pass_on, .array_name = options.array_name});
    RETURN_IF_ERROR(At("the original", lent.status()));
    shader.lender_ = std::make_shared<const Lender>(Lender{std::string(original), options.array_name});
    return shader.LoadText(input.bytes(), /*keep_positions=*/true, *lent);
  };
  RETURN_IF_ERROR(InFile(options.file_name, load()));
  return shader;
}

Shader Shader::FromModule(ir::Module module, const LoadOptions& options) {
  Shader shader(InputKind::kText, options);
  shader.shader_.emplace(std::move(module), /*is_edited=*/true);
  return shader;
}

absl::Status Shader::LoadBinary(const Input& input) {
  ir::Module module;
  if (input.has_container()) {
    ASSIGN_OR_RETURN(retained_.container, input.ParseContainer());
    Container& container = *retained_.container;
    absl::StatusOr<ir::Module> read;
    std::optional<DigestState> digest;
    const auto read_module = [&] {
      if (MainPart(container)) read = ReadPartModule(container, *MainPart(container), options_.limits);
    };
    const auto check_digest = [&] {
      if (!OnlyDescribesShader(input.kind())) digest = CheckDigest(input.bytes());
    };
    RunJobs(options_.on_threads, {read_module, check_digest});
    if (digest) input.NoteLosses(*digest, container, notes_);
    is_digest_true_ = digest == DigestState::kTrue;
    if (!MainPart(container)) return IsPreDxil(container) || !digest ? ExpectModule() : absl::OkStatus();
    ASSIGN_OR_RETURN(module, std::move(read));
  } else if (bitcode::IsModernBitcode(input.bytes())) {
    ASSIGN_OR_RETURN(module, bitcode::ReadModernModule(input.bytes(), options_.limits));
  } else {
    Program program{.bitcode = input.bytes()};
    if (input.kind() == InputKind::kProgramPart) {
      ASSIGN_OR_RETURN(program, Program::Parse(input.bytes()));
    }
    ASSIGN_OR_RETURN(module, bitcode::ReadModule(program.bitcode, options_.limits));
    bare_bitcode_ = program.bitcode;
  }
  module.file_name = options_.file_name;
  // Like text without a trailer, modern bitcode is not yet as DXIL has it.
  shader_.emplace(std::move(module), /*is_edited=*/bitcode::IsModernBitcode(input.bytes()));
  return absl::OkStatus();
}

absl::Status Shader::LoadText(std::string_view text, bool keep_positions, std::optional<std::string_view> lent) {
  text::ParseOptions parse{.limits = options_.limits,
                           .keep_positions = keep_positions,
                           .define_struct = dxil::DxType,
                           .declare_function = options_.will_be_linked ? DeclareAnything : DeclareOperation};
  if (!options_.file_name.empty()) parse.file_name = options_.file_name;
  absl::StatusOr<ir::Module> parsed = text::ParseModule(text, parse);
  absl::StatusOr<std::optional<Trailer>> found = ParseTrailer(text, parse.file_name, notes_);
  if (!parsed.ok() || !found.ok()) RETURN_IF_ERROR(NameMishap(text, parse.file_name));
  if (!parsed.ok() && !found.ok()) {
    return {parsed.status().code(), fmt::format("{}\n{}", MessageOf(parsed.status()), MessageOf(found.status()))};
  }
  ASSIGN_OR_RETURN(std::optional<Trailer> trailer, std::move(found));
  ASSIGN_OR_RETURN(std::optional<ir::Module> module, std::move(parsed));
  if (lent && trailer) notes_.Note("the text has a trailer of its own, so the original only shows which faults it had");
  if (lent && !trailer) {
    ASSIGN_OR_RETURN(trailer, ParseTrailer(*lent, "the original", notes_));
  } else if (trailer && trailer->digest && !SentinelState(*trailer->digest)) {
    notes_.Warn(kWrongDigestWarning);
  }

  if (!trailer || !trailer->has_container) comments_ = HeaderComments::Of(text);
  if (!trailer) {
    shader_.emplace(*std::move(module), /*is_edited=*/true);
    return absl::OkStatus();
  }
  if (IsEmpty(*module) && trailer->module_fingerprint != Fingerprint(Md5(bitcode::WriteModule(*module).value_or("")))) {
    module.reset();
  }
  is_digest_true_ = !trailer->digest;
  ASSIGN_OR_RETURN(Restored restored,
                   RestoreFromTrailer(*std::move(trailer), std::move(module), text, options_.limits, notes_));
  shader_ = std::move(restored.shader);
  retained_ = std::move(restored.retained);
  has_edited_settings_ = restored.is_edited;
  if (!shader_ && !retained_.container) retained_.container.emplace();
  if (restored.is_edited) NoteUnusedNames(shader_, retained_, notes_);
  return absl::OkStatus();
}

const std::string* Shader::root_signature() const {
  const dxil::Metadata* metadata = shader_ ? shader_->metadata() : nullptr;
  if (metadata != nullptr && !metadata->root_signature.empty()) return &metadata->root_signature;
  return retained_.container ? retained_.container->Find(PartCode::kRootSignature) : nullptr;
}

absl::StatusOr<std::vector<Subobject>> Shader::Subobjects() const { return retained_.Subobjects(options_.limits); }

absl::Status Shader::ExpectModule() const {
  return shader_ ? absl::OkStatus() : InFile(options_.file_name, NoModuleError(*retained_.container, input_kind_));
}

const dxil::ShaderModule* Shader::Unedited() const {
  return shader_ ? shader_->Unedited([](const ir::Module& module) { return bitcode::WriteModule(module); }) : nullptr;
}

}  // namespace dxilkit::container
