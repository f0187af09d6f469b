#include "container/format/input/input.h"

#include "container/format/bytes.h"
#include "container/format/digest.h"
#include "container/format/input/array_choice.h"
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
    {"version https://git-lfs.", "a Git LFS pointer (git lfs pull fetches the file that it stands for)"},
    {"MTLB", "a Metal library"},
    {"\177ELF", "an ELF file"},
    {"MZ", "a Windows program"},
    {"PK\x03\x04", "a zip archive"},
    {"\x1F\x8B", "a gzip archive"},
    {"\0\x03\xFE\xFF"sv, "a Direct3D 9 vertex shader"},
    {"\0\x03\xFF\xFF"sv, "a Direct3D 9 pixel shader"},
};

bool LooksBinary(std::string_view bytes) { return bytes.substr(0, kSniffedBytes).find('\0') != std::string_view::npos; }

// `dxc -Fre` writes parts with no container around them: STAT, then any root signature.
absl::StatusOr<std::string> WrapBareParts(std::string_view bytes) {
  constexpr size_t kMostParts = 16;
  Container container;
  ByteReader reader(bytes);
  while (reader.remaining() != 0 && container.parts.size() < kMostParts) {
    const auto code = static_cast<PartCode>(reader.U32());
    container.parts.push_back({code, std::string(reader.Bytes(reader.U32()))});
    if (!reader.ok()) return InPart(code, Error("this is reflection as dxc -Fre writes it, but it is cut off"));
  }
  if (reader.remaining() != 0) return Error("this starts as what dxc -Fre writes, but has over {} parts", kMostParts);
  return container.Serialize();
}

// A program that saves a C string may save its end too.
std::string_view WithoutFinalNuls(std::string_view bytes) {
  const std::string_view text = bytes.substr(0, bytes.find_last_not_of('\0') + 1);
  return text.empty() || LooksBinary(text) ? bytes : text;
}

absl::Status RefuseUnlessText(std::string_view bytes) {
  if (bytes.empty()) return Error("the file is empty");
  for (const std::string_view magic : {kContainerMagic, kBitcodeMagic, kPdbSignature}) {
    if (magic.starts_with(bytes)) return Error("the file is cut off after {} bytes", bytes.size());
  }
  for (const ForeignFormat& format : kForeignFormats) {
    if (WithoutUtf8Mark(bytes).starts_with(format.magic)) return Error("this is {}, not a DXIL shader", format.name);
  }
  if (!LooksBinary(bytes)) return absl::OkStatus();
  return Error("this is not a container, a program part, bitcode, a PDB or text: it starts with the bytes {}",
               ToHex(bytes.substr(0, 2 * kWordBytes)));
}

// Its first comment would swallow all of it.
bool HasOnlyCarriageReturns(std::string_view bytes) {
  return !LooksBinary(bytes) && bytes.find('\n') == std::string_view::npos && bytes.find('\r') != bytes.rfind('\r');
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
  constexpr std::string_view kNames[] = {"container", "PDB", "program part", "bitcode", "text", "reflection"};
  return kNames[static_cast<size_t>(kind)];
}

std::optional<InputKind> BinaryKind(std::string_view bytes) {
  if (bytes.starts_with(kContainerMagic)) return InputKind::kContainer;
  if (bytes.starts_with(kBitcodeMagic)) return InputKind::kBitcode;
  if (bytes.starts_with(kPdbSignature)) return InputKind::kPdb;
  if (Program::HasMark(bytes) && LooksBinary(bytes)) return InputKind::kProgramPart;
  if (bytes.starts_with("STAT") && LooksBinary(bytes)) return InputKind::kReflection;
  return std::nullopt;
}

absl::StatusOr<Input> Input::Identify(std::string_view bytes, const LoadOptions& options) {
  Input input;
  input.limits_ = Bounded(options.limits);
  input.notes_ = Notes(options);
  const uint64_t limit = input.limits_.max_input_bytes;
  if (bytes.size() > limit) return LimitError("the input", "max_input_bytes", limit);
  input.original_ = bytes;
  RETURN_IF_ERROR(input.Unwrap(options.array_name));
  return input;
}

absl::Status Input::UnwrapText(std::string_view array_name) {
  if (HasUtf16Mark(bytes())) {
    // One byte may end the file where a whole NUL was meant.
    const bool has_stray_nul = bytes().size() % 2 != 0 && bytes().ends_with("\n\0\0"sv);
    ASSIGN_OR_RETURN(unwrapped_, Utf16ToUtf8(bytes().substr(0, bytes().size() - (has_stray_nul ? 1 : 0))));
    RETURN_IF_ERROR(RefuseRecodedBinary(bytes()));
    unwrapped_->resize(WithoutFinalNuls(*unwrapped_).size());
  } else {
    original_ = WithoutFinalNuls(original_);
  }
  if (HasOnlyCarriageReturns(bytes()))
    return Error("this is text whose lines end in CR alone; save it with LF or CRLF");
  RETURN_IF_ERROR(RefuseUnlessText(bytes()));
  if (!LooksLikeCHeader(bytes())) return absl::OkStatus();
  ASSIGN_OR_RETURN(unwrapped_, ChooseArray(bytes(), array_name, notes_));
  return absl::OkStatus();
}

absl::Status Input::Unwrap(std::string_view array_name) {
  const bool was_text = !BinaryKind(bytes());
  if (was_text) RETURN_IF_ERROR(UnwrapText(array_name));
  kind_ = BinaryKind(bytes()).value_or(InputKind::kText);
  if (!array_name.empty() && (!was_text || kind_ == InputKind::kText))
    notes_.Note("this is no C header, so it is read whole, and not its array '{}'", array_name);
  if (OnlyDescribesShader(kind_)) {
    ASSIGN_OR_RETURN(unwrapped_, kind_ == InputKind::kPdb ? ReadPdbContainer(bytes()) : WrapBareParts(bytes()));
  }
  return absl::OkStatus();
}

absl::StatusOr<Container> Input::ParseContainer() const {
  if (has_container()) return Container::Parse(bytes());
  if (kind_ == InputKind::kText) return Error("this is text, not a container; dxil-as makes one of a listing");
  return Error("this is {}, not a container; dxil-opt makes one of it",
               kind_ == InputKind::kBitcode ? "bare bitcode" : "a bare program part");
}

absl::StatusOr<Container> Input::TakeContainer(Notes& notes) const {
  ASSIGN_OR_RETURN(Container container, ParseContainer());
  if (!OnlyDescribesShader(kind_)) NoteLosses(CheckDigest(bytes()), container, notes);
  return container;
}

void Input::NoteLosses(DigestState digest, Container& container, Notes& notes) const {
  if (digest == DigestState::kWrong) notes.Warn(kWrongDigestWarning);
  if (const size_t rest = bytes().size() - StatedSize(bytes()); rest != 0) {
    notes.Warn("the {} bytes after the container are left out", rest);
  }
  if (!container.HasLayoutOf(bytes())) {
    notes.Note("the container's parts are put back to back; bytes outside them are left out");
    if (digest == DigestState::kTrue) container.digest = TrueDigestOf(container);
  }
}

}  // namespace dxilkit::container
