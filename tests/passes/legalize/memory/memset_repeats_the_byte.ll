; PASSES: expand-memory-intrinsics
define i32 @test(i32 %a, i32 %b) {
  %reals = alloca [2 x float]
  call void @llvm.memset.p0.i32(ptr %reals, i8 1, i32 8, i1 false)
  %byte = trunc i32 %a to i8
  call void @llvm.memset.p0.i32(ptr %reals, i8 %byte, i32 6, i1 false)
  %last = getelementptr i32, ptr %reals, i32 1
  %value = load i32, ptr %last
  ret i32 %value
}
declare void @llvm.memset.p0.i32(ptr, i8, i32, i1)
; OUT: define i32 @test(i32 %a, i32 %b) {
; OUT:   %reals = alloca [2 x float]
; OUT:   store float 0x3820202020000000, ptr %reals, align 4
; OUT:   %1 = getelementptr i8, ptr %reals, i32 4
; OUT:   store float 0x3820202020000000, ptr %1, align 4
; OUT:   %byte = trunc i32 %a to i8
; OUT:   %2 = zext i8 %byte to i32
; OUT:   %3 = mul i32 %2, 16843009
; OUT:   %4 = bitcast i32 %3 to float
; OUT:   store float %4, ptr %reals, align 4
; OUT:   %5 = zext i8 %byte to i16
; OUT:   %6 = mul i16 %5, 257
; OUT:   %7 = getelementptr i8, ptr %reals, i32 4
; OUT:   store i16 %6, ptr %7, align 2
; OUT:   %last = getelementptr i32, ptr %reals, i32 1
; OUT:   %value = load i32, ptr %last
; OUT:   ret i32 %value
; OUT: }
; OUT: declare void @llvm.memset.p0.i32(ptr, i8, i32, i1)
