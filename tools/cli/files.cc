#include "tools/cli/files.h"

#include <fmt/core.h>

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <memory>
#include <system_error>

#include "dxilkit/shader.h"
#include "tools/cli/platform.h"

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
  const bool is_written = std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size() && std::fflush(file) == 0;
  return is_written ? absl::OkStatus() : SystemError(name, "write");
}

absl::Status WriteAndClose(std::FILE* file, std::string_view name, std::string_view bytes) {
  if (file == nullptr) return SystemError(name, "write");
  std::setvbuf(file, nullptr, _IONBF, 0);
  absl::Status status = WriteAll(file, name, bytes);
  if (std::fclose(file) != 0) status.Update(SystemError(name, "write"));
  return status;
}

absl::Status Replace(const fs::path& path, fs::file_status old, std::string_view name, std::string_view bytes) {
  static std::atomic<uint32_t> serial;
  const fs::path temporary =
      path.parent_path() /
      fmt::format(".dxilkit-{:x}-{:x}.tmp", std::chrono::steady_clock::now().time_since_epoch().count(), ++serial);
  const InterruptionGuard guard;
  if (InterruptionGuard::is_interrupted()) return FileError(name, "interrupted");
  absl::Status status = WriteAndClose(OpenFile(temporary, "wbx"), name, bytes);
  std::error_code error;
  if (status.ok() && fs::exists(old)) fs::permissions(temporary, old.permissions(), error);
  if (status.ok()) fs::rename(temporary, path, error);
  if (error) status.Update(SystemError(name, "write", error));
  if (!status.ok()) fs::remove(temporary, error);
  return status;
}

}  // namespace

fs::path ToPath(std::string_view text) { return std::u8string(text.begin(), text.end()); }

std::string ToText(const fs::path& path) {
  const std::u8string text = path.u8string();
  return {text.begin(), text.end()};
}

bool IsFolder(std::string_view name) {
  std::error_code error;
  return fs::is_directory(ToPath(name), error);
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
    const fs::path path = ToPath(name);
    opened.reset(OpenFile(path, "rb"));
    if (!opened) return SystemError(name, "read");
    std::setvbuf(opened.get(), nullptr, _IONBF, 0);
    std::error_code has_no_size;
    const uintmax_t size = fs::file_size(path, has_no_size);
    if (!has_no_size && size > max_input_bytes) return too_large();
    // One more, so that the first read also meets the end.
    if (!has_no_size) piece = size + 1;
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
  if (name == kStandardStream) return WriteAll(stdout, "<stdout>", bytes);
  const fs::path path = ToPath(name);
  std::error_code error;
  const fs::file_status entry = fs::symlink_status(path, error);
  if (!fs::is_symlink(entry) && (!fs::exists(entry) || fs::is_regular_file(entry)))
    return Replace(path, entry, name, bytes);
  if (std::FILE* const stream = OpenNamedStream(path)) return WriteAndClose(stream, name, bytes);
  const fs::file_status old = fs::status(path, error);
  if (!fs::exists(old)) return Replace(path, old, name, bytes);
  // A device or pipe cannot be replaced, and a link should go on pointing at its file.
  if (!fs::is_regular_file(old)) return WriteAndClose(OpenFile(path, "wb"), name, bytes);
  const fs::path target = fs::canonical(path, error);
  return error ? SystemError(name, "write", error) : Replace(target, old, name, bytes);
}

void Print(std::FILE* stream, std::string_view text) { std::fwrite(text.data(), 1, text.size(), stream); }

}  // namespace dxilkit::cli
