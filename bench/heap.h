// How much of the heap is in use.
#pragma once

#include <cstddef>

namespace dxilkit::bench {

// Asks the allocator, so it counts malloc and new alike, with their overhead. Zero where the C library cannot tell.
size_t HeapBytesInUse();

}  // namespace dxilkit::bench
