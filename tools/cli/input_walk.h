// The files that the command line names, one at a time and in a fixed order, without holding them all.
#pragma once

#include <filesystem>
#include <fstream>
#include <optional>
#include <string>
#include <vector>

#include "absl/status/status.h"

namespace dxilkit::cli {

struct InputFile {
  std::string name;
  // Its place below the output folder: its path below the folder that was named or, for a file that was named itself,
  // below the deepest folder that holds all such files.
  std::filesystem::path mirrored;
  absl::Status status;  // Of listing a folder or reading a list.
};

// Whether an argument stands for many files: a folder, or `@list` with a file or folder on each line.
bool NamesMany(const std::string& argument);

class InputWalk {
 public:
  // Within folders, only files with one of `extensions` count, if there are any, and `skipped_folder` is left out.
  InputWalk(std::vector<std::string> arguments, std::vector<std::string> extensions,
            std::filesystem::path skipped_folder);

  std::optional<InputFile> Next();
  void Restart();

 private:
  struct Folder {
    std::filesystem::path path;
    std::filesystem::path mirrored;
    std::vector<std::string> names;  // Those still to come, last first. Subfolders end in '/'.
  };

  // The next argument, or line of a list.
  std::optional<InputFile> NextNamed();
  absl::Status Enter(const std::filesystem::path& path, const std::filesystem::path& mirrored);
  std::filesystem::path Absolute(const std::string& name) const;

  std::vector<std::string> arguments_;
  std::vector<std::string> extensions_;
  std::filesystem::path skipped_folder_;
  std::filesystem::path working_folder_;
  std::filesystem::path common_folder_;
  size_t next_argument_ = 0;
  std::ifstream list_;
  std::vector<Folder> folders_;
};

}  // namespace dxilkit::cli
