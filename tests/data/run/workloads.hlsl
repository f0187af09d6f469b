// dxc: -T lib_6_3
// Each entry stresses another part of the interpreter, in groups of 64 threads. bench/running times them.
StructuredBuffer<float4> source : register(t0);
RWStructuredBuffer<float4> target : register(u0);
groupshared float partial[64];

[shader("compute")] [numthreads(64, 1, 1)]
void copy(uint id : SV_DispatchThreadID) { target[id] = 2 * source[id] + target[id]; }

[shader("compute")] [numthreads(64, 1, 1)]
void shade(uint id : SV_DispatchThreadID) {
  float3 normal = normalize(source[id].xyz), color = 0;
  [loop] for (uint light = 0; light < 8; ++light) {
    float3 way = normalize(source[light].xyz - 0.5);
    color += source[light + 8].rgb * (saturate(dot(normal, way)) + pow(saturate(reflect(-way, normal).z), 16));
  }
  target[id] = float4(color / (1 + color), 1);
}

[shader("compute")] [numthreads(64, 1, 1)]
void diverge(uint id : SV_DispatchThreadID) {
  float2 c = source[id].xy * 2 - float2(1.5, 1), z = 0;
  uint count = 0;
  for (; count < 32 && dot(z, z) < 4; ++count) z = float2(z.x * z.x - z.y * z.y, 2 * z.x * z.y) + c;
  target[id] = float4(z, count, 0);
}

[shader("compute")] [numthreads(64, 1, 1)]
void hash(uint id : SV_DispatchThreadID) {
  uint4 state = asuint(source[id]);
  [loop] for (uint round = 0; round < 16; ++round) {
    state = (state ^ state >> 15) * 0x2C1B3C6D + state.yzwx;
    state = state << 7 | state >> 25;
  }
  target[id] = state;
}

[shader("compute")] [numthreads(64, 1, 1)]
void reduce(uint id : SV_DispatchThreadID, uint lane : SV_GroupIndex) {
  partial[lane] = source[id].x;
  [loop] for (uint span = 32; span != 0; span /= 2) {
    GroupMemoryBarrierWithGroupSync();
    if (lane < span) partial[lane] += partial[lane + span];
  }
  GroupMemoryBarrierWithGroupSync();
  target[id] = float4(partial[0], WaveActiveMax(source[id].y), WavePrefixSum(source[id].z), 0);
}

[shader("compute")] [numthreads(64, 1, 1)]
void sort(uint id : SV_DispatchThreadID) {
  float sorted[8];
  [loop] for (uint count = 0; count < 8; ++count) {
    float next = source[id ^ count].x;
    uint place = count;
    [loop] for (; place != 0; --place) {
      if (sorted[place - 1] <= next) break;
      sorted[place] = sorted[place - 1];
    }
    sorted[place] = next;
  }
  target[id] = float4(sorted[0], sorted[3], sorted[4], sorted[7]);
}

// Each group needs the one before it.
[shader("compute")] [numthreads(64, 1, 1)]
void chain(uint id : SV_DispatchThreadID) { target[id] = source[id] + 0.5 * target[id - 64]; }
