#include "tools/cli/platform.h"

#include "tools/cli/numbers.h"

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <windows.h>
// It needs windows.h before it.
#include <shellapi.h>

#include <cstring>

#include "tools/cli/files.h"
#else
#include <unistd.h>
#endif
#ifdef __GLIBC__
#include <malloc.h>
#include <sys/mman.h>

#include <cstdint>
#include <cstdlib>
#endif

namespace dxilkit::cli {

void PrepareLargeHeap() {
#if defined(__GLIBC__) && defined(MADV_HUGEPAGE)
  // StartProcess has arranged that a block of this size comes from the heap, and stays there when it is freed.
  constexpr size_t kBytes = 30 << 20;
  constexpr size_t kHugePage = 2 << 20;
  char* const block = static_cast<char*>(std::malloc(kBytes));
  if (block == nullptr) return;
  madvise(block + (kHugePage - reinterpret_cast<uintptr_t>(block) % kHugePage), kBytes - kHugePage, MADV_HUGEPAGE);
  std::free(block);
#endif
}

#ifdef _WIN32

std::vector<std::string> StartProcess(int, char**) {
  _setmode(_fileno(stdin), _O_BINARY);
  _setmode(_fileno(stdout), _O_BINARY);
  for (const DWORD stream : {STD_OUTPUT_HANDLE, STD_ERROR_HANDLE}) {
    DWORD mode = 0;
    if (GetConsoleMode(GetStdHandle(stream), &mode))
      SetConsoleMode(GetStdHandle(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
  }
  int count = 0;
  wchar_t** const wide = CommandLineToArgvW(GetCommandLineW(), &count);
  std::vector<std::string> arguments;
  for (int index = 1; index < count; ++index) arguments.push_back(ToText(wide[index]));
  LocalFree(wide);
  return arguments;
}

bool IsTerminal(std::FILE* stream) { return _isatty(_fileno(stream)) != 0; }

std::FILE* OpenFile(const std::filesystem::path& path, const char* mode) {
  return _wfopen(path.c_str(), std::wstring(mode, mode + std::strlen(mode)).c_str());
}

std::FILE* OpenNamedStream(const std::filesystem::path&) { return nullptr; }

#else

std::vector<std::string> StartProcess(int argc, char** argv) {
#ifdef __GLIBC__
  // Freed buffers are then reused, where otherwise each would be unmapped and its pages faulted in again.
  constexpr int kGreatestReused = 32 << 20;
  mallopt(M_MMAP_THRESHOLD, kGreatestReused);
  mallopt(M_TRIM_THRESHOLD, 4 * kGreatestReused);
#endif
  return {argv + (argc > 0 ? 1 : 0), argv + argc};
}

bool IsTerminal(std::FILE* stream) { return isatty(fileno(stream)) != 0; }

std::FILE* OpenFile(const std::filesystem::path& path, const char* mode) { return std::fopen(path.c_str(), mode); }

std::FILE* OpenNamedStream(const std::filesystem::path& path) {
  constexpr int kMostLinks = 8;
  std::filesystem::path next = path;
  std::error_code error;
  for (int links = 0; links < kMostLinks && std::filesystem::is_symlink(next, error); ++links) {
    const std::optional<uint64_t> descriptor = ParseCount(next.filename().string());
    if (descriptor && std::filesystem::equivalent(next.parent_path(), "/dev/fd", error)) {
      return fdopen(dup(static_cast<int>(*descriptor)), "wb");
    }
    next = next.parent_path() / std::filesystem::read_symlink(next, error);
  }
  return nullptr;
}

#endif

}  // namespace dxilkit::cli
