; PASSES: check-legality
define void @handle(target("dx.RawBuffer", i32, 0, 0) %handle) {
  ret void
}
define void @aligned() {
  %word = alloca i32, align 4294967296
  ret void
}
; OUT: fail_what_the_writer_would_refuse.ll:6:3: error: in function @aligned: its alignment is more than LLVM 3.7 allows [Bitcode.Valid]
; OUT: fail_what_the_writer_would_refuse.ll:2:1: error: in function @handle: its signature has the type target("dx.RawBuffer"), which DXIL lacks [Bitcode.Valid]
