// model: 6_0
// Byte arithmetic, which the optimizer narrows to i8 and i16.
StructuredBuffer<uint2> Pixels : register(t0);
RWStructuredBuffer<uint2> Blended : register(u0);

uint4 unpack(uint p) { return (p.xxxx >> uint4(0, 8, 16, 24)) & 255; }
uint pack(uint4 c) { return c.r | c.g << 8 | c.b << 16 | c.a << 24; }

[numthreads(16, 1, 1)]
void main(uint3 id : SV_DispatchThreadID) {
  uint2 p = Pixels[id.x] * 0x9E3779B1u;
  uint4 top = unpack(p.x), under = unpack(p.y);
  uint4 over = (top * top.a + under * (255 - top.a) + 127) / 255;
  int low = int(p.x << 24) >> 24, high = int(p.y << 16) >> 16;
  uint extra = (top.r / (under.g | 1)) + (top.g % 10) + uint(clamp(low - (high >> 8), -128, 127) & 255) + uint(high / 9);
  Blended[id.x] = uint2(pack(over), pack(min(top + under, 255u.xxxx)) ^ extra);
}
