; PASSES: split-memory-accesses
define i32 @test(i32 %a, i32 %b) {
  %pair = alloca { i32, <2 x float> }, align 8
  store { i32, <2 x float> } { i32 7, <2 x float> <float 1.0, float undef> }, ptr %pair, align 8
  %flags = alloca <4 x i1>
  store <4 x i1> <i1 true, i1 false, i1 true, i1 true>, ptr %flags
  %whole = load [2 x i32], ptr %pair, align 8
  %first = extractvalue [2 x i32] %whole, 0
  ret i32 %first
}
; OUT: define i32 @test(i32 %a, i32 %b) {
; OUT:   %pair = alloca { i32, <2 x float> }, align 8
; OUT:   store i32 7, ptr %pair, align 4
; OUT:   %1 = getelementptr i8, ptr %pair, i32 8
; OUT:   store float 1.000000e+00, ptr %1, align 4
; OUT:   %flags = alloca <4 x i1>
; OUT:   store i4 -3, ptr %flags, align 1
; OUT:   %2 = load i32, ptr %pair, align 4
; OUT:   %3 = insertvalue [2 x i32] undef, i32 %2, 0
; OUT:   %4 = getelementptr i8, ptr %pair, i32 4
; OUT:   %5 = load i32, ptr %4, align 4
; OUT:   %whole = insertvalue [2 x i32] %3, i32 %5, 1
; OUT:   %first = extractvalue [2 x i32] %whole, 0
; OUT:   ret i32 %first
; OUT: }
