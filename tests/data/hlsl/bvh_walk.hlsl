// model: 6_6
// A stack of structs, bool members, and early returns from nested loops.
struct Node { float2 low; float2 high; };
struct Entry { uint node; float nearest; bool flipped; };
StructuredBuffer<Node> Nodes : register(t1);
RWStructuredBuffer<uint> Hits : register(u0);

bool overlaps(Node n, float2 p, out float depth) {
  float2 low = min(n.low, n.high), high = max(n.low, n.high);
  depth = max(low.x - p.x, low.y - p.y);
  return all(p >= low - 1.5) && !any(p > high + 1.5);
}

[numthreads(16, 1, 1)]
void main(uint3 id : SV_DispatchThreadID) {
  float2 p = float2(id.x % 8, id.x / 8) * 0.5 - 1;
  Entry stack[8];
  Entry root = {1, -9, false};
  stack[0] = root;
  uint size = 1, hits = 0;
  while (size > 0) {
    Entry e = stack[--size];
    float depth;
    if (!overlaps(Nodes[e.node], p, depth)) continue;
    if (e.node >= 16) { hits = hits * 3 + e.node + (e.flipped ? 100 : 0); continue; }
    for (uint child = 0; child < 2; ++child) {
      Entry next = {e.node * 2 + child, max(depth, e.nearest), e.flipped != (depth > e.nearest)};
      stack[size++] = next;
    }
  }
  Hits[id.x] = hits;
}
