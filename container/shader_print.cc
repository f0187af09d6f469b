// Printing a shader, and dumping the records of its modules.
#include <utility>

#include "bitcode/read/dump.h"
#include "bitcode/read/reader.h"
#include "container/format/modules.h"
#include "container/format/program.h"
#include "container/shader.h"
#include "container/text/listing/listing.h"
#include "container/text/trailer/lossless.h"
#include "ir/support/jobs.h"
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

absl::StatusOr<Trailer> Shader::Describe(const dxil::ShaderModule* unedited, const dxil::ShaderModule* reflection,
                                         Notes& notes) const {
  // Another producer's module is described as we encode it, since that is what assembling will give.
  std::optional<Container> container = has_own_container() ? retained_.container : std::nullopt;
  Container* const described = container ? &*container : nullptr;
  ASSIGN_OR_RETURN(std::string bitcode, shader_ ? Encode(*unedited, described, notes) : "");
  return DescribeInTrailer({unedited, std::move(bitcode), described, is_digest_true_, reflection}, options_.limits);
}

absl::StatusOr<std::string> Shader::PrintAsLoaded(const dxil::ShaderModule* unedited, TextForm form,
                                                  const text::Sink& sink) const {
  const Container* parts = retained_.container ? &*retained_.container : nullptr;
  // Damaged reflection should not hide the code. The trailer stores such a part as it is.
  ReflectionModule reflection;
  if (parts != nullptr && shader_) reflection = ReadReflectionModule(*parts, options_.limits).value_or(nullptr);
  std::string out;
  uint64_t handed_over = 0;
  std::optional<HeaderComments> comments;
  const text::Sink hand_over = [&](std::string_view piece) {
    if (!comments) comments = HeaderComments::Of(piece);
    handed_over += piece.size();
    sink(piece);
  };
  absl::Status printed;
  const auto print = [&] {
    if (shader_)
      printed = AppendListing({*unedited, parts, reflection.get(), form == TextForm::kAnnotated}, options_.limits, out,
                              sink ? hand_over : sink);
  };
  // The caller hears notes on its own thread, so they wait here.
  Notes waiting;
  absl::StatusOr<Trailer> trailer;
  if (form == TextForm::kPlain) {
    print();
  } else {
    RunJobs(options_.on_threads, {[&] { trailer = Describe(unedited, reflection.get(), waiting); }, print});
  }
  RETURN_IF_ERROR(printed);
  if (form != TextForm::kPlain) {
    RETURN_IF_ERROR(trailer.status());
    Notes notes = notes_;
    for (const std::string& line : waiting.Take()) notes.Add(Severity::kNote, line);
    PinToListing(comments ? *comments : HeaderComments::Of(out), *trailer);
    AppendTrailer(*trailer, out);
  }
  const uint64_t limit = options_.limits.max_printed_bytes;
  if (handed_over + out.size() <= limit) return out;
  return LimitError(form == TextForm::kPlain ? "the listing" : "the listing with its trailer", "max_printed_bytes",
                    limit);
}

absl::StatusOr<std::string> Shader::Print(TextForm form, bool verbatim, const text::Sink& sink) const {
  if (form == TextForm::kPlain || form == TextForm::kModule) RETURN_IF_ERROR(ExpectModule());
  if (form == TextForm::kModule) {
    std::string out;
    RETURN_IF_ERROR(InFile(options_.file_name, AppendModule(module(), options_.limits, out, sink)));
    return out;
  }
  const dxil::ShaderModule* unedited = Unedited();
  if (shader_ ? unedited == nullptr : has_edited_settings_) {
    ASSIGN_OR_RETURN(const Saved saved, Save({.verbatim = verbatim}));
    return Disassemble(saved.bytes, form, options_, sink);
  }
  absl::StatusOr<std::string> listing = PrintAsLoaded(unedited, form, sink);
  RETURN_IF_ERROR(InFile(options_.file_name, listing.status()));
  return listing;
}

absl::StatusOr<std::string> Disassemble(std::string_view bytes, TextForm form, const LoadOptions& options,
                                        const text::Sink& sink) {
  const absl::StatusOr<Input> input = IdentifyBinary(bytes, options);
  RETURN_IF_ERROR(InFile(options.file_name, input.status()));
  ASSIGN_OR_RETURN(const Shader shader, Shader::Load(*input, options));
  return shader.Print(bitcode::IsModernBitcode(input->bytes()) ? TextForm::kModule : form, /*verbatim=*/false, sink);
}

absl::Status DumpRecords(std::string_view bytes, const LoadOptions& options, std::string& out) {
  return InFile(options.file_name, DumpInput(bytes, options, out));
}

}  // namespace dxilkit::container
