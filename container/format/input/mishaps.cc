#include "container/format/input/mishaps.h"

#include <optional>

#include "container/format/input/utf16.h"
#include "ir/support/scan.h"
#include "ir/support/status.h"

namespace dxilkit::container {
namespace {

struct Mishap {
  std::string_view mark;
  std::string_view cause;
};

constexpr std::string_view kConflict = "this is the marker of a merge conflict; resolve the conflict first";
constexpr std::string_view kRenderDoc =
    "this is RenderDoc's own dialect, which cannot be assembled; save the shader's bytes there, and run dxil-dis";
constexpr std::string_view kNoBreak =
    "this is a no-break space, as web pages and chat programs put in; replace all of them by plain spaces";

constexpr Mishap kAtLineStart[] = {{"<<<<<<<", kConflict},
                                   {"|||||||", kConflict},
                                   {"=======", kConflict},
                                   {">>>>>>>", kConflict},
                                   {"_dx.types.", kRenderDoc}};
// The last is Latin-1's.
constexpr Mishap kAnywhere[] = {
    {"\x1B[", "this is a terminal's colour code; save the listing with -o, or with colours turned off"},
    {"\xC2\xA0", kNoBreak},
    {"\xE2\x80\xAF", kNoBreak},
    {"\xE2\x80\x87", kNoBreak},
    {" \xA0", kNoBreak},
    {"\xA0 ", kNoBreak}};

struct Found {
  size_t offset;
  std::string_view cause;
};

// Strings and comments may hold anything. A trailer's lines only look like comments.
std::optional<Found> FindInLine(std::string_view line) {
  for (const Mishap& mishap : kAtLineStart) {
    if (line.starts_with(mishap.mark)) return Found{0, mishap.cause};
  }
  const std::string_view start = line.substr(SkipLineBlanks(line, 0));
  const bool is_trailer = start.starts_with(";@") || start.starts_with(";|");
  bool is_quoted = false;
  for (size_t at = is_trailer ? line.find(';') + 1 : 0; at < line.size() && (is_quoted || line[at] != ';'); ++at) {
    if (line[at] == '"') is_quoted = !is_quoted;
    for (const Mishap& mishap : kAnywhere) {
      if (!is_quoted && line.substr(at).starts_with(mishap.mark)) return Found{at, mishap.cause};
    }
  }
  return std::nullopt;
}

}  // namespace

absl::Status NameMishap(std::string_view text, std::string_view file_name) {
  text = WithoutUtf8Mark(text);
  // RenderDoc has this heading above LLVM's dialect too.
  const bool has_definition = text.find("define ") != std::string_view::npos;
  for (uint64_t number = 1; !text.empty(); ++number) {
    const std::string_view line = TakeUntil(text, '\n');
    const bool is_renderdoc = !has_definition && line.find("Shader, compiled under SM") != std::string_view::npos;
    if (const std::optional<Found> found = is_renderdoc ? Found{0, kRenderDoc} : FindInLine(line)) {
      return absl::InvalidArgumentError(
          MessageInText(file_name, number, found->offset + 1, found->cause, line, found->offset));
    }
  }
  return absl::OkStatus();
}

}  // namespace dxilkit::container
