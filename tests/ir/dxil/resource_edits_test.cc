#include "ir/dxil/edit/resource_edits.h"

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "ir/dxil/analysis/handles.h"
#include "ir/dxil/edit/new_resource.h"
#include "ir/dxil/edit/repair.h"
#include "ir/dxil/ops/op_calls.h"
#include "tests/ir/dxil/shaders.h"
#include "tests/support/files.h"
#include "tests/support/status.h"

namespace dxilkit::dxil {
namespace {

using namespace ::dxilkit::testing;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;

NewResource Texture(uint32_t slot, uint32_t count = 1) {
  return {.resource = {.name = "lut", .lower_bound = slot, .range_size = count, .kind = ResourceKind::kTexture2D}};
}

absl::StatusOr<Resource> AddResource(ir::Module& module, const NewResource& description) {
  Metadata metadata = ViewOf(module);
  ASSIGN_OR_RETURN(Resource resource, dxil::AddResource(module, metadata, description));
  WriteMetadata(module, metadata);
  return resource;
}

// Adds a handle at the end of the first function, and an operation that uses it.
void AddUse(ir::Module& module, const Resource& resource, bool has_variable_index) {
  ir::Builder builder(module, module.Definitions()[0]);
  builder.InsertBefore(builder.body()[builder.body().last_block()].last);
  const ir::Value index = has_variable_index ? *EmitOp(builder, Op::kWaveGetLaneIndex, {}) : ir::Value();
  ASSERT_OK_AND_ASSIGN(const ir::Value handle,
                       EmitHandle(builder, ViewOf(module).shader_model, resource, index, has_variable_index));
  ASSERT_OK(EmitOp(builder, Op::kGetDimensions, {handle, module.Int32(0)}));
  const Metadata view = ViewOf(module);
  const Resource* resolved = HandleResolver(module, view.resources).Resolve(builder.function_id(), handle).resource;
  ASSERT_NE(resolved, nullptr);
  EXPECT_EQ(resolved->name, resource.name);
}

TEST(AddResource, MakesHandlesInTheStyleOfTheShaderModel) {
  const std::pair<std::string_view, std::string_view> cases[] = {
      {"edits/grade-3.ll", "@dx.op.createHandle(i32 57, i8 0, i32 2, i32 50, i1 false)"},
      {"edits/grade-4.ll", "%dx.types.ResBind { i32 50, i32 53, i32 0, i8 0 }, i32 50, i1 false)"},
      {"derive/lib_resource_parameters-1.ll", "@lut, i32 0, i32 0"}};
  for (const auto& [file, expected] : cases) {
    ir::Module module = ParseShader(ReadData(file));
    ASSERT_OK_AND_ASSIGN(const Resource resource, AddResource(module, Texture(50, 4)));
    AddUse(module, resource, false);
    AddUse(module, resource, true);
    EXPECT_EQ(FaultsOf(module), "");
    EXPECT_THAT(TextOf(module), HasSubstr(std::string(expected)));
    EXPECT_THAT(TextOf(module), HasSubstr("[4 x %\"class.Texture2D<vector<float, 4> >\"]*"));
  }
}

TEST(AddResource, StartsATableAndSetsFlags) {
  ir::Module module = ParseShader(PixelShader(""));
  NewResource buffer{.resource = {.resource_class = ResourceClass::kUAV,
                                  .lower_bound = kUnallocated,
                                  .kind = ResourceKind::kStructuredBuffer},
                     .fields = {{.name = "position", .columns = 3}, {.name = "uv", .columns = 2}}};
  EXPECT_EQ(AddResource(module, buffer)->stride, 20U);
  EXPECT_EQ(AddResource(module, buffer)->lower_bound, 1U);
  RepairModule(module, ViewOf(module));
  EXPECT_TRUE(ViewOf(module).HasFlag(ShaderFlag::kEnableRawAndStructuredBuffers));
  EXPECT_EQ(module.Named(kResourcesName).size(), 1U);
  EXPECT_EQ(FaultsOf(module), "");
}

TEST(AddResource, PacksAConstantBufferAsHlslDoes) {
  ir::Module module = ParseShader(PixelShader(""));
  const NewResource buffer{.resource = {.resource_class = ResourceClass::kCBuffer, .name = "C"},
                           .fields = {{.name = "t", .columns = 3},
                                      {.name = "e"},
                                      {.name = "m", .columns = 3, .rows = 4},
                                      {.name = "a", .columns = 2, .array_length = 3},
                                      {.name = "f", .type = ComponentType::kI1},
                                      {.name = "r", .columns = 3, .rows = 2, .is_row_major = true},
                                      {.name = "d", .type = ComponentType::kF64}}};
  EXPECT_EQ(AddResource(module, buffer)->size_in_bytes, 152U);
  const Metadata view = ViewOf(module);
  std::vector<uint32_t> offsets;
  for (const FieldAnnotation& field : view.annotations.structs.at(0).fields) offsets.push_back(*field.offset);
  EXPECT_THAT(offsets, ElementsAre(0, 12, 16, 64, 104, 112, 144));
}

TEST(AddResource, RefusesWhatIsNoResource) {
  ir::Module module = ParseShader(ReadData("edits/grade-3.ll"));
  const std::string original = TextOf(module);
  const auto error = [&](const NewResource& description) { return ErrorOf(AddResource(module, description)); };
  const Resource buffer{.resource_class = ResourceClass::kCBuffer, .lower_bound = 1};
  EXPECT_EQ(error(Texture(1)), "lut (t1) would overlap t1");
  EXPECT_THAT(error(Texture(5, 0)), HasSubstr("cannot span 0 registers"));
  EXPECT_THAT(error({.resource = {.kind = ResourceKind::kSampler}}), HasSubstr("does not go with class SRV"));
  EXPECT_THAT(error({.resource = Texture(5).resource, .component_count = 5}), HasSubstr("1 to 4 components"));
  EXPECT_THAT(error({.resource = buffer}), HasSubstr("needs fields"));
  EXPECT_THAT(error({.resource = buffer, .fields = {{.name = "a"}, {.name = "b", .offset = 0}}}),
              HasSubstr("overlaps the one before"));
  EXPECT_THAT(error({.resource = buffer, .fields = {{.name = "a", .array_length = 5000}}}),
              HasSubstr("ends past 65536"));
  EXPECT_EQ(TextOf(module), original);
}

TEST(MoveResource, MovesTableAndHandlesAndCanMoveBack) {
  for (const std::string_view file : {"edits/grade-3.ll", "edits/grade-4.ll", "derive/lib_resource_parameters-1.ll"}) {
    ir::Module module = ParseShader(ReadData(file));
    ASSERT_OK_AND_ASSIGN(const Resource resource, AddResource(module, Texture(50, 4)));
    AddUse(module, resource, false);
    AddUse(module, resource, true);
    const std::string original = TextOf(module);
    for (const uint32_t slot : {0, 9}) {
      ASSERT_OK(MoveResource(module, ViewOf(module), resource.id, {ResourceClass::kSRV, slot, 3}));
      EXPECT_EQ(FaultsOf(module), "");
      EXPECT_OK(FindResource(ViewOf(module).resources, fmt::format("t{},space3", slot + 3)));
      EXPECT_THAT(TextOf(module), Not(HasSubstr(", 50\n")));
    }
    ASSERT_OK(MoveResource(module, ViewOf(module), resource.id, {ResourceClass::kSRV, 50, 0}));
    EXPECT_EQ(TextOf(module), original);
  }
}

TEST(MoveResource, RefusesTakenRegistersAndUnknownResources) {
  ir::Module module = ParseShader(ReadData("edits/grade-4.ll"));
  EXPECT_EQ(ErrorOf(MoveResource(module, ViewOf(module), 0, {ResourceClass::kSRV, 1})), "t1 would overlap t1");
  EXPECT_EQ(ErrorOf(MoveResource(module, ViewOf(module), 0, {ResourceClass::kUAV, 1})),
            "the module has no UAV with id 0");
  EXPECT_EQ(ErrorOf(FindResource(ViewOf(module).resources, "u2")), "no resource is bound at u2");
  EXPECT_THAT(ErrorOf(FindResource(ViewOf(module).resources, "bloom")), HasSubstr("no resource is named \"bloom\""));
  EXPECT_EQ(ParseRegister("CB1, space2"), (Register{ResourceClass::kCBuffer, 1, 2}));
  EXPECT_FALSE(ParseRegister("t") || ParseRegister("x1") || ParseRegister("t1,2") || ParseRegister("t99999999999"));
}

TEST(RemoveUnusedResources, RemovesHandlesAndRenumbers) {
  for (const std::string_view file : {"edits/grade-3.ll", "edits/grade-4.ll", "derive/lib_resource_parameters-1.ll"}) {
    ir::Module module = ParseShader(ReadData(file));
    EXPECT_TRUE(RemoveUnusedResources(module, ViewOf(module)).empty());
    NewResource unused = Texture(40, 2);
    unused.resource.name = "unused";
    ASSERT_OK_AND_ASSIGN(const Resource first, AddResource(module, unused));
    ASSERT_OK_AND_ASSIGN(const Resource second, AddResource(module, Texture(50)));
    AddUse(module, second, false);
    const size_t inst_count = module[module.Definitions()[0]].body.CountInsts();
    ir::Builder builder(module, module.Definitions()[0]);
    builder.InsertAtStart(builder.body().entry());
    ASSERT_OK(EmitHandle(builder, ViewOf(module).shader_model, first));

    ASSERT_EQ(RemoveUnusedResources(module, ViewOf(module)).size(), 1U);
    RepairModule(module, ViewOf(module));
    EXPECT_EQ(builder.body().CountInsts(), inst_count);
    EXPECT_EQ(ViewOf(module).resources.Of(ResourceClass::kSRV).back().id, first.id);
    EXPECT_THAT(TextOf(module), Not(HasSubstr("unused")));
    EXPECT_EQ(FaultsOf(module), "");
  }
}

TEST(HandleResolver, FollowsPhisAndSelects) {
  const ir::Module module = ParseShader(Edited(ReadData("edits/grade-4.ll"), "  ret void", R"(
      br label %before
    before:
      %heap = call %dx.types.Handle @dx.op.createHandleFromHeap(i32 218, i32 0, i1 false, i1 false)
      br label %loop
    loop:
      %same = phi %dx.types.Handle [%21, %before], [%again, %loop]
      %again = select i1 %27, %dx.types.Handle %same, %dx.types.Handle %21
      %either = select i1 %27, %dx.types.Handle %again, %dx.types.Handle %8
      br label %loop)"));
  const Metadata view = ViewOf(module);
  const ir::GlobalId main = view.primary().function;
  const std::vector<ir::InstId> insts = module[main].body.AllInsts();
  HandleResolver handles(module, view.resources);
  const auto from_end = [&](size_t distance) { return handles.Resolve(main, insts[insts.size() - 1 - distance]); };
  EXPECT_EQ(from_end(3).resource, &view.resources.Of(ResourceClass::kSRV)[1]);
  EXPECT_FALSE(from_end(2).is_ambiguous);
  EXPECT_TRUE(from_end(1).is_ambiguous);
  EXPECT_EQ(from_end(1).properties->kind, ResourceKind::kTexture2D);
  EXPECT_EQ(from_end(5), HandleInfo{.is_from_heap = true});
}

}  // namespace
}  // namespace dxilkit::dxil
