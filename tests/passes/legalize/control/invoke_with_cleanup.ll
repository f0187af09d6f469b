; PASSES: legalize-control
declare i32 @personality(...)
define internal i32 @twice(i32 %x) {
  %y = add i32 %x, %x
  ret i32 %y
}
define i32 @caller(i32 %a) personality ptr @personality {
  %r = invoke i32 @twice(i32 %a) to label %done unwind label %cleanup
cleanup:
  %thrown = landingpad { ptr, i32 } cleanup
  resume { ptr, i32 } %thrown
done:
  ret i32 %r
}
; OUT: define internal i32 @twice(i32 %x) {
; OUT:   %y = add i32 %x, %x
; OUT:   ret i32 %y
; OUT: }
; OUT: define i32 @caller(i32 %a) {
; OUT:   %r = call i32 @twice(i32 %a)
; OUT:   br label %done
; OUT: done:                                             ; preds = %0
; OUT:   ret i32 %r
; OUT: }
