; PASSES: simplify-branches
define i32 @test(i32 %a, i32 %b) {
entry:
  br i1 true, label %live, label %dead
dead:
  br label %test
live:
  br label %test
test:
  %x = phi i32 [ 0, %dead ], [ %a, %live ]
  %less = icmp ult i32 %x, %b
  br i1 %less, label %yes, label %no
yes:
  br label %join
no:
  br label %join
join:
  %result = phi i32 [ 1, %yes ], [ 2, %no ]
  ret i32 %result
}
; OUT: define i32 @test(i32 %a, i32 %b) {
; OUT: entry:
; OUT:   %less = icmp ult i32 %a, %b
; OUT:   br i1 %less, label %yes, label %join
; OUT: yes:                                              ; preds = %entry
; OUT:   br label %join
; OUT: join:                                             ; preds = %yes, %entry
; OUT:   %result = phi i32 [ 1, %yes ], [ 2, %entry ]
; OUT:   ret i32 %result
; OUT: }
