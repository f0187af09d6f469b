// The bitcode of LLVM 15 to 22 must read as its text parses.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>

#include "bitcode/read/reader.h"
#include "ir/analysis/verifier.h"
#include "ir/text/parser.h"
#include "ir/text/printer.h"
#include "tests/support/files.h"
#include "tests/support/records.h"
#include "tests/support/status.h"

namespace dxilkit::bitcode {
namespace {

std::string ModernSample() { return testing::ReadFile(testing::SourcePath("tests/data/modern/sample.22.bc")); }

TEST(ModernReader, GivesWhatTheTextParsesTo) {
  const std::vector<std::filesystem::path> files = testing::ListFiles("tests/data/modern", ".bc");
  ASSERT_EQ(files.size(), 3);
  for (std::filesystem::path path : files) {
    SCOPED_TRACE(path.filename().string());
    ASSERT_OK_AND_ASSIGN(const ir::Module read, ReadModernModule(testing::ReadFile(path)));
    ASSERT_OK_AND_ASSIGN(const ir::Module parsed, text::ParseModule(testing::ReadFile(path.replace_extension(".ll"))));
    EXPECT_OK(ir::Verify(read));
    std::string from_bitcode;
    std::string from_text;
    ASSERT_OK(text::PrintModule(read, {}, from_bitcode));
    ASSERT_OK(text::PrintModule(parsed, {}, from_text));
    EXPECT_EQ(from_bitcode, from_text);
    EXPECT_THAT(from_bitcode, ::testing::HasSubstr("@llvm.dbg.value"));
  }
}

TEST(ModernReader, NamesAVersionThatItDoesNotRead) {
  for (const std::string producer : {"LLVM14.0.6", "LLVM23.1.0"}) {
    testing::Records records = testing::DecodeRecords(ModernSample());
    // The first record of the first block spells the producer.
    records.at(1).operands.assign(producer.begin(), producer.end());
    EXPECT_THAT(testing::ErrorOf(ReadModernModule(testing::EncodeRecords(records))), ::testing::HasSubstr(producer));
  }
}

TEST(ModernReader, RefusesAFileThatIsCutShort) {
  const std::string whole = ModernSample();
  for (size_t size = 0; size + 8 < whole.size(); size += 52)
    EXPECT_FALSE(ReadModernModule(whole.substr(0, size)).ok()) << size;
}

TEST(ModernReader, KeepsToTheLimits) {
  EXPECT_THAT(testing::ErrorOf(ReadModernModule(ModernSample(), {.max_nesting = 1})),
              ::testing::HasSubstr("max_nesting"));
}

}  // namespace
}  // namespace dxilkit::bitcode
