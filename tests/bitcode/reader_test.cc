// What the reader makes of legal bitcode that DXC does not write.
#include "bitcode/read/reader.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <random>

#include "bitcode/codes.h"
#include "bitcode/write/writer.h"
#include "tests/bitcode/samples.h"

namespace dxilkit::bitcode {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using testing::Print;
using testing::Read;
using testing::Record;
using testing::Records;
using testing::Skeleton;
using testing::WithText;
using testing::Write;
namespace cst = constant_code;
namespace fn = function_code;
namespace md = metadata_code;

// Also checks that the text survives our own writer.
std::string TextOf(const Skeleton& skeleton) {
  const ir::Module module = Read(skeleton.Encode());
  std::string text = Print(module);
  EXPECT_EQ(Print(Read(Write(module))), text);
  return text;
}

TEST(Reader, TakesAnyAbbreviations) {
  std::mt19937_64 random(7);
  for (const testing::Sample& sample : testing::DxcSamples()) {
    const Records records = testing::DecodeRecords(sample.bitcode);
    EXPECT_TRUE(Write(Read(testing::EncodeRecords(records))) == sample.bitcode) << sample.name;
    EXPECT_TRUE(Write(Read(testing::EncodeWithOddAbbreviations(records, random))) == sample.bitcode) << sample.name;
  }
}

// The module in our writer's bytes, or the error.
std::string Outcome(std::string_view bitcode, Route route) {
  const absl::StatusOr<ir::Module> module = ReadModule(bitcode, {}, route);
  const absl::StatusOr<std::string> written = module.ok() ? WriteModule(*module) : module.status();
  return written.ok() ? *written : written.status().ToString();
}

TEST(Reader, TheShortcutForCommonInstructionsChangesNoResultAndNoError) {
  std::mt19937_64 random(11);
  int refused = 0;
  int accepted = 0;
  for (const testing::Sample& sample : testing::DxcSamples()) {
    EXPECT_TRUE(Outcome(sample.bitcode, Route::kGeneral) == sample.bitcode) << sample.name;
    for (int round = 0; round < 100; ++round) {
      // The bodies come last.
      std::string damaged = sample.bitcode;
      char& byte = damaged[damaged.size() - 1 - random() % (damaged.size() / 3)];
      byte = static_cast<char>(byte ^ (1 << random() % 8));
      const std::string outcome = Outcome(damaged, Route::kGeneral);
      ASSERT_EQ(Outcome(damaged, Route::kQuickest), outcome) << sample.name << " in round " << round;
      ++(outcome.starts_with("BC") ? accepted : refused);
    }
  }
  EXPECT_GT(accepted, 100);
  EXPECT_GT(refused, 100);
}

TEST(Reader, PassesOverUnknownBlocksAndTakesBodiesBeforeTheTablesTheyUse) {
  const Skeleton skeleton{.attachments = {{md::kAttachment, {0, 1, 1}}}};
  Records records = skeleton.ToRecords();
  const auto start_of = [&records](uint32_t id) {
    return std::find(records.begin(), records.end(), Record{id, Record::kEnter});
  };
  std::rotate(start_of(block::kConstants), start_of(block::kFunction), records.end() - 1);
  for (const uint32_t id : {block::kAttachments, block::kTypes}) {
    records.insert(start_of(id), {{77, Record::kEnter}, {77, 1, {2, 3}}, {77, Record::kExit}});
  }
  EXPECT_EQ(Print(Read(testing::EncodeRecords(records))), TextOf(skeleton));
}

TEST(Reader, TakesOldInstructionRecords) {
  EXPECT_THAT(TextOf({.instructions = {{fn::kAlloca, {4, 1, 2, 3}},
                                       {fn::kOldInboundsGep, {1, 3}},
                                       {fn::kOldStore, {1, 4, 3, 0}},
                                       {fn::kLoad, {1, 3, 1}},
                                       {fn::kOldCompare, {1, 5, 32}},
                                       {fn::kOldSelect, {2, 6, 1}},
                                       {fn::kOldCmpXchg, {5, 1, 3, 0, 5, 1}},
                                       {fn::kCall, {0, 1, 11, 1, 6}},
                                       {fn::kOldAtomicStore, {6, 1, 3, 0, 4, 0}}},
                      .attachments = {{md::kAttachment, {7, 1, 1}}}}),
              HasSubstr(R"(
  %3 = alloca i32, i32 7, align 4
  %4 = getelementptr inbounds i32, i32* %3, i32 %0
  store i32 %0, i32* %4, align 4
  %5 = load volatile i32, i32* %4, align 4
  %6 = icmp eq i32 %5, %0
  %7 = select i1 %6, i32 %5, i32 %0
  %8 = cmpxchg i32* %3, i32 %7, i32 %5 acq_rel acquire
  %9 = extractvalue { i32, i1 } %8, 0
  tail call void @f(i32 %9, i32* %3), !note !0
  store atomic i32 %9, i32* %3 singlethread release, align 4
)"));
}

TEST(Reader, TakesAbsoluteOperandsInVersionZero) {
  EXPECT_THAT(TextOf({.version = 0, .instructions = {{fn::kPhi, {1, 6, 0}}, {fn::kBinary, {5, 2, 1}}}}),
              HasSubstr("%3 = phi i32 [ %4, %2 ]\n  %4 = sub i32 %3, 7\n"));
}

TEST(Reader, TakesOldModuleRecords) {
  constexpr uint64_t kNoUnwind = 1 << 5;
  constexpr uint64_t kNoCaptureAlignedTo16 = 1ULL << 32 | 16 << 16;
  const std::string text = TextOf({
      .attribute_lists = {{attribute_code::kOldList, {UINT32_MAX, kNoUnwind, 1, kNoCaptureAlignedTo16}}},
      .types = {{type_code::kOldFunction, {0, 0, 3, 4}}, {type_code::kPointer, {10}}},
      .globals = {{module_code::kVariable, {4, 1, 3, 6, 0, 0}}, {module_code::kFunction, {11, 0, 1, 0, 1, 0, 0, 0}}},
      .constants = {{cst::kSetType, {4}}, {cst::kGep, {4, 3, 1, 2}}},
      .metadata = {{md::kOldNode, {6, 0, 0, 0, 4, 5}}, {md::kName, {'n'}}, {md::kNamedNode, {2}}},
  });
  EXPECT_THAT(text, HasSubstr("@0 = dllexport constant i32 7\n"));
  EXPECT_THAT(text, HasSubstr("declare float @1(i32* nocapture align 16) #0\n"));
  EXPECT_THAT(text, HasSubstr("attributes #0 = { nounwind }\n"));
  EXPECT_THAT(text, HasSubstr("!0 = !{!\"s\", null, i32* getelementptr (i32, i32* @0, i32 7)}\n"));
}

TEST(Reader, UnitesGroupsOfOneSlot) {
  EXPECT_THAT(TextOf({.attribute_groups = {{3, {9, UINT32_MAX, 0, 20}}, {3, {4, UINT32_MAX, 4, 'k', 0, 'v', 0, 0, 18}}},
                      .attribute_lists = {{2, {4, 9}}},
                      .instructions = {{fn::kCall, {1, 0, 5, 2, 1}}}}),
              HasSubstr("attributes #0 = { nounwind readnone \"k\"=\"v\" }"));
}

TEST(Reader, RenamesWhatSharesAName) {
  const Skeleton::Added name{type_code::kStructName, {'S'}};
  const auto variable = [](uint64_t type) { return Skeleton::Added{module_code::kVariable, {type, 2, 0, 0, 0, 0}}; };
  const std::string text = TextOf({
      .types = {name,
                {type_code::kNamedStruct, {0, 1}},
                name,
                {type_code::kNamedStruct, {0, 1}},
                name,
                {type_code::kNamedStruct, {0, 3}}},
      .globals = {variable(10), variable(11), variable(12)},
      .symbols = {{symbol_code::kValue, {3, 'f'}}},
      .local_symbols = {{symbol_code::kValue, {6, 'x'}}, {symbol_code::kValue, {7, 'x'}}},
  });
  EXPECT_THAT(text, HasSubstr("@f1 = external global %S\n@0 = external global %S\n@1 = external global %S.0\n"));
  EXPECT_THAT(text, HasSubstr("@f(i32 %x, i32* %x2)"));
}

TEST(Reader, MergesNodesThatForwardReferencesMakeEqual) {
  EXPECT_THAT(
      TextOf({.metadata =
                  {{md::kNode, {5}}, {md::kNode, {2}}, {md::kNode}, {md::kName, {'n'}}, {md::kNamedNode, {2, 3}}}}),
      HasSubstr("!n = !{!0, !0}\n"));
}

TEST(Reader, TakesMetadataThatWrapsALaterInstructionOrALocalConstant) {
  EXPECT_THAT(
      TextOf({.local_constants = {{cst::kInteger, {3}}},
              .local_metadata = {{md::kValue, {1, 6}}, {md::kValue, {1, 5}}},
              .instructions = {{fn::kCall, {0, 0, 5, 4}}, {fn::kCall, {0, 0, 5, 3}}, {fn::kBinary, {3, 3, 2}}}}),
      HasSubstr("call void @g(metadata i32 %3)\n  call void @g(metadata i32 -1)\n  %3 = mul i32 %0, %0\n"));
}

TEST(Reader, KeepsOrdersThatItCannotDerive) {
  const ir::EncodingHints hints =
      Read(Skeleton{.local_symbols = {{symbol_code::kValue, WithText({3}, "b")},
                                      {symbol_code::kBlock, WithText({0}, "c")},
                                      {symbol_code::kValue, WithText({4}, "a")}},
                    .use_lists = {{symbol_code::kValue, {2, 0, 1, 3}}, {symbol_code::kValue, {1, 1, 4}}}}
               .Encode())
          .hints;
  EXPECT_TRUE(hints.unsorted_constants);
  EXPECT_TRUE(hints.module.empty());
  EXPECT_THAT(hints.functions, ElementsAre(ir::ScopeHints{{1, 2, 0}, {{false, 3, {2, 0, 1}}}}));
}

}  // namespace
}  // namespace dxilkit::bitcode
