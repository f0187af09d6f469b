// dxc: -T cs_6_2 -enable-16bit-types
struct Light { float3 color; int kind; float2 range[2]; };
cbuffer Scene : register(b0) {
  float2x3 columns;
  row_major float2x3 rows;
  Light lights[2];
  half2 small;
  bool is_on;
  double far;
  float twice;
};
struct Pass { uint mask; float twice; };
ConstantBuffer<Pass> passes[2] : register(b1);
RWStructuredBuffer<float4> results : register(u0);

[numthreads(1, 1, 1)]
void main() {
  results[0] = float4(columns[0][2], columns[1][0], rows[0][2], rows[1][0]);
  results[1] = float4(lights[1].color.z, lights[1].kind, lights[1].range[1]);
  results[2] = float4(small.y, is_on, far, twice);
  results[3] = float4(passes[1].mask, passes[1].twice, 0, 0);
}
