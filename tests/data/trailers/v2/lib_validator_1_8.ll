;
; Buffer Definitions:
;
; cbuffer Tint
; {
;
;   struct Tint
;   {
;
;       float4 color;                                 ; Offset:    0
;   
;   } Tint;                                           ; Offset:    0 Size:    16
;
; }
;
;
; Resource Bindings:
;
; Name                                 Type  Format         Dim      ID      HLSL Bind  Count
; ------------------------------ ---------- ------- ----------- ------- -------------- ------
; Tint                              cbuffer      NA          NA     CB0     cb0,space1     1
; scene                             texture     i32         ras      T0             t0     1
; output                                UAV     f32          2d      U0             u0     1
;
;
; Subobjects:
;
;  StateObjectConfig config = { STATE_OBJECT_FLAG_ALLOW_LOCAL_DEPENDENCIES_ON_EXTERNAL_DEFINITIONS | STATE_OBJECT_FLAG_ALLOW_EXTERNAL_DEPENDENCIES_ON_LOCAL_DEFINITIONS };
;  GlobalRootSignature globals = { <144 bytes> };
;  LocalRootSignature tint = { <48 bytes> };
;  LocalRootSignature sameBytes = { <48 bytes> };
;  LocalRootSignature nothing = { <24 bytes> };
;  SubobjectToExportsAssociation tinted = { "tint", { "Solid", "Cutout", "Volume", "Background" }  };
;  SubobjectToExportsAssociation byDefault = { "nothing", {  }  };
;  RaytracingShaderConfig sizes = { MaxPayloadSizeInBytes = 16, MaxAttributeSizeInBytes = 8 };
;  RaytracingPipelineConfig depth = { MaxTraceRecursionDepth = 1 };
;  HitGroup Solid = { HitGroupType = Triangle, Anyhit = "", Closesthit = "Paint", Intersection = "" };
;  HitGroup Cutout = { HitGroupType = Triangle, Anyhit = "Perforate", Closesthit = "Paint", Intersection = "" };
;  HitGroup Volume = { HitGroupType = ProceduralPrimitive, Anyhit = "Perforate", Closesthit = "Paint", Intersection = "Slab" };
;
target datalayout = "e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64-n8:16:32:64"
target triple = "dxil-ms-dx"

%struct.RaytracingAccelerationStructure = type { i32 }
%"class.RWTexture2D<vector<float, 4> >" = type { <4 x float> }
%Tint = type { <4 x float> }
%struct.Payload = type { <4 x float> }
%dx.types.Handle = type { i8* }
%struct.Hit = type { <2 x float> }
%dx.types.CBufRet.f32 = type { float, float, float, float }

@"\01?scene@@3URaytracingAccelerationStructure@@A" = external constant %struct.RaytracingAccelerationStructure, align 4
@"\01?output@@3V?$RWTexture2D@V?$vector@M$03@@@@A" = external constant %"class.RWTexture2D<vector<float, 4> >", align 4
@Tint = external constant %Tint

