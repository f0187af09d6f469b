; PASSES: legalize-memory
%body = type <{ double, <3 x float>, [4 x i8] }>
target datalayout = "e-p:32:32-i64:64-v96:32:32"
@bodies = internal global [2 x %body] [%body zeroinitializer, %body <{ double 2.5, <3 x float> <float 1.0, float 2.0, float 3.0>, [4 x i8] undef }>]
define i32 @test(i32 %a, i32 %b) {
  %i = and i32 %a, 1
  %body = getelementptr %body, ptr @bodies, i32 %i
  %mass = load double, ptr %body
  %z = getelementptr i8, ptr %body, i32 16
  %bits = load i32, ptr %z
  %whole = fptoui double %mass to i32
  %sum = add i32 %whole, %bits
  ret i32 %sum
}
; OUT: target datalayout = "e-p:32:32-i64:64-v96:32:32"
; OUT: %body.rebuilt = type { double, [3 x float], [1 x i32] }
; OUT: @bodies = internal global [2 x %body.rebuilt] [%body.rebuilt zeroinitializer, %body.rebuilt { double 2.500000e+00, [3 x float] [float 1.000000e+00, float 2.000000e+00, float 3.000000e+00], [1 x i32] zeroinitializer }]
; OUT: define i32 @test(i32 %a, i32 %b) {
; OUT:   %i = and i32 %a, 1
; OUT:   %body = getelementptr inbounds [2 x %body.rebuilt], ptr @bodies, i32 0, i32 %i, i32 0
; OUT:   %mass = load double, ptr %body, align 8
; OUT:   %1 = getelementptr inbounds [2 x %body.rebuilt], ptr @bodies, i32 0, i32 %i, i32 1, i32 2
; OUT:   %2 = load float, ptr %1, align 4
; OUT:   %bits = bitcast float %2 to i32
; OUT:   %whole = fptoui double %mass to i32
; OUT:   %sum = add i32 %whole, %bits
; OUT:   ret i32 %sum
; OUT: }
