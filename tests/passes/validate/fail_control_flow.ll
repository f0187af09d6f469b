; PASSES: check-legality
define void @two_entries(i1 %c) {
  br i1 %c, label %left, label %right
left:
  br label %right
right:
  br i1 %c, label %left, label %done
done:
  ret void
}
define void @no_exit() {
  br label %forever
forever:
  br label %forever
}
define void @recursive() {
  call void @recursive()
  ret void
}
; OUT: fail_control_flow.ll:5:3: error: in function @two_entries: this loop has two entries, and DXIL needs reducible control flow [Strict.Reducible]
; OUT: fail_control_flow.ll:14:3: error: in function @no_exit: no path leads from this loop to the function's end [Flow.DeadLoop]
; OUT: fail_control_flow.ll:17:3: error: in function @recursive: this call is recursive, and DXIL has no stack: @recursive calls @recursive [Flow.NoRecursion]
