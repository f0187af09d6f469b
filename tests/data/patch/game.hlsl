// dxc: -T ps_6_0 -E Post -> dump/4f2a.cso
// dxc: -T ps_6_6 -E Post -D BLOOM -> dump/91c7.cso
// dxc: -T vs_6_0 -E Corner -> dump/c03e.cso
#define ROOT "CBV(b0), DescriptorTable(SRV(t0, numDescriptors = 2)), StaticSampler(s0)"

cbuffer Settings : register(b0) { float exposure; float bloomAmount; uint curve; };
Texture2D scene : register(t0);
Texture2D bloom : register(t1);
SamplerState smooth : register(s0);

[RootSignature(ROOT)]
float4 Post(float2 at : TEXCOORD) : SV_Target {
  float3 color = scene.Sample(smooth, at).rgb * exposure;
#ifdef BLOOM
  color += bloom.Sample(smooth, at).rgb * bloomAmount;
#endif
  [branch] if (curve == 1) color /= 1 + dot(color, float3(0.2126, 0.7152, 0.0722));
  return float4(color, 1);
}

[RootSignature(ROOT)]
float4 Corner(uint id : SV_VertexID, out float2 at : TEXCOORD) : SV_Position {
  at = float2(id & 1, id >> 1) * 2;
  return float4(at * 2 - 1, 0, 1);
}
