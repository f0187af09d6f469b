; PASSES: legalize-integers,remove-dead-code
define i32 @wraps(i32 %a, i32 %b) {
  %x = trunc i32 %a to i8
  %y = trunc i32 %b to i8
  %sum = add i8 %x, %y
  %product = mul i8 %sum, -3
  %wide = zext i8 %product to i32
  ret i32 %wide
}
define i32 @chain_folds(i32 %a) {
  %x = trunc nsw i32 %a to i8
  %y = sext i8 %x to i32
  ret i32 %y
}
define i32 @signedness_decides(i32 %a) {
  %x = trunc i32 %a to i8
  %unsigned = udiv i8 %x, -56
  %signed = sdiv i8 %x, -56
  %less = icmp slt i8 %unsigned, %signed
  %result = zext i1 %less to i32
  ret i32 %result
}
; OUT: define i32 @wraps(i32 %a, i32 %b) {
; OUT:   %sum = add i32 %a, %b
; OUT:   %product = mul i32 %sum, -3
; OUT:   %wide = and i32 %product, 255
; OUT:   ret i32 %wide
; OUT: }
; OUT: define i32 @chain_folds(i32 %a) {
; OUT:   ret i32 %a
; OUT: }
; OUT: define i32 @signedness_decides(i32 %a) {
; OUT:   %1 = shl i32 %a, 24
; OUT:   %2 = ashr i32 %1, 24
; OUT:   %3 = and i32 %a, 255
; OUT:   %unsigned = udiv i32 %3, 200
; OUT:   %signed = sdiv i32 %2, -56
; OUT:   %less = icmp slt i32 %unsigned, %signed
; OUT:   %result = zext i1 %less to i32
; OUT:   ret i32 %result
; OUT: }
