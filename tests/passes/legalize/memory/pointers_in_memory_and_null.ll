; PASSES: legalize-memory
@one = internal global i32 1
@two = internal global i32 2
@table = internal constant [3 x ptr] [ptr null, ptr @one, ptr @two]
define i32 @test(i32 %a, i32 %b) {
  %i = urem i32 %a, 3
  %entry = getelementptr ptr, ptr @table, i32 %i
  %found = load ptr, ptr %entry
  %is_null = icmp eq ptr %found, null
  %at = select i1 %is_null, ptr @two, ptr %found
  %value = load i32, ptr %at
  ret i32 %value
}
; OUT: @table = internal constant [3 x i32] [i32 0, i32 65536, i32 65544]
; OUT: @one.merged = internal global [3 x i32] [i32 1, i32 0, i32 2], align 8
; OUT: define i32 @test(i32 %a, i32 %b) {
; OUT:   %i = urem i32 %a, 3
; OUT:   %entry = getelementptr inbounds [3 x i32], ptr @table, i32 0, i32 %i
; OUT:   %found = load i32, ptr %entry, align 4
; OUT:   %is_null = icmp eq i32 %found, 0
; OUT:   %at = select i1 %is_null, i32 65544, i32 %found
; OUT:   %1 = and i32 %at, 3
; OUT:   %2 = shl i32 %1, 3
; OUT:   %3 = ashr i32 %at, 2
; OUT:   %4 = add i32 %3, -16384
; OUT:   %5 = getelementptr inbounds [3 x i32], ptr @one.merged, i32 0, i32 %4
; OUT:   %6 = load i32, ptr %5, align 4
; OUT:   %7 = lshr i32 %6, %2
; OUT:   %8 = add i32 %at, 3
; OUT:   %9 = ashr i32 %8, 2
; OUT:   %10 = add i32 %9, -16384
; OUT:   %11 = getelementptr inbounds [3 x i32], ptr @one.merged, i32 0, i32 %10
; OUT:   %12 = load i32, ptr %11, align 4
; OUT:   %13 = xor i32 %2, 31
; OUT:   %14 = shl i32 %12, 1
; OUT:   %15 = shl i32 %14, %13
; OUT:   %value = or i32 %7, %15
; OUT:   ret i32 %value
; OUT: }
