; Barriers. tests/tools/rules_test.py describes the format.

; CASE cs_6_0 modes
  %mode = add i32 1, 8
  call void @dx.op.barrier(i32 80, i32 11)
  call void @dx.op.barrier(i32 80, i32 6) ; ERROR: Instr.BarrierModeUselessUGroup
  call void @dx.op.barrier(i32 80, i32 1) ; ERROR: Instr.BarrierModeNoMemory
  call void @dx.op.barrier(i32 80, i32 18) ; WARNING: Strict.EnumValue
  call void @dx.op.barrier(i32 80, i32 %mode) ; ERROR: Instr.OpConst

; CASE cs_6_8 flags
  %flags = add i32 1, 2
  call void @dx.op.barrierByMemoryType(i32 244, i32 3, i32 3)
  call void @dx.op.barrierByMemoryType(i32 244, i32 17, i32 2) ; ERROR: Instr.BarrierFlagInvalid
  call void @dx.op.barrierByMemoryType(i32 244, i32 1, i32 18) ; ERROR: Instr.BarrierFlagInvalid
  call void @dx.op.barrierByMemoryType(i32 244, i32 1, i32 %flags) ; ERROR: Instr.BarrierNonConstantFlagArgument

; CASE cs_6_8 records outside a node
TAGS i32 4, !{i32 1, i32 1, i32 1} ; ERROR: Sm.IncompatibleOperation
define void @main() { ; ERROR: Sm.IncompatibleStage
  call void @dx.op.barrierByMemoryType(i32 244, i32 4, i32 2) ; ERROR: Instr.BarrierRequiresNode
  ret void
}

; CASE lib_6_9 the reorder scope
  call void @dx.op.barrierByMemoryType(i32 244, i32 1, i32 8)
  call void @dx.op.barrierByMemoryType(i32 244, i32 1, i32 16) ; ERROR: Instr.BarrierFlagInvalid

; CASE ps_6_0 a stage without groups
define void @main() { ; ERROR: Sm.IncompatibleRequiresGroup, Sm.IncompatibleStage
  call void @dx.op.barrier(i32 80, i32 2)
  call void @dx.op.barrier(i32 80, i32 9) ; ERROR: Instr.BarrierModeForNonCS
  ret void
}
TAGS ; ERROR: Sm.IncompatibleOperation
