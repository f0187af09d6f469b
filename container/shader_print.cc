// Printing a shader, and dumping the records of its modules.
#include <utility>

#include "bitcode/read/dump.h"
#include "bitcode/read/reader.h"
#include "container/format/modules.h"
#include "container/format/program.h"
#include "container/shader.h"
#include "container/text/listing/listing.h"
#include "container/text/trailer/lossless.h"
#include "ir/support/limits.h"
#include "ir/support/status.h"

namespace dxilkit::container {
namespace {

absl::StatusOr<Input> IdentifyBinary(std::string_view bytes, const LoadOptions& options) {
  absl::StatusOr<Input> input = Input::Identify(bytes, options);
  if (input.ok() && input->kind() == InputKind::kText) {
    return Error("this is text, not a compiled shader; dxil-as assembles a listing");
  }
  return input;
}

absl::Status DumpProgram(std::string_view data, const Limits& limits, std::string& out) {
  ASSIGN_OR_RETURN(const Program program, Program::Parse(data));
  return bitcode::DumpRecords(program.bitcode, limits, out);
}

absl::Status DumpInput(std::string_view bytes, const LoadOptions& options, std::string& out) {
  ASSIGN_OR_RETURN(const Input input, IdentifyBinary(bytes, options));
  const Limits& limits = input.limits();
  if (input.kind() == InputKind::kBitcode) return bitcode::DumpRecords(input.bytes(), limits, out);
  if (input.kind() == InputKind::kProgramPart) return DumpProgram(input.bytes(), limits, out);
  ASSIGN_OR_RETURN(const Container container, input.ParseContainer());
  if (!MainPart(container) && input.kind() != InputKind::kReflection) return NoModuleError(container, input.kind());
  for (const PartCode code : {PartCode::kProgram, PartCode::kDebugProgram, PartCode::kReflection}) {
    const std::string* data = container.Find(code);
    if (data == nullptr) continue;
    out += fmt::format("; part {}: bit offsets count from the start of its bitcode\n", PartName(code));
    RETURN_IF_ERROR(InPart(code, DumpProgram(*data, limits, out)));
  }
  return absl::OkStatus();
}

}  // namespace

absl::StatusOr<std::string> Shader::PrintAsLoaded(const dxil::ShaderModule* unedited, TextForm form) const {
  const Container* parts = retained_.container ? &*retained_.container : nullptr;
  // Damaged reflection should not hide the code. The trailer stores such a part as it is.
  ReflectionModule reflection;
  if (parts != nullptr && shader_) reflection = ReadReflectionModule(*parts, options_.limits).value_or(nullptr);
  std::string out;
  if (shader_) RETURN_IF_ERROR(AppendListing({*unedited, parts, reflection.get()}, options_.limits, out));
  if (form == TextForm::kPlain) return out;

  // Another producer's module is described as we encode it, since that is what assembling will give.
  std::optional<Container> container = has_own_container() ? retained_.container : std::nullopt;
  Container* const described = container ? &*container : nullptr;
  Notes notes = notes_;
  ASSIGN_OR_RETURN(std::string bitcode, shader_ ? Encode(*unedited, described, notes) : "");
  TrailerSource source{unedited,        std::move(bitcode), described,
                       is_digest_true_, reflection.get(),   HeaderComments::Of(out)};
  AppendTrailer(DescribeInTrailer(std::move(source), options_.limits), out);
  const uint64_t limit = options_.limits.max_printed_bytes;
  if (out.size() > limit) return LimitError("the listing with its trailer", "max_printed_bytes", limit);
  return out;
}

absl::StatusOr<std::string> Shader::Print(TextForm form, bool verbatim) const {
  if (form != TextForm::kLossless) RETURN_IF_ERROR(ExpectModule());
  if (form == TextForm::kModule) {
    std::string out;
    RETURN_IF_ERROR(InFile(options_.file_name, AppendModule(module(), options_.limits, out)));
    return out;
  }
  const dxil::ShaderModule* unedited = Unedited();
  if (shader_ ? unedited == nullptr : has_edited_settings_) {
    ASSIGN_OR_RETURN(const Saved saved, Save({.verbatim = verbatim}));
    return Disassemble(saved.bytes, form, options_);
  }
  absl::StatusOr<std::string> listing = PrintAsLoaded(unedited, form);
  RETURN_IF_ERROR(InFile(options_.file_name, listing.status()));
  return listing;
}

absl::StatusOr<std::string> Disassemble(std::string_view bytes, TextForm form, const LoadOptions& options) {
  const absl::StatusOr<Input> input = IdentifyBinary(bytes, options);
  RETURN_IF_ERROR(InFile(options.file_name, input.status()));
  ASSIGN_OR_RETURN(const Shader shader, Shader::Load(*input, options));
  return shader.Print(bitcode::IsModernBitcode(input->bytes()) ? TextForm::kModule : form);
}

absl::Status DumpRecords(std::string_view bytes, const LoadOptions& options, std::string& out) {
  return InFile(options.file_name, DumpInput(bytes, options, out));
}

}  // namespace dxilkit::container
