#include "bitcode/stream/stream_reader.h"

#include <algorithm>

#include "absl/base/attributes.h"
#include "ir/support/limits.h"
#include "ir/support/status.h"

namespace dxilkit::bitcode {
namespace {

constexpr size_t kUsualOperands = 128;
constexpr size_t kUsualDepth = 4;
constexpr size_t kUsualFields = 8;
constexpr unsigned kMaxFieldWidth = 64;
// A field is at least a flag and an encoding.
constexpr unsigned kLeastFieldBits = 1 + kEncodingWidth;

inline uint64_t ReadScalar(BitCursor& cursor, Field field) {
  const auto width = static_cast<unsigned>(field.value);
  if (field.encoding == Field::kFixed) return cursor.ReadWide(width);
  if (field.encoding == Field::kVbr) return width == kOperandVbr ? cursor.ReadVbr6() : cursor.ReadVbr(width);
  if (field.encoding == Field::kLiteral) return field.value;
  return static_cast<uint8_t>(kChar6Alphabet[cursor.Read(kChar6Width)]);
}

uint64_t LeastBits(Field field) {
  if (field.has_width()) return field.value;
  return field.encoding == Field::kChar6 ? kChar6Width : 0;
}

}  // namespace

StreamReader::StreamReader(std::string_view bytes, const Limits& limits)
    : cursor_(bytes), limits_(limits), operands_left_(limits.max_decoded_operands) {
  operands_.Extend(kUsualOperands);
  blocks_.reserve(kUsualDepth);
  definition_.reserve(kUsualFields);
  cursor_.Skip(kMagic.size() * 8);
}

StreamReader::Entry StreamReader::Next() {
  if (!ok_) [[unlikely]]
    return Entry::kEnd;
  entry_bit_ = cursor_.position();
  code_ = kNoCode;
  abbreviation_id_ = static_cast<uint32_t>(cursor_.Read(id_width_));
  if (abbreviation_id_ < kUnabbreviated || blocks_.empty()) [[unlikely]]
    return ReadStructure(abbreviation_id_);
  if (abbreviation_id_ == kUnabbreviated) {
    ReadUnabbreviated();
  } else {
    ReadAbbreviated(abbreviations_.Find(abbreviation_id_));
  }
  if (cursor_.overran()) [[unlikely]]
    FailOverrun();
  if (blocks_.back().id == kBlockInfoId) [[unlikely]]
    NoteBlockInfoRecord();
  return ok_ ? Entry::kRecord : Entry::kEnd;
}

bool StreamReader::FindRecord(Entry entry) {
  for (; entry != Entry::kRecord && entry != Entry::kEnd; entry = Next()) {
    if (entry == Entry::kBlock) SkipBlock();
  }
  return entry == Entry::kRecord;
}

bool StreamReader::Defines(uint32_t id, std::span<const Field> fields) const {
  const Abbreviation* abbreviation = abbreviations_.Find(id);
  if (abbreviation == nullptr) return false;
  const std::span<const Field> defined = abbreviations_.FieldsOf(*abbreviation);
  return std::equal(fields.begin(), fields.end(), defined.begin(), defined.end());
}

void StreamReader::SkipBlock() {
  cursor_.Skip(uint64_t{block_words()} * kWordBits);
  if (cursor_.overran()) return FailOverrun();
  ExitBlock();
}

StreamReader::Bookmark StreamReader::Postpone() {
  const Bookmark bookmark{block_id(), block_words(), id_width_, entry_bit_, cursor_};
  SkipBlock();
  return bookmark;
}

void StreamReader::Resume(const Bookmark& bookmark) {
  blocks_.push_back({bookmark.block_id, bookmark.words, id_width_});
  abbreviations_.EnterBlock(bookmark.block_id);
  id_width_ = bookmark.id_width;
  entry_bit_ = bookmark.entry_bit;
  cursor_ = bookmark.contents;
}

void StreamReader::ReadBlockInfo() {
  if (abbreviations_.has_block_info()) return SkipBlock();
  while (NextRecord()) {
  }
}

ABSL_ATTRIBUTE_NOINLINE StreamReader::Entry StreamReader::ReadStructure(uint32_t id) {
  next_ = end_;
  if (cursor_.overran()) FailOverrun();
  if (blocks_.empty() && id != kEnterBlock) Fail("expected a block");
  if (!ok_) return Entry::kEnd;
  Entry entry = Entry::kEnd;
  if (id == kEnterBlock) {
    ReadBlockHeader();
    entry = Entry::kBlock;
  } else if (id == kDefineAbbreviation) {
    ReadAbbreviation();
    entry = Entry::kAbbreviation;
  } else {
    cursor_.AlignToWord();
    ExitBlock();
  }
  return ok_ ? entry : Entry::kEnd;
}

void StreamReader::ReadBlockHeader() {
  const uint64_t id = cursor_.ReadVbr(kBlockIdVbr);
  const uint64_t width = cursor_.ReadVbr(kIdWidthVbr);
  cursor_.AlignToWord();
  const auto words = static_cast<uint32_t>(cursor_.Read(kWordBits));
  if (cursor_.overran()) return FailOverrun();
  if (id > UINT32_MAX) return Fail("block id {} is too large", id);
  if (width == 0 || width > kWordBits) return Fail("a block cannot have abbreviation ids of {} bits", width);
  if (depth() >= limits_.max_nesting) {
    return FailAt(place(), LimitError("the depth of blocks", "max_nesting", limits_.max_nesting));
  }
  Resume({static_cast<uint32_t>(id), words, static_cast<unsigned>(width), entry_bit_, cursor_});
  if (id == kBlockInfoId) block_info_target_.reset();
}

void StreamReader::ExitBlock() {
  id_width_ = blocks_.back().outer_id_width;
  blocks_.pop_back();
  abbreviations_.ExitBlock();
}

void StreamReader::ReadAbbreviation() {
  const uint64_t count = cursor_.ReadVbr(kFieldCountVbr);
  if (cursor_.overran()) return FailOverrun();
  if (count > cursor_.bits_left() / kLeastFieldBits) {
    return Fail("the bitcode is cut off: an abbreviation of {} fields does not fit in it", count);
  }
  if (!Spend(count)) return;
  definition_.clear();
  for (uint64_t i = 0; i < count && ok_; ++i) definition_.push_back(ReadField());
  CheckDefinition();
  if (!ok_) return;
  if (block_id() != kBlockInfoId) {
    abbreviations_.Define(definition_);
  } else if (block_info_target_) {
    abbreviations_.DefineFor(*block_info_target_, definition_);
  } else {
    Fail("an abbreviation comes before the SETBID record that says which block it is for");
  }
}

Field StreamReader::ReadField() {
  const bool is_literal = cursor_.Read(1) != 0;
  const uint64_t encoding = is_literal ? 0 : cursor_.Read(kEncodingWidth);
  Field field{static_cast<Field::Encoding>(encoding), 0};
  if (is_literal) field.value = cursor_.ReadVbr(kLiteralVbr);
  if (field.has_width()) field.value = cursor_.ReadVbr(kFieldWidthVbr);
  if (cursor_.overran()) FailOverrun();
  if (!is_literal && (encoding < Field::kFixed || encoding > Field::kBlob)) Fail("unknown encoding {}", encoding);
  if (!field.has_width()) return field;
  if (field.value > kMaxFieldWidth || (field.encoding == Field::kVbr && field.value == 1)) {
    Fail("an abbreviation's field cannot have a width of {}", field.value);
  }
  return field.value == 0 ? Field::Literal(0) : field;
}

void StreamReader::CheckDefinition() {
  if (definition_.empty() || !definition_[0].is_scalar()) return Fail("an abbreviation must start with a record code");
  const size_t last = definition_.size() - 1;
  for (size_t i = 1; i <= last; ++i) {
    if (definition_[i].encoding == Field::kBlob && i != last) return Fail("a blob must end its abbreviation");
    if (definition_[i].encoding == Field::kArray && (i + 1 != last || !definition_[last].is_scalar())) {
      return Fail("an array must be followed by one scalar field, which ends the abbreviation");
    }
  }
}

inline void StreamReader::SetCode(uint64_t code) {
  if (code >= kNoCode) [[unlikely]]
    return Fail("record code {} is too large", code);
  code_ = static_cast<uint32_t>(code);
}

inline bool StreamReader::Admit(size_t first, uint64_t count, uint64_t bits) {
  // A count that fits the buffer is small, so if it runs past the input, the test after the record is soon enough.
  if (count > operands_.size() - first && !MakeRoom(first, count, bits)) [[unlikely]]
    return false;
  // The record itself counts too, so that empty ones are bounded.
  if (!Spend(count + 1)) [[unlikely]]
    return false;
  next_ = operands_.data();
  end_ = next_ + first + count;
  return true;
}

ABSL_ATTRIBUTE_NOINLINE bool StreamReader::MakeRoom(size_t first, uint64_t count, uint64_t bits) {
  if (cursor_.overran()) FailOverrun();
  if (bits != 0 && count > cursor_.bits_left() / bits)
    Fail("the bitcode is cut off: {} operands do not fit in it", count);
  if (count >= operands_left_) FailOverBudget();
  if (ok_) operands_.resize(first + static_cast<size_t>(count));
  return ok_;
}

inline void StreamReader::ReadUnabbreviated() {
  SetCode(cursor_.ReadShortVbr6());
  if (!Admit(0, cursor_.ReadShortVbr6(), kOperandVbr)) return;
  BitCursor cursor = cursor_;
  cursor.ReadVbr6s(operands_.data(), end_);
  cursor_.MoveTo(cursor);
}

inline void StreamReader::ReadAbbreviated(const Abbreviation* abbreviation) {
  if (abbreviation == nullptr) [[unlikely]]
    return Fail("abbreviation {} is not defined", abbreviation_id_);
  const Field* field = abbreviations_.FieldsOf(*abbreviation).data();
  SetCode(field->encoding == Field::kLiteral ? field->value : ReadScalar(cursor_, *field));
  const size_t scalars = abbreviation->scalar_operands;
  if (!Admit(0, scalars, 0)) return;
  BitCursor cursor = cursor_;
  for (uint64_t& operand : std::span(operands_.data(), scalars)) operand = ReadScalar(cursor, *++field);
  cursor_.MoveTo(cursor);
  if (scalars + 1 == abbreviation->field_count) return;
  if (field[1].encoding == Field::kArray) return ReadArray(field[2], scalars);
  ReadBlob(scalars);
}

ABSL_ATTRIBUTE_NOINLINE void StreamReader::ReadArray(Field element, size_t first) {
  if (!Admit(first, cursor_.ReadShortVbr6(), LeastBits(element))) return;
  BitCursor cursor = cursor_;
  const std::span<uint64_t> elements(operands_.data() + first, remaining() - first);
  if (element.encoding == Field::kVbr && element.value == kOperandVbr) {
    cursor.ReadVbr6s(elements.data(), end_);
  } else if (element.encoding == Field::kFixed && element.value <= BitCursor::kPeekBits) {
    cursor.ReadMany(elements.data(), end_, static_cast<unsigned>(element.value));
  } else if (element.encoding == Field::kChar6) {
    cursor.ReadMany(elements.data(), end_, kChar6Width);
    for (uint64_t& operand : elements) operand = static_cast<uint8_t>(kChar6Alphabet[static_cast<size_t>(operand)]);
  } else {
    for (uint64_t& operand : elements) operand = ReadScalar(cursor, element);
  }
  cursor_.MoveTo(cursor);
}

ABSL_ATTRIBUTE_NOINLINE void StreamReader::ReadBlob(size_t first) {
  const uint64_t count = cursor_.ReadVbr6();
  cursor_.AlignToWord();
  if (!Admit(first, count, 8)) return;
  for (size_t i = 0; i < count; ++i) operands_[first + i] = cursor_.Read(8);
  cursor_.AlignToWord();
}

void StreamReader::NoteBlockInfoRecord() {
  if (!ok_ || code_ != kBlockInfoSetBlock) return;
  if (!has_more() || *next_ > UINT32_MAX) return Fail("expected a block id");
  block_info_target_ = static_cast<uint32_t>(*next_);
}

std::string_view StreamReader::TakeString(uint64_t count) {
  if (count > remaining()) count = FailTooShort();
  const auto size = static_cast<size_t>(count);
  if (size > string_.size()) string_.resize(std::max(size, kUsualOperands));
  std::transform(next_, next_ + size, string_.data(), [](uint64_t operand) { return static_cast<char>(operand); });
  next_ += size;
  return {string_.data(), size};
}

Place StreamReader::place() const {
  Place where{.bit = entry_bit_};
  if (!blocks_.empty()) where.block = block_id();
  if (code_ != kNoCode) where.record = code_;
  return where;
}

void StreamReader::FailAt(const Place& where, absl::Status cause) {
  next_ = end_;
  if (!ok_) return;
  ok_ = false;
  fault_ = {where, std::move(cause)};
}

void StreamReader::FailFormatted(fmt::string_view format, fmt::format_args arguments) {
  FailAt(place(), ok_ ? FormatError(format, arguments) : absl::OkStatus());
}

uint64_t StreamReader::FailTooShort() {
  Fail("too few operands");
  return 0;
}

ABSL_ATTRIBUTE_NOINLINE bool StreamReader::FailOverBudget() {
  FailAt(place(), LimitError("the number of operands", "max_decoded_operands", limits_.max_decoded_operands));
  return false;
}

ABSL_ATTRIBUTE_NOINLINE void StreamReader::FailOverrun() {
  if (cursor_.met_overlong_number()) return Fail("a number has more than 64 bits");
  Fail("the bitcode is cut off after {} bytes", cursor_.size_in_bits() / 8);
}

}  // namespace dxilkit::bitcode
