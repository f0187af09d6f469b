; shader debug name: 784953edc7e6c48420f88a607457b011.pdb
; shader hash: 784953edc7e6c48420f88a607457b011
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

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!23, !24}
!llvm.ident = !{!25}
!dx.source.contents = !{!26}
!dx.source.defines = !{!2}
!dx.source.mainFileName = !{!27}
!dx.source.args = !{!28}
!dx.version = !{!29}
!dx.valver = !{!30}
!dx.shaderModel = !{!31}
!dx.entryPoints = !{!32}

!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus, file: !1, producer: "dxc(private) 1.9.0.15466 (main, 9a3e225da-dirty)", isOptimized: false, runtimeVersion: 0, emissionKind: 1, enums: !2, subprograms: !3, globals: !8)
!1 = !DIFile(filename: "lib_empty.hlsl", directory: "")
!2 = !{}
!3 = !{!4}
!4 = !DISubprogram(name: "Internal", linkageName: "\01?Internal@@YAMM@Z", scope: !1, file: !1, line: 8, type: !5, isLocal: false, isDefinition: true, scopeLine: 9, flags: DIFlagPrototyped, isOptimized: false)
!5 = !DISubroutineType(types: !6)
!6 = !{!7, !7}
!7 = !DIBasicType(name: "float", size: 32, align: 32, encoding: DW_ATE_float)
!8 = !{!9}
!9 = !DIGlobalVariable(name: "unused", linkageName: "\01?unused@@3V?$Texture2D@V?$vector@M$03@@@@A", scope: !0, file: !1, line: 6, type: !10, isLocal: false, isDefinition: true)
!10 = !DICompositeType(tag: DW_TAG_class_type, name: "Texture2D<vector<float, 4> >", file: !1, line: 6, size: 160, align: 32, elements: !2, templateParams: !11)
!11 = !{!12}
!12 = !DITemplateTypeParameter(name: "element", type: !13)
!13 = !DICompositeType(tag: DW_TAG_class_type, name: "vector<float, 4>", file: !1, line: 6, size: 128, align: 32, elements: !14, templateParams: !19)
!14 = !{!15, !16, !17, !18}
!15 = !DIDerivedType(tag: DW_TAG_member, name: "x", scope: !13, file: !1, line: 6, baseType: !7, size: 32, align: 32, flags: DIFlagPublic)
!16 = !DIDerivedType(tag: DW_TAG_member, name: "y", scope: !13, file: !1, line: 6, baseType: !7, size: 32, align: 32, offset: 32, flags: DIFlagPublic)
!17 = !DIDerivedType(tag: DW_TAG_member, name: "z", scope: !13, file: !1, line: 6, baseType: !7, size: 32, align: 32, offset: 64, flags: DIFlagPublic)
!18 = !DIDerivedType(tag: DW_TAG_member, name: "w", scope: !13, file: !1, line: 6, baseType: !7, size: 32, align: 32, offset: 96, flags: DIFlagPublic)
!19 = !{!20, !21}
!20 = !DITemplateTypeParameter(name: "element", type: !7)
!21 = !DITemplateValueParameter(name: "element_count", type: !22, value: i32 4)
!22 = !DIBasicType(name: "int", size: 32, align: 32, encoding: DW_ATE_signed)
!23 = !{i32 2, !"Dwarf Version", i32 4}
!24 = !{i32 2, !"Debug Info Version", i32 3}
!25 = !{!"dxc(private) 1.9.0.15466 (main, 9a3e225da-dirty)"}
!26 = !{!"lib_empty.hlsl", !"// dxc: -T lib_6_3\0A// dxc: -T lib_6_8 -Zi -Qembed_debug\0A\0A// A library that exports nothing.\0A\0ATexture2D<float4> unused;\0A\0Afloat Internal(float x)\0A{\0A    return x + 1;\0A}\0A"}
!27 = !{!"lib_empty.hlsl"}
!28 = !{!"-E", !"lib.no::entry", !"-T", !"lib_6_8", !"-Zi", !"-Qembed_debug", !"-Fo", !"lib_empty-2.dxil"}
!29 = !{i32 1, i32 8}
!30 = !{i32 1, i32 10}
!31 = !{!"lib", i32 6, i32 8}
!32 = !{null, !"", null, null, null}
;@ dxilkit-trailer 2
;@ shader library 78c7e99168032f1f eef7d1894321dab1 0 0 0
;@ unedited 1b1c8afd08023b65 7dea362b3fac8e00 8ecf406ed9b5f13b
;@ kinds "dx.temp" "dx.dbg.varlayout"
;@ hints a72128d2fe091763
;| AAEAAAA=
;@ container 0 signed
;@ part SFI0 derived
;@ part VERS bytes 55d9742f475f2795
;| AQAKAAAAAABaFQAAFQAAADlhM2UyMjVkADEuOS4wLjE1NDY2AAAAAA==
;@ part RDAT derived
;@ part ILDB module
;@ part STAT derived
;@ part ILDN derived
;@ part HASH derived
;@ part DXIL stripped
;@ pin ec1b6d50fba1abce
;@ end-of-trailer
