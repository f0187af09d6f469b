// Sample containers, and shorthands for taking them through text.
#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "container/shader.h"
#include "tests/support/files.h"
#include "tests/support/status.h"

namespace dxilkit::container {

using ::dxilkit::testing::ErrorOf;
using ::dxilkit::testing::ReadData;
using ::testing::ContainsRegex;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;

// Fails the running test, and gives an empty value, unless `result` is one.
template <typename T>
T Get(absl::StatusOr<T> result) {
  EXPECT_OK(result);
  return std::move(result).value_or(T());
}

inline std::string Sample(std::string_view name) { return ReadData("containers/" + std::string(name) + ".dxil"); }
// One pixel shader: 1 and 2 have a root signature; 2 and 4 are shader model 6.6.
inline std::string Grade(int variant) { return ReadData("edits/grade-" + std::to_string(variant) + ".dxil"); }

inline std::vector<std::filesystem::path> AllContainers() {
  std::vector<std::filesystem::path> all;
  for (const std::string_view folder : {"tests/data/containers", "tests/data/edits", "tests/data/odd"}) {
    for (std::filesystem::path& path : testing::ListFiles(folder, ".dxil")) all.push_back(std::move(path));
  }
  return all;
}

inline std::string Lossless(std::string_view bytes) { return Get(Disassemble(bytes)); }
inline std::string Plain(std::string_view bytes) { return Get(Disassemble(bytes, TextForm::kPlain)); }
inline absl::StatusOr<Saved> AssembleFile(std::string_view text) { return Assemble(text, {}, {.file_name = "a.ll"}); }
inline std::string Assembled(std::string_view text) { return Get(AssembleFile(text)).bytes; }

// Replaces the first `old_text`, which must be there.
inline std::string Replace(std::string text, std::string_view old_text, std::string_view new_text) {
  const size_t at = text.find(old_text);
  EXPECT_NE(at, std::string::npos) << old_text;
  return at == std::string::npos ? text : text.replace(at, old_text.size(), new_text);
}

inline std::string WithHarmlessInstruction(const std::string& text) {
  return Replace(text, "  ret void", "  %harmless = add i32 1, 2\n  ret void");
}

// "absent" if there is none.
inline std::string PartOf(std::string_view bytes, PartCode code) {
  const Container container = Get(Container::Parse(bytes));
  return container.Has(code) ? *container.Find(code) : "absent";
}

// Such as "SFI0 DXIL".
inline std::string PartNames(std::string_view bytes) {
  std::string names;
  for (const Part& part : Get(Container::Parse(bytes)).parts) names += (names.empty() ? "" : " ") + PartName(part.code);
  return names;
}

}  // namespace dxilkit::container
