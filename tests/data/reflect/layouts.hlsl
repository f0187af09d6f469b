// dxc: -T ps_6_6 -E main
struct Light { float3 direction; float4 colors[2]; };
struct Particle { float3 position; uint kind : 4; uint age : 28; Light light; double weight; float2x3 basis; };
struct Settings { float read; float unread; };

cbuffer Frame : register(b0) {
  row_major float3x4 view;
  float2 unused;
  Light lights[2][3];
  Light sun;
  float3x1 columns[2];
};
ConstantBuffer<Settings> settings : register(b1);
StructuredBuffer<Particle> particles : register(t0);
Texture2DMS<unorm float2, 4> coverage : register(t1);
Texture2D<float> shadows : register(t2);
SamplerComparisonState nearer : register(s0);
AppendStructuredBuffer<uint3> hits : register(u0);
globallycoherent RWTexture2D<uint> counts : register(u1);

[RootSignature("CBV(b0), RootConstants(num32BitConstants = 2, b1), DescriptorTable(SRV(t0, numDescriptors = 3), "
               "UAV(u0, numDescriptors = unbounded, offset = 8), visibility = SHADER_VISIBILITY_PIXEL), "
               "StaticSampler(s0, filter = FILTER_COMPARISON_MIN_MAG_MIP_POINT, mipLODBias = 0.5)")]
[earlydepthstencil]
float4 main(float4 position : SV_Position, uint index : INDEX) : SV_Target {
  const Particle particle = particles[index];
  hits.Append(particle.age);
  counts[position.xy] = WaveActiveSum(particle.kind);
  return view[0] * lights[1][2].colors[0] * sun.direction.x * settings.read * coverage.Load(position.xy, 1).x *
         shadows.SampleCmp(nearer, position.xy, particle.position.x);
}
