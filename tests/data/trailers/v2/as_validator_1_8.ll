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
; shader hash: 962e477846c5711f3d39c67cc3d80fac
;
; Pipeline Runtime Information: 
;
;PSVRuntimeInfo:
; Amplification Shader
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
; EntryFunctionName: smallest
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

%struct.Word = type { i32 }

define void @smallest() {
  %1 = call i32 @dx.op.groupId.i32(i32 94, i32 0)  ; GroupId(component)
  %2 = call i32 @dx.op.groupId.i32(i32 94, i32 1)  ; GroupId(component)
  %3 = alloca %struct.Word, align 4
  %4 = getelementptr inbounds %struct.Word, %struct.Word* %3, i32 0, i32 0
  store i32 %1, i32* %4, align 4, !tbaa !8
  call void @dx.op.dispatchMesh.struct.Word(i32 173, i32 %2, i32 2, i32 3, %struct.Word* nonnull %3)  ; DispatchMesh(threadGroupCountX,threadGroupCountY,threadGroupCountZ,payload)
  ret void
}

; Function Attrs: nounwind readnone
declare i32 @dx.op.groupId.i32(i32, i32) #0

; Function Attrs: nounwind
declare void @dx.op.dispatchMesh.struct.Word(i32, i32, i32, i32, %struct.Word*) #1

attributes #0 = { nounwind readnone }
attributes #1 = { nounwind }

!llvm.ident = !{!0}
!dx.version = !{!1}
!dx.valver = !{!2}
!dx.shaderModel = !{!3}
!dx.entryPoints = !{!4}

!0 = !{!"dxc(private) 1.9.0.15466 (main, 9a3e225da-dirty)"}
!1 = !{i32 1, i32 5}
!2 = !{i32 1, i32 8}
!3 = !{!"as", i32 6, i32 5}
!4 = !{void ()* @smallest, !"smallest", null, null, !5}
!5 = !{i32 0, i64 8388608, i32 10, !6}
!6 = !{!7, i32 4}
!7 = !{i32 1, i32 1, i32 1}
!8 = !{!9, !9, i64 0}
!9 = !{!"int", !10, i64 0}
!10 = !{!"omnipotent char", !11, i64 0}
!11 = !{!"Simple C/C++ TBAA"}
;@ dxilkit-trailer 2
;@ root-signature 1.1
;| SRV(t0, visibility = SHADER_VISIBILITY_AMPLIFICATION)
;@ shader amplification 9c87019887446654 86e5988b2478de03 1 0 0
;@ unedited 962e477846c5711f d052d462aeac7f44 9c42f1f8e2eabfde
;@ kinds "dx.temp" "dx.dbg.varlayout"
;@ container 0 signed
;@ part SFI0 derived
;@ part ISG1 derived
;@ part OSG1 derived
;@ part PSV0 derived
;@ part RTS0 derived
;@ part STAT bytes 0a61eadd76b62e6e
;| ZQAOACABAABEWElMBQEAABAAAABoBAAAQkPA3iEMAAAXAQAAC4IgAAIAAAATAAAAB4EjkUHIBEkGEDI5kgGEDCUFCBkeBItigBBFAkKSC0KEEDIUOAgY
;| SwoyQohIkBQgQ0aIpQAZMkLkSA6QESLEUEFRgYzhg+WKBCFGBlEYAAAGAAAAG4zg/////wdAAqgNhPD/////AyABAAAASRgAAAIAAAATgmBCIAAAAIkg
;| AAARAAAAMiIICSBkhQQTIqSEBBMi44ShkBQSTIiMC4SETBAwIwAlAIo5AjAow8wQ3SJNESVMPuxEAwqGrBgwM3OEAwFzBKAAAAATFHLAh3RghzZoh3lo
;| A3LAhw2uUA5t0A56UA5tAA96MAdyoAdzIAdtkA5xoAdzIAdtkA54oAd40AbpEAd2oAdxYAdtkA5zIAd6MAdy0AbpYAd0oAd2QAdtYA5xYAd6EAd20Abm
;| MAdyoAdzIAdtYA52QAd6YAd00AbugAd6EAd2oAdzIAd6YAd0MOQJgAAAAAAAAAAAAGDIQwABEAAAAAAAAADAkAcBAkAAAAAAAAAAgCwQAAAKAAAAMh6Y
;| EBkRTJCMCSZHxgRDmhIohRGAYiiEMiiHoqAtQEBABLIZAAAAAHkYAABKAAAAGgNMkEYCE0Q4IMMbQ4GTS7MLoytLAYlxyXGBcYmpobGxAUFpC0tzYwHJ
;| CZspk5GpIQtrIUuTo8tL2RAEE4RhmCAMxAZhICYIQ7FBMAwKYXMThMHYMCAJMUEwmAnCcLCwC2OrK5sgDMgEYUg2GEnjGA+xQWCgDYOxRBMEAdgAbBgM
;| itoQVBuGYbKIzLWFsbGVzdFNEJZlgjAoG4ZhGDYIG7OBMDKN21BMGAB0LNLc5ujmNgjfU4WNza7NJY2szI1uShBUIcNzsSuTm0t7c5sSEE3I8Fzswtjs
;| yuSmBEYdMjyXObQwsjK5pjeyMrYpQVKJDM+FLg+uLMjN7Y0ujC7tzW1uihBZdcjwXMrc6OTyoN7S3OjmpgRdFzI8l7G3Oje6Mrm5KcEHAAB5GAAATAAA
;| ADMIgBzE4RxmFAE9iEM4hMOMQoAHeXgHc5hxDOYAD+0QDvSADjMMQh7CwR3OoRxmMAU9iEM4hIMbzAM9yEM9jAM9zHiMdHAHewgHeUiHcHAHenADdniH
;| cCCHGcwRDuyQDuEwD24wD+PwDvBQDjMQxB3eIRzYIR3CYR5mMIk7vIM70EM5tAM8vIM8hAM7zPAUdmAHe2gHN2iHcmgHN4CHcJCHcGAHdigHdvgFdniH
;| d4CHXwiHcRiHcpiHeZiBLO7wDu7gDvXADuwwA2LIoRzkoRzMoRzkoRzcYRzKIRzEgR3KYQbWkEM5yEM5mEM5yEM5uMM4lEM4iAM7lMMvvIM8/II71AM7
;| sMMMxCEHfHADeiiHdoCHGdFDDvjgBuQgDufgBvYQDvLADuGQD+9QD/QAAABxIAAADQAAACbgDZfvPP6ASA8wCYdJSIcvTRElTD7sRIMFRMPlO49vRA71
;| iIOP3LYBIBIDLAshTQAAAAAAAAAA
;@ part HASH derived
;@ part DXIL module
;@ pin e78cb8e15da776ec
;@ end-of-trailer
