// Sharing work among threads.
#pragma once

#include <cstdint>
#include <functional>

namespace dxilkit::cli {

// For the value of --jobs, where 0 is all cores. At least 1.
uint64_t CountThreads(uint64_t jobs);

// Those that can be started share the work with this one. If any runs out of memory, so does the call.
void RunOnThreads(uint64_t count, const std::function<void()>& work);

}  // namespace dxilkit::cli
