// Printing a shader, and dumping the records of its modules.
#include <functional>
#include <utility>

#include "bitcode/read/dump.h"
#include "container/format/modules.h"
#include "container/format/program.h"
#include "container/shader.h"
#include "container/text/listing/instruction_comments.h"
#include "container/text/listing/listing.h"
#include "container/text/trailer/lossless.h"
#include "ir/support/limits.h"
#include "ir/support/status.h"
#include "ir/text/printer.h"

namespace dxilkit::container {
namespace {

absl::StatusOr<Input> IdentifyBinary(std::string_view bytes, const Limits& limits) {
  absl::StatusOr<Input> input = Input::Identify(bytes, limits);
  if (input.ok() && input->kind() == InputKind::kText) {
    return Error("this is text, not a compiled shader; dxil-as assembles a listing");
  }
  return input;
}

absl::Status AppendCommentedModule(const ir::Module& module, const Limits& limits, std::string& out) {
  InstructionComments comments(module);
  return text::PrintModule(module, {limits, std::bind_front(&InstructionComments::Append, &comments)}, out);
}

absl::Status DumpProgram(std::string_view data, const Limits& limits, std::string& out) {
  ASSIGN_OR_RETURN(const Program program, Program::Parse(data));
  return bitcode::DumpRecords(program.bitcode, limits, out);
}

absl::Status DumpInput(std::string_view bytes, const Limits& limits, std::string& out) {
  ASSIGN_OR_RETURN(const Input input, IdentifyBinary(bytes, limits));
  if (input.kind() == InputKind::kBitcode) return bitcode::DumpRecords(input.bytes(), limits, out);
  if (input.kind() == InputKind::kProgramPart) return DumpProgram(input.bytes(), limits, out);
  ASSIGN_OR_RETURN(const Container container, input.ParseContainer());
  if (!MainPart(container)) return NoModuleError(container, input.kind());
  for (const PartCode code : {PartCode::kProgram, PartCode::kDebugProgram, PartCode::kReflection}) {
    const std::string* data = container.Find(code);
    if (data == nullptr) continue;
    out += fmt::format("; part {}: bit offsets count from the start of its bitcode\n", PartName(code));
    RETURN_IF_ERROR(InPart(code, DumpProgram(*data, limits, out)));
  }
  return absl::OkStatus();
}

}  // namespace

absl::StatusOr<std::string> Shader::PrintAsLoaded(TextForm form) const {
  const Container* container = retained_.container ? &*retained_.container : nullptr;
  // Damaged reflection should not hide the code. The trailer stores such a part as it is.
  std::optional<ir::Module> reflection;
  if (container != nullptr && module_) {
    reflection = ReadReflectionModule(*container, options_.limits).value_or(std::optional<ir::Module>());
  }
  const ir::Module* reflection_module = reflection ? &*reflection : nullptr;
  std::string out;
  if (module_) RETURN_IF_ERROR(AppendListing({*module_, container, reflection_module}, options_.limits, out));
  if (form == TextForm::kPlain) return out;

  ASSIGN_OR_RETURN(const Trailer trailer,
                   DescribeInTrailer(has_own_container() ? container : nullptr, module_ ? &*module_ : nullptr,
                                     reflection_module, options_.limits));
  AppendTrailer(trailer, out);
  const uint64_t limit = options_.limits.max_printed_bytes;
  if (out.size() > limit) return LimitError("the listing with its trailer", "max_printed_bytes", limit);
  return out;
}

absl::StatusOr<std::string> Shader::Print(TextForm form, bool verbatim) const {
  if (form != TextForm::kLossless) RETURN_IF_ERROR(ExpectModule());
  if (form == TextForm::kModule) {
    std::string out;
    RETURN_IF_ERROR(InFile(options_.file_name, AppendCommentedModule(*module_, options_.limits, out)));
    return out;
  }
  if (IsEdited()) {
    ASSIGN_OR_RETURN(const Saved saved, Save({.verbatim = verbatim}));
    return Disassemble(saved.bytes, form, options_);
  }
  absl::StatusOr<std::string> listing = PrintAsLoaded(form);
  RETURN_IF_ERROR(InFile(options_.file_name, listing.status()));
  return listing;
}

absl::StatusOr<std::string> Disassemble(std::string_view bytes, TextForm form, const LoadOptions& options) {
  const absl::StatusOr<Input> input = IdentifyBinary(bytes, options.limits);
  RETURN_IF_ERROR(InFile(options.file_name, input.status()));
  ASSIGN_OR_RETURN(const Shader shader, Shader::Load(*input, options));
  return shader.Print(form);
}

absl::Status DumpRecords(std::string_view bytes, const LoadOptions& options, std::string& out) {
  return InFile(options.file_name, DumpInput(bytes, options.limits, out));
}

}  // namespace dxilkit::container
