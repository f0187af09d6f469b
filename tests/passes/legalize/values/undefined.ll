; PASSES: eliminate-undef,eliminate-unreachable
define i32 @undefined(i32 %a, i1 %c) {
entry:
  %either = select i1 %c, i32 %a, i32 poison
  %quotient = udiv i32 %a, 0
  switch i32 %either, label %never [ i32 1, label %join
                                     i32 2, label %other ]
other:
  br i1 %c, label %join, label %trap
trap:
  unreachable
never:
  unreachable
join:
  %result = phi i32 [ poison, %entry ], [ %quotient, %other ]
  ret i32 %result
}
define i32 @defined_for_two_cases(i32 %a) {
entry:
  switch i32 %a, label %never [ i32 1, label %one
                                i32 2, label %two ]
never:
  unreachable
one:
  ret i32 10
two:
  ret i32 20
}
; OUT: define i32 @undefined(i32 %a, i1 %c) {
; OUT: entry:
; OUT:   %either = select i1 %c, i32 %a, i32 0
; OUT:   switch i32 %either, label %other [
; OUT:     i32 1, label %join
; OUT:   ]
; OUT: other:                                            ; preds = %entry
; OUT:   br i1 %c, label %join, label %trap
; OUT: trap:                                             ; preds = %other
; OUT:   ret i32 0
; OUT: join:                                             ; preds = %other, %entry
; OUT:   %result = phi i32 [ undef, %entry ], [ -1, %other ]
; OUT:   ret i32 %result
; OUT: }
; OUT: define i32 @defined_for_two_cases(i32 %a) {
; OUT: entry:
; OUT:   switch i32 %a, label %two [
; OUT:     i32 1, label %one
; OUT:   ]
; OUT: one:                                              ; preds = %entry
; OUT:   ret i32 10
; OUT: two:                                              ; preds = %entry
; OUT:   ret i32 20
; OUT: }
