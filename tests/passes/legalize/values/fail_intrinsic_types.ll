; PASSES: expand-intrinsics
declare i32 @llvm.smax.i32(i32, float)
define i32 @mistyped(i32 %a) {
  %result = call i32 @llvm.smax.i32(i32 %a, float 1.0)
  ret i32 %result
}
; OUT: fail_intrinsic_types.ll:4:3: error: in function @mistyped: @llvm.smax.i32 is called with types that it does not have
