; PASSES: legalize
define i32 @apply(ptr %function) {
  %r = call i32 %function(i32 1)
  ret i32 %r
}
; OUT: fail_pointer_from_outside.ll:3:3: error: in function @apply: the pointer may be to a function that the module does not define
