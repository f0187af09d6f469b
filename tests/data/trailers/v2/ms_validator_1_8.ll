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
; shader hash: b3d9b61d02be20c08550d3552ca09c82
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
; EntryFunctionName: emitsNothing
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
!2 = !{i32 1, i32 8}
!3 = !{!"ms", i32 6, i32 5}
!4 = !{void ()* @emitsNothing, !"emitsNothing", null, null, !5}
!5 = !{i32 0, i64 8388608, i32 9, !6}
!6 = !{!7, i32 0, i32 0, i32 2, i32 0}
!7 = !{i32 1, i32 1, i32 1}
;@ dxilkit-trailer 2
;@ shader mesh 797998e4a88540a3 d243d73c447819e7 0 0 0
;@ unedited b3d9b61d02be20c0 7dea362b3fac8e00 d8b94e3d268c97fd
;@ kinds "dx.dbg.varlayout" "dx.temp"
;@ container 0 signed
;@ part SFI0 derived
;@ part ISG1 derived
;@ part OSG1 derived
;@ part PSV0 derived
;@ part STAT bytes 8e6c6deac6d41028
;| ZQANAAkBAABEWElMBQEAABAAAAAMBAAAQkPA3iEMAAAAAQAAC4IgAAIAAAATAAAAB4EjkUHIBEkGEDI5kgGEDCUFCBkeBItigBBFAkKSC0KEEDIUOAgY
;| SwoyQohIkBQgQ0aIpQAZMkLkSA6QESLEUEFRgYzhg+WKBCFGBlEYAAADAAAAG4jg/////wdAAgAASRgAAAEAAAATggAAiSAAAA0AAAAyIggJIGSFBBMi
;| pIQEEyLjhKGQFBJMiIwLhIRMECAjACUAijkCMCgEzAzRQMAcASgAAAAAExRywId0YIc2aId5aANywIcNrlAObdAOelAObQAPejAHcqAHcyAHbZAOcaAH
;| cyAHbZAOeKAHeNAG6RAHdqAHcWAHbZAOcyAHejAHctAG6WAHdKAHdkAHbWAOcWAHehAHdtAG5jAHcqAHcyAHbWAOdkAHemAHdNAG7oAHehAHdqAHcyAH
;| emAHdDDkCYAAAAAAAAAAAABgyEMAARAAAAAAAAAAQBYIAAAACAAAADIemBAZEUyQjAkmR8YEQ5oSKIURgGIoiSKgK0BAQAQAeRgAAEQAAAAaA0yQRgIT
;| RDggwxtDgZNLswujK0sBiXHJcYFxiamhsbEBQWkLS3NjAckJmymTkakhC2shS5Ojy0vZEAQThEGYIAzDBmEgJggDsUEwDAptcxOEodgwIAkxQRCADcCG
;| YWCYDUGzYRgWh0xZWxrdnNMbHVqa29kE4UAmCIOxYRiGYYIwHBuKyTAoYwNhRFK1oVggALBYpLnN0c1tEDCqChubXZtLGlmZG92UIKhChudiVyY3l/bm
;| NiUgmpDhudiFsdmVyU0JjDpkeC5zaGFkZXJNb2RlbFOCpBIZngtdHlxZkJvbG10YXdqb29yUwKlDhudS5kYnlwf1luZGNzclsLqQ4bmMvdW50ZXJzU0J
;| MAAAAHkYAABMAAAAMwiAHMThHGYUAT2IQziEw4xCgAd5eAdzmHEM5gAP7RAO9IAOMwxCHsLBHc6hHGYwBT2IQziEgxvMAz3IQz2MAz3MeIx0cAd7CAd5
;| SIdwcAd6cAN2eIdwIIcZzBEO7JAO4TAPbjAP4/AO8FAOMxDEHd4hHNghHcJhHmYwiTu8gzvQQzm0Azy8gzyEAzvM8BR2YAd7aAc3aIdyaAc3gIdwkIdw
;| YAd2KAd2+AV2eId3gIdfCIdxGIdymId5mIEs7vAO7uAO9cAO7DADYsihHOShHMyhHOShHNxhHMohHMSBHcphBtaQQznIQzmYQznIQzm4wziUQziIAzuU
;| wy+8gzz8gjvUAzuww4zIIQd8cANyEIdzcAN7CAd5YIdwyId3qAd6mIE85IAPbkAP5dAO8AAAAHEgAAAJAAAAFpANl+88vkRMJiEdKDU91MQ5VDNJBsAQ
;| DDJJpzMdSGMAAAAAAAAAAA==
;@ part HASH derived
;@ part DXIL module
;@ pin 6959b6867736c691
;@ end-of-trailer
