; PASSES: scalarize
declare <2 x float> @llvm.sin.v2f32(<2 x float>)
define internal <2 x float> @swap(<2 x float> %v) {
  %swapped = shufflevector <2 x float> %v, <2 x float> poison, <2 x i32> <i32 1, i32 0>
  ret <2 x float> %swapped
}
define float @lanes(float %a, i64 %lane) {
  %v = insertelement <2 x float> splat (float 1.0), float %a, i64 0
  %sum = fadd fast <2 x float> %v, <float 2.0, float 3.0>
  %sine = call <2 x float> @llvm.sin.v2f32(<2 x float> %sum)
  %swapped = call <2 x float> @swap(<2 x float> %sine)
  %result = extractelement <2 x float> %swapped, i64 %lane
  ret float %result
}
; OUT: declare <2 x float> @llvm.sin.v2f32(<2 x float>)
; OUT: define internal float @swap(float %v, float, float*) {
; OUT:   store float %v, float* %1
; OUT:   ret float %0
; OUT: }
; OUT: define float @lanes(float %a, i64 %lane) {
; OUT:   %1 = alloca float
; OUT:   %2 = fadd fast float %a, 2.000000e+00
; OUT:   %3 = fadd fast float 1.000000e+00, 3.000000e+00
; OUT:   %4 = call float @llvm.sin.f32(float %2)
; OUT:   %5 = call float @llvm.sin.f32(float %3)
; OUT:   %6 = call float @swap(float %4, float %5, float* %1)
; OUT:   %7 = load float, float* %1
; OUT:   %8 = trunc i64 %lane to i32
; OUT:   %9 = icmp eq i32 %8, 1
; OUT:   %result = select i1 %9, float %7, float %6
; OUT:   ret float %result
; OUT: }
; OUT: declare float @llvm.sin.f32(float)
