// Saving a shader.
#include <utility>

#include "bitcode/write/writer.h"
#include "container/build/rebuild.h"
#include "container/format/digest.h"
#include "container/format/input/c_header.h"
#include "container/format/program.h"
#include "container/shader.h"
#include "container/validate/parts.h"
#include "container/validate/settings.h"

namespace dxilkit::container {

absl::StatusOr<std::string> Shader::Encode(const dxil::ShaderModule& unedited, Container* container,
                                           Notes& notes) const {
  ASSIGN_OR_RETURN(std::string bitcode, bitcode::WriteModule(unedited.module()));
  if (input_kind_ == InputKind::kText) return bitcode;
  const std::optional<PartCode> code = retained_.container ? MainPart(*retained_.container) : std::nullopt;
  if (code ? FindBitcode(*retained_.container->Find(*code), bitcode).has_value()
           : HoldsBitcode(bare_bitcode_, bitcode)) {
    return bitcode;
  }
  notes.Note("the module is unchanged, but not in DXC's encoding; it is encoded anew, so its bytes and hashes change");
  if (container != nullptr) {
    RETURN_IF_ERROR(ReplaceBitcode(*container, *MainPart(*container), bitcode));
    if (is_digest_true_) container->digest = TrueDigestOf(*container);
  }
  return bitcode;
}

bool Shader::CanSaveAsLoaded(const dxil::ShaderModule* unedited, SaveFormat format) const {
  if (!shader_) return format == SaveFormat::kBitcode || !has_edited_settings_;
  return unedited != nullptr && (format == SaveFormat::kBitcode || has_own_container());
}

absl::StatusOr<std::string> Shader::SaveAsLoaded(const dxil::ShaderModule* unedited, SaveFormat format,
                                                 Notes& notes) const {
  if (format == SaveFormat::kBitcode) {
    RETURN_IF_ERROR(ExpectModule());
    return Encode(*unedited, nullptr, notes);
  }
  // The container of a text was made from its module's encoding just now.
  if (!shader_ || input_kind_ == InputKind::kText) return retained_.container->Serialize();
  Container container = *retained_.container;
  RETURN_IF_ERROR(Encode(*unedited, &container, notes).status());
  return container.Serialize();
}

absl::StatusOr<std::string> Shader::SaveAnew(const dxil::ShaderModule* unedited, const SaveOptions& options,
                                             Notes& notes) {
  if (!shader_) {
    if (!retained_.subobjects->empty()) return Error("there are subobjects, but no library to hold them");
    if (!options.verbatim) RETURN_IF_ERROR(RepairAndCheck(/*takes_settings=*/false, notes));
    return SerializeSigned(*retained_.container);
  }
  if (unedited != nullptr && shader_->is_edited()) shader_ = dxil::ShaderModule(*unedited);
  retained_.PrepareForEdits(*shader_, options_.limits);
  if (!has_own_container()) {
    retained_.container.emplace();
    retained_.reflection = ReflectionModule();
  }
  const bool is_checked = shader_->is_edited() && !options.verbatim;
  if (is_checked) RETURN_IF_ERROR(RepairAndCheck(/*takes_settings=*/options.format != SaveFormat::kBitcode, notes));
  if (options.format == SaveFormat::kBitcode) return bitcode::WriteModule(module());

  ASSIGN_OR_RETURN(const bool may_sign, is_checked ? MayBeSigned() : true);
  if (!is_checked) RETURN_IF_ERROR(TakeSettings(*shader_, retained_, options_.limits, notes));
  ASSIGN_OR_RETURN(Container container, RebuildContainer(*shader_, retained_, options_.limits, notes));
  if (is_checked) {
    WarnOfUnboundResources(*shader_->metadata(), retained_, notes);
    // A part that does not belong came with the shader, and is kept.
    passes::Report parts;
    CheckPartList(container, *shader_->metadata(), parts);
    for (const passes::Fault& fault : parts.faults())
      notes.Warn("{} [{}]", fault.cause(), passes::RowOf(fault.rule).name);
  }
  if (comments_) comments_->NoteLosses(*shader_, retained_, notes);
  if (may_sign) return SerializeSigned(container);
  notes.Note("left unsigned: the library is only for a linker, and not valid as it stands; dxil-val --strict says why");
  container.digest = {};
  return container.Serialize();
}

absl::StatusOr<ReflectionModule> Shader::NamedModule() const {
  RETURN_IF_ERROR(ExpectModule());
  ReflectionModule named;
  if (has_parts() && !shader_->is_edited()) {
    ASSIGN_OR_RETURN(named, ReadReflectionModule(*retained_.container, options_.limits));
  } else if (has_parts()) {
    ASSIGN_OR_RETURN(const Saved saved, Save({.verbatim = true}, Notes()));
    ASSIGN_OR_RETURN(const Container parts, Container::Parse(saved.bytes));
    ASSIGN_OR_RETURN(named, ReadReflectionModule(parts, options_.limits));
  }
  return named != nullptr ? named : std::make_shared<const dxil::ShaderModule>(*shader_);
}

absl::StatusOr<Saved> Shader::Finish(absl::StatusOr<std::string> bytes, const SaveOptions& options,
                                     Notes& notes) const {
  RETURN_IF_ERROR(InFile(options_.file_name, bytes.status()));
  if (options.format == SaveFormat::kCHeader) {
    ASSIGN_OR_RETURN(const std::string listing, shader_ ? Disassemble(*bytes, TextForm::kPlain, options_) : "");
    ASSIGN_OR_RETURN(*bytes, WriteCHeader(*bytes, options.variable, listing));
  }
  return Saved{*std::move(bytes), notes.Take()};
}

absl::StatusOr<Saved> Shader::Save(const SaveOptions& options, Notes notes) const& {
  const dxil::ShaderModule* unedited = Unedited();
  return Finish(CanSaveAsLoaded(unedited, options.format) ? SaveAsLoaded(unedited, options.format, notes)
                                                          : Shader(*this).SaveAnew(unedited, options, notes),
                options, notes);
}

absl::StatusOr<Saved> Shader::Save(const SaveOptions& options) && {
  const dxil::ShaderModule* unedited = Unedited();
  return Finish(CanSaveAsLoaded(unedited, options.format) ? SaveAsLoaded(unedited, options.format, notes_)
                                                          : SaveAnew(unedited, options, notes_),
                options, notes_);
}

absl::StatusOr<Saved> Assemble(std::string_view text, const SaveOptions& save, const LoadOptions& options) {
  const absl::StatusOr<Input> input = Input::Identify(text, options);
  RETURN_IF_ERROR(InFile(options.file_name, input.status()));
  ASSIGN_OR_RETURN(Shader shader, Shader::Load(*input, options, /*keep_positions=*/!save.verbatim));
  return std::move(shader).Save(save);
}

}  // namespace dxilkit::container
