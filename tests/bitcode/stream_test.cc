// The bitstream layer and the record dump.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <functional>
#include <random>

#include "bitcode/read/dump.h"
#include "bitcode/stream/stream_reader.h"
#include "bitcode/stream/stream_writer.h"
#include "tests/support/files.h"
#include "tests/support/records.h"
#include "tests/support/status.h"

namespace dxilkit::bitcode {
namespace {

using ::testing::EndsWith;
using testing::ErrorOf;
using ::testing::HasSubstr;
using testing::Record;
using testing::Records;
using ::testing::StartsWith;

constexpr uint32_t kSomeBlock = 40;
constexpr unsigned kIdWidth = 3;

std::string DumpError(std::string_view bytes, const Limits& limits = {}) {
  std::string out;
  return ErrorOf(DumpRecords(bytes, limits, out));
}

// A block with 3-bit ids whose contents are written bit by bit.
std::string RawBlock(const std::function<void(BitSink&)>& write, uint32_t block = kSomeBlock) {
  std::string bytes(256, 0);
  BitSink sink;
  sink.MoveTo(std::copy(kMagic.begin(), kMagic.end(), bytes.data()));
  sink.Write(kEnterBlock, kTopLevelIdWidth);
  sink.WriteVbr(block, kBlockIdVbr);
  sink.WriteVbr(kIdWidth, kIdWidthVbr);
  sink.AlignToWord(bytes.data());
  sink.Write(0, kWordBits);
  write(sink);
  return bytes;
}

std::string BlockDefining(std::initializer_list<Field> fields, uint32_t block = kSomeBlock) {
  StreamWriter writer;
  writer.EnterBlock(block, kIdWidth);
  writer.Define(fields);
  writer.ExitBlock();
  return std::move(writer).Finish();
}

TEST(Stream, WritesTheDocumentedBits) {
  StreamWriter writer;
  writer.EnterBlock(8, 3);
  writer.Record(1, {33});
  writer.ExitBlock();
  // Id 3 in three bits; code 1 and count 1 in six each; 33 as the chunks 0b100001 and 1; id 0.
  const uint32_t word = 3 | 1 << 3 | 1 << 9 | 0b100001 << 15 | 1 << 21;
  std::string expected("BC\xC0\xDE\x21\x0C\0\0\1\0\0\0", 12);
  expected.append(reinterpret_cast<const char*>(&word), sizeof word);
  EXPECT_EQ(std::move(writer).Finish(), expected);
}

TEST(Stream, NumbersOfEveryLengthSurviveEveryEncoding) {
  Records records = {{kSomeBlock, Record::kEnter}};
  for (unsigned bits = 0; bits < 64; ++bits) {
    const uint64_t power = uint64_t{1} << bits;
    records.push_back({kSomeBlock, bits, {power - 1, power, power + 1, ~power, 'a'}});
  }
  records.push_back({kSomeBlock, Record::kExit});
  EXPECT_EQ(testing::DecodeRecords(testing::EncodeRecords(records)), records);
  std::mt19937_64 random(1);
  for (int round = 0; round < 20; ++round) {
    ASSERT_EQ(testing::DecodeRecords(testing::EncodeWithOddAbbreviations(records, random)), records);
  }
}

TEST(Stream, LocalAbbreviationsFollowInheritedOnesAndEndWithTheirBlock) {
  StreamWriter writer;
  writer.EnterBlock(8, 3);
  writer.EnterBlock(kBlockInfoId, 2);
  writer.DescribeBlock(9);
  EXPECT_EQ(writer.Define({Field::Literal(1), Field::Fixed(2)}), 4);
  writer.ExitBlock();
  EXPECT_EQ(writer.Define({Field::Literal(3), Field::Vbr(4)}), 4);
  writer.EnterBlock(9, 3);
  EXPECT_EQ(writer.Define({Field::Literal(2), Field::Array(), Field::Char6()}), 5);
  writer.Record(1, {3}, 4);
  writer.Record(2, {'a', '.', 'Z'}, 5);
  writer.ExitBlock();
  writer.Record(3, {99}, 4);
  writer.ExitBlock();
  std::string out;
  ASSERT_OK(DumpRecords(std::move(writer).Finish(), {}, out));
  EXPECT_EQ(out, R"(      32  block MODULE (8), 10 words, 3-bit ids
      96    block BLOCKINFO (0), 2 words, 2-bit ids
     160      SETBID (1): 9
     180      abbreviation 1 fixed2
     205    end
     224    abbreviation 3 vbr4
     250    block PARAMATTR (9), 2 words, 3-bit ids
     320      abbreviation 2 array char6
     345      ENTRY_OLD (1) <4>: 3
     350      ENTRY (2) <5>: 97 46 90  "a.Z"
     377    end
     384    DATALAYOUT (3) <4>: 99
     399  end
)");
}

TEST(Stream, RefusesMalformedAbbreviations) {
  const Field code = Field::Literal(1);
  EXPECT_EQ(DumpError(BlockDefining({})), "#40 block at bit 96: an abbreviation must start with a record code");
  EXPECT_THAT(DumpError(BlockDefining({Field::Blob()})), HasSubstr("must start with a record code"));
  EXPECT_THAT(DumpError(BlockDefining({code, Field::Blob(), code})), HasSubstr("a blob must end"));
  EXPECT_THAT(DumpError(BlockDefining({code, Field::Array()})), HasSubstr("an array must be followed"));
  EXPECT_THAT(DumpError(BlockDefining({code, Field::Array(), Field::Blob()})), HasSubstr("an array must be followed"));
  EXPECT_THAT(DumpError(BlockDefining({code, Field::Array(), code, code})), HasSubstr("an array must be followed"));
  EXPECT_THAT(DumpError(BlockDefining({code, Field::Fixed(65)})), HasSubstr("cannot have a width of 65"));
  EXPECT_THAT(DumpError(BlockDefining({code, Field::Vbr(1)})), HasSubstr("cannot have a width of 1"));
  EXPECT_THAT(DumpError(BlockDefining({code, {Field::Encoding{6}, 0}})), HasSubstr("unknown encoding 6"));
  EXPECT_THAT(DumpError(BlockDefining({code}, kBlockInfoId)), HasSubstr("comes before the SETBID record"));
}

TEST(Stream, RefusesMalformedEntries) {
  EXPECT_EQ(DumpError(""), "bit 0: the bitcode is empty");
  EXPECT_THAT(DumpError("DXBC"), HasSubstr("this is not LLVM bitcode"));
  EXPECT_EQ(DumpError("BC\xC0\xDE\3\3\3\3"), "bit 32: expected a block");
  const auto numbers = [](uint32_t id, std::vector<uint64_t> values, unsigned width, uint32_t block = kSomeBlock) {
    return DumpError(RawBlock(
        [&](BitSink& sink) {
          sink.Write(id, kIdWidth);
          for (const uint64_t value : values) sink.WriteVbr(value, width);
        },
        block));
  };
  EXPECT_THAT(numbers(5, {}, 6), EndsWith("abbreviation 5 is not defined"));
  EXPECT_THAT(numbers(kUnabbreviated, {1ULL << 32}, 6), EndsWith("record code 4294967296 is too large"));
  EXPECT_EQ(numbers(kUnabbreviated, {7, 1ULL << 62}, 6),
            "#40 block, record #7 at bit 96: the bitcode is cut off: 4611686018427387904 operands do not fit in it");
  EXPECT_THAT(numbers(kUnabbreviated, {kBlockInfoSetBlock, 0}, 6, kBlockInfoId), EndsWith("expected a block id"));
  EXPECT_THAT(numbers(kDefineAbbreviation, {1 << 30}, 5), HasSubstr("1073741824 fields does not fit"));
  EXPECT_THAT(numbers(kEnterBlock, {1ULL << 32}, 8), EndsWith("block id 4294967296 is too large"));
  EXPECT_THAT(numbers(kEnterBlock, {9, 0}, 8), EndsWith("cannot have abbreviation ids of 0 bits"));
  EXPECT_THAT(DumpError(RawBlock([](BitSink& sink) {
                sink.Write(kUnabbreviated, kIdWidth);
                for (int word = 0; word < 4; ++word) sink.Write(UINT32_MAX, kWordBits);
              })),
              EndsWith("a number has more than 64 bits"));
}

TEST(Stream, ArraysOfZeroWidthAreHeldToTheOperandLimit) {
  for (const uint64_t count : {uint64_t{1} << 26, uint64_t{1} << 40, UINT64_MAX}) {
    const std::string bytes = RawBlock([count](BitSink& sink) {
      sink.Write(kDefineAbbreviation, kIdWidth);
      sink.WriteVbr(3, kFieldCountVbr);
      sink.Write(1 | 1 << 1, 1 + kLiteralVbr);
      sink.Write(Field::kArray << 1, 1 + kEncodingWidth);
      sink.Write(Field::kFixed << 1, 1 + kEncodingWidth + kFieldWidthVbr);
      sink.Write(kFirstAbbreviation, kIdWidth);
      sink.WriteVbr6(count);
    });
    EXPECT_THAT(DumpError(bytes), HasSubstr("exceeds the limit max_decoded_operands"));
  }
}

TEST(Stream, NamesTheLimitThatIsPassed) {
  EXPECT_THAT(DumpError(testing::EncodeRecords(Records(1000, {kSomeBlock, Record::kEnter}))), HasSubstr("max_nesting"));
  const std::string bytes = testing::ReadData("forms/bare.bc");
  EXPECT_THAT(DumpError(bytes, {.max_input_bytes = 100}), HasSubstr("max_input_bytes"));
  EXPECT_THAT(DumpError(bytes, {.max_decoded_operands = 100}), HasSubstr("max_decoded_operands"));
  EXPECT_THAT(DumpError(bytes, {.max_printed_bytes = 100}), HasSubstr("max_printed_bytes"));
}

TEST(Stream, DumpsACutOffFileUpToTheFault) {
  const std::string bytes = testing::ReadData("forms/bare.bc");
  std::string whole;
  ASSERT_OK(DumpRecords(bytes, {}, whole));
  for (size_t size = 1; size + 4 < bytes.size(); size += 97) {
    std::string part;
    EXPECT_THAT(ErrorOf(DumpRecords(bytes.substr(0, size), {}, part)), HasSubstr("the bitcode is cut off")) << size;
    EXPECT_THAT(whole, StartsWith(part)) << size;
    EXPECT_GE(part.size(), size / 2) << size;
  }
}

}  // namespace
}  // namespace dxilkit::bitcode
