; PASSES: eliminate-tail-recursion
define internal i32 @divisor(i32 %a, i32 %b) {
entry:
  %done = icmp eq i32 %b, 0
  br i1 %done, label %end, label %again
again:
  %rest = urem i32 %a, %b
  %found = call i32 @divisor(i32 %b, i32 %rest)
  br label %end
end:
  %r = phi i32 [ %a, %entry ], [ %found, %again ]
  ret i32 %r
}
define i32 @test(i32 %a, i32 %b) {
  %r = call i32 @divisor(i32 %a, i32 %b)
  ret i32 %r
}
; OUT: define internal i32 @divisor(i32 %a, i32 %b) {
; OUT: entry:
; OUT:   br label %0
; OUT: ; <label>:0                                       ; preds = %again, %entry
; OUT:   %1 = phi i32 [ %a, %entry ], [ %2, %again ]
; OUT:   %2 = phi i32 [ %b, %entry ], [ %rest, %again ]
; OUT:   %done = icmp eq i32 %2, 0
; OUT:   br i1 %done, label %end, label %again
; OUT: again:                                            ; preds = %0
; OUT:   %rest = urem i32 %1, %2
; OUT:   br label %0
; OUT: end:                                              ; preds = %0
; OUT:   %r = phi i32 [ %1, %0 ]
; OUT:   ret i32 %r
; OUT: }
; OUT: define i32 @test(i32 %a, i32 %b) {
; OUT:   %r = call i32 @divisor(i32 %a, i32 %b)
; OUT:   ret i32 %r
; OUT: }
