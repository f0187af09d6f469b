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
; shader hash: 7d4f71d8cdc7a3d75cb87f782cc02773
;
; Pipeline Runtime Information: 
;
;PSVRuntimeInfo:
; Vertex Shader
; OutputPositionPresent=0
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
; EntryFunctionName: main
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
target datalayout = "e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64-n8:16:32:64"
target triple = "dxil-ms-dx"

define void @main() {
  ret void
}

!llvm.ident = !{!0}
!dx.version = !{!1}
!dx.valver = !{!2}
!dx.shaderModel = !{!3}
!dx.entryPoints = !{!4}

!0 = !{!"dxc(private) 1.9.0.15466 (main, 9a3e225da-dirty)"}
!1 = !{i32 1, i32 0}
!2 = !{i32 1, i32 10}
!3 = !{!"vs", i32 6, i32 0}
!4 = !{void ()* @main, !"main", null, null, null}
;@ dxilkit-trailer 2
;@ shader vertex 0621fb7727fb52ed 46fe4af261509007 0 0 0
;@ unedited 7d4f71d8cdc7a3d7 7dea362b3fac8e00 b81279b664f41b4e
;@ kinds "dx.dbg.varlayout" "dx.temp"
;@ hints a72128d2fe091763
;| AAEAAAA=
;@ container 0 00000000000000000000000000000000
;@ part SFI0 derived
;@ part ISG1 derived
;@ part OSG1 derived
;@ part PSV0 derived
;@ part STAT bytes 9dc34a741e8c9678
;| YAABAOoAAABEWElMAAEAABAAAACQAwAAQkPA3iEMAADhAAAAC4IgAAIAAAATAAAAB4EjkUHIBEkGEDI5kgGEDCUFCBkeBItigAxFAkKSC0JkEDIUOAgY
;| SwoyMohIkBQgQ0aIpQAZMkLkSA6QkSHEUEFRgYzhg+WKBBlGBokgAAALAAAAMiLICCBkhQSTIaSEBJMh44ShkBQSTIaMC4RkTBAUIwAlAGUgYI4ADAAA
;| AAATFHLAh3RghzZoh3loA3LAhw2vUA5t0A56UA5tAA96MAdyoAdzIAdtkA5xoAdzIAdtkA54oAdzIAdtkA5xYAd6MAdy0AbpMAdyoAdzIAdtkA52QAd6
;| YAd00AbmEAd2oAdzIAdtYA5zIAd6MAdy0AbmYAd0oAd2QAdt4A54oAdxYAd6MAdyoAd2QAdDngAIAAAAAAAAAAAAskAAAAAGAAAAMh6YDBkRTJCMCSZH
;| xgRDYgmMABQDAAAAeRgAADsAAAAaA0yQRgITRDggwxtDgZNLswujK0sBiXHJcYFxiamhsbEBQWkLS3NjAckJmymTkakhC2shS5Ojy0vZEAQTBCKYIBDC
;| BmEgNggEQcFuboJADBuGAyEmCAKwAdgwDMuyIWA2DIPSkGgLS3PbUCgPAAAs0tzm6OY2CNFQhY3Nrs0ljazMjW5KEFQhw3OxK5ObS3tzmxIQTcjwXOzC
;| 2OzK5KYERR0yPJc5tDCyMrmmN7IytikBUokMz4UuD64syM3tjS6MLu3NbW5K0NQhw3Mpc6OTy4N6S3Ojm5sSPF3I8FzG3urc6Mrk5qYEEQAAAHkYAABM
;| AAAAMwiAHMThHGYUAT2IQziEw4xCgAd5eAdzmHEM5gAP7RAO9IAOMwxCHsLBHc6hHGYwBT2IQziEgxvMAz3IQz2MAz3MeIx0cAd7CAd5SIdwcAd6cAN2
;| eIdwIIcZzBEO7JAO4TAPbjAP4/AO8FAOMxDEHd4hHNghHcJhHmYwiTu8gzvQQzm0Azy8gzyEAzvM8BR2YAd7aAc3aIdyaAc3gIdwkIdwYAd2KAd2+AV2
;| eId3gIdfCIdxGIdymId5mIEs7vAO7uAO9cAO7DADYsihHOShHMyhHOShHNxhHMohHMSBHcphBtaQQznIQzmYQznIQzm4wziUQziIAzuUwy+8gzz8gjvU
;| Azuww4zIIQd8cANyEIdzcAN7CAd5YIdwyId3qAd6mIE85IAPbkAP5dAO8AAAAHEgAAACAAAABkAwANIAAAAAAAAA
;@ part HASH derived
;@ part DXIL module
;@ pin c7754b943123ac3e
;@ end-of-trailer
