// model: 6_0
// Colour curves through typed buffers.
Buffer<float4> Colours : register(t1);
RWBuffer<float4> Mapped : register(u1);
cbuffer Grade : register(b0) { float3 Tint; float Exposure; };

float3 encode(float3 c) { return select(c <= 0.0031308, c * 12.92, 1.055 * pow(c, (float3)(1 / 2.4)) - 0.055); }

[numthreads(16, 1, 1)]
void main(uint3 id : SV_DispatchThreadID) {
  float4 pixel = Colours[id.x];
  float3 c = abs(pixel.rgb * Tint) * exp2(Exposure) + 0.001;
  c = saturate(c * (2.51 * c + 0.03) / (c * (2.43 * c + 0.59) + 0.14));
  float luma = dot(c, float3(0.2126, 0.7152, 0.0722));
  Mapped[id.x] = float4(encode(lerp(luma.xxx, c, (float3)0.8)), smoothstep(-1.0, 2.0, pixel.a));
  Mapped[id.x + 32] = float4(exp2(float(id.x % 7)), pow(10.0, pixel.r), pow(abs(pixel.g), 3.0), pow(abs(pixel.b) + 1, -0.5));
}
