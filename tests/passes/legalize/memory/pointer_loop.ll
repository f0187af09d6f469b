; PASSES: resolve-pointers
@cells = internal constant [3 x i32] [i32 1, i32 2, i32 3]
define i32 @test(i32 %a, i32 %b) {
entry:
  br label %loop
loop:
  %at = phi ptr [ getelementptr (i8, ptr @cells, i32 8), %entry ], [ %next, %loop ]
  %sum = phi i32 [ %a, %entry ], [ %more, %loop ]
  %value = load i32, ptr %at
  %more = add i32 %sum, %value
  %next = getelementptr i8, ptr %at, i32 -4
  %again = icmp ne ptr %at, @cells
  br i1 %again, label %loop, label %exit
exit:
  ret i32 %more
}
; OUT: @cells = internal constant [3 x i32] [i32 1, i32 2, i32 3]
; OUT: define i32 @test(i32 %a, i32 %b) {
; OUT: entry:
; OUT:   br label %loop
; OUT: loop:                                             ; preds = %loop, %entry
; OUT:   %at = phi i32 [ 2, %entry ], [ %1, %loop ]
; OUT:   %sum = phi i32 [ %a, %entry ], [ %more, %loop ]
; OUT:   %0 = getelementptr [4 x i8], ptr @cells, i32 %at
; OUT:   %value = load i32, ptr %0
; OUT:   %more = add i32 %sum, %value
; OUT:   %again = icmp ne i32 %at, 0
; OUT:   %1 = add i32 %at, -1
; OUT:   br i1 %again, label %loop, label %exit
; OUT: exit:                                             ; preds = %loop
; OUT:   ret i32 %more
; OUT: }
