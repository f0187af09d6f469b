// For Windows.
#ifdef _WIN32
#include "tools/cli/platform.h"

#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>
#include <windows.h>
// It needs windows.h before it.
#include <shellapi.h>

#include <algorithm>

#include "dxilkit/shader.h"

namespace dxilkit::cli {
namespace {

namespace fs = std::filesystem;

// Paths that start so may have any length, and are taken as they stand.
constexpr std::wstring_view kVerbatim = LR"(\\?\)";
constexpr std::wstring_view kDevice = LR"(\\.\)";

// With no flags, what is not UTF-8 becomes U+FFFD.
std::wstring Widen(std::string_view text, DWORD flags = 0) {
  std::wstring wide(text.size(), L'\0');
  const auto size = static_cast<int>(text.size());
  wide.resize(size == 0 ? 0 : MultiByteToWideChar(CP_UTF8, flags, text.data(), size, wide.data(), size));
  return wide;
}

// A lone surrogate gives bytes that are not UTF-8, by which IsUsableName knows it. Windows would put U+FFFD there, and
// so name another file.
std::string Narrow(std::wstring_view wide) {
  std::string bytes = "\xFF\xFE";
  bytes.append(reinterpret_cast<const char*>(wide.data()), wide.size() * sizeof(wchar_t));
  return DecodeText(bytes).value_or("");
}

// For functions that give the size that they need when they have no room.
template <typename Fill>
std::wstring FilledBy(Fill fill) {
  std::wstring text(fill(nullptr, 0), L'\0');
  const DWORD length = fill(text.data(), static_cast<DWORD>(text.size()));
  text.resize(length < text.size() ? length : 0);
  return text;
}

// Absolute, and verbatim if it is too long otherwise. A device, such as NUL, starts with kDevice.
std::wstring SystemPath(const fs::path& path) {
  constexpr size_t kLongestFolder = MAX_PATH - 13;
  if (path.empty() || path.native().starts_with(kVerbatim)) return path.native();
  std::wstring full =
      FilledBy([&](wchar_t* room, DWORD size) { return GetFullPathNameW(path.c_str(), size, room, nullptr); });
  if (full.size() <= kLongestFolder || full.starts_with(kDevice)) return full;
  return std::wstring(kVerbatim) + (full.starts_with(LR"(\\)") ? L"UNC" + full.substr(1) : full);
}

std::error_code LastError() { return {static_cast<int>(GetLastError()), std::system_category()}; }

// A file or folder, past all links, opened only to ask about it.
class Opened {
 public:
  explicit Opened(const fs::path& path)
      : handle_(CreateFileW(SystemPath(path).c_str(), 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                            nullptr, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr)) {}
  Opened(const Opened&) = delete;
  ~Opened() { CloseHandle(handle_); }

  // Empty on failure.
  std::wstring FinalPath() const {
    return FilledBy([&](wchar_t* room, DWORD size) { return GetFinalPathNameByHandleW(handle_, room, size, 0); });
  }
  bool Describe(BY_HANDLE_FILE_INFORMATION& facts) const { return GetFileInformationByHandle(handle_, &facts) != 0; }

 private:
  HANDLE handle_;
};

FileKind KindOf(DWORD attributes) {
  return (attributes & FILE_ATTRIBUTE_DIRECTORY) != 0 ? FileKind::kFolder : FileKind::kFile;
}

HANDLE HandleOf(std::FILE* stream) {
  return reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream)));  // NOLINT(performance-no-int-to-ptr)
}

}  // namespace

