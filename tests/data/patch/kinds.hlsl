// dxc: -T lib_6_3
// dxc: -T lib_6_6
// One function for each thing that linking has to bring along.
struct Tint { float3 color; float weight; };
cbuffer Mod : register(b13, space50) { float peak; uint pick; };
StructuredBuffer<Tint> tints : register(t9);
static const float twice = peak * 2;
static const float steps[4] = {0.125, 0.25, 0.5, 0.75};

export float4 Tinted(float4 color) { return float4(color.rgb * tints[pick].color, tints[pick].weight); }
export float4 Doubled(float4 color) { return color * twice; }
export float4 Stepped(float4 color) { return color + steps[pick & 3]; }
export float4 Looped(float4 color) {
  for (uint i = 0; i < pick; ++i) color += 1;
  return color;
}
namespace Tone {
export float4 Negated(float4 color) { return -color; }
}
export float4 Two(float4 color, float more) { return color + more; }
export float2 Narrow(float2 color) { return color.yx; }

#ifdef __hlsl_dx_compiler
Texture2D<float4> scene : register(t0);
Texture2D<float4> layers[2][3] : register(t10);
Texture2D<float4> loose;
Texture2D<float4> intruder : register(t1);
static float total = 0;

export void InPlace(inout float4 color) { color.y += peak; }
export float4 Shared(float4 color) { return scene.Load(0); }
export float4 Layered(float4 color) { return layers[1][NonUniformResourceIndex(pick)].Load(0); }
export float4 Loose(float4 color) { return loose.Load(0); }
export float4 Intrudes(float4 color) { return intruder.Load(0); }
export float4 Summed(float4 color) { return total += 1; }
export float4 Sloped(float4 color) { return ddx(color); }
export float4 Picked(float4 color) {
  float values[4] = {color.x, color.y, color.z, color.w};
  return values[pick & 3];
}
#if __SHADER_TARGET_MINOR >= 6
export float4 Helped(float4 color) { return IsHelperLane() ? 0 : color; }
#endif
#endif
