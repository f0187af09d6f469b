// model: 6_6
// Arrays of resources as locals, parameters and members.
RWStructuredBuffer<uint> pool[3] : register(u2);
struct Targets { RWStructuredBuffer<uint> buffers[2]; uint base; };

void put(RWStructuredBuffer<uint> some[2], uint which, uint at) { some[which][at] = 30 + at; }

[numthreads(2, 1, 1)]
void main(uint3 id : SV_DispatchThreadID) {
  uint t = id.x;
  RWStructuredBuffer<uint> some[2];
  some[0] = pool[0];
  some[1] = pool[2];
  some[t & 1][t] = 8 + t;
  put(some, t >> 1, t + 4);
  Targets targets;
  targets.buffers[0] = pool[1];
  targets.buffers[1] = pool[0];
  targets.base = 8;
  targets.buffers[t & 1][targets.base + t] = t + 1;
}
