// Independent jobs, on the threads that the library's caller lends it.
#pragma once

#include <atomic>
#include <functional>
#include <initializer_list>

#include "absl/functional/function_ref.h"

namespace dxilkit {

using OnThreads = std::function<void(const std::function<void()>& work)>;

// Each job is begun in its turn, by the first thread that is free. Without `on_threads` that is always this one.
inline void RunJobs(const OnThreads& on_threads, std::initializer_list<absl::FunctionRef<void()>> jobs) {
  std::atomic<size_t> next = 0;
  const auto work = [&] {
    for (size_t index = next++; index < jobs.size(); index = next++) jobs.begin()[index]();
  };
  if (on_threads) on_threads(work);
  work();
}

}  // namespace dxilkit
