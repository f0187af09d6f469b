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
