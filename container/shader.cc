// Loading a shader, and editing it. Saving is in shader_save.cc and printing in shader_print.cc.
#include "container/shader.h"

#include <utility>

#include "bitcode/read/reader.h"
#include "bitcode/write/writer.h"
#include "container/build/rebuild.h"
#include "container/format/digest.h"
#include "container/format/modules.h"
#include "container/format/program.h"
#include "container/text/trailer/lossless.h"
#include "ir/dxil/edit/resource_edits.h"
#include "ir/dxil/ops/op_calls.h"
#include "ir/support/status.h"
#include "ir/text/parser.h"

namespace dxilkit::container {
namespace {

// Its type is that of its first call; the checks say if that is wrong.
bool DeclareOperation(ir::Module& module, ir::GlobalId function) {
  const dxil::OpInfo* info = dxil::FindOpClass(module.NameOf(function));
  if (info != nullptr) module[function].attributes = dxil::OpAttributes(module, *info);
  return info != nullptr;
}

bool IsEmpty(const ir::Module& module) {
  return module.global_id_count() == 0 && module.named_metadata.empty() && module.triple.empty() &&
         module.data_layout.empty();
}

// We write parts back to back. If the file did not have them so, a true digest is made true of our layout.
void AdoptOurLayout(std::string_view bytes, Container& container) {
  if (!container.HasLayoutOf(bytes) && CheckDigest(bytes) == DigestState::kTrue) {
    container.digest = TrueDigestOf(container);
  }
}

}  // namespace

absl::StatusOr<Shader> Shader::Load(std::string_view bytes, const LoadOptions& options) {
  const absl::StatusOr<Input> input = Input::Identify(bytes, options.limits);
  RETURN_IF_ERROR(InFile(options.file_name, input.status()));
  return Load(*input, options);
}

absl::StatusOr<Shader> Shader::Load(const Input& input, const LoadOptions& options, bool keep_positions) {
  Shader shader;
  shader.options_ = options;
  shader.input_kind_ = input.kind();
  const bool is_text = input.kind() == InputKind::kText;
  RETURN_IF_ERROR(
      InFile(options.file_name, is_text ? shader.LoadText(input.bytes(), keep_positions) : shader.LoadBinary(input)));
  if (shader.module_ && !options.file_name.empty()) shader.module_->file_name = options.file_name;
  return shader;
}

Shader Shader::FromModule(ir::Module module, const LoadOptions& options) {
  Shader shader;
  shader.options_ = options;
  shader.module_ = std::move(module);
  return shader;
}

absl::Status Shader::LoadBinary(const Input& input) {
  state_ = State::kLoaded;
  if (!input.has_container()) {
    Program program{.bitcode = input.bytes()};
    if (input.kind() == InputKind::kProgramPart) {
      ASSIGN_OR_RETURN(program, Program::Parse(input.bytes()));
    }
    ASSIGN_OR_RETURN(module_, bitcode::ReadModule(program.bitcode, options_.limits));
    return absl::OkStatus();
  }
  ASSIGN_OR_RETURN(Container container, input.ParseContainer());
  if (const std::optional<PartCode> code = MainPart(container)) {
    ASSIGN_OR_RETURN(module_, ReadPartModule(container, *code, options_.limits));
  } else if (IsPreDxil(container) || input.kind() == InputKind::kPdb) {
    return NoModuleError(container, input.kind());
  }
  AdoptOurLayout(input.bytes(), container);
  retained_.container = std::move(container);
  return absl::OkStatus();
}

absl::Status Shader::LoadText(std::string_view text, bool keep_positions) {
  text::ParseOptions parse{.limits = options_.limits,
                           .keep_positions = keep_positions,
                           .define_struct = dxil::DxType,
                           .declare_function = DeclareOperation};
  if (!options_.file_name.empty()) parse.file_name = options_.file_name;
  absl::StatusOr<ir::Module> module = text::ParseModule(text, parse);
  absl::StatusOr<std::optional<Trailer>> trailer = ParseTrailer(text, parse.file_name);
  if (!module.ok() && !trailer.ok()) {
    return {module.status().code(), fmt::format("{}\n{}", MessageOf(module.status()), MessageOf(trailer.status()))};
  }
  RETURN_IF_ERROR(trailer.status());
  ASSIGN_OR_RETURN(module_, std::move(module));
  if (!*trailer) return absl::OkStatus();

  if (IsEmpty(*module_) &&
      (*trailer)->module_fingerprint != Fingerprint(Md5(bitcode::WriteModule(*module_).value_or("")))) {
    module_.reset();
  }
  ASSIGN_OR_RETURN(Restored restored,
                   RestoreFromTrailer(**std::move(trailer), module_ ? &*module_ : nullptr, options_.limits));
  retained_ = std::move(restored.retained);
  if (!module_ && !retained_.container) retained_.container.emplace();
  if (!restored.is_edited) state_ = State::kEncoded;
  return absl::OkStatus();
}

absl::Status Shader::ExpectModule() const {
  return module_ ? absl::OkStatus() : InFile(options_.file_name, NoModuleError(*retained_.container, input_kind_));
}

ir::Module& Shader::mutable_module() {
  if (state_ == State::kEncoded || state_ == State::kLoaded) {
    baseline_ = {Md5(bitcode::WriteModule(*module_).value_or("")), module_->hints};
    state_ = State::kTouched;
  }
  TrackNames(*module_, ResourceChange::kAny, options_.limits, retained_);
  return *module_;
}

std::optional<std::string> Shader::EncodeIfUnchanged() const {
  // Whoever expects to change a module drops its hints, even if nothing then changes.
  std::optional<ir::Module> with_hints;
  if (module_->hints != baseline_.hints) with_hints.emplace(*module_).hints = baseline_.hints;
  absl::StatusOr<std::string> bitcode = bitcode::WriteModule(with_hints ? *with_hints : *module_);
  if (!bitcode.ok() || Md5(*bitcode) != baseline_.bitcode_hash) return std::nullopt;
  return *std::move(bitcode);
}

bool Shader::IsEdited() const {
  return state_ == State::kEdited || (state_ == State::kTouched && !EncodeIfUnchanged());
}

absl::Status Shader::MoveResource(std::string_view resource, std::string_view binding) {
  RETURN_IF_ERROR(ExpectModule());
  const auto move = [&]() -> absl::Status {
    const std::optional<dxil::Register> destination = dxil::ParseRegister(binding);
    if (!destination) return Error("'{}' is not a register, such as t3 or t3,space1", binding);
    ir::Module& module = mutable_module();
    ASSIGN_OR_RETURN(dxil::ResourceTable resources, NamedResources());
    ASSIGN_OR_RETURN(const dxil::Resource* found, dxil::FindResource(resources, resource));
    if (found->resource_class != destination->resource_class) {
      return Error("cannot move {} to {}: it needs a {} register", dxil::Describe(*found), binding,
                   dxil::RegisterLetter(found->resource_class));
    }
    // Checked here as well, since only this table can name the resource in the way.
    dxil::Resource moved = *found;
    moved.lower_bound = destination->slot;
    moved.space = destination->space;
    RETURN_IF_ERROR(dxil::CheckRegistersAreFree(resources, moved));
    return dxil::MoveResource(module, found->id, *destination);
  };
  return InFile(options_.file_name, move());
}

absl::StatusOr<std::vector<std::string>> Shader::RemoveUnusedResources() {
  RETURN_IF_ERROR(ExpectModule());
  absl::StatusOr<std::vector<dxil::Resource>> removed = dxil::RemoveUnusedResources(mutable_module());
  RETURN_IF_ERROR(InFile(options_.file_name, removed.status()));
  dxil::ResourceTable table;
  for (const dxil::Resource& resource : *removed) table.Of(resource.resource_class).push_back(resource);
  if (retained_.names) ApplyNames(*retained_.names, table);
  TrackNames(*module_, ResourceChange::kIdsOnly, options_.limits, retained_);
  std::vector<std::string> notes;
  for (const dxil::Resource* resource : table.InBindingOrder()) {
    notes.push_back(
        fmt::format("removed the unused {} {}", dxil::ClassName(resource->resource_class), dxil::Describe(*resource)));
  }
  return notes;
}

absl::StatusOr<dxil::ResourceTable> Shader::NamedResources() const {
  ASSIGN_OR_RETURN(dxil::Metadata metadata, dxil::ReadMetadata(*module_));
  ApplyNames(CurrentNames(metadata.resources, ResourceChange::kAny, options_.limits, retained_), metadata.resources);
  return std::move(metadata.resources);
}

std::string Shader::RegisterOfResource(std::string_view name) const {
  if (!module_ || name.empty()) return "";
  const dxil::ResourceTable resources = NamedResources().value_or(dxil::ResourceTable());
  for (const dxil::Resource* resource : resources.InBindingOrder()) {
    if (resource->name == name && resource->is_allocated()) return SpellBinding(RegisterOf(*resource));
  }
  return "";
}

}  // namespace dxilkit::container
