target datalayout = "e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64-n8:16:32:64"
target triple = "dxil-ms-dx"

@variable = global i32 0

define void @main() {
  %1 = add i32 1, 2, !dbg !72
  call void @llvm.dbg.value(metadata i32 %1, i64 0, metadata !73, metadata !74), !dbg !75
  call void @llvm.dbg.value(metadata float 1.000000e+00, i64 0, metadata !76, metadata !77), !dbg !75
  ret void
}

; Function Attrs: nounwind readnone
declare void @llvm.dbg.value(metadata, i64, metadata, metadata) #0

attributes #0 = { nounwind readnone }

!llvm.module.flags = !{!0}
!kinds = !{!1, !3, !4, !5, !6, !7, !11, !17, !24, !33, !34, !37, !40, !41, !42, !47, !48, !49, !27, !50}
!defaults = !{!51, !52, !53, !54, !55, !56, !57, !58, !59, !60, !61, !62, !63, !64, !65, !66, !67, !68, !69, !70, !71}

!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = !GenericDINode(tag: DW_TAG_entry_point, header: "head\00er", operands: {!2, null, !"text"})
!2 = !{i32 30}
!3 = !DISubrange(count: 21, lowerBound: -22)
!4 = !DIEnumerator(name: "enumerator", value: -9223372036854775808)
!5 = !DIBasicType(tag: DW_TAG_unspecified_type, name: "basic", size: 31, align: 32, encoding: DW_ATE_signed)
!6 = !DIFile(filename: "file.hlsl", directory: "C:\5Cshaders")
!7 = !DIDerivedType(tag: DW_TAG_member, name: "derived", scope: !9, file: !8, line: 41, baseType: !10, size: 42, align: 43, offset: 18446744073709551615, flags: DIFlagProtected | DIFlagArtificial | 32768, extraData: i32 45)
!8 = !DIFile(filename: "32", directory: "")
!9 = !DIBasicType(name: "31")
!10 = !DIBasicType(name: "33")
!11 = !DICompositeType(tag: DW_TAG_structure_type, name: "composite", scope: !13, file: !12, line: 51, baseType: !"by name", size: 52, align: 53, offset: 54, flags: DIFlagPublic | DIFlagFwdDecl, elements: !14, runtimeLang: DW_LANG_C99, vtableHolder: !15, templateParams: !16, identifier: "identifier")
!12 = !DIFile(filename: "35", directory: "")
!13 = !DIBasicType(name: "34")
!14 = !{i32 36}
!15 = !DIBasicType(name: "37")
!16 = !{i32 38}
!17 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus, file: !18, producer: "producer", isOptimized: true, flags: "flags", runtimeVersion: 61, splitDebugFilename: "split", emissionKind: 2, enums: !19, retainedTypes: !20, subprograms: !21, globals: !22, imports: !23, dwoId: 63)
!18 = !DIFile(filename: "39", directory: "")
!19 = !{i32 40}
!20 = !{i32 41}
!21 = !{i32 42}
!22 = !{i32 43}
!23 = !{i32 44}
!24 = !DISubprogram(name: "subprogram", linkageName: "linkage", scope: !26, file: !25, line: 71, type: !27, isLocal: true, isDefinition: false, scopeLine: 72, containingType: !29, virtuality: DW_VIRTUALITY_pure_virtual, virtualIndex: 73, flags: DIFlagPrototyped, isOptimized: false, function: void ()* @main, templateParams: !30, declaration: !31, variables: !32)
!25 = !DIFile(filename: "46", directory: "")
!26 = !DIBasicType(name: "45")
!27 = !DISubroutineType(flags: DIFlagLValueReference, types: !28)
!28 = !{i32 59}
!29 = !DIBasicType(name: "47")
!30 = !{i32 48}
!31 = !DISubprogram(name: "49", scope: null, isLocal: false, isDefinition: true, isOptimized: false)
!32 = !{i32 50}
!33 = distinct !DILexicalBlock(scope: !24, file: !6, line: 81, column: 82)
!34 = !DILexicalBlockFile(scope: !36, file: !35, discriminator: 91)
!35 = !DIFile(filename: "52", directory: "")
!36 = !DISubprogram(name: "51", scope: null, isLocal: false, isDefinition: true, isOptimized: false)
!37 = !DINamespace(name: "namespace", scope: !39, file: !38, line: 101)
!38 = !DIFile(filename: "54", directory: "")
!39 = !DIBasicType(name: "53")
!40 = !DITemplateTypeParameter(name: "type parameter", type: !5)
!41 = !DITemplateValueParameter(tag: DW_TAG_GNU_template_template_param, name: "value parameter", type: !5, value: i64 111)
!42 = !DIGlobalVariable(name: "global", linkageName: "global linkage", scope: !43, file: !44, line: 121, type: !45, isLocal: false, isDefinition: true, variable: i32* @variable, declaration: !46)
!43 = !DIBasicType(name: "55")
!44 = !DIFile(filename: "56", directory: "")
!45 = !DIBasicType(name: "57")
!46 = !DIDerivedType(tag: DW_TAG_member, name: "58", baseType: null)
!47 = !DIObjCProperty(name: "property", file: !6, line: 151, setter: "setter", getter: "getter", attributes: 152, type: !5)
!48 = !DIImportedEntity(tag: DW_TAG_imported_module, name: "import", scope: !37, entity: !49, line: 161)
!49 = !DIModule(scope: !37, name: "module", configMacros: "macros", includePath: "include", isysroot: "root")
!50 = distinct !DILocation(line: 171, column: 172, scope: !24)
!51 = !GenericDINode(tag: 0)
!52 = !DISubrange(count: -1)
!53 = !DIEnumerator(name: "", value: 0)
!54 = !DIBasicType()
!55 = !DIFile(filename: "", directory: "")
!56 = !DIDerivedType(tag: 71, baseType: null)
!57 = !DICompositeType(tag: DW_TAG_array_type, runtimeLang: 54)
!58 = !DISubroutineType(types: null)
!59 = !DICompileUnit(language: DW_LANG_C, file: !55, isOptimized: false, runtimeVersion: 0, emissionKind: 0)
!60 = !DISubprogram(scope: null, isLocal: false, isDefinition: true, isOptimized: false)
!61 = !DILexicalBlock(scope: !60)
!62 = !DILexicalBlockFile(scope: !60, discriminator: 0)
!63 = !DINamespace(scope: null)
!64 = !DITemplateTypeParameter(type: null)
!65 = !DITemplateValueParameter(value: null)
!66 = !DIGlobalVariable(name: "g", scope: null, isLocal: false, isDefinition: true)
!67 = !DILocalVariable(tag: DW_TAG_arg_variable, arg: 0, scope: !60)
!68 = !DIExpression(159, 6)
!69 = !DIObjCProperty()
!70 = !DIImportedEntity(tag: DW_TAG_imported_unit, scope: null)
!71 = !DIModule(scope: null)
!72 = !DILocation(line: 11, column: 12, scope: !33, inlinedAt: !50)
!73 = !DILocalVariable(tag: DW_TAG_arg_variable, name: "local", arg: 131, scope: !24, file: !6, line: 132, type: !5, flags: DIFlagObjectPointer)
!74 = !DIExpression(DW_OP_deref, DW_OP_plus, 141, DW_OP_bit_piece, 2, 3)
!75 = !DILocation(line: 0, scope: !24)
!76 = !DILocalVariable(tag: DW_TAG_auto_variable, scope: !24)
!77 = !DIExpression()
