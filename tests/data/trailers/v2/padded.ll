;
; Input signature:
;
; Name                 Index   Mask Register SysValue  Format   Used
; -------------------- ----- ------ -------- -------- ------- ------
; SV_Position              0   xyzw        0      POS   float       
; TEXCOORD                 0   xy          1     NONE   float   xy  
; COLOR                    0   xyzw        2     NONE   float       
;
;
; Output signature:
;
; Name                 Index   Mask Register SysValue  Format   Used
; -------------------- ----- ------ -------- -------- ------- ------
; SV_Target                0   xyzw        0   TARGET   float   xyzw
;
; shader hash: 913242e18195460795f80fe67a587471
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
; SigInputElements: 3
; SigOutputElements: 1
; SigPatchConstOrPrimElements: 0
; SigInputVectors: 3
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
; SV_Position              0          noperspective       
; TEXCOORD                 0                 linear       
; COLOR                    0                 linear       
;
; Output signature:
;
; Name                 Index             InterpMode DynIdx
; -------------------- ----- ---------------------- ------
; SV_Target                0                              
;
; Buffer Definitions:
;
; cbuffer Grade
; {
;
;   struct Grade
;   {
;
;       float3 tint;                                  ; Offset:    0
;       float exposure;                               ; Offset:   12
;   
;   } Grade;                                          ; Offset:    0 Size:    16
;
; }
;
;
; Resource Bindings:
;
; Name                                 Type  Format         Dim      ID      HLSL Bind  Count
; ------------------------------ ---------- ------- ----------- ------- -------------- ------
; Grade                             cbuffer      NA          NA     CB0            cb0     1
; lin                               sampler      NA          NA      S0             s0     1
; scene                             texture     f32          2d      T0             t0     1
; bloom                             texture     f32          2d      T1             t1     1
;
;
; ViewId state:
;
; Number of inputs: 12, outputs: 4
; Outputs dependent on ViewId: {  }
; Inputs contributing to computation of Outputs:
;   output 0 depends on inputs: { 4, 5 }
;   output 1 depends on inputs: { 4, 5 }
;   output 2 depends on inputs: { 4, 5 }
;
target datalayout = "e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64-n8:16:32:64"
target triple = "dxil-ms-dx"

%dx.types.Handle = type { i8* }
%dx.types.ResRet.f32 = type { float, float, float, float, i32 }
%dx.types.CBufRet.f32 = type { float, float, float, float }
%"class.Texture2D<vector<float, 4> >" = type { <4 x float>, %"class.Texture2D<vector<float, 4> >::mips_type" }
%"class.Texture2D<vector<float, 4> >::mips_type" = type { i32 }
%Grade = type { <3 x float>, float }
%struct.SamplerState = type { i32 }

