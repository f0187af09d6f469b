; PASSES: legalize-memory
define void @f(i32 %count) {
  %cells = alloca i32, i32 %count
  ret void
}
; OUT: fail_variable_alloca.ll:3:3: error: in function @f: the size of an alloca must be a constant
