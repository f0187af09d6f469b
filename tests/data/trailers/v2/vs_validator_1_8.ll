;
; Input signature:
;
; Name                 Index   Mask Register SysValue  Format   Used
; -------------------- ----- ------ -------- -------- ------- ------
; POSITION                 0   xyzw        0     NONE   float   xyzw
;
;
; Output signature:
;
; Name                 Index   Mask Register SysValue  Format   Used
; -------------------- ----- ------ -------- -------- ------- ------
; SV_Position              0   xyzw        0      POS   float   xyzw
; SV_ClipDistance          0   x           1  CLIPDST   float   x   
; SV_ClipDistance          1    y          1  CLIPDST   float    y  
;
; shader hash: e0e743b80fb4d572eb7dfda5d3c71a52
;
; Pipeline Runtime Information: 
;
;PSVRuntimeInfo:
; Vertex Shader
; OutputPositionPresent=1
; MinimumExpectedWaveLaneCount: 0
; MaximumExpectedWaveLaneCount: 4294967295
; UsesViewID: false
; SigInputElements: 1
; SigOutputElements: 3
; SigPatchConstOrPrimElements: 0
; SigInputVectors: 1
; SigOutputVectors[0]: 2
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
; POSITION                 0                              
;
; Output signature:
;
; Name                 Index             InterpMode DynIdx
; -------------------- ----- ---------------------- ------
; SV_Position              0          noperspective       
; SV_ClipDistance          0                 linear       
; SV_ClipDistance          1                 linear       
;
; Buffer Definitions:
;
; cbuffer Planes
; {
;
;   struct hostlayout.Planes
;   {
;
;       column_major float4x4 toClip;                 ; Offset:    0
;       float4 mirror;                                ; Offset:   64
;       float4 ground;                                ; Offset:   80
;       float4 ceiling;                               ; Offset:   96
;       struct struct.Portal
;       {
;
;           float4 entrance;                          ; Offset:  112
;           float4 left;                              ; Offset:  128
;           float4 right;                             ; Offset:  144
;       
;       } portal;                                     ; Offset:  112
;
;   
;   } Planes;                                         ; Offset:    0 Size:   160
;
; }
;
;
; Resource Bindings:
;
; Name                                 Type  Format         Dim      ID      HLSL Bind  Count
; ------------------------------ ---------- ------- ----------- ------- -------------- ------
; Planes                            cbuffer      NA          NA     CB0            cb0     1
;
;
; ViewId state:
;
; Number of inputs: 4, outputs: 6
; Outputs dependent on ViewId: {  }
; Inputs contributing to computation of Outputs:
;   output 0 depends on inputs: { 0, 1, 2, 3 }
;   output 1 depends on inputs: { 0, 1, 2, 3 }
;   output 2 depends on inputs: { 0, 1, 2, 3 }
;   output 3 depends on inputs: { 0, 1, 2, 3 }
;   output 4 depends on inputs: { 0, 1, 2, 3 }
;   output 5 depends on inputs: { 0, 1, 2, 3 }
;
target datalayout = "e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64-n8:16:32:64"
target triple = "dxil-ms-dx"

%dx.types.Handle = type { i8* }
%dx.types.CBufRet.f32 = type { float, float, float, float }
%hostlayout.Planes = type { [4 x <4 x float>], <4 x float>, <4 x float>, <4 x float>, %struct.Portal }
%struct.Portal = type { <4 x float>, <4 x float>, <4 x float> }

