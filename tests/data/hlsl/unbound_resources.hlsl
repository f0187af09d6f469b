// model: 6_0
// No register() at all, Load and GetDimensions, and resources passed to functions.
StructuredBuffer<uint> Words;
Buffer<float2> Pairs;
RWStructuredBuffer<uint> Found;
RWBuffer<float2> Scaled;
cbuffer Settings { float Scale; };

uint search(StructuredBuffer<uint> table, uint key) {
  uint count, stride;
  table.GetDimensions(count, stride);
  uint low = 0, high = count;
  while (low < high) { uint middle = (low + high) / 2; if (table.Load(middle) < key) low = middle + 1; else high = middle; }
  return low + stride;
}
void put(RWStructuredBuffer<uint> target, uint at, uint value) { target[at] = value; }

[numthreads(4, 2, 2)]
void main(uint3 id : SV_DispatchThreadID) {
  uint at = id.x + id.y * 8 + id.z * 16;
  put(Found, at, search(Words, at * 2000));
  uint pairs;
  Pairs.GetDimensions(pairs);
  Scaled[at] = Pairs.Load(at) * Scale + Pairs[pairs + at] + float(pairs);
}
