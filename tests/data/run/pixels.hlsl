// dxc: -T ps_6_6
RWByteAddressBuffer counts : register(u0);
cbuffer Cut : register(b0) { float left; };

struct Targets {
  float4 facts : SV_Target0;
  int2 numbers : SV_Target2;
  float depth : SV_Depth;
};

Targets main(float4 position : SV_Position, float2 at : TEXCOORD3, nointerpolation int number : NUMBER,
             bool is_front : SV_IsFrontFace, uint coverage : SV_Coverage) {
  if (position.x < left) discard;
  counts.InterlockedAdd(0, 1);
  Targets targets;
  targets.facts = float4(WaveActiveCountBits(true), QuadReadAcrossX((uint)IsHelperLane()), ddx_fine(at.x),
                         EvaluateAttributeSnapped(at, int2(-8, 0)).x);
  targets.numbers = int2(number, 2 * is_front + coverage);
  targets.depth = position.z + position.y;
  return targets;
}
