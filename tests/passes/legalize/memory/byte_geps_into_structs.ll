; PASSES: legalize-byte-geps
%item = type { i32, double, [2 x float] }
define i32 @test(i32 %a, i32 %b) {
  %items = alloca [3 x %item], align 8
  %i = urem i32 %a, 3
  %bytes = mul i32 %i, 24
  %element = getelementptr i8, ptr %items, i32 %bytes
  %field = getelementptr i8, ptr %element, i32 20
  store i32 %b, ptr %field
  %same = getelementptr [3 x %item], ptr %items, i32 0, i32 %i, i32 2, i32 1
  %real = load float, ptr %same
  %bits = bitcast float %real to i32
  ret i32 %bits
}
; OUT: %item = type { i32, double, [2 x float] }
; OUT: define i32 @test(i32 %a, i32 %b) {
; OUT:   %items = alloca [3 x %item], align 8
; OUT:   %i = urem i32 %a, 3
; OUT:   %bytes = mul i32 %i, 24
; OUT:   %same = getelementptr inbounds [3 x %item], ptr %items, i32 0, i32 %i, i32 2, i32 1
; OUT:   %1 = bitcast i32 %b to float
; OUT:   store float %1, ptr %same, align 4
; OUT:   %real = load float, ptr %same, align 4
; OUT:   %bits = bitcast float %real to i32
; OUT:   ret i32 %bits
; OUT: }