define void @main() {
  %1 = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 0, i32 1, i32 1, i1 false)  ; CreateHandle(resourceClass,rangeId,index,nonUniformIndex)
  %2 = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 0, i32 0, i32 0, i1 false)  ; CreateHandle(resourceClass,rangeId,index,nonUniformIndex)
  %3 = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 3, i32 0, i32 0, i1 false)  ; CreateHandle(resourceClass,rangeId,index,nonUniformIndex)
  %4 = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 2, i32 0, i32 0, i1 false)  ; CreateHandle(resourceClass,rangeId,index,nonUniformIndex)
  %5 = call float @dx.op.loadInput.f32(i32 4, i32 1, i32 0, i8 0, i32 undef)  ; LoadInput(inputSigId,rowIndex,colIndex,gsVertexAxis)
  %6 = call float @dx.op.loadInput.f32(i32 4, i32 1, i32 0, i8 1, i32 undef)  ; LoadInput(inputSigId,rowIndex,colIndex,gsVertexAxis)
  %7 = call %dx.types.ResRet.f32 @dx.op.sample.f32(i32 60, %dx.types.Handle %2, %dx.types.Handle %3, float %5, float %6, float undef, float undef, i32 0, i32 0, i32 undef, float undef)  ; Sample(srv,sampler,coord0,coord1,coord2,coord3,offset0,offset1,offset2,clamp)
  %8 = extractvalue %dx.types.ResRet.f32 %7, 0
  %9 = extractvalue %dx.types.ResRet.f32 %7, 1
  %10 = extractvalue %dx.types.ResRet.f32 %7, 2
  %11 = call %dx.types.CBufRet.f32 @dx.op.cbufferLoadLegacy.f32(i32 59, %dx.types.Handle %4, i32 0)  ; CBufferLoadLegacy(handle,regIndex)
  %12 = extractvalue %dx.types.CBufRet.f32 %11, 0
  %13 = extractvalue %dx.types.CBufRet.f32 %11, 1
  %14 = extractvalue %dx.types.CBufRet.f32 %11, 2
  %15 = fmul fast float %12, %8
  %16 = fmul fast float %13, %9
  %17 = fmul fast float %14, %10
  %18 = call %dx.types.ResRet.f32 @dx.op.sample.f32(i32 60, %dx.types.Handle %1, %dx.types.Handle %3, float %5, float %6, float undef, float undef, i32 0, i32 0, i32 undef, float undef)  ; Sample(srv,sampler,coord0,coord1,coord2,coord3,offset0,offset1,offset2,clamp)
  %19 = extractvalue %dx.types.ResRet.f32 %18, 0
  %20 = fmul fast float %19, 2.500000e-01
  %21 = fadd fast float %20, %15
  %22 = extractvalue %dx.types.CBufRet.f32 %11, 3
  %23 = fcmp fast ogt float %22, 1.000000e+00
  br i1 %23, label %24, label %28, !dx.controlflow.hints !25

; <label>:24                                      ; preds = %0
  %25 = fmul fast float %21, %22
  %26 = fmul fast float %16, %22
  %27 = fmul fast float %17, %22
  br label %28

; <label>:28                                      ; preds = %24, %0
  %29 = phi float [ %25, %24 ], [ %21, %0 ]
  %30 = phi float [ %26, %24 ], [ %16, %0 ]
  %31 = phi float [ %27, %24 ], [ %17, %0 ]
  call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 0, float %29)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
  call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 1, float %30)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
  call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 2, float %31)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
  call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 3, float 1.000000e+00)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
  ret void
}

; Function Attrs: nounwind readnone
declare float @dx.op.loadInput.f32(i32, i32, i32, i8, i32) #0

; Function Attrs: nounwind
declare void @dx.op.storeOutput.f32(i32, i32, i32, i8, float) #1

; Function Attrs: nounwind readonly
declare %dx.types.ResRet.f32 @dx.op.sample.f32(i32, %dx.types.Handle, %dx.types.Handle, float, float, float, float, i32, i32, i32, float) #2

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
!dx.viewIdState = !{!13}
!dx.entryPoints = !{!14}

