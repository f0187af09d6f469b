// Interned byte strings. A view of one stays valid for as long as the pool lives, moves included.
#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "ir/support/id.h"
#include "ir/support/intern_table.h"

namespace dxilkit {

using StringId = Id<struct StringTag>;

class StringPool {
 public:
  StringPool() = default;
  StringPool(const StringPool& other);
  StringPool& operator=(const StringPool& other) { return *this = StringPool(other); }
  StringPool(StringPool&&) = default;
  StringPool& operator=(StringPool&&) = default;

  StringId Intern(std::string_view bytes);
  // For names, where the empty string means none.
  StringId InternName(std::string_view name) { return name.empty() ? StringId() : Intern(name); }
  StringId Find(std::string_view bytes) const;
  // Empty for the id that names nothing.
  std::string_view operator[](StringId id) const { return id ? strings_[id.index()] : std::string_view(); }
  size_t size() const { return strings_.size(); }
  void Reserve(size_t strings);

 private:
  std::string_view Store(std::string_view bytes);

  Pool<std::string_view> strings_;
  InternTable table_;
  std::vector<std::unique_ptr<char[]>> chunks_;
  size_t chunk_size_ = 0;
  size_t chunk_used_ = 0;
};

}  // namespace dxilkit
