// dxc: -T cs_6_6
// One index of the heap as two kinds of texture, as happens when indices are random.
RWStructuredBuffer<float> results : register(u0);

[numthreads(64, 1, 1)]
void main(uint id : SV_DispatchThreadID) {
  Texture2D<float4> flat = ResourceDescriptorHeap[0];
  Texture2DArray<float4> layers = ResourceDescriptorHeap[0];
  results[id] = flat.Load(0).x + layers.Load(int4(0, 0, 1, 0)).x;
}
