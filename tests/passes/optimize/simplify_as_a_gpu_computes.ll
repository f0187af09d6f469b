; PASSES: simplify,eliminate-undef
; A division by zero gives all ones, whatever is divided. Only `fast` lets x * 0 be 0.
define i32 @divide(i32 %x) {
  %quotient = udiv i32 0, %x
  %low = and i32 %x, 7
  %rest = urem i32 %low, %x
  %high = lshr i32 %rest, 8
  %by_zero = udiv i32 %x, 0
  %sum = add i32 %quotient, %high
  %r = xor i32 %sum, %by_zero
  ret i32 %r
}
define internal float @scale(float %x, float %y) {
  %gone = fmul fast float %x, 0.0
  %kept = fmul float %y, 0.0
  %sum = fadd fast float %gone, %kept
  %r = fmul fast float %sum, 1.0
  ret float %r
}
; OUT: define i32 @divide(i32 %x) {
; OUT:   %quotient = udiv i32 0, %x
; OUT:   %low = and i32 %x, 7
; OUT:   %rest = urem i32 %low, %x
; OUT:   %high = lshr i32 %rest, 8
; OUT:   %sum = add i32 %quotient, %high
; OUT:   %r = xor i32 %sum, -1
; OUT:   ret i32 %r
; OUT: }
; OUT: define internal float @scale(float %x, float %y) {
; OUT:   %kept = fmul float %y, 0.000000e+00
; OUT:   ret float %kept
; OUT: }
