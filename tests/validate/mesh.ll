; The code of mesh and amplification shaders. tests/tools/rules_test.py describes the format.

; CASE ms_6_5 no counts
  call void @dx.op.emitIndices(i32 169, i32 0, i32 0, i32 1, i32 2) ; ERROR: Instr.MissingSetMeshOutputCounts

; CASE ms_6_5 counts on one path only
  br i1 true, label %counts, label %end
counts:
  call void @dx.op.emitIndices(i32 169, i32 0, i32 0, i32 1, i32 2) ; WARNING: Suspect.StageState
  call void @dx.op.setMeshOutputCounts(i32 168, i32 3, i32 1)
  call void @dx.op.emitIndices(i32 169, i32 0, i32 0, i32 1, i32 2)
  call void @dx.op.setMeshOutputCounts(i32 168, i32 3, i32 1) ; ERROR: Instr.MultipleSetMeshOutputCounts
  br label %end
end:
  call void @dx.op.emitIndices(i32 169, i32 0, i32 0, i32 1, i32 2) ; ERROR: Instr.NonDominatingSetMeshOutputCounts

; CASE ms_6_5 the largest payload, fetched twice
%P = type { [4096 x i32] }
TAGS i32 9, !{!{i32 1, i32 1, i32 1}, i32 3, i32 1, i32 2, i32 16384}
  call %P* @dx.op.getMeshPayload.P(i32 170)
  call %P* @dx.op.getMeshPayload.P(i32 170) ; ERROR: Instr.MultipleGetMeshPayload

; CASE ms_6_5 a payload that is too large
%P = type { [4097 x i32] }
TAGS i32 9, !{!{i32 1, i32 1, i32 1}, i32 3, i32 1, i32 2, i32 16388} ; ERROR: Sm.MeshShaderPayloadSize
  call %P* @dx.op.getMeshPayload.P(i32 170)

; CASE ms_6_5 a payload that is larger than stated
%P = type { i32, i32 }
TAGS i32 9, !{!{i32 1, i32 1, i32 1}, i32 3, i32 1, i32 2, i32 7} ; ERROR: Sm.MeshShaderPayloadSizeDeclared
  call %P* @dx.op.getMeshPayload.P(i32 170)

; CASE as_6_5 no dispatch
TAGS i32 10, !{!{i32 1, i32 1, i32 1}, i32 4}
define void @main() { ret void } ; ERROR: Instr.NotOnceDispatchMesh

; CASE as_6_5 the largest payload, dispatched on one path and twice
%P = type { [4096 x i32] }
TAGS i32 10, !{!{i32 1, i32 1, i32 1}, i32 16384}
  %payload = alloca %P
  br i1 true, label %dispatch, label %end
dispatch:
  call void @dx.op.dispatchMesh.P(i32 173, i32 1, i32 1, i32 1, %P* %payload) ; ERROR: Instr.NonDominatingDispatchMesh
  call void @dx.op.dispatchMesh.P(i32 173, i32 1, i32 1, i32 1, %P* %payload) ; ERROR: Instr.NotOnceDispatchMesh
  br label %end
end:

; CASE as_6_5 a payload that is too large
%P = type { [4097 x i32] }
TAGS i32 10, !{!{i32 1, i32 1, i32 1}, i32 16388} ; ERROR: Sm.AmplificationShaderPayloadSize
  %payload = alloca %P
  call void @dx.op.dispatchMesh.P(i32 173, i32 1, i32 1, i32 1, %P* %payload)

; CASE as_6_5 a stated size below that of a pointer
%P = type { i32, i32 }
TAGS i32 10, !{!{i32 1, i32 1, i32 1}, i32 3} ; ERROR: Sm.AmplificationShaderPayloadSizeDeclared
  %payload = alloca %P
  call void @dx.op.dispatchMesh.P(i32 173, i32 1, i32 1, i32 1, %P* %payload)

; CASE as_6_5 a stated size that holds a pointer, but not the payload
%P = type { i32, i32 }
TAGS i32 10, !{!{i32 1, i32 1, i32 1}, i32 4} ; WARNING: Strict.PayloadSize
  %payload = alloca %P
  call void @dx.op.dispatchMesh.P(i32 173, i32 1, i32 1, i32 1, %P* %payload)

; CASE as_6_5 an operation on a struct, under a wrong name
%P = type { i32 }
TAGS i32 10, !{!{i32 1, i32 1, i32 1}, i32 4}
declare void @dx.op.launch.P(i32, i32, i32, i32, %P*) nounwind
  %payload = alloca %P
  call void @dx.op.launch.P(i32 173, i32 1, i32 1, i32 1, %P* %payload) ; WARNING: Strict.Global
