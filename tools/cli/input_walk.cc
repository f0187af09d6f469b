#include "tools/cli/input_walk.h"

#include <algorithm>
#include <iterator>

#include "tools/cli/files.h"

namespace dxilkit::cli {
namespace {

namespace fs = std::filesystem;

fs::path CommonStart(const fs::path& a, const fs::path& b) {
  const auto is_same = [](const fs::path& x, const fs::path& y) { return FoldName(ToText(x)) == FoldName(ToText(y)); };
  fs::path common;
  const auto end = std::mismatch(a.begin(), a.end(), b.begin(), b.end(), is_same).first;
  for (auto piece = a.begin(); piece != end; ++piece) common /= *piece;
  return common;
}

// Its path below `folder` if it lies there, else below the root.
fs::path PathBelow(const fs::path& path, const fs::path& folder) {
  const fs::path start = CommonStart(folder, path);
  if (folder.empty() || start != folder) return path.relative_path();
  fs::path below;
  auto piece = path.begin();
  for (std::advance(piece, std::distance(start.begin(), start.end())); piece != path.end(); ++piece) below /= *piece;
  return below;
}

// A folder sorts as the paths in it do.
std::string SortKey(const FolderEntry& entry) {
  return entry.kind == FileKind::kFolder ? entry.name + '/' : entry.name;
}

}  // namespace

InputWalk::InputWalk(NamedInputs named, std::vector<std::string> extensions, fs::path skipped_folder)
    : named_(std::move(named)), extensions_(std::move(extensions)), skipped_folder_(std::move(skipped_folder)) {
  std::error_code error;
  working_folder_ = fs::current_path(error);
  for (std::string& extension : extensions_) {
    if (extension.starts_with('*')) extension.erase(0, 1);
    if (!extension.starts_with('.')) extension.insert(0, 1, '.');
  }
  std::optional<fs::path> common;
  for (const absl::StatusOr<std::string>& name : named_) {
    if (!name.ok() || Inspect(ToPath(*name)).kind != FileKind::kFile) continue;
    const fs::path folder = Absolute(*name).parent_path();
    common = common ? CommonStart(*common, folder) : folder;
  }
  common_folder_ = common.value_or(fs::path());
}

void InputWalk::Restart() {
  next_named_ = 0;
  folders_.clear();
}

fs::path InputWalk::Absolute(const std::string& name) const {
  return (working_folder_ / ToPath(name)).lexically_normal();
}

bool InputWalk::IsWanted(const fs::path& folder, const FolderEntry& entry) const {
  if (entry.kind == FileKind::kFolder) return !IsSameFolder(folder / ToPath(entry.name), skipped_folder_);
  const auto ends_it = [&](const std::string& extension) { return HasExtension(entry.name, extension); };
  return entry.kind == FileKind::kFile &&
         (extensions_.empty() || std::any_of(extensions_.begin(), extensions_.end(), ends_it));
}

absl::Status InputWalk::Enter(const fs::path& path, const fs::path& mirrored) {
  std::error_code error;
  Folder folder{path, mirrored, ListFolder(path, error)};
  if (error) return FileError(ToText(path), "cannot list the folder: " + error.message());
  std::erase_if(folder.entries, [&](const FolderEntry& entry) { return !IsWanted(path, entry); });
  std::sort(folder.entries.begin(), folder.entries.end(), [](const FolderEntry& a, const FolderEntry& b) {
    return a.kind == FileKind::kFile && b.kind == FileKind::kFile ? a.name > b.name : SortKey(a) > SortKey(b);
  });
  folders_.push_back(std::move(folder));
  return absl::OkStatus();
}

std::optional<InputFile> InputWalk::Next() {
  absl::Status status;
  while (status.ok()) {
    if (folders_.empty()) {
      if (next_named_ == named_.size()) return std::nullopt;
      const absl::StatusOr<std::string>& name = named_[next_named_++];
      if (name.ok() && !IsFolder(*name)) return InputFile{*name, PathBelow(Absolute(*name), common_folder_)};
      status = name.ok() ? Enter(ToPath(*name), {}) : name.status();
      continue;
    }
    Folder& folder = folders_.back();
    if (folder.entries.empty()) {
      folders_.pop_back();
      continue;
    }
    const FolderEntry entry = std::move(folder.entries.back());
    folder.entries.pop_back();
    if (!IsUsableName(entry.name)) return InputFile{.status = CheckName(ToText(folder.path / "") + entry.name)};
    const fs::path name = ToPath(entry.name);
    if (entry.kind == FileKind::kFile) return InputFile{ToText(folder.path / name), folder.mirrored / name};
    if (entry.is_link) return InputFile{.name = ToText(folder.path / name), .is_passed_over = true};
    status = Enter(folder.path / name, folder.mirrored / name);
  }
  return InputFile{.status = status};
}

}  // namespace dxilkit::cli
