; ModuleID = '<stdin>'
source_filename = "sample.cc.txt"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.Table = type <{ %struct.Base, [4 x double], i8, [7 x i8] }>
%struct.Base = type { ptr }

$_ZNK5TableIdLi4EE6WeightEv = comdat any

$_ZTV5TableIdLi4EE = comdat any

@_ZL5table = internal global %struct.Table <{ %struct.Base { ptr getelementptr inbounds inrange(-16, 8) ({ [3 x ptr] }, ptr @_ZTV5TableIdLi4EE, i32 0, i32 0, i32 2) }, [4 x double] zeroinitializer, i8 0, [7 x i8] zeroinitializer }>, align 8, !dbg !0
@counter = dso_local global i32 0, align 4, !dbg !14
@pixels = dso_local local_unnamed_addr global <8 x i8> <i8 1, i8 2, i8 3, i8 4, i8 5, i8 6, i8 7, i8 8>, align 8, !dbg !16
@_ZL6kNames.rel = internal unnamed_addr constant [2 x i32] [i32 trunc (i64 sub (i64 ptrtoint (ptr @.str to i64), i64 ptrtoint (ptr @_ZL6kNames.rel to i64)) to i32), i32 trunc (i64 sub (i64 ptrtoint (ptr @.str.1 to i64), i64 ptrtoint (ptr @_ZL6kNames.rel to i64)) to i32)], align 4
@_ZTV5TableIdLi4EE = linkonce_odr dso_local unnamed_addr constant { [3 x ptr] } { [3 x ptr] [ptr null, ptr null, ptr @_ZNK5TableIdLi4EE6WeightEv] }, comdat, align 8, !dbg !23
@.str = private unnamed_addr constant [6 x i8] c"north\00", align 1, !dbg !60
@.str.1 = private unnamed_addr constant [5 x i8] c"east\00", align 1, !dbg !67
@llvm.global_ctors = appending global [0 x { i32, ptr, ptr }] zeroinitializer

; Function Attrs: mustprogress nounwind uwtable
define dso_local i32 @test(i32 noundef %0, i32 noundef %1) local_unnamed_addr #0 !dbg !90 {
    #dbg_value(i32 %0, !94, !DIExpression(), !102)
    #dbg_value(i32 %1, !95, !DIExpression(), !102)
  %3 = and i32 %0, 1, !dbg !103
  %4 = icmp eq i32 %3, 0, !dbg !104
    #dbg_value(i16 poison, !96, !DIExpression(), !102)
    #dbg_value(i32 0, !98, !DIExpression(), !105)
  %5 = and i32 %1, 3
    #dbg_value(i32 0, !98, !DIExpression(), !105)
  %6 = icmp eq i32 %5, 0, !dbg !106
  br i1 %6, label %11, label %7, !dbg !108

7:                                                ; preds = %2
  %8 = sitofp i32 %0 to double
  %9 = fmul double %8, -1.500000e+00
  %10 = zext nneg i32 %5 to i64, !dbg !109
  br label %14, !dbg !108

11:                                               ; preds = %14, %2
  %12 = load <8 x i8>, ptr @pixels, align 8, !dbg !110, !tbaa !111
  %13 = add <8 x i8> %12, <i8 0, i8 1, i8 0, i8 1, i8 0, i8 1, i8 0, i8 1>, !dbg !112
  store <8 x i8> %13, ptr @pixels, align 8, !dbg !113, !tbaa !111
  switch i32 %1, label %34 [
    i32 1, label %19
    i32 2, label %26
    i32 9, label %29
  ], !dbg !114

14:                                               ; preds = %7, %14
  %15 = phi i64 [ 0, %7 ], [ %17, %14 ]
    #dbg_value(i64 %15, !98, !DIExpression(), !105)
  %16 = getelementptr inbounds nuw double, ptr getelementptr inbounds nuw (i8, ptr @_ZL5table, i64 8), i64 %15, !dbg !115
  store double %9, ptr %16, align 8, !dbg !116, !tbaa !117
  %17 = add nuw nsw i64 %15, 1, !dbg !119
    #dbg_value(i64 %17, !98, !DIExpression(), !105)
  %18 = icmp eq i64 %17, %10, !dbg !109
  br i1 %18, label %11, label %14, !dbg !120, !llvm.loop !121

