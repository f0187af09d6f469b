; PASSES: flatten-arrays
define internal i32 @second([2 x i32]* %row) {
  %cell = getelementptr [2 x i32], [2 x i32]* %row, i32 0, i32 1
  %value = load i32, i32* %cell
  ret i32 %value
}
define i32 @test(i32 %a, i32 %b) {
  %grid = alloca [2 x [2 x i32]]
  %last = getelementptr [2 x [2 x i32]], [2 x [2 x i32]]* %grid, i32 0, i32 1, i32 1
  store i32 %a, i32* %last
  %row = getelementptr [2 x [2 x i32]], [2 x [2 x i32]]* %grid, i32 0, i32 1
  %value = call i32 @second([2 x i32]* %row)
  ret i32 %value
}
; OUT: @test.merged = internal global [4 x i32] undef, align 8
; OUT: define internal i32 @second(i32 %row) {
; OUT:   %1 = add i32 %row, 1
; OUT:   %2 = getelementptr inbounds [4 x i32], [4 x i32]* @test.merged, i32 0, i32 %1
; OUT:   %value = load i32, i32* %2, align 4
; OUT:   ret i32 %value
; OUT: }
; OUT: define i32 @test(i32 %a, i32 %b) {
; OUT:   store i32 %a, i32* getelementptr inbounds ([4 x i32], [4 x i32]* @test.merged, i32 0, i32 3), align 4
; OUT:   %value = call i32 @second(i32 2)
; OUT:   ret i32 %value
; OUT: }
