#include "tools/cli/threads.h"

#include <algorithm>
#include <atomic>
#include <new>
#include <system_error>
#include <thread>
#include <vector>

#include "tools/cli/platform.h"

namespace dxilkit::cli {

uint64_t CountThreads(uint64_t jobs) {
  constexpr uint64_t kMaxThreads = 256;
  return std::clamp<uint64_t>(jobs != 0 ? jobs : std::thread::hardware_concurrency(), 1,
                              std::min(kMaxThreads, MostThreads()));
}

void RunOnThreads(uint64_t count, const std::function<void()>& work) {
  std::atomic<bool> lacks_memory = false;
  const auto guarded = [&] {
    try {
      work();
    } catch (const std::bad_alloc&) {
      lacks_memory = true;
    }
  };
  std::vector<std::thread> threads;
  threads.reserve(count);
  try {
    while (threads.size() + 1 < count) threads.emplace_back(guarded);
  } catch (const std::system_error&) {
  } catch (const std::bad_alloc&) {
  }
  guarded();
  for (std::thread& thread : threads) thread.join();
  if (lacks_memory) throw std::bad_alloc();
}

}  // namespace dxilkit::cli
