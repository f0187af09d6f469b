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
; SV_Position              0   xyzw        0      POS   float   xyzw
; TEXCOORD                 0   xy          1     NONE   float   xy  
; TEXCOORD                 1     zw        1     NONE   float     zw
; TEXCOORD                 2   xy          2     NONE   float   xy  
; TEXCOORD                 3     zw        2     NONE   float     zw
; TEXCOORD                 4   xy          3     NONE   float   xy  
; TEXCOORD                 5     zw        3     NONE   float     zw
; TEXCOORD                 6   xy          4     NONE   float   xy  
; TEXCOORD                 7     zw        4     NONE   float     zw
; TEXCOORD                 8   xy          5     NONE   float   xy  
; TEXCOORD                 9     zw        5     NONE   float     zw
; TEXCOORD                10   xy          6     NONE   float   xy  
; TEXCOORD                11     zw        6     NONE   float     zw
; TEXCOORD                12   xy          7     NONE   float   xy  
; TEXCOORD                13     zw        7     NONE   float     zw
; TEXCOORD                14   xy          8     NONE   float   xy  
; TEXCOORD                15     zw        8     NONE   float     zw
;
; shader hash: d79e756c574fd82154ff372e25b3bcb6
;
; Pipeline Runtime Information: 
;
;PSVRuntimeInfo:
; Vertex Shader
; OutputPositionPresent=1
; MinimumExpectedWaveLaneCount: 0
; MaximumExpectedWaveLaneCount: 4294967295
; UsesViewID: false
; SigInputElements: 0
; SigOutputElements: 17
; SigPatchConstOrPrimElements: 0
; SigInputVectors: 0
; SigOutputVectors[0]: 9
; SigOutputVectors[1]: 0
; SigOutputVectors[2]: 0
; SigOutputVectors[3]: 0
; EntryFunctionName: main
;
;
; Output signature:
;
; Name                 Index             InterpMode DynIdx
; -------------------- ----- ---------------------- ------
; SV_Position              0          noperspective       
; TEXCOORD                 0                 linear       
; TEXCOORD                 1                 linear       
; TEXCOORD                 2                 linear       
; TEXCOORD                 3                 linear       
; TEXCOORD                 4                 linear       
; TEXCOORD                 5                 linear       
; TEXCOORD                 6                 linear       
; TEXCOORD                 7                 linear       
; TEXCOORD                 8                 linear       
; TEXCOORD                 9                 linear       
; TEXCOORD                10                 linear       
; TEXCOORD                11                 linear       
; TEXCOORD                12                 linear       
; TEXCOORD                13                 linear       
; TEXCOORD                14                 linear       
; TEXCOORD                15                 linear       
;
; Buffer Definitions:
;
;
; Resource Bindings:
;
; Name                                 Type  Format         Dim      ID      HLSL Bind  Count
; ------------------------------ ---------- ------- ----------- ------- -------------- ------
;
;
; ViewId state:
;
; Number of inputs: 0, outputs: 36
; Outputs dependent on ViewId: {  }
; Inputs contributing to computation of Outputs:
;
target datalayout = "e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64-n8:16:32:64"
target triple = "dxil-ms-dx"

