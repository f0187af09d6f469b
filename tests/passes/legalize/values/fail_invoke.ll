; PASSES: legalize-integers
declare i8 @callee()
declare i32 @personality()
define i8 @caller() personality ptr @personality {
  %x = invoke i8 @callee() to label %next unwind label %pad
next:
  ret i8 %x
pad:
  %caught = landingpad i32 cleanup
  ret i8 0
}
; OUT: fail_invoke.ll:5:3: error: in function @caller: DXIL has no invoke instruction
