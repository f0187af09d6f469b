// Holds every #include against the layers that CMakeLists.txt declares.
#include <gtest/gtest.h>

#include <map>
#include <set>
#include <sstream>

#include "tests/support/files.h"

namespace dxilkit::testing {
namespace {

// For each layer's folder, the folders that it may include from.
std::map<std::string, std::set<std::string>> ReadLayers() {
  std::map<std::string, std::string> folder_of;
  std::map<std::string, std::set<std::string>> layers;
  std::istringstream lines(ReadFile(SourcePath("CMakeLists.txt")));
  for (std::string line; std::getline(lines, line);) {
    if (!line.starts_with("dxilkit_layer(")) continue;
    std::istringstream words(line.substr(line.find('(') + 1, line.find(')') - line.find('(') - 1));
    std::string name, folder;
    words >> name >> folder;
    folder_of[name] = folder;
    layers[folder] = {folder};
    for (std::string used; words >> used;) {
      if (folder_of.contains(used)) layers[folder].merge(std::set(layers[folder_of[used]]));
    }
  }
  return layers;
}

std::vector<std::string> IncludesOf(const std::filesystem::path& file) {
  std::vector<std::string> includes;
  std::istringstream lines(ReadFile(file));
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with("#include \"")) includes.push_back(line.substr(line.find('"') + 1));
  }
  return includes;
}

template <typename Visit>
void ForEachInclude(const std::vector<std::string>& folders, Visit visit) {
  for (const std::string& folder : folders) {
    for (const char* extension : {".h", ".cc"}) {
      for (const std::filesystem::path& file : ListFiles(folder, extension)) {
        for (const std::string& include : IncludesOf(file))
          visit(file.lexically_relative(SourcePath("")).generic_string(), include);
      }
    }
  }
}

TEST(Layers, EachIncludesOnlyThoseThatItNames) {
  const auto layers = ReadLayers();
  ASSERT_GE(layers.size(), 9);
  const auto layer_of = [&](const std::string& path) {
    std::string innermost;
    for (const auto& [folder, allowed] : layers) {
      if (path.starts_with(folder + "/")) innermost = folder;
    }
    return innermost;
  };
  ForEachInclude({"ir", "bitcode", "passes", "container"}, [&](const std::string& file, const std::string& include) {
    if (include.starts_with("absl/") || include.starts_with("dxilkit/")) return;
    EXPECT_TRUE(layers.at(layer_of(file)).contains(layer_of(include))) << file << " includes " << include;
  });
}

TEST(Layers, ToolsAndPublicHeadersUseOnlyThePublicApi) {
  ForEachInclude({"tools"}, [](const std::string& file, const std::string& include) {
    if (file.starts_with("tools/api/") && !file.starts_with("tools/api/include/")) return;
    EXPECT_TRUE(include.starts_with("absl/") || include.starts_with("dxilkit") || include.starts_with("example_") ||
                (include.starts_with("tools/cli/") && !file.starts_with("tools/api/")))
        << file << " includes " << include;
  });
}

}  // namespace
}  // namespace dxilkit::testing
