#include "container/format/input/array_choice.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "container/format/input/c_header.h"
#include "container/format/input/input.h"
#include "container/format/modules.h"

namespace dxilkit::container {
namespace {

// From the least likely to be meant to the most.
enum class Content : uint8_t { kOther, kDamaged, kPreDxil, kShader };

Content ContentOf(const CArray& array) {
  const std::optional<InputKind> kind = array.bytes.ok() ? BinaryKind(*array.bytes) : std::nullopt;
  if (kind != InputKind::kContainer) return kind ? Content::kShader : Content::kOther;
  const absl::StatusOr<Container> container = Container::Parse(*array.bytes);
  if (!container.ok()) return Content::kDamaged;
  return MainPart(*container) ? Content::kShader : Content::kPreDxil;
}

std::string ListOfNames(const std::vector<std::string_view>& names) {
  constexpr size_t kMostListed = 20;
  std::string list;
  for (size_t i = 0; i < std::min(names.size(), kMostListed); ++i)
    list += fmt::format("{}'{}'", i == 0 ? "" : ", ", names[i]);
  return names.size() > kMostListed ? fmt::format("{} and {} more", list, names.size() - kMostListed) : list;
}

absl::StatusOr<std::string> TakeShader(CArray& array) {
  if (!array.bytes.ok() || BinaryKind(*array.bytes)) return std::move(array.bytes);
  return Error("this is a C header, but its array does not hold a shader: '{}' starts as none does", array.name);
}

absl::StatusOr<std::string> TakeNamed(std::vector<CArray>& arrays, std::string_view name, Notes& notes) {
  const auto has_name = [&](const CArray& array) { return array.name == name; };
  if (const auto count = std::count_if(arrays.begin(), arrays.end(), has_name); count != 0) {
    if (count > 1) notes.Warn("the header has {} arrays named '{}', and the first is read", count, name);
    return TakeShader(*std::find_if(arrays.begin(), arrays.end(), has_name));
  }
  std::vector<std::string_view> names;
  for (const CArray& array : arrays) names.push_back(array.name);
  return Error("the header has no array '{}'; it has {}", name, ListOfNames(names));
}

}  // namespace

absl::StatusOr<std::string> ChooseArray(std::string_view header, std::string_view name, Notes& notes) {
  ASSIGN_OR_RETURN(std::vector<CArray> arrays, ReadCArrays(header));
  if (!name.empty()) return TakeNamed(arrays, name, notes);

  std::vector<Content> contents;
  for (const CArray& array : arrays) contents.push_back(ContentOf(array));
  const auto chosen = static_cast<size_t>(std::max_element(contents.begin(), contents.end()) - contents.begin());
  std::vector<std::string_view> shaders;
  std::vector<std::string_view> others;
  for (size_t i = 0; i < arrays.size() && contents[chosen] != Content::kOther; ++i) {
    if (i != chosen) (contents[i] >= Content::kPreDxil ? shaders : others).push_back(arrays[i].name);
  }
  if (!shaders.empty()) {
    notes.Warn("the header has several shaders: '{}' is read, and not {}; --array NAME chooses one",
               arrays[chosen].name, ListOfNames(shaders));
  }
  if (!others.empty()) notes.Note("passed over what holds no whole shader in the header: {}", ListOfNames(others));
  return TakeShader(arrays[chosen]);
}

}  // namespace dxilkit::container