; Function Attrs: nounwind
define void @"\01?Generate@@YAXXZ"() #0 {
  %1 = load %struct.RaytracingAccelerationStructure, %struct.RaytracingAccelerationStructure* @"\01?scene@@3URaytracingAccelerationStructure@@A", align 4
  %2 = load %"class.RWTexture2D<vector<float, 4> >", %"class.RWTexture2D<vector<float, 4> >"* @"\01?output@@3V?$RWTexture2D@V?$vector@M$03@@@@A", align 4
  %3 = alloca %struct.Payload, align 8
  %4 = call i32 @dx.op.dispatchRaysIndex.i32(i32 145, i8 0)  ; DispatchRaysIndex(col)
  %5 = call i32 @dx.op.dispatchRaysIndex.i32(i32 145, i8 1)  ; DispatchRaysIndex(col)
  %6 = call i32 @dx.op.dispatchRaysIndex.i32(i32 145, i8 2)  ; DispatchRaysIndex(col)
  %7 = uitofp i32 %4 to float
  %8 = uitofp i32 %5 to float
  %9 = uitofp i32 %6 to float
  %10 = call %dx.types.Handle @dx.op.createHandleForLib.struct.RaytracingAccelerationStructure(i32 160, %struct.RaytracingAccelerationStructure %1)  ; CreateHandleForLib(Resource)
  %11 = getelementptr inbounds %struct.Payload, %struct.Payload* %3, i32 0, i32 0
  store <4 x float> zeroinitializer, <4 x float>* %11, align 8
  call void @dx.op.traceRay.struct.Payload(i32 157, %dx.types.Handle %10, i32 0, i32 255, i32 0, i32 1, i32 0, float %7, float %8, float %9, float 0.000000e+00, float 0.000000e+00, float 1.000000e+00, float 0.000000e+00, float 1.000000e+01, %struct.Payload* nonnull %3)  ; TraceRay(AccelerationStructure,RayFlags,InstanceInclusionMask,RayContributionToHitGroupIndex,MultiplierForGeometryContributionToShaderIndex,MissShaderIndex,Origin_X,Origin_Y,Origin_Z,TMin,Direction_X,Direction_Y,Direction_Z,TMax,payload)
  %12 = load <4 x float>, <4 x float>* %11, align 8
  %13 = call %dx.types.Handle @"dx.op.createHandleForLib.class.RWTexture2D<vector<float, 4> >"(i32 160, %"class.RWTexture2D<vector<float, 4> >" %2)  ; CreateHandleForLib(Resource)
  %14 = extractelement <4 x float> %12, i64 0
  %15 = extractelement <4 x float> %12, i64 1
  %16 = extractelement <4 x float> %12, i64 2
  %17 = extractelement <4 x float> %12, i64 3
  call void @dx.op.textureStore.f32(i32 67, %dx.types.Handle %13, i32 %4, i32 %5, i32 undef, float %14, float %15, float %16, float %17, i8 15)  ; TextureStore(srv,coord0,coord1,coord2,value0,value1,value2,value3,mask)
  ret void
}

; Function Attrs: nounwind
define void @"\01?Slab@@YAXXZ"() #0 {
  %1 = alloca %struct.Hit, align 8
  %2 = call float @dx.op.objectRayOrigin.f32(i32 149, i8 0)  ; ObjectRayOrigin(col)
  %3 = call float @dx.op.objectRayOrigin.f32(i32 149, i8 2)  ; ObjectRayOrigin(col)
  %4 = insertelement <2 x float> undef, float %2, i32 0
  %5 = insertelement <2 x float> %4, float %3, i32 1
  %6 = call float @dx.op.objectRayOrigin.f32(i32 149, i8 1)  ; ObjectRayOrigin(col)
  %7 = fsub fast float -0.000000e+00, %6
  %8 = call float @dx.op.objectRayDirection.f32(i32 150, i8 1)  ; ObjectRayDirection(col)
  %9 = fdiv fast float %7, %8
  %10 = getelementptr inbounds %struct.Hit, %struct.Hit* %1, i32 0, i32 0
  store <2 x float> %5, <2 x float>* %10, align 8
  %11 = call i1 @dx.op.reportHit.struct.Hit(i32 158, float %9, i32 0, %struct.Hit* nonnull %1)  ; ReportHit(THit,HitKind,Attributes)
  ret void
}

; Function Attrs: nounwind
define void @"\01?Perforate@@YAXUPayload@@UHit@@@Z"(%struct.Payload* noalias nocapture %p, %struct.Hit* nocapture readonly %hit) #0 {
  %1 = getelementptr inbounds %struct.Payload, %struct.Payload* %p, i32 0, i32 0
  %2 = load <4 x float>, <4 x float>* %1, align 4
  %3 = getelementptr inbounds %struct.Hit, %struct.Hit* %hit, i32 0, i32 0
  %4 = load <2 x float>, <2 x float>* %3, align 4, !tbaa !33
  %5 = extractelement <2 x float> %4, i32 0
  %6 = fmul fast float %5, 8.000000e+00
  %7 = extractelement <2 x float> %4, i32 1
  %8 = fmul fast float %7, 8.000000e+00
  %9 = call float @dx.op.unary.f32(i32 22, float %6)  ; Frc(value)
  %10 = call float @dx.op.unary.f32(i32 22, float %8)  ; Frc(value)
  %11 = fadd fast float %9, -5.000000e-01
  %12 = fadd fast float %10, -5.000000e-01
  %13 = fmul fast float %11, %11
  %14 = fmul fast float %12, %12
  %15 = fadd fast float %14, %13
  %16 = call float @dx.op.unary.f32(i32 24, float %15)  ; Sqrt(value)
  %17 = fcmp fast olt float %16, 0x3FD3333340000000
  br i1 %17, label %18, label %19

