; PASSES: set-dxil-layout
; The halves grow to four bytes each. The load needs no rewriting, but its field moves from offset 8 to 12.
target triple = "dxil-pc-shadermodel6.0-compute"
@g = internal global { half, half, i32, i32 } zeroinitializer, align 8
define i32 @test() {
  %value = load i32, i32* getelementptr inbounds ({ half, half, i32, i32 }, { half, half, i32, i32 }* @g, i32 0, i32 3), align 8
  ret i32 %value
}
; OUT: target datalayout = "e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64-n8:16:32:64"
; OUT: target triple = "dxil-ms-dx"
; OUT: @g = internal global { half, half, i32, i32 } zeroinitializer, align 8
; OUT: define i32 @test() {
; OUT:   %value = load i32, i32* getelementptr inbounds ({ half, half, i32, i32 }, { half, half, i32, i32 }* @g, i32 0, i32 3), align 4
; OUT:   ret i32 %value
; OUT: }
