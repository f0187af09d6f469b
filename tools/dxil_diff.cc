#include <fmt/format.h>

#include <map>
#include <new>

#include "dxilkit/patch.h"
#include "tools/cli/color.h"
#include "tools/cli/files.h"
#include "tools/cli/input_walk.h"
#include "tools/cli/task_runner.h"

namespace dxilkit::cli {
namespace {

// As diff has them.
enum Verdict : uint8_t { kSame, kDifferent, kTrouble };

struct Comparer {
  absl::StatusOr<Shader> Load(const std::string& name) const {
    const absl::StatusOr<std::string> bytes = ReadFile(name, load.limits.max_input_bytes);
    if (!bytes.ok()) return bytes.status();
    LoadOptions named = load;
    named.file_name = ShownName(name);
    named.on_note = [file = named.file_name](Severity severity, std::string_view text) {
      Print(stderr, NoteLine(file, severity, text));
    };
    return Shader::Load(*bytes, named);
  }

  absl::StatusOr<std::string> Differences(const std::string& before, const std::string& after) const {
    try {
      const absl::StatusOr<Shader> first = Load(before);
      if (!first.ok()) return first.status();
      const absl::StatusOr<Shader> second = Load(after);
      return second.ok() ? Diff(*first, *second, options) : second.status();
    } catch (const std::bad_alloc&) {
      return FileError(after, "out of memory");
    }
  }

  void Tell(absl::StatusOr<std::string> differences) {
    const Verdict own = !differences.ok() ? kTrouble : differences->empty() ? kSame : kDifferent;
    const bool is_printed = Report(differences.ok() ? Outcome{.standard_output = *std::move(differences)}
                                                    : FailedOutcome(differences.status()));
    verdict = std::max({verdict, own, is_printed ? kSame : kTrouble});
  }

  void CompareFiles(const std::string& before, const std::string& after) {
    absl::StatusOr<std::string> differences = Differences(before, after);
    if (is_brief && differences.ok() && !differences->empty())
      differences = fmt::format("{} and {} differ\n", ShownName(before), ShownName(after));
    Tell(std::move(differences));
  }

  void CompareFolders(const std::vector<std::string>& folders) {
    std::map<std::filesystem::path, std::array<std::string, 2>> pairs;
    for (const size_t side : {0, 1}) {
      InputWalk walk({folders[side]}, extensions, {});
      while (const std::optional<InputFile> file = walk.Next()) {
        if (!file->status.ok()) Tell(file->status);
        if (file->is_passed_over)
          Print(stderr, NoteLine(ShownName(file->name), Severity::kNote, "a link to a folder is not followed"));
        if (file->status.ok() && !file->is_passed_over) pairs[file->mirrored][side] = file->name;
      }
    }
    for (const auto& [path, names] : pairs) {
      if (!names[0].empty() && !names[1].empty()) {
        CompareFiles(names[0], names[1]);
      } else {
        Tell(fmt::format("Only in {}: {}\n", ShownName(folders[names[0].empty() ? 1 : 0]), ShownName(ToText(path))));
      }
    }
  }

  LoadOptions load{.indexes_code = false};
  DiffOptions options;
  std::vector<std::string> extensions;
  bool is_brief = false;
  Verdict verdict = kSame;
};

int Main(int argc, char** argv) {
  CommandLine command_line("dxil-diff", "Compares two shaders by structure, or two folders of them.",
                           "  dxil-diff shader.dxil patched.dxil\n"
                           "  dxil-diff --brief --ext .cso old/ new/\n",
                           "0 if the same, 1 if they differ, 2 for bad input or usage");
  Comparer comparer;
  std::vector<std::string> inputs;
  std::vector<std::string> limits;
  uint64_t context = comparer.options.context;
  std::string color = "auto";
  command_line.Option("inputs", inputs, "", "Two shaders in any form, one of which may be -, or two folders");
  command_line.Option("-U,--unified", context, "N", "Lines of context (default: 3)");
  command_line.Flag("-q,--brief", comparer.is_brief, "Say only which files differ");
  command_line.Option("--color", color, "WHEN", "always, never, or auto: on a terminal, unless NO_COLOR is set");
  command_line.Option("--ext", comparer.extensions, ".EXT", "In folders, take only files with this ending");
  command_line.Option("--limit", limits, "NAME=N", "Change a limit, such as max_nesting=256");
  if (const std::optional<int> status = command_line.Parse(argc, argv)) return *status;
  if (const absl::Status status = SetLimits(limits, comparer.load.limits); !status.ok())
    return command_line.BadUsage(std::string(status.message()));
  if (color != "auto" && color != "always" && color != "never")
    return command_line.BadUsage("--color takes always, never or auto");
  if (inputs.size() != 2 || IsFolder(inputs[0]) != IsFolder(inputs[1]) ||
      (inputs[0] == kStandardStream && inputs[1] == kStandardStream))
    return command_line.BadUsage("give two shaders, or two folders");
  comparer.options = {static_cast<uint32_t>(std::min<uint64_t>(context, INT32_MAX)),
                      color == "always" || (color == "auto" && IsTerminal(stdout) && AllowsColor())};
  if (IsFolder(inputs[0])) {
    comparer.CompareFolders(inputs);
  } else {
    comparer.CompareFiles(inputs[0], inputs[1]);
  }
  return comparer.verdict;
}

}  // namespace
}  // namespace dxilkit::cli

int main(int argc, char** argv) { return dxilkit::cli::Main(argc, argv); }