19:                                               ; preds = %11
  %20 = zext nneg i32 %3 to i64, !dbg !126
  %21 = shl i64 %20, 2, !dbg !126
  %22 = call ptr @llvm.load.relative.i64(ptr @_ZL6kNames.rel, i64 %21), !dbg !126
  %23 = getelementptr inbounds nuw i8, ptr %22, i64 2, !dbg !126
  %24 = load i8, ptr %23, align 1, !dbg !128, !tbaa !111
  %25 = sext i8 %24 to i32, !dbg !129
  br label %47, !dbg !130

26:                                               ; preds = %11
  %27 = atomicrmw add ptr @counter, i32 %0 acq_rel, align 4, !dbg !131
  %28 = add i32 %27, %0, !dbg !132
  br label %47, !dbg !133

29:                                               ; preds = %11
  %30 = sext i32 %0 to i128, !dbg !134
  %31 = mul nsw i128 %30, 81985529216486895, !dbg !135
  %32 = lshr i128 %31, 70, !dbg !136
  %33 = trunc i128 %32 to i32, !dbg !137
  br label %47, !dbg !138

34:                                               ; preds = %11
    #dbg_value(ptr @_ZL5table, !100, !DIExpression(), !102)
  %35 = select i1 %4, i32 -1, i32 7, !dbg !139
  %36 = and i32 %0, 7, !dbg !140
  %37 = extractelement <8 x i8> %13, i32 %36, !dbg !141
  %38 = zext i8 %37 to i32, !dbg !141
  %39 = add nsw i32 %35, %38, !dbg !142
  %40 = load ptr, ptr @_ZL5table, align 8, !dbg !143, !tbaa !144
  %41 = load ptr, ptr %40, align 8, !dbg !143
  %42 = tail call noundef i32 %41(ptr noundef nonnull align 8 dereferenceable(8) @_ZL5table) #2, !dbg !143
  %43 = add nsw i32 %39, %42, !dbg !146
  %44 = load double, ptr getelementptr inbounds nuw (i8, ptr @_ZL5table, i64 16), align 8, !dbg !147, !tbaa !117
  %45 = fptosi double %44 to i32, !dbg !147
  %46 = add nsw i32 %43, %45, !dbg !148
  br label %47

47:                                               ; preds = %34, %29, %26, %19
  %48 = phi i32 [ %46, %34 ], [ %25, %19 ], [ %28, %26 ], [ %33, %29 ], !dbg !102
  ret i32 %48, !dbg !149
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local noundef i32 @_ZNK5TableIdLi4EE6WeightEv(ptr noundef nonnull align 8 dereferenceable(41) %0) unnamed_addr #0 comdat align 2 !dbg !150 {
    #dbg_value(ptr %0, !152, !DIExpression(), !154)
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 40, !dbg !155
  %3 = load i8, ptr %2, align 8, !dbg !155
  %4 = and i8 %3, 7, !dbg !155
  %5 = add nuw nsw i8 %4, 4, !dbg !156
  %6 = zext nneg i8 %5 to i32, !dbg !156
  ret i32 %6, !dbg !157
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: read)
declare ptr @llvm.load.relative.i64(ptr, i64) #1

