// dxc: -T lib_6_7
RWStructuredBuffer<float4> results : register(u0);
Texture2DArray<float2> layers : register(t0);
Texture2DMS<float4> samples : register(t1);
TextureCubeArray cubes : register(t2);
Texture2D<uint> words : register(t3);
Texture2D pictures[] : register(t0, space1);
RWTexture3D<float4> volume : register(u1);
RWTexture2D<uint> counts : register(u2);
RWTexture2D<uint64_t> wide : register(u3);
RWTexture2DMS<float4> blended : register(u4);
RWBuffer<float4> typed;
FeedbackTexture2D<SAMPLER_FEEDBACK_MIN_MIP> feedback : register(u6);
SamplerState filtering : register(s0);

#define ENTRY(threads) [shader("compute")] [numthreads(threads, 1, 1)]

ENTRY(1) void load() {
  results[0] = float4(layers.Load(int4(0, 0, 1, 0), int2(1, 0)), layers.Load(int4(0, 0, 1, 1)));
  results[1] = float4(layers.Load(int4(2, 0, 0, 0)), layers.Load(int4(0, 0, 0, 2)));
}
ENTRY(1) void sizes() {
  uint4 one, other;
  layers.GetDimensions(1, one.x, one.y, one.z, one.w);
  cubes.GetDimensions(0, other.x, other.y, other.z, other.w);
  results[0] = one;
  results[1] = other;
}
ENTRY(1) void multisample() {
  uint3 size;
  samples.GetDimensions(size.x, size.y, size.z);
  results[0] = float4(samples.GetSamplePosition(1), size.z, samples.Load(int2(1, 0), 3).x);
  blended.sample[1][uint2(1, 0)] = 7;
}
ENTRY(1) void store() {
  volume[uint3(0, 0, 1)] = float4(0.5, -1, 2, asfloat(0x7FC00000));
  volume[uint3(1, 0, 0)] = 1;
}
ENTRY(8) void atomics(uint id : SV_GroupIndex) {
  InterlockedAdd(counts[uint2(id % 3, 0)], id);
  InterlockedMax(wide[uint2(0, 0)], (uint64_t)id << 32 | 1);
}
ENTRY(1) void convert() { typed[1] = typed[0].wzyx; }
ENTRY(1) void raw() {
  results[0] = words.GatherRaw(filtering, 0.5);
  results[1] = words.SampleLevel(filtering, float2(0.7, 0.2), 0);
}
ENTRY(4) void bindless(uint id : SV_GroupIndex) {
  results[id] = pictures[NonUniformResourceIndex(id % 2)].SampleLevel(filtering, 0, 0);
}
ENTRY(1) void record() { feedback.WriteSamplerFeedbackLevel(pictures[0], filtering, float2(0.75, 0.25), 1.5); }
[shader("compute")] [numthreads(2, 2, 1)] void level(uint2 id : SV_GroupThreadID, uint index : SV_GroupIndex) {
  float2 at = id * float2(4, 2);
  results[index] = float4(pictures[0].CalculateLevelOfDetailUnclamped(filtering, at), pictures[0].CalculateLevelOfDetail(filtering, at),
                          pictures[0].SampleBias(filtering, at, -3.5).x, pictures[0].Sample(filtering, at / 16, 0, 1).x);
}
