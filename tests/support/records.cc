#include "tests/support/records.h"

#include <algorithm>
#include <bit>
#include <utility>

#include "bitcode/stream/stream_reader.h"
#include "bitcode/stream/stream_writer.h"

namespace dxilkit::testing {
namespace {

using bitcode::Field;
using bitcode::StreamReader;
using bitcode::StreamWriter;

constexpr unsigned kPlainIdWidth = 4;
// Enough ids for an abbreviation per record.
constexpr unsigned kLeastOddIdWidth = 22;

bool AreChar6(std::span<const uint64_t> values) {
  return std::all_of(values.begin(), values.end(), [](uint64_t value) {
    return value <= UINT8_MAX && bitcode::IsChar6(std::string(1, static_cast<char>(value)));
  });
}

uint64_t Greatest(std::span<const uint64_t> values) {
  return values.empty() ? 0 : *std::max_element(values.begin(), values.end());
}

// A scalar field that can hold each of `values`.
Field RandomField(std::span<const uint64_t> values, std::mt19937_64& random) {
  const uint64_t greatest = Greatest(values);
  const auto least_width = static_cast<unsigned>(std::bit_width(greatest));
  const bool all_equal = std::count(values.begin(), values.end(), greatest) == std::ssize(values);
  if (all_equal && random() % 3 == 0) return Field::Literal(greatest);
  if (AreChar6(values) && random() % 2 == 0) return Field::Char6();
  if (random() % 2 == 0) return Field::Vbr(2 + static_cast<unsigned>(random() % 63));
  return Field::Fixed(random() % 2 == 0 ? least_width
                                        : least_width + static_cast<unsigned>(random() % (65 - least_width)));
}

std::vector<Field> RandomAbbreviation(const Record& record, std::mt19937_64& random) {
  const uint64_t code[] = {record.code};
  std::vector<Field> fields = {RandomField(code, random)};
  const std::span<const uint64_t> operands = record.operands;
  const size_t scalars = random() % (operands.size() + 1);
  for (size_t i = 0; i < scalars; ++i) fields.push_back(RandomField(operands.subspan(i, 1), random));
  if (scalars == operands.size() && random() % 2 == 0) return fields;
  if (Greatest(operands.subspan(scalars)) <= UINT8_MAX && random() % 3 == 0) {
    fields.push_back(Field::Blob());
  } else {
    fields.insert(fields.end(), {Field::Array(), RandomField(operands.subspan(scalars), random)});
  }
  return fields;
}

std::string Encode(std::span<const Record> records, std::mt19937_64* random) {
  StreamWriter writer;
  size_t depth = 0;
  for (const Record& record : records) {
    if (record.code == Record::kEnter) {
      writer.EnterBlock(record.block,
                        random ? kLeastOddIdWidth + static_cast<unsigned>((*random)() % 11) : kPlainIdWidth);
      ++depth;
    } else if (depth > 0 && record.code == Record::kExit) {
      writer.ExitBlock();
      --depth;
    } else if (depth > 0) {
      writer.Record(record.code, record.operands,
                    random ? writer.Define(RandomAbbreviation(record, *random)) : bitcode::kUnabbreviated);
    }
  }
  for (; depth > 0; --depth) writer.ExitBlock();
  return std::move(writer).Finish();
}

}  // namespace

std::ostream& operator<<(std::ostream& out, const Record& record) {
  if (!record.is_record()) return out << (record.code == Record::kEnter ? "enter " : "exit ") << record.block;
  out << "block " << record.block << " code " << record.code << ":";
  for (const uint64_t operand : record.operands) out << ' ' << operand;
  return out;
}

Records DecodeRecords(std::string_view bitcode) {
  constexpr Limits kLimits{.max_decoded_operands = 1 << 22};
  StreamReader reader(bitcode, kLimits);
  Records records;
  do {
    const uint32_t block = reader.depth() > 0 ? reader.block_id() : 0;
    const StreamReader::Entry entry = reader.Next();
    if (entry == StreamReader::Entry::kRecord) {
      records.push_back({block, reader.code(), {reader.rest().begin(), reader.rest().end()}});
    } else if (entry == StreamReader::Entry::kEnd && reader.ok()) {
      records.push_back({block, Record::kExit});
    } else if (entry == StreamReader::Entry::kBlock && reader.block_id() == bitcode::kBlockInfoId) {
      reader.ReadBlockInfo();
    } else if (entry == StreamReader::Entry::kBlock) {
      records.push_back({reader.block_id(), Record::kEnter});
    }
  } while (reader.ok() && reader.depth() > 0);
  return records;
}

std::string EncodeRecords(std::span<const Record> records) { return Encode(records, nullptr); }

std::string EncodeWithOddAbbreviations(std::span<const Record> records, std::mt19937_64& random) {
  return Encode(records, &random);
}

std::vector<uint64_t> WithText(std::vector<uint64_t> numbers, std::string_view text) {
  for (const char c : text) numbers.push_back(static_cast<uint8_t>(c));
  return numbers;
}

}  // namespace dxilkit::testing
