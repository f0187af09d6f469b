; PASSES: legalize-memory
@cells = internal global [8 x i32] [i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8]
define i32 @test(i32 %a, i32 %b) {
  %i = and i32 %a, 3
  %to = getelementptr i32, ptr @cells, i32 %i
  %count = urem i32 %b, 5
  %length = shl i32 %count, 2
  call void @llvm.memmove.p0.p0.i32(ptr %to, ptr getelementptr (i8, ptr @cells, i32 8), i32 %length, i1 false)
  %value = load i32, ptr getelementptr (i8, ptr @cells, i32 16)
  ret i32 %value
}
declare void @llvm.memmove.p0.p0.i32(ptr, ptr, i32, i1)
; OUT: @cells = internal global [8 x i32] [i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8]
; OUT: define i32 @test(i32 %a, i32 %b) {
; OUT:   %i = and i32 %a, 3
; OUT:   %count = urem i32 %b, 5
; OUT:   %length = shl i32 %count, 2
; OUT:   %1 = shl i32 %i, 2
; OUT:   %2 = icmp sgt i32 %1, 8
; OUT:   %3 = icmp eq i32 %count, 0
; OUT:   br i1 %3, label %15, label %4
; OUT: ; <label>:4                                       ; preds = %4, %0
; OUT:   %5 = phi i32 [ 0, %0 ], [ %6, %4 ]
; OUT:   %6 = add i32 %5, 1
; OUT:   %7 = sub i32 %count, %6
; OUT:   %8 = select i1 %2, i32 %7, i32 %5
; OUT:   %9 = add i32 %8, 2
; OUT:   %10 = getelementptr inbounds [8 x i32], ptr @cells, i32 0, i32 %9
; OUT:   %11 = load i32, ptr %10, align 4
; OUT:   %12 = add i32 %i, %8
; OUT:   %13 = getelementptr inbounds [8 x i32], ptr @cells, i32 0, i32 %12
; OUT:   store i32 %11, ptr %13, align 4
; OUT:   %14 = icmp ult i32 %6, %count
; OUT:   br i1 %14, label %4, label %15
; OUT: ; <label>:15                                      ; preds = %4, %0
; OUT:   %value = load i32, ptr getelementptr inbounds ([8 x i32], ptr @cells, i32 0, i32 4), align 4
; OUT:   ret i32 %value
; OUT: }
; OUT: declare void @llvm.memmove.p0.p0.i32(ptr, ptr, i32, i1)
