; PASSES: expand-memory-intrinsics
define i32 @test(i32 %a, i32 %b) {
  %words = alloca [4 x i32], align 4
  store [4 x i32] zeroinitializer, ptr %words, align 4
  %odd = getelementptr i8, ptr %words, i32 1
  %is_less = icmp ult i32 %a, %b
  %start = select i1 %is_less, ptr %words, ptr %odd
  call void @llvm.memset.p0.i32(ptr %start, i8 7, i32 4, i1 false)
  %first = load i32, ptr %words, align 4
  ret i32 %first
}

declare void @llvm.memset.p0.i32(ptr, i8, i32, i1)
; OUT: define i32 @test(i32 %a, i32 %b) {
; OUT:   %words = alloca [4 x i32], align 4
; OUT:   store [4 x i32] zeroinitializer, ptr %words, align 4
; OUT:   %odd = getelementptr i8, ptr %words, i32 1
; OUT:   %is_less = icmp ult i32 %a, %b
; OUT:   %start = select i1 %is_less, ptr %words, ptr %odd
; OUT:   store i32 117901063, ptr %start, align 1
; OUT:   %first = load i32, ptr %words, align 4
; OUT:   ret i32 %first
; OUT: }
; OUT: declare void @llvm.memset.p0.i32(ptr, i8, i32, i1)
