; PASSES: legalize-byte-geps
; The shift drops the high bits of %a, so %a is not the index.
@table = internal constant [2 x i32] [i32 10, i32 20]
define i32 @test(i32 %a, i32 %b) {
  %bit = and i32 %a, -1073741823
  %bytes = shl i32 %bit, 2
  %at = getelementptr i8, ptr @table, i32 %bytes
  %value = load i32, ptr %at
  ret i32 %value
}
; OUT: @table = internal constant [2 x i32] [i32 10, i32 20]
; OUT: define i32 @test(i32 %a, i32 %b) {
; OUT:   %bit = and i32 %a, -1073741823
; OUT:   %bytes = shl i32 %bit, 2
; OUT:   %1 = ashr i32 %bytes, 2
; OUT:   %at = getelementptr inbounds [2 x i32], ptr @table, i32 0, i32 %1
; OUT:   %value = load i32, ptr %at, align 4
; OUT:   ret i32 %value
; OUT: }
