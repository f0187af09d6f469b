; ModuleID = '<stdin>'
source_filename = "sample.cc.txt"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.Table = type <{ %struct.Base, [4 x double], i8, [7 x i8] }>
%struct.Base = type { ptr }

$_ZNK5TableIdLi4EE6WeightEv = comdat any

$_ZTV5TableIdLi4EE = comdat any

@_ZL5table = internal global %struct.Table <{ %struct.Base { ptr getelementptr inbounds ({ [3 x ptr] }, ptr @_ZTV5TableIdLi4EE, i32 0, inrange i32 0, i32 2) }, [4 x double] zeroinitializer, i8 0, [7 x i8] zeroinitializer }>, align 8, !dbg !0
@counter = dso_local global i32 0, align 4, !dbg !44
@pixels = dso_local local_unnamed_addr global <8 x i8> <i8 1, i8 2, i8 3, i8 4, i8 5, i8 6, i8 7, i8 8>, align 8, !dbg !46
@reltable.test = internal unnamed_addr constant [2 x i32] [i32 trunc (i64 sub (i64 ptrtoint (ptr @.str to i64), i64 ptrtoint (ptr @reltable.test to i64)) to i32), i32 trunc (i64 sub (i64 ptrtoint (ptr @.str.1 to i64), i64 ptrtoint (ptr @reltable.test to i64)) to i32)], align 4
@_ZTV5TableIdLi4EE = linkonce_odr dso_local unnamed_addr constant { [3 x ptr] } { [3 x ptr] [ptr null, ptr null, ptr @_ZNK5TableIdLi4EE6WeightEv] }, comdat, align 8
@.str = private unnamed_addr constant [6 x i8] c"north\00", align 1
@.str.1 = private unnamed_addr constant [5 x i8] c"east\00", align 1
@llvm.global_ctors = appending global [0 x { i32, ptr, ptr }] zeroinitializer

; Function Attrs: mustprogress nounwind uwtable
define dso_local i32 @test(i32 noundef %0, i32 noundef %1) local_unnamed_addr #0 !dbg !68 {
  call void @llvm.dbg.value(metadata i32 %0, metadata !72, metadata !DIExpression()), !dbg !80
  call void @llvm.dbg.value(metadata i32 %1, metadata !73, metadata !DIExpression()), !dbg !80
  %3 = and i32 %0, 1, !dbg !81
  %4 = icmp eq i32 %3, 0, !dbg !82
  call void @llvm.dbg.value(metadata i16 undef, metadata !74, metadata !DIExpression()), !dbg !80
  call void @llvm.dbg.value(metadata i32 0, metadata !76, metadata !DIExpression()), !dbg !83
  %5 = and i32 %1, 3
  call void @llvm.dbg.value(metadata i32 0, metadata !76, metadata !DIExpression()), !dbg !83
  %6 = icmp eq i32 %5, 0, !dbg !84
  br i1 %6, label %11, label %7, !dbg !86

7:                                                ; preds = %2
  %8 = sitofp i32 %0 to double
  %9 = fmul double %8, -1.500000e+00
  %10 = zext i32 %5 to i64, !dbg !84
  br label %14, !dbg !86

11:                                               ; preds = %14, %2
  %12 = load <8 x i8>, ptr @pixels, align 8, !dbg !87, !tbaa !88
  %13 = add <8 x i8> %12, <i8 0, i8 1, i8 0, i8 1, i8 0, i8 1, i8 0, i8 1>, !dbg !91
  store <8 x i8> %13, ptr @pixels, align 8, !dbg !92, !tbaa !88
  switch i32 %1, label %34 [
    i32 1, label %19
    i32 2, label %26
    i32 9, label %29
  ], !dbg !93

14:                                               ; preds = %14, %7
  %15 = phi i64 [ 0, %7 ], [ %17, %14 ]
  call void @llvm.dbg.value(metadata i64 %15, metadata !76, metadata !DIExpression()), !dbg !83
  %16 = getelementptr inbounds %struct.Table, ptr @_ZL5table, i64 0, i32 1, i64 %15, !dbg !94
  store double %9, ptr %16, align 8, !dbg !95, !tbaa !96
  %17 = add nuw nsw i64 %15, 1, !dbg !98
  call void @llvm.dbg.value(metadata i64 %17, metadata !76, metadata !DIExpression()), !dbg !83
  %18 = icmp eq i64 %17, %10, !dbg !84
  br i1 %18, label %11, label %14, !dbg !86, !llvm.loop !99

