// Building each stage, and libraries.
#include "dxilkit/patch.h"
#include "dxilkit/run.h"
#include "tests/support/files.h"
#include "tests/tools/api/building.h"

namespace dxilkit {
namespace {

using ::testing::ElementsAre;
using testing::ErrorOf;
using testing::Finished;
using ::testing::HasSubstr;

ReflectedEntryPoint EntryOf(ShaderBuilder& builder) { return Finished(builder).Reflect().value().entry_points.at(0); }

// "NAME typeCOLUMNS[ROWS] row.column".
std::vector<std::string> ShapesOf(const std::vector<ReflectedElement>& elements) {
  std::vector<std::string> shapes;
  shapes.reserve(elements.size());
  for (const ReflectedElement& element : elements) {
    shapes.push_back(fmt::format("{} {}{}[{}] {}.{}", element.semantic, element.type, element.columns,
                                 element.semantic_indices.size(), element.start_row, element.start_column));
  }
  return shapes;
}

TEST(Stages, EachIsValidWithItsDefaults) {
  for (const char* profile : {"vs_6_0", "ps_6_0", "cs_6_0", "gs_6_0", "ds_6_0", "ms_6_5", "lib_6_3"}) {
    ShaderBuilder b({.profile = profile});
    if (profile[0] == 'l') b.AddEntryPoint({"main", "raygeneration"});
    if (profile[0] == 'd') b.AddInput({"SV_TessFactor"}), b.AddInput({"SV_InsideTessFactor"});
    EXPECT_EQ(Finished(b).Reflect().value().shader_model, profile);
  }
}

TEST(Stages, SystemValuesHaveTheirOwnShape) {
  ShaderBuilder b({.profile = "ps_6_4", .properties = {.early_depth = true}});
  for (const char* input : {"SV_IsFrontFace", "SV_SampleIndex", "SV_Barycentrics"}) b.LoadInput(b.AddInput({input}), 0);
  b.StoreOutput(b.AddOutput({"SV_Depth"}), 0, b.Float(1));
  b.StoreOutput(b.AddOutput({"SV_Coverage"}), 0, b.Int32(1));
  const ReflectedEntryPoint entry = EntryOf(b);
  EXPECT_THAT(ShapesOf(entry.inputs), ElementsAre("SV_IsFrontFace uint1[1] 0.0", "SV_SampleIndex uint1[1] -1.-1",
                                                  "SV_Barycentrics float3[1] -1.-1"));
  EXPECT_THAT(ShapesOf(entry.outputs), ElementsAre("SV_Depth float1[1] -1.-1", "SV_Coverage uint1[1] -1.-1"));
  EXPECT_TRUE(entry.properties.early_depth);
}

TEST(Stages, WaveSizes) {
  for (const auto& [profile, sizes] : {std::pair("cs_6_6", StageProperties{.wave_size = 32}),
                                       std::pair("cs_6_8", StageProperties{false, 16, 64, 32})}) {
    ShaderBuilder b({.profile = profile, .properties = sizes});
    EXPECT_EQ(EntryOf(b).properties, sizes);
  }
}

TEST(Stages, Geometry) {
  const StageProperties properties{
      .input_primitive = "lineadj", .output_topology = "point", .max_vertices = 2, .instances = 3};
  ShaderBuilder b({.profile = "gs_6_0", .properties = properties});
  const auto input = b.AddInput({"SV_Position"});
  const auto position = b.AddOutput({"SV_Position"});
  for (uint32_t column = 0; column < 4; ++column)
    b.StoreOutput(position, column, b.LoadInput(input, column, {}, b.Int32(3)));
  b.Op("EmitStream", {b.Int8(0)});
  b.StoreOutput(b.AddOutput({.semantic = "ID", .type = Scalar::kUint, .columns = 1, .stream = 1}), 0,
                b.LoadInput(b.AddInput({"SV_PrimitiveID"}), 0));
  b.Op("EmitStream", {b.Int8(1)});
  const ReflectedEntryPoint entry = EntryOf(b);
  EXPECT_EQ(entry.properties, properties);
  EXPECT_THAT(ShapesOf(entry.outputs), ElementsAre("SV_Position float4[1] 0.0", "ID uint1[1] 0.0"));
}

// The places are those that DXC gives.
TEST(Stages, HullAndDomainShadersLink) {
  ShaderBuilder hull({.profile = "hs_6_0", .properties = {.domain = "quad", .partitioning = "fractional_odd"}});
  const ElementDescription height{"HEIGHT", Scalar::kFloat, 1};
  const ElementDescription bulge{.semantic = "BULGE", .columns = 1, .is_per_patch_or_primitive = true};
  const auto point = hull.AddOutput(height);
  hull.StoreOutput(point, 0, hull.LoadInput(hull.AddInput(height), 0, {}, hull.Op("OutputControlPointID", {})));
  hull.Return();
  hull.InsertAtEnd(hull.PatchConstantFunction());
  const Value first = hull.LoadOutput(point, 0, hull.Int32(0));
  for (const auto& [element, rows] : {std::pair(ElementDescription{"SV_TessFactor"}, 4),
                                      std::pair(ElementDescription{"SV_InsideTessFactor"}, 2), std::pair(bulge, 1)}) {
    const auto output = hull.AddOutput(element);
    for (int row = 0; row < rows; ++row) hull.StoreOutput(output, 0, first, hull.Int32(row));
  }
  const ReflectedEntryPoint made = EntryOf(hull);
  EXPECT_THAT(ShapesOf(made.patch_constants_or_primitives),
              ElementsAre("SV_TessFactor float1[4] 0.3", "SV_InsideTessFactor float1[2] 4.3", "BULGE float1[1] 0.0"));
  EXPECT_EQ(made.properties, (StageProperties{.output_topology = "triangle_cw",
                                              .domain = "quad",
                                              .input_control_points = 4,
                                              .output_control_points = 4,
                                              .partitioning = "fractional_odd",
                                              .max_tessellation_factor = 64}));

  ShaderBuilder domain({.profile = "ds_6_0", .properties = {.domain = "quad"}});
  domain.AddInput({"SV_TessFactor"});
  domain.AddInput({"SV_InsideTessFactor"});
  const Value lift = domain.LoadInput(domain.AddInput(bulge), 0);
  const Value corner = domain.LoadInput(domain.AddInput(height), 0, {}, domain.Int32(2));
  domain.StoreOutput(domain.AddOutput(height), 0,
                     domain.Op("FMad", {domain.Op("DomainLocation", {domain.Int8(0)}), lift, corner}));
  EXPECT_EQ(ShapesOf(EntryOf(domain).patch_constants_or_primitives), ShapesOf(made.patch_constants_or_primitives));
}

TEST(Stages, AmplificationAndMesh) {
  ShaderBuilder task({.profile = "as_6_5", .thread_counts = {32, 1, 1}});
  const Value payload =
      task.AddGroupShared("payload", task.NamedStructType("Payload", {task.ArrayType(Type::Int32(), 5)}));
  task.Op("DispatchMesh", {task.Int32(1), task.Int32(1), task.Int32(1), payload});
  EXPECT_EQ(EntryOf(task).properties.payload_size, 20U);

  ShaderBuilder mesh({.profile = "ms_6_5", .properties = {.output_topology = "line", .max_vertices = 2}});
  mesh.Op("SetMeshOutputCounts", {mesh.Int32(0), mesh.Int32(1)});
  for (const char* semantic : {"SV_CullPrimitive", "SV_PrimitiveID"})
    mesh.StoreOutput(mesh.AddOutput({semantic}), 0, mesh.Int32(1), {}, mesh.Int32(0));
  EXPECT_THAT(ShapesOf(EntryOf(mesh).patch_constants_or_primitives),
              ElementsAre("SV_CullPrimitive bool1[1] -1.-1", "SV_PrimitiveID uint1[1] 0.0"));
}

Shader BuildLibrary(const char* profile) {
  ShaderBuilder b({.profile = profile});
  b.AddResource({.name = "log", .type = "RWByteAddressBuffer", .binding = "u0"});
  const Type payload = b.NamedStructType("Payload", {Type::Float(), Type::Float(), Type::Float()});
  const Value twice = b.AddFunction("Twice", Type::Float(), {Type::Float()});
  const Value gain = b.AddFunction("Gain", Type::Float(), {});
  b.Export(twice);
  b.Export(gain);
  b.InsertAtEnd(b.AddBlock(twice));
  b.Return(b.Binary("fmul fast", b.Arguments(twice)[0], b.Float(2)));

  const Value hit = b.AddEntryPoint({.name = "Hit",
                                     .stage = "closesthit",
                                     .payload = payload,
                                     .attributes = b.NamedStructType("Where", {Type::Float(), Type::Float()})});
  b.Store(b.Call(gain, {}), b.MemberAddress(b.Arguments(hit)[0], {b.Int32(0)}));
  b.Return();
  b.AddEntryPoint({.name = "Count", .stage = "compute", .thread_counts = {8, 1, 1}});
  b.ResourceAtomic(AtomicOp::kAdd, b.Handle("log"), {b.Int32(0)}, b.Int32(1));
  b.Return();
  b.AddEntryPoint({.name = "Shade", .stage = "pixel"});
  b.StoreOutput(b.AddOutput({"SV_Depth"}), 0, b.Call(twice, {b.LoadInput(b.AddInput({"X"}), 1)}));
  return Finished(b);
}

TEST(Stages, Libraries) {
  for (const char* profile : {"lib_6_3", "lib_6_8"}) {
    const Shader library = BuildLibrary(profile);
    const Reflection reflection = library.Reflect().value();
    std::vector<std::string> rows;
    for (const ReflectedFunction& function : reflection.functions)
      rows.push_back(
          fmt::format("{} {} {} {}", function.name, function.stage, function.bindings.size(), function.imports.size()));
    EXPECT_THAT(rows, ElementsAre("Twice library 0 0", "Hit closesthit 0 1", "Count compute 1 0", "Shade pixel 0 0"));
    EXPECT_EQ(reflection.entry_points.at(0).properties, (StageProperties{.payload_size = 12, .attribute_size = 8}));
    BoundResources resources{.buffers = {{{'u'}, {std::string(4, '\0')}}}};
    ASSERT_OK(RunShader(library, {.entry = "Count"}, resources).status());
    EXPECT_EQ(resources.buffers[{'u'}].bytes[0], 8);
  }
}

TEST(Stages, AShaderGetsNewInputsAndOutputs) {
  const Shader before = Shader::Load(testing::ReadData("edits/grade-3.dxil")).value();
  Shader shader = before;
  ASSERT_OK(shader.Edit([](Editor& editor) {
    editor.InsertAtStart(editor.EntryPoints()[0]);
    const Value tag = editor.LoadInput(editor.AddInput({"TAG", Scalar::kFloat, 1}), 0);
    editor.StoreOutput(editor.AddOutput({"SV_Target3", Scalar::kFloat, 1}), 0, tag);
    return absl::OkStatus();
  }));
  const RunOptions options{.inputs = {{"TAG", {{0.5}}}}, .seed = 1};
  BoundResources resources;
  const StageOutputs outputs = RunShader(testing::Reloaded(shader), options, resources).value();
  EXPECT_EQ(outputs.Find("SV_Target3")->bytes, std::string("\0\0\0\x3F", 4));
  EXPECT_EQ(outputs.Find("SV_Target0")->bytes,
            RunShader(before, {.seed = 1}, resources).value().Find("SV_Target0")->bytes);
}

TEST(Stages, RefuseWhatTheyDoNotHave) {
  const auto fault = [](
                         const StageDescription& stage, const std::function<void(Editor&)>& use = [](Editor&) {}) {
    ShaderBuilder builder(stage);
    use(builder);
    return ErrorOf(builder.status());
  };
  EXPECT_THAT(fault({.profile = "vs_6_0", .properties = {.early_depth = true}}),
              HasSubstr("a vertex shader does not have"));
  EXPECT_THAT(fault({.profile = "hs_6_0", .properties = {.domain = "square"}}), HasSubstr("'square' is no domain"));
  EXPECT_THAT(fault({.profile = "ms_6_4"}), HasSubstr("needs shader model 6.5"));
  EXPECT_THAT(fault({.profile = "cs_6_5", .properties = {.wave_size = 32}}), HasSubstr("needs shader model 6.6"));
  EXPECT_THAT(fault({"gs_6_0"}, [](Editor& e) { e.LoadInput(e.AddInput({"A"}), 0); }), HasSubstr("needs the index"));
  EXPECT_THAT(fault({"vs_6_0"}, [](Editor& e) { e.AddOutput({.semantic = "A", .stream = 1}); }),
              HasSubstr("has a stream"));
  EXPECT_THAT(fault({"vs_6_0"}, [](Editor& e) { e.AddEntryPoint({"f", "compute"}); }), HasSubstr("no library"));
  EXPECT_THAT(fault({"lib_6_3"}, [](Editor& e) { e.AddEntryPoint({"f", "miss"}); }), HasSubstr("a struct as payload"));
  EXPECT_THAT(fault({"lib_6_3"}, [](Editor& e) { e.AddInput({"A"}); }), HasSubstr("must be in an entry point"));
}

}  // namespace
}  // namespace dxilkit
