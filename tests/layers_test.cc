// Holds every #include of the library and the tools against the layers. Each folder is one.
#include <gtest/gtest.h>

#include <map>
#include <set>
#include <sstream>

#include "tests/support/files.h"

namespace dxilkit::testing {
namespace {

namespace fs = std::filesystem;

struct Layer {
  std::string folder;
  // It may include from these, and from all that they may. They stand above it here, so there is no cycle.
  std::vector<std::string> uses;
};

std::vector<Layer> Layers() {
  return {
      {"ir/support/include/dxilkit"},
      {"ir/support", {"ir/support/include/dxilkit"}},
      {"ir", {"ir/support"}},
      {"ir/analysis", {"ir"}},
      {"ir/transform", {"ir/analysis"}},
      {"ir/text", {"ir/transform"}},
      {"ir/dxil/metadata", {"ir"}},
      {"ir/dxil/ops", {"ir/dxil/metadata", "ir/transform"}},
      {"ir/dxil/analysis", {"ir/dxil/ops"}},
      {"ir/dxil", {"ir/dxil/analysis"}},
      {"ir/dxil/analysis/dependence", {"ir/dxil/analysis"}},
      {"ir/dxil/edit", {"ir/dxil", "ir/dxil/analysis/dependence"}},
      {"ir/interp", {"ir/analysis"}},
      {"ir/interp/shader/include/dxilkit"},
      {"ir/interp/texture", {"ir/interp", "ir/interp/shader/include/dxilkit", "ir/dxil/metadata"}},
      {"ir/interp/shader", {"ir/interp/texture", "ir/dxil"}},

      {"bitcode/stream", {"ir/support"}},
      {"bitcode", {"ir", "bitcode/stream"}},
      {"bitcode/read", {"bitcode", "ir/transform"}},
      {"bitcode/write", {"bitcode"}},

      {"container/include/dxilkit", {"ir/support/include/dxilkit"}},
      {"container/format", {"container/include/dxilkit", "ir/dxil", "bitcode/read"}},
      {"container/format/input", {"container/format"}},
      {"container/format/root_signature", {"container/format", "ir/text"}},

      {"passes/support", {"ir/dxil/edit"}},
      {"passes/validate", {"passes/support"}},
      {"passes/memory", {"passes/support"}},
      {"passes/optimize", {"passes/memory"}},
      {"passes/legalize/values", {"passes/support"}},
      {"passes/legalize/memory", {"passes/optimize"}},
      {"passes/legalize/module", {"passes/optimize"}},
      {"passes/legalize/control", {"passes/optimize"}},
      {"passes/lower", {"passes/validate", "passes/legalize/memory", "container/format/root_signature"}},
      {"passes",
       {"passes/lower", "passes/legalize/control", "passes/legalize/values", "passes/legalize/memory",
        "passes/legalize/module"}},
      {"passes/patch", {"passes"}},

      {"container/format/subobjects", {"container/format/root_signature"}},
      {"container/format/rdat", {"container/format/subobjects"}},
      {"container/build/rdat", {"container/format/rdat", "ir/dxil/analysis"}},
      {"container/build", {"container/build/rdat", "container/format/input", "ir/dxil/edit", "bitcode/write"}},
      {"container/validate", {"container/build", "passes/validate"}},
      {"container/text/annotate", {"container/build"}},
      {"container/text/listing", {"container/text/annotate"}},
      {"container/text/trailer", {"container/text/listing"}},
      {"container", {"container/validate", "container/text/trailer"}},
      {"container/reflect", {"container"}},
      {"container/compare", {"container/reflect"}},

      {"tools/api/include"},
      {"tools/api/include/dxilkit", {"container/include/dxilkit", "ir/interp/shader/include/dxilkit"}},
      {"tools/api",
       {"tools/api/include", "tools/api/include/dxilkit", "container/compare", "passes/patch", "ir/interp/shader"}},
      {"tools/api/c", {"tools/api"}},
      {"tools/cli", {"tools/api/include/dxilkit"}},
      {"tools/run", {"tools/cli"}},
      {"tools", {"tools/run"}},
      {"tools/examples", {"tools/api/include", "tools/api/include/dxilkit"}},
      {"tools/python", {"tools/api/include/dxilkit"}},
      {"tools/cmake"},
      {"tools/hlsl"},
  };
}

// The folder of the file that an #include names, found as the compiler finds it. Empty for another project's.
std::string FolderOf(const fs::path& includer, const std::string& name) {
  for (const fs::path& start :
       {includer.parent_path(), SourcePath(""), SourcePath("ir/support/include"),
        SourcePath("ir/interp/shader/include"), SourcePath("container/include"), SourcePath("tools/api/include")}) {
    if (fs::exists(start / name))
      return (start / name).parent_path().lexically_relative(SourcePath("")).generic_string();
  }
  return "";
}

void ExpectOnly(const std::set<std::string>& allowed, const fs::path& file) {
  std::istringstream lines(ReadFile(file));
  for (std::string line; std::getline(lines, line);) {
    if (!line.starts_with("#include ")) continue;
    const size_t start = line.find_first_of("\"<") + 1;
    const std::string name = line.substr(start, line.find_first_of("\">", start) - start);
    const std::string folder = FolderOf(file, name);
    EXPECT_TRUE(folder.empty() || allowed.contains(folder)) << file << " includes " << name;
  }
}

TEST(Layers, EachIncludesOnlyThoseThatItNames) {
  std::map<std::string, std::set<std::string>> allowed;
  for (const Layer& layer : Layers()) {
    std::set<std::string> reached = {layer.folder};
    for (const std::string& used : layer.uses) {
      ASSERT_TRUE(allowed.contains(used)) << used << " must stand above " << layer.folder;
      reached.insert(allowed[used].begin(), allowed[used].end());
    }
    allowed[layer.folder] = reached;
  }
  for (const char* top : {"ir", "bitcode", "passes", "container", "tools"}) {
    for (const char* extension : {".h", ".cc", ".c", ".inc"}) {
      for (const fs::path& file : ListFiles(top, extension)) {
        const std::string folder = file.parent_path().lexically_relative(SourcePath("")).generic_string();
        ASSERT_TRUE(allowed.contains(folder)) << folder << " is not among the layers";
        ExpectOnly(allowed[folder], file);
      }
    }
  }
}

}  // namespace
}  // namespace dxilkit::testing
