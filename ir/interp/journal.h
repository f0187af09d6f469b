// What a stretch of work has read from and written to shared memory, with the writes held back. Stretches can then run
// at once, and those that did not need each other's results take effect in their order.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>

#include "ir/support/hash_map.h"

namespace dxilkit::interp {

class Journal {
 public:
  // By page, a bit for each byte.
  using Written = HashMap<uintptr_t, uint64_t>;

  void Read(const char* from, void* to, size_t size);
  void Write(char* to, const void* from, size_t size);
  // Performs the writes and adds them to `earlier`. False, with nothing done, if it has read what that holds.
  bool Commit(Written& earlier) const;

 private:
  static constexpr size_t kPageBytes = 64;
  struct Page {
    uint64_t read = 0;
    uint64_t written = 0;
    char* target = nullptr;  // Where byte `target_index` is. The page's own start may lie outside the memory.
    size_t target_index = 0;
    std::array<char, kPageBytes> bytes{};
  };
  Page& PageAt(uintptr_t address);

  HashMap<uintptr_t, Page> pages_;
  size_t last_ = 0;
};

// Without a journal, straight from and to the memory.
inline void ReadBytes(Journal* journal, const char* from, void* to, size_t size) {
  if (journal != nullptr) return journal->Read(from, to, size);
  std::memcpy(to, from, size);
}
inline void WriteBytes(Journal* journal, char* to, const void* from, size_t size) {
  if (journal != nullptr) return journal->Write(to, from, size);
  std::memcpy(to, from, size);
}

}  // namespace dxilkit::interp
