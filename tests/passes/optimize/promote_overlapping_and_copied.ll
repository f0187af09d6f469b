; PASSES: promote-allocas
define i32 @test(i32 %a, i32 %b) {
  %from = alloca [2 x i16], align 4
  %to = alloca i32
  %indexed = alloca [2 x i32]
  store i32 %a, ptr %from
  %high = getelementptr i16, ptr %from, i32 1
  store i16 7, ptr %high
  call void @llvm.memcpy.p0.p0.i32(ptr %to, ptr %from, i32 4, i1 false)
  %value = load i32, ptr %to
  %i = and i32 %b, 1
  %at = getelementptr i32, ptr %indexed, i32 %i
  store i32 %value, ptr %at
  ret i32 %value
}
declare void @llvm.memcpy.p0.p0.i32(ptr, ptr, i32, i1)
; OUT: define i32 @test(i32 %a, i32 %b) {
; OUT:   %indexed = alloca [2 x i32]
; OUT:   %1 = trunc i32 %a to i16
; OUT:   %2 = lshr i32 %a, 16
; OUT:   %3 = trunc i32 %2 to i16
; OUT:   %4 = zext i16 %1 to i32
; OUT:   %5 = zext i16 7 to i32
; OUT:   %6 = shl i32 %5, 16
; OUT:   %value = or i32 %4, %6
; OUT:   %i = and i32 %b, 1
; OUT:   %at = getelementptr i32, ptr %indexed, i32 %i
; OUT:   store i32 %value, ptr %at
; OUT:   ret i32 %value
; OUT: }
; OUT: declare void @llvm.memcpy.p0.p0.i32(ptr, ptr, i32, i1)
