#include "ir/interp/journal.h"

#include <algorithm>
#include <bit>

#include "ir/support/bits.h"

namespace dxilkit::interp {
namespace {

uint64_t BitsFrom(size_t first, size_t count) { return LowBits(UINT64_MAX, static_cast<uint32_t>(count)) << first; }

}  // namespace

Journal::Page& Journal::PageAt(uintptr_t address) {
  if (last_ >= pages_.size() || pages_.begin()[last_].first != address / kPageBytes) {
    const auto* entry = pages_.try_emplace(address / kPageBytes).first;
    last_ = static_cast<size_t>(entry - pages_.begin());
  }
  return pages_.begin()[last_].second;
}

void Journal::Read(const char* from, void* to, size_t size) {
  auto* out = static_cast<char*>(to);
  std::memcpy(out, from, size);
  for (size_t done = 0; done < size;) {
    const auto address = reinterpret_cast<uintptr_t>(from + done);
    const size_t first = address % kPageBytes;
    const size_t count = std::min(size - done, kPageBytes - first);
    Page& page = PageAt(address);
    page.read |= BitsFrom(first, count) & ~page.written;
    for (uint64_t own = BitsFrom(first, count) & page.written; own != 0; own &= own - 1)
      out[done + std::countr_zero(own) - first] = page.bytes[std::countr_zero(own)];
    done += count;
  }
}

void Journal::Write(char* to, const void* from, size_t size) {
  for (size_t done = 0; done < size;) {
    const auto address = reinterpret_cast<uintptr_t>(to + done);
    const size_t first = address % kPageBytes;
    const size_t count = std::min(size - done, kPageBytes - first);
    Page& page = PageAt(address);
    page.written |= BitsFrom(first, count);
    page.target = to + done;
    page.target_index = first;
    std::memcpy(&page.bytes[first], static_cast<const char*>(from) + done, count);
    done += count;
  }
}

bool Journal::Commit(Written& earlier) const {
  for (const auto& [number, page] : pages_) {
    const auto* written = page.read != 0 ? earlier.find(number) : earlier.end();
    if (written != earlier.end() && (written->second & page.read) != 0) return false;
  }
  for (const auto& [number, page] : pages_) {
    if (page.written != 0) earlier[number] |= page.written;
    for (uint64_t rest = page.written; rest != 0;) {
      const int first = std::countr_zero(rest);
      const int count = std::countr_one(rest >> first);
      std::memcpy(page.target + (first - static_cast<ptrdiff_t>(page.target_index)), &page.bytes[first], count);
      rest &= ~BitsFrom(first, count);
    }
  }
  return true;
}

}  // namespace dxilkit::interp
