// model: 6_0
// Sums that the optimizer turns into closed forms with integers wider than 32 bits.
StructuredBuffer<uint> Words : register(t0);
RWStructuredBuffer<uint4> Sums : register(u0);

[numthreads(16, 1, 1)]
void main(uint3 id : SV_DispatchThreadID) {
  uint n = Words[id.x] % 50;
  uint4 sums = 0;
  uint a = 0, b = 0, c = 0;
  for (uint i = 0; i < n; ++i) { a += i; b += i * i; c += i * i * i + 5; }
  uint x = n + 1, y = Words[id.x + 1] + 1;
  while (y != 0) { uint t = x % y; x = y; y = t; }
  Sums[id.x] = uint4(a, b, c, x);
}
