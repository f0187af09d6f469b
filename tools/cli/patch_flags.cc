#include "tools/cli/patch_flags.h"

#include <fmt/format.h>

#include "tools/cli/files.h"
#include "tools/cli/task_runner.h"

namespace dxilkit::cli {
namespace {

template <typename Pair>
absl::Status SplitEach(const std::vector<std::string>& texts, const char* usage, std::vector<Pair>& pairs) {
  for (const std::string& text : texts) {
    const size_t equals = text.rfind('=');
    if (equals == std::string::npos) return absl::InvalidArgumentError(usage);
    pairs.push_back({text.substr(0, equals), text.substr(equals + 1)});
  }
  return absl::OkStatus();
}

// "@FILE" stands for the file's text.
absl::Status Expand(std::string& text, const Limits& limits) {
  if (!text.starts_with('@')) return absl::OkStatus();
  const absl::StatusOr<std::string> bytes = ReadFile(text.substr(1), limits.max_input_bytes);
  if (!bytes.ok()) return bytes.status();
  absl::StatusOr<std::string> decoded = DecodeText(*bytes);
  if (!decoded.ok()) return FileError(text.substr(1), std::string(decoded.status().message()));
  text = *std::move(decoded);
  return absl::OkStatus();
}

}  // namespace

void PatchFlags::Declare(Command& command) {
  command.Option("--add-resource", of_code.declarations, "HLSL",
                 "Add what this declares, or what @FILE does: 'Texture3D lut : register(t5)'");
  command.Option("--link", libraries_, "LIBRARY",
                 "Take functions from a library that DXC compiled, or from clang's IR");
  command.Option("--wrap-output", wraps_, "OUTPUT=F", "Send an output through such a function: SV_Target0=ToneMap");
  command.Option("--specialize", constants_, "MEMBER=V", "Bake a constant in and fold it: Post.display=9, or b0+100=9");
  command.Option("--rebind", moves_, "FROM=TO", "Move a resource, given by name or register: bloom=t7,space1");
  command.Option("--root-signature", root_signatures_, "TEXT", "Replace the root signature; @FILE reads the text");
  command.Option("--root-signature-append", clauses_, "TEXT", "Add to its end: 'CBV(b13, space=50)'");
  command.Flag("--if-present", skips_misfits, "Pass on, unchanged, a shader that these options do not fit");
}

absl::Status PatchFlags::Check() {
  absl::Status status = SplitEach(moves_, "--rebind takes FROM=TO, such as bloom=t7", of_bindings.moves);
  status.Update(SplitEach(wraps_, "--wrap-output takes OUTPUT=FUNCTION, such as SV_Target0=ToneMap", of_code.wraps));
  status.Update(SplitEach(constants_, "--specialize takes MEMBER=VALUES, such as Post.display=9", of_code.constants));
  if (!wraps_.empty() && libraries_.empty()) return absl::InvalidArgumentError("--wrap-output needs --link");
  if (root_signatures_.size() > 1) return absl::InvalidArgumentError("--root-signature is given twice");
  return status;
}

absl::Status PatchFlags::ReadFiles(const Limits& limits) {
  absl::Status status;
  for (std::vector<std::string>* texts : {&of_code.declarations, &root_signatures_, &clauses_}) {
    for (std::string& text : *texts) status.Update(Expand(text, limits));
  }
  if (!status.ok()) return status;
  if (!root_signatures_.empty()) of_bindings.root_signature = root_signatures_[0];
  for (const std::string& clause : clauses_)
    of_bindings.root_signature_clauses += (of_bindings.root_signature_clauses.empty() ? "" : ", ") + clause;
  for (const std::string& name : libraries_) {
    const absl::StatusOr<std::string> bytes = ReadFile(name, limits.max_input_bytes);
    if (!bytes.ok()) return bytes.status();
    const auto on_note = [file = ShownName(name)](Severity severity, std::string_view text) {
      Print(stderr, NoteLine(file, severity, text));
    };
    absl::StatusOr<Shader> library = Shader::Load(
        *bytes, {.file_name = ShownName(name), .limits = limits, .on_note = on_note, .indexes_code = false});
    if (!library.ok()) return library.status();
    of_code.libraries.push_back(*std::move(library));
  }
  return absl::OkStatus();
}

}  // namespace dxilkit::cli
