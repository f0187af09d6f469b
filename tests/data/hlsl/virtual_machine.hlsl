// model: 6_0
// A switch in a loop, over a local stack.
StructuredBuffer<uint> Program : register(t0);
RWStructuredBuffer<int> Results : register(u0);

[numthreads(16, 1, 1)]
void main(uint3 id : SV_DispatchThreadID) {
  int stack[8] = {1, 2, 0, 0, 0, 0, 0, 0};
  uint top = 1;
  for (uint pc = 0; pc < 24; ++pc) {
    uint word = Program[id.x * 24 + pc];
    switch (word & 7) {
      case 0: case 1: top = (top + 1) & 7; stack[top] = int(word >> 8) - 100; break;
      case 2: stack[top] += stack[(top + 7) & 7]; break;
      case 3: stack[top] = stack[top] % 1000 * 3; continue;
      case 4: stack[top] /= int(word >> 12) + 1; break;
      case 5: if (stack[top] < 0) ++pc; break;
      case 6: top = (top + 7) & 7; break;
      case 7: if (word > 62000) { Results[id.x] = -1; return; } break;
    }
    stack[0] ^= int(pc);
  }
  Results[id.x] = stack[top] + stack[0];
}
