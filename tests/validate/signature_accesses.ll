; The operations that read and write inputs and outputs. tests/tools/rules_test.py describes the format.

; CASE vs_6_0 elements, rows and columns
INPUT !{i32 0, !"A", i8 9, i8 0, !{i32 0, i32 1}, i8 0, i32 2, i8 2, i32 0, i8 0, null}
  %id = add i32 0, 0
  call float @dx.op.loadInput.f32(i32 4, i32 0, i32 1, i8 1, i32 undef)
  call float @dx.op.loadInput.f32(i32 4, i32 %id, i32 0, i8 0, i32 undef) ; ERROR: Instr.OpConst
  call float @dx.op.loadInput.f32(i32 4, i32 1, i32 0, i8 0, i32 undef) ; ERROR: Instr.OpConstRange
  call float @dx.op.loadInput.f32(i32 4, i32 0, i32 2, i8 0, i32 undef) ; ERROR: Instr.OperandRange
  call float @dx.op.loadInput.f32(i32 4, i32 0, i32 0, i8 2, i32 undef) ; WARNING: Strict.SignatureAccess
  call float @dx.op.loadInput.f32(i32 4, i32 0, i32 0, i8 3, i32 undef) ; ERROR: Instr.OperandRange
  call float @dx.op.loadInput.f32(i32 4, i32 0, i32 0, i8 0, i32 0) ; ERROR: Sm.Operand

; CASE vs_6_0 outputs that are left unwritten, and a store outside the entry
OUTPUT !{i32 0, !"SV_Position", i8 9, i8 3, !{i32 0}, i8 4, i32 1, i8 4, i32 0, i8 0, null} ; ERROR: Sm.CompletePosition
OUTPUT !{i32 1, !"SV_ClipDistance", i8 9, i8 6, !{i32 0}, i8 2, i32 1, i8 2, i32 1, i8 0, null} ; ERROR: Sm.UndefinedOutput
OUTPUT !{i32 2, !"SV_CullDistance", i8 9, i8 7, !{i32 0}, i8 2, i32 1, i8 1, i32 1, i8 2, null}
OUTPUT !{i32 3, !"ORDINARY", i8 9, i8 0, !{i32 0}, i8 2, i32 1, i8 4, i32 2, i8 0, null}
define void @helper() {
  call void @dx.op.storeOutput.f32(i32 5, i32 3, i32 0, i8 0, float 0.0) ; ERROR: Instr.SignatureOperationNotInEntry
  ret void
}
  call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 0, float 0.0)
  call void @dx.op.storeOutput.f32(i32 5, i32 1, i32 0, i8 0, float 0.0)
  call void @dx.op.storeOutput.f32(i32 5, i32 2, i32 0, i8 0, float 0.0)

; CASE ps_6_1 interpolation and coverage
FLAGS 4195328
INPUT !{i32 0, !"SV_Position", i8 9, i8 3, !{i32 0}, i8 4, i32 1, i8 4, i32 0, i8 0, null}
INPUT !{i32 1, !"SMOOTH", i8 9, i8 0, !{i32 0}, i8 2, i32 1, i8 4, i32 1, i8 0, null}
INPUT !{i32 2, !"FLAT", i8 9, i8 0, !{i32 0}, i8 1, i32 1, i8 4, i32 2, i8 0, null}
  call float @dx.op.evalCentroid.f32(i32 89, i32 0, i32 0, i8 0) ; ERROR: Instr.CannotPullPosition
  call float @dx.op.evalCentroid.f32(i32 89, i32 1, i32 0, i8 0)
  call float @dx.op.evalCentroid.f32(i32 89, i32 2, i32 0, i8 0) ; ERROR: Instr.EvalInterpolationMode
  call float @dx.op.attributeAtVertex.f32(i32 137, i32 1, i32 0, i8 0, i8 0) ; ERROR: Instr.AttributeAtVertexNoInterpolation
  call float @dx.op.attributeAtVertex.f32(i32 137, i32 2, i32 0, i8 0, i8 0)
  call i32 @dx.op.coverage.i32(i32 91)
  call i32 @dx.op.innerCoverage.i32(i32 92) ; ERROR: Sm.PSCoverageAndInnerCoverage

; CASE gs_6_0 vertices and streams
TAGS i32 1, !{i32 3, i32 1, i32 1, i32 1, i32 1}
INPUT !{i32 0, !"A", i8 9, i8 0, !{i32 0}, i8 2, i32 1, i8 4, i32 0, i8 0, null}
  call float @dx.op.loadInput.f32(i32 4, i32 0, i32 0, i8 0, i32 2)
  call float @dx.op.loadInput.f32(i32 4, i32 0, i32 0, i8 0, i32 3) ; ERROR: Instr.OperandRange
  call void @dx.op.emitStream(i32 97, i8 0)
  call void @dx.op.emitStream(i32 97, i8 1) ; ERROR: Instr.OperandRange

; CASE ds_6_0 a quad has two coordinates
TAGS i32 2, !{i32 3, i32 4}
  call float @dx.op.domainLocation.f32(i32 105, i8 1)
  call float @dx.op.domainLocation.f32(i32 105, i8 2) ; ERROR: Sm.DomainLocationIdxOOB
  call float @dx.op.loadPatchConstant.f32(i32 104, i32 0, i32 0, i8 0) ; WARNING: Strict.SignatureAccess

; CASE ds_6_0 a triangle has three
  call float @dx.op.domainLocation.f32(i32 105, i8 2)
  call float @dx.op.domainLocation.f32(i32 105, i8 3) ; ERROR: Sm.DomainLocationIdxOOB

; CASE hs_6_0 the two functions of a hull shader
TAGS i32 3, !{void ()* @patch, i32 3, i32 3, i32 1, i32 1, i32 2, float 64.0}
PATCH !{i32 0, !"SV_TessFactor", i8 9, i8 25, !{i32 0, i32 1}, i8 0, i32 2, i8 1, i32 0, i8 3, null}
define void @patch() {
  call i32 @dx.op.outputControlPointID.i32(i32 107) ; ERROR: Sm.OpcodeInInvalidFunction
  call void @dx.op.storePatchConstant.f32(i32 106, i32 0, i32 0, i8 0, float 1.0)
  ret void
}
  call i32 @dx.op.outputControlPointID.i32(i32 107)
  call void @dx.op.storePatchConstant.f32(i32 106, i32 0, i32 0, i8 0, float 1.0) ; ERROR: Sm.OpcodeInInvalidFunction
