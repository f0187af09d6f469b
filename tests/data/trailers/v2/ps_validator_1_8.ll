;
; Input signature:
;
; Name                 Index   Mask Register SysValue  Format   Used
; -------------------- ----- ------ -------- -------- ------- ------
; SV_Position              0   xyzw        0      POS   float   xy  
;
;
; Output signature:
;
; Name                 Index   Mask Register SysValue  Format   Used
; -------------------- ----- ------ -------- -------- ------- ------
; SV_Depth                 0    N/A   oDepth    DEPTH   float    YES
;
; shader hash: 89b7f3e8b98540fb3c5ddeece0b25903
;
; Pipeline Runtime Information: 
;
;PSVRuntimeInfo:
; Pixel Shader
; DepthOutput=1
; SampleFrequency=0
; MinimumExpectedWaveLaneCount: 0
; MaximumExpectedWaveLaneCount: 4294967295
; UsesViewID: false
; SigInputElements: 1
; SigOutputElements: 1
; SigPatchConstOrPrimElements: 0
; SigInputVectors: 1
; SigOutputVectors[0]: 0
; SigOutputVectors[1]: 0
; SigOutputVectors[2]: 0
; SigOutputVectors[3]: 0
; EntryFunctionName: anyDepth
;
;
; Input signature:
;
; Name                 Index             InterpMode DynIdx
; -------------------- ----- ---------------------- ------
; SV_Position              0          noperspective       
;
; Output signature:
;
; Name                 Index             InterpMode DynIdx
; -------------------- ----- ---------------------- ------
; SV_Depth                 0                              
;
; Buffer Definitions:
;
;
; Resource Bindings:
;
; Name                                 Type  Format         Dim      ID      HLSL Bind  Count
; ------------------------------ ---------- ------- ----------- ------- -------------- ------
; source                            texture     f32          2d      T0             t0     1
;
;
; ViewId state:
;
; Number of inputs: 4, outputs: 0
; Outputs dependent on ViewId: {  }
; Inputs contributing to computation of Outputs:
;
target datalayout = "e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64-n8:16:32:64"
target triple = "dxil-ms-dx"

%dx.types.Handle = type { i8* }
%dx.types.ResRet.f32 = type { float, float, float, float, i32 }
%"class.Texture2D<vector<float, 4> >" = type { <4 x float>, %"class.Texture2D<vector<float, 4> >::mips_type" }
%"class.Texture2D<vector<float, 4> >::mips_type" = type { i32 }

define void @anyDepth() {
  %1 = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 0, i32 0, i32 0, i1 false)  ; CreateHandle(resourceClass,rangeId,index,nonUniformIndex)
  %2 = call float @dx.op.loadInput.f32(i32 4, i32 0, i32 0, i8 0, i32 undef)  ; LoadInput(inputSigId,rowIndex,colIndex,gsVertexAxis)
  %3 = call float @dx.op.loadInput.f32(i32 4, i32 0, i32 0, i8 1, i32 undef)  ; LoadInput(inputSigId,rowIndex,colIndex,gsVertexAxis)
  %4 = fptoui float %2 to i32
  %5 = fptoui float %3 to i32
  %6 = call %dx.types.ResRet.f32 @dx.op.textureLoad.f32(i32 66, %dx.types.Handle %1, i32 0, i32 %4, i32 %5, i32 undef, i32 undef, i32 undef, i32 undef)  ; TextureLoad(srv,mipLevelOrSampleCount,coord0,coord1,coord2,offset0,offset1,offset2)
  %7 = extractvalue %dx.types.ResRet.f32 %6, 0
  call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 0, float %7)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
  ret void
}

; Function Attrs: nounwind readnone
declare float @dx.op.loadInput.f32(i32, i32, i32, i8, i32) #0

; Function Attrs: nounwind
declare void @dx.op.storeOutput.f32(i32, i32, i32, i8, float) #1

