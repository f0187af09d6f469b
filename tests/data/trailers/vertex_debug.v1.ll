;
; Note: shader requires additional functionality:
;       UAVs at every shader stage
;
;
; Input signature:
;
; Name                 Index   Mask Register SysValue  Format   Used
; -------------------- ----- ------ -------- -------- ------- ------
; SV_InstanceID            0   x           0   INSTID    uint   x   
;
;
; Output signature:
;
; Name                 Index   Mask Register SysValue  Format   Used
; -------------------- ----- ------ -------- -------- ------- ------
; SV_Position              0   xyzw        0      POS   float   xyzw
;
; shader debug name: 523c28cd791c1de468b8f6f7cb4953c8.pdb
; shader hash: 523c28cd791c1de468b8f6f7cb4953c8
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
; SigOutputElements: 1
; SigPatchConstOrPrimElements: 0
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
; SV_InstanceID            0                              
;
; Output signature:
;
; Name                 Index             InterpMode DynIdx
; -------------------- ----- ---------------------- ------
; SV_Position              0          noperspective       
;
; Buffer Definitions:
;
; cbuffer Defaults
; {
;
;   struct Defaults
;   {
;
;       struct struct.Packed
;       {
;
;           uint ;                                    ; Offset:    0
;           int ;                                     ; Offset:    4
;           float scale;                              ; Offset:    8
;       
;       } fallback;                                   ; Offset:    0
;
;   
;   } Defaults;                                       ; Offset:    0 Size:    12
;
; }
;
; Resource bind info for items
; {
;
;   struct struct.Packed
;   {
;
;       uint ;                                        ; Offset:    0
;       int ;                                         ; Offset:    4
;       float scale;                                  ; Offset:    8
;   
;   } $Element;                                       ; Offset:    0 Size:    12
;
; }
;
; Resource bind info for updated
; {
;
;   struct struct.Packed
;   {
;
;       uint ;                                        ; Offset:    0
;       int ;                                         ; Offset:    4
;       float scale;                                  ; Offset:    8
;   
;   } $Element;                                       ; Offset:    0 Size:    12
;
; }
;
;
; Resource Bindings:
;
; Name                                 Type  Format         Dim      ID      HLSL Bind  Count
; ------------------------------ ---------- ------- ----------- ------- -------------- ------
; Defaults                          cbuffer      NA          NA     CB0            cb0     1
; items                             texture  struct         r/o      T0             t0     1
; updated                               UAV  struct         r/w      U0             u0     1
;
;
; ViewId state:
;
; Number of inputs: 1, outputs: 4
; Outputs dependent on ViewId: {  }
; Inputs contributing to computation of Outputs:
;   output 0 depends on inputs: { 0 }
;   output 1 depends on inputs: { 0 }
;   output 2 depends on inputs: { 0 }
;   output 3 depends on inputs: { 0 }
;
target datalayout = "e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64-n8:16:32:64"
target triple = "dxil-ms-dx"

%dx.types.Handle = type { i8* }
%dx.types.ResBind = type { i32, i32, i32, i8 }
%dx.types.ResourceProperties = type { i32, i32 }
%dx.types.ResRet.i32 = type { i32, i32, i32, i32, i32 }
%dx.types.ResRet.f32 = type { float, float, float, float, i32 }
%dx.types.CBufRet.i32 = type { i32, i32, i32, i32 }
%dx.types.CBufRet.f32 = type { float, float, float, float }
%"class.StructuredBuffer<Packed>" = type { %struct.Packed }
%struct.Packed = type { i32, i32, float }
%"class.RWStructuredBuffer<Packed>" = type { %struct.Packed }
%Defaults = type { %struct.Packed }

@dx.nothing.a = internal constant [1 x i32] zeroinitializer