; <label>:18                                      ; preds = %0
  store <4 x float> %2, <4 x float>* %1, align 4
  call void @dx.op.ignoreHit(i32 155)  ; IgnoreHit()
  unreachable

; <label>:19                                      ; preds = %0
  store <4 x float> %2, <4 x float>* %1, align 4
  ret void
}

; Function Attrs: nounwind
define void @"\01?Paint@@YAXUPayload@@UHit@@@Z"(%struct.Payload* noalias nocapture %p, %struct.Hit* nocapture readonly %hit) #0 {
  %1 = load %Tint, %Tint* @Tint, align 4
  %2 = call %dx.types.Handle @dx.op.createHandleForLib.Tint(i32 160, %Tint %1)  ; CreateHandleForLib(Resource)
  %3 = call %dx.types.CBufRet.f32 @dx.op.cbufferLoadLegacy.f32(i32 59, %dx.types.Handle %2, i32 0)  ; CBufferLoadLegacy(handle,regIndex)
  %4 = extractvalue %dx.types.CBufRet.f32 %3, 0
  %5 = extractvalue %dx.types.CBufRet.f32 %3, 1
  %6 = extractvalue %dx.types.CBufRet.f32 %3, 2
  %7 = extractvalue %dx.types.CBufRet.f32 %3, 3
  %8 = getelementptr inbounds %struct.Hit, %struct.Hit* %hit, i32 0, i32 0
  %9 = load <2 x float>, <2 x float>* %8, align 4, !tbaa !33
  %10 = extractelement <2 x float> %9, i32 0
  %11 = extractelement <2 x float> %9, i32 1
  %12 = fmul fast float %10, %4
  %13 = fmul fast float %11, %5
  %14 = fmul fast float %10, %6
  %15 = fmul fast float %11, %7
  %16 = insertelement <4 x float> undef, float %12, i32 0
  %17 = insertelement <4 x float> %16, float %13, i32 1
  %18 = insertelement <4 x float> %17, float %14, i32 2
  %19 = insertelement <4 x float> %18, float %15, i32 3
  %20 = getelementptr inbounds %struct.Payload, %struct.Payload* %p, i32 0, i32 0
  store <4 x float> %19, <4 x float>* %20, align 4
  ret void
}

; Function Attrs: nounwind
define void @"\01?Background@@YAXUPayload@@@Z"(%struct.Payload* noalias nocapture %p) #0 {
  %1 = load %Tint, %Tint* @Tint, align 4
  %2 = call %dx.types.Handle @dx.op.createHandleForLib.Tint(i32 160, %Tint %1)  ; CreateHandleForLib(Resource)
  %3 = call %dx.types.CBufRet.f32 @dx.op.cbufferLoadLegacy.f32(i32 59, %dx.types.Handle %2, i32 0)  ; CBufferLoadLegacy(handle,regIndex)
  %4 = extractvalue %dx.types.CBufRet.f32 %3, 0
  %5 = insertelement <4 x float> undef, float %4, i64 0
  %6 = extractvalue %dx.types.CBufRet.f32 %3, 1
  %7 = insertelement <4 x float> %5, float %6, i64 1
  %8 = extractvalue %dx.types.CBufRet.f32 %3, 2
  %9 = insertelement <4 x float> %7, float %8, i64 2
  %10 = extractvalue %dx.types.CBufRet.f32 %3, 3
  %11 = insertelement <4 x float> %9, float %10, i64 3
  %12 = getelementptr inbounds %struct.Payload, %struct.Payload* %p, i32 0, i32 0
  store <4 x float> %11, <4 x float>* %12, align 4
  ret void
}

; Function Attrs: nounwind readnone
declare i32 @dx.op.dispatchRaysIndex.i32(i32, i8) #1

