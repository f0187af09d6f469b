#include "bitcode/stream/stream_writer.h"

#include <algorithm>
#include <cstring>
#include <utility>

namespace dxilkit::bitcode {
namespace {

constexpr size_t kUsualOpenBlocks = 4;

}  // namespace

bool IsChar6(std::string_view text) {
  return std::none_of(text.begin(), text.end(),
                      [](char c) { return kChar6Codes[static_cast<uint8_t>(c)] == kNotChar6; });
}

StreamWriter::StreamWriter(size_t expected_bytes) : bytes_(expected_bytes + kEntryOverhead * kMostBytesPerNumber, 0) {
  blocks_.reserve(kUsualOpenBlocks);
  sink_.MoveTo(std::copy(kMagic.begin(), kMagic.end(), bytes_.data()));
}

void StreamWriter::Grow(size_t least_size) {
  const size_t used = size();
  bytes_.resize(std::max(least_size, 2 * bytes_.size()));
  sink_.MoveTo(bytes_.data() + used);
}

void StreamWriter::EnterBlock(uint32_t block_id, unsigned id_width) {
  Reserve(0);
  sink_.Write(kEnterBlock, id_width_);
  sink_.WriteVbr(block_id, kBlockIdVbr);
  sink_.WriteVbr(id_width, kIdWidthVbr);
  sink_.AlignToWord(bytes_.data());
  sink_.Write(0, kWordBits);
  blocks_.push_back({block_id, id_width_, size()});
  id_width_ = id_width;
  abbreviations_.EnterBlock(block_id);
}

void StreamWriter::ExitBlock() {
  Reserve(0);
  sink_.Write(kEndBlock, id_width_);
  sink_.AlignToWord(bytes_.data());
  const Block block = blocks_.back();
  const auto words = static_cast<uint32_t>((size() - block.start) / sizeof(uint32_t));
  std::memcpy(bytes_.data() + block.start - sizeof words, &words, sizeof words);
  id_width_ = block.outer_id_width;
  blocks_.pop_back();
  abbreviations_.ExitBlock();
}

uint32_t StreamWriter::Define(std::span<const Field> fields) {
  Reserve(fields.size());
  BitSink sink = sink_;
  sink.Write(kDefineAbbreviation, id_width_);
  sink.WriteVbr(fields.size(), kFieldCountVbr);
  for (const Field field : fields) {
    if (field.encoding == Field::kLiteral) {
      sink.Add(1, 1);
      sink.WriteVbr(field.value, kLiteralVbr);
      continue;
    }
    sink.Write(uint64_t{field.encoding} << 1, 1 + kEncodingWidth);
    if (field.has_width()) sink.WriteVbr(field.value, kFieldWidthVbr);
  }
  sink_ = sink;
  if (blocks_.back().id == kBlockInfoId) return abbreviations_.DefineFor(described_block_, fields);
  return abbreviations_.Define(fields);
}

void StreamWriter::DescribeBlock(uint32_t block_id) {
  described_block_ = block_id;
  Record(kBlockInfoSetBlock, {block_id});
}

void StreamWriter::Record(uint32_t code, std::span<const uint64_t> operands, uint32_t abbreviation) {
  Reserve(operands.size());
  BitSink sink = sink_;
  sink.Add(abbreviation, id_width_);
  if (abbreviation != kUnabbreviated) {
    sink.Flush();
    sink_ = sink;
    return WriteAbbreviated(code, operands, *abbreviations_.Find(abbreviation));
  }
  if (BitSink::IsShort(code | operands.size())) [[likely]] {
    sink.AddShortVbr6(code);
    sink.AddShortVbr6(static_cast<uint32_t>(operands.size()));
    sink.Flush();
  } else {
    sink.Flush();
    sink.WriteVbr6(code);
    sink.WriteVbr6(operands.size());
  }
  sink.WriteVbr6s(operands);
  sink_ = sink;
}

void StreamWriter::WriteAbbreviated(uint32_t code, std::span<const uint64_t> operands,
                                    const Abbreviation& abbreviation) {
  const std::span<const Field> fields = abbreviations_.FieldsOf(abbreviation);
  const size_t scalars = abbreviation.scalar_operands;
  BitSink sink = sink_;
  sink.WriteScalar(fields[0], code);
  for (size_t i = 0; i < scalars; ++i) sink.WriteScalar(fields[i + 1], operands[i]);
  if (scalars + 1 < fields.size()) {
    const bool is_blob = fields.back().encoding == Field::kBlob;
    const Field element = is_blob ? Field::Fixed(8) : fields.back();
    sink.WriteVbr6(operands.size() - scalars);
    if (is_blob) sink.AlignToWord(bytes_.data());
    sink.WriteArray(element, operands.subspan(scalars));
    if (is_blob) sink.AlignToWord(bytes_.data());
  }
  sink_ = sink;
}

std::string StreamWriter::Finish() && {
  bytes_.resize(size());
  return std::move(bytes_);
}

}  // namespace dxilkit::bitcode