define void @main() {
  %updated_UAV_structbuf = call %dx.types.Handle @dx.op.createHandleFromBinding(i32 217, %dx.types.ResBind { i32 0, i32 0, i32 0, i8 1 }, i32 0, i1 false), !dbg !110 ; line:34 col:14  ; CreateHandleFromBinding(bind,index,nonUniformIndex)
  %items_texture_structbuf = call %dx.types.Handle @dx.op.createHandleFromBinding(i32 217, %dx.types.ResBind zeroinitializer, i32 0, i1 false), !dbg !110 ; line:34 col:14  ; CreateHandleFromBinding(bind,index,nonUniformIndex)
  %Defaults_cbuffer = call %dx.types.Handle @dx.op.createHandleFromBinding(i32 217, %dx.types.ResBind { i32 0, i32 0, i32 0, i8 2 }, i32 0, i1 false), !dbg !110 ; line:34 col:14  ; CreateHandleFromBinding(bind,index,nonUniformIndex)
  %1 = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %Defaults_cbuffer, %dx.types.ResourceProperties { i32 13, i32 12 })  ; AnnotateHandle(res,props)  resource: CBuffer
  %2 = call i32 @dx.op.loadInput.i32(i32 4, i32 0, i32 0, i8 0, i32 undef)  ; LoadInput(inputSigId,rowIndex,colIndex,gsVertexAxis)
  call void @llvm.dbg.value(metadata i32 %2, i64 0, metadata !111, metadata !112), !dbg !113 ; var:"id" !DIExpression() func:"main"
  %3 = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %items_texture_structbuf, %dx.types.ResourceProperties { i32 524, i32 12 }), !dbg !110 ; line:34 col:14  ; AnnotateHandle(res,props)  resource: StructuredBuffer<stride=12>
  %4 = load i32, i32* getelementptr inbounds ([1 x i32], [1 x i32]* @dx.nothing.a, i32 0, i32 0), !dbg !110 ; line:34 col:14
  %RawBufferLoad2 = call %dx.types.ResRet.i32 @dx.op.rawBufferLoad.i32(i32 139, %dx.types.Handle %3, i32 %2, i32 0, i8 1, i32 4), !dbg !110 ; line:34 col:14  ; RawBufferLoad(srv,index,elementOffset,mask,alignment)
  %5 = extractvalue %dx.types.ResRet.i32 %RawBufferLoad2, 0, !dbg !110 ; line:34 col:14
  call void @llvm.dbg.value(metadata i32 %5, i64 0, metadata !114, metadata !115), !dbg !116 ; var:"p" !DIExpression(DW_OP_bit_piece, 0, 32) func:"main"
  %RawBufferLoad1 = call %dx.types.ResRet.i32 @dx.op.rawBufferLoad.i32(i32 139, %dx.types.Handle %3, i32 %2, i32 4, i8 1, i32 4), !dbg !110 ; line:34 col:14  ; RawBufferLoad(srv,index,elementOffset,mask,alignment)
  %6 = extractvalue %dx.types.ResRet.i32 %RawBufferLoad1, 0, !dbg !110 ; line:34 col:14
  call void @llvm.dbg.value(metadata i32 %6, i64 0, metadata !114, metadata !117), !dbg !116 ; var:"p" !DIExpression(DW_OP_bit_piece, 32, 32) func:"main"
  %RawBufferLoad = call %dx.types.ResRet.f32 @dx.op.rawBufferLoad.f32(i32 139, %dx.types.Handle %3, i32 %2, i32 8, i8 1, i32 4), !dbg !110 ; line:34 col:14  ; RawBufferLoad(srv,index,elementOffset,mask,alignment)
  %7 = extractvalue %dx.types.ResRet.f32 %RawBufferLoad, 0, !dbg !110 ; line:34 col:14
  call void @llvm.dbg.value(metadata float %7, i64 0, metadata !114, metadata !118), !dbg !116 ; var:"p" !DIExpression(DW_OP_bit_piece, 64, 32) func:"main"
  %8 = lshr i32 %5, 22, !dbg !119 ; line:35 col:9
  %9 = and i32 %8, 3, !dbg !119 ; line:35 col:9
  %10 = icmp eq i32 %9, 2, !dbg !121 ; line:35 col:14
  %11 = icmp ne i1 %10, false, !dbg !121 ; line:35 col:14
  %12 = icmp ne i1 %11, false, !dbg !121 ; line:35 col:14
  br i1 %12, label %13, label %23, !dbg !122 ; line:35 col:7

; <label>:13                                      ; preds = %0
  %14 = call %dx.types.CBufRet.i32 @dx.op.cbufferLoadLegacy.i32(i32 59, %dx.types.Handle %1, i32 0), !dbg !123 ; line:36 col:25  ; CBufferLoadLegacy(handle,regIndex)
  %15 = extractvalue %dx.types.CBufRet.i32 %14, 0, !dbg !123 ; line:36 col:25
  %16 = ashr i32 %15, 24, !dbg !123 ; line:36 col:25
  %17 = sub nsw i32 %16, 3, !dbg !124 ; line:36 col:32
  %18 = and i32 %17, 255, !dbg !125 ; line:36 col:14
  %19 = shl i32 %18, 24, !dbg !125 ; line:36 col:14
  %20 = and i32 %5, 16777215, !dbg !125 ; line:36 col:14
  %21 = or i32 %20, %19, !dbg !125 ; line:36 col:14
  %22 = load i32, i32* getelementptr inbounds ([1 x i32], [1 x i32]* @dx.nothing.a, i32 0, i32 0), !dbg !125 ; line:36 col:14
  call void @llvm.dbg.value(metadata i32 %21, i64 0, metadata !114, metadata !115), !dbg !116 ; var:"p" !DIExpression(DW_OP_bit_piece, 0, 32) func:"main"
  br label %23, !dbg !126 ; line:36 col:5

