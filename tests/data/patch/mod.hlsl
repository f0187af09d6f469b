// dxc: -T lib_6_3
// dxc: -T lib_6_6
cbuffer Mod : register(b13, space50) { float peak; float lift; };

export float4 ToneMap(float4 color) { return float4(min(color.rgb + lift, peak), color.a); }
export float Soften(float value) { return value / (value + peak); }

export float4 Shift(float4 value) { return value * peak + float4(1, 2, 3, 4); }
export uint4 Shift(uint4 value) { return value ^ uint4(1, 2, 3, 4); }
