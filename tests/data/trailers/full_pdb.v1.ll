; shader debug name: full.pdb
; shader hash: 913242e18195460795f80fe67a587471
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
  %bloom_texture_2d = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 0, i32 1, i32 1, i1 false), !dbg !84 ; line:10 col:14  ; CreateHandle(resourceClass,rangeId,index,nonUniformIndex)
  %scene_texture_2d = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 0, i32 0, i32 0, i1 false), !dbg !84 ; line:10 col:14  ; CreateHandle(resourceClass,rangeId,index,nonUniformIndex)
  %lin_sampler = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 3, i32 0, i32 0, i1 false), !dbg !84 ; line:10 col:14  ; CreateHandle(resourceClass,rangeId,index,nonUniformIndex)
  %Grade_cbuffer = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 2, i32 0, i32 0, i1 false), !dbg !84 ; line:10 col:14  ; CreateHandle(resourceClass,rangeId,index,nonUniformIndex)
  %1 = call float @dx.op.loadInput.f32(i32 4, i32 1, i32 0, i8 0, i32 undef)  ; LoadInput(inputSigId,rowIndex,colIndex,gsVertexAxis)
  %2 = call float @dx.op.loadInput.f32(i32 4, i32 1, i32 0, i8 1, i32 undef)  ; LoadInput(inputSigId,rowIndex,colIndex,gsVertexAxis)
  call void @llvm.dbg.value(metadata float %1, i64 0, metadata !85, metadata !86), !dbg !87 ; var:"uv" !DIExpression(DW_OP_bit_piece, 0, 32) func:"main"
  call void @llvm.dbg.value(metadata float %2, i64 0, metadata !85, metadata !88), !dbg !87 ; var:"uv" !DIExpression(DW_OP_bit_piece, 32, 32) func:"main"
  %3 = call %dx.types.ResRet.f32 @dx.op.sample.f32(i32 60, %dx.types.Handle %scene_texture_2d, %dx.types.Handle %lin_sampler, float %1, float %2, float undef, float undef, i32 0, i32 0, i32 undef, float undef), !dbg !84 ; line:10 col:14  ; Sample(srv,sampler,coord0,coord1,coord2,coord3,offset0,offset1,offset2,clamp)
  %4 = extractvalue %dx.types.ResRet.f32 %3, 0, !dbg !84 ; line:10 col:14
  %5 = extractvalue %dx.types.ResRet.f32 %3, 1, !dbg !84 ; line:10 col:14
  %6 = extractvalue %dx.types.ResRet.f32 %3, 2, !dbg !84 ; line:10 col:14
  %7 = call %dx.types.CBufRet.f32 @dx.op.cbufferLoadLegacy.f32(i32 59, %dx.types.Handle %Grade_cbuffer, i32 0), !dbg !89 ; line:10 col:42  ; CBufferLoadLegacy(handle,regIndex)
  %8 = extractvalue %dx.types.CBufRet.f32 %7, 0, !dbg !89 ; line:10 col:42
  %9 = extractvalue %dx.types.CBufRet.f32 %7, 1, !dbg !89 ; line:10 col:42
  %10 = extractvalue %dx.types.CBufRet.f32 %7, 2, !dbg !89 ; line:10 col:42
  %.i0 = fmul fast float %8, %4, !dbg !90 ; line:10 col:40
  %.i1 = fmul fast float %9, %5, !dbg !90 ; line:10 col:40
  %.i2 = fmul fast float %10, %6, !dbg !90 ; line:10 col:40
  call void @llvm.dbg.value(metadata float %.i0, i64 0, metadata !91, metadata !86), !dbg !92 ; var:"c" !DIExpression(DW_OP_bit_piece, 0, 32) func:"main"
  call void @llvm.dbg.value(metadata float %.i1, i64 0, metadata !91, metadata !88), !dbg !92 ; var:"c" !DIExpression(DW_OP_bit_piece, 32, 32) func:"main"
  call void @llvm.dbg.value(metadata float %.i2, i64 0, metadata !91, metadata !93), !dbg !92 ; var:"c" !DIExpression(DW_OP_bit_piece, 64, 32) func:"main"
  %11 = call %dx.types.ResRet.f32 @dx.op.sample.f32(i32 60, %dx.types.Handle %bloom_texture_2d, %dx.types.Handle %lin_sampler, float %1, float %2, float undef, float undef, i32 0, i32 0, i32 undef, float undef), !dbg !94 ; line:11 col:10  ; Sample(srv,sampler,coord0,coord1,coord2,coord3,offset0,offset1,offset2,clamp)
  %12 = extractvalue %dx.types.ResRet.f32 %11, 0, !dbg !94 ; line:11 col:10
  %13 = fmul fast float %12, 2.500000e-01, !dbg !95 ; line:11 col:34
  %14 = fadd fast float %13, %.i0, !dbg !96 ; line:11 col:7
  call void @llvm.dbg.value(metadata float %14, i64 0, metadata !91, metadata !86), !dbg !92 ; var:"c" !DIExpression(DW_OP_bit_piece, 0, 32) func:"main"
  call void @llvm.dbg.value(metadata float %.i1, i64 0, metadata !91, metadata !88), !dbg !92 ; var:"c" !DIExpression(DW_OP_bit_piece, 32, 32) func:"main"
  call void @llvm.dbg.value(metadata float %.i2, i64 0, metadata !91, metadata !93), !dbg !92 ; var:"c" !DIExpression(DW_OP_bit_piece, 64, 32) func:"main"
  %15 = extractvalue %dx.types.CBufRet.f32 %7, 3, !dbg !97 ; line:12 col:16
  %16 = fcmp fast ogt float %15, 1.000000e+00, !dbg !99 ; line:12 col:25
  br i1 %16, label %17, label %18, !dbg !100, !dx.controlflow.hints !101 ; line:12 col:16

