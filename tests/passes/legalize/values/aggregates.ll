; PASSES: split-aggregates
%dx.types.Handle = type { i8* }
define internal { i32, [1 x float] } @make(i32 %a, { %dx.types.Handle, {} } %unused) {
  %pair = insertvalue { i32, [1 x float] } { i32 0, [1 x float] [float 2.0] }, i32 %a, 0
  ret { i32, [1 x float] } %pair
}
define float @choose(i32 %a, i1 %c) {
  %made = call { i32, [1 x float] } @make(i32 %a, { %dx.types.Handle, {} } zeroinitializer)
  %chosen = select i1 %c, { i32, [1 x float] } %made, { i32, [1 x float] } zeroinitializer
  %inner = extractvalue { i32, [1 x float] } %chosen, 1
  %result = extractvalue [1 x float] %inner, 0
  ret float %result
}
; OUT: %dx.types.Handle = type { i8* }
; OUT: define internal i32 @make(i32 %a, %dx.types.Handle %unused, float*) {
; OUT:   store float 2.000000e+00, float* %0
; OUT:   ret i32 %a
; OUT: }
; OUT: define float @choose(i32 %a, i1 %c) {
; OUT:   %1 = alloca float
; OUT:   %2 = call i32 @make(i32 %a, %dx.types.Handle zeroinitializer, float* %1)
; OUT:   %3 = load float, float* %1
; OUT:   %4 = select i1 %c, i32 %2, i32 0
; OUT:   %result = select i1 %c, float %3, float 0.000000e+00
; OUT:   ret float %result
; OUT: }
