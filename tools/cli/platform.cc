// For POSIX systems.
#ifndef _WIN32
#include "tools/cli/platform.h"

#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>

#include "tools/cli/numbers.h"

#ifdef __GLIBC__
#include <malloc.h>
#include <sys/mman.h>
#endif

namespace dxilkit::cli {

namespace fs = std::filesystem;

std::vector<std::string> StartProcess(int argc, char** argv) {
#ifdef __GLIBC__
  // Freed buffers are then reused, where otherwise each would be unmapped and its pages faulted in again.
  constexpr int kGreatestReused = 32 << 20;
  mallopt(M_MMAP_THRESHOLD, kGreatestReused);
  mallopt(M_TRIM_THRESHOLD, 4 * kGreatestReused);
#endif
  return {argv + (argc > 0 ? 1 : 0), argv + argc};
}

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

uint64_t MostThreads() {
  // glibc reserves 128 MiB while it gives a thread its heap, and there is a stack too.
  constexpr uint64_t kRoomPerThread = 160 << 20;
  rlimit limit{};
  return getrlimit(RLIMIT_AS, &limit) == 0 ? std::max<uint64_t>(limit.rlim_cur / kRoomPerThread, 1) : 1;
}

bool IsTerminal(std::FILE* stream) { return isatty(fileno(stream)) != 0; }

bool WriteToStream(std::FILE* stream, std::string_view bytes) {
  return bytes.empty() || std::fwrite(bytes.data(), 1, bytes.size(), stream) == bytes.size();
}

fs::path ToPath(std::string_view text) { return text; }
std::string ToText(const fs::path& path) { return path.native(); }
bool IsUsableName(std::string_view /*text*/) { return true; }
std::string FoldName(std::string_view text) { return std::string(text); }
bool HasWildcards(std::string_view /*text*/) { return false; }

FileInfo Inspect(const fs::path& path) {
  struct stat facts {};
  if (lstat(path.c_str(), &facts) != 0) return {};
  const bool is_link = S_ISLNK(facts.st_mode);
  if (is_link && stat(path.c_str(), &facts) != 0) return {.is_link = true};
  if (S_ISREG(facts.st_mode)) return {FileKind::kFile, is_link, static_cast<uint64_t>(facts.st_size)};
  return {S_ISDIR(facts.st_mode) ? FileKind::kFolder : FileKind::kOther, is_link};
}

std::vector<FolderEntry> ListFolder(const fs::path& path, std::error_code& error) {
  std::vector<FolderEntry> entries;
  for (fs::directory_iterator entry(path, error), end; !error && entry != end; entry.increment(error)) {
    std::error_code ignored;
    const FileKind kind = entry->is_regular_file(ignored) ? FileKind::kFile
                          : entry->is_directory(ignored)  ? FileKind::kFolder
                                                          : FileKind::kOther;
    entries.push_back({ToText(entry->path().filename()), kind, entry->is_symlink(ignored)});
  }
  return entries;
}

bool IsSameFolder(const fs::path& first, const fs::path& second) {
  std::error_code error;
  return fs::equivalent(first, second, error);
}

fs::path FollowLinks(const fs::path& path, std::error_code& error) { return fs::canonical(path, error); }

void MakeFolders(const fs::path& path) {
  std::error_code error;
  fs::create_directories(path, error);
}

std::error_code MoveOver(const fs::path& file, const fs::path& target, bool target_exists) {
  std::error_code error;
  if (target_exists) {
    const fs::file_status old = fs::status(target, error);
    if (!error) fs::permissions(file, old.permissions(), error);
  }
  fs::rename(file, target, error);
  return error;
}

void RemoveFile(const fs::path& path) { unlink(path.c_str()); }

std::FILE* OpenFile(const fs::path& path, OpenFor purpose) {
  return std::fopen(path.c_str(), purpose == OpenFor::kReading ? "rb" : purpose == OpenFor::kWriting ? "wb" : "wbx");
}

std::FILE* OpenNamedStream(const fs::path& path) {
  constexpr int kMostLinks = 8;
  fs::path next = path;
  std::error_code error;
  for (int links = 0; links < kMostLinks && fs::is_symlink(next, error); ++links) {
    const std::optional<uint64_t> descriptor = ParseCount(next.filename().string());
    if (descriptor && fs::equivalent(next.parent_path(), "/dev/fd", error)) {
      return fdopen(dup(static_cast<int>(*descriptor)), "wb");
    }
    next = next.parent_path() / fs::read_symlink(next, error);
  }
  return nullptr;
}

}  // namespace dxilkit::cli
#endif