!0 = !{!"dxc(private) 1.9.0.15466 (main, 9a3e225da-dirty)"}
!1 = !{i32 1, i32 0}
!2 = !{i32 1, i32 10}
!3 = !{!"ps", i32 6, i32 0}
!4 = !{!5, null, !9, !11}
!5 = !{!6, !8}
!6 = !{i32 0, %"class.Texture2D<vector<float, 4> >"* undef, !"", i32 0, i32 0, i32 1, i32 2, i32 0, !7}
!7 = !{i32 0, i32 9}
!8 = !{i32 1, %"class.Texture2D<vector<float, 4> >"* undef, !"", i32 0, i32 1, i32 1, i32 2, i32 0, !7}
!9 = !{!10}
!10 = !{i32 0, %Grade* undef, !"", i32 0, i32 0, i32 1, i32 16, null}
!11 = !{!12}
!12 = !{i32 0, %struct.SamplerState* undef, !"", i32 0, i32 0, i32 1, i32 0, null}
!13 = !{[14 x i32] [i32 12, i32 4, i32 0, i32 0, i32 0, i32 0, i32 7, i32 7, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0]}
!14 = !{void ()* @main, !"main", !15, !4, null}
!15 = !{!16, !22, null}
!16 = !{!17, !19, !21}
!17 = !{i32 0, !"SV_Position", i8 9, i8 3, !18, i8 4, i32 1, i8 4, i32 0, i8 0, null}
!18 = !{i32 0}
!19 = !{i32 1, !"TEXCOORD", i8 9, i8 0, !18, i8 2, i32 1, i8 2, i32 1, i8 0, !20}
!20 = !{i32 3, i32 3}
!21 = !{i32 2, !"COLOR", i8 9, i8 0, !18, i8 2, i32 1, i8 4, i32 2, i8 0, null}
!22 = !{!23}
!23 = !{i32 0, !"SV_Target", i8 9, i8 16, !18, i8 0, i32 1, i8 4, i32 0, i8 0, !24}
!24 = !{i32 3, i32 15}
!25 = distinct !{!25, !"dx.controlflow.hints", i32 1}
;@ dxilkit-trailer 2
;@ name 0 b0 "Grade"
;@ name 0 s0 "lin"
;@ name 0 t0 "scene"
;@ name 1 t1 "bloom"
;@ shader pixel a3c2d383635d2af5 976c2959e3d5c6c5 0 4 0
;@ unedited 913242e181954607 ec9c425b4e28b908 fc19f528b616ab7d
;@ kinds "dx.temp" "dx.controlflow.hints" "dx.dbg.varlayout" "dx.break.br"
;@ container 0 00000000000000000000000000000000
;@ part SFI0 derived
;@ part ISG1 derived
;@ part OSG1 derived
;@ part PSV0 derived
;@ part STAT bytes 6f7a67a00a799057
;| YAAAAOcBAABEWElMAAEAABAAAACEBwAAQkPA3iEMAADeAQAAC4IgAAIAAAATAAAAB4EjkUHIBEkGEDI5kgGEDCUFCBkeBItigBhFAkKSC0LEEDIUOAgY
;| SwoyYohIkBQgQ0aIpQAZMkLkSA6QESPEUEFRgYzhg+WKBDFGBlEYAAAIAAAAG4zg/////wdAAqgNhPD/////AyBtMIb/////HwAJqABJGAAAAwAAABOC
;| YEIgTAgGAAAAAIkgAABPAAAAMiKICSBkhQQTI6SEBBMj44ShkBQSTIyMC4TETBCAwQhACQAKZgDmCMBgjgApxkAQREGQUQyAIIhiIOSm4fIn7CEkfyWk
;| lZj84rZRMQzDQFBxz3D5E/YQkh8CzbAQKFgKoxAMMwzDQBDEQM1Rw+VP2ENIPrdRxUpMfnHbiBiGYSjEQzAEQXMEQTEYoiAIiaaBgGEEYpipDcaBHcJh
;| HubBDWihHPCBHupBHspBDkiBD+yhHMaBHt5BHvjAHNjhHcKBHtgADOjAD8DAD/RAD9ohHeBhHn6BHvIBHsoBBcRMYjAO7BAO8zAPbkAL5YAP9FAP8lAO
;| ckAKfGAP5TAO9PAO8sAH5sAO7xAO9MAGYEAHfgAGfoAE6yJsGGEYrgAjYCCQoA203SRNESVMPgswz0JE7ARMBAoI6tKBAAAAABMUcsCHdGCHNmiHeWgD
;| csCHDa9QDm3QDnpQDm0AD3owB3KgB3MgB22QDnGgB3MgB22QDnigB3MgB22QDnFgB3owB3LQBukwB3KgB3MgB22QDnZAB3pgB3TQBuYQB3agB3MgB21g
;| DnMgB3owB3LQBuZgB3SgB3ZAB23gDnigB3FgB3owB3KgB3ZAB0OeAAgAAAAAAAAAAACGPAYQAAEAAAAAAAAADHkQIAAEAAAAAAAAABjyNEAADAAAAAAA
;| AAAw5IGAABgAAAAAAAAAYMgzAQEwAAAAAAAAAEAWCAAUAAAAMh6YFBkRTJCMCSZHxgRDIkpgBKAYiqAkCqQMyqE0CqM8CqkQqCiJMiiEEYAiKBCSaoCy
;| GQDaZgCImwEgbwaAvrEchgAAADgOAAAAAAAAAAB5GAAApAAAABoDTJBGAhNEOCDDG0OBk0uzC6MrSwGJcclxgXGJqaGxsQFBaQtLc2MByQmbKZORqSEL
;| ayFLk6PLS9kQBBMEwpggEMcGYSA2CARBAW5ugkAgG4YDISYImcZibqzMrWyCQCQTBELZIBDNhoRQFoIYGMJhIcb29ta2IRkUiBgGhnA2CE80QeA4Fkdy
;| YWRlEwRi2YAQE0UQQwVsCKwJgtdxYEtz24AQWEYQAwFsCLQNhARc2wRh20jQpbnRTRAIZoJANBMEKZsgEM4GBfE+AgyaJgzE4CNShgf3NlcnVzZBIJ4N
;| CEIGXxmAQdOEwYahGgMz2DAQ3RlMEARgA7BhINRADTYEa7BhGNKADSYIn7chcAMSbWFpblymrL6g3ubS6NLe3CYIxTRBKKgNATFBKKoJQmFtWIg4kIM5
;| oIM6GOqAsAOACFUR1tDTkxTRBKG4Ngjft2EZ8EAO7IAO8mDIg8EO9IDF0BPTk9SGheEDObADOsiDoQ4YOwA2DHewB33AZMrqiypM7qyMboJQYBMEAtog
;| fKGwYSH+QA5AgQ7sYKgDwg5EYUMwChsGPyAFYEORBnBQChxAREwuzG0MrWyOhhnbWxjdHIs0tzm6uQkCEdGYSzv7YiOjMZd29jVHN0EgJCJ0ZXhfbm9y
;| bRuYUxhQoUkFVVgFhhVawRWYKmxsdm0uaWRlbnRTgqAKGZ6LXZncXNqb25SAaEKG52IXxmZXJjclKOqQ4bnMoYWRlck1vZGVsU0JkDJkeC5yZXNvdXJj
;| ZXNTgq0SGZ4LXR5cWZCb2xtdGF3am9vcFOEM2KAOGZ6LXVrZXRLZFF0YXdmUwA3qkOG5lLnRyeVBvaW50c1NCUqhCxmey9hbnRtdmdzclMAVAAAAeRgA
;| AFkAAAAzCIAcxOEcZhQBPYhDOITDjEKAB3l4B3OYcQzmAA/tEA70gA4zDEIewsEdzqEcZjAFPYhDOISDG8wDPchDPYwDPcx4jHRwB3sIB3lIh3BwB3pw
;| A3Z4h3AghxnMEQ7skA7hMA9uMA/j8A7wUA4zEMQd3iEc2CEdwmEeZjCJO7yDO9BDObQDPLyDPIQDO8zwFHZgB3toBzdoh3JoBzeAh3CQh3BgB3YoB3b4
;| BXZ4h3eAh18Ih3EYh3KYh3mYgSzu8A7u4A71wA7sMANiyKEc5KEczKEc5KEc3GEcyiEcxIEdymEG1pBDOchDOZhDOchDObjDOJRDOIgDO5TDL7yDPPyC
;| O9QDO7DDDMQhB3xwA3ooh3aAhxnVQw744Abj8A7uQA/y8A7sYA7s8A734AbokA7uQA/zMCOCyAEf3IAcxOEc3MAewkEe2CEc8uEd6oEeZjAROeCDG4iD
;| PJRDOKyDG4iDPAAAAHEgAAAYAAAARrANl+88vhBQRUFEpQMMJWEAAuYXt20F0nD5zuMLEQFMRAg0w0JYwDRcvvP4iwMMYvNQk1/ctg1Aw+U7jy8BzLMQ
;| fnHbJlANl+88vjQ5EYFS00NNfnHbBkAwANIAAAAAAAAAAA==
;@ part HASH derived
;@ part DXIL module 24 da94339b87ac1fb9
;| YAAAABECAABEWElMAAEAABAAAAAgCAAAAAAAAAAAAAAAAAAA
;@ pin bd21ba7a88d20d3d
;@ end-of-trailer
