;
; Input signature:
;
; Name                 Index   Mask Register SysValue  Format   Used
; -------------------- ----- ------ -------- -------- ------- ------
; POSITION                 0   xyz         0     NONE   float   xyz 
; WIDTH                    0      w        0     NONE   float      w
;
;
; Output signature:
;
; Name                 Index   Mask Register SysValue  Format   Used
; -------------------- ----- ------ -------- -------- ------- ------
; POSITION                 0   xyz         0     NONE   float   xyz 
; WIDTH                    0      w        0     NONE   float      w
;
;
; Patch Constant signature:
;
; Name                 Index   Mask Register SysValue  Format   Used
; -------------------- ----- ------ -------- -------- ------- ------
; SV_TessFactor            0      w        0  LINEDEN   float      w
; TAPER                    0   x           0     NONE   float   x   
; RANGE                    0    yz         0     NONE     int    yz 
; SV_TessFactor            1      w        1  LINEDET   float      w
;
;
; Pipeline Runtime Information: 
;
;PSVRuntimeInfo:
; Hull Shader
; InputControlPointCount=32
; OutputControlPointCount=4
; Domain=isoline
; OutputPrimitive=line
; MinimumExpectedWaveLaneCount: 0
; MaximumExpectedWaveLaneCount: 4294967295
; UsesViewID: false
; SigInputElements: 2
; SigOutputElements: 2
; SigPatchConstOrPrimElements: 3
; SigInputVectors: 1
; SigOutputVectors[0]: 1
; SigOutputVectors[1]: 0
; SigOutputVectors[2]: 0
; SigOutputVectors[3]: 0
; EntryFunctionName: main
;
;
; Input signature:
;
; Name                 Index             InterpMode DynIdx
; -------------------- ----- ---------------------- ------
; POSITION                 0                 linear       
; WIDTH                    0                 linear       
;
; Output signature:
;
; Name                 Index             InterpMode DynIdx
; -------------------- ----- ---------------------- ------
; POSITION                 0                 linear       
; WIDTH                    0                 linear       
;
; Patch Constant signature:
;
; Name                 Index             InterpMode DynIdx
; -------------------- ----- ---------------------- ------
; SV_TessFactor            0                              
; TAPER                    0                              
; RANGE                    0                              
;
; Buffer Definitions:
;
; cbuffer $Globals
; {
;
;   struct $Globals
;   {
;
;       float density;                                ; Offset:    0
;   
;   } $Globals;                                       ; Offset:    0 Size:     4
;
; }
;
;
; Resource Bindings:
;
; Name                                 Type  Format         Dim      ID      HLSL Bind  Count
; ------------------------------ ---------- ------- ----------- ------- -------------- ------
; $Globals                          cbuffer      NA          NA     CB0            cb0     1
;
;
; ViewId state:
;
; Number of inputs: 4, outputs: 4, patchconst: 8
; Outputs dependent on ViewId: {  }
; PCOutputs dependent on ViewId: {  }
; Inputs contributing to computation of Outputs:
;   output 0 depends on inputs: { 0 }
;   output 1 depends on inputs: { 1 }
;   output 2 depends on inputs: { 2 }
;   output 3 depends on inputs: { 3 }
; Inputs contributing to computation of PCOutputs:
;   output 0 depends on inputs: { 3 }
;   output 7 depends on inputs: { 0, 1, 2 }
;
target datalayout = "e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64-n8:16:32:64"
target triple = "dxil-ms-dx"

%dx.types.Handle = type { i8* }
%dx.types.CBufRet.f32 = type { float, float, float, float }
%"$Globals" = type { float }

