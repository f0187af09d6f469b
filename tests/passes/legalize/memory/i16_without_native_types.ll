; PASSES: widen-memory
target triple = "dxil-pc-shadermodel6.0-compute"
@table = internal constant [2 x i16] [i16 -1, i16 2]
define i32 @test(i32 %a, i32 %b) {
  %i = and i32 %a, 1
  %at = getelementptr i16, ptr @table, i32 %i
  %short = load i16, ptr %at
  %value = zext i16 %short to i32
  ret i32 %value
}
; OUT: target triple = "dxil-pc-shadermodel6.0-compute"
; OUT: @table = internal constant [2 x i32] [i32 65535, i32 2]
; OUT: define i32 @test(i32 %a, i32 %b) {
; OUT:   %i = and i32 %a, 1
; OUT:   %1 = getelementptr inbounds [2 x i32], ptr @table, i32 0, i32 %i
; OUT:   %2 = load i32, ptr %1, align 4
; OUT:   %short = trunc i32 %2 to i16
; OUT:   %value = zext i16 %short to i32
; OUT:   ret i32 %value
; OUT: }