; <label>:23                                      ; preds = %13, %0
  %p.0.0 = phi i32 [ %21, %13 ], [ %5, %0 ]
  call void @llvm.dbg.value(metadata i32 %p.0.0, i64 0, metadata !114, metadata !115), !dbg !116 ; var:"p" !DIExpression(DW_OP_bit_piece, 0, 32) func:"main"
  %24 = call %dx.types.CBufRet.i32 @dx.op.cbufferLoadLegacy.i32(i32 59, %dx.types.Handle %1, i32 0), !dbg !127 ; line:37 col:23  ; CBufferLoadLegacy(handle,regIndex)
  %25 = extractvalue %dx.types.CBufRet.i32 %24, 1, !dbg !127 ; line:37 col:23
  %26 = lshr i32 %25, 8, !dbg !127 ; line:37 col:23
  %27 = and i32 %26, 1048575, !dbg !127 ; line:37 col:23
  %28 = lshr i32 %6, 8, !dbg !128 ; line:37 col:11
  %29 = and i32 %28, 1048575, !dbg !128 ; line:37 col:11
  %30 = add i32 %29, %27, !dbg !128 ; line:37 col:11
  %31 = and i32 %30, 1048575, !dbg !128 ; line:37 col:11
  %32 = shl i32 %31, 8, !dbg !128 ; line:37 col:11
  %33 = and i32 %6, -268435201, !dbg !128 ; line:37 col:11
  %34 = or i32 %33, %32, !dbg !128 ; line:37 col:11
  %35 = load i32, i32* getelementptr inbounds ([1 x i32], [1 x i32]* @dx.nothing.a, i32 0, i32 0), !dbg !128 ; line:37 col:11
  call void @llvm.dbg.value(metadata i32 %34, i64 0, metadata !114, metadata !117), !dbg !116 ; var:"p" !DIExpression(DW_OP_bit_piece, 32, 32) func:"main"
  %36 = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %updated_UAV_structbuf, %dx.types.ResourceProperties { i32 4620, i32 12 }), !dbg !129 ; line:38 col:3  ; AnnotateHandle(res,props)  resource: RWStructuredBuffer<stride=12>
  %37 = load i32, i32* getelementptr inbounds ([1 x i32], [1 x i32]* @dx.nothing.a, i32 0, i32 0), !dbg !130 ; line:38 col:17
  call void @dx.op.rawBufferStore.i32(i32 140, %dx.types.Handle %36, i32 %2, i32 0, i32 %p.0.0, i32 undef, i32 undef, i32 undef, i8 1, i32 4), !dbg !130 ; line:38 col:17  ; RawBufferStore(uav,index,elementOffset,value0,value1,value2,value3,mask,alignment)
  call void @dx.op.rawBufferStore.i32(i32 140, %dx.types.Handle %36, i32 %2, i32 4, i32 %34, i32 undef, i32 undef, i32 undef, i8 1, i32 4), !dbg !130 ; line:38 col:17  ; RawBufferStore(uav,index,elementOffset,value0,value1,value2,value3,mask,alignment)
  call void @dx.op.rawBufferStore.f32(i32 140, %dx.types.Handle %36, i32 %2, i32 8, float %7, float undef, float undef, float undef, i8 1, i32 4), !dbg !130 ; line:38 col:17  ; RawBufferStore(uav,index,elementOffset,value0,value1,value2,value3,mask,alignment)
  %38 = ashr i32 %p.0.0, 24, !dbg !131 ; line:39 col:16
  %39 = load i32, i32* getelementptr inbounds ([1 x i32], [1 x i32]* @dx.nothing.a, i32 0, i32 0), !dbg !132 ; line:39 col:13
  call void @llvm.dbg.value(metadata i32 %38, i64 0, metadata !133, metadata !112), !dbg !134 ; var:"a" !DIExpression() func:"main"
  call void @llvm.dbg.value(metadata i32 %38, i64 0, metadata !135, metadata !112), !dbg !136 ; var:"this" !DIExpression() func:"operator+"
  %40 = shl i32 %34, 27, !dbg !138 ; line:39 col:32
  %41 = ashr i32 %40, 27, !dbg !138 ; line:39 col:32
  %42 = load i32, i32* getelementptr inbounds ([1 x i32], [1 x i32]* @dx.nothing.a, i32 0, i32 0), !dbg !139 ; line:39 col:29
  call void @llvm.dbg.value(metadata i32 %41, i64 0, metadata !140, metadata !112), !dbg !141 ; var:"b" !DIExpression() func:"main"
  call void @llvm.dbg.value(metadata i32 %41, i64 0, metadata !142, metadata !112), !dbg !143 ; var:"other" !DIExpression() func:"operator+"
  %43 = load i32, i32* getelementptr inbounds ([1 x i32], [1 x i32]* @dx.nothing.a, i32 0, i32 0), !dbg !144 ; line:40 col:17
  %44 = add nsw i32 %38, %41, !dbg !145 ; line:23 col:20
  %45 = load i32, i32* getelementptr inbounds ([1 x i32], [1 x i32]* @dx.nothing.a, i32 0, i32 0), !dbg !146 ; line:23 col:15
  call void @llvm.dbg.value(metadata i32 %44, i64 0, metadata !147, metadata !112), !dbg !148 ; var:"sum" !DIExpression() func:"main"
  call void @llvm.dbg.value(metadata i32 %44, i64 0, metadata !149, metadata !112), !dbg !150 ; var:"r" !DIExpression() func:"operator+"
  call void @llvm.dbg.value(metadata i32 %44, i64 0, metadata !151, metadata !112), !dbg !152 ; var:"this" !DIExpression() func:"operator[]"
  %46 = load i32, i32* getelementptr inbounds ([1 x i32], [1 x i32]* @dx.nothing.a, i32 0, i32 0), !dbg !154 ; line:24 col:5
  %47 = and i32 %p.0.0, 2047, !dbg !155 ; line:41 col:19
  %48 = uitofp i32 %47 to float, !dbg !156 ; line:41 col:17
  %49 = lshr i32 %p.0.0, 11, !dbg !157 ; line:41 col:24
  %50 = and i32 %49, 2047, !dbg !157 ; line:41 col:24
  %51 = uitofp i32 %50 to float, !dbg !158 ; line:41 col:22
  %52 = load i32, i32* getelementptr inbounds ([1 x i32], [1 x i32]* @dx.nothing.a, i32 0, i32 0), !dbg !159 ; line:41 col:27
  call void @llvm.dbg.value(metadata i32 4, i64 0, metadata !160, metadata !112), !dbg !161 ; var:"fractionBits" !DIExpression() func:"operator[]"
  %53 = sitofp i32 %44 to float, !dbg !162 ; line:26 col:48
  %54 = fdiv fast float %53, 1.600000e+01, !dbg !163 ; line:26 col:52
  %55 = load i32, i32* getelementptr inbounds ([1 x i32], [1 x i32]* @dx.nothing.a, i32 0, i32 0), !dbg !164 ; line:26 col:41
  %56 = call %dx.types.CBufRet.f32 @dx.op.cbufferLoadLegacy.f32(i32 59, %dx.types.Handle %1, i32 0), !dbg !165 ; line:41 col:54  ; CBufferLoadLegacy(handle,regIndex)
  %57 = extractvalue %dx.types.CBufRet.f32 %56, 2, !dbg !165 ; line:41 col:54
  %58 = fmul fast float %7, %57, !dbg !166 ; line:41 col:43
  %59 = load i32, i32* getelementptr inbounds ([1 x i32], [1 x i32]* @dx.nothing.a, i32 0, i32 0), !dbg !167 ; line:41 col:3
  call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 0, float %48), !dbg !167 ; line:41 col:3  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
  call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 1, float %51), !dbg !167 ; line:41 col:3  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
  call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 2, float %54), !dbg !167 ; line:41 col:3  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
  call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 3, float %58), !dbg !167 ; line:41 col:3  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
  ret void, !dbg !167 ; line:41 col:3
}

