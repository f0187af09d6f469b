// All that the tools need beyond standard C++. platform.cc has it for POSIX systems, platform_windows.cc for Windows,
// where std::filesystem fails on long paths and, in MinGW's library, does not know links.
#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

namespace dxilkit::cli {

// The process.

// Makes the standard streams binary and able to show colours. Returns the arguments after the program's name.
std::vector<std::string> StartProcess(int argc, char** argv);
// Before work on one large input. Where it can, it has the heap backed by huge pages: faulting in small ones would take
// a quarter of the run.
void PrepareLargeHeap();
// How many threads leave each other room in the address space.
uint64_t MostThreads();

bool IsTerminal(std::FILE* stream);
// A terminal takes `bytes` for UTF-8. False on failure.
bool WriteToStream(std::FILE* stream, std::string_view bytes);

// Names. As text they are UTF-8.

std::filesystem::path ToPath(std::string_view text);
std::string ToText(const std::filesystem::path& path);
// False if ToPath would give another name: on Windows, one that is not valid Unicode.
bool IsUsableName(std::string_view text);
// The same for all spellings of a name that mean one file.
std::string FoldName(std::string_view text);
// Whether it has `*` or `?` that no shell has expanded, and that no file's name can have.
bool HasWildcards(std::string_view text);

// Files.

enum class FileKind : uint8_t { kAbsent, kFile, kFolder, kOther };

struct FileInfo {
  FileKind kind = FileKind::kAbsent;  // Of what a link leads to, like the size.
  bool is_link = false;               // A junction too.
  uint64_t size = 0;
};
FileInfo Inspect(const std::filesystem::path& path);

struct FolderEntry {
  std::string name;
  FileKind kind = FileKind::kAbsent;
  bool is_link = false;
};
// In no particular order.
std::vector<FolderEntry> ListFolder(const std::filesystem::path& path, std::error_code& error);

bool IsSameFolder(const std::filesystem::path& first, const std::filesystem::path& second);
std::filesystem::path FollowLinks(const std::filesystem::path& path, std::error_code& error);
// With those above it. A failure shows when a file is written there.
void MakeFolders(const std::filesystem::path& path);
// In one step. If `target` exists, the file takes its permissions.
std::error_code MoveOver(const std::filesystem::path& file, const std::filesystem::path& target, bool target_exists);
void RemoveFile(const std::filesystem::path& path);

enum class OpenFor : uint8_t { kReading, kWriting, kCreating };
// Binary. kCreating fails if the file exists. After a failure, errno has the cause.
std::FILE* OpenFile(const std::filesystem::path& path, OpenFor purpose);
// If `path` stands for a stream that the process has open, as /dev/stdout does: a new file that goes on writing where
// the shell pointed it. Else null.
std::FILE* OpenNamedStream(const std::filesystem::path& path);

}  // namespace dxilkit::cli
