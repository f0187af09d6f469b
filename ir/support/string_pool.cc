#include "ir/support/string_pool.h"

#include <algorithm>

namespace dxilkit {

StringPool::StringPool(const StringPool& other) : strings_(other.strings_), table_(other.table_) {
  for (std::string_view& string : strings_) string = Store(string);
}

StringId StringPool::Intern(std::string_view bytes) {
  const auto next = static_cast<uint32_t>(strings_.size());
  const uint32_t index = table_.FindOrInsert(Hasher().AddBytes(bytes).Finish(), next,
                                             [&](uint32_t candidate) { return strings_[candidate] == bytes; });
  if (index == next) strings_.push_back(Store(bytes));
  return StringId(index);
}

StringId StringPool::Find(std::string_view bytes) const {
  return StringId(
      table_.Find(Hasher().AddBytes(bytes).Finish(), [&](uint32_t candidate) { return strings_[candidate] == bytes; }));
}

void StringPool::Reserve(size_t strings) {
  strings_.reserve(strings);
  table_.Reserve(strings);
}

std::string_view StringPool::Store(std::string_view bytes) {
  constexpr size_t kLeastChunk = 1000;
  constexpr size_t kGreatestChunk = 64 << 10;
  if (chunks_.empty() || bytes.size() > chunk_size_ - chunk_used_) {
    chunk_size_ = std::max(bytes.size(), std::clamp(2 * chunk_size_, kLeastChunk, kGreatestChunk));
    chunk_used_ = 0;
    chunks_.push_back(std::make_unique_for_overwrite<char[]>(chunk_size_));
  }
  char* const stored = chunks_.back().get() + chunk_used_;
  std::copy(bytes.begin(), bytes.end(), stored);
  chunk_used_ += bytes.size();
  return {stored, bytes.size()};
}

}  // namespace dxilkit
