; PASSES: type-pointers,legalize-lifetimes,set-dxil-layout
target triple = "dxil-pc-shadermodel6.5-compute"
define void @scoped() {
  %cells = alloca [2 x i32]
  call void @llvm.lifetime.start.p0(i64 8, ptr %cells)
  ret void
}
declare void @llvm.lifetime.start.p0(i64, ptr)
; OUT: target datalayout = "e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64-n8:16:32:64"
; OUT: target triple = "dxil-ms-dx"
; OUT: define void @scoped() {
; OUT:   %cells = alloca [2 x i32]
; OUT:   ret void
; OUT: }
