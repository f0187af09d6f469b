; PASSES: isolate-dead-ends
@flags = internal addrspace(3) global [2 x i32] zeroinitializer
declare void @llvm.masked.store.v2i32.p3(<2 x i32>, ptr addrspace(3), <2 x i1>)
declare void @abort() noreturn
define void @fail(<2 x i1> %which) {
  call void @llvm.masked.store.v2i32.p3(<2 x i32> <i32 1, i32 1>, ptr addrspace(3) @flags, <2 x i1> %which)
  call void @abort()
  unreachable
}
; OUT: @flags = internal addrspace(3) global [2 x i32] zeroinitializer
; OUT: declare void @llvm.masked.store.v2i32.p3(<2 x i32>, ptr addrspace(3), <2 x i1>)
; OUT: define void @fail(<2 x i1> %which) {
; OUT:   call void @llvm.masked.store.v2i32.p3(<2 x i32> <i32 1, i32 1>, ptr addrspace(3) @flags, <2 x i1> %which)
; OUT:   call void @llvm.trap()
; OUT:   unreachable
; OUT: }
; OUT: ; Function Attrs: nounwind
; OUT: declare void @llvm.trap() #0
; OUT: attributes #0 = { nounwind }
