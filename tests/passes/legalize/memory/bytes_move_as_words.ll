; PASSES: legalize
@key = internal global [2 x i32] zeroinitializer, align 8
@text = internal global [2 x i32] [i32 305419896, i32 7], align 8
define i32 @test(i32 %a, i32 %b) {
  store i32 %a, ptr @key
  %k = load <8 x i8>, ptr @key, align 8
  %t = load <8 x i8>, ptr @text, align 8
  %x = xor <8 x i8> %k, %t
  store <8 x i8> %x, ptr @text, align 8
  %first = load i8, ptr @text
  %third = load i8, ptr getelementptr (i8, ptr @text, i32 2)
  %sum = add i8 %first, %third
  %r = zext i8 %sum to i32
  ret i32 %r
}
; OUT: target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
; OUT: target triple = "dxil-ms-dx"
; OUT: @key = internal global [2 x i32] zeroinitializer, align 8
; OUT: @text = internal global [2 x i32] [i32 305419896, i32 7], align 8
; OUT: define i32 @test(i32 %a, i32 %b) {
; OUT:   store i32 %a, i32* getelementptr inbounds ([2 x i32], [2 x i32]* @key, i32 0, i32 0), align 4
; OUT:   %1 = load i32, i32* getelementptr inbounds ([2 x i32], [2 x i32]* @key, i32 0, i32 0), align 4
; OUT:   %2 = load i32, i32* getelementptr inbounds ([2 x i32], [2 x i32]* @key, i32 0, i32 1), align 4
; OUT:   %3 = load i32, i32* getelementptr inbounds ([2 x i32], [2 x i32]* @text, i32 0, i32 0), align 4
; OUT:   %4 = load i32, i32* getelementptr inbounds ([2 x i32], [2 x i32]* @text, i32 0, i32 1), align 4
; OUT:   %5 = xor i32 %1, %3
; OUT:   %6 = xor i32 %2, %4
; OUT:   store i32 %5, i32* getelementptr inbounds ([2 x i32], [2 x i32]* @text, i32 0, i32 0), align 4
; OUT:   store i32 %6, i32* getelementptr inbounds ([2 x i32], [2 x i32]* @text, i32 0, i32 1), align 4
; OUT:   %first = load i32, i32* getelementptr inbounds ([2 x i32], [2 x i32]* @text, i32 0, i32 0), align 4
; OUT:   %third = lshr i32 %first, 16
; OUT:   %sum = add i32 %first, %third
; OUT:   %r = and i32 %sum, 255
; OUT:   ret i32 %r
; OUT: }
