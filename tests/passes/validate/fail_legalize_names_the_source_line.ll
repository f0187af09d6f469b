; PASSES: legalize
declare float @llvm.sin.f32(float)
define float @f(float %x) !dbg !2 {
  %sine = call float @llvm.sin.f32(float %x), !dbg !3
  ret float %sine
}
!llvm.dbg.cu = !{!0}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "f.hlsl", directory: ".")
!2 = distinct !DISubprogram(name: "f", file: !1, line: 2, spFlags: DISPFlagDefinition, unit: !0)
!3 = !DILocation(line: 3, column: 5, scope: !2)
; OUT: fail_legalize_names_the_source_line.ll:4:3: error: in function @f: DXIL has no intrinsic @llvm.sin.f32 (source line 3, column 5) [Decl.DxilFnExtern]
