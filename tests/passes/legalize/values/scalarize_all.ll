; PASSES: scalarize-all
target triple = "dxil-pc-shadermodel6.9-compute"
define <2 x float> @boundary(<2 x float> %v) {
  %sum = fadd <2 x float> %v, %v
  ret <2 x float> %sum
}
; OUT: target triple = "dxil-pc-shadermodel6.9-compute"
; OUT: define <2 x float> @boundary(<2 x float> %v) {
; OUT:   %1 = extractelement <2 x float> %v, i32 0
; OUT:   %2 = extractelement <2 x float> %v, i32 1
; OUT:   %3 = fadd float %1, %1
; OUT:   %4 = fadd float %2, %2
; OUT:   %5 = insertelement <2 x float> undef, float %3, i32 0
; OUT:   %sum = insertelement <2 x float> %5, float %4, i32 1
; OUT:   ret <2 x float> %sum
; OUT: }
