// Bitcode as an editable list of records, for making modules that our writer would never write.
#pragma once

#include <cstdint>
#include <ostream>
#include <random>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace dxilkit::testing {

// A record, or the start or end of a block.
struct Record {
  static constexpr uint32_t kEnter = UINT32_MAX - 1;
  static constexpr uint32_t kExit = UINT32_MAX;

  uint32_t block = 0;
  uint32_t code = 0;
  std::vector<uint64_t> operands;

  bool is_record() const { return code < kEnter; }
  bool operator==(const Record&) const = default;
};
using Records = std::vector<Record>;

std::ostream& operator<<(std::ostream& out, const Record& record);

// Leaves out BLOCKINFO and abbreviations. Stops at a fault.
Records DecodeRecords(std::string_view bitcode);

// Writes no abbreviations. Drops what is outside any block, and closes blocks left open.
std::string EncodeRecords(std::span<const Record> records);
// The same records, with random id widths, and each under an abbreviation of its own random making.
std::string EncodeWithOddAbbreviations(std::span<const Record> records, std::mt19937_64& random);

// `numbers`, then the bytes of `text`.
std::vector<uint64_t> WithText(std::vector<uint64_t> numbers, std::string_view text);

}  // namespace dxilkit::testing
