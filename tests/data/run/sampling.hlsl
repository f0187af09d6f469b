// dxc: -T cs_6_7 -Qstrip_reflect
// Takes one sample for each request. tests/tools/sampling_cases.py makes them.
struct Request { float4 at; float3 ddx; float level; float3 ddy; float reference; };
StructuredBuffer<Request> requests : register(t7);
RWStructuredBuffer<float4> results : register(u0);
cbuffer Choice : register(b0) { uint kind; uint operation; int3 offset; };
SamplerState filtering : register(s0);
SamplerComparisonState comparing : register(s1);
Texture1D image0 : register(t0);
Texture1DArray image1 : register(t1);
Texture2D image2 : register(t2);
Texture2DArray image3 : register(t3);
Texture3D image4 : register(t4);
TextureCube image5 : register(t5);
TextureCubeArray image6 : register(t6);

float4 Take(Request r) {
  switch (kind * 10 + operation) {
    case 0: return image0.SampleLevel(filtering, r.at.x, r.level, offset.x);
    case 1: return image0.SampleGrad(filtering, r.at.x, r.ddx.x, r.ddy.x, offset.x);
    case 2: return image0.SampleCmpLevel(comparing, r.at.x, r.reference, r.level, offset.x);
    case 10: return image1.SampleLevel(filtering, r.at.xw, r.level, offset.x);
    case 11: return image1.SampleGrad(filtering, r.at.xw, r.ddx.x, r.ddy.x, offset.x);
    case 12: return image1.SampleCmpLevel(comparing, r.at.xw, r.reference, r.level, offset.x);
    case 20: return image2.SampleLevel(filtering, r.at.xy, r.level, offset.xy);
    case 21: return image2.SampleGrad(filtering, r.at.xy, r.ddx.xy, r.ddy.xy, offset.xy);
    case 22: return image2.SampleCmpLevel(comparing, r.at.xy, r.reference, r.level, offset.xy);
    case 23: return image2.GatherGreen(filtering, r.at.xy, offset.xy);
    case 24: return image2.GatherCmp(comparing, r.at.xy, r.reference, offset.xy);
    case 30: return image3.SampleLevel(filtering, r.at.xyw, r.level, offset.xy);
    case 31: return image3.SampleGrad(filtering, r.at.xyw, r.ddx.xy, r.ddy.xy, offset.xy);
    case 32: return image3.SampleCmpLevel(comparing, r.at.xyw, r.reference, r.level, offset.xy);
    case 33: return image3.GatherGreen(filtering, r.at.xyw, offset.xy);
    case 34: return image3.GatherCmp(comparing, r.at.xyw, r.reference, offset.xy);
    case 40: return image4.SampleLevel(filtering, r.at.xyz, r.level, offset.xyz);
    case 41: return image4.SampleGrad(filtering, r.at.xyz, r.ddx.xyz, r.ddy.xyz, offset.xyz);
    case 50: return image5.SampleLevel(filtering, r.at.xyz, r.level);
    case 51: return image5.SampleGrad(filtering, r.at.xyz, r.ddx.xyz, r.ddy.xyz);
    case 52: return image5.SampleCmpLevel(comparing, r.at.xyz, r.reference, r.level);
    case 53: return image5.GatherGreen(filtering, r.at.xyz);
    case 54: return image5.GatherCmp(comparing, r.at.xyz, r.reference);
    case 60: return image6.SampleLevel(filtering, r.at.xyzw, r.level);
    case 61: return image6.SampleGrad(filtering, r.at.xyzw, r.ddx.xyz, r.ddy.xyz);
    case 62: return image6.SampleCmpLevel(comparing, r.at.xyzw, r.reference, r.level);
    case 63: return image6.GatherGreen(filtering, r.at.xyzw);
    case 64: return image6.GatherCmp(comparing, r.at.xyzw, r.reference);
    default: return -1;
  }
}

[numthreads(1, 1, 1)]
void main(uint id : SV_DispatchThreadID) { results[id] = Take(requests[id]); }
