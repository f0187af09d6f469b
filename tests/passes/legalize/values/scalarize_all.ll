; PASSES: scalarize-all
target triple = "dxil-pc-shadermodel6.9-compute"
define <2 x float> @boundary(<2 x float> %v) {
  %sum = fadd <2 x float> %v, %v
  ret <2 x float> %sum
}
define float @caller(float %x) {
  %v = insertelement <2 x float> <float 3.0, float 5.0>, float %x, i32 1
  %twice = call <2 x float> @boundary(<2 x float> %v)
  %result = extractelement <2 x float> %twice, i32 1
  ret float %result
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
; OUT: define float @caller(float %x) {
; OUT:   %v = insertelement <2 x float> <float 3.000000e+00, float undef>, float %x, i32 1
; OUT:   %twice = call <2 x float> @boundary(<2 x float> %v)
; OUT:   %1 = extractelement <2 x float> %twice, i32 0
; OUT:   %result = extractelement <2 x float> %twice, i32 1
; OUT:   ret float %result
; OUT: }
