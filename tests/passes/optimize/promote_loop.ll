; PASSES: promote-allocas
define i32 @test(i32 %a, i32 %b) {
entry:
  %state = alloca { i32, i32 }
  %step = getelementptr i8, ptr %state, i32 4
  store i32 0, ptr %state
  store i32 3, ptr %step
  br label %loop
loop:
  %sum = load i32, ptr %state
  %by = load i32, ptr %step
  %more = add i32 %sum, %by
  store i32 %more, ptr %state
  %again = icmp ult i32 %more, 10
  br i1 %again, label %loop, label %exit
exit:
  %result = load i32, ptr %state
  ret i32 %result
}
; OUT: define i32 @test(i32 %a, i32 %b) {
; OUT: entry:
; OUT:   br label %loop
; OUT: loop:                                             ; preds = %loop, %entry
; OUT:   %sum = phi i32 [ 0, %entry ], [ %more, %loop ]
; OUT:   %more = add i32 %sum, 3
; OUT:   %again = icmp ult i32 %more, 10
; OUT:   br i1 %again, label %loop, label %exit
; OUT: exit:                                             ; preds = %loop
; OUT:   ret i32 %more
; OUT: }