; Function Attrs: nounwind
declare void @dx.op.textureStore.f32(i32, %dx.types.Handle, i32, i32, i32, float, float, float, float, i8) #0

; Function Attrs: nounwind readnone
declare float @dx.op.objectRayDirection.f32(i32, i8) #1

; Function Attrs: nounwind readnone
declare float @dx.op.objectRayOrigin.f32(i32, i8) #1

; Function Attrs: nounwind
declare i1 @dx.op.reportHit.struct.Hit(i32, float, i32, %struct.Hit*) #0

; Function Attrs: nounwind readnone
declare float @dx.op.unary.f32(i32, float) #1

; Function Attrs: noreturn nounwind
declare void @dx.op.ignoreHit(i32) #2

; Function Attrs: nounwind readonly
declare %dx.types.CBufRet.f32 @dx.op.cbufferLoadLegacy.f32(i32, %dx.types.Handle, i32) #3

; Function Attrs: nounwind
declare void @dx.op.traceRay.struct.Payload(i32, %dx.types.Handle, i32, i32, i32, i32, i32, float, float, float, float, float, float, float, float, %struct.Payload*) #0

; Function Attrs: nounwind readonly
declare %dx.types.Handle @dx.op.createHandleForLib.Tint(i32, %Tint) #3

; Function Attrs: nounwind readonly
declare %dx.types.Handle @dx.op.createHandleForLib.struct.RaytracingAccelerationStructure(i32, %struct.RaytracingAccelerationStructure) #3

; Function Attrs: nounwind readonly
declare %dx.types.Handle @"dx.op.createHandleForLib.class.RWTexture2D<vector<float, 4> >"(i32, %"class.RWTexture2D<vector<float, 4> >") #3

attributes #0 = { nounwind }
attributes #1 = { nounwind readnone }
attributes #2 = { noreturn nounwind }
attributes #3 = { nounwind readonly }

!llvm.ident = !{!0}
!dx.version = !{!1}
!dx.valver = !{!2}
!dx.shaderModel = !{!3}
!dx.resources = !{!4}
!dx.typeAnnotations = !{!13}
!dx.entryPoints = !{!21, !22, !25, !27, !29, !31}

