; PASSES: legalize-memory
@huge = internal global [1073741824 x i8] zeroinitializer, align 4
define void @clear() {
  call void @llvm.memset.p0.i64(ptr @huge, i8 0, i64 1073741824, i1 false)
  ret void
}
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
; OUT: @huge = internal global [268435456 x i32] zeroinitializer, align 4
; OUT: define void @clear() {
; OUT:   br label %1
; OUT: ; <label>:1                                       ; preds = %1, %0
; OUT:   %2 = phi i32 [ 0, %0 ], [ %3, %1 ]
; OUT:   %3 = add i32 %2, 1
; OUT:   %4 = getelementptr inbounds [268435456 x i32], ptr @huge, i32 0, i32 %2
; OUT:   store i32 0, ptr %4, align 4
; OUT:   %5 = icmp ult i32 %3, 268435456
; OUT:   br i1 %5, label %1, label %6
; OUT: ; <label>:6                                       ; preds = %1
; OUT:   ret void
; OUT: }
; OUT: declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
