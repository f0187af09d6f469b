#include "tools/cli/files.h"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <memory>
#include <system_error>

#include "absl/cleanup/cleanup.h"
#include "absl/functional/function_ref.h"
#include "absl/strings/match.h"
#include "dxilkit/shader.h"

namespace dxilkit::cli {
namespace {

namespace fs = std::filesystem;

struct CloseFile {
  void operator()(std::FILE* file) const { std::fclose(file); }
};

absl::Status SystemError(std::string_view file, std::string_view action,
                         std::error_code code = {errno, std::generic_category()}) {
  return FileError(file, fmt::format("cannot {}: {}", action, code.message()));
}

// While one exists, a temporary file may; an interruption waits for the last to go.
class InterruptionGuard {
 public:
  InterruptionGuard() {
    if (!is_installed.exchange(true)) {
      for (const int signal : {SIGINT, SIGTERM}) {
        if (std::signal(signal, OnSignal) == SIG_IGN) std::signal(signal, SIG_IGN);
      }
    }
    ++count;
  }
  InterruptionGuard(const InterruptionGuard&) = delete;
  ~InterruptionGuard() {
    if (--count == 0 && pending != 0) Deliver(pending);
  }
  static bool is_interrupted() { return pending != 0; }

 private:
  static void Deliver(int signal) {
    std::signal(signal, SIG_DFL);
    std::raise(signal);
  }
  static void OnSignal(int signal) {
    pending = signal;
    if (count == 0) Deliver(signal);
  }

  static inline std::atomic<bool> is_installed;
  static inline std::atomic<int> count;
  static inline std::atomic<int> pending;
};

absl::Status WriteAll(std::FILE* file, std::string_view name, std::string_view bytes) {
  const bool is_written = WriteToStream(file, bytes) && std::fflush(file) == 0;
  return is_written ? absl::OkStatus() : SystemError(name, "write");
}

absl::Status WriteAndClose(std::FILE* file, std::string_view name, const Producer& produce) {
  if (file == nullptr) return SystemError(name, "write");
  std::unique_ptr<std::FILE, CloseFile> opened(file);
  std::setvbuf(file, nullptr, _IONBF, 0);
  absl::Status written;
  absl::Status status = produce([&](std::string_view piece) {
    if (written.ok()) written = WriteAll(file, name, piece);
  });
  status.Update(written);
  if (std::fclose(opened.release()) != 0) status.Update(SystemError(name, "write"));
  return status;
}

Producer ProducerOf(std::string_view bytes) {
  return [bytes](const auto& write) {
    write(bytes);
    return absl::OkStatus();
  };
}

absl::Status Replace(const fs::path& path, bool exists, std::string_view name, const Producer& produce) {
  static std::atomic<uint32_t> serial;
  const fs::path temporary =
      path.parent_path() /
      fmt::format(".dxilkit-{:x}-{:x}.tmp", std::chrono::steady_clock::now().time_since_epoch().count(), ++serial);
  const InterruptionGuard guard;
  if (InterruptionGuard::is_interrupted()) return FileError(name, "interrupted");
  std::FILE* const file = OpenFile(temporary, OpenFor::kCreating);
  if (file == nullptr) return SystemError(name, "write");
  absl::Cleanup remove = [&] { RemoveFile(temporary); };
  if (absl::Status status = WriteAndClose(file, name, produce); !status.ok()) return status;
  if (const std::error_code error = MoveOver(temporary, path, exists)) return SystemError(name, "write", error);
  std::move(remove).Cancel();
  return absl::OkStatus();
}

// For what cannot be replaced: it is not even opened until all has been made.
absl::Status WriteInPlace(absl::FunctionRef<std::FILE*()> open, std::string_view name, const Producer& produce) {
  std::string bytes;
  if (absl::Status status = produce([&](std::string_view piece) { bytes += piece; }); !status.ok()) return status;
  return WriteAndClose(open(), name, ProducerOf(bytes));
}

}  // namespace

bool IsFolder(std::string_view name) { return Inspect(ToPath(name)).kind == FileKind::kFolder; }

bool HasExtension(std::string_view name, std::string_view extension) {
  return absl::EndsWithIgnoreCase({name.data(), name.size()}, {extension.data(), extension.size()});
}

absl::Status CheckName(std::string_view name) {
  return IsUsableName(name) ? absl::OkStatus() : FileError(ToText(ToPath(name)), "the name is not valid Unicode");
}

absl::Status FileError(std::string_view file, std::string_view cause) {
  return absl::InvalidArgumentError(fmt::format("{}: error: {}", EscapeControls(file, ""), cause));
}

absl::StatusOr<std::string> ReadFile(const std::string& name, uint64_t max_input_bytes) {
  constexpr size_t kFirstPiece = 64 << 10;
  const auto too_large = [&] {
    return FileError(name, fmt::format("the input exceeds the limit max_input_bytes ({})", max_input_bytes));
  };
  std::unique_ptr<std::FILE, CloseFile> opened;
  size_t piece = kFirstPiece;
  if (name != kStandardStream) {
    if (absl::Status status = CheckName(name); !status.ok()) return status;
    const fs::path path = ToPath(name);
    opened.reset(OpenFile(path, OpenFor::kReading));
    if (!opened) return SystemError(name, "read");
    std::setvbuf(opened.get(), nullptr, _IONBF, 0);
    const FileInfo info = Inspect(path);
    if (info.size > max_input_bytes) return too_large();
    // One more, so that the first read also meets the end.
    if (info.kind == FileKind::kFile) piece = info.size + 1;
  }
  std::FILE* const file = opened ? opened.get() : stdin;
  std::string bytes;
  while (std::feof(file) == 0) {
    const size_t old_size = bytes.size();
    bytes.resize(old_size + piece);
    bytes.resize(old_size + std::fread(bytes.data() + old_size, 1, piece, file));
    if (std::ferror(file) != 0) return SystemError(name, "read");
    if (bytes.size() > max_input_bytes) return too_large();
    piece = std::min<uint64_t>(std::max(bytes.size(), kFirstPiece), max_input_bytes - bytes.size()) + 1;
  }
  return bytes;
}

absl::Status WriteFile(const std::string& name, std::string_view bytes) {
  return name == kStandardStream ? WriteAll(stdout, "<stdout>", bytes) : WriteFile(name, ProducerOf(bytes));
}

absl::Status WriteFile(const std::string& name, const Producer& produce) {
  if (absl::Status status = CheckName(name); !status.ok()) return status;
  const fs::path path = ToPath(name);
  const FileInfo old = Inspect(path);
  if (std::unique_ptr<std::FILE, CloseFile> stream{old.is_link ? OpenNamedStream(path) : nullptr})
    return WriteInPlace([&] { return stream.release(); }, name, produce);
  if (old.kind == FileKind::kAbsent) return Replace(path, /*exists=*/false, name, produce);
  // A device or pipe cannot be replaced, and a link should go on pointing at its file.
  if (old.kind != FileKind::kFile)
    return WriteInPlace([&] { return OpenFile(path, OpenFor::kWriting); }, name, produce);
  std::error_code error;
  const fs::path target = old.is_link ? FollowLinks(path, error) : path;
  return error ? SystemError(name, "write", error) : Replace(target, /*exists=*/true, name, produce);
}

void Print(std::FILE* stream, std::string_view text) { WriteToStream(stream, text); }

}  // namespace dxilkit::cli
