// Access to the project's own files from tests.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace dxilkit::testing {

// `relative` is from the project's root, such as "tests/data/edits/grade-1.dxil".
std::filesystem::path SourcePath(std::string_view relative);
// Fails the running test if the file cannot be read.
std::string ReadFile(const std::filesystem::path& path);
// Reads tests/data/<relative>.
std::string ReadData(std::string_view relative);
// The files with `extension` (".ll") at any depth below a folder of the project, sorted.
std::vector<std::filesystem::path> ListFiles(std::string_view folder, std::string_view extension);

}  // namespace dxilkit::testing