define void @main() {
  %1 = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 2, i32 0, i32 0, i1 false)  ; CreateHandle(resourceClass,rangeId,index,nonUniformIndex)
  %2 = call float @dx.op.loadInput.f32(i32 4, i32 0, i32 0, i8 0, i32 undef)  ; LoadInput(inputSigId,rowIndex,colIndex,gsVertexAxis)
  %3 = call float @dx.op.loadInput.f32(i32 4, i32 0, i32 0, i8 1, i32 undef)  ; LoadInput(inputSigId,rowIndex,colIndex,gsVertexAxis)
  %4 = call float @dx.op.loadInput.f32(i32 4, i32 0, i32 0, i8 2, i32 undef)  ; LoadInput(inputSigId,rowIndex,colIndex,gsVertexAxis)
  %5 = call float @dx.op.loadInput.f32(i32 4, i32 0, i32 0, i8 3, i32 undef)  ; LoadInput(inputSigId,rowIndex,colIndex,gsVertexAxis)
  %6 = call %dx.types.CBufRet.f32 @dx.op.cbufferLoadLegacy.f32(i32 59, %dx.types.Handle %1, i32 4)  ; CBufferLoadLegacy(handle,regIndex)
  %7 = extractvalue %dx.types.CBufRet.f32 %6, 0
  %8 = extractvalue %dx.types.CBufRet.f32 %6, 1
  %9 = extractvalue %dx.types.CBufRet.f32 %6, 2
  %10 = extractvalue %dx.types.CBufRet.f32 %6, 3
  %11 = call %dx.types.CBufRet.f32 @dx.op.cbufferLoadLegacy.f32(i32 59, %dx.types.Handle %1, i32 7)  ; CBufferLoadLegacy(handle,regIndex)
  %12 = extractvalue %dx.types.CBufRet.f32 %11, 0
  %13 = extractvalue %dx.types.CBufRet.f32 %11, 1
  %14 = extractvalue %dx.types.CBufRet.f32 %11, 2
  %15 = extractvalue %dx.types.CBufRet.f32 %11, 3
  %16 = call %dx.types.CBufRet.f32 @dx.op.cbufferLoadLegacy.f32(i32 59, %dx.types.Handle %1, i32 0)  ; CBufferLoadLegacy(handle,regIndex)
  %17 = extractvalue %dx.types.CBufRet.f32 %16, 0
  %18 = extractvalue %dx.types.CBufRet.f32 %16, 1
  %19 = extractvalue %dx.types.CBufRet.f32 %16, 2
  %20 = extractvalue %dx.types.CBufRet.f32 %16, 3
  %21 = call %dx.types.CBufRet.f32 @dx.op.cbufferLoadLegacy.f32(i32 59, %dx.types.Handle %1, i32 1)  ; CBufferLoadLegacy(handle,regIndex)
  %22 = extractvalue %dx.types.CBufRet.f32 %21, 0
  %23 = extractvalue %dx.types.CBufRet.f32 %21, 1
  %24 = extractvalue %dx.types.CBufRet.f32 %21, 2
  %25 = extractvalue %dx.types.CBufRet.f32 %21, 3
  %26 = call %dx.types.CBufRet.f32 @dx.op.cbufferLoadLegacy.f32(i32 59, %dx.types.Handle %1, i32 2)  ; CBufferLoadLegacy(handle,regIndex)
  %27 = extractvalue %dx.types.CBufRet.f32 %26, 0
  %28 = extractvalue %dx.types.CBufRet.f32 %26, 1
  %29 = extractvalue %dx.types.CBufRet.f32 %26, 2
  %30 = extractvalue %dx.types.CBufRet.f32 %26, 3
  %31 = call %dx.types.CBufRet.f32 @dx.op.cbufferLoadLegacy.f32(i32 59, %dx.types.Handle %1, i32 3)  ; CBufferLoadLegacy(handle,regIndex)
  %32 = extractvalue %dx.types.CBufRet.f32 %31, 0
  %33 = extractvalue %dx.types.CBufRet.f32 %31, 1
  %34 = extractvalue %dx.types.CBufRet.f32 %31, 2
  %35 = extractvalue %dx.types.CBufRet.f32 %31, 3
  %36 = fmul fast float %17, %2
  %37 = call float @dx.op.tertiary.f32(i32 46, float %22, float %3, float %36)  ; FMad(a,b,c)
  %38 = call float @dx.op.tertiary.f32(i32 46, float %27, float %4, float %37)  ; FMad(a,b,c)
  %39 = call float @dx.op.tertiary.f32(i32 46, float %32, float %5, float %38)  ; FMad(a,b,c)
  %40 = fmul fast float %18, %2
  %41 = call float @dx.op.tertiary.f32(i32 46, float %23, float %3, float %40)  ; FMad(a,b,c)
  %42 = call float @dx.op.tertiary.f32(i32 46, float %28, float %4, float %41)  ; FMad(a,b,c)
  %43 = call float @dx.op.tertiary.f32(i32 46, float %33, float %5, float %42)  ; FMad(a,b,c)
  %44 = fmul fast float %19, %2
  %45 = call float @dx.op.tertiary.f32(i32 46, float %24, float %3, float %44)  ; FMad(a,b,c)
  %46 = call float @dx.op.tertiary.f32(i32 46, float %29, float %4, float %45)  ; FMad(a,b,c)
  %47 = call float @dx.op.tertiary.f32(i32 46, float %34, float %5, float %46)  ; FMad(a,b,c)
  %48 = fmul fast float %20, %2
  %49 = call float @dx.op.tertiary.f32(i32 46, float %25, float %3, float %48)  ; FMad(a,b,c)
  %50 = call float @dx.op.tertiary.f32(i32 46, float %30, float %4, float %49)  ; FMad(a,b,c)
  %51 = call float @dx.op.tertiary.f32(i32 46, float %35, float %5, float %50)  ; FMad(a,b,c)
  %52 = call float @dx.op.dot4.f32(i32 56, float %39, float %43, float %47, float %51, float %12, float %13, float %14, float %15)  ; Dot4(ax,ay,az,aw,bx,by,bz,bw)
  call void @dx.op.storeOutput.f32(i32 5, i32 2, i32 0, i8 0, float %52)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
  %53 = call float @dx.op.dot4.f32(i32 56, float %39, float %43, float %47, float %51, float %7, float %8, float %9, float %10)  ; Dot4(ax,ay,az,aw,bx,by,bz,bw)
  call void @dx.op.storeOutput.f32(i32 5, i32 1, i32 0, i8 0, float %53)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
  call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 0, float %39)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
  call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 1, float %43)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
  call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 2, float %47)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
  call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 3, float %51)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
  ret void
}

