; PASSES: set-dxil-layout
; The vector shrinks from 16 bytes to 12, and takes the packed field after it off its alignment.
target triple = "dxil-pc-shadermodel6.9-compute"
@g = internal constant { <3 x i32>, <{ i64 }> } { <3 x i32> zeroinitializer, <{ i64 }> <{ i64 7 }> }, align 16
define i32 @test(i32 %a, i32 %b) {
  %wide = load i64, ptr getelementptr (i8, ptr @g, i32 16), align 8
  %value = trunc i64 %wide to i32
  ret i32 %value
}
; OUT: target datalayout = "e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64-n8:16:32:64"
; OUT: target triple = "dxil-ms-dx"
; OUT: @g = internal constant { <3 x i32>, <{ i64 }> } { <3 x i32> zeroinitializer, <{ i64 }> <{ i64 7 }> }, align 16
; OUT: define i32 @test(i32 %a, i32 %b) {
; OUT:   %wide = load i64, ptr getelementptr inbounds ({ <3 x i32>, <{ i64 }> }, ptr @g, i32 0, i32 1, i32 0), align 4
; OUT:   %value = trunc i64 %wide to i32
; OUT:   ret i32 %value
; OUT: }
