// model: 6_2 16bit
// Saturating 16-bit samples.
StructuredBuffer<int16_t4> Samples : register(t0);
RWStructuredBuffer<int16_t2> Mixed : register(u0);
RWStructuredBuffer<uint16_t> Peaks : register(u2);

[numthreads(16, 1, 1)]
void main(uint3 id : SV_DispatchThreadID) {
  int16_t4 a = Samples[id.x], b = Samples[id.x + 32];
  int2 sum = clamp(int2(a.xz) + int2(b.zx), int2(-32768, -32768), int2(32767, 32767));
  Mixed[id.x] = int16_t2(sum);
  Mixed[id.x].y = int16_t(sum.y >> 1);
  uint16_t peak = uint16_t(max(abs(int(a.x)), abs(int(b.z))));
  Peaks[id.x] = uint16_t(peak / 7 + (asuint16(half(id.x)) >> 4));
}
