// Listings that release 1 printed, for every stage and validator version, beside the bytes that they give for good.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "dxilkit/parts.h"
#include "dxilkit/shader.h"
#include "tests/support/files.h"

namespace dxilkit::testing {
namespace {

constexpr size_t kFrozenListings = 98;

TEST(TrailerVersion1, GivesTheSameBytes) {
  const std::vector<std::filesystem::path> listings = ListFiles("tests/data/trailers/v1", ".ll");
  ASSERT_EQ(listings.size(), kFrozenListings);
  for (std::filesystem::path path : listings) {
    const std::string listing = ReadFile(path);
    ASSERT_THAT(listing, ::testing::HasSubstr(";@ dxilkit-trailer 1\n"));
    const absl::StatusOr<Saved> saved = Assemble(listing);
    ASSERT_TRUE(saved.ok()) << path << ": " << saved.status();
    EXPECT_THAT(saved->notes, ::testing::IsEmpty()) << path;
    EXPECT_TRUE(saved->bytes == ReadFile(path.replace_extension(".dxil"))) << path;
  }
}

TEST(TrailerVersion1, KeepsEveryPartThroughAnEdit) {
  for (std::filesystem::path path : ListFiles("tests/data/trailers/v1", ".ll")) {
    std::string listing = ReadFile(path);
    const size_t end = listing.find("  ret void");
    if (end == std::string::npos) continue;
    listing.insert(end, "  %added = add i32 1, 2\n");
    const absl::StatusOr<Saved> saved = Assemble(listing);
    ASSERT_TRUE(saved.ok()) << path << ": " << saved.status();
    const std::string original = ReadFile(path.replace_extension(".dxil"));
    EXPECT_TRUE(ExtractPart(saved->bytes, "DXIL") != ExtractPart(original, "DXIL")) << path;
    const std::vector<ReflectedPart> parts = Reflect(original)->parts;
    ASSERT_EQ(Reflect(saved->bytes)->parts.size(), parts.size()) << path;
    for (const char* code : {"ISG1", "OSG1", "PSG1", "RTS0", "VERS", "PRIV"}) {
      EXPECT_TRUE(ExtractPart(saved->bytes, code) == ExtractPart(original, code)) << path << ", part " << code;
    }
  }
}

}  // namespace
}  // namespace dxilkit::testing
