#include "container/format/input/input.h"

#include "container/format/bytes.h"
#include "container/format/digest.h"
#include "container/format/input/c_header.h"
#include "container/format/input/pdb.h"
#include "container/format/input/utf16.h"
#include "container/format/program.h"
#include "ir/support/limits.h"
#include "ir/support/status.h"

namespace dxilkit::container {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view kBitcodeMagic = "BC\xC0\xDE";
constexpr std::string_view kErrorMark = "error: ";
// Text has no NUL, and nearly every binary format has one this early.
constexpr size_t kSniffedBytes = 64;

struct ForeignFormat {
  std::string_view magic;
  std::string_view name;
};
constexpr ForeignFormat kForeignFormats[] = {
    {"\x03\x02\x23\x07", "a SPIR-V module"},
    {"\xDE\xC0\x17\x0B", "LLVM bitcode in Apple's wrapper"},
    {"MTLB", "a Metal library"},
    {"\177ELF", "an ELF file"},
    {"MZ", "a Windows program"},
    {"PK\x03\x04", "a zip archive"},
    {"\x1F\x8B", "a gzip archive"},
    {"\0\x03\xFE\xFF"sv, "a Direct3D 9 vertex shader"},
    {"\0\x03\xFF\xFF"sv, "a Direct3D 9 pixel shader"},
};

bool LooksBinary(std::string_view bytes) { return bytes.substr(0, kSniffedBytes).find('\0') != std::string_view::npos; }

std::optional<InputKind> BinaryKind(std::string_view bytes) {
  if (bytes.starts_with(kContainerMagic)) return InputKind::kContainer;
  if (bytes.starts_with(kBitcodeMagic)) return InputKind::kBitcode;
  if (bytes.starts_with(kPdbSignature)) return InputKind::kPdb;
  if (Program::HasMark(bytes) && LooksBinary(bytes)) return InputKind::kProgramPart;
  return std::nullopt;
}

absl::Status RefuseUnlessText(std::string_view bytes) {
  if (bytes.empty()) return Error("the file is empty");
  for (const std::string_view magic : {kContainerMagic, kBitcodeMagic, kPdbSignature}) {
    if (magic.starts_with(bytes)) return Error("the file is cut off after {} bytes", bytes.size());
  }
  for (const ForeignFormat& format : kForeignFormats) {
    if (bytes.starts_with(format.magic)) return Error("this is {}, not a DXIL shader", format.name);
  }
  if (!LooksBinary(bytes)) return absl::OkStatus();
  return Error("this is not a container, a program part, bitcode, a PDB or text: it starts with the bytes {}",
               ToHex(bytes.substr(0, 2 * kWordBytes)));
}

// Its first comment would swallow all of it.
bool HasOnlyCarriageReturns(std::string_view bytes) {
  return !LooksBinary(bytes) && !BinaryKind(bytes) && bytes.find('\n') == std::string_view::npos &&
         bytes.find('\r') != bytes.rfind('\r');
}

// PowerShell's > decodes a program's output as text, whatever it is.
absl::Status RefuseRecodedBinary(std::string_view text) {
  if (!text.starts_with(kContainerMagic)) return absl::OkStatus();
  return Error("this is a container that was saved as UTF-16 text, which damaged it; write it with -o, not with >");
}

}  // namespace

absl::Status InFile(std::string_view file_name, const absl::Status& status) {
  if (status.ok()) return status;
  const std::string_view message = MessageOf(status);
  const std::string_view first_line = message.substr(0, message.find('\n'));
  const bool marked = first_line.starts_with(kErrorMark) || first_line.find(": error: ") != std::string_view::npos;
  if (file_name.empty() || (marked && message.starts_with(Printable(file_name)))) return status;
  return At(file_name, marked ? status : At("error", status));
}

std::string_view NameOf(InputKind kind) {
  constexpr std::string_view kNames[] = {"container", "PDB", "program part", "bitcode", "text"};
  return kNames[static_cast<size_t>(kind)];
}

absl::StatusOr<Input> Input::Identify(std::string_view bytes, const Limits& limits) {
  Input input;
  input.limits_ = Bounded(limits);
  const uint64_t limit = input.limits_.max_input_bytes;
  if (bytes.size() > limit) return LimitError("the input", "max_input_bytes", limit);
  input.original_ = bytes;
  RETURN_IF_ERROR(input.Unwrap());
  return input;
}

absl::Status Input::Unwrap() {
  if (HasUtf16Mark(bytes())) {
    ASSIGN_OR_RETURN(unwrapped_, Utf16ToUtf8(bytes()));
    RETURN_IF_ERROR(RefuseRecodedBinary(bytes()));
  }
  if (HasOnlyCarriageReturns(bytes()))
    return Error("this is text whose lines end in CR alone; save it with LF or CRLF");
  if (LooksLikeCHeader(bytes())) {
    ASSIGN_OR_RETURN(unwrapped_, ReadCHeader(bytes()));
    if (!BinaryKind(bytes())) return Error("this is a C header, but its array does not hold a shader");
  }
  kind_ = BinaryKind(bytes()).value_or(InputKind::kText);
  if (kind_ == InputKind::kText) return RefuseUnlessText(bytes());
  if (kind_ == InputKind::kPdb) {
    ASSIGN_OR_RETURN(unwrapped_, ReadPdbContainer(bytes()));
  }
  return absl::OkStatus();
}

absl::StatusOr<Container> Input::ParseContainer() const {
  if (has_container()) return Container::Parse(bytes());
  if (kind_ == InputKind::kText) return Error("this is text, not a container; dxil-as makes one of a listing");
  return Error("this is {}, not a container; dxil-opt makes one of it",
               kind_ == InputKind::kBitcode ? "bare bitcode" : "a bare program part");
}

absl::StatusOr<Container> Input::TakeContainer(Notes& notes, bool* is_digest_true) const {
  ASSIGN_OR_RETURN(Container container, ParseContainer());
  // The container in a PDB is no shader, and nothing asks for its digest.
  if (kind_ == InputKind::kPdb) return container;
  const DigestState digest = CheckDigest(bytes());
  if (is_digest_true != nullptr) *is_digest_true = digest == DigestState::kTrue;
  if (digest == DigestState::kWrong) notes.Warn(kWrongDigestWarning);
  if (const size_t rest = bytes().size() - StatedSize(bytes()); rest != 0) {
    notes.Warn("the {} bytes after the container are left out", rest);
  }
  if (!container.HasLayoutOf(bytes())) {
    notes.Note("the container's parts are put back to back; bytes outside them are left out");
    if (digest == DigestState::kTrue) container.digest = TrueDigestOf(container);
  }
  return container;
}

}  // namespace dxilkit::container
