// dxc: -T lib_6_5
struct Payload { float4 color; };
RaytracingAccelerationStructure scene : register(t0);
Texture2D<float4> sky : register(t1);
RWBuffer<uint> log : register(u0);

GlobalRootSignature root = {"SRV(t0), DescriptorTable(SRV(t1), UAV(u0))"};
TriangleHitGroup group = {"", "Hit"};
RaytracingShaderConfig config = {16, 8};
SubobjectToExportsAssociation link = {"config", "Hit"};

float Gain(float value);
namespace Tone {
export float4 Map(uint2 place) { return sky[place] * Gain(1); }
}

[shader("closesthit")]
void Hit(inout Payload payload, BuiltInTriangleIntersectionAttributes attributes) {
  log[0] = WaveActiveSum(1u);
  payload.color = attributes.barycentrics.xyxy;
}
