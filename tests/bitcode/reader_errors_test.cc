// Each message of the reader, and input that is made to blow up.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "bitcode/codes.h"
#include "bitcode/read/reader.h"
#include "tests/bitcode/samples.h"
#include "tests/support/regex.h"
#include "tests/support/status.h"

namespace dxilkit::bitcode {
namespace {

using ::testing::EndsWith;
using testing::ErrorOf;
using ::testing::HasSubstr;
using testing::Record;
using testing::Skeleton;
using testing::WithText;
namespace cst = constant_code;
namespace fn = function_code;
namespace md = metadata_code;

constexpr uint64_t kNext = UINT32_MAX;  // A relative operand that names the value after the instruction's own.

#define EXPECT_REFUSED(cause, ...) EXPECT_THAT(ErrorOf(ReadModule(Skeleton{__VA_ARGS__}.Encode())), EndsWith(cause))

TEST(ReaderErrors, NameBlockRecordAndBit) {
  EXPECT_OK(ReadModule(Skeleton{}.Encode()));
  EXPECT_THAT(ErrorOf(ReadModule(Skeleton{.instructions = {{fn::kCast, {2, 99, 0}}}}.Encode())),
              testing::HasMatchOf("^FUNCTION block, record CAST at bit [0-9]+: type 99 is not defined$"));
  // A forward reference is settled at the end of the body, but blamed on its record.
  EXPECT_THAT(ErrorOf(ReadModule(Skeleton{.instructions = {{fn::kBinary, {2, kNext, 0}}}}.Encode())),
              testing::HasMatchOf("^FUNCTION block, record BINOP at bit [0-9]+: value 6 is not defined$"));
}

TEST(ReaderErrors, SayWhatTheFileIs) {
  const std::string modern = testing::EncodeRecords(testing::Records{
      {block::kIdentification, Record::kEnter}, {block::kIdentification, 1, WithText({}, "LLVM22.1\n")}});
  EXPECT_THAT(ErrorOf(ReadModule(modern)), HasSubstr("this is modern LLVM bitcode, from LLVM22.1?; DXIL is"));
  EXPECT_REFUSED("(module version 2); DXIL is the bitcode of LLVM 3.7", .version = 2);
  EXPECT_THAT(ErrorOf(ReadModule(testing::EncodeRecords(testing::Records{{40, Record::kEnter}}))),
              EndsWith("the bitcode holds no module"));
  const std::string whole = Skeleton{}.Encode();
  for (size_t size = 1; size + 4 <= whole.size(); ++size) {
    EXPECT_THAT(ErrorOf(ReadModule(whole.substr(0, size))), HasSubstr("the bitcode is cut off")) << size;
  }
}

TEST(ReaderErrors, Attributes) {
  EXPECT_REFUSED("unknown attribute 99", .attribute_groups = {{3, {1, 0, 0, 99}}});
  EXPECT_REFUSED("the attribute align needs an integer", .attribute_groups = {{3, {1, 0, 0, 1}}});
  EXPECT_REFUSED("the attribute nounwind takes no integer", .attribute_groups = {{3, {1, 0, 1, 18, 4}}});
  EXPECT_REFUSED("unknown form of attribute 5", .attribute_groups = {{3, {1, 0, 5}}});
  EXPECT_REFUSED("too few operands", .attribute_groups = {{3, {1, 0, 3, 'a'}}});
  EXPECT_REFUSED("attribute group 4 is not defined", .attribute_lists = {{2, {4}}});
  EXPECT_REFUSED("attribute list 1 is not defined", .instructions = {{fn::kCall, {1, 0, 5, 2, 1}}});
}

TEST(ReaderErrors, Types) {
  EXPECT_REFUSED("the width 0 is out of range", .types = {{type_code::kInteger, {0}}});
  EXPECT_REFUSED("the vector length 0 is out of range", .types = {{type_code::kVector, {0, 1}}});
  EXPECT_REFUSED("the address space 16777216 is out of range", .types = {{type_code::kPointer, {1, 1 << 24}}});
  EXPECT_REFUSED("void is not a valid pointee type", .types = {{type_code::kPointer, {0, 0}}});
  EXPECT_REFUSED("LLVM 3.7 has no such kind of type", .types = {{25, {0}}});
  EXPECT_REFUSED("type 50 is used but not defined", .types = {{type_code::kPointer, {50, 0}}});
  EXPECT_REFUSED("type 10 is used before it is defined, but is not a named struct",
                 .types = {{type_code::kPointer, {10, 0}}});
  EXPECT_REFUSED("contains itself", .types = {{type_code::kNamedStruct, {0, 10}}});
  testing::Records records = Skeleton{}.ToRecords();
  records.insert(records.end() - 1, {{block::kTypes, Record::kEnter}, {block::kTypes, Record::kExit}});
  EXPECT_THAT(ErrorOf(ReadModule(testing::EncodeRecords(records))), EndsWith("the module has a second block of types"));
}

TEST(ReaderErrors, Globals) {
  constexpr uint32_t kVariable = module_code::kVariable;
  EXPECT_REFUSED("a variable cannot have type void", .globals = {{kVariable, {0, 2, 0, 0, 0, 0}}});
  EXPECT_REFUSED("expected a pointer, not i32", .globals = {{kVariable, {1, 0, 0, 0, 0, 0}}});
  EXPECT_REFUSED("the address space 16777216 is out of range", .globals = {{kVariable, {1, 2 | 1 << 26, 0, 0, 0, 0}}});
  EXPECT_REFUSED("value 2 has type i32, not float", .globals = {{kVariable, {3, 2, 3, 0, 0, 0}}});
  EXPECT_REFUSED("unknown linkage 20", .globals = {{kVariable, {1, 2, 0, 20, 0, 0}}});
  EXPECT_REFUSED("an alignment of 2 to the power of 30 is too large", .globals = {{kVariable, {1, 2, 0, 0, 31, 0}}});
  EXPECT_REFUSED("section 1 is not defined", .globals = {{kVariable, {1, 2, 0, 0, 0, 1}}});
  EXPECT_REFUSED("unknown visibility 3", .globals = {{kVariable, {1, 2, 0, 0, 0, 0, 3}}});
  EXPECT_REFUSED("a function cannot have type i32", .globals = {{module_code::kFunction, {1, 0, 1, 0, 0, 0, 0, 0}}});
  EXPECT_REFUSED("the module defines 2 functions but has 1 bodies",
                 .globals = {{module_code::kFunction, {5, 0, 0, 0, 0, 0, 0, 0}}});
}

TEST(ReaderErrors, Constants) {
  EXPECT_REFUSED("there are no constants of type void", .constants = {{cst::kSetType, {0}}});
  EXPECT_REFUSED("the record does not fit the type i32", .constants = {{cst::kFloat, {0}}});
  EXPECT_REFUSED("the record does not fit the type <2 x i32>", .constants = {{cst::kSetType, {8}}, {cst::kData, {1}}});
  EXPECT_REFUSED("the record does not fit the type <2 x i32>",
                 .constants = {{cst::kSetType, {8}}, {cst::kAggregate, {2}}});
  EXPECT_REFUSED("LLVM 3.7 has no such kind of constant", .constants = {{26}});
  EXPECT_REFUSED("constant 3 depends on itself", .constants = {{cst::kBinary, {0, 2, 4}}, {cst::kBinary, {0, 3, 2}}});
  EXPECT_REFUSED("value 9 is not defined", .constants = {{cst::kBinary, {0, 2, 9}}});
  EXPECT_REFUSED("value 3 is not a constant", .local_constants = {{cst::kBinary, {0, 2, 3}}});
  EXPECT_REFUSED("this cast cannot convert between these types", .constants = {{cst::kCast, {0, 1, 2}}});
  EXPECT_REFUSED("the operand is not a function that has a block 1",
                 .types = {{type_code::kInteger, {8}}, {type_code::kPointer, {10, 0}}, {type_code::kPointer, {5, 0}}},
                 .constants = {{cst::kSetType, {11}}, {cst::kBlockAddress, {12, 0, 1}}});
}

TEST(ReaderErrors, Metadata) {
  constexpr uint32_t kFile = 16;
  EXPECT_REFUSED("metadata 8 is not defined", .metadata = {{md::kNode, {10, 9}}});
  EXPECT_REFUSED("expected a NAMED_NODE record after it", .metadata = {{md::kName, {'n'}}});
  EXPECT_REFUSED("metadata 0 is not a node", .metadata = {{md::kName, {'n'}}, {md::kNamedNode, {0}}});
  EXPECT_REFUSED("metadata 2 is not a node", .metadata = {{md::kName, {'n'}}, {md::kNamedNode, {2}}, {md::kString}});
  EXPECT_REFUSED("metadata 1 is not a string", .metadata = {{kFile, {0, 1, 2}}});
  EXPECT_REFUSED("metadata 5 is used as both a string and a node",
                 .metadata = {{kFile, {0, 6, 1}}, {md::kLocation, {0, 1, 1, 5, 0}}});
  EXPECT_REFUSED("the line 4294967296 is out of range", .metadata = {{md::kLocation, {0, 1ULL << 32, 1, 1, 0}}});
  EXPECT_REFUSED("attachment kind 1 is defined twice", .metadata = {{md::kKind, {1, 'k'}}});
  EXPECT_REFUSED("attachment kind 2 has no name", .metadata = {{md::kKind, {2}}});
  EXPECT_REFUSED("metadata 2 wraps a local value, which only a call may take",
                 .local_metadata = {{md::kValue, {1, 3}}, {md::kNode, {3}}});
  EXPECT_REFUSED("value 3 is not a constant", .local_metadata = {{md::kOldNode, {1, 3}}});
  EXPECT_REFUSED("instruction 1 is not defined", .attachments = {{md::kAttachment, {1, 1, 1}}});
  EXPECT_REFUSED("attachment kind 7 is not defined", .attachments = {{md::kAttachment, {0, 7, 1}}});
  EXPECT_REFUSED("metadata 0 is not a node", .attachments = {{md::kAttachment, {0, 1, 0}}});
  EXPECT_REFUSED("an instruction's !dbg must be a DILocation", .attachments = {{md::kAttachment, {0, 0, 1}}});
}

TEST(ReaderErrors, Symbols) {
  EXPECT_REFUSED("value 2 is a constant, which cannot have a name", .symbols = {{symbol_code::kValue, {2, 'c'}}});
  EXPECT_REFUSED("block 0 is not defined", .symbols = {{symbol_code::kBlock, {0, 'b'}}});
  EXPECT_REFUSED("value 5 is not defined", .local_symbols = {{symbol_code::kValue, {5, 'v'}}});
  EXPECT_REFUSED("block 1 is not defined", .use_lists = {{symbol_code::kBlock, {1, 0, 1}}});
}

TEST(ReaderErrors, Blocks) {
  EXPECT_REFUSED("the function declares 2 blocks but ends 1", .blocks = 2);
  EXPECT_REFUSED("a function cannot have 4294967296 blocks", .blocks = 1ULL << 32);
  EXPECT_REFUSED("the function declares its blocks twice", .instructions = {{fn::kDeclareBlocks, {1}}});
  EXPECT_REFUSED("an instruction follows the last of the 1 blocks declared", .instructions = {{fn::kUnreachable}});
  EXPECT_REFUSED("the function has no blocks", .blocks = 0, .instructions = {{Record::kExit}});
  EXPECT_REFUSED("block 1 is not defined", .instructions = {{fn::kBranch, {1}}});
  EXPECT_REFUSED("a location comes before the first instruction", .instructions = {{fn::kSameLocation}});
  EXPECT_REFUSED("metadata 0 is not a node", .instructions = {{fn::kBinary, {2, 2, 0}}, {fn::kLocation, {1, 1, 1, 0}}});
}

TEST(ReaderErrors, Instructions) {
  EXPECT_REFUSED("LLVM 3.7 has no such instruction", .instructions = {{58, {2}}});
  EXPECT_REFUSED("too few operands", .instructions = {{fn::kBinary, {2, 2}}});
  EXPECT_REFUSED("value 4 has type i32*, not i32", .instructions = {{fn::kBinary, {2, 1, 0}}});
  EXPECT_REFUSED("there is no binary operation 13 on i32", .instructions = {{fn::kBinary, {2, 2, 13}}});
  EXPECT_REFUSED("the operands must be integers", .instructions = {{fn::kBinary, {1, 1, 0}}});
  EXPECT_REFUSED("unknown cast 13", .instructions = {{fn::kCast, {2, 3, 13}}});
  EXPECT_REFUSED("there is no predicate 1 on i32", .instructions = {{fn::kCompare, {2, 2, 1}}});
  EXPECT_REFUSED("unknown calling convention 1024", .instructions = {{fn::kCall, {0, 2048, 5, 2, 1}}});
  EXPECT_REFUSED("cannot call i32", .instructions = {{fn::kCall, {0, 0, 1}}});
  EXPECT_REFUSED("the callee takes 2 arguments, not 1", .instructions = {{fn::kCall, {0, 0, 5, 2}}});
  EXPECT_REFUSED("the callee has another type than the call states",
                 .instructions = {{fn::kCall, {0, kCallHasType, 5, 4, 2, 1}}});
  EXPECT_REFUSED("metadata 4 is not defined", .instructions = {{fn::kCall, {0, 0, 4, 1}}});
  EXPECT_REFUSED("the indices name no member of i32", .instructions = {{fn::kExtractValue, {2, 0}}});
  EXPECT_REFUSED("the index 4294967296 is out of range", .instructions = {{fn::kExtractValue, {2, 1ULL << 32}}});
  EXPECT_REFUSED("expected a vector, not i32", .instructions = {{fn::kExtractElement, {2, 2}}});
  EXPECT_REFUSED("cannot allocate void", .instructions = {{fn::kAlloca, {0, 1, 2, kAllocaHasType}}});
  EXPECT_REFUSED("the operands do not index i32 through i32*", .instructions = {{fn::kGep, {0, 1, 1, 2, 2}}});
  EXPECT_REFUSED("unknown atomic operation 11", .instructions = {{fn::kAtomicRmw, {1, 2, 11, 0, 6, 1}}});
  EXPECT_REFUSED("has no ordering", .instructions = {{fn::kFence, {0, 1}}});
  EXPECT_REFUSED("cannot exchange void", .instructions = {{fn::kCmpXchg, {1, kNext, 0, kNext, 0, 6, 1, 6, 0}}});
  EXPECT_REFUSED("the personality is not a constant", .instructions = {{fn::kOldLandingPad, {1, 1, 1, 0}}});
}

std::string ErrorWithin(const Skeleton& skeleton, const Limits& limits = {}) {
  return ErrorOf(ReadModule(skeleton.Encode(), limits));
}

TEST(ReaderLimits, DeepTypes) {
  for (const uint32_t code : {type_code::kArray, type_code::kNamedStruct}) {
    Skeleton skeleton{.types = {{type_code::kInteger, {8}}}};
    for (uint64_t i = 0; i < 1000; ++i) skeleton.types.push_back({code, {1, 10 + i}});
    EXPECT_THAT(ErrorWithin(skeleton), HasSubstr("exceeds the limit max_nesting (128)"));
    EXPECT_EQ(ErrorWithin(skeleton, {.max_nesting = 1100}), "");
  }
}

TEST(ReaderLimits, DeepConstantsInEitherOrder) {
  constexpr uint64_t kDepth = 20000;
  Skeleton backward;
  Skeleton forward;
  for (uint64_t i = 0; i < kDepth; ++i) {
    backward.constants.push_back({cst::kBinary, {0, 2 + i, 2}});
    forward.constants.push_back({cst::kBinary, {0, i + 1 < kDepth ? 4 + i : 2, 2}});
  }
  EXPECT_THAT(ErrorWithin(backward), HasSubstr("the depth of a constant exceeds the limit max_nesting"));
  EXPECT_THAT(ErrorWithin(forward), HasSubstr("the depth of a constant exceeds the limit max_nesting"));
}

TEST(ReaderLimits, ShortRecordsOfVeryWideIntegers) {
  Skeleton skeleton{.types = {{type_code::kInteger, {ir::kMaxIntWidth}}}, .constants = {{cst::kSetType, {10}}}};
  for (uint64_t i = 0; i < 1000; ++i) skeleton.constants.push_back({cst::kInteger, {2 * i}});
  EXPECT_THAT(ErrorWithin(skeleton, {.max_decoded_operands = 1 << 20}), HasSubstr("max_decoded_operands"));
}

TEST(ReaderLimits, HugeNumbersSizeNothing) {
  EXPECT_EQ(ErrorWithin({.types = {{type_code::kCount, {UINT64_MAX}}, {type_code::kArray, {UINT64_MAX, 1}}},
                         .constants = {{cst::kSetType, {10}}, {cst::kNull}},
                         .metadata = {{md::kKind, {UINT64_MAX, 'k'}}}}),
            "");
  EXPECT_THAT(ErrorWithin({.blocks = ir::Value::kMaxIndex}), HasSubstr("but ends 1"));
  EXPECT_THAT(ErrorWithin({.metadata = {{md::kNode, {UINT64_MAX}}}}), HasSubstr("is not defined"));
}

// Each of these would overflow the stack, or take exponential or quadratic time, if it were walked naively.
TEST(ReaderLimits, LongChainsAndSharedSubtreesAreReadAndWritten) {
  constexpr uint64_t kLength = 20000;
  constexpr uint64_t kShared = 100;
  Skeleton skeleton;
  uint64_t next_type = 10;
  for (uint64_t i = 0; i < kShared; ++i, ++next_type) {
    const uint64_t half = i == 0 ? 1 : next_type - 1;
    skeleton.types.push_back({type_code::kLiteralStruct, {0, half, half}});
    skeleton.constants.push_back({cst::kSetType, {next_type}});
    skeleton.constants.push_back({cst::kAggregate, {i == 0 ? 2 : 4 + i, i == 0 ? 2 : 4 + i}});
  }
  skeleton.globals.push_back({module_code::kVariable, {next_type - 1, 2, 5 + kShared, 0, 0, 0}});
  // A literal struct of pointers to named structs, each of which points back to it.
  std::vector<uint64_t> fields = {0};
  for (uint64_t i = 0; i < kLength; ++i) {
    skeleton.types.push_back({type_code::kPointer, {next_type + kLength + 2 + i, 0}});
    fields.push_back(next_type + i);
  }
  next_type += kLength;
  skeleton.types.push_back({type_code::kLiteralStruct, fields});
  skeleton.types.push_back({type_code::kPointer, {next_type, 0}});
  skeleton.types.insert(skeleton.types.end(), kLength, {type_code::kNamedStruct, {0, next_type + 1}});
  skeleton.globals.push_back({module_code::kVariable, {next_type, 2, 0, 0, 0, 0}});
  for (uint64_t i = 0; i < kLength; ++i) skeleton.metadata.push_back({md::kNode, {i + 1 < kLength ? 4 + i : 1}});
  skeleton.metadata.insert(skeleton.metadata.end(), {{md::kName, {'n'}}, {md::kNamedNode, {2}}});
  const std::string written = testing::Write(testing::Read(skeleton.Encode()));
  EXPECT_GT(testing::RecordsIn(written, block::kTypes).size(), 2 * kLength + kShared);
  EXPECT_GT(testing::RecordsIn(written, block::kMetadata).size(), kLength);
  EXPECT_TRUE(testing::Write(testing::Read(written)) == written);
}

}  // namespace
}  // namespace dxilkit::bitcode
