; PASSES: widen-memory
@table = internal constant [4 x i8] c"\01\80\FF\07"
define i32 @test(i32 %a, i32 %b) {
  %i = and i32 %a, 3
  %at = getelementptr [4 x i8], ptr @table, i32 0, i32 %i
  %byte = load i8, ptr %at
  %value = sext i8 %byte to i32
  ret i32 %value
}
; OUT: @table = internal constant [4 x i32] [i32 1, i32 128, i32 255, i32 7]
; OUT: define i32 @test(i32 %a, i32 %b) {
; OUT:   %i = and i32 %a, 3
; OUT:   %1 = getelementptr inbounds [4 x i32], ptr @table, i32 0, i32 %i
; OUT:   %2 = load i32, ptr %1, align 4
; OUT:   %byte = trunc i32 %2 to i8
; OUT:   %value = sext i8 %byte to i32
; OUT:   ret i32 %value
; OUT: }
