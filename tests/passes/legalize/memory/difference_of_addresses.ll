; PASSES: legalize-memory
define i32 @test(i32 %a, i32 %b) {
  %cells = alloca [4 x i32]
  %i = and i32 %a, 3
  %at = getelementptr i32, ptr %cells, i32 %i
  %end = ptrtoint ptr %at to i32
  %start = ptrtoint ptr %cells to i32
  %distance = sub i32 %end, %start
  ret i32 %distance
}
; OUT: define i32 @test(i32 %a, i32 %b) {
; OUT:   %cells = alloca [4 x i32]
; OUT:   %i = and i32 %a, 3
; OUT:   %1 = shl i32 %i, 2
; OUT:   %end = add i32 %1, 65536
; OUT:   %distance = sub i32 %end, 65536
; OUT:   ret i32 %distance
; OUT: }