std::vector<std::string> StartProcess(int /*argc*/, char** /*argv*/) {
  for (std::FILE* const stream : {stdin, stdout, stderr}) {
    _setmode(_fileno(stream), _O_BINARY);
    if (DWORD mode = 0; stream != stdin && GetConsoleMode(HandleOf(stream), &mode) != 0)
      SetConsoleMode(HandleOf(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
  }
  int count = 0;
  wchar_t** const wide = CommandLineToArgvW(GetCommandLineW(), &count);
  std::vector<std::string> arguments;
  for (int index = 1; index < count; ++index) arguments.push_back(Narrow(wide[index]));
  LocalFree(static_cast<void*>(wide));
  return arguments;
}

void PrepareLargeHeap() {}

uint64_t MostThreads() { return UINT64_MAX; }

// _isatty takes NUL for one too.
bool IsTerminal(std::FILE* stream) {
  DWORD mode = 0;
  return GetConsoleMode(HandleOf(stream), &mode) != 0;
}

bool WriteToStream(std::FILE* stream, std::string_view bytes) {
  if (bytes.empty()) return true;
  if (!IsTerminal(stream)) return std::fwrite(bytes.data(), 1, bytes.size(), stream) == bytes.size();
  // The console would take bytes in its own code page, which belongs to the shell.
  constexpr size_t kLongestPiece = 8192;
  const std::wstring wide = Widen(bytes);
  for (std::wstring_view rest = wide; !rest.empty();) {
    auto count = static_cast<DWORD>(std::min(rest.size(), kLongestPiece));
    if (count < rest.size() && IS_HIGH_SURROGATE(rest[count - 1])) ++count;
    if (WriteConsoleW(HandleOf(stream), rest.data(), count, &count, nullptr) == 0 || count == 0) return false;
    rest.remove_prefix(count);
  }
  return true;
}

fs::path ToPath(std::string_view text) { return Widen(text); }
std::string ToText(const fs::path& path) { return Narrow(path.native()); }
bool IsUsableName(std::string_view text) { return text.empty() || !Widen(text, MB_ERR_INVALID_CHARS).empty(); }

std::string FoldName(std::string_view text) {
  std::wstring wide = Widen(text);
  std::replace(wide.begin(), wide.end(), L'/', L'\\');
  CharUpperBuffW(wide.data(), static_cast<DWORD>(wide.size()));
  return Narrow(wide);
}

bool HasWildcards(std::string_view text) {
  return text.find_first_of("*?", text.starts_with(R"(\\?\)") ? kVerbatim.size() : 0) != std::string_view::npos;
}

FileInfo Inspect(const fs::path& path) {
  const std::wstring name = SystemPath(path);
  if (name.starts_with(kDevice)) return {FileKind::kOther};
  WIN32_FILE_ATTRIBUTE_DATA own{};
  if (GetFileAttributesExW(name.c_str(), GetFileExInfoStandard, &own) == 0) return {};
  if ((own.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) == 0)
    return {KindOf(own.dwFileAttributes), false, uint64_t{own.nFileSizeHigh} << 32 | own.nFileSizeLow};
  BY_HANDLE_FILE_INFORMATION target{};
  if (!Opened(path).Describe(target)) return {.is_link = true};
  return {KindOf(target.dwFileAttributes), true, uint64_t{target.nFileSizeHigh} << 32 | target.nFileSizeLow};
}

std::vector<FolderEntry> ListFolder(const fs::path& path, std::error_code& error) {
  std::vector<FolderEntry> entries;
  WIN32_FIND_DATAW found{};
  std::wstring pattern = SystemPath(path);
  pattern += pattern.ends_with(L'\\') ? L"*" : L"\\*";
  HANDLE search = FindFirstFileW(pattern.c_str(), &found);
  for (bool has_one = search != INVALID_HANDLE_VALUE; has_one; has_one = FindNextFileW(search, &found) != 0) {
    const std::wstring_view name = found.cFileName;
    // Folders that a cloud drive keeps are reparse points too, but stand for no other folder.
    const bool is_link = (found.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0 &&
                         (found.dwReserved0 == 0 || IsReparseTagNameSurrogate(found.dwReserved0) != 0);
    if (name != L"." && name != L"..") entries.push_back({Narrow(name), KindOf(found.dwFileAttributes), is_link});
  }
  // The second is for an empty drive.
  if (GetLastError() != ERROR_NO_MORE_FILES && GetLastError() != ERROR_FILE_NOT_FOUND) error = LastError();
  if (search != INVALID_HANDLE_VALUE) FindClose(search);
  return entries;
}

bool IsSameFolder(const fs::path& first, const fs::path& second) {
  BY_HANDLE_FILE_INFORMATION one{};
  BY_HANDLE_FILE_INFORMATION other{};
  return Opened(first).Describe(one) && Opened(second).Describe(other) &&
         one.dwVolumeSerialNumber == other.dwVolumeSerialNumber && one.nFileIndexHigh == other.nFileIndexHigh &&
         one.nFileIndexLow == other.nFileIndexLow;
}

fs::path FollowLinks(const fs::path& path, std::error_code& error) {
  const Opened opened(path);
  std::wstring target = opened.FinalPath();
  if (target.empty()) error = LastError();
  return target;
}

void MakeFolders(const fs::path& path) {
  if (!path.has_relative_path() || Inspect(path).kind != FileKind::kAbsent) return;
  MakeFolders(path.parent_path());
  CreateDirectoryW(SystemPath(path).c_str(), nullptr);
}

// Permissions come from the folder here.
std::error_code MoveOver(const fs::path& file, const fs::path& target, bool /*target_exists*/) {
  const std::wstring from = SystemPath(file);
  const std::wstring to = SystemPath(target);
  return MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING) != 0 ? std::error_code() : LastError();
}

void RemoveFile(const fs::path& path) { DeleteFileW(SystemPath(path).c_str()); }

// Older C runtimes lack fopen's "x".
std::FILE* OpenFile(const fs::path& path, OpenFor purpose) {
  const bool reads = purpose == OpenFor::kReading;
  const int access = reads ? _O_RDONLY : _O_WRONLY | _O_CREAT | (purpose == OpenFor::kCreating ? _O_EXCL : _O_TRUNC);
  const int descriptor = _wopen(SystemPath(path).c_str(), access | _O_BINARY, _S_IREAD | _S_IWRITE);
  return descriptor < 0 ? nullptr : _fdopen(descriptor, reads ? "rb" : "wb");
}

std::FILE* OpenNamedStream(const fs::path& /*path*/) { return nullptr; }

}  // namespace dxilkit::cli
#endif