; Function Attrs: nounwind readonly
declare %dx.types.ResRet.f32 @dx.op.textureLoad.f32(i32, %dx.types.Handle, i32, i32, i32, i32, i32, i32, i32) #2

; Function Attrs: nounwind readonly
declare %dx.types.Handle @dx.op.createHandle(i32, i8, i32, i32, i1) #2

attributes #0 = { nounwind readnone }
attributes #1 = { nounwind }
attributes #2 = { nounwind readonly }

!llvm.ident = !{!0}
!dx.version = !{!1}
!dx.valver = !{!2}
!dx.shaderModel = !{!3}
!dx.resources = !{!4}
!dx.viewIdState = !{!8}
!dx.entryPoints = !{!9}

!0 = !{!"dxc(private) 1.9.0.15466 (main, 9a3e225da-dirty)"}
!1 = !{i32 1, i32 0}
!2 = !{i32 1, i32 8}
!3 = !{!"ps", i32 6, i32 0}
!4 = !{!5, null, null, null}
!5 = !{!6}
!6 = !{i32 0, %"class.Texture2D<vector<float, 4> >"* undef, !"", i32 0, i32 0, i32 1, i32 2, i32 0, !7}
!7 = !{i32 0, i32 9}
!8 = !{[2 x i32] [i32 4, i32 0]}
!9 = !{void ()* @anyDepth, !"anyDepth", !10, !4, null}
!10 = !{!11, !15, null}
!11 = !{!12}
!12 = !{i32 0, !"SV_Position", i8 9, i8 3, !13, i8 4, i32 1, i8 4, i32 0, i8 0, !14}
!13 = !{i32 0}
!14 = !{i32 3, i32 3}
!15 = !{!16}
!16 = !{i32 0, !"SV_Depth", i8 9, i8 17, !13, i8 0, i32 1, i8 1, i32 -1, i8 -1, !17}
!17 = !{i32 3, i32 1}
;@ dxilkit-trailer 2
;@ name 0 t0 "source"
;@ shader pixel 511aa1e80d029d06 037f623286430664 0 1 0
;@ unedited 89b7f3e8b98540fb d1844dac8de89a91 11487ca5cbbad17d
;@ kinds "dx.temp" "dx.dbg.varlayout"
;@ container 0 signed
;@ part SFI0 derived
;@ part ISG1 derived
;@ part OSG1 derived
;@ part PSV0 derived
;@ part STAT bytes e00f89f8a75cf6a5
;| YAAAAIkBAABEWElMAAEAABAAAAAMBgAAQkPA3iEMAACAAQAAC4IgAAIAAAATAAAAB4EjkUHIBEkGEDI5kgGEDCUFCBkeBItigBRFAkKSC0KkEDIUOAgY
;| SwoyUohIkBQgQ0aIpQAZMkLkSA6QkSLEUEFRgYzhg+WKBClGBlEYAAAIAAAAG4zg/////wdAAqgNhPD/////AyBtMIb/////HwAJqABJGAAAAwAAABOC
;| YEIgTAgGAAAAAIkgAAA+AAAAMiJICSBkhQSTIqSEBJMi44ShkBQSTIqMC4SkTBBgIwAlABRmAOYIwGCOACnGIIQUQqYYgBBSBqGbhsufsIeQ/JWQVmLy
;| i9tGxRhjECr3DJc/YQ8h+SHQDAuBglUURRghhBBCqM0RBMVgpBDyCA4EDCMQw0xtMA7sEA7zMA9uQAvlgA/0UA/yUA5yQAp8YA/lMA708A7ywAfmwA7v
;| EA70wAZgQAd+AAZ+oAd60A7pAA/z8Av0kA/wUA4oIDOJwTiwQzjMwzy4AS2UAz7QQz3IQznIASnwgT2UwzjQwzvIAx+YAzu8QzjQAxuAAR34ARj4ARIm
;| pZoCBAATFHLAh3RghzZoh3loA3LAhw2vUA5t0A56UA5tAA96MAdyoAdzIAdtkA5xoAdzIAdtkA54oAdzIAdtkA5xYAd6MAdy0AbpMAdyoAdzIAdtkA52
;| QAd6YAd00AbmEAd2oAdzIAdtYA5zIAd6MAdy0AbmYAd0oAd2QAdt4A54oAdxYAd6MAdyoAd2QAdDngAIAAAAAAAAAAAAhjwGEAABAAAAAAAAAAx5ECAA
;| BAAAAAAAAAAY8jRAAAwAAAAAAAAAMOSBgAAYAAAAAAAAACALBAAADAAAADIemBQZEUyQjAkmR8YEQyIlMAJQDEVQEmVQA1RKogwKYQSgREqgBsjOANAd
;| SyAAAHkYAABzAAAAGgNMkEYCE0Q4IMMbQ4GTS7MLoytLAYlxyXGBcYmpobGxAUFpC0tzYwHJCZspk5GpIQtrIUuTo8tL2RAEEwSimCAQxgZhIDYIBEEB
;| bm6CQBwbhgMhJgjWRGPurU5urGyCQCATBCLZIBDNhoRQFoIYGMLZEDwbCAgAgAmCAGwANgzENG0IqA3DIFUThIvaEFxEwtzyiMrg6NC4TFl9Qb3NpdGl
;| vblNEApmglA0GwJiglA4E4TimSAQygYBDMBgw0JoG9d5g0d8YbAhEAMiU1ZfRGVwdGgThAKaIBTRBIFYJgiFtEEAg2HDQpDBVgbdN5jBGaBBGmwI1GDD
;| MAZrAGwopIwNIoCGGdtbGN0cizS3Obo5GnNpZ19sZDTm0s6+5uiI0JXhfbG9hZFtUNyAeYMGDpg4GORgqMLGZtfmkkZW5kY3JQiqkOG52JXJzaW9uU0J
;| iCZkeC52YWx2ZXJTgqIOGZ7LHFoYWZlc0xtZGduUAClDhuciVzb3Vic3VjY3JYAqkeG50OXBlQW5ub3RhdGlvbnNTQmqOmR4LnZpZXdJZFN0YXRlU4Kr
;| DhmeS5kbnVwe1FuaG93clIANupDhuYy91bnRlcnNTQnkAAAAAHkYAABMAAAAMwiAHMThHGYUAT2IQziEw4xCgAd5eAdzmHEM5gAP7RAO9IAOMwxCHsLB
;| Hc6hHGYwBT2IQziEgxvMAz3IQz2MAz3MeIx0cAd7CAd5SIdwcAd6cAN2eIdwIIcZzBEO7JAO4TAPbjAP4/AO8FAOMxDEHd4hHNghHcJhHmYwiTu8gzvQ
;| Qzm0Azy8gzyEAzvM8BR2YAd7aAc3aIdyaAc3gIdwkIdwYAd2KAd2+AV2eId3gIdfCIdxGIdymId5mIEs7vAO7uAO9cAO7DADYsihHOShHMyhHOShHNxh
;| HMohHMSBHcphBtaQQznIQzmYQznIQzm4wziUQziIAzuUwy+8gzz8gjvUAzuwwwzEIQd8cAN6KId2gIcZ0UMO+OAG5CAO5+AG9hAO8sAO4ZAP71AP9AAA
;| AHEgAAAUAAAABoAADdYRz3QYgTRcvvP4QkQAExECzbAQFjANl+88/uIAg9g81OQXt20C1XD5zuNLkxMRKDU91OQXt20D1XD5zuNPxDVREVE6wOAXtw0A
;| AAAAAAAA
;@ part HASH derived
;@ part DXIL module
;@ pin 6f0aa7a713da44ec
;@ end-of-trailer
