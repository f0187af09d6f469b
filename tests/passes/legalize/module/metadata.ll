; PASSES: downgrade-metadata
source_filename = "loop.hlsl"
define void @loop(ptr %p) {
entry:
  br label %again
again:
  %c = load i1, ptr %p, !noundef !0, !dx.precise !8
  br i1 %c, label %again, label %done, !llvm.loop !1, !hlsl.controlflow.hint !4
done:
  ret void
}
!llvm.module.flags = !{!5, !6}
!llvm.errno.tbaa = !{!0}
!0 = !{}
!1 = distinct !{!1, !2, !3}
!2 = !{!"llvm.loop.mustprogress"}
!3 = !{!"llvm.loop.unroll.disable"}
!4 = !{!"hlsl.controlflow.hint", i32 1}
!5 = !{i32 7, !"Dwarf Version", i32 5}
!6 = !{i32 8, !"PIC Level", i32 2}
!8 = !{i32 1}
; OUT: define void @loop(ptr %p) {
; OUT: entry:
; OUT:   br label %again
; OUT: again:                                            ; preds = %again, %entry
; OUT:   %c = load i1, ptr %p, !dx.precise !1
; OUT:   br i1 %c, label %again, label %done, !llvm.loop !2, !dx.controlflow.hints !4
; OUT: done:                                             ; preds = %again
; OUT:   ret void
; OUT: }
; OUT: !llvm.module.flags = !{!0}
; OUT: !0 = !{i32 2, !"Dwarf Version", i32 4}
; OUT: !1 = !{i32 1}
; OUT: !2 = distinct !{!2, !3}
; OUT: !3 = !{!"llvm.loop.unroll.disable"}
; OUT: !4 = distinct !{!4, !"dx.controlflow.hints", i32 1}
