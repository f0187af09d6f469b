// dxc: -T ps_6_0 -E main -Zi -Qembed_debug
float Wave(float x) {
  return sin(x);
}
float main(float x : X) : SV_Target {
  return Wave(x) + 1;
}
