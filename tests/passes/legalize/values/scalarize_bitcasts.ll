; PASSES: scalarize
define i32 @split(i64 %a) {
  %v = bitcast i64 %a to <2 x i32>
  %low = extractelement <2 x i32> %v, i32 0
  %high = extractelement <2 x i32> %v, i32 1
  %result = xor i32 %low, %high
  ret i32 %result
}
define i32 @constant() {
  ret i32 bitcast (<4 x i8> <i8 1, i8 0, i8 0, i8 1> to i32)
}
define float @join(i16 %a, i16 %b) {
  %first = insertelement <2 x i16> poison, i16 %a, i32 0
  %both = insertelement <2 x i16> %first, i16 %b, i32 1
  %result = bitcast <2 x i16> %both to float
  ret float %result
}
; OUT: define i32 @split(i64 %a) {
; OUT:   %low = trunc i64 %a to i32
; OUT:   %1 = lshr i64 %a, 32
; OUT:   %high = trunc i64 %1 to i32
; OUT:   %result = xor i32 %low, %high
; OUT:   ret i32 %result
; OUT: }
; OUT: define i32 @constant() {
; OUT:   ret i32 16777217
; OUT: }
; OUT: define float @join(i16 %a, i16 %b) {
; OUT:   %1 = zext i16 %a to i32
; OUT:   %2 = zext i16 %b to i32
; OUT:   %3 = shl i32 %2, 16
; OUT:   %4 = or i32 %1, %3
; OUT:   %result = bitcast i32 %4 to float
; OUT:   ret float %result
; OUT: }