; <label>:17                                      ; preds = %0
  %.i01 = fmul fast float %14, %15, !dbg !102 ; line:12 col:34
  %.i13 = fmul fast float %.i1, %15, !dbg !102 ; line:12 col:34
  %.i25 = fmul fast float %.i2, %15, !dbg !102 ; line:12 col:34
  call void @llvm.dbg.value(metadata float %.i01, i64 0, metadata !91, metadata !86), !dbg !92 ; var:"c" !DIExpression(DW_OP_bit_piece, 0, 32) func:"main"
  call void @llvm.dbg.value(metadata float %.i13, i64 0, metadata !91, metadata !88), !dbg !92 ; var:"c" !DIExpression(DW_OP_bit_piece, 32, 32) func:"main"
  call void @llvm.dbg.value(metadata float %.i25, i64 0, metadata !91, metadata !93), !dbg !92 ; var:"c" !DIExpression(DW_OP_bit_piece, 64, 32) func:"main"
  br label %18, !dbg !103 ; line:12 col:32

; <label>:18                                      ; preds = %17, %0
  %c.0.i0 = phi float [ %.i01, %17 ], [ %14, %0 ]
  %c.0.i1 = phi float [ %.i13, %17 ], [ %.i1, %0 ]
  %c.0.i2 = phi float [ %.i25, %17 ], [ %.i2, %0 ]
  call void @llvm.dbg.value(metadata float %c.0.i0, i64 0, metadata !91, metadata !86), !dbg !92 ; var:"c" !DIExpression(DW_OP_bit_piece, 0, 32) func:"main"
  call void @llvm.dbg.value(metadata float %c.0.i1, i64 0, metadata !91, metadata !88), !dbg !92 ; var:"c" !DIExpression(DW_OP_bit_piece, 32, 32) func:"main"
  call void @llvm.dbg.value(metadata float %c.0.i2, i64 0, metadata !91, metadata !93), !dbg !92 ; var:"c" !DIExpression(DW_OP_bit_piece, 64, 32) func:"main"
  call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 0, float %c.0.i0), !dbg !104 ; line:13 col:3  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
  call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 1, float %c.0.i1), !dbg !104 ; line:13 col:3  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
  call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 2, float %c.0.i2), !dbg !104 ; line:13 col:3  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
  call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 3, float 1.000000e+00), !dbg !104 ; line:13 col:3  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
  ret void, !dbg !104 ; line:13 col:3
}