define void @"\01?constants@@YAXV?$InputPatch@UKnot@@$0CA@@@Y01$$CAMAIA$halff@AIAV?$vector@H$01@@@Z"() {
  %1 = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 2, i32 0, i32 0, i1 false)  ; CreateHandle(resourceClass,rangeId,index,nonUniformIndex)
  %2 = call %dx.types.CBufRet.f32 @dx.op.cbufferLoadLegacy.f32(i32 59, %dx.types.Handle %1, i32 0)  ; CBufferLoadLegacy(handle,regIndex)
  %3 = extractvalue %dx.types.CBufRet.f32 %2, 0
  call void @dx.op.storePatchConstant.f32(i32 106, i32 0, i32 0, i8 0, float %3)  ; StorePatchConstant(outputSigID,row,col,value)
  %4 = call float @dx.op.loadInput.f32(i32 4, i32 0, i32 0, i8 0, i32 31)  ; LoadInput(inputSigId,rowIndex,colIndex,gsVertexAxis)
  %5 = call float @dx.op.loadInput.f32(i32 4, i32 0, i32 0, i8 1, i32 31)  ; LoadInput(inputSigId,rowIndex,colIndex,gsVertexAxis)
  %6 = call float @dx.op.loadInput.f32(i32 4, i32 0, i32 0, i8 2, i32 31)  ; LoadInput(inputSigId,rowIndex,colIndex,gsVertexAxis)
  %7 = call float @dx.op.loadInput.f32(i32 4, i32 0, i32 0, i8 0, i32 0)  ; LoadInput(inputSigId,rowIndex,colIndex,gsVertexAxis)
  %8 = call float @dx.op.loadInput.f32(i32 4, i32 0, i32 0, i8 1, i32 0)  ; LoadInput(inputSigId,rowIndex,colIndex,gsVertexAxis)
  %9 = call float @dx.op.loadInput.f32(i32 4, i32 0, i32 0, i8 2, i32 0)  ; LoadInput(inputSigId,rowIndex,colIndex,gsVertexAxis)
  %10 = fsub fast float %7, %4
  %11 = fsub fast float %8, %5
  %12 = fsub fast float %9, %6
  %13 = fmul fast float %10, %10
  %14 = fmul fast float %11, %11
  %15 = fadd fast float %14, %13
  %16 = fmul fast float %12, %12
  %17 = fadd fast float %15, %16
  %18 = call float @dx.op.unary.f32(i32 24, float %17)  ; Sqrt(value)
  %19 = fmul fast float %18, 1.600000e+01
  call void @dx.op.storePatchConstant.f32(i32 106, i32 0, i32 1, i8 0, float %19)  ; StorePatchConstant(outputSigID,row,col,value)
  %20 = call float @dx.op.loadInput.f32(i32 4, i32 1, i32 0, i8 0, i32 31)  ; LoadInput(inputSigId,rowIndex,colIndex,gsVertexAxis)
  %21 = call float @dx.op.loadInput.f32(i32 4, i32 1, i32 0, i8 0, i32 0)  ; LoadInput(inputSigId,rowIndex,colIndex,gsVertexAxis)
  %22 = fdiv fast float %20, %21
  call void @dx.op.storePatchConstant.f32(i32 106, i32 1, i32 0, i8 0, float %22)  ; StorePatchConstant(outputSigID,row,col,value)
  %23 = call %dx.types.CBufRet.f32 @dx.op.cbufferLoadLegacy.f32(i32 59, %dx.types.Handle %1, i32 0)  ; CBufferLoadLegacy(handle,regIndex)
  %24 = extractvalue %dx.types.CBufRet.f32 %23, 0
  %25 = fptosi float %24 to i32
  call void @dx.op.storePatchConstant.i32(i32 106, i32 2, i32 0, i8 0, i32 -1)  ; StorePatchConstant(outputSigID,row,col,value)
  call void @dx.op.storePatchConstant.i32(i32 106, i32 2, i32 0, i8 1, i32 %25)  ; StorePatchConstant(outputSigID,row,col,value)
  ret void
}

