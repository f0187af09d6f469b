; PASSES: legalize
; The counter steps by 4, so no word is shifted. The volatile bytes of a thread's own memory go as one word.
@bytes = internal global [16 x i8] c"0123456789abcdef"
define i32 @test(i32 %a, i32 %b) {
entry:
  br label %loop
loop:
  %at = phi i32 [ 0, %entry ], [ %next, %loop ]
  %sum = phi i32 [ %a, %entry ], [ %more, %loop ]
  %from = getelementptr i8, ptr @bytes, i32 %at
  %four = load i32, ptr %from, align 1
  %more = add i32 %sum, %four
  store volatile i8 0, ptr %from
  %second = getelementptr i8, ptr %from, i32 1
  store volatile i8 0, ptr %second
  %rest = getelementptr i8, ptr %from, i32 2
  store volatile i16 0, ptr %rest, align 1
  %next = add i32 %at, 4
  %again = icmp ult i32 %next, 16
  br i1 %again, label %loop, label %end
end:
  ret i32 %more
}
; OUT: target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
; OUT: target triple = "dxil-ms-dx"
; OUT: @bytes = internal global [4 x i32] [i32 858927408, i32 926299444, i32 1650538808, i32 1717920867]
; OUT: define i32 @test(i32 %a, i32 %b) {
; OUT: entry:
; OUT:   br label %loop
; OUT: loop:                                             ; preds = %loop, %entry
; OUT:   %at = phi i32 [ 0, %entry ], [ %next, %loop ]
; OUT:   %sum = phi i32 [ %a, %entry ], [ %more, %loop ]
; OUT:   %0 = ashr i32 %at, 2
; OUT:   %from = getelementptr inbounds [4 x i32], [4 x i32]* @bytes, i32 0, i32 %0
; OUT:   %four = load i32, i32* %from, align 4
; OUT:   %more = add i32 %sum, %four
; OUT:   store volatile i32 0, i32* %from, align 4
; OUT:   %next = add i32 %at, 4
; OUT:   %again = icmp ult i32 %next, 16
; OUT:   br i1 %again, label %loop, label %end
; OUT: end:                                              ; preds = %loop
; OUT:   ret i32 %more
; OUT: }
