; PASSES: simplify,remove-dead-code
define i32 @tidy(i32 %a, i1 %c) {
entry:
  %six = mul i32 2, 3
  %byte = and i32 %a, 255
  %again = and i32 %byte, 65535
  %sum = add i32 %again, %six
  br label %loop
loop:
  %same = phi i32 [ %sum, %entry ], [ %same, %loop ], [ 0, %orphan ]
  %unused = phi i32 [ 0, %entry ], [ %next, %loop ], [ 0, %orphan ]
  %next = add i32 %unused, 1
  br i1 %c, label %loop, label %done
orphan:
  br label %loop
done:
  ret i32 %same
}
define float @a_denormal_is_for_the_gpu_to_decide() {
  %tiny = fmul float 0x3810000000000000, 0.5
  ret float %tiny
}
; OUT: define i32 @tidy(i32 %a, i1 %c) {
; OUT: entry:
; OUT:   %byte = and i32 %a, 255
; OUT:   %sum = add i32 %byte, 6
; OUT:   br label %loop
; OUT: loop:                                             ; preds = %loop, %entry
; OUT:   br i1 %c, label %loop, label %done
; OUT: done:                                             ; preds = %loop
; OUT:   ret i32 %sum
; OUT: }
; OUT: define float @a_denormal_is_for_the_gpu_to_decide() {
; OUT:   %tiny = fmul float 0x3810000000000000, 5.000000e-01
; OUT:   ret float %tiny
; OUT: }
