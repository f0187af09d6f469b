; PASSES: legalize-memory
@lanes = internal constant <3 x i54> <i54 -1, i54 361814747313696, i54 -5>
define i32 @test(i32 %a, i32 %b) {
  %word = load i32, ptr getelementptr (i8, ptr @lanes, i32 12)
  ret i32 %word
}
; OUT: @lanes = internal constant [8 x i32] [i32 -1, i32 -2009071617, i32 1147395901, i32 -20398, i32 -1, i32 3, i32 0, i32 0]
; OUT: define i32 @test(i32 %a, i32 %b) {
; OUT:   %word = load i32, ptr getelementptr inbounds ([8 x i32], ptr @lanes, i32 0, i32 3), align 4
; OUT:   ret i32 %word
; OUT: }