19:                                               ; preds = %11
  %20 = zext i32 %3 to i64
  %21 = shl i64 %20, 2, !dbg !103
  %22 = call ptr @llvm.load.relative.i64(ptr @reltable.test, i64 %21), !dbg !103
  %23 = getelementptr inbounds i8, ptr %22, i64 2, !dbg !103
  %24 = load i8, ptr %23, align 1, !dbg !103, !tbaa !88
  %25 = sext i8 %24 to i32, !dbg !103
  br label %47, !dbg !105

26:                                               ; preds = %11
  %27 = atomicrmw add ptr @counter, i32 %0 acq_rel, align 4, !dbg !106
  %28 = add i32 %27, %0, !dbg !106
  br label %47, !dbg !107

29:                                               ; preds = %11
  %30 = sext i32 %0 to i128, !dbg !108
  %31 = mul nsw i128 %30, 81985529216486895, !dbg !109
  %32 = lshr i128 %31, 70, !dbg !110
  %33 = trunc i128 %32 to i32, !dbg !111
  br label %47, !dbg !112

34:                                               ; preds = %11
  %35 = select i1 %4, i32 -1, i32 7, !dbg !113
  %36 = and i32 %0, 7, !dbg !114
  %37 = extractelement <8 x i8> %13, i32 %36, !dbg !115
  %38 = zext i8 %37 to i32, !dbg !115
  %39 = add nsw i32 %35, %38, !dbg !116
  %40 = load ptr, ptr @_ZL5table, align 8, !dbg !117, !tbaa !118
  %41 = load ptr, ptr %40, align 8, !dbg !117
  %42 = call noundef i32 %41(ptr noundef nonnull align 8 dereferenceable(8) @_ZL5table) #3, !dbg !117
  %43 = add nsw i32 %39, %42, !dbg !120
  %44 = load double, ptr getelementptr inbounds (%struct.Table, ptr @_ZL5table, i64 0, i32 1, i64 1), align 8, !dbg !121, !tbaa !96
  %45 = fptosi double %44 to i32, !dbg !121
  %46 = add nsw i32 %43, %45, !dbg !122
  br label %47

47:                                               ; preds = %34, %29, %26, %19
  %48 = phi i32 [ %46, %34 ], [ %33, %29 ], [ %28, %26 ], [ %25, %19 ], !dbg !80
  ret i32 %48, !dbg !123
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local noundef i32 @_ZNK5TableIdLi4EE6WeightEv(ptr noundef nonnull align 8 dereferenceable(41) %0) unnamed_addr #0 comdat align 2 !dbg !124 {
  call void @llvm.dbg.value(metadata ptr %0, metadata !126, metadata !DIExpression()), !dbg !128
  %2 = getelementptr inbounds %struct.Table, ptr %0, i64 0, i32 2, !dbg !129
  %3 = load i8, ptr %2, align 8, !dbg !129
  %4 = and i8 %3, 7, !dbg !129
  %5 = add nuw nsw i8 %4, 4, !dbg !130
  %6 = zext i8 %5 to i32, !dbg !130
  ret i32 %6, !dbg !131
}

; Function Attrs: nocallback nofree nosync nounwind readnone speculatable willreturn
declare void @llvm.dbg.value(metadata, metadata, metadata) #1

; Function Attrs: argmemonly nocallback nofree nosync nounwind readonly willreturn
declare ptr @llvm.load.relative.i64(ptr, i64) #2

