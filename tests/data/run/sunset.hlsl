// dxc: -T ps_6_0
float Ridge(float x, float seed) { return 0.05 * sin(7 * x + seed) + 0.03 * sin(17 * x + 2 * seed) + 0.01 * sin(41 * x); }

float3 Land(float2 at) {
  float3 color = lerp(float3(0.2, 0.2, 0.45), float3(1, 0.6, 0.3), saturate(at.y * 1.6));
  float from_sun = length((at - float2(0.62, 0.375)) * float2(1.78, 1));
  color += float3(1, 0.7, 0.3) * (0.4 * exp(-5 * from_sun) + smoothstep(0.11, 0.1, from_sun));
  for (int range = 0; range < 3; ++range) {
    float edge = 0.47 + 0.07 * range + Ridge(at.x, 3 * range);
    color = lerp(color, float3(0.45, 0.25, 0.35) / (1 + range), smoothstep(edge, edge + 0.007, at.y));
  }
  return color;
}

float4 main(float2 at : TEXCOORD) : SV_Target {
  const float shore = 0.6875;
  float depth = max(at.y - shore, 0);
  float3 color = Land(float2(at.x + 0.05 * depth * sin(170 * at.y), at.y - 2.6 * depth)) * (depth > 0 ? 0.7 : 1);
  const float saturation = 1.25;
  return float4(lerp(dot(color, float3(0.2126, 0.7152, 0.0722)), color, saturation), 1);
}
