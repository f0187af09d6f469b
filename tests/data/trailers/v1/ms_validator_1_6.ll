;
; Input signature:
;
; Name                 Index   Mask Register SysValue  Format   Used
; -------------------- ----- ------ -------- -------- ------- ------
; no parameters
;
; Output signature:
;
; Name                 Index   Mask Register SysValue  Format   Used
; -------------------- ----- ------ -------- -------- ------- ------
; no parameters
; shader hash: 7be30915fd0b5dcec49317da4edca9d2
;
; Pipeline Runtime Information: 
;
;PSVRuntimeInfo:
; Mesh Shader
; MeshOutputTopology=triangle
; NumThreads=(1,1,1)
; MinimumExpectedWaveLaneCount: 0
; MaximumExpectedWaveLaneCount: 4294967295
; UsesViewID: false
; SigInputElements: 0
; SigOutputElements: 0
; SigPatchConstOrPrimElements: 0
; SigInputVectors: 0
; SigOutputVectors[0]: 0
; SigOutputVectors[1]: 0
; SigOutputVectors[2]: 0
; SigOutputVectors[3]: 0
;
;
; Buffer Definitions:
;
;
; Resource Bindings:
;
; Name                                 Type  Format         Dim      ID      HLSL Bind  Count
; ------------------------------ ---------- ------- ----------- ------- -------------- ------
;
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxil-ms-dx"

define void @emitsNothing() {
  call void @dx.op.setMeshOutputCounts(i32 168, i32 0, i32 0)  ; SetMeshOutputCounts(numVertices,numPrimitives)
  ret void
}

; Function Attrs: nounwind
declare void @dx.op.setMeshOutputCounts(i32, i32, i32) #0

attributes #0 = { nounwind }

!llvm.ident = !{!0}
!dx.version = !{!1}
!dx.valver = !{!2}
!dx.shaderModel = !{!3}
!dx.entryPoints = !{!4}

!0 = !{!"dxc(private) 1.9.0.15466 (main, 9a3e225da-dirty)"}
!1 = !{i32 1, i32 5}
!2 = !{i32 1, i32 6}
!3 = !{!"ms", i32 6, i32 5}
!4 = !{void ()* @emitsNothing, !"emitsNothing", null, null, !5}
!5 = !{i32 0, i64 8388608, i32 9, !6}
!6 = !{!7, i32 0, i32 0, i32 2, i32 0}
!7 = !{i32 1, i32 1, i32 1}
;@ dxilkit-trailer 1
;@ unedited 7be30915fd0b5dce 7dea362b3fac8e00
;@ kinds "dx.dbg.varlayout" "dx.temp"
;@ container 0 signed
;@ part SFI0 derived
;@ part ISG1 derived
;@ part OSG1 derived
;@ part PSV0 derived
;@ part HASH derived
;@ part DXIL module
;@ end-of-trailer
