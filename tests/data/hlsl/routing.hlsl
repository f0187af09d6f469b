// model: 6_6
// Like accesses on both sides of a branch, which the optimizer merges through phis of pointers.
StructuredBuffer<uint> Words : register(t0);
RWStructuredBuffer<uint> Even : register(u0);
RWStructuredBuffer<uint> Odd : register(u2);
cbuffer Limits : register(b0) { float Low; float High; float4 Steps[3]; };
groupshared uint Cache[16];

[numthreads(16, 1, 1)]
void main(uint3 id : SV_DispatchThreadID, uint lane : SV_GroupIndex) {
  Cache[lane] = lane * 3;
  GroupMemoryBarrierWithGroupSync();
  uint word = Words[id.x];
  uint local[3] = {word, word >> 3, 7};
  uint picked;
  if (word & 2) picked = local[word % 3]; else picked = Words[word & 63];
  picked += (word & 16) ? Cache[word & 15] : Words[lane + 9];
  float limit = (word & 4) ? Low : High;
  limit += (word & 8) ? Steps[lane % 3].y : Steps[1][lane & 3];
  picked += asuint(limit) >> 12;
  if (word & 1) Odd[id.x] = picked; else Even[id.x * 2] = picked;
}
