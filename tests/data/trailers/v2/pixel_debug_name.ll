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
; shader debug name: 52db6786843c4f1d36f245d1bb050ee1.pdb
; shader hash: 52db6786843c4f1d36f245d1bb050ee1
;
; Pipeline Runtime Information: 
;
;PSVRuntimeInfo:
; Pixel Shader
; DepthOutput=0
; SampleFrequency=0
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

@dx.nothing.a = internal constant [1 x i32] zeroinitializer

define void @main() {
  %1 = load i32, i32* getelementptr inbounds ([1 x i32], [1 x i32]* @dx.nothing.a, i32 0, i32 0)
  ret void
}

!llvm.ident = !{!0}
!dx.version = !{!1}
!dx.valver = !{!2}
!dx.shaderModel = !{!3}
!dx.entryPoints = !{!4}

!0 = !{!"dxc(private) 1.9.0.15466 (main, 9a3e225da-dirty)"}
!1 = !{i32 1, i32 6}
!2 = !{i32 1, i32 10}
!3 = !{!"ps", i32 6, i32 6}
!4 = !{void ()* @main, !"main", null, null, !5}
!5 = !{i32 0, i64 1}
;@ dxilkit-trailer 2
;@ shader pixel e84d84aa09d3132d 5fe7179cbd51ae09 0 0 0
;@ unedited 52db6786843c4f1d 7dea362b3fac8e00 32556112fc630ecb
;@ kinds "dx.dbg.varlayout" "dx.temp"
;@ container 0 signed
;@ part SFI0 derived
;@ part ISG1 derived
;@ part OSG1 derived
;@ part PSV0 derived
;@ part STAT bytes 42abef234a30b656
;| ZgAAAPUAAABEWElMBgEAABAAAAC8AwAAQkPA3iEMAADsAAAAC4IgAAIAAAATAAAAB4EjkUHIBEkGEDI5kgGEDCUFCBkeBItigBBFAkKSC0KEEDIUOAgY
;| SwoyQohIkBQgQ0aIpQAZMkLkSA6QESLEUEFRgYzhg+WKBCFGBokgAAAMAAAAMiIICSBkhQQTIqSEBBMi44ShkBQSTIiMC4SETBAgcwRgkAFAMQJQgiEa
;| CJgjAAUAExRywId0YIc2aId5aANywIcNr1AObdAOelAObQAPejAHcqAHcyAHbZAOcaAHcyAHbZAOeKAHcyAHbZAOcWAHejAHctAG6TAHcqAHcyAHbZAO
;| dkAHemAHdNAG5hAHdqAHcyAHbWAOcyAHejAHctAG5mAHdKAHdkAHbeAOeKAHcWAHejAHcqAHdkAHOg8kkCEjJUAAHpAx5CGAAAAAAAAAAAAAIAsEAAAA
;| CAAAADIemBAZEUyQjAkmR8YEQ4ISKIYRgCKgKwGKEQAAAAAAeRgAAD0AAAAaA0yQRgITRDggwxtDgZNLswujK0sBiXHJcYFxiamhsbEBQWkLS3NjAckJ
;| mymTkakhC2shS5Ojy0vZEAQTBECYIADDBmEgJggAsUEwDApwcxsGhCAmCEWwAdgwDMuyIWA2DIPSkGgLS3ObIBzGBsGANhTKAwARizS3Obq5CQJQbBAm
;| qgobm12bSxpZmRvdlCCoQobnYlcmN5f25jYlIJqQ4bnYhbHZlclNCYw6ZHguc2hhZGVyTW9kZWxTAqQSGZ4LXR5cWZCb2xtdGF3am9vclKCpQ4bnUuZG
;| J5cH9ZbmRjc3JYi6kOG5jL3VudGVyc1NCSgAeRgAAEwAAAAzCIAcxOEcZhQBPYhDOITDjEKAB3l4B3OYcQzmAA/tEA70gA4zDEIewsEdzqEcZjAFPYhD
;| OISDG8wDPchDPYwDPcx4jHRwB3sIB3lIh3BwB3pwA3Z4h3AghxnMEQ7skA7hMA9uMA/j8A7wUA4zEMQd3iEc2CEdwmEeZjCJO7yDO9BDObQDPLyDPIQD
;| O8zwFHZgB3toBzdoh3JoBzeAh3CQh3BgB3YoB3b4BXZ4h3eAh18Ih3EYh3KYh3mYgSzu8A7u4A71wA7sMANiyKEc5KEczKEc5KEc3GEcyiEcxIEdymEG
;| 1pBDOchDOZhDOchDObjDOJRDOIgDO5TDL7yDPPyCO9QDO7DDjMghB3xwA3IQh3NwA3sIB3lgh3DIh3eoB3qYgTzkgA9uQA/l0A7wAAAAcSAAAAUAAAAG
;| wAyX3zjTgTSGD1gAwQBIAwAAAAAAAAA=
;@ part ILDN derived
;@ part HASH derived
;@ part DXIL module
;@ pin f1073f6d769f38fb
;@ end-of-trailer
