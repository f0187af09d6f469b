#include "dxilkit/shader_builder.h"

#include <cstring>

#include "dxilkit/compute.h"
#include "dxilkit/parts.h"
#include "tests/support/status.h"

namespace dxilkit {
namespace {

using ::testing::ElementsAre;
using testing::ErrorOf;
using ::testing::HasSubstr;

// Each thread shares its index squared, then sums those of all threads in a loop and adds its own index.
absl::StatusOr<Shader> BuildSumOfSquares(const std::string& profile) {
  ShaderBuilder b({.profile = profile, .thread_counts = {4, 1, 1}, .root_signature = "UAV(u3, space = 1)"});
  b.AddResource({.name = "sums",
                 .type = "RWStructuredBuffer",
                 .binding = "u3,space1",
                 .element = Scalar::kUint,
                 .components = 1});
  const Value shared = b.AddGroupShared("squares", b.ArrayType(Type::Int32(), 4));
  const Value thread = b.Op("FlattenedThreadIdInGroup", {});
  b.Store(b.Binary("mul nuw", thread, thread), b.MemberAddress(shared, {thread}));
  b.Op("Barrier", {b.Int32(9)});
  const Value entry = b.BlockOf(thread);
  const Value loop = b.AddBlock();
  const Value done = b.AddBlock();
  b.Branch(loop);

  b.InsertAtEnd(loop);
  const Value index = b.Phi(Type::Int32());
  const Value sum = b.Phi(Type::Int32());
  const Value next_sum = b.Binary("add", sum, b.Load(b.MemberAddress(shared, {index})));
  const Value next_index = b.Binary("add", index, b.Int32(1));
  b.AddIncoming(index, b.Int32(0), entry);
  b.AddIncoming(index, next_index, loop);
  b.AddIncoming(sum, thread, entry);
  b.AddIncoming(sum, next_sum, loop);
  b.Branch(b.Compare("icmp ult", next_index, b.Int32(4)), loop, done);

  b.InsertAtEnd(done);
  const Value unused = b.Undef(Type::Int32());
  b.Op("BufferStore", {b.Handle("sums"), thread, b.Int32(0), next_sum, unused, unused, unused, b.Int8(1)});
  b.Return();
  return std::move(b).Finish();
}

TEST(ShaderBuilder, MakesAComputeShaderThatRunsInBothHandleStyles) {
  for (const auto& [profile, handle] :
       {std::pair("cs_6_0", "; CreateHandle("), std::pair("cs_6_6", "; CreateHandleFromBinding(")}) {
    ASSERT_OK_AND_ASSIGN(const Shader built, BuildSumOfSquares(profile));
    ASSERT_OK_AND_ASSIGN(const Saved saved, built.Save());
    EXPECT_EQ(VerifyContainer(saved.bytes).value().digest, DigestState::kTrue);
    EXPECT_THAT(Reflect(saved.bytes).value().root_signature, HasSubstr("UAV(u3"));
    EXPECT_THAT(Disassemble(saved.bytes).value(), HasSubstr(handle));

    const BufferSlot slot = BufferSlot::Parse("u3,space1").value();
    Buffers buffers = {{slot, {std::string(16, '\0')}}};
    ASSERT_OK(Dispatch(Shader::Load(saved.bytes).value(), {}, buffers));
    uint32_t sums[4];
    std::memcpy(sums, buffers[slot].bytes.data(), sizeof sums);
    EXPECT_THAT(sums, ElementsAre(14, 15, 16, 17));
  }
}

// "row.column" of each element, or the fault.
std::vector<std::string> Pack(const std::string& profile, bool as_inputs,
                              const std::vector<ElementDescription>& elements) {
  ShaderBuilder builder({.profile = profile});
  for (const ElementDescription& element : elements) {
    if (as_inputs) {
      builder.AddInput(element);
    } else {
      builder.AddOutput(element);
    }
  }
  builder.Return();
  const absl::StatusOr<Shader> shader = std::move(builder).Finish();
  if (!shader.ok()) return {ErrorOf(shader)};
  const ReflectedEntryPoint entry = shader->Reflect().value().entry_points.at(0);
  std::vector<std::string> places;
  for (const ReflectedElement& element : as_inputs ? entry.inputs : entry.outputs) {
    places.push_back(fmt::format("{}.{}", element.start_row, element.start_column));
  }
  return places;
}

// The expected places are those that DXC gives the same declarations.
TEST(ShaderBuilder, PacksSignaturesAsDxcDoes) {
  const std::vector<ElementDescription> varyings = {{"SV_Position"},
                                                    {"A", Scalar::kFloat, 2},
                                                    {"B", Scalar::kUint, 1},
                                                    {"C", Scalar::kFloat, 3},
                                                    {"D", Scalar::kFloat, 2},
                                                    {"SV_ClipDistance", Scalar::kFloat, 1},
                                                    {"E", Scalar::kFloat, 1},
                                                    {"F", Scalar::kFloat, 1, 2},
                                                    {"SV_CullDistance", Scalar::kFloat, 2},
                                                    {"G", Scalar::kFloat, 1, 1, Interpolation::kConstant}};
  const auto expected = ElementsAre("0.0", "1.0", "2.0", "3.0", "1.2", "4.0", "3.3", "5.0", "4.1", "2.1");
  EXPECT_THAT(Pack("vs_6_0", /*as_inputs=*/false, varyings), expected);
  EXPECT_THAT(Pack("ps_6_0", /*as_inputs=*/true, varyings), expected);
  EXPECT_THAT(Pack("vs_6_0", /*as_inputs=*/true, {{"A", Scalar::kFloat, 1}, {"SV_VertexID", Scalar::kUint, 1}}),
              ElementsAre("0.0", "1.0"));
  EXPECT_THAT(Pack("ps_6_0", /*as_inputs=*/false, {{"SV_Target2"}, {"SV_Depth", Scalar::kFloat, 1}}),
              ElementsAre("2.0", "-1.-1"));
}

TEST(ShaderBuilder, RefusesElementsThatTheStageCannotHave) {
  const auto fault = [](const std::vector<ElementDescription>& inputs) {
    return Pack("ps_6_0", /*as_inputs=*/true, inputs).at(0);
  };
  EXPECT_THAT(fault({{"SV_Target"}}), HasSubstr("SV_Target: a pixel shader has no such input"));
  EXPECT_THAT(fault({{"SV_Colour"}}), HasSubstr("no such system value"));
  EXPECT_THAT(fault({{"SV_Coverage"}}), HasSubstr("an operation reads it"));
  EXPECT_THAT(fault({{"UV0", Scalar::kFloat, 1, 2}, {"uv1"}}), HasSubstr("has it already"));
  EXPECT_THAT(fault({{"A", Scalar::kInt, 1, 1, Interpolation::kLinear}}), HasSubstr("cannot be interpolated"));
  EXPECT_THAT(fault({{"A", Scalar::kFloat, 4, 32}, {"B"}}), HasSubstr("no room"));
  EXPECT_THAT(fault({{"A", Scalar::kDouble}}), HasSubstr("no 64-bit type"));
}

TEST(ShaderBuilder, RefusesStagesThatDxilLacks) {
  const auto fault = [](const StageDescription& stage) {
    ShaderBuilder builder(stage);
    builder.StoreOutput(builder.AddOutput({"A"}), 0, builder.Float(1));
    return ErrorOf(std::move(builder).Finish());
  };
  EXPECT_THAT(fault({.profile = "xs_6_0"}), HasSubstr("is not a profile"));
  EXPECT_THAT(fault({.profile = "cs_6_0", .thread_counts = {64, 64, 1}}), HasSubstr("at most 1024 in all"));
  EXPECT_THAT(fault({.profile = "vs_6_0", .native_16bit = true}), HasSubstr("need shader model 6.2"));
  EXPECT_THAT(fault({.profile = "vs_6_6", .validator_version = "1.5"}), HasSubstr("from 1.6"));
  EXPECT_THAT(fault({.profile = "vs_6_0"}), HasSubstr("does not end in a terminator"));
}

}  // namespace
}  // namespace dxilkit
