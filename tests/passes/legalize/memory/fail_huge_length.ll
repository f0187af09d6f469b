; PASSES: expand-memory-intrinsics
define void @f(ptr %p) {
  call void @llvm.memset.p0.i64(ptr %p, i8 0, i64 4294967296, i1 false)
  ret void
}
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
; OUT: fail_huge_length.ll:3:3: error: in function @f: a length of 2 GiB or more does not fit 32-bit offsets
