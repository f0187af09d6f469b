; Metadata on instructions. tests/tools/rules_test.py describes the format.

; CASE cs_6_0 kinds that DXIL lacks, or has only in libraries
  %a = add i32 1, 2, !mine !{} ; ERROR: Meta.Used
  %b = add i32 1, 2, !dx.nonuniform !{i32 1} ; ERROR: Meta.Used, Meta.WellFormed

; CASE lib_6_3 the mark for non-uniform indices
  %array = alloca [2 x i32]
  %a = getelementptr [2 x i32], [2 x i32]* %array, i32 0, i32 1, !dx.nonuniform !{i32 1}
  %b = getelementptr [2 x i32], [2 x i32]* %array, i32 0, i32 1, !dx.nonuniform !{i32 0} ; ERROR: Meta.ValueRange

; CASE ps_6_0 precise with minimum precision
FLAGS 32
  %a = fadd float 1.0, 2.0, !dx.precise !{i32 1}
  %b = fadd half 1.0, 2.0, !dx.precise !{i32 0}
  %c = fadd half 1.0, 2.0, !dx.precise !{i32 1} ; ERROR: Instr.MinPrecisionNotPrecise
  %d = fadd float 1.0, 2.0, !dx.precise !{i32 2} ; ERROR: Meta.ValueRange

; CASE cs_6_0 control-flow hints
  %x = add i32 1, 2, !dx.controlflow.hints !0 ; ERROR: Meta.ControlFlowHintNotOnControlFlow
  br label %a, !dx.controlflow.hints !0
a:
  br label %b, !dx.controlflow.hints !1 ; ERROR: Meta.BranchFlatten
b:
  br label %c, !dx.controlflow.hints !2 ; ERROR: Meta.InvalidControlFlowHint
c:
  br label %d, !dx.controlflow.hints !3 ; ERROR: Meta.ForceCaseOnSwitch
d:
  switch i32 %x, label %e [], !dx.controlflow.hints !3
e:
!0 = distinct !{!0, !"dx.controlflow.hints", i32 1}
!1 = distinct !{!1, !"dx.controlflow.hints", i32 1, i32 2}
!2 = distinct !{!2, !"dx.controlflow.hints", i32 3}
!3 = distinct !{!3, !"dx.controlflow.hints", i32 5}

; CASE cs_6_0 LLVM's own kinds
  %p = alloca i32
  %a = load i32, i32* %p, !range !{i32 0, i32 4}, !tbaa !{!{!"int", !{!"root"}}, !{!"int", !{!"root"}, i64 0}, i64 0}
  %typed = load i32, i32* %p, !tbaa !{!"int", !{!"root"}, i64 0} ; ERROR: Meta.WellFormed
  %b = load i32, i32* %p, !range !{i32 0, i32 0} ; ERROR: Bitcode.Valid
  %empty = load i32, i32* %p, !range !{i32 4, i32 4} ; WARNING: Strict.Instruction
  %c = load i32, i32* %p, !tbaa !{!{!"root"}, !{!"root"}, i64 8} ; ERROR: Meta.WellFormed
  %circular = load i32, i32* %p, !tbaa !{!2, !2, i64 0} ; ERROR: Meta.WellFormed
  br label %next, !llvm.loop !0
next:
  br label %end, !llvm.loop !1 ; ERROR: Meta.WellFormed
end:
!0 = distinct !{!0, !{!"llvm.loop.unroll.disable"}}
!1 = distinct !{!1, !{!"llvm.loop.vectorize.enable"}}
!2 = !{!"int", !2, i64 0}

; CASE cs_6_0 a loop hint that is its own property
  br label %end, !llvm.loop !0 ; ERROR: Meta.WellFormed
end:
!0 = distinct !{!0, !0}

; CASE cs_6_0 debug types in the place of tuples
!llvm.ident = !{!0}
  %p = alloca i32
  %a = load i32, i32* %p, !tbaa !{!0, !0, i64 0} ; ERROR: Meta.WellFormed
  br label %b, !dx.controlflow.hints !0 ; ERROR: Meta.WellFormed
b:
  br label %c, !dx.controlflow.hints !DISubroutineType(types: !{null}) ; ERROR: Meta.WellFormed
c:
  br label %d, !llvm.loop !1 ; ERROR: Meta.WellFormed
d:
!0 = !DIBasicType(name: "llvm.loop.unroll.full") ; ERROR: Bitcode.Valid
!1 = distinct !{!1, !0}
