#include "ir/module.h"

#include <array>
#include <map>
#include <random>
#include <utility>

#include "ir/data_layout.h"
#include "ir/transform/remap.h"
#include "tests/support/status.h"

namespace dxilkit::ir {
namespace {

using ::testing::ElementsAre;
using testing::ErrorOf;
using ::testing::HasSubstr;

TEST(Types, EqualTypesShareAnIdButNamedStructsDoNot) {
  Module module;
  EXPECT_EQ(module.types.Array(kI32, 4), module.types.Array(module.types.Int(32), 4));
  EXPECT_NE(module.types.Struct({kI32}), module.types.Struct({kI32}, /*is_packed=*/true));
  const TypeId first = module.AddStruct("S", {kI32});
  EXPECT_EQ(module.AddStruct("S", {kI32}), first);
  EXPECT_EQ(module.strings[module.types[module.AddStruct("S", {kFloat})].name], "S.0");
}

TEST(Types, AStructMayPointToItselfButNotContainItself) {
  TypePool types;
  const TypeId node = types.NewStruct({});
  types.SetBody(node, {types.Pointer(node)});
  EXPECT_OK(types.CheckNesting({}));
  types.SetBody(node, {types.Array(node, 2)});
  EXPECT_THAT(ErrorOf(types.CheckNesting({})), HasSubstr("contains itself"));
}

TEST(Types, NestingCountsThroughNamedStructs) {
  TypePool types;
  TypeId inner = kI32;
  for (int level = 0; level < 10; ++level) {
    const TypeId outer = types.NewStruct({});
    types.SetBody(outer, {inner});
    inner = outer;
  }
  EXPECT_OK(types.CheckNesting({.max_nesting = 10}));
  EXPECT_THAT(ErrorOf(types.CheckNesting({.max_nesting = 9})), HasSubstr("max_nesting (9)"));
}

TEST(Constants, TakeTheirCanonicalForm) {
  Module module;
  const TypeId words = module.types.Array(kI32, 2);
  const TypeId halves = module.types.Array(kHalf, 2);
  const auto kind_of = [&](TypeId type, Value a, Value b) {
    return module.constants[module.Aggregate(type, {a, b})].kind;
  };
  EXPECT_EQ(kind_of(words, module.Int32(0), module.Int32(0)), ConstantKind::kNull);
  EXPECT_EQ(kind_of(words, module.Undef(kI32), module.Undef(kI32)), ConstantKind::kUndef);
  EXPECT_EQ(kind_of(words, module.Int32(0), module.Int32(7)), ConstantKind::kData);
  EXPECT_EQ(kind_of(words, module.Int32(7), module.Undef(kI32)), ConstantKind::kAggregate);
  EXPECT_EQ(kind_of(halves, module.Float(kHalf, 0), module.Float(kHalf, -0.0)), ConstantKind::kAggregate);
  EXPECT_EQ(module.MemberOf(module.Aggregate(words, {module.Int32(3), module.Int32(7)}), 1), module.Int32(7));
}

TEST(Constants, IntegersAreCutToTheirWidth) {
  Module module;
  EXPECT_EQ(module.Int(kI8, 0x1FF), module.SignedInt(kI8, -1));
  EXPECT_EQ(module.AsSigned(module.Int(kI8, 0x80)), -128);
  EXPECT_THAT(module.WordsOf(module.SignedInt(module.types.Int(70), -2)), ElementsAre(UINT64_MAX - 1, 63));
}

TEST(Attributes, SortByKindThenValueThenKey) {
  Module module;
  const AttrSetId set = module.attributes.Set({{.key = module.strings.Intern("a")},
                                               {.kind = AttrKind::kAlign, .integer = 16},
                                               {.kind = AttrKind::kDereferenceable, .integer = 4},
                                               {.kind = AttrKind::kReadNone},
                                               {.kind = AttrKind::kNoUnwind}},
                                              module.strings);
  std::vector<AttrKind> kinds;
  for (const Attribute attribute : module.attributes[set]) kinds.push_back(attribute.kind);
  EXPECT_THAT(kinds, ElementsAre(AttrKind::kNoUnwind, AttrKind::kReadNone, AttrKind::kDereferenceable, AttrKind::kAlign,
                                 AttrKind::kString));
}

TEST(Module, ACopyOutlivesItsOriginal) {
  auto original = std::make_unique<Module>();
  const GlobalId id = original->AddVariable("table", kI32);
  const Module copy = *original;
  original.reset();
  EXPECT_EQ(copy.NameOf(id), "table");
  EXPECT_EQ(copy.FindGlobal("table"), id);
}

TEST(Metadata, EqualNodesMergeFromTheLeavesUp) {
  Module module;
  MetadataPool& pool = module.metadata;
  std::vector<MdId> roots;
  for (int copy = 0; copy < 2; ++copy) {
    const MdId outer = pool.Reserve();
    const MdId inner = pool.Reserve();
    pool.Define(outer, MdKind::kTuple, /*is_distinct=*/false, {inner});
    pool.Define(inner, MdKind::kTuple, /*is_distinct=*/false, {module.MdString("leaf")});
    roots.push_back(outer);
  }
  module.SetNamed("roots", roots);
  MergeEqualMetadata(module);
  const MdId merged = pool.Tuple({pool.Tuple({module.MdString("leaf")})});
  EXPECT_THAT(module.Named("roots"), ElementsAre(merged, merged));
}

TEST(Metadata, ANodeThatNamesItselfBecomesDistinct) {
  Module module;
  const MdId loop = module.metadata.Reserve();
  module.metadata.Define(loop, MdKind::kTuple, /*is_distinct=*/false, {loop});
  MergeEqualMetadata(module);
  EXPECT_TRUE(module.metadata.is_distinct(loop));
}

TEST(Remap, AReplacedGlobalIsReplacedInsideConstantsAndMetadata) {
  Module module;
  const GlobalId old_table = module.AddVariable("old", kI32);
  const GlobalId new_table = module.AddVariable("new", kI32);
  const TypeId pair = module.types.Struct({module[old_table].type, kI32});
  const GlobalId holder = module.AddVariable("holder", pair);
  module[holder].initializer = module.Aggregate(pair, {old_table, module.Int32(1)});
  module.SetNamed("note", {module.metadata.Tuple({module.metadata.Wrap(old_table)})});

  MapConstants(module, [&](Value value) { return value == Value(old_table) ? Value(new_table) : value; });
  EXPECT_EQ(module[holder].initializer, module.Aggregate(pair, {new_table, module.Int32(1)}));
  EXPECT_EQ(module.metadata.value(module.metadata.operands(module.Named("note")[0])[0]), Value(new_table));
  EXPECT_THAT(FindUsedGlobals(module), ElementsAre(false, true, false));
}

TEST(Remap, ARemovedGlobalBecomesNullInMetadata) {
  Module module;
  const GlobalId table = module.AddVariable("table", kI32);
  module.SetNamed("note", {module.metadata.Tuple({module.metadata.Wrap(table)})});
  RemoveGlobals(module, {table});
  EXPECT_FALSE(module.FindGlobal("table"));
  EXPECT_THAT(module.metadata.operands(module.Named("note")[0]), ElementsAre(MdId()));
}

TEST(DataLayout, PadsStructsByTheModulesRules) {
  Module module;
  const TypeId mixed = module.types.Struct({kI8, kI16, kDouble, kI1});
  EXPECT_EQ(DataLayout(module).OffsetOf(mixed, 1), 2);
  EXPECT_EQ(DataLayout(module).AllocSize(mixed), 24);
  EXPECT_FALSE(DataLayout(module).ScalarAt(mixed, 5));
  module.data_layout = kMinPrecisionLayout;
  EXPECT_EQ(DataLayout(module).OffsetOf(mixed, 1), 4);
}

TEST(DataLayout, VectorsFollowTheTriple) {
  Module module;
  const TypeId float3 = module.types.Vector(kFloat, 3);
  EXPECT_EQ(DataLayout(module).AllocSize(float3), 16);
  module.triple = "dxil-ms-dx";
  EXPECT_EQ(DataLayout(module).AllocSize(float3), 12);
}

TEST(DataLayout, FindsTheScalarAtAnOffsetAndSaturates) {
  Module module;
  const TypeId rows = module.types.Array(module.types.Struct({kI32, module.types.Array(kI16, 2)}), 3);
  const std::optional<ScalarAtOffset> found = DataLayout(module).ScalarAt(rows, 15);
  ASSERT_TRUE(found);
  EXPECT_EQ(found->offset_inside, 1);
  EXPECT_EQ(DataLayout(module).AllocSize(module.types.Array(rows, UINT64_MAX / 2)), UINT64_MAX);
}

TEST(Function, KeepsEachInstructionsAttachmentsApartAndInOrder) {
  std::mt19937 random(1);
  Function body;
  std::array<std::map<uint32_t, MdId>, 5> expected;
  for (int step = 0; step < 2000; ++step) {
    const auto inst = static_cast<uint32_t>(random() % expected.size());
    const auto kind = static_cast<uint32_t>(1 + random() % 6);
    if (step % 100 == 99) {
      // Drops one kind and reverses the order of the others.
      body.EditAttachments([&](Attachment old) {
        return Attachment{7 - old.kind, old.kind == kind ? MdId() : old.node};
      });
      for (auto& nodes : expected) {
        nodes.erase(kind);
        for (const auto& [each, node] : std::exchange(nodes, {})) nodes[7 - each] = node;
      }
    } else if (random() % 2 == 0) {
      body.SetAttachment(InstId(inst), {kind, {}});
      expected[inst].erase(kind);
    } else {
      body.SetAttachment(InstId(inst), {kind, expected[inst][kind] = MdId(step)});
    }
    for (uint32_t index = 0; index < expected.size(); ++index) {
      std::vector<Attachment> list;
      for (const auto& [each, node] : expected[index]) list.push_back({each, node});
      ASSERT_TRUE(body.attachments(InstId(index)).ToVector() == list) << "step " << step;
    }
  }
}

}  // namespace
}  // namespace dxilkit::ir