!0 = !{!"dxc(private) 1.9.0.15466 (main, 9a3e225da-dirty)"}
!1 = !{i32 1, i32 3}
!2 = !{i32 1, i32 8}
!3 = !{!"lib", i32 6, i32 3}
!4 = !{!5, !8, !11, null}
!5 = !{!6}
!6 = !{i32 0, %struct.RaytracingAccelerationStructure* @"\01?scene@@3URaytracingAccelerationStructure@@A", !"scene", i32 0, i32 0, i32 1, i32 16, i32 0, !7}
!7 = !{i32 0, i32 4}
!8 = !{!9}
!9 = !{i32 0, %"class.RWTexture2D<vector<float, 4> >"* @"\01?output@@3V?$RWTexture2D@V?$vector@M$03@@@@A", !"output", i32 0, i32 0, i32 1, i32 2, i1 false, i1 false, i1 false, !10}
!10 = !{i32 0, i32 9}
!11 = !{!12}
!12 = !{i32 0, %Tint* @Tint, !"Tint", i32 1, i32 0, i32 1, i32 16, null}
!13 = !{i32 1, void ()* @"\01?Generate@@YAXXZ", !14, void ()* @"\01?Slab@@YAXXZ", !14, void (%struct.Payload*, %struct.Hit*)* @"\01?Perforate@@YAXUPayload@@UHit@@@Z", !17, void (%struct.Payload*, %struct.Hit*)* @"\01?Paint@@YAXUPayload@@UHit@@@Z", !17, void (%struct.Payload*)* @"\01?Background@@YAXUPayload@@@Z", !20}
!14 = !{!15}
!15 = !{i32 1, !16, !16}
!16 = !{}
!17 = !{!15, !18, !19}
!18 = !{i32 2, !16, !16}
!19 = !{i32 0, !16, !16}
!20 = !{!15, !18}
!21 = !{null, !"", null, !4, null}
!22 = !{void (%struct.Payload*)* @"\01?Background@@YAXUPayload@@@Z", !"\01?Background@@YAXUPayload@@@Z", null, null, !23}
!23 = !{i32 8, i32 11, i32 6, i32 16, i32 5, !24}
!24 = !{i32 0}
!25 = !{void ()* @"\01?Generate@@YAXXZ", !"\01?Generate@@YAXXZ", null, null, !26}
!26 = !{i32 8, i32 7, i32 5, !24}
!27 = !{void (%struct.Payload*, %struct.Hit*)* @"\01?Paint@@YAXUPayload@@UHit@@@Z", !"\01?Paint@@YAXUPayload@@UHit@@@Z", null, null, !28}
!28 = !{i32 8, i32 10, i32 6, i32 16, i32 7, i32 8, i32 5, !24}
!29 = !{void (%struct.Payload*, %struct.Hit*)* @"\01?Perforate@@YAXUPayload@@UHit@@@Z", !"\01?Perforate@@YAXUPayload@@UHit@@@Z", null, null, !30}
!30 = !{i32 8, i32 9, i32 6, i32 16, i32 7, i32 8, i32 5, !24}
!31 = !{void ()* @"\01?Slab@@YAXXZ", !"\01?Slab@@YAXXZ", null, null, !32}
!32 = !{i32 8, i32 8, i32 5, !24}
!33 = !{!34, !34, i64 0}
!34 = !{!"omnipotent char", !35, i64 0}
!35 = !{!"Simple C/C++ TBAA"}
;@ dxilkit-trailer 2
;@ subobjects
;| StateObjectConfig config = { Flags = STATE_OBJECT_FLAG_ALLOW_LOCAL_DEPENDENCIES_ON_EXTERNAL_DEFINITIONS | STATE_OBJECT_FLAG_ALLOW_EXTERNAL_DEPENDENCIES_ON_LOCAL_DEFINITIONS };
;| GlobalRootSignature globals = { Version = 1.1,
;|   SRV(t0),
;|   DescriptorTable(UAV(u0)),
;|   StaticSampler(s0) };
;| LocalRootSignature tint = { Version = 1.1,
;|   RootFlags(LOCAL_ROOT_SIGNATURE),
;|   RootConstants(b0, num32BitConstants = 4, space = 1) };
;| LocalRootSignature sameBytes = { Version = 1.1,
;|   RootFlags(LOCAL_ROOT_SIGNATURE),
;|   RootConstants(b0, num32BitConstants = 4, space = 1) };
;| LocalRootSignature nothing = { Version = 1.1,
;|   RootFlags(LOCAL_ROOT_SIGNATURE) };
;| SubobjectToExportsAssociation tinted = { Subobject = "tint", Exports = { "Solid", "Cutout", "Volume", "Background" } };
;| SubobjectToExportsAssociation byDefault = { Subobject = "nothing", Exports = { } };
;| RaytracingShaderConfig sizes = { MaxPayloadSizeInBytes = 16, MaxAttributeSizeInBytes = 8 };
;| RaytracingPipelineConfig depth = { MaxTraceRecursionDepth = 1 };
;| HitGroup Solid = { HitGroupType = Triangle, Anyhit = "", Closesthit = "Paint", Intersection = "" };
;| HitGroup Cutout = { HitGroupType = Triangle, Anyhit = "Perforate", Closesthit = "Paint", Intersection = "" };
;| HitGroup Volume = { HitGroupType = ProceduralPrimitive, Anyhit = "Perforate", Closesthit = "Paint", Intersection = "Slab" };
;@ shader library - 83225e3a2c663235 0 0 12
;@ unedited ba5e129e21b99c5a ced2a6ceebd2ca51 45f91ef6d24b6ac8
;@ kinds "dx.dbg.varlayout" "dx.temp" "dx.break.br"
;@ container 0 signed
;@ part SFI0 derived
;@ part RDAT derived
;@ part STAT bytes 5f1dd8fb910d5a87
;| YwAGAJICAABEWElMAwEAABAAAAAwCgAAQkPA3iEMAACJAgAAC4IgAAIAAAATAAAAB4EjkUHIBEkGEDI5kgGEDCUFCBkeBItigBhFAkKSC0LEEDIUOAgY
;| SwoyYohIkBQgQ0aIpQAZMkLkSA6QESPEUEFRgYzhg+WKBDFGBlEYAAAOAAAAG4jg/////wdA2mAIAZAAywZjEIAFqDYYxP////8PgARQG4zi/////wcg
;| AqQNhvH/////AyABFQBJGAAABQAAABOCYMIgDMEEQQgmBMSEoJgQGAAAiSAAAEwAAAAyIogJIGSFBBMjpIQEEyPjhKGQFBJMjIwLhMRMEMTBHAEYnBlI
;| U0QJk78C2BQBAtIYmiAQCxEBE+I07BRRwkRFBAoACmYAhhGIYSYyGAd2CId5mAc3kIVboIVywAd6qAd5KAc5IAU+sIdyGAd6eAd54ANzYId3CAd6YAMw
;| oAM/AAM/QAFBxREt0kwoIOgYAShBQso50hRRwuSnALY4wIACgphhBGE4RZoiSpj8EJlQ4NBThqSBKCpC0tA0R4CUAQAqsqi6Z7j8CXsIyQ+BZlgIFGBl
;| SYAMAIBhGIaKtDIMQEXcHEFQCg8YAIi+MgzAQGEREoDGo4bLn7CHkHxuo4qVmPzithExDMNQiBLIADJLlAAZAAAAMAzDMAzD0BBahgw4SC1DBgTEliED
;| CnIHAgAAExRywId0YIc2aId5aANywIcNr1AObdAOelAObQAPejAHcqAHcyAHbZAOcaAHcyAHbZAOeKAHcyAHbZAOcWAHejAHctAG6TAHcqAHcyAHbZAO
;| dkAHemAHdNAG5hAHdqAHcyAHbWAOcyAHejAHctAG5mAHdKAHdkAHbeAOeKAHcWAHejAHcqAHdkAHOg9kkCEjRUQAZgDA7ACA+QEADHkUIAACAAAAAAAA
;| ABjyKEAABAAAAAAAAAAw5ImAABAAAAAAAAAAYMgTAQEgAAAAAAAAAMCQZwICYAAAAAAAAACAIY8FBAABAAAAAAAAAEMeDQiAAAAAAAAAAACGPBwQAAQA
;| AAAAAAAADHk4IAAIAAAAAAAAABjyfEAABAAAAAAAAAAw5AkDIAAIAAAAAAAAABjyjAEQAAUAAAAAAAAADHnMAAgAAwAAAAAAAACGPGgABEAAAAAAAAAA
;| AEMeNQACwAAAAAAAAACAIQ8bAAFgAAAAAAAAAMCQxw2AADAAAAAAAAAAIAsEAA8AAAAyHpgYGRFMkIwJJkfGBEMCSqAMRgCKoUAKoQhKohxKoyDKohSK
;| olBKN4C8GhgBoGcGgJgZADpmAAAAAAB5GAAAwgAAABoDTJBGAhNEOCDDG0OBk0uzC6MrSwGJcclxgXGJqaGxsQFBaQtLc2MByQmbKZORqSELayFLk6PL
;| S9kQBBMEgJogANUGYSAmCIC1QTAMDmxpYhME4NowIAkxQRAAFnNjZW5lEwQAmyAA2QbBcDYkxsIYxtAYz4YAmiAYAY23Ojq4OroJAqBNELwymCAA2wbB
;| sDYshjQZxkBVVXVtCLAJAiKQoEpzo9uAGNo2GEMDbAi4DUSUdcAEgTkDFmNvbG9yEwSAmyAA3QYkAQPCCANLDJwNQjMGE4THDCYIgEehzm4DkpwBYYSB
;| JQbUBsEM0GCCcKDBBMEjgw1KAgaEEQaWtQZi4GwQGjbYcBgfGZRBGqhBG0wQlmEDsGEY4AAONgRxMEFYiAmCVGwYKDiAgw2DAQdwsGGIgzqwgwmCZEwQ
;| qGODEAd1sGEZ3kAO5kAO6OAO8OAO8kAPCGwoAD4APIBdwI9Q2NjamdxbnRsZEFBWEFYVVFge21sYGRAQkNYEAfgmCAAYbAiMDYYZ/EHSgEIobCjywA8A
;| QBQYBfwclbmVyYXRlQEBZQVhYWltIMwgDEAhFDYUb0AKAFAK9AJ+oMLS3OiAgLKCsKqgwvLY3sLIgICqkNLogICAtCYIQBhsQMwAFZImDMwAFEJhQ4EH
;| pwAAqUAxCPiBKpMze5MLoysDAsoKwqqCCstjewsjAwKqQkqjAwIC0tqAmIGVNGFgBqAQChsKOlgFAGAFNgE/U2xhYkBAWUFYWFobCDMwA1AIhQ3FHLgC
;| ALwCETG5MLcxtLI5GmZsb2F0cxMEQAxYpLnN0c1NEIAxYEJXhvc1R/cmV7YBiYVBFmaBFmrBFoYqbGx2bS5pZGVudFOCoAoZnotdmdxc2pvblIBoQobn
;| YhfGZlcmNyUw6pDhucyhhZGVyTW9kZWxTQmSMmR4LnJlc291cmNlc1OCrhIZngtdHlxZkJvbG10YXdqb29wUoQ30oA4ZnkuZG51cHtRbmhvd3BSDD0Sh
;| FFKBFV6hCxmey9hbnRtdmdzclMAWAAAAeRgAAFEAAAAzCIAcxOEcZhQBPYhDOITDjEKAB3l4B3OYcQzmAA/tEA70gA4zDEIewsEdzqEcZjAFPYhDOISD
;| G8wDPchDPYwDPcx4jHRwB3sIB3lIh3BwB3pwA3Z4h3AghxnMEQ7skA7hMA9uMA/j8A7wUA4zEMQd3iEc2CEdwmEeZjCJO7yDO9BDObQDPLyDPIQDO8zw
;| FHZgB3toBzdoh3JoBzeAh3CQh3BgB3YoB3b4BXZ4h3eAh18Ih3EYh3KYh3mYgSzu8A7u4A71wA7sMANiyKEc5KEczKEc5KEc3GEcyiEcxIEdymEG1pBD
;| OchDOZhDOchDObjDOJRDOIgDO5TDL7yDPPyCO9QDO7DDjMghB3xwA3IQh3NwA3sIB3lgh3DIh3eoB3qYgTzkgA9uQA/l0A7wMIOByAEf3EAc5KEcwmEd
;| 3EAc5AEAAABxIAAAgwAAAHXQBX7C8Hh9lr/rbjIQmA1iq9Bwnv0Ok4FAoLYGosDvWHaX5WF6GQjMBrFYbRl4gR80nHbTgcBsEFuFhvPsd5gMBFaRaToQ
;| CNRWgRgEftCy3PyWh+llIDAbxFah4Tz7HSYDgVVkmg4EArVF0AR+U3ZYDARmg1istgLaIPB71+nwOh0InFl/JOmVWsbT6/KyjAi0/kj28pj+lgObJNgM
;| CAQCgwXQBoHffFx2l4HAWVUaztPl4XHafQ6Ox2V2WR6mp9/uKV1eH9Pr8jIQGDQBokWayR624fKdxxcCqiiIqHSAoSQMQMD84rYtohsu33l8ISKAiQiB
;| ZliIz4lKJPBbpJlqog/IeNcb7hrLy2F6GRl2k9ll41vOTItdY3Z4PndJr9Qynl6Xl2VEnr08pr/lPDP7HaazQDQfyGcSfzBcvvP4QkQAExECzbAQnxOV
;| SOBLU0QJk78C2BQBAtIYmiAQCxEBE+I07BRRwkRFhCFsw+U7jz8g0gNMwrECmCQ2A3H5yG2bwzNcvvP4iNE4EREikylww+U7j+8ECSFMK4B1SEQIE+I0
;| fnHbtpANl+88vhMkhDCtAIZGiIE0fnHbxqANl+88fkQ8TjSFyORLU0QJkx8ikyVYw+U7jz8R10RFBDs5EeEXt20Q3XD5zuNPESAQK4D50hRRwuSnALY4
;| wGANz3D5zuNTDRBhfnHbAAAAAAAAAA==
;@ part DXIL module
;@ pin 7ea2157904d9e0d7
;@ end-of-trailer
