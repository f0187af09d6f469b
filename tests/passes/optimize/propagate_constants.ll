; PASSES: fold
; One constant decides a branch, that a phi, and that the next branch. A denormal is left for the GPU.
define float @main(i32 %count, float %x) {
entry:
  %most = call i32 @dx.op.binary.i32(i32 37, i32 2, i32 -7)
  %is_two = icmp eq i32 %most, 2
  br i1 %is_two, label %join, label %other
other:
  br label %join
join:
  %kept = phi i32 [ %most, %entry ], [ %count, %other ]
  switch i32 %kept, label %never [ i32 2, label %done ]
never:
  ret float %x
done:
  %two = sitofp i32 %kept to float
  %one = call float @dx.op.unary.f32(i32 7, float %two)
  %tiny = call float @dx.op.unary.f32(i32 6, float 0xB6A0000000000000)
  %sum = fadd float %one, %tiny
  ret float %sum
}
declare float @dx.op.unary.f32(i32, float) nounwind readnone
declare i32 @dx.op.binary.i32(i32, i32, i32) nounwind readnone
; OUT: define float @main(i32 %count, float %x) {
; OUT: entry:
; OUT:   %tiny = call float @dx.op.unary.f32(i32 6, float 0xB6A0000000000000)
; OUT:   %sum = fadd float 1.000000e+00, %tiny
; OUT:   ret float %sum
; OUT: }
; OUT: ; Function Attrs: nounwind readnone
; OUT: declare float @dx.op.unary.f32(i32, float) #0
; OUT: attributes #0 = { nounwind readnone }
