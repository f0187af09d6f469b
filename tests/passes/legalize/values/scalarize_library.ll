; PASSES: narrow-lane-indices,scalarize
target triple = "dxil-pc-shadermodel6.6-library"
define float @only_illegal_lanes_split(<2 x float> %v) {
  %sum = fadd <2 x float> %v, %v
  %bytes = fptosi <2 x float> %sum to <2 x i8>
  %back = sitofp <2 x i8> %bytes to <2 x float>
  %product = fmul <2 x float> %back, %v
  %result = extractelement <2 x float> %product, i64 1
  ret float %result
}
define float @caller(i32 %a) {
  %x = uitofp i32 %a to float
  %v = insertelement <2 x float> <float 3.0, float 5.0>, float %x, i32 1
  %result = call float @only_illegal_lanes_split(<2 x float> %v)
  ret float %result
}
; OUT: target triple = "dxil-pc-shadermodel6.6-library"
; OUT: define float @only_illegal_lanes_split(<2 x float> %v) {
; OUT:   %sum = fadd <2 x float> %v, %v
; OUT:   %1 = extractelement <2 x float> %sum, i32 0
; OUT:   %2 = extractelement <2 x float> %sum, i32 1
; OUT:   %3 = fptosi float %1 to i8
; OUT:   %4 = fptosi float %2 to i8
; OUT:   %5 = sitofp i8 %3 to float
; OUT:   %6 = sitofp i8 %4 to float
; OUT:   %7 = insertelement <2 x float> undef, float %5, i32 0
; OUT:   %back = insertelement <2 x float> %7, float %6, i32 1
; OUT:   %product = fmul <2 x float> %back, %v
; OUT:   %result = extractelement <2 x float> %product, i32 1
; OUT:   ret float %result
; OUT: }
; OUT: define float @caller(i32 %a) {
; OUT:   %x = uitofp i32 %a to float
; OUT:   %v = insertelement <2 x float> <float 3.000000e+00, float 5.000000e+00>, float %x, i32 1
; OUT:   %result = call float @only_illegal_lanes_split(<2 x float> %v)
; OUT:   ret float %result
; OUT: }
