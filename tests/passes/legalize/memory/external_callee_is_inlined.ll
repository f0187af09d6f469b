; PASSES: legalize-memory,type-pointers
; The function keeps its pointer for callers outside, so the call inside cannot pass an offset.
define void @set_second(ptr %cells, i32 %value) {
  %at = getelementptr i8, ptr %cells, i32 4
  store i32 %value, ptr %at
  ret void
}
define i32 @test(i32 %a, i32 %b) {
  %grid = alloca [2 x [2 x i32]]
  call void @set_second(ptr %grid, i32 %a)
  %at = getelementptr i32, ptr %grid, i32 1
  %value = load i32, ptr %at
  ret i32 %value
}
; OUT: define void @set_second([2 x i32]* %cells, i32 %value) {
; OUT:   %at = getelementptr inbounds [2 x i32], [2 x i32]* %cells, i32 0, i32 1
; OUT:   store i32 %value, i32* %at, align 4
; OUT:   ret void
; OUT: }
; OUT: define i32 @test(i32 %a, i32 %b) {
; OUT:   %grid = alloca [4 x i32]
; OUT:   %at = getelementptr inbounds [4 x i32], [4 x i32]* %grid, i32 0, i32 1
; OUT:   store i32 %a, i32* %at, align 4
; OUT:   %value = load i32, i32* %at, align 4
; OUT:   ret i32 %value
; OUT: }
