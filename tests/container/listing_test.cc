#include "container/text/listing/listing.h"

#include <fmt/format.h>

#include <optional>
#include <string>

#include "bitcode/read/reader.h"
#include "container/format/program.h"
#include "ir/text/parser.h"
#include "tests/support/files.h"
#include "tests/support/status.h"

namespace dxilkit::container {
namespace {

using testing::ErrorOf;
using ::testing::HasSubstr;

std::optional<dxil::ShaderModule> ModuleIn(const Container& container, PartCode code) {
  if (!container.Has(code)) return std::nullopt;
  return dxil::ShaderModule(*bitcode::ReadModule(Program::Parse(*container.Find(code))->bitcode));
}

std::string ListingOf(const Container& container) {
  const auto module =
      ModuleIn(container, container.Has(PartCode::kDebugProgram) ? PartCode::kDebugProgram : PartCode::kProgram);
  const auto reflection = ModuleIn(container, PartCode::kReflection);
  std::string listing;
  EXPECT_OK(AppendListing({*module, &container, reflection ? &*reflection : nullptr}, {}, listing));
  return listing;
}

// The error's message if there is one.
std::string ListingOf(const std::string& text, const Limits& limits = {}) {
  const absl::StatusOr<ir::Module> module = text::ParseModule(text);
  if (!module.ok()) return ErrorOf(module);
  std::string listing;
  const absl::Status status = AppendListing({dxil::ShaderModule(*module)}, limits, listing);
  EXPECT_NE(status.ok(), listing.empty());
  return listing + ErrorOf(status);
}

std::string WithoutFinalNewlines(std::string text) { return text.erase(text.find_last_not_of('\n') + 1); }

// A library with one constant buffer of type %Top.
std::string WithBuffer(std::string_view name, std::string_view annotations = "") {
  return fmt::format(R"(
!dx.version = !{{!0}}
!dx.shaderModel = !{{!1}}
!dx.resources = !{{!2}}
!dx.typeAnnotations = !{{!3}}
!dx.entryPoints = !{{!4}}
!0 = !{{i32 1, i32 3}}
!1 = !{{!"lib", i32 6, i32 3}}
!2 = !{{null, null, !{{!{{i32 0, %Top* undef, !"{}", i32 0, i32 0, i32 1, i32 16, null}}}}, null}}
!3 = !{{i32 0{}}}
!4 = !{{null, !"", null, !2, null}}
)",
                     name, annotations);
}

TEST(Listing, IsDxcs) {
  const auto files = testing::ListFiles("tests/data/listing", ".dxil");
  ASSERT_FALSE(files.empty());
  for (std::filesystem::path file : files) {
    SCOPED_TRACE(file);
    ASSERT_OK_AND_ASSIGN(const Container container, Container::Parse(testing::ReadFile(file)));
    EXPECT_EQ(WithoutFinalNewlines(ListingOf(container)),
              WithoutFinalNewlines(testing::ReadFile(file.replace_extension(".ll"))));
  }
}

TEST(Listing, ADamagedPartLosesOnlyItsSection) {
  ASSERT_OK_AND_ASSIGN(const Container whole, Container::Parse(testing::ReadData("edits/grade-1.dxil")));
  for (const PartCode code : {PartCode::kFeatures, PartCode::kInputSignature, PartCode::kPipelineState,
                              PartCode::kShaderHash, PartCode::kDebugName, PartCode::kRuntimeData}) {
    Container damaged = whole;
    damaged.Set(code, "x");
    const std::string listing = ListingOf(damaged);
    EXPECT_THAT(listing,
                HasSubstr((code == PartCode::kRuntimeData ? "subobjects" : PartName(code)) + " cannot be read: "));
    EXPECT_THAT(listing, HasSubstr("; Resource Bindings:"));
    EXPECT_THAT(listing, HasSubstr("define void @main()"));
  }
}

TEST(Listing, MalformedMetadataStillPrints) {
  const std::string listing = ListingOf("!dx.version = !{!0}\n!0 = !{null}\n");
  EXPECT_THAT(listing, ::testing::StartsWith("; the shader's metadata cannot be read: "));
  EXPECT_THAT(listing, HasSubstr("\n!0 = !{null}\n"));
}

TEST(Listing, ANameCannotLeaveItsComment) {
  const std::string listing = ListingOf("%Top = type { float }" + WithBuffer("a\\0Ab\\0Dc"));
  EXPECT_THAT(listing, HasSubstr("; cbuffer a\\0Ab\\0Dc\n; {\n;\n;   [16 x i8] (type annotation not present)\n"));
  EXPECT_OK(text::ParseModule(listing));
}

TEST(Listing, SharedStructsStopAtTheLimit) {
  std::string types = "%Top = type { %S0 }\n%S40 = type { float }\n";
  std::string annotations = ", %Top undef, !{i32 4, !{}}";
  for (int i = 0; i < 40; ++i) {
    types += fmt::format("%S{0} = type {{ %S{1}, %S{1} }}\n", i, i + 1);
    annotations += fmt::format(", %S{} undef, !{{i32 4, !{{}}, !{{}}}}", i);
  }
  EXPECT_EQ(ListingOf(types + WithBuffer("b", annotations)),
            "the listing exceeds the limit max_printed_bytes (268435456)");
  EXPECT_EQ(ListingOf(types + WithBuffer("b"), {.max_printed_bytes = 100}),
            "the listing exceeds the limit max_printed_bytes (100)");
}

TEST(Listing, CommentsOnOddInstructions) {
  const std::string listing = ListingOf(R"(
%Properties = type { i32, i32 }
declare void @dx.op.odd(...)
declare void @llvm.dbg.value(metadata, i64, metadata, metadata)
define void @f(i32 %x) {
  call void (...) @dx.op.odd()
  call void (...) @dx.op.odd(i32 %x)
  call void (...) @dx.op.odd(i32 9999), !dbg !2
  call void (...) @dx.op.odd(i32 216)
  call void (...) @dx.op.odd(i32 216, i32 0, %Properties zeroinitializer)
  call void (...) @dx.op.odd(i32 216, i32 0, %Properties { i32 61452, i32 12 })
  call void @llvm.dbg.value(metadata i32 %x, i64 0, metadata !1, metadata !DIExpression()), !dbg !2
  ret void
}
!0 = distinct !DILexicalBlock(scope: !0)
!1 = !DILocalVariable(tag: DW_TAG_auto_variable, name: "a\0Ab", scope: !0)
!2 = !DILocation(line: 7, column: 3, scope: !0)
)");
  EXPECT_THAT(listing, HasSubstr("@dx.op.odd()\n"));
  EXPECT_THAT(listing, HasSubstr("@dx.op.odd(i32 %x)\n"));
  EXPECT_THAT(listing, HasSubstr(" ; line:7 col:3  ; invalid DXIL opcode #9999\n"));
  EXPECT_THAT(listing, HasSubstr("(i32 216)  ; AnnotateHandle(res,props)\n"));
  EXPECT_THAT(listing, HasSubstr("  resource: <invalid resource properties>\n"));
  EXPECT_THAT(listing, HasSubstr("  resource: globallycoherent ROVStructuredBuffer<stride=12, counter>\n"));
  EXPECT_THAT(listing, HasSubstr(" ; var:\"a\\0Ab\" !DIExpression()\n"));
}

}  // namespace
}  // namespace dxilkit::container