define void @main() {
  %1 = call i32 @dx.op.primitiveID.i32(i32 108)  ; PrimitiveID()
  %2 = call i32 @dx.op.outputControlPointID.i32(i32 107)  ; OutputControlPointID()
  %3 = mul i32 %2, 10
  %4 = and i32 %1, 1
  %5 = or i32 %3, %4
  %6 = call float @dx.op.loadInput.f32(i32 4, i32 0, i32 0, i8 0, i32 %5)  ; LoadInput(inputSigId,rowIndex,colIndex,gsVertexAxis)
  %7 = call float @dx.op.loadInput.f32(i32 4, i32 0, i32 0, i8 1, i32 %5)  ; LoadInput(inputSigId,rowIndex,colIndex,gsVertexAxis)
  %8 = call float @dx.op.loadInput.f32(i32 4, i32 0, i32 0, i8 2, i32 %5)  ; LoadInput(inputSigId,rowIndex,colIndex,gsVertexAxis)
  call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 0, float %6)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
  call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 1, float %7)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
  call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 2, float %8)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
  %9 = call float @dx.op.loadInput.f32(i32 4, i32 1, i32 0, i8 0, i32 %5)  ; LoadInput(inputSigId,rowIndex,colIndex,gsVertexAxis)
  call void @dx.op.storeOutput.f32(i32 5, i32 1, i32 0, i8 0, float %9)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
  ret void
}

; Function Attrs: nounwind readnone
declare i32 @dx.op.outputControlPointID.i32(i32) #0

; Function Attrs: nounwind readnone
declare i32 @dx.op.primitiveID.i32(i32) #0

; Function Attrs: nounwind readnone
declare float @dx.op.loadInput.f32(i32, i32, i32, i8, i32) #0

; Function Attrs: nounwind
declare void @dx.op.storeOutput.f32(i32, i32, i32, i8, float) #1

; Function Attrs: nounwind
declare void @dx.op.storePatchConstant.f32(i32, i32, i32, i8, float) #1

; Function Attrs: nounwind
declare void @dx.op.storePatchConstant.i32(i32, i32, i32, i8, i32) #1

; Function Attrs: nounwind readnone
declare float @dx.op.unary.f32(i32, float) #0

; Function Attrs: nounwind readonly
declare %dx.types.CBufRet.f32 @dx.op.cbufferLoadLegacy.f32(i32, %dx.types.Handle, i32) #2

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
!dx.typeAnnotations = !{!7}
!dx.viewIdState = !{!11}
!dx.entryPoints = !{!12}

