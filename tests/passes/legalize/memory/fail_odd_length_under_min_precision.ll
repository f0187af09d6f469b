; PASSES: expand-memory-intrinsics
target datalayout = "e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64-n8:16:32:64"
define void @f(ptr %p, i32 %length) {
  call void @llvm.memset.p0.i32(ptr %p, i8 0, i32 %length, i1 false)
  ret void
}
declare void @llvm.memset.p0.i32(ptr, i8, i32, i1)
; OUT: fail_odd_length_under_min_precision.ll:4:3: error: in function @f: under the min-precision layout the length must be a multiple of 4
