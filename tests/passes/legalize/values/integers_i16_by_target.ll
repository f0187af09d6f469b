; PASSES: legalize-integers
target triple = "dxil-pc-shadermodel6.2-compute"
define i32 @no_native_16_bit_types(i32 %a) {
  %x = trunc i32 %a to i16
  %y = add i16 %x, 1
  %result = zext i16 %y to i32
  ret i32 %result
}
; OUT: target triple = "dxil-pc-shadermodel6.2-compute"
; OUT: define i32 @no_native_16_bit_types(i32 %a) {
; OUT:   %y = add i32 %a, 1
; OUT:   %result = and i32 %y, 65535
; OUT:   ret i32 %result
; OUT: }
