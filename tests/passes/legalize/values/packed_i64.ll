; PASSES: split-packed-i64,remove-dead-code
define i32 @high_half(i32 %a, i32 %b) {
  %low = zext i32 %a to i64
  %wide = zext i32 %b to i64
  %high = shl i64 %wide, 32
  %both = or i64 %high, %low
  %shifted = lshr i64 %both, 40
  %result = trunc i64 %shifted to i32
  ret i32 %result
}
; OUT: define i32 @high_half(i32 %a, i32 %b) {
; OUT:   %result = lshr i32 %b, 8
; OUT:   ret i32 %result
; OUT: }
