// dxc -T cs_6_0 -Zi -Qembed_debug debug.hlsl -Fo debug.dxil
// With a root signature, the debug module keeps the order of its use lists.
struct Particle { float2 position; uint age; };
RWStructuredBuffer<Particle> particles : register(u0);
groupshared uint oldest[4];

float2 Drift(float2 position, uint age) { return age > 9 ? position * 0.5 : position + 1; }

[RootSignature("UAV(u0)")]
[numthreads(4, 1, 1)]
void main(uint id : SV_GroupIndex) {
  Particle particle = particles[id];
  [loop] for (uint step = 0; step < particle.age; ++step) {
    if (particle.position.x > 100) break;
    particle.position = Drift(particle.position, step);
  }
  InterlockedMax(oldest[1], particle.age);
  particle.age = oldest[id];
  particles[id] = particle;
}
