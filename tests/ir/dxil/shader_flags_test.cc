#include "ir/dxil/analysis/shader_flags.h"

#include <gtest/gtest.h>

#include <string>
#include <utility>

#include "ir/dxil/analysis/requirements.h"
#include "tests/ir/dxil/shaders.h"

namespace dxilkit::dxil {
namespace {

using enum ShaderFlag;

template <typename... Flags>
constexpr uint64_t Mask(Flags... flags) {
  return (MaskOf(flags) | ...);
}

// A library of `functions` that has no entry point.
struct Library {
  explicit Library(const std::string& functions, Version validator = {1, 8}) : module(testing::ParseShader(functions)) {
    metadata.dxil_version = {1, 8};
    metadata.validator_version = validator;
    metadata.shader_model = {ShaderKind::kLibrary, 6, 8};
    metadata.entry_points.emplace_back();
  }
  uint64_t Flags() const { return DeriveShaderFlags(module, metadata).shader_flags; }
  FunctionRequirements First() const { return AnalyzeRequirements(module, metadata).functions[0]; }

  ir::Module module;
  Metadata metadata;
};

std::string Function(const std::string& body) {
  return "define void @f(%dx.types.Handle %h, i32 %i, double %d) {\n" + body + "\nret void\n}\n";
}

std::string Annotated(const std::string& words) {
  return "%u = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %h, %dx.types.ResourceProperties "
         "{ " +
         words + " })\n";
}

std::string Sample(const std::string& offset, const std::string& clamp) {
  return Function(
      "call %dx.types.ResRet.f32 @dx.op.sample.f32(i32 60, %dx.types.Handle %h, %dx.types.Handle %h, float 0.0, "
      "float 0.0, float undef, float undef, i32 0, i32 " +
      offset + ", i32 undef, float " + clamp + ")");
}

TEST(ShaderFlags, FollowTheTypesInTheCode) {
  for (const auto& [body, flags] : std::initializer_list<std::pair<const char*, uint64_t>>{
           {"add i32 %i, 1", 0},
           {"fadd double %d, %d", Mask(kEnableDoublePrecision)},
           {"fptosi double %d to i32", Mask(kEnableDoublePrecision, kEnableDoubleExtensions)},
           {"icmp eq i64 1, 2", Mask(kInt64Ops)},
           {"trunc i32 %i to i16", Mask(kLowPrecisionPresent)},
           {"extractelement <2 x i32> undef, i64 0", 0},
           {"atomicrmw add i64 addrspace(3)* undef, i64 1 seq_cst", Mask(kInt64Ops, kAtomicInt64OnGroupShared)},
       }) {
    EXPECT_EQ(Library(Function(body)).Flags(), flags) << body;
  }
}

TEST(ShaderFlags, ALifetimeMarkerIsNo64BitUse) {
  EXPECT_EQ(Library("declare void @llvm.lifetime.start(i64, i8*)\n" +
                    Function("call void @llvm.lifetime.start(i64 4, i8* undef)"))
                .Flags(),
            0);
}

TEST(ShaderFlags, StaleFlagsGoAndTheAuthorsStay) {
  constexpr uint64_t kAuthors =
      Mask(kDisableOptimizations, kForceEarlyDepthStencil, kUseNativeLowPrecision) | 1ULL << 60;
  Library library(Function(""));
  library.metadata.primary().shader_flags = kAuthors | Mask(kWaveOps, kROVS, kResMayNotAlias, kRaytracingTier11);
  EXPECT_EQ(library.Flags(), kAuthors);
  library.metadata.validator_version = {1, 7};
  EXPECT_EQ(library.Flags(), kAuthors | Mask(kRaytracingTier11));
}

TEST(ShaderFlags, ResourcesMayAliasIfTheAuthorSaidSo) {
  Library library(Function(Annotated("i32 4107, i32 0")));
  EXPECT_EQ(library.Flags(), Mask(kResMayNotAlias));
  library.metadata.primary().shader_flags = Mask(kAllResourcesBound);
  EXPECT_EQ(library.Flags(), Mask(kAllResourcesBound));
  library.metadata.primary().shader_flags |= Mask(kResMayNotAlias);
  EXPECT_EQ(library.Flags(), Mask(kAllResourcesBound, kResMayNotAlias));
  library.metadata.dxil_version = {1, 6};
  EXPECT_EQ(library.Flags(), Mask(kAllResourcesBound));
}

TEST(ShaderFlags, FollowTheValidatorVersion) {
  EXPECT_EQ(Library(Sample("1", "-0.0")).Flags(), 0);
  EXPECT_EQ(Library(Sample("%i", "undef")).Flags(), Mask(kAdvancedTextureOps));
  EXPECT_EQ(Library(Sample("1", "2.0")).Flags(), Mask(kTiledResources));
  EXPECT_EQ(Library(Sample("1", "2.0"), {1, 7}).Flags(), 0);

  Library library(Function(""));
  library.metadata.resources.Of(ResourceClass::kUAV)
      .push_back({.resource_class = ResourceClass::kUAV, .range_size = 9, .kind = ResourceKind::kRawBuffer});
  EXPECT_EQ(library.Flags(), Mask(kEnableRawAndStructuredBuffers, kUavs64));
  library.metadata.dxil_version = {1, 5};
  library.metadata.validator_version = {1, 5};
  EXPECT_EQ(library.Flags(), Mask(kEnableRawAndStructuredBuffers, kUAVsAtEveryStage));
}

TEST(ShaderFlags, HandlesAreFollowedThroughChoicesAndCycles) {
  const auto flags_of_load = [](const std::string& first_choice) {
    return Library(
               Function(Annotated("i32 4106, i32 1033") + "br label %loop\nloop:\n%p = phi %dx.types.Handle " +
                        first_choice +
                        "\n%s = select i1 undef, %dx.types.Handle %p, %dx.types.Handle %h\n"
                        "call %dx.types.ResRet.f32 @dx.op.bufferLoad.f32(i32 68, %dx.types.Handle %s, i32 0, i32 0)\n"
                        "br i1 undef, label %loop, label %end\nend:"))
        .Flags();
  };
  EXPECT_EQ(flags_of_load("[ %u, %0 ], [ %s, %loop ]"), Mask(kResMayNotAlias, kUAVLoadAdditionalFormats));
  EXPECT_EQ(flags_of_load("[ %s, %loop ], [ %u, %0 ]"), Mask(kResMayNotAlias));
}

TEST(ShaderFlags, MapToFeatureBits) {
  EXPECT_EQ(FeatureBits(Mask(kEnableRawAndStructuredBuffers, kResMayNotAlias, kUseNativeLowPrecision)), 0);
  EXPECT_EQ(FeatureBits(Mask(kEnableDoublePrecision, kWaveOps, kExtendedCommandInfo)), 0x100004001);
  EXPECT_EQ(FeatureBits(Mask(kLowPrecisionPresent)), 0x10);
  EXPECT_EQ(FeatureBits(Mask(kLowPrecisionPresent, kUseNativeLowPrecision)), 0x40000);
}

TEST(Requirements, CallersInheritFromValidator18EvenInACycle) {
  const std::string text = R"(
define void @a() { call void @b() ret void }
define void @b() { call void @c() ret void }
define void @c() { call void @b() %v = call i32 @dx.op.viewID.i32(i32 138) ret void })";
  const FunctionRequirements caller = Library(text).First();
  EXPECT_EQ(caller.shader_flags, Mask(kViewID));
  EXPECT_EQ(caller.min_minor, 1);
  EXPECT_EQ(caller.stages & MaskOf(ShaderKind::kCompute), 0);
  EXPECT_EQ(Library(text, {1, 7}).First().shader_flags, 0);
}

TEST(Requirements, ABarrierAsksForWhatItNames) {
  const auto barrier = [](const std::string& arguments) {
    return Library(Function("call void @dx.op.barrierByMemoryType(i32 244, " + arguments + ")")).First();
  };
  EXPECT_EQ(barrier("i32 15, i32 4").stages, kAllStages);
  EXPECT_EQ(barrier("i32 15, i32 4").min_minor, 0);
  EXPECT_EQ(barrier("i32 2, i32 2").shader_flags, Mask(kRequiresGroup));
  EXPECT_EQ(barrier("i32 4, i32 4").stages, MaskOf(ShaderKind::kLibrary) | MaskOf(ShaderKind::kNode));
  EXPECT_EQ(barrier("i32 4, i32 4").min_minor, 8);
  EXPECT_EQ(barrier("i32 1, i32 8").min_minor, 9);
}

}  // namespace
}  // namespace dxilkit::dxil
