; PASSES: legalize
; A call that must be a tail call would stand in the way of every pass that changes one of the two signatures.
define internal i32 @callee(i32 %a) noinline {
  %b = mul i32 %a, %a
  ret i32 %b
}
define i32 @caller(i32 %a) {
  %b = musttail call i32 @callee(i32 %a)
  ret i32 %b
}
; OUT: target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
; OUT: target triple = "dxil-ms-dx"
; OUT: ; Function Attrs: noinline
; OUT: define internal i32 @callee(i32 %a) #0 {
; OUT:   %b = mul i32 %a, %a
; OUT:   ret i32 %b
; OUT: }
; OUT: define i32 @caller(i32 %a) {
; OUT:   %b = tail call i32 @callee(i32 %a)
; OUT:   ret i32 %b
; OUT: }
; OUT: attributes #0 = { noinline }
