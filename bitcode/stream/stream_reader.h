// Walking the blocks and records of a bitstream, with the latch that holds the first fault.
#pragma once

#include <fmt/format.h>

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "bitcode/stream/abbreviations.h"
#include "bitcode/stream/bit_cursor.h"
#include "dxilkit/limits.h"
#include "ir/support/status.h"

namespace dxilkit::bitcode {

// Where an entry starts.
struct Place {
  std::optional<uint32_t> block;
  std::optional<uint32_t> record;
  uint64_t bit = 0;
};

struct Fault {
  Place place;
  absl::Status cause;
};

// After a fault, its own or one reported through Fail, every block seems to end and every operand is zero, so callers
// need to test `ok` only before they act on what they took.
class StreamReader {
 public:
  enum class Entry : uint8_t { kEnd, kBlock, kAbbreviation, kRecord };

  struct Bookmark {
    uint32_t block_id;
    uint32_t words;
    unsigned id_width;
    uint64_t entry_bit;
    BitCursor contents;
  };

  // `bytes` starts with the magic number, which is not checked, and must outlive the reader.
  StreamReader(std::string_view bytes, const Limits& limits);

  // Reads the next entry of the current block. After kBlock that block is current; after kEnd, its parent.
  // Abbreviations take effect by themselves.
  Entry Next();
  // Moves to the current block's next record, past nested blocks. False at the block's end.
  bool NextRecord() {
    const Entry entry = Next();
    return entry == Entry::kRecord || FindRecord(entry);
  }
  // Leaves the block that Next has just entered, without looking inside.
  void SkipBlock();
  // Skips that block for now. Resume makes it current again, at its start.
  Bookmark Postpone();
  void Resume(const Bookmark& bookmark);
  // Reads the BLOCKINFO block that Next has just entered. As in LLVM, only the first one counts.
  void ReadBlockInfo();

  // Between top-level blocks: whether another follows, and not padding or the end.
  bool AtBlock() const { return BitCursor(cursor_).Read(kTopLevelIdWidth) == kEnterBlock; }

  uint32_t depth() const { return static_cast<uint32_t>(blocks_.size()); }
  uint32_t block_id() const { return blocks_.back().id; }
  uint32_t block_words() const { return blocks_.back().words; }
  unsigned id_width() const { return id_width_; }
  Place place() const;

  // For a caller that decodes some records itself. It then says where it stopped, and what Spend has left.
  bool Defines(uint32_t abbreviation_id, std::span<const Field> fields) const;
  const BitCursor& cursor() const { return cursor_; }
  uint64_t operands_left() const { return operands_left_; }
  void GoOnFrom(const BitCursor& cursor, uint64_t operands_left) {
    cursor_.MoveTo(cursor);
    operands_left_ = operands_left;
  }

  // The last abbreviation defined.
  std::span<const Field> definition() const { return definition_; }

  // The current record. A blob counts as an array of bytes.
  uint32_t code() const { return code_; }
  uint32_t abbreviation_id() const { return abbreviation_id_; }
  size_t remaining() const { return static_cast<size_t>(end_ - next_); }
  bool has_more() const { return next_ != end_; }
  uint64_t Take() {
    if (next_ == end_) [[unlikely]]
      return FailTooShort();
    return *next_++;
  }
  uint64_t TakeOr(uint64_t absent) { return has_more() ? *next_++ : absent; }
  std::span<const uint64_t> rest() const { return {next_, end_}; }
  void Drop(size_t count) { next_ += count; }
  std::span<const uint64_t> TakeRest() { return {std::exchange(next_, end_), end_}; }
  // The low byte of each of the next `count` operands. Valid until the next call.
  std::string_view TakeString(uint64_t count);
  std::string_view TakeString() { return TakeString(remaining()); }

  // Counts against max_decoded_operands what a record stands for beyond its own operands.
  bool Spend(uint64_t operands) {
    if (operands > operands_left_) [[unlikely]]
      return FailOverBudget();
    operands_left_ -= operands;
    return true;
  }

  bool ok() const { return ok_; }
  const Fault& fault() const { return fault_; }
  template <typename... Arguments>
  ABSL_ATTRIBUTE_COLD void Fail(fmt::format_string<Arguments...> format, Arguments&&... arguments) {
    FailFormatted(TextOf(format), fmt::make_format_args(arguments...));
  }
  ABSL_ATTRIBUTE_COLD void FailAt(const Place& where, absl::Status cause);

 private:
  struct Block {
    uint32_t id;
    uint32_t words;
    unsigned outer_id_width;
  };

  bool FindRecord(Entry entry);
  Entry ReadStructure(uint32_t id);
  void ReadBlockHeader();
  void ExitBlock();
  void ReadAbbreviation();
  Field ReadField();
  void CheckDefinition();
  void ReadUnabbreviated();
  void ReadAbbreviated(const Abbreviation* abbreviation);
  void ReadArray(Field element, size_t first);
  void ReadBlob(size_t first);
  void SetCode(uint64_t code);
  void NoteBlockInfoRecord();
  // Makes room for `count` operands from `first` on, each of at least `bits`, and makes them the record's last.
  bool Admit(size_t first, uint64_t count, uint64_t bits);
  bool MakeRoom(size_t first, uint64_t count, uint64_t bits);

  ABSL_ATTRIBUTE_COLD void FailFormatted(fmt::string_view format, fmt::format_args arguments);
  uint64_t FailTooShort();
  ABSL_ATTRIBUTE_COLD bool FailOverBudget();
  ABSL_ATTRIBUTE_COLD void FailOverrun();

  BitCursor cursor_;
  const Limits limits_;
  uint64_t operands_left_;
  Abbreviations abbreviations_;
  Pool<Block> blocks_;
  unsigned id_width_ = kTopLevelIdWidth;
  std::optional<uint32_t> block_info_target_;
  Pool<Field> definition_;

  static constexpr uint32_t kNoCode = UINT32_MAX;
  uint64_t entry_bit_ = 0;
  uint32_t code_ = kNoCode;
  uint32_t abbreviation_id_ = 0;
  Pool<uint64_t> operands_;  // Only grows; the record is [next_, end_).
  const uint64_t* next_ = nullptr;
  const uint64_t* end_ = nullptr;
  Pool<char> string_;

  bool ok_ = true;
  Fault fault_;
};

}  // namespace dxilkit::bitcode