; Function Attrs: nounwind readnone
declare void @llvm.dbg.value(metadata, i64, metadata, metadata) #0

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

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!47, !48}
!llvm.ident = !{!49}
!dx.version = !{!50}
!dx.valver = !{!51}
!dx.shaderModel = !{!52}
!dx.resources = !{!53}
!dx.typeAnnotations = !{!62, !66}
!dx.viewIdState = !{!69}
!dx.entryPoints = !{!70}
!dx.rootSignature = !{!81}
!dx.source.contents = !{!82}
!dx.source.defines = !{!2}
!dx.source.mainFileName = !{!83}
!dx.source.args = !{!2}

!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus, file: !1, producer: "dxc(private) 1.9.0.15466 (main, 9a3e225da-dirty)", isOptimized: false, runtimeVersion: 0, emissionKind: 1, enums: !2, retainedTypes: !3, subprograms: !16, globals: !27)
!1 = !DIFile(filename: "grade.hlsl", directory: "")
!2 = !{}
!3 = !{!4}
!4 = !DIDerivedType(tag: DW_TAG_typedef, name: "float4", file: !1, line: 2, baseType: !5)
!5 = !DICompositeType(tag: DW_TAG_class_type, name: "vector<float, 4>", file: !1, line: 2, size: 128, align: 32, elements: !6, templateParams: !12)
!6 = !{!7, !9, !10, !11}
!7 = !DIDerivedType(tag: DW_TAG_member, name: "x", scope: !5, file: !1, line: 2, baseType: !8, size: 32, align: 32, flags: DIFlagPublic)
!8 = !DIBasicType(name: "float", size: 32, align: 32, encoding: DW_ATE_float)
!9 = !DIDerivedType(tag: DW_TAG_member, name: "y", scope: !5, file: !1, line: 2, baseType: !8, size: 32, align: 32, offset: 32, flags: DIFlagPublic)
!10 = !DIDerivedType(tag: DW_TAG_member, name: "z", scope: !5, file: !1, line: 2, baseType: !8, size: 32, align: 32, offset: 64, flags: DIFlagPublic)
!11 = !DIDerivedType(tag: DW_TAG_member, name: "w", scope: !5, file: !1, line: 2, baseType: !8, size: 32, align: 32, offset: 96, flags: DIFlagPublic)
!12 = !{!13, !14}
!13 = !DITemplateTypeParameter(name: "element", type: !8)
!14 = !DITemplateValueParameter(name: "element_count", type: !15, value: i32 4)
!15 = !DIBasicType(name: "int", size: 32, align: 32, encoding: DW_ATE_signed)
!16 = !{!17}
!17 = !DISubprogram(name: "main", scope: !1, file: !1, line: 9, type: !18, isLocal: false, isDefinition: true, scopeLine: 9, flags: DIFlagPrototyped, isOptimized: false, function: void ()* @main)
!18 = !DISubroutineType(types: !19)
!19 = !{!4, !4, !20, !4}
!20 = !DIDerivedType(tag: DW_TAG_typedef, name: "float2", file: !1, line: 2, baseType: !21)
!21 = !DICompositeType(tag: DW_TAG_class_type, name: "vector<float, 2>", file: !1, line: 2, size: 64, align: 32, elements: !22, templateParams: !25)
!22 = !{!23, !24}
!23 = !DIDerivedType(tag: DW_TAG_member, name: "x", scope: !21, file: !1, line: 2, baseType: !8, size: 32, align: 32, flags: DIFlagPublic)
!24 = !DIDerivedType(tag: DW_TAG_member, name: "y", scope: !21, file: !1, line: 2, baseType: !8, size: 32, align: 32, offset: 32, flags: DIFlagPublic)
!25 = !{!13, !26}
!26 = !DITemplateValueParameter(name: "element_count", type: !15, value: i32 2)
!27 = !{!28, !38, !40, !44, !45}
!28 = !DIGlobalVariable(name: "tint", linkageName: "\01?tint@Grade@@3V?$vector@M$02@@B", scope: !0, file: !1, line: 2, type: !29, isLocal: false, isDefinition: true)
!29 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !30)
!30 = !DIDerivedType(tag: DW_TAG_typedef, name: "float3", file: !1, line: 2, baseType: !31)
!31 = !DICompositeType(tag: DW_TAG_class_type, name: "vector<float, 3>", file: !1, line: 2, size: 96, align: 32, elements: !32, templateParams: !36)
!32 = !{!33, !34, !35}
!33 = !DIDerivedType(tag: DW_TAG_member, name: "x", scope: !31, file: !1, line: 2, baseType: !8, size: 32, align: 32, flags: DIFlagPublic)
!34 = !DIDerivedType(tag: DW_TAG_member, name: "y", scope: !31, file: !1, line: 2, baseType: !8, size: 32, align: 32, offset: 32, flags: DIFlagPublic)
!35 = !DIDerivedType(tag: DW_TAG_member, name: "z", scope: !31, file: !1, line: 2, baseType: !8, size: 32, align: 32, offset: 64, flags: DIFlagPublic)
!36 = !{!13, !37}
!37 = !DITemplateValueParameter(name: "element_count", type: !15, value: i32 3)
!38 = !DIGlobalVariable(name: "exposure", linkageName: "\01?exposure@Grade@@3MB", scope: !0, file: !1, line: 2, type: !39, isLocal: false, isDefinition: true)
!39 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !8)
!40 = !DIGlobalVariable(name: "scene", linkageName: "\01?scene@@3V?$Texture2D@V?$vector@M$03@@@@A", scope: !0, file: !1, line: 3, type: !41, isLocal: false, isDefinition: true)
!41 = !DICompositeType(tag: DW_TAG_class_type, name: "Texture2D<vector<float, 4> >", file: !1, line: 3, size: 160, align: 32, elements: !2, templateParams: !42)
!42 = !{!43}
!43 = !DITemplateTypeParameter(name: "element", type: !5)
!44 = !DIGlobalVariable(name: "bloom", linkageName: "\01?bloom@@3V?$Texture2D@V?$vector@M$03@@@@A", scope: !0, file: !1, line: 4, type: !41, isLocal: false, isDefinition: true)
!45 = !DIGlobalVariable(name: "lin", linkageName: "\01?lin@@3USamplerState@@A", scope: !0, file: !1, line: 5, type: !46, isLocal: false, isDefinition: true)
!46 = !DICompositeType(tag: DW_TAG_structure_type, name: "SamplerState", file: !1, line: 5, size: 32, align: 32, elements: !2)
!47 = !{i32 2, !"Dwarf Version", i32 4}
!48 = !{i32 2, !"Debug Info Version", i32 3}
!49 = !{!"dxc(private) 1.9.0.15466 (main, 9a3e225da-dirty)"}
!50 = !{i32 1, i32 0}
!51 = !{i32 1, i32 10}
!52 = !{!"ps", i32 6, i32 0}
!53 = !{!54, null, !58, !60}
!54 = !{!55, !57}
!55 = !{i32 0, %"class.Texture2D<vector<float, 4> >"* undef, !"scene", i32 0, i32 0, i32 1, i32 2, i32 0, !56}
!56 = !{i32 0, i32 9}
!57 = !{i32 1, %"class.Texture2D<vector<float, 4> >"* undef, !"bloom", i32 0, i32 1, i32 1, i32 2, i32 0, !56}
!58 = !{!59}
!59 = !{i32 0, %Grade* undef, !"Grade", i32 0, i32 0, i32 1, i32 16, null}
!60 = !{!61}
!61 = !{i32 0, %struct.SamplerState* undef, !"lin", i32 0, i32 0, i32 1, i32 0, null}
!62 = !{i32 0, %Grade undef, !63}
!63 = !{i32 16, !64, !65}
!64 = !{i32 6, !"tint", i32 3, i32 0, i32 7, i32 9}
!65 = !{i32 6, !"exposure", i32 3, i32 12, i32 7, i32 9}
!66 = !{i32 1, void ()* @main, !67}
!67 = !{!68}
!68 = !{i32 0, !2, !2}
!69 = !{[14 x i32] [i32 12, i32 4, i32 0, i32 0, i32 0, i32 0, i32 7, i32 7, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0]}
!70 = !{void ()* @main, !"main", !71, !53, null}
!71 = !{!72, !78, null}
!72 = !{!73, !75, !77}
!73 = !{i32 0, !"SV_Position", i8 9, i8 3, !74, i8 4, i32 1, i8 4, i32 0, i8 0, null}
!74 = !{i32 0}
!75 = !{i32 1, !"TEXCOORD", i8 9, i8 0, !74, i8 2, i32 1, i8 2, i32 1, i8 0, !76}
!76 = !{i32 3, i32 3}
!77 = !{i32 2, !"COLOR", i8 9, i8 0, !74, i8 2, i32 1, i8 4, i32 2, i8 0, null}
!78 = !{!79}
!79 = !{i32 0, !"SV_Target", i8 9, i8 16, !74, i8 0, i32 1, i8 4, i32 0, i8 0, !80}
!80 = !{i32 3, i32 15}
!81 = !{[144 x i8] c"\02\00\00\00\02\00\00\00\18\00\00\00\01\00\00\00\5C\00\00\00\00\00\00\00\02\00\00\00\00\00\00\000\00\00\00\00\00\00\00\00\00\00\00<\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00D\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FFU\00\00\00\01\00\00\00\01\00\00\00\01\00\00\00\00\00\00\00\10\00\00\00\04\00\00\00\02\00\00\00\00\00\00\00\FF\FF\7F\7F\00\00\00\00\00\00\00\00\00\00\00\00"}
!82 = !{!"", !""}
!83 = !{!""}
!84 = !DILocation(line: 10, column: 14, scope: !17)
!85 = !DILocalVariable(tag: DW_TAG_arg_variable, name: "uv", arg: 2, scope: !17, file: !1, line: 9, type: !20)
!86 = !DIExpression(DW_OP_bit_piece, 0, 32)
!87 = !DILocation(line: 9, column: 46, scope: !17)
!88 = !DIExpression(DW_OP_bit_piece, 32, 32)
!89 = !DILocation(line: 10, column: 42, scope: !17)
!90 = !DILocation(line: 10, column: 40, scope: !17)
!91 = !DILocalVariable(tag: DW_TAG_auto_variable, name: "c", scope: !17, file: !1, line: 10, type: !30)
!92 = !DILocation(line: 10, column: 10, scope: !17)
!93 = !DIExpression(DW_OP_bit_piece, 64, 32)
!94 = !DILocation(line: 11, column: 10, scope: !17)
!95 = !DILocation(line: 11, column: 34, scope: !17)
!96 = !DILocation(line: 11, column: 7, scope: !17)
!97 = !DILocation(line: 12, column: 16, scope: !98)
!98 = distinct !DILexicalBlock(scope: !17, file: !1, line: 12, column: 16)
!99 = !DILocation(line: 12, column: 25, scope: !98)
!100 = !DILocation(line: 12, column: 16, scope: !17)
!101 = distinct !{!101, !"dx.controlflow.hints", i32 1}
!102 = !DILocation(line: 12, column: 34, scope: !98)
!103 = !DILocation(line: 12, column: 32, scope: !98)
!104 = !DILocation(line: 13, column: 3, scope: !17)
;@ dxilkit-trailer 1
;@ unedited 14de3cdb4b2a2bc9 7dea362b3fac8e00
;@ kinds "dx.temp" "dx.controlflow.hints" "dx.dbg.varlayout" "dx.break.br"
;@ hints a72128d2fe091763
;| AAEAAAA=
;@ end-of-trailer
