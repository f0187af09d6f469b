; PASSES: legalize-memory
%mixed = type { float, double }
define i32 @test(i32 %a, i32 %b) {
  %from = alloca %mixed
  %to = alloca %mixed
  store i32 %a, ptr %from
  call void @llvm.memcpy.p0.p0.i32(ptr %to, ptr %from, i32 16, i1 false)
  %value = load i32, ptr %to
  ret i32 %value
}
declare void @llvm.memcpy.p0.p0.i32(ptr, ptr, i32, i1)
; OUT: %mixed = type { float, double }
; OUT: define i32 @test(i32 %a, i32 %b) {
; OUT:   %from = alloca %mixed
; OUT:   %to = alloca %mixed
; OUT:   %1 = getelementptr inbounds %mixed, ptr %from, i32 0, i32 0
; OUT:   %2 = bitcast i32 %a to float
; OUT:   store float %2, ptr %1, align 4
; OUT:   %3 = load float, ptr %1, align 4
; OUT:   %4 = getelementptr inbounds %mixed, ptr %to, i32 0, i32 0
; OUT:   store float %3, ptr %4, align 4
; OUT:   %5 = getelementptr inbounds %mixed, ptr %from, i32 0, i32 1
; OUT:   %6 = load double, ptr %5, align 8
; OUT:   %7 = getelementptr inbounds %mixed, ptr %to, i32 0, i32 1
; OUT:   store double %6, ptr %7, align 8
; OUT:   %8 = load float, ptr %4, align 4
; OUT:   %value = bitcast float %8 to i32
; OUT:   ret i32 %value
; OUT: }
; OUT: declare void @llvm.memcpy.p0.p0.i32(ptr, ptr, i32, i1)
