; PASSES: legalize-integers
define internal signext i4 @step(i4 zeroext %x) {
  %next = add i4 %x, 1
  ret i4 %next
}
define i32 @loop(i32 %a) {
entry:
  %first = trunc i32 %a to i4
  br label %again
again:
  %x = phi i4 [ %first, %entry ], [ %y, %again ]
  %y = call signext i4 @step(i4 zeroext %x)
  switch i4 %y, label %again [ i4 -1, label %done ]
done:
  %result = sext i4 %x to i32
  ret i32 %result
}
; OUT: define internal i32 @step(i32 %x) {
; OUT:   %next = add i32 %x, 1
; OUT:   ret i32 %next
; OUT: }
; OUT: define i32 @loop(i32 %a) {
; OUT: entry:
; OUT:   br label %again
; OUT: again:                                            ; preds = %again, %entry
; OUT:   %x = phi i32 [ %a, %entry ], [ %y, %again ]
; OUT:   %0 = shl i32 %x, 28
; OUT:   %result = ashr i32 %0, 28
; OUT:   %y = call i32 @step(i32 %x)
; OUT:   %1 = and i32 %y, 15
; OUT:   switch i32 %1, label %again [
; OUT:     i32 15, label %done
; OUT:   ]
; OUT: done:                                             ; preds = %again
; OUT:   ret i32 %result
; OUT: }
