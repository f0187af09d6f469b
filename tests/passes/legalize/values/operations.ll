; PASSES: downgrade-operations
define float @newer(float %x, i32 %a) {
  %negated = fneg nnan float %x
  %fast = fadd reassoc nnan ninf nsz arcp afn float %negated, %x
  %contracted = fmul contract float %fast, %x
  %bits = or disjoint i32 %a, 1
  %kept = add nsw i32 %bits, 1
  %real = uitofp nneg i32 %kept to float
  ret float %real
}
; OUT: define float @newer(float %x, i32 %a) {
; OUT:   %negated = fsub nnan float -0.000000e+00, %x
; OUT:   %fast = fadd fast float %negated, %x
; OUT:   %contracted = fmul float %fast, %x
; OUT:   %bits = or i32 %a, 1
; OUT:   %kept = add nsw i32 %bits, 1
; OUT:   %real = uitofp i32 %kept to float
; OUT:   ret float %real
; OUT: }
