// Saving a shader.
#include <utility>

#include "bitcode/write/writer.h"
#include "container/build/rebuild.h"
#include "container/format/digest.h"
#include "container/format/input/c_header.h"
#include "container/format/modules.h"
#include "container/shader.h"
#include "container/validate/parts.h"
#include "ir/support/status.h"

namespace dxilkit::container {

absl::StatusOr<std::optional<Saved>> Shader::SaveAsLoaded(SaveFormat format) const {
  const std::optional<Saved> needs_building;
  if (format == SaveFormat::kBitcode) RETURN_IF_ERROR(ExpectModule());
  if (state_ == State::kEdited) return needs_building;
  const bool wants_container = format != SaveFormat::kBitcode;
  if (wants_container && !has_own_container()) return needs_building;
  if (wants_container && (!module_ || state_ == State::kEncoded)) return Saved{retained_.container->Serialize()};

  std::optional<std::string> bitcode;
  if (state_ == State::kTouched) {
    bitcode = EncodeIfUnchanged();
    if (!bitcode) return needs_building;
  } else {
    ASSIGN_OR_RETURN(bitcode, bitcode::WriteModule(*module_));
  }
  if (!wants_container) return Saved{*std::move(bitcode)};
  Container container = *retained_.container;
  ASSIGN_OR_RETURN(const bool is_changed, ReplaceBitcode(container, *MainPart(container), *bitcode));
  return Saved{is_changed ? SerializeChanged(container) : container.Serialize()};
}

absl::StatusOr<Saved> Shader::SaveAnew(const SaveOptions& options) {
  if (!module_) {
    if (!options.verbatim) RETURN_IF_ERROR(ir::ToStatus({}, CheckRootSignaturePart(*retained_.container, nullptr)));
    return Saved{SerializeSigned(*retained_.container)};
  }
  // With a container of its own, it only comes here if it was edited.
  const bool is_edited = has_own_container() || IsEdited();
  TrackNames(*module_, ResourceChange::kAny, options_.limits, retained_);
  if (!has_own_container()) retained_.container.reset();
  if (is_edited) module_->hints = {};

  Saved saved;
  if (is_edited && !options.verbatim) {
    ASSIGN_OR_RETURN(saved.notes, RepairAndCheck(*module_, retained_, options_.limits));
  }
  if (options.format == SaveFormat::kBitcode) {
    ASSIGN_OR_RETURN(saved.bytes, bitcode::WriteModule(*module_));
    return saved;
  }
  ASSIGN_OR_RETURN(const Container container,
                   BuildContainer(*std::move(module_), std::move(retained_), options_.limits, saved.notes));
  saved.bytes = SerializeSigned(container);
  return saved;
}

absl::StatusOr<Saved> Shader::Finish(absl::StatusOr<Saved> saved, const SaveOptions& options) const {
  RETURN_IF_ERROR(InFile(options_.file_name, saved.status()));
  if (options.format != SaveFormat::kCHeader) return saved;
  ASSIGN_OR_RETURN(const Shader written, Load(saved->bytes, options_));
  std::string listing;
  if (written.has_module()) {
    ASSIGN_OR_RETURN(listing, written.Print(TextForm::kPlain));
  }
  ASSIGN_OR_RETURN(saved->bytes, WriteCHeader(saved->bytes, options.variable, listing));
  return saved;
}

absl::StatusOr<Saved> Shader::Save(const SaveOptions& options) const& {
  absl::StatusOr<std::optional<Saved>> saved = SaveAsLoaded(options.format);
  RETURN_IF_ERROR(InFile(options_.file_name, saved.status()));
  if (*saved) return Finish(**std::move(saved), options);
  return Finish(Shader(*this).SaveAnew(options), options);
}

absl::StatusOr<Saved> Shader::Save(const SaveOptions& options) && {
  absl::StatusOr<std::optional<Saved>> saved = SaveAsLoaded(options.format);
  RETURN_IF_ERROR(InFile(options_.file_name, saved.status()));
  if (*saved) return Finish(**std::move(saved), options);
  return Finish(SaveAnew(options), options);
}

absl::StatusOr<Saved> Assemble(std::string_view text, const SaveOptions& save, const LoadOptions& options) {
  const absl::StatusOr<Input> input = Input::Identify(text, options.limits);
  RETURN_IF_ERROR(InFile(options.file_name, input.status()));
  ASSIGN_OR_RETURN(Shader shader, Shader::Load(*input, options, /*keep_positions=*/!save.verbatim));
  return std::move(shader).Save(save);
}

}  // namespace dxilkit::container
