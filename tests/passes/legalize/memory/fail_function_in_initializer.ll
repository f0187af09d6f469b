; PASSES: legalize-memory
@mixed = internal constant { i8, ptr } { i8 1, ptr @f }
define i8 @f() {
  %byte = load i8, ptr @mixed
  ret i8 %byte
}
; OUT: fail_function_in_initializer.ll:2:1: error: in @mixed: the initializer holds an address or an expression, whose bytes are unknown
