// Parsing a trailer.
#include <algorithm>

#include "container/format/bytes.h"
#include "container/format/input/utf16.h"
#include "container/format/root_signature/text.h"
#include "container/format/subobjects/text.h"
#include "container/text/trailer/lines.h"
#include "container/text/trailer/syntax.h"
#include "container/text/trailer/trailer.h"
#include "ir/support/status.h"

namespace dxilkit::container {
namespace {

namespace syntax = trailer_syntax;

class Parser {
 public:
  explicit Parser(TrailerLines& lines) : lines_(lines) {}

  Trailer Parse() {
    trailer_.version = lines_.Number("the trailer's version");
    if (trailer_.version == 0 || trailer_.version > syntax::kVersion) {
      lines_.Fail(fmt::format("the trailer has version {}, and this dxilkit reads versions 1 to {}", trailer_.version,
                              syntax::kVersion));
    }
    while (lines_.NextEntry()) {
      const std::string_view keyword = lines_.Word("a trailer entry");
      if (keyword == syntax::kEnd) break;
      ParseEntry(keyword);
    }
    lines_.ExpectNoMoreWords();
    return std::move(trailer_);
  }

 private:
  void ParseEntry(std::string_view keyword) {
    if (keyword == syntax::kRootSignature) return ParseRootSignature();
    if (keyword == syntax::kSubobjects) return ParseSubobjectList();
    if (keyword == syntax::kName) return ParseName();
    if (keyword == syntax::kUnedited) return ParseFingerprints();
    if (keyword == syntax::kKinds) return ParseKinds();
    if (keyword == syntax::kHints) return ParseHints();
    if (keyword == syntax::kContainer) return ParseContainer();
    if (keyword == syntax::kPart) return ParsePart();
    if (keyword == syntax::kShader && trailer_.version >= 2) return ParseShader();
    if (keyword == syntax::kPin && trailer_.version >= 2) return ParsePin();
    lines_.Fail(fmt::format("unknown trailer entry '{}'", keyword));
  }

  template <typename T>
  void Store(absl::StatusOr<T> parsed, std::optional<T>& setting) {
    lines_.Fail(parsed.status());
    if (parsed.ok()) setting = *std::move(parsed);
  }

  void ParseRootSignature() {
    if (trailer_.settings.root_signature) return lines_.Fail("the trailer has a root signature already");
    const std::optional<RootSignatureVersion> version =
        FindRootSignatureVersion(lines_.Word("a version, 1.0, 1.1 or 1.2"));
    if (!version) return lines_.Fail("expected a version, 1.0, 1.1 or 1.2");
    const TrailerLines::Body body = lines_.TextBody();
    Store(ParseRootSignatureText(body.text, *version, body.origin), trailer_.settings.root_signature);
  }

  void ParseSubobjectList() {
    if (trailer_.settings.subobjects) return lines_.Fail("the trailer has subobjects already");
    const TrailerLines::Body body = lines_.TextBody();
    Store(ParseSubobjects(body.text, body.origin), trailer_.settings.subobjects);
  }

  void ParseName() {
    const uint32_t id = lines_.Number("the id of a resource");
    const std::optional<dxil::Register> binding = dxil::ParseRegister(lines_.Word("a register"));
    if (!binding) return lines_.Fail("expected a register, such as t3 or t3,space1");
    trailer_.settings.names.push_back({.binding = *binding, .id = id, .name = lines_.QuotedString()});
  }

  std::string ParseFingerprint() {
    const std::string_view word = lines_.Word("a fingerprint");
    const std::optional<std::string> bytes = word == syntax::kAbsent ? std::string() : FromHex(word);
    if (!bytes) lines_.Fail("expected a fingerprint");
    return ToHex(bytes.value_or(""));
  }

  void ParseFingerprints() {
    trailer_.module_fingerprint = ParseFingerprint();
    trailer_.settings_fingerprint = ParseFingerprint();
    if (trailer_.version < 2) return;
    trailer_.container_fingerprint = ParseFingerprint();
    if (lines_.HasWord()) trailer_.code_checksum = ParseFingerprint();
  }

  void ParsePin() { trailer_.pin = ParseFingerprint(); }

  void ParseShader() {
    const std::string_view stage = lines_.Word("a stage");
    trailer_.printed = {std::string(stage == syntax::kAbsent ? "" : stage), ParseFingerprint(), ParseFingerprint()};
    for (uint32_t& count : trailer_.printed.setting_counts) count = lines_.Number("a number of settings");
  }

  void ParseKinds() {
    while (lines_.HasWord()) trailer_.hints.attachment_kinds.push_back(lines_.QuotedString());
  }

  void ParseHints() {
    if (!trailer_.hints.UnpackNumbers(lines_.EncodedBody())) lines_.Fail("the hints are malformed");
  }

  void ParseContainer() {
    constexpr std::string_view kWhat = "'signed' or a digest of 32 hex digits";
    trailer_.has_container = true;
    trailer_.minor_version = static_cast<uint16_t>(lines_.Number("the container's minor version", UINT16_MAX));
    const std::string_view word = lines_.Word(kWhat);
    if (word == syntax::kSigned) return;
    const std::optional<std::string> digest = FromHex(word);
    if (!digest || digest->size() != sizeof(Digest)) return lines_.Fail(fmt::format("expected {}", kWhat));
    trailer_.digest = DigestFromBytes(*digest);
  }

  void ParsePart() {
    const std::optional<PartCode> code = ParsePartName(lines_.Word("a part's code"));
    if (!code) return lines_.Fail("expected a part's code of four characters");
    const std::string_view word = lines_.Word("where the part comes from");
    const auto* found = std::find(std::begin(syntax::kPartSources), std::end(syntax::kPartSources), word);
    PlannedPart part{.code = *code, .source = static_cast<PartSource>(found - std::begin(syntax::kPartSources))};
    if (found == std::end(syntax::kPartSources) || !CanComeFrom(part.code, part.source)) {
      return lines_.Fail(fmt::format("part {} cannot come from '{}'", PartName(part.code), word));
    }
    if (part.source == PartSource::kBytes) {
      part.data = lines_.EncodedBody();
    } else if (std::count(computed_.begin(), computed_.end(), part.code) != 0) {
      // Each such line would stand for any number of bytes.
      return lines_.Fail(fmt::format("part {} is listed already", PartName(part.code)));
    } else {
      computed_.push_back(part.code);
    }
    if (part.source == PartSource::kModule && lines_.HasWord()) {
      part.bitcode_offset = lines_.Number("the offset of the bitcode");
      part.data = lines_.EncodedBody();
      if (part.bitcode_offset > part.data.size()) lines_.Fail("the bitcode's offset is past the part's other bytes");
    }
    trailer_.has_container = true;
    trailer_.parts.push_back(std::move(part));
  }

  TrailerLines& lines_;
  Trailer trailer_;
  std::vector<PartCode> computed_;
};

}  // namespace

absl::StatusOr<std::optional<Trailer>> ParseTrailer(std::string_view text, std::string_view file_name, Notes& notes) {
  TrailerLines lines(WithoutUtf8Mark(text), file_name);
  std::optional<Trailer> trailer;
  if (lines.FindBeginning(notes)) trailer = Parser(lines).Parse();
  RETURN_IF_ERROR(lines.status());
  return trailer;
}

}  // namespace dxilkit::container