attributes #0 = { mustprogress nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: read) }
attributes #2 = { nounwind }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!79, !80, !81, !82, !83, !84, !85}
!llvm.errno.tbaa = !{!86}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "table", linkageName: "_ZL5table", scope: !2, file: !3, line: 14, type: !27, isLocal: true, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !3, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, enums: !4, retainedTypes: !10, globals: !13, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "sample.cc.txt", directory: ".", checksumkind: CSK_MD5, checksum: "9c6bd74b8e42e77a0f30dee276f15b9d")
!4 = !{!5}
!5 = !DICompositeType(tag: DW_TAG_enumeration_type, name: "Mode", file: !3, line: 3, baseType: !6, size: 16, flags: DIFlagEnumClass, elements: !7, identifier: "_ZTS4Mode")
!6 = !DIBasicType(name: "short", size: 16, encoding: DW_ATE_signed)
!7 = !{!8, !9}
!8 = !DIEnumerator(name: "kPlain", value: -1)
!9 = !DIEnumerator(name: "kMixed", value: 7)
!10 = !{!11, !12}
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !DIBasicType(name: "unsigned __int128", size: 128, encoding: DW_ATE_unsigned)
!13 = !{!0, !14, !16, !23, !57, !60, !67, !72}
!14 = !DIGlobalVariableExpression(var: !15, expr: !DIExpression())
!15 = distinct !DIGlobalVariable(name: "counter", scope: !2, file: !3, line: 15, type: !11, isLocal: false, isDefinition: true)
!16 = !DIGlobalVariableExpression(var: !17, expr: !DIExpression())
!17 = distinct !DIGlobalVariable(name: "pixels", scope: !2, file: !3, line: 16, type: !18, isLocal: false, isDefinition: true)
!18 = !DIDerivedType(tag: DW_TAG_typedef, name: "Bytes", file: !3, line: 2, baseType: !19)
!19 = !DICompositeType(tag: DW_TAG_array_type, baseType: !20, size: 64, flags: DIFlagVector, elements: !21)
!20 = !DIBasicType(name: "unsigned char", size: 8, encoding: DW_ATE_unsigned_char)
!21 = !{!22}
!22 = !DISubrange(count: 8)
!23 = !DIGlobalVariableExpression(var: !24, expr: !DIExpression())
!24 = distinct !DIGlobalVariable(name: "_vtable$", linkageName: "_ZTV5TableIdLi4EE", scope: !2, file: !3, type: !25, isLocal: false, isDefinition: true, declaration: !26, align: 64)
!25 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: null, size: 64)
!26 = !DIDerivedType(tag: DW_TAG_variable, name: "_vtable$", scope: !27, file: !3, baseType: !25, flags: DIFlagPrivate | DIFlagArtificial | DIFlagStaticMember)
!27 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Table<double, 4>", file: !3, line: 8, size: 384, flags: DIFlagTypePassByReference | DIFlagNonTrivial, elements: !28, vtableHolder: !30, templateParams: !54, identifier: "_ZTS5TableIdLi4EE")
!28 = !{!29, !42, !47, !49}
!29 = !DIDerivedType(tag: DW_TAG_inheritance, scope: !27, baseType: !30, extraData: i32 0)
!30 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Base", file: !3, line: 4, size: 64, flags: DIFlagTypePassByReference | DIFlagNonTrivial, elements: !31, vtableHolder: !30, identifier: "_ZTS4Base")
!31 = !{!32, !37}
!32 = !DIDerivedType(tag: DW_TAG_member, name: "_vptr$Base", scope: !3, file: !3, baseType: !33, size: 64, flags: DIFlagArtificial)
!33 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !34, size: 64)
!34 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "__vtbl_ptr_type", baseType: !35, size: 64)
!35 = !DISubroutineType(types: !36)
!36 = !{!11}
!37 = !DISubprogram(name: "Weight", linkageName: "_ZNK4Base6WeightEv", scope: !30, file: !3, line: 5, type: !38, scopeLine: 5, containingType: !30, virtualIndex: 0, flags: DIFlagPrototyped, spFlags: DISPFlagVirtual | DISPFlagOptimized)
!38 = !DISubroutineType(types: !39)
!39 = !{!11, !40}
!40 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !41, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!41 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !30)
!42 = !DIDerivedType(tag: DW_TAG_member, name: "cells", scope: !27, file: !3, line: 10, baseType: !43, size: 256, offset: 64)
!43 = !DICompositeType(tag: DW_TAG_array_type, baseType: !44, size: 256, elements: !45)
!44 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!45 = !{!46}
!46 = !DISubrange(count: 4)
!47 = !DIDerivedType(tag: DW_TAG_member, name: "flag", scope: !27, file: !3, line: 11, baseType: !48, size: 3, offset: 320, flags: DIFlagBitField, extraData: i64 320)
!48 = !DIBasicType(name: "unsigned int", size: 32, encoding: DW_ATE_unsigned)
!49 = !DISubprogram(name: "Weight", linkageName: "_ZNK5TableIdLi4EE6WeightEv", scope: !27, file: !3, line: 9, type: !50, scopeLine: 9, containingType: !27, virtualIndex: 0, flags: DIFlagPrototyped, spFlags: DISPFlagVirtual | DISPFlagOptimized)
!50 = !DISubroutineType(types: !51)
!51 = !{!11, !52}
!52 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !53, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!53 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !27)
!54 = !{!55, !56}
!55 = !DITemplateTypeParameter(name: "T", type: !44)
!56 = !DITemplateValueParameter(name: "kCount", type: !11, value: i32 4)
!57 = !DIGlobalVariableExpression(var: !58, expr: !DIExpression())
!58 = distinct !DIGlobalVariable(name: "_vtable$", linkageName: "_ZTV4Base", scope: !2, file: !3, type: !25, isLocal: false, isDefinition: true, declaration: !59, align: 64)
!59 = !DIDerivedType(tag: DW_TAG_variable, name: "_vtable$", scope: !30, file: !3, baseType: !25, flags: DIFlagPrivate | DIFlagArtificial | DIFlagStaticMember)
!60 = !DIGlobalVariableExpression(var: !61, expr: !DIExpression())
!61 = distinct !DIGlobalVariable(scope: null, file: !3, line: 13, type: !62, isLocal: true, isDefinition: true)
!62 = !DICompositeType(tag: DW_TAG_array_type, baseType: !63, size: 48, elements: !65)
!63 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !64)
!64 = !DIBasicType(name: "char", size: 8, encoding: DW_ATE_signed_char)
!65 = !{!66}
!66 = !DISubrange(count: 6)
!67 = !DIGlobalVariableExpression(var: !68, expr: !DIExpression())
!68 = distinct !DIGlobalVariable(scope: null, file: !3, line: 13, type: !69, isLocal: true, isDefinition: true)
!69 = !DICompositeType(tag: DW_TAG_array_type, baseType: !63, size: 40, elements: !70)
!70 = !{!71}
!71 = !DISubrange(count: 5)
!72 = !DIGlobalVariableExpression(var: !73, expr: !DIExpression())
!73 = distinct !DIGlobalVariable(name: "kNames", linkageName: "_ZL6kNames", scope: !2, file: !3, line: 13, type: !74, isLocal: true, isDefinition: true)
!74 = !DICompositeType(tag: DW_TAG_array_type, baseType: !75, size: 128, elements: !77)
!75 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !76)
!76 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !63, size: 64)
!77 = !{!78}
!78 = !DISubrange(count: 2)
!79 = !{i32 7, !"Dwarf Version", i32 5}
!80 = !{i32 2, !"Debug Info Version", i32 3}
!81 = !{i32 1, !"wchar_size", i32 4}
!82 = !{i32 8, !"PIC Level", i32 2}
!83 = !{i32 7, !"PIE Level", i32 2}
!84 = !{i32 7, !"uwtable", i32 2}
!85 = !{i32 7, !"debug-info-assignment-tracking", i1 true}
!86 = !{!87, !87, i64 0}
!87 = !{!"int", !88, i64 0}
!88 = !{!"omnipotent char", !89, i64 0}
!89 = !{!"Simple C++ TBAA"}
!90 = distinct !DISubprogram(name: "test", scope: !3, file: !3, line: 18, type: !91, scopeLine: 18, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !93, keyInstructions: true)
!91 = !DISubroutineType(types: !92)
!92 = !{!11, !11, !11}
!93 = !{!94, !95, !96, !98, !100}
!94 = !DILocalVariable(name: "a", arg: 1, scope: !90, file: !3, line: 18, type: !11)
!95 = !DILocalVariable(name: "b", arg: 2, scope: !90, file: !3, line: 18, type: !11)
!96 = !DILocalVariable(name: "mode", scope: !90, file: !3, line: 19, type: !97)
!97 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !5)
!98 = !DILocalVariable(name: "index", scope: !99, file: !3, line: 20, type: !11)
!99 = distinct !DILexicalBlock(scope: !90, file: !3, line: 20, column: 3)
!100 = !DILocalVariable(name: "base", scope: !90, file: !3, line: 27, type: !101)
!101 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !41, size: 64)
!102 = !DILocation(line: 0, scope: !90)
!103 = !DILocation(line: 19, column: 23, scope: !90)
!104 = !DILocation(line: 19, column: 21, scope: !90)
!105 = !DILocation(line: 0, scope: !99)
!106 = !DILocation(line: 20, column: 29, scope: !107, atomGroup: 18, atomRank: 1)
!107 = distinct !DILexicalBlock(scope: !99, file: !3, line: 20, column: 3)
!108 = !DILocation(line: 20, column: 3, scope: !99, atomGroup: 19, atomRank: 1)
!109 = !DILocation(line: 20, column: 29, scope: !107, atomGroup: 4, atomRank: 1)
!110 = !DILocation(line: 21, column: 36, scope: !90)
!111 = !{!88, !88, i64 0}
!112 = !DILocation(line: 21, column: 12, scope: !90, atomGroup: 9, atomRank: 2)
!113 = !DILocation(line: 21, column: 10, scope: !90, atomGroup: 9, atomRank: 1)
!114 = !DILocation(line: 22, column: 3, scope: !90, atomGroup: 10, atomRank: 1)
!115 = !DILocation(line: 20, column: 49, scope: !107)
!116 = !DILocation(line: 20, column: 68, scope: !107, atomGroup: 6, atomRank: 1)
!117 = !{!118, !118, i64 0}
!118 = !{!"double", !88, i64 0}
!119 = !DILocation(line: 20, column: 40, scope: !107, atomGroup: 7, atomRank: 2)
!120 = !DILocation(line: 20, column: 3, scope: !99, atomGroup: 5, atomRank: 1)
!121 = distinct !{!121, !122, !123, !124, !125}
!122 = !DILocation(line: 20, column: 3, scope: !99)
!123 = !DILocation(line: 20, column: 77, scope: !99)
!124 = !{!"llvm.loop.mustprogress"}
!125 = !{!"llvm.loop.unroll.disable"}
!126 = !DILocation(line: 23, column: 20, scope: !127)
!127 = distinct !DILexicalBlock(scope: !90, file: !3, line: 22, column: 14)
!128 = !DILocation(line: 23, column: 20, scope: !127, atomGroup: 11, atomRank: 3)
!129 = !DILocation(line: 23, column: 20, scope: !127, atomGroup: 11, atomRank: 2)
!130 = !DILocation(line: 23, column: 13, scope: !127, atomGroup: 11, atomRank: 1)
!131 = !DILocation(line: 24, column: 20, scope: !127)
!132 = !DILocation(line: 24, column: 20, scope: !127, atomGroup: 13, atomRank: 2)
!133 = !DILocation(line: 24, column: 13, scope: !127, atomGroup: 12, atomRank: 1)
!134 = !DILocation(line: 25, column: 68, scope: !127)
!135 = !DILocation(line: 25, column: 71, scope: !127)
!136 = !DILocation(line: 25, column: 94, scope: !127, atomGroup: 14, atomRank: 3)
!137 = !DILocation(line: 25, column: 37, scope: !127, atomGroup: 14, atomRank: 2)
!138 = !DILocation(line: 25, column: 13, scope: !127, atomGroup: 14, atomRank: 1)
!139 = !DILocation(line: 19, column: 21, scope: !90, atomGroup: 2, atomRank: 2)
!140 = !DILocation(line: 28, column: 44, scope: !90)
!141 = !DILocation(line: 28, column: 35, scope: !90)
!142 = !DILocation(line: 28, column: 33, scope: !90)
!143 = !DILocation(line: 28, column: 57, scope: !90)
!144 = !{!145, !145, i64 0}
!145 = !{!"vtable pointer", !89, i64 0}
!146 = !DILocation(line: 28, column: 49, scope: !90)
!147 = !DILocation(line: 28, column: 85, scope: !90)
!148 = !DILocation(line: 28, column: 66, scope: !90, atomGroup: 16, atomRank: 2)
!149 = !DILocation(line: 29, column: 1, scope: !90, atomGroup: 17, atomRank: 1)
!150 = distinct !DISubprogram(name: "Weight", linkageName: "_ZNK5TableIdLi4EE6WeightEv", scope: !27, file: !3, line: 9, type: !50, scopeLine: 9, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, declaration: !49, retainedNodes: !151, keyInstructions: true)
!151 = !{!152}
!152 = !DILocalVariable(name: "this", arg: 1, scope: !150, type: !153, flags: DIFlagArtificial | DIFlagObjectPointer)
!153 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !53, size: 64)
!154 = !DILocation(line: 0, scope: !150)
!155 = !DILocation(line: 9, column: 49, scope: !150)
!156 = !DILocation(line: 9, column: 47, scope: !150, atomGroup: 1, atomRank: 2)
!157 = !DILocation(line: 9, column: 33, scope: !150, atomGroup: 1, atomRank: 1)
