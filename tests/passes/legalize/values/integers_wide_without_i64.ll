; PASSES: legalize-integers,remove-dead-code
define i32 @average(i32 %a, i32 %b) {
  %x = zext i32 %a to i33
  %y = zext i32 %b to i33
  %sum = add i33 %x, %y
  %half = lshr i33 %sum, 1
  %result = trunc i33 %half to i32
  ret i32 %result
}
define i32 @unread_limbs_die(i32 %a, i32 %b) {
  %x = sext i32 %a to i128
  %y = sext i32 %b to i128
  %product = mul i128 %x, %y
  %result = trunc i128 %product to i32
  ret i32 %result
}
; OUT: define i32 @average(i32 %a, i32 %b) {
; OUT:   %1 = add i32 %a, %b
; OUT:   %2 = icmp ult i32 %1, %a
; OUT:   %3 = zext i1 %2 to i32
; OUT:   %4 = lshr i32 %1, 1
; OUT:   %5 = shl i32 %3, 31
; OUT:   %result = or i32 %4, %5
; OUT:   ret i32 %result
; OUT: }
; OUT: define i32 @unread_limbs_die(i32 %a, i32 %b) {
; OUT:   %result = mul i32 %a, %b
; OUT:   ret i32 %result
; OUT: }
