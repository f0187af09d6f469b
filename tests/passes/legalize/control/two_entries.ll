; PASSES: make-reducible
define i32 @test(i32 %a, i32 %b) {
entry:
  %odd = trunc i32 %a to i1
  br i1 %odd, label %left, label %right
left:
  %x = phi i32 [ %b, %entry ], [ %halved, %right ]
  %shifted = lshr i32 %x, 3
  br label %right
right:
  %y = phi i32 [ %a, %entry ], [ %shifted, %left ]
  %halved = lshr i32 %y, 1
  %small = icmp ult i32 %y, 100
  br i1 %small, label %end, label %left
end:
  ret i32 %y
}
; OUT: define i32 @test(i32 %a, i32 %b) {
; OUT: entry:
; OUT:   %odd = trunc i32 %a to i1
; OUT:   br i1 %odd, label %0, label %1
; OUT: ; <label>:0                                       ; preds = %entry
; OUT:   br label %2
; OUT: ; <label>:1                                       ; preds = %entry
; OUT:   br label %2
; OUT: left:                                             ; preds = %2
; OUT:   %shifted = lshr i32 %x, 3
; OUT:   br label %2
; OUT: ; <label>:2                                       ; preds = %4, %left, %1, %0
; OUT:   %3 = phi i32 [ 0, %1 ], [ 1, %0 ], [ 0, %left ], [ 1, %4 ]
; OUT:   %y = phi i32 [ %a, %1 ], [ undef, %0 ], [ %shifted, %left ], [ undef, %4 ]
; OUT:   %x = phi i32 [ undef, %1 ], [ %b, %0 ], [ undef, %left ], [ %halved, %4 ]
; OUT:   switch i32 %3, label %right [
; OUT:     i32 1, label %left
; OUT:   ]
; OUT: right:                                            ; preds = %2
; OUT:   %halved = lshr i32 %y, 1
; OUT:   %small = icmp ult i32 %y, 100
; OUT:   br i1 %small, label %end, label %4
; OUT: ; <label>:4                                       ; preds = %right
; OUT:   br label %2
; OUT: end:                                              ; preds = %right
; OUT:   ret i32 %y
; OUT: }