; Function Attrs: nounwind readnone
declare void @llvm.dbg.value(metadata, i64, metadata, metadata) #0

; Function Attrs: nounwind readnone
declare i32 @dx.op.loadInput.i32(i32, i32, i32, i8, i32) #0

; Function Attrs: nounwind
declare void @dx.op.storeOutput.f32(i32, i32, i32, i8, float) #1

; Function Attrs: nounwind
declare void @dx.op.rawBufferStore.f32(i32, %dx.types.Handle, i32, i32, float, float, float, float, i8, i32) #1

; Function Attrs: nounwind
declare void @dx.op.rawBufferStore.i32(i32, %dx.types.Handle, i32, i32, i32, i32, i32, i32, i8, i32) #1

; Function Attrs: nounwind readonly
declare %dx.types.ResRet.f32 @dx.op.rawBufferLoad.f32(i32, %dx.types.Handle, i32, i32, i8, i32) #2

; Function Attrs: nounwind readonly
declare %dx.types.ResRet.i32 @dx.op.rawBufferLoad.i32(i32, %dx.types.Handle, i32, i32, i8, i32) #2

; Function Attrs: nounwind readonly
declare %dx.types.CBufRet.f32 @dx.op.cbufferLoadLegacy.f32(i32, %dx.types.Handle, i32) #2

; Function Attrs: nounwind readonly
declare %dx.types.CBufRet.i32 @dx.op.cbufferLoadLegacy.i32(i32, %dx.types.Handle, i32) #2

; Function Attrs: nounwind readnone
declare %dx.types.Handle @dx.op.annotateHandle(i32, %dx.types.Handle, %dx.types.ResourceProperties) #0