define void @main() {
  call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 0, float 1.000000e+00)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
  call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 1, float 1.000000e+00)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
  call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 2, float 1.000000e+00)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
  call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 3, float 1.000000e+00)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
  call void @dx.op.storeOutput.f32(i32 5, i32 1, i32 0, i8 0, float 1.000000e+00)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
  call void @dx.op.storeOutput.f32(i32 5, i32 1, i32 0, i8 1, float 1.000000e+00)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
  call void @dx.op.storeOutput.f32(i32 5, i32 2, i32 0, i8 0, float 1.000000e+00)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
  call void @dx.op.storeOutput.f32(i32 5, i32 2, i32 0, i8 1, float 1.000000e+00)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
  call void @dx.op.storeOutput.f32(i32 5, i32 3, i32 0, i8 0, float 1.000000e+00)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
  call void @dx.op.storeOutput.f32(i32 5, i32 3, i32 0, i8 1, float 1.000000e+00)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
  call void @dx.op.storeOutput.f32(i32 5, i32 4, i32 0, i8 0, float 1.000000e+00)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
  call void @dx.op.storeOutput.f32(i32 5, i32 4, i32 0, i8 1, float 1.000000e+00)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
  call void @dx.op.storeOutput.f32(i32 5, i32 5, i32 0, i8 0, float 1.000000e+00)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
  call void @dx.op.storeOutput.f32(i32 5, i32 5, i32 0, i8 1, float 1.000000e+00)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
  call void @dx.op.storeOutput.f32(i32 5, i32 6, i32 0, i8 0, float 1.000000e+00)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
  call void @dx.op.storeOutput.f32(i32 5, i32 6, i32 0, i8 1, float 1.000000e+00)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
  call void @dx.op.storeOutput.f32(i32 5, i32 7, i32 0, i8 0, float 1.000000e+00)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
  call void @dx.op.storeOutput.f32(i32 5, i32 7, i32 0, i8 1, float 1.000000e+00)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
  call void @dx.op.storeOutput.f32(i32 5, i32 8, i32 0, i8 0, float 1.000000e+00)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
  call void @dx.op.storeOutput.f32(i32 5, i32 8, i32 0, i8 1, float 1.000000e+00)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
  call void @dx.op.storeOutput.f32(i32 5, i32 9, i32 0, i8 0, float 1.000000e+00)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
  call void @dx.op.storeOutput.f32(i32 5, i32 9, i32 0, i8 1, float 1.000000e+00)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
  call void @dx.op.storeOutput.f32(i32 5, i32 10, i32 0, i8 0, float 1.000000e+00)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
  call void @dx.op.storeOutput.f32(i32 5, i32 10, i32 0, i8 1, float 1.000000e+00)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
  call void @dx.op.storeOutput.f32(i32 5, i32 11, i32 0, i8 0, float 1.000000e+00)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
  call void @dx.op.storeOutput.f32(i32 5, i32 11, i32 0, i8 1, float 1.000000e+00)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
  call void @dx.op.storeOutput.f32(i32 5, i32 12, i32 0, i8 0, float 1.000000e+00)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
  call void @dx.op.storeOutput.f32(i32 5, i32 12, i32 0, i8 1, float 1.000000e+00)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
  call void @dx.op.storeOutput.f32(i32 5, i32 13, i32 0, i8 0, float 1.000000e+00)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
  call void @dx.op.storeOutput.f32(i32 5, i32 13, i32 0, i8 1, float 1.000000e+00)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
  call void @dx.op.storeOutput.f32(i32 5, i32 14, i32 0, i8 0, float 1.000000e+00)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
  call void @dx.op.storeOutput.f32(i32 5, i32 14, i32 0, i8 1, float 1.000000e+00)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
  call void @dx.op.storeOutput.f32(i32 5, i32 15, i32 0, i8 0, float 1.000000e+00)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
  call void @dx.op.storeOutput.f32(i32 5, i32 15, i32 0, i8 1, float 1.000000e+00)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
  call void @dx.op.storeOutput.f32(i32 5, i32 16, i32 0, i8 0, float 1.000000e+00)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
  call void @dx.op.storeOutput.f32(i32 5, i32 16, i32 0, i8 1, float 1.000000e+00)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
  ret void
}

; Function Attrs: nounwind
declare void @dx.op.storeOutput.f32(i32, i32, i32, i8, float) #0

attributes #0 = { nounwind }

!dx.version = !{!0}
!dx.valver = !{!1}
!dx.shaderModel = !{!2}
!dx.viewIdState = !{!3}
!dx.entryPoints = !{!4}

