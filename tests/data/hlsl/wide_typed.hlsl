// model: 6_2 16bit
// Typed buffers and cbuffer members of 16 and 64 bits.
Buffer<double2> Doubles : register(t0);
RWBuffer<half4> Halves : register(u0);
RWBuffer<uint64_t> Longs : register(u2);
RWBuffer<int16_t2> Shorts : register(u3);
RWBuffer<double> Picked : register(u4);
cbuffer Mixed : register(b0) { half4 Unused; uint16_t Low; uint16_t High; float Gap; double Fallback; uint64_t Base; };

[numthreads(8, 1, 1)]
void main(uint3 id : SV_DispatchThreadID) {
  Halves[id.x] = half4(id.x, 2, Low & 15, High & 31);
  Halves[id.x + 16].z = 3;
  Longs[id.x] = Base + id.x;
  Shorts[id.x] = int16_t2(id.x, -3);
  Picked[id.x] = (id.x & 1) ? Fallback : Doubles[id.x].y;
}
