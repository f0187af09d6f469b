; PASSES: expand-local-atomics
define float @f(float %x) {
  %cell = alloca float
  %old = atomicrmw fmax ptr %cell, float %x seq_cst
  ret float %old
}
; OUT: fail_atomic_float_maximum.ll:4:3: error: in function @f: DXIL has no atomic minimum or maximum of floating-point numbers