!0 = !{i32 1, i32 0}
!1 = !{i32 1, i32 8}
!2 = !{!"vs", i32 6, i32 0}
!3 = !{[2 x i32] [i32 0, i32 36]}
!4 = !{void ()* @main, !"main", !5, null, null}
!5 = !{null, !6, null}
!6 = !{!7, !10, !12, !14, !16, !18, !20, !22, !24, !26, !28, !30, !32, !34, !36, !38, !40}
!7 = !{i32 0, !"SV_Position", i8 9, i8 3, !8, i8 4, i32 1, i8 4, i32 0, i8 0, !9}
!8 = !{i32 0}
!9 = !{i32 3, i32 15}
!10 = !{i32 1, !"TEXCOORD", i8 9, i8 0, !8, i8 2, i32 1, i8 2, i32 1, i8 0, !11}
!11 = !{i32 3, i32 3}
!12 = !{i32 2, !"TEXCOORD", i8 9, i8 0, !13, i8 2, i32 1, i8 2, i32 1, i8 2, !11}
!13 = !{i32 1}
!14 = !{i32 3, !"TEXCOORD", i8 9, i8 0, !15, i8 2, i32 1, i8 2, i32 2, i8 0, !11}
!15 = !{i32 2}
!16 = !{i32 4, !"TEXCOORD", i8 9, i8 0, !17, i8 2, i32 1, i8 2, i32 2, i8 2, !11}
!17 = !{i32 3}
!18 = !{i32 5, !"TEXCOORD", i8 9, i8 0, !19, i8 2, i32 1, i8 2, i32 3, i8 0, !11}
!19 = !{i32 4}
!20 = !{i32 6, !"TEXCOORD", i8 9, i8 0, !21, i8 2, i32 1, i8 2, i32 3, i8 2, !11}
!21 = !{i32 5}
!22 = !{i32 7, !"TEXCOORD", i8 9, i8 0, !23, i8 2, i32 1, i8 2, i32 4, i8 0, !11}
!23 = !{i32 6}
!24 = !{i32 8, !"TEXCOORD", i8 9, i8 0, !25, i8 2, i32 1, i8 2, i32 4, i8 2, !11}
!25 = !{i32 7}
!26 = !{i32 9, !"TEXCOORD", i8 9, i8 0, !27, i8 2, i32 1, i8 2, i32 5, i8 0, !11}
!27 = !{i32 8}
!28 = !{i32 10, !"TEXCOORD", i8 9, i8 0, !29, i8 2, i32 1, i8 2, i32 5, i8 2, !11}
!29 = !{i32 9}
!30 = !{i32 11, !"TEXCOORD", i8 9, i8 0, !31, i8 2, i32 1, i8 2, i32 6, i8 0, !11}
!31 = !{i32 10}
!32 = !{i32 12, !"TEXCOORD", i8 9, i8 0, !33, i8 2, i32 1, i8 2, i32 6, i8 2, !11}
!33 = !{i32 11}
!34 = !{i32 13, !"TEXCOORD", i8 9, i8 0, !35, i8 2, i32 1, i8 2, i32 7, i8 0, !11}
!35 = !{i32 12}
!36 = !{i32 14, !"TEXCOORD", i8 9, i8 0, !37, i8 2, i32 1, i8 2, i32 7, i8 2, !11}
!37 = !{i32 13}
!38 = !{i32 15, !"TEXCOORD", i8 9, i8 0, !39, i8 2, i32 1, i8 2, i32 8, i8 0, !11}
!39 = !{i32 14}
!40 = !{i32 16, !"TEXCOORD", i8 9, i8 0, !41, i8 2, i32 1, i8 2, i32 8, i8 2, !11}
!41 = !{i32 15}
;@ dxilkit-trailer 2
;@ shader vertex e754f312668d4553 849748cc41fccef1 0 0 0
;@ unedited d79e756c574fd821 7dea362b3fac8e00 c2efa34fcd21089d
;@ container 0 signed
;@ part SFI0 derived
;@ part ISG1 derived
;@ part OSG1 derived
;@ part PSV0 derived
;@ part STAT bytes ce1167f995d0c03b
;| YAABAEgBAABEWElMAAEAABAAAAAIBQAAQkPA3iEMAAA/AQAAC4IgAAIAAAATAAAAB4EjkUHIBEkGEDI5kgGEDCUFCBkeBItigBBFAkKSC0KEEDIUOAgY
;| SwoyQohIkBQgQ0aIpQAZMkLkSA6QESLEUEFRgYzhg+WKBCFGBlEYAAADAAAAG4jg/////wdAAgAASRgAAAEAAAATggAAiSAAAA4AAAAyIggJIGSFBBMi
;| pIQEEyLjhKGQFBJMiIwLhIRMECgjACUAijkCMJgjQGYAigEzQ0U2EJACAwAAABMUcsCHdGCHNmiHeWgDcsCHDa9QDm3QDnpQDm0AD3owB3KgB3MgB22Q
;| DnGgB3MgB22QDnigB3MgB22QDnFgB3owB3LQBukwB3KgB3MgB22QDnZAB3pgB3TQBuYQB3agB3MgB21gDnMgB3owB3LQBuZgB3SgB3ZAB23gDnigB3Fg
;| B3owB3KgB3ZAB0OeAAgAAAAAAAAAAACGPAYQAAEAAAAAAAAAZIEAAA8AAAAyHpgUGRFMkIwJJkfGBEOaEhgBKIYyKI8iKIRSKIeCKImiKIvCKI3iKJBS
;| KiSikiiDQhgBKALKsQSADAB5GAAAiAAAABoDTJBGAhM0QRiECcIwbBACYYMgCBTs5iYIA7FhKAxhgpBoGwJkgiAAJNrC0ty4TFl9Qb3NpdGlvblNEIhq
;| gkBYGwJhgkBcEwQCmyAMxQRhMDYI0rRhEZjGeaAAEiKKCFUR1tDTkxTRBIHINgiStGEJrCZ6ruAKImyCMBwbgmDDollNtF3BFVzYhkDbsEhWE3VXcGkR
;| NkEYkA2BtGH5rCYCgyu4tAubIAzJhuDbsIiB1URjcAWXFGEbAjHYsBhWE5XBFVzShU0QBmVDYGxYzsBqIjS4guuLsAnCsGwIzmDDogZWE63BFVzfhU0Q
;| BmZDoAYbljawmsgNruASgwibIAzNhqANNixwYDVRHFzBJQYXNkEYnA0BHGxY5sBqIjq4gsuIsAnC8GwI5mDDYgdWE93BFVzGhU0QBmhDYAcbljywmkgP
;| ruA6gwibIAzRhiAPNix8YDVRH1zBdQYXtiHggw3LZDXRH1zBpQYRNkEYpA3BtGEJBauJROEKLjW4sA1RlXFeGJCBGaQBG7yBHNQBHuyBH4DCKGwYAFIA
;| NhTKUgoAwCLNbY5uboIwTDTm0s6+5ugmCAO1gTgFVEgFVahChudiVyY3l/bmNiUQmpDhudiFsdmVyU0JhjpkeC5zaGFkZXJNb2RlbFMCow4ZnotdWtld
;| EtkUXRhd2ZQAqUOG51LmRieXB/WW5kY3NyUohS5keC5jb3VudGVyc1MCVQAAAAB5GAAAQgAAADMIgBzE4RxmFAE9iEM4hMOMQoAHeXgHc5hxDOYAD+0Q
;| DvSADjMMQh7CwR3OoRxmMAU9iEM4hIMbzAM9yEM9jAM9zHiMdHAHewgHeUiHcHAHenADdniHcCCHGcwRDuyQDuEwD24wD+PwDvBQDjMQxB3eIRzYIR3C
;| YR5mMIk7vIM70EM5tAM8vIM8hAM7zPAUdmAHe2gHN2iHcmgHN4CHcJCHcGAHdigHdvgFdniHd4CHXwiHcRiHcpiHeZiBLO7wDu7gDvXADuwwA2LIoRzk
;| oRzMoRzkoRzcYRzKIRzEgR3KYQbWkEM5yEM5mEM5yEM5uMM4lEM4iAM7lMMvvIM8/II71AM7sAMAAHEgAAAGAAAAFlANl+88vjQ5EYFS00NNfnHbBkAw
;| ANIAAAAAAA==
;@ part HASH derived
;@ part DXIL module
;@ pin 64671ee4644ae2fd
;@ end-of-trailer
