// model: 6_6
// Members that clang puts at other offsets than Direct3D does.
struct Cell { uint key; uint2 pair; };
struct Record { uint first; uint3 triple; uint after; Cell cells[2]; uint3 triples[2]; uint64_t wide; uint last; };
struct Large { uint3 head; uint words[70]; uint3 tail; uint end; };
StructuredBuffer<Record> records : register(t0);
RWStructuredBuffer<Record> copies : register(u0);
RWStructuredBuffer<float> sums : register(u1);
RWStructuredBuffer<Large> large : register(u2);
cbuffer Settings : register(b0) { float a; float2 b; float c; float d; float3 e; float2 steps[3]; float f; float3x3 turn; float g; float2 h; }

[numthreads(2, 1, 1)]
void main(uint3 id : SV_DispatchThreadID) {
  uint t = id.x, odd = t & 1;
  copies[t] = records[t + 1];
  copies[t].cells[odd].pair = records[t].triples[odd].yz;
  copies[t].triple[t % 3] = records[0].after + records[t].last;
  copies[t].wide += records[t].wide;
  if (t == 0) {
    large[0].head = records[0].triple;
    large[0].words[records[1].first & 63] = 7;
    large[0].tail = records[1].triple;
    large[0].end = 9;
    large[1] = large[0];
  }
  sums[t * 3] = a + b.x * 2 + b.y * 3 + c * 5 + d * 7 + e.x * 11 + e.z * 13;
  sums[t * 3 + 1] = steps[t % 3].y + f * 2 + g * 3 + h.y * 5;
  sums[t * 3 + 2] = turn[0][1] + turn[2][2] * 2 + turn[1][0] * 3;
}
