#include "tools/cli/output_names.h"

#include <algorithm>

#include "tools/cli/files.h"

namespace dxilkit::cli {
namespace {

constexpr std::string_view kContainerExtension = ".dxil";
// What the tools add to a container's name when they write it in another form.
constexpr std::string_view kOtherForms[] = {".ll", ".bc", ".h"};

bool IsOtherForm(std::string_view name) {
  return std::any_of(std::begin(kOtherForms), std::end(kOtherForms),
                     [&](std::string_view extension) { return HasExtension(name, extension); });
}

// So `blur.ps` gives `blur.ps.ll`, and that `blur.ps` again. No file is replaced by one of another form.
std::filesystem::path WithKeptName(std::filesystem::path path, const std::string& extension) {
  const std::string name = ToText(path.filename());
  if (HasExtension(name, extension)) return path;
  if (IsOtherForm(name)) path.replace_extension();
  if (extension != kContainerExtension || HasExtension(name, ".pdb")) path += ToPath(extension);
  return path;
}

}  // namespace

std::string OutputOf(const CommonOptions& options, const Tool& tool, const InputFile& input) {
  if (options.output.empty()) return std::string(kStandardStream);
  if (options.is_output_device) return options.output;
  std::filesystem::path path = ToPath(options.output) / input.mirrored;
  return ToText(options.keeps_names ? WithKeptName(path, tool.extension)
                                    : path.replace_extension(ToPath(tool.extension)));
}

std::string FindNamesake(const CommonOptions& options, const Tool& tool, const InputFile& input) {
  if (options.keeps_names || tool.extension != kContainerExtension) return "";
  std::filesystem::path namesake = ToPath(options.output) / input.mirrored;
  if (IsOtherForm(input.name) || HasExtension(input.name, ".pdb") || HasExtension(input.name, kContainerExtension))
    namesake.replace_extension(".cso");
  return Inspect(namesake).kind == FileKind::kFile ? ToText(namesake) : "";
}

}  // namespace dxilkit::cli