attributes #0 = { mustprogress nounwind uwtable "frame-pointer"="none" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind readnone speculatable willreturn }
attributes #2 = { argmemonly nocallback nofree nosync nounwind readonly willreturn }
attributes #3 = { nounwind }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!62, !63, !64, !65, !66, !67}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "table", linkageName: "_ZL5table", scope: !2, file: !3, line: 14, type: !13, isLocal: true, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !3, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, enums: !4, retainedTypes: !10, globals: !43, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "sample.cc.txt", directory: ".", checksumkind: CSK_MD5, checksum: "9c6bd74b8e42e77a0f30dee276f15b9d")
!4 = !{!5}
!5 = !DICompositeType(tag: DW_TAG_enumeration_type, name: "Mode", file: !3, line: 3, baseType: !6, size: 16, flags: DIFlagEnumClass, elements: !7, identifier: "_ZTS4Mode")
!6 = !DIBasicType(name: "short", size: 16, encoding: DW_ATE_signed)
!7 = !{!8, !9}
!8 = !DIEnumerator(name: "kPlain", value: -1)
!9 = !DIEnumerator(name: "kMixed", value: 7)
!10 = !{!11, !12, !13, !16}
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !DIBasicType(name: "unsigned __int128", size: 128, encoding: DW_ATE_unsigned)
!13 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Table<double, 4>", file: !3, line: 8, size: 384, flags: DIFlagTypePassByReference | DIFlagNonTrivial, elements: !14, vtableHolder: !16, templateParams: !40, identifier: "_ZTS5TableIdLi4EE")
!14 = !{!15, !28, !33, !35}
!15 = !DIDerivedType(tag: DW_TAG_inheritance, scope: !13, baseType: !16, extraData: i32 0)
!16 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Base", file: !3, line: 4, size: 64, flags: DIFlagTypePassByReference | DIFlagNonTrivial, elements: !17, vtableHolder: !16, identifier: "_ZTS4Base")
!17 = !{!18, !23}
!18 = !DIDerivedType(tag: DW_TAG_member, name: "_vptr$Base", scope: !3, file: !3, baseType: !19, size: 64, flags: DIFlagArtificial)
!19 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !20, size: 64)
!20 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "__vtbl_ptr_type", baseType: !21, size: 64)
!21 = !DISubroutineType(types: !22)
!22 = !{!11}
!23 = !DISubprogram(name: "Weight", linkageName: "_ZNK4Base6WeightEv", scope: !16, file: !3, line: 5, type: !24, scopeLine: 5, containingType: !16, virtualIndex: 0, flags: DIFlagPrototyped, spFlags: DISPFlagVirtual | DISPFlagOptimized)
!24 = !DISubroutineType(types: !25)
!25 = !{!11, !26}
!26 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !27, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!27 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !16)
!28 = !DIDerivedType(tag: DW_TAG_member, name: "cells", scope: !13, file: !3, line: 10, baseType: !29, size: 256, offset: 64)
!29 = !DICompositeType(tag: DW_TAG_array_type, baseType: !30, size: 256, elements: !31)
!30 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!31 = !{!32}
!32 = !DISubrange(count: 4)
!33 = !DIDerivedType(tag: DW_TAG_member, name: "flag", scope: !13, file: !3, line: 11, baseType: !34, size: 3, offset: 320, flags: DIFlagBitField, extraData: i64 320)
!34 = !DIBasicType(name: "unsigned int", size: 32, encoding: DW_ATE_unsigned)
!35 = !DISubprogram(name: "Weight", linkageName: "_ZNK5TableIdLi4EE6WeightEv", scope: !13, file: !3, line: 9, type: !36, scopeLine: 9, containingType: !13, virtualIndex: 0, flags: DIFlagPrototyped, spFlags: DISPFlagVirtual | DISPFlagOptimized)
!36 = !DISubroutineType(types: !37)
!37 = !{!11, !38}
!38 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !39, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!39 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !13)
!40 = !{!41, !42}
!41 = !DITemplateTypeParameter(name: "T", type: !30)
!42 = !DITemplateValueParameter(name: "kCount", type: !11, value: i32 4)
!43 = !{!0, !44, !46, !53}
!44 = !DIGlobalVariableExpression(var: !45, expr: !DIExpression())
!45 = distinct !DIGlobalVariable(name: "counter", scope: !2, file: !3, line: 15, type: !11, isLocal: false, isDefinition: true)
!46 = !DIGlobalVariableExpression(var: !47, expr: !DIExpression())
!47 = distinct !DIGlobalVariable(name: "pixels", scope: !2, file: !3, line: 16, type: !48, isLocal: false, isDefinition: true)
!48 = !DIDerivedType(tag: DW_TAG_typedef, name: "Bytes", file: !3, line: 2, baseType: !49)
!49 = !DICompositeType(tag: DW_TAG_array_type, baseType: !50, size: 64, flags: DIFlagVector, elements: !51)
!50 = !DIBasicType(name: "unsigned char", size: 8, encoding: DW_ATE_unsigned_char)
!51 = !{!52}
!52 = !DISubrange(count: 8)
!53 = !DIGlobalVariableExpression(var: !54, expr: !DIExpression())
!54 = distinct !DIGlobalVariable(name: "kNames", linkageName: "_ZL6kNames", scope: !2, file: !3, line: 13, type: !55, isLocal: true, isDefinition: true)
!55 = !DICompositeType(tag: DW_TAG_array_type, baseType: !56, size: 128, elements: !60)
!56 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !57)
!57 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !58, size: 64)
!58 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !59)
!59 = !DIBasicType(name: "char", size: 8, encoding: DW_ATE_signed_char)
!60 = !{!61}
!61 = !DISubrange(count: 2)
!62 = !{i32 7, !"Dwarf Version", i32 5}
!63 = !{i32 2, !"Debug Info Version", i32 3}
!64 = !{i32 1, !"wchar_size", i32 4}
!65 = !{i32 7, !"PIC Level", i32 2}
!66 = !{i32 7, !"PIE Level", i32 2}
!67 = !{i32 7, !"uwtable", i32 1}
!68 = distinct !DISubprogram(name: "test", scope: !3, file: !3, line: 18, type: !69, scopeLine: 18, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !71)
!69 = !DISubroutineType(types: !70)
!70 = !{!11, !11, !11}
!71 = !{!72, !73, !74, !76, !78}
!72 = !DILocalVariable(name: "a", arg: 1, scope: !68, file: !3, line: 18, type: !11)
!73 = !DILocalVariable(name: "b", arg: 2, scope: !68, file: !3, line: 18, type: !11)
!74 = !DILocalVariable(name: "mode", scope: !68, file: !3, line: 19, type: !75)
!75 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !5)
!76 = !DILocalVariable(name: "index", scope: !77, file: !3, line: 20, type: !11)
!77 = distinct !DILexicalBlock(scope: !68, file: !3, line: 20, column: 3)
!78 = !DILocalVariable(name: "base", scope: !68, file: !3, line: 27, type: !79)
!79 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !27, size: 64)
!80 = !DILocation(line: 0, scope: !68)
!81 = !DILocation(line: 19, column: 23, scope: !68)
!82 = !DILocation(line: 19, column: 21, scope: !68)
!83 = !DILocation(line: 0, scope: !77)
!84 = !DILocation(line: 20, column: 29, scope: !85)
!85 = distinct !DILexicalBlock(scope: !77, file: !3, line: 20, column: 3)
!86 = !DILocation(line: 20, column: 3, scope: !77)
!87 = !DILocation(line: 21, column: 36, scope: !68)
!88 = !{!89, !89, i64 0}
!89 = !{!"omnipotent char", !90, i64 0}
!90 = !{!"Simple C++ TBAA"}
!91 = !DILocation(line: 21, column: 12, scope: !68)
!92 = !DILocation(line: 21, column: 10, scope: !68)
!93 = !DILocation(line: 22, column: 3, scope: !68)
!94 = !DILocation(line: 20, column: 49, scope: !85)
!95 = !DILocation(line: 20, column: 68, scope: !85)
!96 = !{!97, !97, i64 0}
!97 = !{!"double", !89, i64 0}
!98 = !DILocation(line: 20, column: 40, scope: !85)
!99 = distinct !{!99, !86, !100, !101, !102}
!100 = !DILocation(line: 20, column: 77, scope: !77)
!101 = !{!"llvm.loop.mustprogress"}
!102 = !{!"llvm.loop.unroll.disable"}
!103 = !DILocation(line: 23, column: 20, scope: !104)
!104 = distinct !DILexicalBlock(scope: !68, file: !3, line: 22, column: 14)
!105 = !DILocation(line: 23, column: 13, scope: !104)
!106 = !DILocation(line: 24, column: 20, scope: !104)
!107 = !DILocation(line: 24, column: 13, scope: !104)
!108 = !DILocation(line: 25, column: 68, scope: !104)
!109 = !DILocation(line: 25, column: 71, scope: !104)
!110 = !DILocation(line: 25, column: 94, scope: !104)
!111 = !DILocation(line: 25, column: 37, scope: !104)
!112 = !DILocation(line: 25, column: 13, scope: !104)
!113 = !DILocation(line: 28, column: 10, scope: !68)
!114 = !DILocation(line: 28, column: 44, scope: !68)
!115 = !DILocation(line: 28, column: 35, scope: !68)
!116 = !DILocation(line: 28, column: 33, scope: !68)
!117 = !DILocation(line: 28, column: 57, scope: !68)
!118 = !{!119, !119, i64 0}
!119 = !{!"vtable pointer", !90, i64 0}
!120 = !DILocation(line: 28, column: 49, scope: !68)
!121 = !DILocation(line: 28, column: 85, scope: !68)
!122 = !DILocation(line: 28, column: 66, scope: !68)
!123 = !DILocation(line: 29, column: 1, scope: !68)
!124 = distinct !DISubprogram(name: "Weight", linkageName: "_ZNK5TableIdLi4EE6WeightEv", scope: !13, file: !3, line: 9, type: !36, scopeLine: 9, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, declaration: !35, retainedNodes: !125)
!125 = !{!126}
!126 = !DILocalVariable(name: "this", arg: 1, scope: !124, type: !127, flags: DIFlagArtificial | DIFlagObjectPointer)
!127 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !39, size: 64)
!128 = !DILocation(line: 0, scope: !124)
!129 = !DILocation(line: 9, column: 49, scope: !124)
!130 = !DILocation(line: 9, column: 47, scope: !124)
!131 = !DILocation(line: 9, column: 33, scope: !124)
