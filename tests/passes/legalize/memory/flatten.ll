; PASSES: flatten-arrays
; One index serves two levels, and a row of the initializer is undef.
@grid = internal constant [3 x [2 x i32]] [[2 x i32] [i32 1, i32 2], [2 x i32] [i32 3, i32 4], [2 x i32] undef]
define i32 @test(i32 %a, i32 %b) {
  %i = and i32 %a, 1
  %row = getelementptr [3 x [2 x i32]], ptr @grid, i32 0, i32 %i
  %cell = getelementptr [2 x i32], ptr %row, i32 0, i32 %i
  %diagonal = load i32, ptr %cell
  %fixed = load i32, ptr getelementptr ([3 x [2 x i32]], ptr @grid, i32 0, i32 1, i32 0)
  %sum = add i32 %diagonal, %fixed
  ret i32 %sum
}
; OUT: @grid = internal constant [6 x i32] [i32 1, i32 2, i32 3, i32 4, i32 undef, i32 undef]
; OUT: define i32 @test(i32 %a, i32 %b) {
; OUT:   %i = and i32 %a, 1
; OUT:   %1 = mul i32 %i, 3
; OUT:   %cell = getelementptr inbounds [6 x i32], ptr @grid, i32 0, i32 %1
; OUT:   %diagonal = load i32, ptr %cell, align 4
; OUT:   %fixed = load i32, ptr getelementptr inbounds ([6 x i32], ptr @grid, i32 0, i32 2), align 4
; OUT:   %sum = add i32 %diagonal, %fixed
; OUT:   ret i32 %sum
; OUT: }
