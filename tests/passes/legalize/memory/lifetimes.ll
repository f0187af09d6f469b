; PASSES: type-pointers,legalize-lifetimes
define void @scoped() {
  %cells = alloca [2 x i32]
  call void @llvm.lifetime.start.p0(ptr %cells)
  call void @llvm.lifetime.end.p0(ptr %cells)
  ret void
}
declare void @llvm.lifetime.start.p0(ptr captures(none)) memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) memory(argmem: readwrite)
; OUT: define void @scoped() {
; OUT:   %cells = alloca [2 x i32]
; OUT:   %1 = bitcast [2 x i32]* %cells to i8*
; OUT:   call void @llvm.lifetime.start(i64 8, i8* %1)
; OUT:   call void @llvm.lifetime.end(i64 8, i8* %1)
; OUT:   ret void
; OUT: }
; OUT: ; Function Attrs: nounwind
; OUT: declare void @llvm.lifetime.start(i64, i8* nocapture) #0
; OUT: ; Function Attrs: nounwind
; OUT: declare void @llvm.lifetime.end(i64, i8* nocapture) #0
; OUT: attributes #0 = { nounwind }
