// model: 6_3
// 64-bit generators, stored whole.
StructuredBuffer<uint64_t> Seeds : register(t0);
RWStructuredBuffer<uint64_t2> States : register(u0);
static uint64_t state;

uint next() {
  uint64_t old = state;
  state = old * 6364136223846793005ull + 1442695040888963407ull;
  uint shifted = uint(((old >> 18) ^ old) >> 27), turn = uint(old >> 59);
  return (shifted >> turn) | (shifted << ((0 - turn) & 31));
}

[numthreads(16, 1, 1)]
void main(uint3 id : SV_DispatchThreadID) {
  state = Seeds[id.x];
  uint64_t sum = 0;
  for (uint i = 0; i <= id.x % 5; ++i) sum += uint64_t(next()) * 1000 / (i + 3);
  States[id.x] = uint64_t2(state, max(sum, state >> 24) % 1000003);
}
