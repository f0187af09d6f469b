// model: 6_5
// Stream compaction, and wave operations under divergent branches and loops.
StructuredBuffer<uint> Words : register(t0);
RWStructuredBuffer<uint> Kept : register(u0);
RWStructuredBuffer<uint2> Totals : register(u2);

[numthreads(32, 1, 1)]
void main(uint3 id : SV_DispatchThreadID, uint3 group : SV_GroupID) {
  uint word = Words[id.x], lane = WaveGetLaneIndex();
  bool keep = word % 3 == 0;
  uint before = countbits(WaveActiveBallot(keep).x & ((1u << lane) - 1));
  if (keep) Kept[group.x * 32 + before] = word;
  uint2 total = 0;
  for (uint i = 0; i < (word & 3); ++i) total += WaveActiveSum(uint2(word, i));
  if (word & 8) total.y += WaveActiveMax(word); else total.y -= WaveActiveMin(int(word) - 900);
  total.x ^= WaveReadLaneAt(word, 31 - lane);
  Totals[id.x] = total;
}
