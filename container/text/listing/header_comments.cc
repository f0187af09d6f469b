#include "container/text/listing/header_comments.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "container/format/input/utf16.h"
#include "ir/dxil/edit/strip.h"
#include "ir/support/scan.h"

namespace dxilkit::container {
namespace {

constexpr std::string_view kBlanks = " \t\r";
// A row of the table of bindings has these after the name: type, format, dimension, id, register and count.
constexpr size_t kUnnamedColumns = 6;

// Its words, with one space between.
std::string Normalized(std::string_view line) {
  std::string words;
  for (const char c : line) {
    const bool is_blank = kBlanks.find(c) != std::string_view::npos;
    if (!is_blank || (!words.empty() && words.back() != ' ')) words += is_blank ? ' ' : c;
  }
  if (words.ends_with(' ')) words.pop_back();
  return words;
}

}  // namespace

HeaderComments HeaderComments::Of(std::string_view text) {
  HeaderComments comments;
  std::string section;
  std::string tables;
  for (text = WithoutUtf8Mark(text); !text.empty();) {
    std::string_view rest = TakeUntil(text, '\n');
    rest.remove_prefix(std::min(rest.find_first_not_of(kBlanks), rest.size()));
    if (!rest.empty() && !ConsumePrefix(rest, ";")) break;
    const std::string line = Normalized(rest);
    if (line.empty() || line.starts_with('@') || line.starts_with('|')) continue;

    if (line == "Input signature:" || line == "Buffer Definitions:" || line == "Resource Bindings:" ||
        line == "ViewId state:" || line == "Subobjects:") {
      section = line;
    } else if (line.starts_with("shader hash: ")) {
      comments.hash = Fingerprint(Md5(line));
    } else if (line.starts_with("shader debug name: ")) {
      comments.has_debug_name = true;
    } else if (section == "Buffer Definitions:") {
      comments.has_layouts |= line.find("; Offset:") != std::string::npos;
    } else if (section == "Resource Bindings:" && !line.starts_with("Name Type") && !line.starts_with("---")) {
      if (static_cast<size_t>(std::count(line.begin(), line.end(), ' ')) >= kUnnamedColumns) ++comments.resource_names;
    } else if (section == "Subobjects:" && line.ends_with("};")) {
      ++comments.subobjects;
    }
    if (!section.empty()) tables += line;
  }
  if (!tables.empty()) comments.tables = Fingerprint(Md5(tables));
  return comments;
}

void HeaderComments::NoteLosses(const dxil::ShaderModule& shader, const Retained& retained, Notes& notes) const {
  if (shader.metadata() == nullptr) return;
  const dxil::ResourceTable resources = WithNames(*retained.names, shader.metadata()->resources);
  const std::vector<const dxil::Resource*> all = resources.InBindingOrder();
  const auto unnamed =
      std::count_if(all.begin(), all.end(), [](const dxil::Resource* one) { return one->name.empty(); });

  std::vector<std::string> lost;
  if (unnamed != 0 && resource_names + unnamed > all.size()) lost.emplace_back("the resources' names");
  if (has_layouts && shader.metadata()->annotations.structs.empty()) lost.emplace_back("the buffers' layouts");
  if (subobjects > retained.subobjects->size()) lost.emplace_back("the subobjects");
  if (has_debug_name && !dxil::HasDebugInfo(shader.module())) lost.emplace_back("the debug name");
  if (lost.empty()) return;
  notes.Note(
      "no trailer lists the parts, so the result lacks what only the comments show ({}) and any root signature that "
      "the text does not state; --parts-from ORIGINAL takes them from the compiled shader",
      fmt::join(lost, ", "));
}

}  // namespace dxilkit::container
