// model: 6_0
RWStructuredBuffer<uint> Squares : register(u0);

[numthreads(8, 1, 1)]
void main(uint3 id : SV_DispatchThreadID) {
  Squares[id.x] = id.x * id.x;
}