; Function Attrs: nounwind readnone
declare %dx.types.Handle @dx.op.createHandleFromBinding(i32, %dx.types.ResBind, i32, i1) #0

attributes #0 = { nounwind readnone }
attributes #1 = { nounwind }
attributes #2 = { nounwind readonly }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!58, !59}
!llvm.ident = !{!60}
!dx.source.contents = !{!61}
!dx.source.defines = !{!53}
!dx.source.mainFileName = !{!62}
!dx.source.args = !{!63}
!dx.version = !{!64}
!dx.valver = !{!65}
!dx.shaderModel = !{!66}
!dx.resources = !{!67}
!dx.typeAnnotations = !{!75, !96}
!dx.viewIdState = !{!99}
!dx.entryPoints = !{!100}

!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus, file: !1, producer: "dxc(private) 1.9.0.15466 (main, 9a3e225da-dirty)", isOptimized: false, runtimeVersion: 0, emissionKind: 1, enums: !2, retainedTypes: !10, subprograms: !23, globals: !39)
!1 = !DIFile(filename: "vs_bitfields.hlsl", directory: "")
!2 = !{!3}
!3 = !DICompositeType(tag: DW_TAG_enumeration_type, name: "Kind", file: !1, line: 6, baseType: !4, size: 32, align: 32, elements: !6)
!4 = !DIDerivedType(tag: DW_TAG_typedef, name: "uint", file: !1, line: 29, baseType: !5)
!5 = !DIBasicType(name: "unsigned int", size: 32, align: 32, encoding: DW_ATE_unsigned)
!6 = !{!7, !8, !9}
!7 = !DIEnumerator(name: "Rock", value: 0)
!8 = !DIEnumerator(name: "Tree", value: 1)
!9 = !DIEnumerator(name: "House", value: 2)
!10 = !{!11, !15}
!11 = !DIDerivedType(tag: DW_TAG_typedef, name: "float4", file: !1, line: 29, baseType: !12)
!12 = !DICompositeType(tag: DW_TAG_class_type, name: "vector<float, 4>", file: !1, line: 29, size: 128, align: 32, elements: !13, templateParams: !19)
!13 = !{!14, !16, !17, !18}
!14 = !DIDerivedType(tag: DW_TAG_member, name: "x", scope: !12, file: !1, line: 29, baseType: !15, size: 32, align: 32, flags: DIFlagPublic)
!15 = !DIBasicType(name: "float", size: 32, align: 32, encoding: DW_ATE_float)
!16 = !DIDerivedType(tag: DW_TAG_member, name: "y", scope: !12, file: !1, line: 29, baseType: !15, size: 32, align: 32, offset: 32, flags: DIFlagPublic)
!17 = !DIDerivedType(tag: DW_TAG_member, name: "z", scope: !12, file: !1, line: 29, baseType: !15, size: 32, align: 32, offset: 64, flags: DIFlagPublic)
!18 = !DIDerivedType(tag: DW_TAG_member, name: "w", scope: !12, file: !1, line: 29, baseType: !15, size: 32, align: 32, offset: 96, flags: DIFlagPublic)
!19 = !{!20, !21}
!20 = !DITemplateTypeParameter(name: "element", type: !15)
!21 = !DITemplateValueParameter(name: "element_count", type: !22, value: i32 4)
!22 = !DIBasicType(name: "int", size: 32, align: 32, encoding: DW_ATE_signed)
!23 = !{!24, !27, !38}
!24 = !DISubprogram(name: "main", scope: !1, file: !1, line: 33, type: !25, isLocal: false, isDefinition: true, scopeLine: 33, flags: DIFlagPrototyped, isOptimized: false, function: void ()* @main)
!25 = !DISubroutineType(types: !26)
!26 = !{!11, !4}
!27 = !DISubprogram(name: "operator+", linkageName: "\01??HFixed@@QAA?AU0@U0@@Z", scope: !28, file: !1, line: 22, type: !32, isLocal: false, isDefinition: true, scopeLine: 22, flags: DIFlagPrototyped, isOptimized: false, declaration: !31)
!28 = !DICompositeType(tag: DW_TAG_structure_type, name: "Fixed", file: !1, line: 19, size: 32, align: 32, elements: !29)
!29 = !{!30, !31, !35}
!30 = !DIDerivedType(tag: DW_TAG_member, name: "raw", scope: !28, file: !1, line: 20, baseType: !22, size: 32, align: 32)
!31 = !DISubprogram(name: "operator+", linkageName: "\01??HFixed@@QAA?AU0@U0@@Z", scope: !28, file: !1, line: 22, type: !32, isLocal: false, isDefinition: false, scopeLine: 22, flags: DIFlagPrototyped, isOptimized: false)
!32 = !DISubroutineType(types: !33)
!33 = !{!28, !34, !28}
!34 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !28, flags: DIFlagArtificial | DIFlagObjectPointer)
!35 = !DISubprogram(name: "operator[]", linkageName: "\01??AFixed@@QAAMI@Z", scope: !28, file: !1, line: 26, type: !36, isLocal: false, isDefinition: false, scopeLine: 26, flags: DIFlagPrototyped, isOptimized: false)
!36 = !DISubroutineType(types: !37)
!37 = !{!15, !34, !4}
!38 = !DISubprogram(name: "operator[]", linkageName: "\01??AFixed@@QAAMI@Z", scope: !28, file: !1, line: 26, type: !36, isLocal: false, isDefinition: true, scopeLine: 26, flags: DIFlagPrototyped, isOptimized: false, declaration: !35)
!39 = !{!40, !51, !56}
!40 = !DIGlobalVariable(name: "fallback", linkageName: "\01?fallback@Defaults@@3UPacked@@B", scope: !0, file: !1, line: 29, type: !41, isLocal: false, isDefinition: true)
!41 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !42)
!42 = !DICompositeType(tag: DW_TAG_structure_type, name: "Packed", file: !1, line: 8, size: 96, align: 32, elements: !43)
!43 = !{!44, !45, !46, !47, !48, !49, !50}
!44 = !DIDerivedType(tag: DW_TAG_member, name: "x", scope: !42, file: !1, line: 9, baseType: !4, size: 11, align: 32)
!45 = !DIDerivedType(tag: DW_TAG_member, name: "y", scope: !42, file: !1, line: 10, baseType: !4, size: 11, align: 32, offset: 11)
!46 = !DIDerivedType(tag: DW_TAG_member, name: "kind", scope: !42, file: !1, line: 11, baseType: !3, size: 2, align: 32, offset: 22)
!47 = !DIDerivedType(tag: DW_TAG_member, name: "height", scope: !42, file: !1, line: 12, baseType: !22, size: 8, align: 32, offset: 24)
!48 = !DIDerivedType(tag: DW_TAG_member, name: "tilt", scope: !42, file: !1, line: 13, baseType: !22, size: 5, align: 32, offset: 32)
!49 = !DIDerivedType(tag: DW_TAG_member, name: "layer", scope: !42, file: !1, line: 15, baseType: !4, size: 20, align: 32, offset: 40)
!50 = !DIDerivedType(tag: DW_TAG_member, name: "scale", scope: !42, file: !1, line: 16, baseType: !15, size: 32, align: 32, offset: 64)
!51 = !DIGlobalVariable(name: "items", linkageName: "\01?items@@3V?$StructuredBuffer@UPacked@@@@A", scope: !0, file: !1, line: 30, type: !52, isLocal: false, isDefinition: true)
!52 = !DICompositeType(tag: DW_TAG_class_type, name: "StructuredBuffer<Packed>", file: !1, line: 30, size: 96, align: 32, elements: !53, templateParams: !54)
!53 = !{}
!54 = !{!55}
!55 = !DITemplateTypeParameter(name: "element", type: !42)
!56 = !DIGlobalVariable(name: "updated", linkageName: "\01?updated@@3V?$RWStructuredBuffer@UPacked@@@@A", scope: !0, file: !1, line: 31, type: !57, isLocal: false, isDefinition: true)
!57 = !DICompositeType(tag: DW_TAG_class_type, name: "RWStructuredBuffer<Packed>", file: !1, line: 31, size: 96, align: 32, elements: !53, templateParams: !54)
!58 = !{i32 2, !"Dwarf Version", i32 4}
!59 = !{i32 2, !"Debug Info Version", i32 3}
!60 = !{!"dxc(private) 1.9.0.15466 (main, 9a3e225da-dirty)"}
!61 = !{!"vs_bitfields.hlsl", !"// dxc: -T vs_6_0 -E main\0A// dxc: -T vs_6_8 -E main -Od -Zi -Qembed_debug\0A// dxc: -T vs_6_6 -E main -Qkeep_reflect_in_dxil -validator-version 1.7\0A// Bit fields in constant and structured buffers, and overloaded operators.\0A\0Aenum Kind : uint { Rock, Tree, House };\0A\0Astruct Packed {\0A  uint x : 11;\0A  uint y : 11;\0A  Kind kind : 2;\0A  int height : 8;\0A  int tilt : 5;\0A  uint : 3;\0A  uint layer : 20;\0A  float scale;\0A};\0A\0Astruct Fixed {\0A  int raw;\0A\0A  Fixed operator+(Fixed other) {\0A    Fixed r = {raw + other.raw};\0A    return r;\0A  }\0A  float operator[](uint fractionBits) { return raw / float(1u << fractionBits); }\0A};\0A\0Acbuffer Defaults { Packed fallback; };\0AStructuredBuffer<Packed> items;\0ARWStructuredBuffer<Packed> updated;\0A\0Afloat4 main(uint id : SV_InstanceID) : SV_Position {\0A  Packed p = items[id];\0A  if (p.kind == House)\0A    p.height = fallback.height - 3;\0A  p.layer += fallback.layer;\0A  updated[id] = p;\0A  Fixed a = {p.height}, b = {p.tilt};\0A  Fixed sum = a + b;\0A  return float4(p.x, p.y, sum[4], p.scale * fallback.scale);\0A}\0A"}
!62 = !{!"vs_bitfields.hlsl"}
!63 = !{!"-E", !"main", !"-T", !"vs_6_8", !"-Od", !"-Zi", !"-Qembed_debug", !"-Fo", !"vs_bitfields-2.dxil"}
!64 = !{i32 1, i32 8}
!65 = !{i32 1, i32 10}
!66 = !{!"vs", i32 6, i32 8}
!67 = !{!68, !71, !73, null}
!68 = !{!69}
!69 = !{i32 0, %"class.StructuredBuffer<Packed>"* undef, !"items", i32 0, i32 0, i32 1, i32 12, i32 0, !70}
!70 = !{i32 1, i32 12}
!71 = !{!72}
!72 = !{i32 0, %"class.RWStructuredBuffer<Packed>"* undef, !"updated", i32 0, i32 0, i32 1, i32 12, i1 false, i1 false, i1 false, !70}
!73 = !{!74}
!74 = !{i32 0, %Defaults* undef, !"Defaults", i32 0, i32 0, i32 1, i32 12, null}
!75 = !{i32 0, %struct.Packed undef, !76, %"class.StructuredBuffer<Packed>" undef, !89, %"class.RWStructuredBuffer<Packed>" undef, !89, %Defaults undef, !94}
!76 = !{i32 12, !77, !83, !88}
!77 = !{i32 3, i32 0, i32 7, i32 5, i32 11, !78}
!78 = !{!79, !80, !81, !82}
!79 = !{i32 6, !"x", i32 3, i32 0, i32 7, i32 5, i32 12, i32 11}
!80 = !{i32 6, !"y", i32 3, i32 11, i32 7, i32 5, i32 12, i32 11}
!81 = !{i32 6, !"kind", i32 3, i32 22, i32 7, i32 5, i32 12, i32 2}
!82 = !{i32 6, !"height", i32 3, i32 24, i32 7, i32 4, i32 12, i32 8}
!83 = !{i32 3, i32 4, i32 7, i32 4, i32 11, !84}
!84 = !{!85, !86, !87}
!85 = !{i32 6, !"tilt", i32 3, i32 0, i32 7, i32 4, i32 12, i32 5}
!86 = !{i32 3, i32 5, i32 7, i32 5, i32 12, i32 3}
!87 = !{i32 6, !"layer", i32 3, i32 8, i32 7, i32 5, i32 12, i32 20}
!88 = !{i32 6, !"scale", i32 3, i32 8, i32 7, i32 9}
!89 = !{i32 12, !90, !91}
!90 = !{i32 6, !"h", i32 3, i32 0}
!91 = !{i32 0, !92}
!92 = !{!93}
!93 = !{i32 0, %struct.Packed undef}
!94 = !{i32 12, !95}
!95 = !{i32 6, !"fallback", i32 3, i32 0}
!96 = !{i32 1, void ()* @main, !97}
!97 = !{!98}
!98 = !{i32 0, !53, !53}
!99 = !{[3 x i32] [i32 1, i32 4, i32 15]}
!100 = !{void ()* @main, !"main", !101, !67, !109}
!101 = !{!102, !106, null}
!102 = !{!103}
!103 = !{i32 0, !"SV_InstanceID", i8 5, i8 2, !104, i8 0, i32 1, i8 1, i32 0, i8 0, !105}
!104 = !{i32 0}
!105 = !{i32 3, i32 1}
!106 = !{!107}
!107 = !{i32 0, !"SV_Position", i8 9, i8 3, !104, i8 4, i32 1, i8 4, i32 0, i8 0, !108}
!108 = !{i32 3, i32 15}
!109 = !{i32 0, i64 8590000145}
!110 = !DILocation(line: 34, column: 14, scope: !24)
!111 = !DILocalVariable(tag: DW_TAG_arg_variable, name: "id", arg: 1, scope: !24, file: !1, line: 33, type: !4)
!112 = !DIExpression()
!113 = !DILocation(line: 33, column: 18, scope: !24)
!114 = !DILocalVariable(tag: DW_TAG_auto_variable, name: "p", scope: !24, file: !1, line: 34, type: !42)
!115 = !DIExpression(DW_OP_bit_piece, 0, 32)
!116 = !DILocation(line: 34, column: 10, scope: !24)
!117 = !DIExpression(DW_OP_bit_piece, 32, 32)
!118 = !DIExpression(DW_OP_bit_piece, 64, 32)
!119 = !DILocation(line: 35, column: 9, scope: !120)
!120 = distinct !DILexicalBlock(scope: !24, file: !1, line: 35, column: 7)
!121 = !DILocation(line: 35, column: 14, scope: !120)
!122 = !DILocation(line: 35, column: 7, scope: !24)
!123 = !DILocation(line: 36, column: 25, scope: !120)
!124 = !DILocation(line: 36, column: 32, scope: !120)
!125 = !DILocation(line: 36, column: 14, scope: !120)
!126 = !DILocation(line: 36, column: 5, scope: !120)
!127 = !DILocation(line: 37, column: 23, scope: !24)
!128 = !DILocation(line: 37, column: 11, scope: !24)
!129 = !DILocation(line: 38, column: 3, scope: !24)
!130 = !DILocation(line: 38, column: 17, scope: !24)
!131 = !DILocation(line: 39, column: 16, scope: !24)
!132 = !DILocation(line: 39, column: 13, scope: !24)
!133 = !DILocalVariable(tag: DW_TAG_auto_variable, name: "a", scope: !24, file: !1, line: 39, type: !28)
!134 = !DILocation(line: 39, column: 9, scope: !24)
!135 = !DILocalVariable(tag: DW_TAG_arg_variable, name: "this", arg: 1, scope: !27, type: !28)
!136 = !DILocation(line: 0, scope: !27, inlinedAt: !137)
!137 = distinct !DILocation(line: 40, column: 17, scope: !24)
!138 = !DILocation(line: 39, column: 32, scope: !24)
!139 = !DILocation(line: 39, column: 29, scope: !24)
!140 = !DILocalVariable(tag: DW_TAG_auto_variable, name: "b", scope: !24, file: !1, line: 39, type: !28)
!141 = !DILocation(line: 39, column: 25, scope: !24)
!142 = !DILocalVariable(tag: DW_TAG_arg_variable, name: "other", arg: 2, scope: !27, file: !1, line: 22, type: !28)
!143 = !DILocation(line: 22, column: 25, scope: !27, inlinedAt: !137)
!144 = !DILocation(line: 40, column: 17, scope: !24)
!145 = !DILocation(line: 23, column: 20, scope: !27, inlinedAt: !137)
!146 = !DILocation(line: 23, column: 15, scope: !27, inlinedAt: !137)
!147 = !DILocalVariable(tag: DW_TAG_auto_variable, name: "sum", scope: !24, file: !1, line: 40, type: !28)
!148 = !DILocation(line: 40, column: 9, scope: !24)
!149 = !DILocalVariable(tag: DW_TAG_arg_variable, name: "r", arg: 0, scope: !27, file: !1, line: 23, type: !28)
!150 = !DILocation(line: 23, column: 11, scope: !27, inlinedAt: !137)
!151 = !DILocalVariable(tag: DW_TAG_arg_variable, name: "this", arg: 1, scope: !38, type: !28)
!152 = !DILocation(line: 0, scope: !38, inlinedAt: !153)
!153 = distinct !DILocation(line: 41, column: 27, scope: !24)
!154 = !DILocation(line: 24, column: 5, scope: !27, inlinedAt: !137)
!155 = !DILocation(line: 41, column: 19, scope: !24)
!156 = !DILocation(line: 41, column: 17, scope: !24)
!157 = !DILocation(line: 41, column: 24, scope: !24)
!158 = !DILocation(line: 41, column: 22, scope: !24)
!159 = !DILocation(line: 41, column: 27, scope: !24)
!160 = !DILocalVariable(tag: DW_TAG_arg_variable, name: "fractionBits", arg: 2, scope: !38, file: !1, line: 26, type: !4)
!161 = !DILocation(line: 26, column: 25, scope: !38, inlinedAt: !153)
!162 = !DILocation(line: 26, column: 48, scope: !38, inlinedAt: !153)
!163 = !DILocation(line: 26, column: 52, scope: !38, inlinedAt: !153)
!164 = !DILocation(line: 26, column: 41, scope: !38, inlinedAt: !153)
!165 = !DILocation(line: 41, column: 54, scope: !24)
!166 = !DILocation(line: 41, column: 43, scope: !24)
!167 = !DILocation(line: 41, column: 3, scope: !24)
;@ dxilkit-trailer 1
;@ unedited b00ad27843bbad28 7dea362b3fac8e00
;@ kinds "dx.temp" "dx.dbg.varlayout" "dx.break.br"
;@ container 0 signed
;@ part SFI0 derived
;@ part ISG1 derived
;@ part OSG1 derived
;@ part PSV0 derived
;@ part ILDB module
;@ part STAT derived
;@ part ILDN derived
;@ part HASH derived
;@ part DXIL stripped
;@ end-of-trailer
