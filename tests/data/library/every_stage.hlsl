// dxc: -T lib_6_x -Qstrip_reflect
// dxc: -T lib_6_6 -validator-version 1.7 -Qstrip_reflect

// Every graphics and compute stage in one library, with needs that only the call graph reveals.

struct Vertex { float4 position : SV_Position; sample float2 uv[2] : TEXCOORD3; };
struct Layered { float4 position : SV_Position; uint layer : SV_RenderTargetArrayIndex; };
struct Factors { float edges[3] : SV_TessFactor; float inside : SV_InsideTessFactor; };
struct Primitive { uint rate : SV_ShadingRate; };
struct Payload { float3 offset; };

Texture2D<float4> image : register(t0);
SamplerState filtering : register(s0);
globallycoherent RWTexture2D<uint64_t> totals : register(u0);
RWStructuredBuffer<uint> queues[3] : register(u1, space2);
RasterizerOrderedBuffer<float4> ordered : register(u5);
groupshared float scratch[10];
groupshared Payload payload;

float Imported(float x);
[noinline] export float Slope(float x) { return ddx(x); }
[noinline] export float Shared(uint i) { GroupMemoryBarrierWithGroupSync(); return scratch[i] + Slope(i); }

[shader("vertex")] Vertex VertexMain(float4 position : POSITION, uint view : SV_ViewID) {
  Vertex v = (Vertex)0;
  v.position = position * Imported(view);
  v.uv[view] = 1;
  return v;
}

[shader("pixel")] float4 PixelMain(Vertex v, out float depth : SV_DepthGreaterEqual) : SV_Target1 {
  depth = Slope(v.position.z);
  return image.Sample(filtering, v.uv[1], 0, 0.5) + ordered[0];
}

Factors PatchMain() { return (Factors)1; }
[shader("hull")] [domain("tri")] [partitioning("pow2")] [outputtopology("triangle_ccw")] [outputcontrolpoints(5)]
[patchconstantfunc("PatchMain")]
Vertex HullMain(InputPatch<Vertex, 7> patch, uint i : SV_OutputControlPointID) { return patch[i]; }

[shader("domain")] [domain("tri")]
Layered DomainMain(Factors factors, OutputPatch<Vertex, 5> patch) {
  Layered v = {patch[0].position, (uint)(factors.inside / (double)patch[1].position.x)};
  return v;
}

[shader("geometry")] [maxvertexcount(9)]
void GeometryMain(lineadj Vertex v[4], inout LineStream<Vertex> strip) {
  strip.Append(v[0]);
}

[shader("compute")] [numthreads(8, 2, 1)] [WaveSize(32)]
void ComputeMain(uint i : SV_GroupIndex) {
  scratch[i] = i;
  InterlockedAdd(totals[uint2(i, 0)], 1);
  queues[i][queues[i].IncrementCounter()] = WaveActiveSum(Shared(i));
}

[shader("amplification")] [numthreads(4, 1, 1)]
void AmplificationMain(uint i : SV_GroupIndex) {
  payload.offset = Shared(i);
  DispatchMesh(1, 1, 1, payload);
}

[shader("mesh")] [numthreads(16, 1, 1)] [outputtopology("line")]
void MeshMain(in payload Payload p, out vertices Vertex v[6], out indices uint2 lines[3], out primitives Primitive q[3]) {
  SetMeshOutputCounts(6, 3);
  v[0] = (Vertex)p.offset.x;
  lines[0] = 1;
  q[0].rate = 2;
}
