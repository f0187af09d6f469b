source_filename = "modern.hlsl"
target triple = "dxil-pc-shadermodel6.6-compute"

%handle = type { target("dx.RawBuffer", %element, 1, 0) }
%element = type { <3 x float>, ptr addrspace(3) }
%passed = type { i16 }
%allocated = type { i8 }
%indexed = type { i32, i32 }

@buffer = internal dso_local local_unnamed_addr global %handle poison, align 4, !dbg !0
@shared = external hidden addrspace(3) global [4 x i32]
@inside = constant ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @shared, i32 4)

@other = alias [4 x i32], ptr addrspace(3) @shared

; Function Attrs: nounwind memory(argmem: readwrite) mustprogress
define noundef range(i32 0, 8) i32 @main(ptr byval(%passed) captures(none) %out, i32) #0 !dbg !13 {
entry:
  %slot = alloca %allocated, align 4, addrspace(5), !DIAssignID !20
  %field = getelementptr nusw nuw %indexed, ptr %out, i32 0, i32 1
  %1 = or disjoint i32 %0, 1
  %2 = trunc nuw nsw i32 %1 to i8
  %3 = zext nneg i8 %2 to i32
  %4 = icmp samesign ult i32 %3, 7
  %5 = uitofp nneg i32 %3 to float
  %6 = fneg reassoc nnan ninf nsz arcp contract afn float %5
  %7 = select fast i1 %4, float %6, float poison
  %8 = notail call nnan nofpclass(nan inf) float @llvm.fabs.f32(float noundef %7) #1, !dbg !21
  %9 = atomicrmw fadd ptr %field, float %8 syncscope("singlethread") monotonic
  %10 = freeze i32 poison
  call void @llvm.dbg.value(metadata !DIArgList(i32 poison, i32 2), metadata !18, metadata !22), !dbg !21
  ret i32 %10
}

declare !note !12 float @llvm.fabs.f32(float)

declare void @llvm.dbg.value(metadata, metadata, metadata)

attributes #0 = { nounwind memory(argmem: readwrite) mustprogress "hlsl.shader"="compute" }
attributes #1 = { willreturn }

!llvm.dbg.cu = !{!2}
!kinds = !{!8, !9, !10, !11, !13, !19}

!0 = !DIGlobalVariableExpression(var: !1, expr: !7)
!1 = distinct !DIGlobalVariable(name: "buffer", scope: !2, file: !3, isLocal: true, isDefinition: true, align: 32)
!2 = distinct !DICompileUnit(language: DW_LANG_HLSL, file: !3, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !4, macros: !5, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "modern.hlsl", directory: ".", checksumkind: CSK_MD5, checksum: "27ddbe3a7ce5bbe461d92d412b00ca46")
!4 = !{!0}
!5 = !{!6}
!6 = !DIMacro(type: DW_MACINFO_define, line: 0, name: "A", value: "\22a\22")
!7 = !DIExpression()
!8 = !DIFixedPointType(name: "fixed", size: 32, encoding: DW_ATE_signed_fixed, kind: Binary, factor: -4)
!9 = !DISubrangeType(name: "range", size: 8, baseType: !8, lowerBound: -1, upperBound: !7)
!10 = !DIEnumerator(name: "top", value: 18446744073709551615, isUnsigned: true)
!11 = !DICompositeType(tag: DW_TAG_array_type, flags: DIFlagVector | DIFlagTypePassByValue, elements: !12, size: !7)
!12 = !{}
!13 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 3, type: !14, scopeLine: 4, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized | DISPFlagMainSubprogram, unit: !2, retainedNodes: !15)
!14 = !DISubroutineType(types: !12, cc: DW_CC_normal)
!15 = !{!16, !17, !18}
!16 = !DILabel(scope: !13, name: "again", file: !3, line: 5)
!17 = !DISubrange(count: !18, lowerBound: !7)
!18 = !DILocalVariable(name: "n", arg: 2, scope: !13)
!19 = !DISubrange(upperBound: 9)
!20 = distinct !DIAssignID()
!21 = !DILocation(line: 4, column: 14, scope: !13, atomGroup: 1, atomRank: 2)
!22 = !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_convert, 8, DW_ATE_unsigned, DW_OP_constu, 34, DW_OP_plus, DW_OP_stack_value, DW_OP_LLVM_fragment, 0, 32)
