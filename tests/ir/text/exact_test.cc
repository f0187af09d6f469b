// Against DXC. In tests/data/text, NAME.bc is what its writer makes of NAME.ll, and NAME.printed.ll what it prints of
// that.
#include "absl/strings/str_replace.h"
#include "bitcode/read/reader.h"
#include "bitcode/write/writer.h"
#include "tests/ir/text/text_helpers.h"

namespace dxilkit::text {
namespace {

class ExactTest : public ::testing::TestWithParam<std::string> {
 protected:
  static std::string Data(std::string_view extension) {
    return ReadData("text/" + GetParam() + std::string(extension));
  }
};

TEST_P(ExactTest, TextGivesDxcsBytes) {
  for (const std::string_view extension : {".ll", ".printed.ll"}) {
    ASSERT_OK_AND_ASSIGN(const ir::Module module, ParseModule(Data(extension)));
    ASSERT_OK_AND_ASSIGN(const std::string bytes, bitcode::WriteModule(module));
    EXPECT_TRUE(bytes == Data(".bc")) << extension;
  }
}

TEST_P(ExactTest, BytesGiveDxcsText) {
  ASSERT_OK_AND_ASSIGN(const ir::Module module, bitcode::ReadModule(Data(".bc")));
  EXPECT_EQ(Print(module), Data(".printed.ll"));
}

TEST_P(ExactTest, HowAFileWasSavedMakesNoDifference) {
  const std::string text = Data(".printed.ll");
  EXPECT_EQ(Reprint(absl::StrReplaceAll(text, {{"\n", "\r\n"}})), text);
  EXPECT_EQ(Reprint(absl::StrReplaceAll(text, {{"\n  ", "\n\t"}, {", ", "\t,\t"}, {" = ", "="}})), text);
  EXPECT_EQ(Reprint(absl::StrReplaceAll(text, {{"\n", std::string(" ; caf\xE9 \0\"\xFF\n", 12)}})), text);
  EXPECT_EQ(Reprint("\xEF\xBB\xBF" + text), text);
  EXPECT_EQ(Reprint(text.substr(0, text.size() - 1)), text);
}

INSTANTIATE_TEST_SUITE_P(Samples, ExactTest, ::testing::Values("constructs", "debug_info"),
                         [](const auto& info) { return info.param; });

}  // namespace
}  // namespace dxilkit::text
