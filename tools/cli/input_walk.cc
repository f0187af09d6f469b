#include "tools/cli/input_walk.h"

#include <algorithm>
#include <functional>

#include "tools/cli/files.h"

namespace dxilkit::cli {
namespace {

namespace fs = std::filesystem;

fs::path CommonStart(const fs::path& a, const fs::path& b) {
  fs::path common;
  const auto end = std::mismatch(a.begin(), a.end(), b.begin(), b.end()).first;
  for (auto piece = a.begin(); piece != end; ++piece) common /= *piece;
  return common;
}

std::string_view WithoutMarkAndLineEnd(std::string_view line) {
  constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
  if (line.starts_with(kByteOrderMark)) line.remove_prefix(kByteOrderMark.size());
  if (line.ends_with('\r')) line.remove_suffix(1);
  return line;
}

}  // namespace

bool NamesMany(const std::string& argument) { return argument.starts_with('@') || IsFolder(argument); }

InputWalk::InputWalk(std::vector<std::string> arguments, std::vector<std::string> extensions, fs::path skipped_folder)
    : arguments_(std::move(arguments)), extensions_(std::move(extensions)), skipped_folder_(std::move(skipped_folder)) {
  std::error_code error;
  working_folder_ = fs::current_path(error);
  for (std::string& extension : extensions_) {
    if (!extension.starts_with('.')) extension.insert(0, 1, '.');
  }
  std::optional<fs::path> common;
  while (const std::optional<InputFile> named = NextNamed()) {
    if (!named->status.ok() || !fs::is_regular_file(ToPath(named->name), error)) continue;
    const fs::path folder = Absolute(named->name).parent_path();
    common = common ? CommonStart(*common, folder) : folder;
  }
  common_folder_ = common.value_or(fs::path());
  Restart();
}

void InputWalk::Restart() {
  next_argument_ = 0;
  list_.close();
  folders_.clear();
}

fs::path InputWalk::Absolute(const std::string& name) const {
  return (working_folder_ / ToPath(name)).lexically_normal();
}

std::optional<InputFile> InputWalk::NextNamed() {
  while (true) {
    for (std::string line; list_.is_open() && std::getline(list_, line);) {
      const std::string_view name = WithoutMarkAndLineEnd(line);
      if (name.find('\0') != std::string_view::npos) {
        list_.close();
        return InputFile{.status =
                             FileError(arguments_[next_argument_ - 1], "the list is not UTF-8 text; is it UTF-16?")};
      }
      if (name.find_first_not_of(" \t") != std::string_view::npos) return InputFile{.name = std::string(name)};
    }
    list_.close();
    if (next_argument_ == arguments_.size()) return std::nullopt;
    const std::string& argument = arguments_[next_argument_++];
    if (!argument.starts_with('@')) return InputFile{.name = argument};
    // A list is read more than once, which a pipe does not allow.
    const fs::path path = ToPath(argument.substr(1));
    std::error_code error;
    if (fs::is_regular_file(path, error)) list_.open(path, std::ios::binary);
    if (!list_.is_open())
      return InputFile{.status = FileError(argument.substr(1), "cannot read the list: it must be a file")};
  }
}

absl::Status InputWalk::Enter(const fs::path& path, const fs::path& mirrored) {
  Folder folder{path, mirrored};
  std::error_code error;
  for (fs::directory_iterator entry(path, error), end; !error && entry != end; entry.increment(error)) {
    std::error_code ignored;
    const std::string name = ToText(entry->path().filename());
    const bool is_wanted =
        extensions_.empty() || std::any_of(extensions_.begin(), extensions_.end(),
                                           [&](const std::string& extension) { return name.ends_with(extension); });
    // Links to folders are not followed, as they can form a loop.
    if (entry->is_directory(ignored)) {
      if (!entry->is_symlink(ignored) && !fs::equivalent(entry->path(), skipped_folder_, ignored))
        folder.names.push_back(name + '/');
    } else if (is_wanted && entry->is_regular_file(ignored)) {
      folder.names.push_back(name);
    }
  }
  if (error) return FileError(ToText(path), "cannot list the folder: " + error.message());
  std::sort(folder.names.begin(), folder.names.end(), std::greater());
  folders_.push_back(std::move(folder));
  return absl::OkStatus();
}

std::optional<InputFile> InputWalk::Next() {
  absl::Status status;
  while (status.ok()) {
    if (folders_.empty()) {
      std::optional<InputFile> named = NextNamed();
      if (!named || !named->status.ok()) return named;
      if (IsFolder(named->name)) {
        status = Enter(ToPath(named->name), {});
        continue;
      }
      const fs::path path = Absolute(named->name);
      const bool is_below = !common_folder_.empty() && CommonStart(path, common_folder_) == common_folder_;
      named->mirrored = is_below ? path.lexically_relative(common_folder_) : path.relative_path();
      return named;
    }
    Folder& folder = folders_.back();
    if (folder.names.empty()) {
      folders_.pop_back();
      continue;
    }
    const fs::path name = ToPath(folder.names.back());
    folder.names.pop_back();
    if (name.has_filename()) return InputFile{.name = ToText(folder.path / name), .mirrored = folder.mirrored / name};
    status = Enter(folder.path / name, folder.mirrored / name);
  }
  return InputFile{.status = status};
}

}  // namespace dxilkit::cli
