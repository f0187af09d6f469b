// model: 6_2
// Updates structs in place and copies them whole.
struct Particle { float2 position; float2 velocity; float age; uint flags; float2 size; };
StructuredBuffer<Particle> Spawn : register(t1);
RWStructuredBuffer<Particle> Live : register(u1);
cbuffer Frame : register(b0) { float2 Gravity; float Step; };

void advance(inout float2 position, inout float2 velocity) {
  velocity += Gravity * Step;
  position += velocity * Step;
  if (position.y < 0) { position.y = -position.y; velocity.y *= -0.5; }
}

[numthreads(16, 1, 1)]
void main(uint3 id : SV_DispatchThreadID) {
  Live[id.x] = Spawn[id.x];
  Particle p = Live[id.x];
  for (int i = 0; i < 3; ++i) advance(p.position, p.velocity);
  p.age += abs(Step);
  if (p.age > 2) p = Spawn[id.x + 40];
  Live[id.x + 32] = p;
  Live[id.x].size.y = p.age;
}
