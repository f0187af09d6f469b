// Listings with trailer version 2. Each gives, for good, the container of its name beside those of version 1.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "dxilkit/shader.h"
#include "tests/support/files.h"

namespace dxilkit::testing {
namespace {

TEST(TrailerVersion2, GivesTheSameBytes) {
  const std::vector<std::filesystem::path> listings = ListFiles("tests/data/trailers/v2", ".ll");
  ASSERT_EQ(listings.size(), 29U);
  for (const std::filesystem::path& path : listings) {
    const std::string listing = ReadFile(path);
    ASSERT_THAT(listing, ::testing::HasSubstr(";@ dxilkit-trailer 2\n"));
    const absl::StatusOr<Saved> saved = Assemble(listing);
    ASSERT_TRUE(saved.ok()) << path << ": " << saved.status();
    EXPECT_THAT(saved->notes, ::testing::IsEmpty()) << path;
    std::filesystem::path container = SourcePath("tests/data/trailers/v1") / path.filename();
    EXPECT_TRUE(saved->bytes == ReadFile(container.replace_extension(".dxil"))) << path;
  }
}

}  // namespace
}  // namespace dxilkit::testing
