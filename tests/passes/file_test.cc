// Runs each .ll file below tests/passes. A file names its passes on its first line, `; PASSES: a,b`, and ends with
// their whole output, or their error, on lines that start with `; OUT:`. Its name starts with `fail_` exactly if they
// fail. With DXILKIT_UPDATE=1 in the environment, the test rewrites those lines instead of comparing them.
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>

#include "ir/text/parser.h"
#include "ir/text/printer.h"
#include "passes/runner.h"
#include "tests/support/files.h"
#include "tests/support/pass_files.h"
#include "tests/support/status.h"

namespace dxilkit::passes {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kOutMark = "; OUT:";

struct TestFile {
  std::string passes;
  std::string input;
  std::string expected;
};

TestFile Split(const std::string& text) {
  TestFile file{.passes = std::string(testing::PassesOf(text))};
  std::istringstream lines(text);
  for (std::string line; std::getline(lines, line);) {
    if (line.ends_with('\r')) line.pop_back();
    (line.starts_with(kOutMark) ? file.expected : file.input) += line + '\n';
  }
  return file;
}

std::string Marked(std::string_view output) {
  std::string marked;
  std::istringstream lines{std::string(output)};
  for (std::string line; std::getline(lines, line);) {
    if (!line.empty()) marked += fmt::format("{} {}\n", kOutMark, line);
  }
  return marked;
}

void ExpectParsesBack(const std::string& text) {
  ASSERT_OK_AND_ASSIGN(const ir::Module module, text::ParseModule(text));
  std::string again;
  ASSERT_OK(text::PrintModule(module, {}, again));
  EXPECT_EQ(again, text);
}

class FileTest : public ::testing::TestWithParam<fs::path> {};

TEST_P(FileTest, GivesItsOutput) {
  const TestFile file = Split(testing::ReadFile(GetParam()));
  ASSERT_NE(file.passes, "") << "the file must start with '" << testing::kPassesMark << "'";
  const std::string name = GetParam().filename().string();
  ASSERT_OK_AND_ASSIGN(ir::Module module, text::ParseModule(file.input, {.file_name = name, .keep_positions = true}));
  const absl::StatusOr<bool> result = RunPasses(module, file.passes, {.verify_each = true});
  std::string output = testing::ErrorOf(result);
  ASSERT_EQ(!result.ok(), name.starts_with("fail_")) << output;
  if (result.ok()) {
    ASSERT_OK(text::PrintModule(module, {}, output));
    ExpectParsesBack(output);
  }
  if (std::getenv("DXILKIT_UPDATE") == nullptr) {
    EXPECT_EQ(Marked(output), file.expected) << "set DXILKIT_UPDATE=1 to accept the new output";
  } else if (Marked(output) != file.expected) {
    std::ofstream(GetParam(), std::ios::binary) << file.input << Marked(output);
  }
}

std::string NameOf(const ::testing::TestParamInfo<fs::path>& info) {
  std::string name = info.param.parent_path().filename().string() + '_' + info.param.stem().string();
  for (char& letter : name) {
    if (letter == '-' || letter == '.') letter = '_';
  }
  return name;
}

INSTANTIATE_TEST_SUITE_P(Files, FileTest, ::testing::ValuesIn(testing::ListFiles("tests/passes", ".ll")), NameOf);

}  // namespace
}  // namespace dxilkit::passes
