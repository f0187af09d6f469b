; PASSES: legalize-memory
@bytes = internal global [9 x i8] c"abcdefghi"
define i32 @test(i32 %a, i32 %b) {
  %i = urem i32 %a, 6
  %at = getelementptr i8, ptr @bytes, i32 %i
  store i32 %b, ptr %at, align 1
  %middle = load i32, ptr getelementptr (i8, ptr @bytes, i32 3), align 1
  ret i32 %middle
}
; OUT: @bytes = internal global [3 x i32] [i32 1684234849, i32 1751606885, i32 105]
; OUT: define i32 @test(i32 %a, i32 %b) {
; OUT:   %i = urem i32 %a, 6
; OUT:   %1 = and i32 %i, 3
; OUT:   %2 = shl i32 %1, 3
; OUT:   %3 = shl i32 %b, %2
; OUT:   %4 = shl i32 -1, %2
; OUT:   %5 = ashr i32 %i, 2
; OUT:   %6 = getelementptr inbounds [3 x i32], ptr @bytes, i32 0, i32 %5
; OUT:   %7 = xor i32 %4, -1
; OUT:   %8 = load i32, ptr %6, align 4
; OUT:   %9 = and i32 %8, %7
; OUT:   %10 = or i32 %9, %3
; OUT:   store i32 %10, ptr %6, align 4
; OUT:   %11 = xor i32 %2, 31
; OUT:   %12 = lshr i32 %b, 1
; OUT:   %13 = lshr i32 %12, %11
; OUT:   %14 = lshr i32 2147483647, %11
; OUT:   %15 = add i32 %i, 3
; OUT:   %16 = ashr i32 %15, 2
; OUT:   %17 = getelementptr inbounds [3 x i32], ptr @bytes, i32 0, i32 %16
; OUT:   %18 = xor i32 %14, -1
; OUT:   %19 = load i32, ptr %17, align 4
; OUT:   %20 = and i32 %19, %18
; OUT:   %21 = or i32 %20, %13
; OUT:   store i32 %21, ptr %17, align 4
; OUT:   %22 = load i32, ptr getelementptr inbounds ([3 x i32], ptr @bytes, i32 0, i32 0), align 4
; OUT:   %23 = load i32, ptr getelementptr inbounds ([3 x i32], ptr @bytes, i32 0, i32 1), align 4
; OUT:   %24 = lshr i32 %22, 24
; OUT:   %25 = shl i32 %23, 8
; OUT:   %middle = or i32 %24, %25
; OUT:   ret i32 %middle
; OUT: }
