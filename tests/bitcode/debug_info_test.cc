// Each kind of debug info against its record, spelled out here because reader and writer share one table.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>

#include "bitcode/codes.h"
#include "tests/bitcode/samples.h"

namespace dxilkit::bitcode {
namespace {

using testing::Record;
using testing::Records;

// Numbers the strings "a" to "e" as 1 to 5, the nodes !6 to !13 as themselves, and `i32 9` as 14, counting from 1.
constexpr std::string_view kOperands = R"(
!operands = !{!0}
!tested = !{!1}
!0 = !{!"a", !"b", !"c", !"d", !"e", !6, !7, !8, !9, !10, !11, !12, !13, i32 9}
!6 = distinct !{}
!7 = distinct !{}
!8 = distinct !{}
!9 = distinct !{}
!10 = distinct !{}
!11 = distinct !{}
!12 = distinct !{}
!13 = distinct !{}
!1 = )";
constexpr size_t kTestedRecord = 15;

struct Case {
  std::string_view text;
  uint32_t code;
  std::vector<uint64_t> operands;
};

const Case kCases[] = {
    {"distinct !DILocation(line: 21, column: 22, scope: !7, inlinedAt: !9)", 7, {1, 21, 22, 6, 9}},
    {R"(!GenericDINode(tag: 3, header: "b", operands: {!6, null, !7}))", 12, {0, 3, 0, 2, 6, 0, 7}},
    {"!DISubrange(count: -1, lowerBound: -3)", 13, {0, UINT64_MAX, 5}},
    {R"(!DIEnumerator(name: "c", value: 21))", 14, {0, 42, 3}},
    {R"(!DIBasicType(tag: DW_TAG_unspecified_type, name: "a", size: 21, align: 22, encoding: DW_ATE_float))",
     15,
     {0, 59, 1, 21, 22, 4}},
    {R"(!DIFile(filename: "a", directory: "b"))", 16, {0, 1, 2}},
    {R"(!DIDerivedType(tag: DW_TAG_member, name: "a", scope: !6, file: !7, line: 21, baseType: !8, size: 22, align: 23,
        offset: 24, flags: DIFlagArtificial, extraData: !9))",
     17,
     {0, 13, 1, 7, 21, 6, 8, 22, 23, 24, 64, 9}},
    {R"(!DICompositeType(tag: DW_TAG_structure_type, name: "a", scope: !6, file: !7, line: 21, baseType: !8, size: 22,
        align: 23, offset: 24, flags: DIFlagArtificial, elements: !9, runtimeLang: DW_LANG_C_plus_plus,
        vtableHolder: !10, templateParams: !11, identifier: "b"))",
     18,
     {0, 19, 1, 7, 21, 6, 8, 22, 23, 24, 64, 9, 4, 10, 11, 2}},
    {"!DISubroutineType(flags: DIFlagArtificial, types: !6)", 19, {0, 64, 6}},
    {R"(distinct !DICompileUnit(language: DW_LANG_C99, file: !6, producer: "c", isOptimized: false, flags: "d",
        runtimeVersion: 21, splitDebugFilename: "e", emissionKind: 2, enums: !7, retainedTypes: !8, subprograms: !9,
        globals: !10, imports: !11, dwoId: 22))",
     20,
     {1, 12, 6, 3, 0, 4, 21, 5, 2, 7, 8, 9, 10, 11, 22}},
    {R"(!DISubprogram(name: "c", linkageName: "d", scope: !6, file: !7, line: 21, type: !8, isLocal: true,
        isDefinition: false, scopeLine: 22, containingType: !9, virtuality: DW_VIRTUALITY_pure_virtual, virtualIndex: 23,
        flags: DIFlagArtificial, isOptimized: false, function: i32 9, templateParams: !10, declaration: !11, variables: !12))",
     21,
     {0, 6, 3, 4, 7, 21, 8, 1, 0, 22, 9, 2, 23, 64, 0, 14, 10, 11, 12}},
    {"!DISubprogram(scope: null, isLocal: false, isDefinition: false, isOptimized: true)",
     21,
     {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0}},
    {"!DILexicalBlock(scope: !6, file: !7, line: 21, column: 22)", 22, {0, 6, 7, 21, 22}},
    {"!DILexicalBlockFile(scope: !6, file: !7, discriminator: 21)", 23, {0, 6, 7, 21}},
    {R"(!DINamespace(name: "a", scope: !6, file: !7, line: 21))", 24, {0, 6, 7, 1, 21}},
    {R"(!DITemplateTypeParameter(name: "a", type: !6))", 25, {0, 1, 6}},
    {R"(!DITemplateValueParameter(tag: DW_TAG_GNU_template_template_param, name: "a", type: !6, value: i32 9))",
     26,
     {0, 0x4106, 1, 6, 14}},
    {R"(!DIGlobalVariable(name: "c", linkageName: "d", scope: !6, file: !7, line: 21, type: !8, isLocal: true,
        isDefinition: false, variable: i32 9, declaration: !9))",
     27,
     {0, 6, 3, 4, 7, 21, 8, 1, 0, 14, 9}},
    {R"(!DILocalVariable(tag: DW_TAG_arg_variable, name: "a", arg: 22, scope: !6, file: !7, line: 21, type: !8,
        flags: DIFlagArtificial))",
     28,
     {0, 0x101, 6, 1, 7, 21, 8, 22, 64}},
    {"!DIExpression(DW_OP_deref, DW_OP_plus, 21, DW_OP_bit_piece, 22, 23)", 29, {0, 0x06, 0x22, 21, 0x9D, 22, 23}},
    {R"(!DIObjCProperty(name: "a", file: !6, line: 21, setter: "b", getter: "c", attributes: 22, type: !7))",
     30,
     {0, 1, 6, 21, 3, 2, 22, 7}},
    {R"(!DIImportedEntity(tag: DW_TAG_imported_module, name: "a", scope: !6, entity: !7, line: 21))",
     31,
     {0, 58, 6, 7, 21, 1}},
    {R"(!DIModule(scope: !6, name: "a", configMacros: "b", includePath: "c", isysroot: "d"))", 32, {0, 6, 1, 2, 3, 4}},
};

TEST(DebugInfo, EachKindHasItsRecord) {
  for (const Case& test : kCases) {
    SCOPED_TRACE(test.text);
    const ir::Module module = testing::Parse(std::string(kOperands) + std::string(test.text));
    const std::string written = testing::Write(module);
    const Records records = testing::RecordsIn(written, block::kMetadata);
    ASSERT_GT(records.size(), kTestedRecord);
    EXPECT_EQ(records[kTestedRecord], (Record{block::kMetadata, test.code, test.operands}));
    EXPECT_EQ(testing::Print(testing::Read(written)), testing::Print(module));
  }
}

}  // namespace
}  // namespace dxilkit::bitcode