!0 = !{!"dxc(private) 1.9.0.15466 (main, 9a3e225da-dirty)"}
!1 = !{i32 1, i32 0}
!2 = !{i32 1, i32 8}
!3 = !{!"hs", i32 6, i32 0}
!4 = !{null, null, !5, null}
!5 = !{!6}
!6 = !{i32 0, %"$Globals"* undef, !"", i32 0, i32 0, i32 1, i32 4, null}
!7 = !{i32 1, void ()* @"\01?constants@@YAXV?$InputPatch@UKnot@@$0CA@@@Y01$$CAMAIA$halff@AIAV?$vector@H$01@@@Z", !8, void ()* @main, !8}
!8 = !{!9}
!9 = !{i32 0, !10, !10}
!10 = !{}
!11 = !{[11 x i32] [i32 4, i32 4, i32 1, i32 2, i32 4, i32 8, i32 8, i32 128, i32 128, i32 128, i32 1]}
!12 = !{void ()* @main, !"main", !13, !4, !26}
!13 = !{!14, !14, !20}
!14 = !{!15, !18}
!15 = !{i32 0, !"POSITION", i8 9, i8 0, !16, i8 2, i32 1, i8 3, i32 0, i8 0, !17}
!16 = !{i32 0}
!17 = !{i32 3, i32 7}
!18 = !{i32 1, !"WIDTH", i8 9, i8 0, !16, i8 2, i32 1, i8 1, i32 0, i8 3, !19}
!19 = !{i32 3, i32 1}
!20 = !{!21, !23, !24}
!21 = !{i32 0, !"SV_TessFactor", i8 9, i8 25, !22, i8 0, i32 2, i8 1, i32 0, i8 3, !19}
!22 = !{i32 0, i32 1}
!23 = !{i32 1, !"TAPER", i8 9, i8 0, !16, i8 0, i32 1, i8 1, i32 0, i8 0, !19}
!24 = !{i32 2, !"RANGE", i8 4, i8 0, !16, i8 0, i32 1, i8 2, i32 0, i8 1, !25}
!25 = !{i32 3, i32 3}
!26 = !{i32 3, !27}
!27 = !{void ()* @"\01?constants@@YAXV?$InputPatch@UKnot@@$0CA@@@Y01$$CAMAIA$halff@AIAV?$vector@H$01@@@Z", i32 32, i32 4, i32 1, i32 1, i32 2, float 6.400000e+01}
;@ dxilkit-trailer 2
;@ name 0 b0 "$Globals"
;@ shader hull - 9959229c72b6be86 0 1 0
;@ unedited acdf3003c53f1efe 533c996ec5caa9b6 a51e6a22db94cfdf
;@ kinds "dx.temp" "dx.dbg.varlayout"
;@ container 0 signed
;@ part SFI0 derived
;@ part ISG1 derived
;@ part OSG1 derived
;@ part PSG1 derived
;@ part PSV0 derived
;@ part STAT bytes de65761ab0cc4c33
;| YAADAN8BAABEWElMAAEAABAAAABkBwAAQkPA3iEMAADWAQAAC4IgAAIAAAATAAAAB4EjkUHIBEkGEDI5kgGEDCUFCBkeBItigBRFAkKSC0KkEDIUOAgY
;| SwoyUohIkBQgQ0aIpQAZMkLkSA6QkSLEUEFRgYzhg+WKBClGBlEYAAAIAAAAG4zg/////wdAAqgNhPD/////AyBtMIb/////HwAJqABJGAAAAwAAABOC
;| YEIgTAgGAAAAAIkgAAAkAAAAMiJICSBkhQSTIqSEBJMi44ShkBQSTIqMC4SkTBBwIwAlABTmCMCgCGMQmQGYI0CKYcYYZxAqBhhjHEOqGGCMcQaxMphh
;| yB01XP6EPYTkcxtVrMTkF7eNCGOMoXPPcPkT9hCSHwLNsBAoiIWAQw6acwRBMeQ4Y1SyAwEzIWRwCuzwDuIQDuwwDygwlHNhAAAAExRywId0YIc2aId5
;| aANywIcNr1AObdAOelAObQAPejAHcqAHcyAHbZAOcaAHcyAHbZAOeKAHcyAHbZAOcWAHejAHctAG6TAHcqAHcyAHbZAOdkAHemAHdNAG5hAHdqAHcyAH
;| bWAOcyAHejAHctAG5mAHdKAHdkAHbeAOeKAHcWAHejAHcqAHdkAHQ54ACAAAAAAAAAAAAIY8ARAAAAAAAAAAAAAMeQggAAIAAAAAAAAAGPIQQAAEAAAA
;| AAAAADDkQYAACAAAAAAAAABgyKMAASAAAAAAAAAAwJBHAQJAAAAAAAAAAIAhDwMEgAAAAAAAAAAAQx4HCIAAAAAAAAAAAIY8ExAAAwAAAAAAAAAMeSwg
;| AAYAAAAAAAAAyAIBAAAAFAAAADIemBgZEUyQjAkmR8YEQxolMAJQDIVQBuVQEkVQQIVRWlRrgE5JjAAUQRmUQMkUApkxAhAEQTQMKM8AkJ4BoD3WQhCB
;| QCAISIAESAQAAAAAeRgAAJoAAAAaA0yQRgITRDggwxtDgZNLswujK0sBiXHJcYFxiamhsbEBQWkLS3NjAckJmymTkakhC2shS5Ojy0vZEAQThGGZIAzM
;| BmEgNggEQQFtboIwNBuGAyEmCBoYECE5YnsTC2ObmyAMzgaEUBaCGBhgQ9BsIADAASYI2ceDrMxtLo0ub4IwPBOEAZogDNEEobI2IEgkERNFVRsExtow
;| ENA1QRCADcCGgdC0DcE2QRCCDcWQcR03QdjCYEPwkWgLS3MjAvU0lUSV9OQ0QTiuCcKBbQiICcKRTRAObYMgTRsWQgzGgAzKwAyGMyDIAA1YXCURUSFN
;| EI5tgyANG5ZBDcaADMrADIY1IM6ADTYIadAGbKasvqjK5uaMwsbo3uQmCAe3QSCGCcIgbViINxgDOIgDMpCDNSDOgA1YUAVBFUltWAY6GAMyKAMyGNaA
;| IAM2YCEV5HRUNEE4ug2CJG1Y5MAO7oAMyoAMBjMg1gAPNgxzUAd5sGFwAzfQgwnCME0QDG/DkfEBMwxy0AcbBMkPNhRdGOzB8wc0zNjewujmJggDxSLN
;| bY5uboIwVCTS3OjmaMylnX2xkdGYSzv7mqNjUZfmRje3gQkFURgFUiiFwRRE4RQoVJCDKmxsdm0uaWRlbnRTgqAKGZ6LXZncXNqb25SAaEKG52IXxmZX
;| JjclKOqQ4bnMoYWRlck1vZGVsU0JkDJkeC5yZXNvdXJjZXNTAqcSGZ4LXR5cWZCb2xtdGF3am9vcFOHq6pDhudilld0lkU3RhdGVTQm+OmR4LmVudHJ5
;| UG9pbnRzU4I/6EKG5zL2VudGVyY3NyVABQAAeRgAAEwAAAAzCIAcxOEcZhQBPYhDOITDjEKAB3l4B3OYcQzmAA/tEA70gA4zDEIewsEdzqEcZjAFPYhD
;| OISDG8wDPchDPYwDPcx4jHRwB3sIB3lIh3BwB3pwA3Z4h3AghxnMEQ7skA7hMA9uMA/j8A7wUA4zEMQd3iEc2CEdwmEeZjCJO7yDO9BDObQDPLyDPIQD
;| O8zwFHZgB3toBzdoh3JoBzeAh3CQh3BgB3YoB3b4BXZ4h3eAh18Ih3EYh3KYh3mYgSzu8A7u4A71wA7sMANiyKEc5KEczKEc5KEc3GEcyiEcxIEdymEG
;| 1pBDOchDOZhDOchDObjDOJRDOIgDO5TDL7yDPPyCO9QDO7DDDMQhB3xwA3ooh3aAhxnRQw744AbkIA7n4Ab2EA7ywA7hkA/vUA/0AAAAcSAAAEEAAAAF
;| MAuB3/jtntPDbvocCMwGsdYfKemG1+nQMH2MBlaX7jcdCCTBhkEgEJiFxUikYbAZTAZJ6DDbbAYGk0Hrj2Qvj+lvORBJgsWAQKDWErbh8p3HFwKqKIio
;| dIChJAxAwPzitk1BGi7feXwhIoCJCIFmWAgjmIbLdx5/cYBBbB5q8ovbNgFvuHzn8R1qeqiJc5opcpbUQZpJ7Hzktm2gGi7fefwnQhhkQipC7Hzktq2g
;| Gi7feXxpciICpaaHmvzits2AGy7feXxpciIiBSbh4JxGmoBm8ovbtgNuuHzn8aXJiYgUmISDcxppAprJR27bEJ7h8p3Hpxogwvziti2AYACkAQAAAAAA
;| AAA=
;@ part DXIL module
;@ pin e4107006936eabfc
;@ end-of-trailer
