#include "container/text/listing/header_comments.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "container/format/input/utf16.h"
#include "ir/dxil/edit/strip.h"
#include "ir/support/join.h"
#include "ir/support/scan.h"

namespace dxilkit::container {
namespace {

// A row of the table of bindings has these after the name: type, format, dimension, id, register and count.
constexpr size_t kUnnamedColumns = 6;

enum class Section : uint8_t { kNone, kBuffers, kBindings, kSubobjects, kOther };

Section SectionOfHeading(std::string_view line) {
  if (line == "Buffer Definitions:") return Section::kBuffers;
  if (line == "Resource Bindings:") return Section::kBindings;
  if (line == "Subobjects:") return Section::kSubobjects;
  return line == "Input signature:" || line == "ViewId state:" ? Section::kOther : Section::kNone;
}

// Each byte as it is, but a space for every blank. The tables are mostly padding, and each listing's are read.
constexpr std::array<char, 256> kPlain = [] {
  std::array<char, 256> plain{};
  for (size_t i = 0; i < plain.size(); ++i) plain[i] = IsLineBlank(static_cast<char>(i)) ? ' ' : static_cast<char>(i);
  return plain;
}();

// Appends its words, with one space between, and returns them.
std::string_view AppendWords(std::string_view line, Pool<char>& words) {
  char* const start = words.Extend(line.size());
  char* end = start;
  bool follows_a_word = false;
  for (const char c : line) {
    const char plain = kPlain[static_cast<uint8_t>(c)];
    const bool is_word = plain != ' ';
    *end = plain;
    end += is_word || follows_a_word ? 1 : 0;
    follows_a_word = is_word;
  }
  if (end != start && !follows_a_word) --end;
  words.CutAt(end);
  return {start, end};
}

// Returns the section that the line is in.
Section NoteLine(std::string_view line, Section section, HeaderComments& comments) {
  if (const Section begun = SectionOfHeading(line); begun != Section::kNone) return begun;
  if (line.starts_with("shader hash: ")) {
    comments.hash = Fingerprint(Md5(line));
  } else if (line.starts_with("shader debug name: ")) {
    comments.has_debug_name = true;
  } else if (section == Section::kBuffers) {
    comments.has_layouts = comments.has_layouts || line.find("; Offset:") != std::string_view::npos;
  } else if (section == Section::kBindings && !line.starts_with("Name Type") && !line.starts_with("---")) {
    if (static_cast<size_t>(std::count(line.begin(), line.end(), ' ')) >= kUnnamedColumns) ++comments.resource_names;
  } else if (section == Section::kSubobjects && line.ends_with("};")) {
    ++comments.subobjects;
  }
  return section;
}

}  // namespace

HeaderComments HeaderComments::Of(std::string_view text) {
  HeaderComments comments;
  Section section = Section::kNone;
  Pool<char> tables;
  for (text = WithoutUtf8Mark(text); !text.empty();) {
    std::string_view rest = TakeUntil(text, '\n');
    rest.remove_prefix(SkipLineBlanks(rest, 0));
    if (!rest.empty() && !ConsumePrefix(rest, ";")) break;
    const size_t old_size = tables.size();
    const std::string_view line = AppendWords(rest, tables);
    const bool is_ignored = line.empty() || line.starts_with('@') || line.starts_with('|');
    if (!is_ignored) section = NoteLine(line, section, comments);
    if (is_ignored || section == Section::kNone) tables.resize(old_size);
  }
  if (!tables.empty()) comments.tables = Fingerprint(Md5({tables.data(), tables.size()}));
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
      Join(lost, ", "));
}

}  // namespace dxilkit::container
