// Builds this shader from nothing:
//
//   Texture2D<float4> albedo : register(t0);
//   SamplerState smooth : register(s0);
//   cbuffer Material : register(b0) { float4 tint; }
//   float4 main(float4 position : SV_Position, float2 uv : TEXCOORD0) : SV_Target {
//     return albedo.Sample(smooth, uv) * tint;
//   }
//
// usage: build_pixel_shader PROFILE OUT, such as ps_6_0 or ps_6_6
#include "dxilkit/shader_builder.h"
#include "example_files.h"

using dxilkit::Type;
using dxilkit::Value;

absl::StatusOr<dxilkit::Shader> Build(const std::string& profile) {
  dxilkit::ShaderBuilder shader({.profile = profile});
  shader.AddInput({.semantic = "SV_Position"});
  const auto uv = shader.AddInput({.semantic = "TEXCOORD0", .columns = 2});
  const auto target = shader.AddOutput({.semantic = "SV_Target"});
  shader.AddResource({.name = "albedo", .type = "Texture2D", .binding = "t0"});
  shader.AddResource({.name = "smooth", .type = "SamplerState", .binding = "s0"});
  shader.AddResource({.name = "Material", .type = "ConstantBuffer", .fields = {{.name = "tint", .columns = 4}}});

  const Value no_float = shader.Undef(Type::Float());
  const Value zero = shader.Int32(0);
  // Texture, sampler, four coordinates, three offsets and a clamp. Only the result shows the overload, so we state it.
  const Value texel =
      shader.Op("Sample",
                {shader.Handle("albedo"), shader.Handle("smooth"), shader.LoadInput(uv, 0), shader.LoadInput(uv, 1),
                 no_float, no_float, zero, zero, shader.Undef(Type::Int32()), no_float},
                Type::Float());
  const Value tint = shader.Op("CBufferLoadLegacy", {shader.Handle("Material"), zero}, Type::Float());
  for (uint32_t channel = 0; channel < 4; ++channel) {
    const Value color = shader.Extract(texel, channel);
    const Value factor = shader.Extract(tint, channel);
    shader.StoreOutput(target, channel, shader.Binary("fmul fast", color, factor));
  }
  shader.Return();
  // Any fault above is reported here.
  return std::move(shader).Finish();
}

int main(int argc, char** argv) { return argc == 3 ? SaveFile(Build(argv[1]), argv[2]) : 2; }
