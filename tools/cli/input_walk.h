// The files that the command line names, one at a time and in a fixed order, without holding all that folders hold.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "tools/cli/named_inputs.h"
#include "tools/cli/platform.h"

namespace dxilkit::cli {

struct InputFile {
  std::string name;
  // Its place below the output folder: its path below the folder that was named or, for a file that was named itself,
  // below the deepest folder that holds all such files.
  std::filesystem::path mirrored;
  absl::Status status;  // Of listing a folder or reading a list.
  // It is a link to a folder. Those inside folders are not followed, as they can form a loop.
  bool is_passed_over = false;
};

class InputWalk {
 public:
  // Within folders, only files with one of `extensions` count, if there are any, and `skipped_folder` is left out.
  InputWalk(NamedInputs named, std::vector<std::string> extensions, std::filesystem::path skipped_folder);

  std::optional<InputFile> Next();
  void Restart();

 private:
  struct Folder {
    std::filesystem::path path;
    std::filesystem::path mirrored;
    std::vector<FolderEntry> entries;  // Those still to come, last first.
  };

  bool IsWanted(const std::filesystem::path& folder, const FolderEntry& entry) const;
  absl::Status Enter(const std::filesystem::path& path, const std::filesystem::path& mirrored);
  std::filesystem::path Absolute(const std::string& name) const;

  NamedInputs named_;
  std::vector<std::string> extensions_;
  std::filesystem::path skipped_folder_;
  std::filesystem::path working_folder_;
  std::filesystem::path common_folder_;
  size_t next_named_ = 0;
  std::vector<Folder> folders_;
};

}  // namespace dxilkit::cli
