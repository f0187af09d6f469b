; PASSES: split-memory-accesses,legalize-memory,type-pointers
target triple = "dxil-pc-shadermodel6.6-library"
define <2 x float> @pick(i32 %i, <2 x float> %v, ptr %out) {
  %rows = alloca [2 x [2 x <2 x float>]]
  %at = getelementptr <2 x float>, ptr %rows, i32 %i
  store <2 x float> %v, ptr %at
  %first = load <2 x float>, ptr %rows
  store <2 x float> %first, ptr %out
  ret <2 x float> %first
}
; OUT: target triple = "dxil-pc-shadermodel6.6-library"
; OUT: define <2 x float> @pick(i32 %i, <2 x float> %v, <2 x float>* %out) {
; OUT:   %rows = alloca [4 x <2 x float>]
; OUT:   %at = getelementptr inbounds [4 x <2 x float>], [4 x <2 x float>]* %rows, i32 0, i32 %i
; OUT:   store <2 x float> %v, <2 x float>* %at, align 4
; OUT:   %1 = getelementptr inbounds [4 x <2 x float>], [4 x <2 x float>]* %rows, i32 0, i32 0
; OUT:   %first = load <2 x float>, <2 x float>* %1, align 4
; OUT:   store <2 x float> %first, <2 x float>* %out, align 4
; OUT:   ret <2 x float> %first
; OUT: }
