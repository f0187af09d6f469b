; PASSES: legalize-memory
%mixed = type { i16, i32 }
define i32 @test(i32 %a, i32 %b) {
  %from = alloca %mixed
  %to = alloca %mixed
  store i32 %a, ptr %from
  call void @llvm.memcpy.p0.p0.i32(ptr %to, ptr %from, i32 8, i1 false)
  %value = load i32, ptr %to
  ret i32 %value
}
declare void @llvm.memcpy.p0.p0.i32(ptr, ptr, i32, i1)
; OUT: define i32 @test(i32 %a, i32 %b) {
; OUT:   %from = alloca [2 x i32]
; OUT:   %to = alloca [2 x i32]
; OUT:   %1 = getelementptr inbounds [2 x i32], ptr %from, i32 0, i32 0
; OUT:   store i32 %a, ptr %1, align 4
; OUT:   %2 = load i32, ptr %1, align 4
; OUT:   %3 = getelementptr inbounds [2 x i32], ptr %to, i32 0, i32 0
; OUT:   store i32 %2, ptr %3, align 4
; OUT:   %4 = getelementptr inbounds [2 x i32], ptr %from, i32 0, i32 1
; OUT:   %5 = load i32, ptr %4, align 4
; OUT:   %6 = getelementptr inbounds [2 x i32], ptr %to, i32 0, i32 1
; OUT:   store i32 %5, ptr %6, align 4
; OUT:   %value = load i32, ptr %3, align 4
; OUT:   ret i32 %value
; OUT: }
; OUT: declare void @llvm.memcpy.p0.p0.i32(ptr, ptr, i32, i1)
