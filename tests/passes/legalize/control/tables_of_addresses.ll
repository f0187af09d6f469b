; PASSES: legalize
; A table of distances, a constant vector of addresses, and a pointer that is a small number.
@north = private constant [4 x i8] c"nor\00"
@east = private constant [4 x i8] c"eas\00"
@table = private constant [2 x i32] [i32 trunc (i64 sub (i64 ptrtoint (ptr @north to i64), i64 ptrtoint (ptr @table to i64)) to i32), i32 trunc (i64 sub (i64 ptrtoint (ptr @east to i64), i64 ptrtoint (ptr @table to i64)) to i32)]
@starts = internal global [3 x ptr] zeroinitializer
declare ptr @llvm.load.relative.i32(ptr, i32)
define i32 @letter(i32 %a) {
  store <2 x ptr> getelementptr (i8, ptr @east, <2 x i32> <i32 0, i32 2>), ptr @starts
  store ptr inttoptr (i64 1 to ptr), ptr getelementptr (ptr, ptr @starts, i32 2)
  %at = and i32 %a, 4
  %name = call ptr @llvm.load.relative.i32(ptr @table, i32 %at)
  %first = load i8, ptr %name
  %r = zext i8 %first to i32
  ret i32 %r
}
; OUT: target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
; OUT: target triple = "dxil-ms-dx"
; OUT: @starts = internal global [3 x i32] zeroinitializer
; OUT: @north.merged = internal constant [6 x i32] [i32 7499630, i32 0, i32 7561573, i32 0, i32 -16, i32 -8], align 8
; OUT: define i32 @letter(i32 %a) {
; OUT:   store i32 65544, i32* getelementptr inbounds ([3 x i32], [3 x i32]* @starts, i32 0, i32 0), align 4
; OUT:   store i32 65546, i32* getelementptr inbounds ([3 x i32], [3 x i32]* @starts, i32 0, i32 1), align 4
; OUT:   store i32 1, i32* getelementptr inbounds ([3 x i32], [3 x i32]* @starts, i32 0, i32 2), align 4
; OUT:   %at = and i32 %a, 4
; OUT:   %1 = ashr i32 %at, 2
; OUT:   %2 = add i32 %1, 4
; OUT:   %3 = getelementptr inbounds [6 x i32], [6 x i32]* @north.merged, i32 0, i32 %2
; OUT:   %4 = load i32, i32* %3, align 4
; OUT:   %5 = and i32 %4, 3
; OUT:   %6 = shl i32 %5, 3
; OUT:   %7 = ashr i32 %4, 2
; OUT:   %8 = add i32 %7, 4
; OUT:   %9 = getelementptr inbounds [6 x i32], [6 x i32]* @north.merged, i32 0, i32 %8
; OUT:   %10 = load i32, i32* %9, align 4
; OUT:   %11 = lshr i32 %10, %6
; OUT:   %r = and i32 %11, 255
; OUT:   ret i32 %r
; OUT: }
