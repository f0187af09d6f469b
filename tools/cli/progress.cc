#include "tools/cli/progress.h"

#include <fmt/format.h>

#include <algorithm>
#include <string>

#include "tools/cli/files.h"

namespace dxilkit::cli {

Progress::Progress(uint64_t total) : total_(total), is_enabled_(IsTerminal(stderr)) {}

void Progress::Show(uint64_t done) {
  constexpr uint64_t kWidth = 40;
  constexpr std::chrono::milliseconds kInterval{100};
  done_ = done;
  total_ = std::max({total_, done_, uint64_t{1}});
  if (!is_enabled_) return;
  const auto now = std::chrono::steady_clock::now();
  if (is_shown_ && now - shown_at_ < kInterval) return;
  std::string bar(kWidth * done_ / total_, '#');
  bar.resize(kWidth, '.');
  Print(stderr, fmt::format("\r[{}] {}/{}", bar, done_, total_));
  is_shown_ = true;
  shown_at_ = now;
}

void Progress::Hide() {
  if (is_shown_) Print(stderr, "\r\x1B[K");
  is_shown_ = false;
}

}  // namespace dxilkit::cli
