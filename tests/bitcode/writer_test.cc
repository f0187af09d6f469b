// The writer against DXC's bytes, its hints, and what it refuses.
#include "bitcode/write/writer.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <random>

#include "bitcode/codes.h"
#include "tests/bitcode/samples.h"
#include "tests/bitcode/shuffle.h"
#include "tests/support/files.h"
#include "tests/support/status.h"

namespace dxilkit::bitcode {
namespace {

using ::testing::ElementsAre;
using testing::ErrorOf;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using testing::Parse;
using testing::Print;
using testing::Read;
using testing::Record;
using testing::RecordsIn;
using testing::Sample;
using testing::Write;

constexpr std::string_view kTwoPools = R"(
define float @f(i32 %b, float %a) {
  %1 = fadd float %a, 1.0
  %2 = fadd float %1, 2.0
  %3 = add i32 %b, 3
  %4 = add i32 %3, 4
  %5 = mul i32 %4, 4
  %6 = fadd float %2, 2.0
  ret float %6
})";

std::vector<uint64_t> ConstantsOf(std::string_view bitcode) {
  std::vector<uint64_t> constants;
  for (const Record& record : RecordsIn(bitcode, block::kConstants)) {
    if (record.code != constant_code::kSetType) constants.push_back(record.operands[0]);
  }
  return constants;
}

TEST(Writer, GivesBackTheBytesOfDxc) {
  for (const Sample& sample : testing::DxcSamples()) {
    const std::string written = Write(Read(sample.bitcode));
    EXPECT_EQ(testing::DecodeRecords(written), testing::DecodeRecords(sample.bitcode)) << sample.name;
    EXPECT_TRUE(written == sample.bitcode) << sample.name;
  }
}

TEST(Writer, EncodesEveryConstructAsDxcDoes) {
  const ir::Module parsed = Parse(testing::ReadData("bitcode/every_construct.ll"));
  const std::string expected = testing::ModulesIn("bitcode/every_construct.dxa").back().bitcode;
  EXPECT_EQ(testing::DecodeRecords(Write(parsed)), testing::DecodeRecords(expected));
  EXPECT_EQ(Print(Read(expected)), Print(parsed));
}

// DXC drops it, so the sample above cannot hold it.
TEST(Writer, KeepsAGarbageCollector) {
  EXPECT_THAT(Print(Read(Write(Parse("declare void @f() gc \"name\"")))), HasSubstr("@f() gc \"name\""));
}

TEST(Writer, DoesNotDependOnIds) {
  std::mt19937_64 random(3);
  for (const Sample& sample : testing::DxcSamples()) {
    const ir::Module module = Read(sample.bitcode);
    for (int round = 0; round < 3; ++round) {
      EXPECT_TRUE(Write(testing::WithShuffledIds(module, random)) == sample.bitcode) << sample.name;
    }
  }
}

TEST(Writer, SortsPoolsUnlessToldNotToAndTheReaderTellsWhich) {
  constexpr uint64_t kOne = 0x3F800000;
  constexpr uint64_t kTwo = 0x40000000;
  ir::Module module = Parse(kTwoPools);
  // By type and falling use count: 2.0, 1.0, 4, 3. Then the integers are swapped in from the far end.
  EXPECT_THAT(ConstantsOf(Write(module)), ElementsAre(EncodeSigned(3), EncodeSigned(4), kOne, kTwo));
  EXPECT_TRUE(Read(Write(module)).hints.empty());
  module.hints.unsorted_constants = true;
  EXPECT_THAT(ConstantsOf(Write(module)), ElementsAre(kOne, kTwo, EncodeSigned(3), EncodeSigned(4)));
  EXPECT_EQ(Read(Write(module)).hints, module.hints);
}

TEST(Writer, ObeysHintsThatFit) {
  ir::Module module = Parse(kTwoPools);
  module.hints = {.unsorted_constants = true, .functions = {{{1, 0}, {{false, 4, {1, 0}}}}}};
  const std::string written = Write(module);
  EXPECT_THAT(RecordsIn(written, block::kSymbols),
              ElementsAre(Record{block::kSymbols, 1, {0, 'f'}}, Record{block::kSymbols, 1, {1, 'b'}},
                          Record{block::kSymbols, 1, {2, 'a'}}));
  EXPECT_THAT(RecordsIn(written, block::kUseLists), ElementsAre(Record{block::kUseLists, 1, {1, 0, 4}}));
  EXPECT_EQ(Read(written).hints, module.hints);
}

TEST(Writer, PassesOverHintsThatDoNotFit) {
  ir::Module module = Parse(kTwoPools);
  module.hints.unsorted_constants = true;
  const std::string plain = Write(module);
  module.hints.module = {{7}, {{true, 0, {1, 0}}, {false, 1, {1, 0}}}};
  module.hints.functions = {{{1, 1}, {{false, 99, {1, 0}}, {true, 1, {1, 0}}, {false, 1, {0, 2}}, {false, 1, {}}}},
                            {{1, 0}}};
  EXPECT_THAT(RecordsIn(Write(module), block::kUseLists), IsEmpty());
  EXPECT_TRUE(Write(module) == plain);
}

TEST(Writer, KeepsRawFastMathBits) {
  const testing::Skeleton skeleton{
      .instructions = {{function_code::kCast, {2, 3, 6}}, {function_code::kBinary, {1, 1, 2, 29}}}};
  EXPECT_THAT(RecordsIn(Write(Read(skeleton.Encode())), block::kFunction)[2].operands, ElementsAre(1, 1, 2, 29));
}

std::string Refusal(std::string_view text) {
  const ir::Module module = Parse(text);
  EXPECT_EQ(ErrorOf(WriteModule(module)), ErrorOf(CheckEncodable(module)));
  return ErrorOf(CheckEncodable(module));
}

std::string RefusalOfBody(std::string_view line) {
  return Refusal("declare void @g(...)\ndefine void @f(i32 %i, float %x, float* %p) {\n" + std::string(line) +
                 "\nret void\n}");
}

TEST(Writer, NamesModernConstructsAndTheirRemedy) {
  EXPECT_THAT(RefusalOfBody("%y = freeze i32 %i"), HasSubstr("@f"));
  EXPECT_THAT(RefusalOfBody("%y = freeze i32 %i"),
              HasSubstr("LLVM 3.7 bitcode cannot hold freeze; legalize the module first"));
  EXPECT_THAT(RefusalOfBody("%y = fneg float %x"), HasSubstr("cannot hold fneg; legalize the module first"));
  EXPECT_THAT(RefusalOfBody("%y = add i32 %i, poison"), HasSubstr("cannot hold poison; legalize the module first"));
  EXPECT_THAT(RefusalOfBody("%y = or disjoint i32 %i, 1"),
              HasSubstr("cannot hold a newer flag on or; legalize the module first"));
  EXPECT_THAT(RefusalOfBody("notail call void (...) @g()"), HasSubstr("cannot hold notail; legalize the module first"));
  EXPECT_THAT(RefusalOfBody("atomicrmw fadd float* %p, float %x seq_cst"), HasSubstr("cannot hold atomicrmw fadd"));
  EXPECT_THAT(RefusalOfBody("load float, float* %p, align 1073741824"),
              HasSubstr("cannot hold an alignment of 1073741824"));
  EXPECT_THAT(Refusal("declare void @f(ptr)"),
              HasSubstr("cannot hold the opaque pointer type; legalize the module first"));
  EXPECT_THAT(Refusal("declare token @f()"), HasSubstr("cannot hold the type token"));
  EXPECT_THAT(Refusal("declare void @f(target(\"dx.X\"))"), HasSubstr("cannot hold the type target("));
  EXPECT_THAT(Refusal("declare void @f(i32 noundef)"),
              HasSubstr("cannot hold the attribute noundef; legalize the module first"));
  EXPECT_THAT(Refusal("declare void @f() \"a\\00\""), HasSubstr("cannot hold an attribute with a zero byte"));
  EXPECT_THAT(Refusal("@g = dso_local global i32 0"), HasSubstr("cannot hold dso_local; legalize the module first"));
  EXPECT_THAT(Refusal("@g = local_unnamed_addr global i32 0"),
              HasSubstr("cannot hold local_unnamed_addr; legalize the module first"));
  EXPECT_THAT(Refusal("@g = global i32 0, !a !0\n!0 = !{}"), HasSubstr("cannot hold metadata attached to a variable"));
  EXPECT_THAT(Refusal("source_filename = \"a\""), HasSubstr("cannot hold source_filename; legalize the module first"));
  EXPECT_THAT(Refusal("!n = !{!0}\n!0 = distinct !DIAssignID()"),
              HasSubstr("a newer form of DIAssignID; legalize the module first"));
}

TEST(Writer, IgnoresModernConstructsThatAreNotInUse) {
  ir::Module module = Parse(kTwoPools);
  const std::string before = Write(module);
  module.Poison(module.types.Pointer({}));
  EXPECT_TRUE(Write(module) == before);
}

TEST(Writer, RefusesAModuleThatItCannotNumber) {
  const auto refusal_after = [](auto damage) {
    ir::Module module = Parse(kTwoPools);
    damage(module, module[module.functions[0]].body);
    return ErrorOf(WriteModule(module));
  };
  using Module = ir::Module;
  using Body = ir::Function;
  const ir::InstId first(0);
  EXPECT_THAT(refusal_after([&](Module&, Body& body) { body.Erase(first); }), HasSubstr("an operand is erased"));
  EXPECT_THAT(refusal_after([&](Module&, Body& body) { body.SetOperand(first, 0, {}); }),
              HasSubstr("an operand is missing"));
  EXPECT_THAT(refusal_after([&](Module&, Body& body) { body.SetOperand(first, 0, body.NewBlock()); }),
              HasSubstr("a block that is not in the function"));
  EXPECT_THAT(refusal_after([](Module& module, Body&) { module[module.functions[0]].calling_convention = 9000; }),
              HasSubstr("cannot hold calling convention 9000"));
  EXPECT_THAT(refusal_after([](Module&, Body& body) { body.AddBlock(); }), HasSubstr("a block is empty"));
  EXPECT_THAT(refusal_after([](Module&, Body& body) { body.Erase(body.TerminatorOf(body.entry())); }),
              HasSubstr("must end in its only terminator"));
  EXPECT_THAT(refusal_after([&](Module& module, Body& body) { body.SetOperand(first, 0, module.MdString("s")); }),
              HasSubstr("metadata can only be passed directly"));
  EXPECT_THAT(refusal_after([&](Module& module, Body& body) { body.SetOperand(first, 0, module.NewGlobal({})); }),
              HasSubstr("a global is used that is not in the module"));
  EXPECT_THAT(refusal_after([&](Module& module, Body& body) { body.SetLocation(first, module.metadata.Tuple({})); }),
              HasSubstr("!dbg must be a DILocation"));
  EXPECT_THAT(refusal_after([&](Module& module, Body& body) {
                body.SetLocation(first, module.metadata.Node(ir::MdKind::kLocation, {{}, {}}, {1, 1}));
              }),
              HasSubstr("inlinedAt of a DILocation must be nodes"));
  EXPECT_THAT(refusal_after([](Module& module, Body&) { module.SetNamed("n", {module.MdString("s")}); }),
              HasSubstr("must be nodes"));
  EXPECT_THAT(refusal_after([](Module& module, Body&) {
                module.SetNamed("n", {module.metadata.Tuple({module.metadata.Reserve()})});
              }),
              HasSubstr("metadata is used but not defined"));
}

}  // namespace
}  // namespace dxilkit::bitcode
