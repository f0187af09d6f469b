#include <string>
#include <utility>
#include <vector>

#include "container/format/root_signature/root_signature.h"
#include "container/format/subobjects/metadata.h"
#include "container/format/subobjects/text.h"
#include "ir/text/parser.h"
#include "tests/support/status.h"

namespace dxilkit::container {
namespace {

using testing::ErrorOf;
using ::testing::HasSubstr;

absl::StatusOr<std::vector<Subobject>> FromMetadata(const std::string& text, const Limits& limits = {}) {
  ASSIGN_OR_RETURN(const ir::Module module, text::ParseModule(text));
  return ReadSubobjects(module, limits);
}

TEST(Subobjects, EveryKindPrintsAsItParses) {
  constexpr std::string_view kText =
      R"(StateObjectConfig state = { Flags = STATE_OBJECT_FLAG_ALLOW_STATE_OBJECT_ADDITIONS | 0x10 };
GlobalRootSignature globals = { Version = 1.0,
  CBV(b0),
  SRV(t0) };
LocalRootSignature none = { Version = 1.1 };
LocalRootSignature odd = { Bytes = "03000000" };
SubobjectToExportsAssociation "a \22link\22\0A" = { Subobject = "globals", Exports = { "\01?Miss@@YAXXZ", "b" } };
RaytracingShaderConfig sizes = { MaxPayloadSizeInBytes = 16, MaxAttributeSizeInBytes = 8 };
RaytracingPipelineConfig depth = { MaxTraceRecursionDepth = 3 };
RaytracingPipelineConfig1 more = { MaxTraceRecursionDepth = 2, Flags = RAYTRACING_PIPELINE_FLAG_SKIP_TRIANGLES };
HitGroup fog = { HitGroupType = ProceduralPrimitive, Anyhit = "a", Closesthit = "c", Intersection = "i" };
)";
  ASSERT_OK_AND_ASSIGN(const std::vector<Subobject> subobjects, ParseSubobjects(kText));
  EXPECT_EQ(PrintSubobjects(subobjects), kText);
  EXPECT_EQ(subobjects[4].name, "a \"link\"\n");
  EXPECT_EQ(subobjects[4].exports[0], "\01?Miss@@YAXXZ");
}

TEST(Subobjects, FieldsMayBeLeftOut) {
  ASSERT_OK_AND_ASSIGN(const std::vector<Subobject> subobjects,
                       ParseSubobjects("hitgroup h={closesthit=\"c\",};\r\nLocalRootSignature e={};"
                                       "GlobalRootSignature g={UAV(u0,flags=DATA_STATIC)};"));
  EXPECT_EQ(subobjects[0], (Subobject{.kind = SubobjectKind::kHitGroup, .name = "h", .closest_hit = "c"}));
  EXPECT_EQ(subobjects[1].root_signature, RootSignature().Serialize());
  EXPECT_EQ(RootSignature::Parse(subobjects[2].root_signature)->parameters.size(), 1);
}

TEST(Subobjects, SyntaxErrors) {
  for (const auto& [text, message] : std::initializer_list<std::pair<const char*, const char*>>{
           {"Group g = {};", "1:1: error: expected a kind of subobject"},
           {"HitGroup = {};", "1:10: error: expected a name"},
           {"HitGroup \"\" = {};", "a subobject needs a name"},
           {"HitGroup g = {};\nHitGroup g = {};", "2:10: error: another subobject has this name"},
           {"HitGroup g = {}", "expected ';', found the end"},
           {"HitGroup g = { Flags = 0 };", "expected a field of HitGroup, such as HitGroupType"},
           {"HitGroup g = { Anyhit = \"\", Anyhit = \"\" };", "Anyhit is given twice"},
           {"HitGroup g = { Anyhit = a };", "expected a string"},
           {"HitGroup g = { Anyhit = \"a };\n", "does not end on its line"},
           {"HitGroup g = { Anyhit = \"a\\n\" };", "1:27: error: expected two hex digits"},
           {"LocalRootSignature r = { Version = 1.3 };", "expected 1.0, 1.1 or 1.2"},
           {"LocalRootSignature r = { Bytes = \"0\" };", "expected pairs of hex digits"},
           {"LocalRootSignature r = {\n CBV(t0) };", "2:6: error: expected a register such as b0"},
       }) {
    EXPECT_THAT(ErrorOf(ParseSubobjects(text)), HasSubstr(message)) << text;
  }
}

TEST(Subobjects, ReadFromMetadata) {
  const std::string text = R"(!dx.subobjects = !{!0, !1, !2}
!0 = !{!"fog", i32 11, i32 1, !"i", !"a", !"c"}
!1 = !{!"link", i32 8, !"r", !{!"x", !"y"}}
!2 = !{!"r", i32 2, !{[4 x i8] c"abcd"}, !"source"})";
  ASSERT_OK_AND_ASSIGN(const std::vector<Subobject> subobjects, FromMetadata(text));
  EXPECT_EQ(
      PrintSubobjects(subobjects),
      R"(HitGroup fog = { HitGroupType = ProceduralPrimitive, Anyhit = "a", Closesthit = "c", Intersection = "i" };
SubobjectToExportsAssociation link = { Subobject = "r", Exports = { "x", "y" } };
LocalRootSignature r = { Bytes = "61626364" };
)");
  EXPECT_EQ(subobjects[2].root_signature_source, "source");
  EXPECT_THAT(ErrorOf(FromMetadata(text, {.max_decoded_operands = 100})), HasSubstr("max_decoded_operands"));
}

TEST(Subobjects, MalformedMetadata) {
  const auto error_of = [](const std::string& node) {
    return ErrorOf(FromMetadata("!dx.subobjects = !{!0}\n!0 = " + node));
  };
  EXPECT_EQ(error_of("!{}"), "dx.subobjects, subobject 0: expected a name and a known kind");
  EXPECT_THAT(error_of("!{!\"n\", i32 5}"), HasSubstr("known kind"));
  EXPECT_THAT(error_of("!{!\"n\", i32 9, i32 1}"), HasSubstr("MaxAttributeSizeInBytes is malformed"));
  EXPECT_THAT(error_of("!{!\"n\", i32 8, !\"r\", null}"), HasSubstr("Exports is malformed"));
  EXPECT_THAT(error_of("!{!\"n\", i32 1, !{i32 1}, !\"\"}"), HasSubstr("Bytes is malformed"));
}

}  // namespace
}  // namespace dxilkit::container
