// dxc: -T ps_6_0 -E Pixel -> pixel.dxil
// dxc: -T gs_6_0 -E Geometry -> geometry.dxil
// dxc: -T ds_6_0 -E Domain -> domain.dxil
// dxc: -T ms_6_5 -E Mesh -> mesh.dxil
// dxc: -T ps_6_0 -E Folded -> folded.dxil
// dxc: -T ps_6_0 -E Folded -Zi -Qembed_debug -validator-version 1.4 -> folded-debug.dxil
struct Vertex { float4 position : SV_Position; };
struct Light { float3 color; float range; };
cbuffer Frame : register(b0) { float4 first; Light lights[4]; float2x2 turn; uint index; uint mode; int bits; float x; };

void Pixel(float2 at : TEXCOORD, out float4 color : SV_Target0, out float2 pair : SV_Target1, out uint id : SV_Target2) {
  pair = at;
  id = 8;
  color = 7;
  [branch] if (at.x > 0.5) return;
  color = float4(at, 0, 1);
}

[maxvertexcount(3)]
void Geometry(triangle Vertex corners[3], inout TriangleStream<Vertex> stream) {
  stream.Append(corners[0]);
  stream.Append(corners[2]);
}

struct Factors { float edges[3] : SV_TessFactor; float inside : SV_InsideTessFactor; };
[domain("tri")]
Vertex Domain(Factors factors, float3 at : SV_DomainLocation, OutputPatch<Vertex, 3> patch) { return patch[1]; }

[outputtopology("triangle")] [numthreads(4, 1, 1)]
void Mesh(uint id : SV_GroupIndex, out vertices Vertex corners[4], out indices uint3 triangles[1]) {
  SetMeshOutputCounts(3, 1);
  if (id < 3) {
    corners[id].position = float4(id, 0, 0, 1);
    [branch] if (mode == 1) corners[id].position.y = 5;
  }
  triangles[0] = uint3(0, 1, 2);
}

void Folded(float4 at : TEXCOORD, out float4 real : SV_Target0, out uint4 whole : SV_Target1, out float4 lit : SV_Target2) {
  real.x = sin(x) + cos(x) + tan(x) + atan(x) + exp2(x) + log2(abs(x) + 1) + sqrt(abs(x)) + rsqrt(abs(x) + 1) + tanh(x);
  real.y = saturate(x) + frac(x) + round(x) + floor(x) + ceil(x) + trunc(x) + max(x, 0.25) + min(x, 2);
  real.z = mad(x, x, 3) + dot(float3(x, 2, 3), float3(1, x, x)) + isnan(x) + isinf(x) + f16tof32(bits);
  real.w = turn[1][0];
  whole = uint4(countbits(bits) + firstbitlow(bits), firstbithigh(bits) + firstbithigh((uint)bits), reversebits(bits),
                max(bits, -3) + min((uint)bits, 9) + 100 / (uint)bits + 100 % bits);
  lit = float4(lights[index].color, lights[index].range);
  [branch] if (mode == 2) lit += at;
}
