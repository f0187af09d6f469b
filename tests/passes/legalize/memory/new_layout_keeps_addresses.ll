; PASSES: set-dxil-layout
; DXIL lays a vector out like an array, so the second row would move from byte 16 to byte 12.
@rows = internal constant [2 x <3 x i32>] [<3 x i32> <i32 1, i32 2, i32 3>, <3 x i32> <i32 4, i32 5, i32 6>]
define i32 @test(i32 %a, i32 %b) {
  %value = load i32, ptr getelementptr (i8, ptr @rows, i32 16)
  ret i32 %value
}
; OUT: target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
; OUT: target triple = "dxil-ms-dx"
; OUT: @rows = internal constant [8 x i32] [i32 1, i32 2, i32 3, i32 0, i32 4, i32 5, i32 6, i32 0]
; OUT: define i32 @test(i32 %a, i32 %b) {
; OUT:   %value = load i32, ptr getelementptr inbounds ([8 x i32], ptr @rows, i32 0, i32 4), align 4
; OUT:   ret i32 %value
; OUT: }
