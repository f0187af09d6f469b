// Printing a trailer.
#include <iterator>

#include "absl/strings/escaping.h"
#include "container/format/bytes.h"
#include "container/format/root_signature/scanner.h"
#include "container/format/root_signature/text.h"
#include "container/format/subobjects/text.h"
#include "container/text/trailer/syntax.h"
#include "container/text/trailer/trailer.h"
#include "ir/support/status.h"

namespace dxilkit::container {
namespace {

namespace syntax = trailer_syntax;

constexpr size_t kEncodedLineLength = 116;

std::string_view OrAbsent(std::string_view word) { return word.empty() ? syntax::kAbsent : word; }

class Printer {
 public:
  explicit Printer(std::string& out) : out_(out) {}

  void Print(const Trailer& trailer) {
    Entry(syntax::kBegin, syntax::kVersion);
    PrintSettings(trailer.settings);
    const auto& [stage, hash, tables, counts] = trailer.printed;
    Entry(syntax::kShader, OrAbsent(stage), OrAbsent(hash), OrAbsent(tables), counts[0], counts[1], counts[2]);
    Entry(syntax::kUnedited, OrAbsent(trailer.module_fingerprint), trailer.settings_fingerprint,
          OrAbsent(trailer.container_fingerprint), OrAbsent(trailer.code_checksum));
    PrintHints(trailer.hints);
    if (trailer.has_container) {
      Entry(syntax::kContainer, trailer.minor_version,
            trailer.digest ? ToHex(BytesOf(*trailer.digest)) : std::string(syntax::kSigned));
    }
    for (const PlannedPart& part : trailer.parts) PrintPart(part);
    Entry(syntax::kPin, trailer.pin);
    Entry(syntax::kEnd);
  }

 private:
  template <typename... Words>
  void Entry(const Words&... words) {
    out_ += syntax::kEntryMark;
    (Word(words), ...);
    out_ += '\n';
  }

  void Word(std::string_view word) { (out_ += ' ') += word; }
  void Word(uint32_t number) { Word(std::to_string(number)); }

  void BodyLine(std::string_view line) { out_.append(syntax::kBodyMark).append(" ").append(line) += '\n'; }

  // `lines` ends in a newline.
  void Body(std::string_view lines) {
    for (size_t end = 0; (end = lines.find('\n')) != std::string_view::npos; lines.remove_prefix(end + 1)) {
      BodyLine(lines.substr(0, end));
    }
  }

  template <typename... Words>
  void EntryWithBytes(const std::string& bytes, const Words&... words) {
    Entry(words..., Fingerprint(Md5(bytes)));
    const std::string encoded = absl::Base64Escape(bytes);
    for (size_t at = 0; at < encoded.size(); at += kEncodedLineLength) {
      BodyLine(std::string_view(encoded).substr(at, kEncodedLineLength));
    }
  }

  void PrintSettings(const Settings& settings) {
    if (settings.root_signature) {
      Entry(syntax::kRootSignature, VersionName(settings.root_signature->version));
      Body(PrintRootSignature(*settings.root_signature));
    }
    if (settings.subobjects) {
      Entry(syntax::kSubobjects);
      Body(PrintSubobjects(*settings.subobjects));
    }
    for (const ResourceName& name : settings.names) {
      Entry(syntax::kName, name.id, SpellBinding(name.binding), Quoted(name.name));
    }
  }

  void PrintHints(const StoredHints& hints) {
    std::string kinds;
    for (const std::string& kind : hints.attachment_kinds) kinds.append(kinds.empty() ? "" : " ").append(Quoted(kind));
    if (!kinds.empty()) Entry(syntax::kKinds, kinds);
    if (hints.has_numbers()) EntryWithBytes(hints.PackNumbers(), syntax::kHints);
  }

  void PrintPart(const PlannedPart& part) {
    const std::string name = PartName(part.code);
    const std::string_view source = syntax::kPartSources[static_cast<size_t>(part.source)];
    if (part.source == PartSource::kBytes) {
      EntryWithBytes(part.data, syntax::kPart, name, source);
    } else if (!part.data.empty()) {
      EntryWithBytes(part.data, syntax::kPart, name, source, part.bitcode_offset);
    } else {
      Entry(syntax::kPart, name, source);
    }
  }

  std::string& out_;
};

}  // namespace

void AppendTrailer(const Trailer& trailer, std::string& out) { Printer(out).Print(trailer); }

}  // namespace dxilkit::container
