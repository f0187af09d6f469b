; What the code needs of the device and of its entry. tests/tools/rules_test.py describes the format.

; CASE cs_6_0 a flag that is missing
FLAGS 0 ; ERROR: Meta.FlagsUsage
  call i1 @dx.op.waveIsFirstLane(i32 110)

; CASE cs_6_0 a flag that is needed
FLAGS 524288
  call i1 @dx.op.waveIsFirstLane(i32 110)

; CASE cs_6_0 a flag that is not needed
FLAGS 524288 ; ERROR: Meta.FlagsUsage

; CASE lib_6_3 a callee for another stage
define void @slope() { ; ERROR: Sm.IncompatibleStage
  call float @dx.op.unary.f32(i32 83, float 1.0)
  ret void
}
define void @pixel() {
  call void @slope()
  ret void
}
define void @vertex() {
  call void @slope() ; ERROR: Sm.IncompatibleCallInEntry
  ret void
}
ENTRY !{void ()* @pixel, !"pixel", null, null, !{i32 8, i32 0}}
ENTRY !{void ()* @vertex, !"vertex", null, null, !{i32 8, i32 1}}

; CASE lib_6_5 a callee for a later shader model
define void @helper() { ; ERROR: Sm.IncompatibleShaderModel
  call i1 @dx.op.isHelperLane.i1(i32 221) ; ERROR: Sm.Opcode
  ret void
}
  call void @helper() ; ERROR: Sm.IncompatibleCallInEntry
ENTRY !{void ()* @main, !"main", null, null, !{i32 8, i32 0}}

; CASE cs_6_5 derivatives too early
TAGS i32 4, !{i32 4, i32 1, i32 1} ; ERROR: Sm.IncompatibleOperation
define void @main() { ; ERROR: Sm.IncompatibleDerivInComputeShaderModel, Sm.IncompatibleShaderModel
  call float @dx.op.unary.f32(i32 83, float 1.0) ; ERROR: Sm.OpcodeInInvalidFunction
  ret void
}

; CASE cs_6_6 derivatives in quads
TAGS i32 4, !{i32 2, i32 2, i32 1}
  call float @dx.op.unary.f32(i32 83, float 1.0)

; CASE cs_6_6 derivatives in a group that has no quads
TAGS i32 4, !{i32 2, i32 1, i32 1} ; ERROR: Sm.IncompatibleOperation
define void @main() { ; ERROR: Sm.IncompatibleThreadGroupDim
  call float @dx.op.unary.f32(i32 83, float 1.0)
  ret void
}

; CASE lib_6_8 a node that is launched by threads
define void @main() { ; ERROR: Sm.IncompatibleDerivLaunch, Sm.IncompatibleThreadGroupDim, Sm.IncompatibleRequiresGroup
  call float @dx.op.unary.f32(i32 83, float 1.0)
  call void @dx.op.barrier(i32 80, i32 9)
  ret void
}
ENTRY !{void ()* @main, !"main", null, null, !{i32 8, i32 15, i32 13, i32 3, i32 4, !{i32 1, i32 1, i32 1}}} ; ERROR: Sm.IncompatibleOperation
