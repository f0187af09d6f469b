; PASSES: isolate-dead-ends
; Other threads read @failed, so the call that sets it stays. Nobody is left to read @count.
@failed = internal addrspace(3) global i32 0
@count = internal global i32 0
define internal void @set(ptr addrspace(3) %flag) {
  store i32 1, ptr addrspace(3) %flag
  ret void
}
define internal void @report() {
  call void @set(ptr addrspace(3) @failed)
  ret void
}
define internal void @tally() {
  store i32 1, ptr @count
  ret void
}
declare void @abort() noreturn
define void @check(i1 %is_bad) {
entry:
  br i1 %is_bad, label %bad, label %fine
bad:
  call void @report()
  call void @tally()
  call void @abort()
  unreachable
fine:
  ret void
}
; OUT: @failed = internal addrspace(3) global i32 0
; OUT: define internal void @set(ptr addrspace(3) %flag) {
; OUT:   store i32 1, ptr addrspace(3) %flag
; OUT:   ret void
; OUT: }
; OUT: define internal void @report() {
; OUT:   call void @set(ptr addrspace(3) @failed)
; OUT:   ret void
; OUT: }
; OUT: define void @check(i1 %is_bad) {
; OUT: entry:
; OUT:   br i1 %is_bad, label %bad, label %fine
; OUT: bad:                                              ; preds = %entry
; OUT:   call void @report()
; OUT:   call void @llvm.trap()
; OUT:   unreachable
; OUT: fine:                                             ; preds = %entry
; OUT:   ret void
; OUT: }
; OUT: ; Function Attrs: nounwind
; OUT: declare void @llvm.trap() #0
; OUT: attributes #0 = { nounwind }
