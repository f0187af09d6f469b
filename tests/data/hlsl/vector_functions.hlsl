// model: 6_0
// Functions of the prelude in which each lane of a vector decides for itself.
StructuredBuffer<uint32_t4> words : register(t0);
StructuredBuffer<float4> reals : register(t1);
RWStructuredBuffer<uint4> results : register(u0);
RWStructuredBuffer<float4> remainders : register(u1);

[numthreads(4, 1, 1)]
void main(uint3 id : SV_DispatchThreadID) {
  uint4 v = words[id.x];
  results[id.x * 4] = firstbithigh(v & 6);
  results[id.x * 4 + 1] = select(v < 30000, v, uint4(1, 2, 3, 4));
  results[id.x * 4 + 2] = WaveActiveMax(v << 16);
  results[id.x * 4 + 3] = WaveActiveMin(v << 16);
  float1x4 unused;
  remainders[id.x] = fmod(reals[id.x], 0.7);
}
