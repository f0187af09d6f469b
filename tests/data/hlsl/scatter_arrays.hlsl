// model: 6_6
// Arrays of writable resources, appended to and indexed by lane.
StructuredBuffer<uint> Words : register(t0);
RWStructuredBuffer<uint> Bins[3] : register(u2);
AppendStructuredBuffer<float2> Log : register(u1);

[WaveSize(16)]
[numthreads(16, 1, 1)]
void main(uint3 id : SV_DispatchThreadID) {
  uint word = Words[id.x];
  Bins[NonUniformResourceIndex(word % 3)][id.x] = word + WaveGetLaneCount();
  [branch] if (word & 4) Bins[0][id.x + 64] = 1; else Bins[2][id.x + 64] = 2;
  for (uint k = 0; k < 3; ++k) Bins[k][id.x + 128] = Bins[k][id.x] + k;
  if (id.x == 5) { Log.Append(float2(word, 1)); Log.Append(float2(2, word)); }
}
