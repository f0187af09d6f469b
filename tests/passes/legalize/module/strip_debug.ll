; PASSES: strip-debug,downgrade-debug-info
@g = internal global i32 0, !dbg !7
define i32 @f(i32 %a) !dbg !4 {
    #dbg_value(i32 %a, !10, !DIExpression(DW_OP_LLVM_fragment, 0, 16), !11)
    #dbg_value(i32 %a, !10, !DIExpression(DW_OP_constu, 2, DW_OP_mul, DW_OP_stack_value), !11)
    #dbg_label(!12, !11)
  ret i32 %a, !dbg !11
}
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_HLSL, file: !1, emissionKind: FullDebug, globals: !{!7}, nameTableKind: None)
!1 = !DIFile(filename: "f.hlsl", directory: ".", checksumkind: CSK_MD5, checksum: "f0c5a15f494fcb4b3a5f387f9f2858b4")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !DIFixedPointType(name: "fixed", size: 32, encoding: DW_ATE_signed_fixed, kind: Binary, factor: -4)
!4 = distinct !DISubprogram(name: "f", scope: !1, file: !1, line: 2, type: !5, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !{!10, !12})
!5 = !DISubroutineType(types: !{!3, !3})
!7 = !DIGlobalVariableExpression(var: !8, expr: !DIExpression())
!8 = distinct !DIGlobalVariable(name: "g", scope: !0, file: !1, line: 1, type: !3, isLocal: true, isDefinition: true)
!10 = !DILocalVariable(name: "a", arg: 1, scope: !4, file: !1, line: 2, type: !3)
!11 = !DILocation(line: 3, column: 5, scope: !4)
!12 = !DILabel(scope: !4, name: "end", file: !1, line: 3)
; OUT: @g = internal global i32 0
; OUT: define i32 @f(i32 %a) {
; OUT:   ret i32 %a
; OUT: }
