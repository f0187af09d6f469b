; The code of node shaders. tests/tools/rules_test.py describes the format.

; CASE lib_6_8 thread ids by launch type
define void @broadcasting() {
  call i32 @dx.op.threadId.i32(i32 93, i32 0)
  ret void
}
define void @coalescing() {
  call i32 @dx.op.threadIdInGroup.i32(i32 95, i32 0)
  call i32 @dx.op.groupId.i32(i32 94, i32 0) ; ERROR: Instr.SVConflictingLaunchMode
  ret void
}
define void @thread() {
  call i32 @dx.op.flattenedThreadIdInGroup.i32(i32 96) ; ERROR: Instr.SVConflictingLaunchMode
  ret void
}
ENTRY !{void ()* @broadcasting, !"broadcasting", null, null, !{i32 8, i32 15, i32 13, i32 1, i32 4, !{i32 1, i32 1, i32 1}, i32 18, !{i32 1, i32 1, i32 1}}}
ENTRY !{void ()* @coalescing, !"coalescing", null, null, !{i32 8, i32 15, i32 13, i32 2, i32 4, !{i32 1, i32 1, i32 1}}}
ENTRY !{void ()* @thread, !"thread", null, null, !{i32 8, i32 15, i32 13, i32 3, i32 4, !{i32 1, i32 1, i32 1}}}

; CASE lib_6_8 a record after it is complete
%R = type { i32 }
  %output = call %dx.types.NodeHandle @dx.op.createNodeOutputHandle(i32 247, i32 0)
  %record = call %dx.types.NodeRecordHandle @dx.op.allocateNodeOutputRecords(i32 238, %dx.types.NodeHandle %output, i32 1, i1 true)
  call %R addrspace(6)* @dx.op.getNodeRecordPtr.R(i32 239, %dx.types.NodeRecordHandle %record, i32 0)
  call void @dx.op.outputComplete(i32 241, %dx.types.NodeRecordHandle %record)
  call %R addrspace(6)* @dx.op.getNodeRecordPtr.R(i32 239, %dx.types.NodeRecordHandle %record, i32 0) ; ERROR: Instr.NodeRecordHandleUseAfterComplete
ENTRY !{void ()* @main, !"main", null, null, !{i32 8, i32 15, i32 13, i32 3, i32 4, !{i32 1, i32 1, i32 1}, i32 21, !{!{i32 1, i32 6, i32 2, !{i32 0, i32 4, i32 2, i32 4}, i32 3, i32 1, i32 0, !{!"next", i32 0}}}}}