; Function Attrs: nounwind readnone
declare float @dx.op.dot4.f32(i32, float, float, float, float, float, float, float, float) #0

; Function Attrs: nounwind readnone
declare float @dx.op.loadInput.f32(i32, i32, i32, i8, i32) #0

; Function Attrs: nounwind
declare void @dx.op.storeOutput.f32(i32, i32, i32, i8, float) #1

; Function Attrs: nounwind readonly
declare %dx.types.CBufRet.f32 @dx.op.cbufferLoadLegacy.f32(i32, %dx.types.Handle, i32) #2

; Function Attrs: nounwind readnone
declare float @dx.op.tertiary.f32(i32, float, float, float) #0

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
!dx.viewIdState = !{!7}
!dx.entryPoints = !{!8}

!0 = !{!"dxc(private) 1.9.0.15466 (main, 9a3e225da-dirty)"}
!1 = !{i32 1, i32 0}
!2 = !{i32 1, i32 8}
!3 = !{!"vs", i32 6, i32 0}
!4 = !{null, null, !5, null}
!5 = !{!6}
!6 = !{i32 0, %hostlayout.Planes* undef, !"", i32 0, i32 0, i32 1, i32 160, null}
!7 = !{[6 x i32] [i32 4, i32 6, i32 63, i32 63, i32 63, i32 63]}
!8 = !{void ()* @main, !"main", !9, !4, null}
!9 = !{!10, !14, null}
!10 = !{!11}
!11 = !{i32 0, !"POSITION", i8 9, i8 0, !12, i8 0, i32 1, i8 4, i32 0, i8 0, !13}
!12 = !{i32 0}
!13 = !{i32 3, i32 15}
!14 = !{!15, !16, !18}
!15 = !{i32 0, !"SV_Position", i8 9, i8 3, !12, i8 4, i32 1, i8 4, i32 0, i8 0, !13}
!16 = !{i32 1, !"SV_ClipDistance", i8 9, i8 6, !12, i8 2, i32 1, i8 1, i32 1, i8 0, !17}
!17 = !{i32 3, i32 1}
!18 = !{i32 2, !"SV_ClipDistance", i8 9, i8 6, !19, i8 2, i32 1, i8 1, i32 1, i8 1, !17}
!19 = !{i32 1}
;@ dxilkit-trailer 2
;@ name 0 b0 "Planes"
;@ shader vertex f82cab9ed6233ec2 d231c3db59cc3521 0 1 0
;@ unedited e0e743b80fb4d572 ebd70df4657fbc08 47cb9823be09301c
;@ kinds "dx.temp" "dx.dbg.varlayout"
;@ container 0 signed
;@ part SFI0 derived
;@ part ISG1 derived
;@ part OSG1 derived
;@ part PSV0 derived
;@ part STAT bytes cca1fe7c278e634c
;| YAABAM4BAABEWElMAAEAABAAAAAgBwAAQkPA3iEMAADFAQAAC4IgAAIAAAATAAAAB4EjkUHIBEkGEDI5kgGEDCUFCBkeBItigBRFAkKSC0KkEDIUOAgY
;| SwoyUohIkBQgQ0aIpQAZMkLkSA6QkSLEUEFRgYzhg+WKBClGBlEYAAAIAAAAG4zg/////wdAAqgNhPD/////AyBtMIb/////HwAJqABJGAAAAwAAABOC
;| YEIgTAgGAAAAAIkgAAAqAAAAMiJICSBkhQSTIqSEBJMi44ShkBQSTIqMC4SkTBB0IwAlABRmAOYIwKAog4wxxhhjUJkjQIoxCCGHECoGIIScQeqo4fIn
;| 7CEkn9uoYiUmv7htRIwxBp17hsufsIeQ/BBohoVAQSsEI47QK8UgYwyKcwRBMRw5hEyiAwHDCMSQBPcaaYooYfJTJ5qABQ333osOR5oWAHOoyU8XoCEk
;| VOB7byadBgQAAAAAExRywId0YIc2aId5aANywIcNr1AObdAOelAObQAPejAHcqAHcyAHbZAOcaAHcyAHbZAOeKAHcyAHbZAOcWAHejAHctAG6TAHcqAH
;| cyAHbZAOdkAHemAHdNAG5hAHdqAHcyAHbWAOcyAHejAHctAG5mAHdKAHdkAHbeAOeKAHcWAHejAHcqAHdkAHQ54ACAAAAAAAAAAAAIY8BRAAAQAAAAAA
;| AAAMeRAgAAIAAAAAAAAAGPIoQAAIAAAAAAAAADDkeYAAGAAAAAAAAABgyBMBARAAAAAAAAAAwJCHAgJgAAAAAAAAAIAsEBYAAAAyHpgYGRFMkIwJJkfG
;| BEMiJTACUAwFLFBgZVAOJVEahVAgBVQEBRhQoAEFHFDgAeVReHRKYgSgEMqgGIqgBGjWAOUZANIzALRnAIiPZRDGH/zBH/wBAAAAeRgAALUAAAAaA0yQ
;| RgITRDggwxtDgZNLswujK0sBiXHJcYFxiamhsbEBQWkLS3NjAckJmymTkakhC2shS5Ojy0vZEAQTBOKYIBDIBmEgNggEQcFuboJAJBuGAyEmCBsZ0IBi
;| C3Mrm5sgEMoGhFAWghgYYEPQbCAAwAEmCJkYTBCIhUiZG51cmNtY2QSBYCYIRDNBIJwJAvFMEAhoA4JIE0FV1kWCrcyMboJARBsQJJs0qrIuFnJpZ2h0
;| EwRC2oAg3NRRlXVtICJs8yYI2hjQoHsbYkuDmyAQ04bhusRggjCFwQYFCQMxGIOJoKqKDGi0pcnJvclNEAhqg4KYwXQGVFWRgXXROJN7q3MjmyAQ1QYE
;| SYNJDajKuniMlaWxpbmdTRAIawOCsMHUBlRlXTTg3uTowtgmCMS1wUDeYIKDigw2GEwZoMEauEEcbCgI6AMDOZggCMAGYMNA1EEdbAjsYMMw0MEdTBC4
;| MtgQ5AGJtrA0NyJQT1NJVElPThOEQ5sgHNuGgJggHNwEgcA2CFMobFgIPugDP/gDPxhAgfADUdgQjAKXKasvqLe5NLq0N7cJwtFtWIhS6ANT+ANQGECB
;| 8ANR4DNl9TXElgZHlDZHF+Y2VjZBOLwJwvFNEA4w2CBMw4ZlQIU+SIU/UIVhFQY/YIUNwbBhEQNU6INUcAVVGFZhWAVW2DCcQiu8woaBFGAB2FDQwR7E
;| wgPQMGN7C6ObY5HmNkc3N0EgMhpzaWdfbGQ05tLOvuboNiCzgNBCLdjCdQtIFTY2uzaXNLIyN7opQVCFDM/FrkxuLu3NbUpANCHDc7ELY7Mrk5sSFHXI
;| 8Fzm0MLIyuSa3sjK2KYESBkyPBe5srm3OrmxsrkpgVOJDM+FLg+uLMjN7Y0ujC7tzW1uiiAHd1CHDM/FLq3sLolsii6MrmxKkAd1yPBcytzo5PKg3tLc
;| 6OamBLHQhQzPZeytzo2uTG5uSnALAAAAeRgAAEwAAAAzCIAcxOEcZhQBPYhDOITDjEKAB3l4B3OYcQzmAA/tEA70gA4zDEIewsEdzqEcZjAFPYhDOISD
;| G8wDPchDPYwDPcx4jHRwB3sIB3lIh3BwB3pwA3Z4h3AghxnMEQ7skA7hMA9uMA/j8A7wUA4zEMQd3iEc2CEdwmEeZjCJO7yDO9BDObQDPLyDPIQDO8zw
;| FHZgB3toBzdoh3JoBzeAh3CQh3BgB3YoB3b4BXZ4h3eAh18Ih3EYh3KYh3mYgSzu8A7u4A71wA7sMANiyKEc5KEczKEc5KEc3GEcyiEcxIEdymEG1pBD
;| OchDOZhDOchDObjDOJRDOIgDO5TDL7yDPPyCO9QDO7DDDMQhB3xwA3ooh3aAhxnRQw744AbkIA7n4Ab2EA7ywA7hkA/vUA/0AAAAcSAAABsAAABGsA2X
;| 7zy+EFBFQUSlAwwlYQAC5he3bQbScPnO4wsRAUxECDTDQliAM1y+8/iDM+F+cdsmMA2X7zz+4gCD2DzU5Be3bQPVcPnO40uTExEoNT3U5Be3bQXScPnO
;| 409ENCFAhPnFbRsAwQBIAwAAAAAA
;@ part HASH derived
;@ part DXIL module
;@ pin 6f84ecc61453bc23
;@ end-of-trailer
