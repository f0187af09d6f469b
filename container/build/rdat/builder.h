// Collects the sections of an RDAT part. Equal items are stored once, so the order of insertion decides the bytes.
#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>

#include "container/format/rdat/format.h"
#include "ir/support/hash_map.h"

namespace dxilkit::container::rdat {

// Narrow fields of a record, packed into a word.
constexpr uint32_t PackBytes(auto first, auto second, auto third, auto fourth) {
  const auto byte = [](auto field) { return static_cast<uint32_t>(field) & 0xFF; };
  return byte(first) | byte(second) << 8 | byte(third) << 16 | byte(fourth) << 24;
}
constexpr uint32_t PackHalves(uint32_t low, uint32_t high) { return (low & 0xFFFF) | high << 16; }

class Builder {
 public:
  explicit Builder(bool shares_records) : shares_records_(shares_records) { String(""); }

  // Each gives the reference that records hold.
  uint32_t String(std::string_view string);
  uint32_t RawBytes(std::string_view bytes);
  uint32_t Array(std::span<const uint32_t> items);
  // All records of a table have one size.
  uint32_t Record(Section table, std::span<const uint32_t> words);
  uint32_t Record(Section table, std::initializer_list<uint32_t> words) {
    return Record(table, std::span(words.begin(), words.size()));
  }

  std::string Serialize() const;

 private:
  struct Pool {
    std::string bytes;
    HashMap<std::string, uint32_t> offsets;
    uint32_t record_size = 0;  // 0 unless it is a table.
  };

  Pool& PoolOf(Section section) { return pools_[static_cast<size_t>(section)]; }
  // Gives the item's offset in bytes.
  uint32_t Insert(Section section, std::string item, bool is_shared = true);

  bool shares_records_;
  std::array<Pool, kSectionEnd> pools_;
};

}  // namespace dxilkit::container::rdat
