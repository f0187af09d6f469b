// A progress bar on standard error, shown only on a terminal. One thread at a time.
#pragma once

#include <chrono>
#include <cstdint>

namespace dxilkit::cli {

class Progress {
 public:
  explicit Progress(uint64_t total);
  Progress(const Progress&) = delete;
  ~Progress() { Hide(); }

  void Advance() { Show(done_ + 1); }
  void Show(uint64_t done);
  // Before anything else is printed. The next step shows it again.
  void Hide();

 private:
  uint64_t total_;
  uint64_t done_ = 0;
  bool is_enabled_;
  bool is_shown_ = false;
  std::chrono::steady_clock::time_point shown_at_;
};

}  // namespace dxilkit::cli
