// Writing the blocks, abbreviations and records of a bitstream.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "bitcode/stream/abbreviations.h"
#include "bitcode/stream/bit_sink.h"

namespace dxilkit::bitcode {

// Whether an array of Char6 can hold `text`.
bool IsChar6(std::string_view text);

// The caller keeps blocks balanced, and gives each record an abbreviation that is defined and fits it.
class StreamWriter {
 public:
  // Starts with the magic number.
  explicit StreamWriter(size_t expected_bytes = 0);
  StreamWriter(const StreamWriter&) = delete;
  StreamWriter& operator=(const StreamWriter&) = delete;

  void EnterBlock(uint32_t block_id, unsigned id_width);
  void ExitBlock();

  // Returns the abbreviation's id. In BLOCKINFO it is for the block last named by DescribeBlock.
  uint32_t Define(std::span<const Field> fields);
  uint32_t Define(std::initializer_list<Field> fields) { return Define(std::span(fields.begin(), fields.size())); }
  void DescribeBlock(uint32_t block_id);

  void Record(uint32_t code, std::span<const uint64_t> operands, uint32_t abbreviation = kUnabbreviated);
  void Record(uint32_t code, std::initializer_list<uint64_t> operands, uint32_t abbreviation = kUnabbreviated) {
    Record(code, std::span(operands.begin(), operands.size()), abbreviation);
  }

  // The same for an abbreviation that is known at compile time, and so costs no interpreting. Its fields are fixed, or
  // VBR 6 of numbers that are BitSink::IsShort, and take at most 56 bits with the id.
  template <const auto& kFields, typename... Operands>
  ABSL_ATTRIBUTE_ALWAYS_INLINE void ShortRecord(uint32_t abbreviation, Operands... operands) {
    static_assert(kFields[0].encoding == Field::kLiteral && std::size(kFields) == 1 + sizeof...(operands));
    Reserve(0);
    BitSink sink = sink_;
    sink.Add(abbreviation, id_width_);
    const auto add = [&](Field field, uint32_t operand) {
      const auto width = static_cast<unsigned>(field.value);
      field.encoding == Field::kFixed ? sink.Add(operand & Mask(width), width) : sink.AddShortVbr6(operand);
    };
    size_t field = 0;
    (add(kFields[++field], operands), ...);
    sink.Flush();
    sink_ = sink;
  }

  std::string Finish() &&;

 private:
  struct Block {
    uint32_t id;
    unsigned outer_id_width;
    size_t start;  // Of the contents; the word before holds their length.
  };

  // A 64-bit number in chunks of two bits.
  static constexpr size_t kMostBytesPerNumber = 16;
  // An entry's id, code, count and padding, and the sink's spare word.
  static constexpr size_t kEntryOverhead = 6;

  size_t size() const { return static_cast<size_t>(sink_.position() - bytes_.data()); }
  // Makes room for an entry of this many numbers.
  void Reserve(size_t numbers) {
    const size_t needed = size() + (numbers + kEntryOverhead) * kMostBytesPerNumber;
    if (needed > bytes_.size()) [[unlikely]]
      Grow(needed);
  }
  void Grow(size_t least_size);
  void WriteAbbreviated(uint32_t code, std::span<const uint64_t> operands, const Abbreviation& abbreviation);

  std::string bytes_;
  BitSink sink_;
  Abbreviations abbreviations_;
  Pool<Block> blocks_;
  unsigned id_width_ = kTopLevelIdWidth;
  uint32_t described_block_ = 0;
};

}  // namespace dxilkit::bitcode
