; PASSES: legalize
; No triple, a subroutine that reads an input, a table in address space 5, and a newer loop hint and module flag.
@dx.icb = internal addrspace(5) constant [2 x float] [float 1.0, float 2.0]
declare i32 @dx.op.loadInput.i32(i32, i32, i32, i8, i32) nounwind readnone
declare void @dx.op.storeOutput.f32(i32, i32, i32, i8, float) nounwind
define internal i32 @label() {
  %index = call i32 @dx.op.loadInput.i32(i32 4, i32 0, i32 0, i8 0, i32 undef)
  ret i32 %index
}
define void @main() {
entry:
  %index = call i32 @label()
  br label %loop
loop:
  %left = phi i32 [ %index, %entry ], [ %less, %loop ]
  %less = lshr i32 %left, 1
  %more = icmp ugt i32 %less, 1
  br i1 %more, label %loop, label %end, !llvm.loop !1
end:
  %slot = getelementptr [2 x float], [2 x float] addrspace(5)* @dx.icb, i32 0, i32 %less
  %value = load float, float addrspace(5)* %slot, align 4
  call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 0, float %value)
  ret void
}
!dx.shaderModel = !{!0}
!llvm.module.flags = !{!3}
!0 = !{!"ps", i32 6, i32 0}
!1 = distinct !{!1, !2}
!2 = !{!"llvm.loop.mustprogress"}
!3 = !{i32 7, !"Dwarf Version", i32 5}
; OUT: target datalayout = "e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64-n8:16:32:64"
; OUT: target triple = "dxil-ms-dx"
; OUT: @dx.icb = internal constant [2 x float] [float 1.000000e+00, float 2.000000e+00]
; OUT: ; Function Attrs: nounwind readnone
; OUT: declare i32 @dx.op.loadInput.i32(i32, i32, i32, i8, i32) #0
; OUT: ; Function Attrs: nounwind
; OUT: declare void @dx.op.storeOutput.f32(i32, i32, i32, i8, float) #1
; OUT: define void @main() {
; OUT: entry:
; OUT:   %index = call i32 @dx.op.loadInput.i32(i32 4, i32 0, i32 0, i8 0, i32 undef)
; OUT:   br label %loop
; OUT: loop:                                             ; preds = %loop, %entry
; OUT:   %left = phi i32 [ %index, %entry ], [ %less, %loop ]
; OUT:   %less = lshr i32 %left, 1
; OUT:   %more = icmp ugt i32 %less, 1
; OUT:   br i1 %more, label %loop, label %end
; OUT: end:                                              ; preds = %loop
; OUT:   %slot = getelementptr inbounds [2 x float], [2 x float]* @dx.icb, i32 0, i32 %less
; OUT:   %value = load float, float* %slot, align 4
; OUT:   call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 0, float %value)
; OUT:   ret void
; OUT: }
; OUT: attributes #0 = { nounwind readnone }
; OUT: attributes #1 = { nounwind }
; OUT: !dx.shaderModel = !{!0}
; OUT: !llvm.module.flags = !{!1}
; OUT: !0 = !{!"ps", i32 6, i32 0}
; OUT: !1 = !{i32 2, !"Dwarf Version", i32 4}
