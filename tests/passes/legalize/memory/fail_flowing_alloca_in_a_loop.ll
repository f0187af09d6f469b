; PASSES: legalize-memory
define i32 @f(i1 %again) {
entry:
  br label %loop
loop:
  %previous = phi ptr [ null, %entry ], [ %cell, %loop ]
  %cell = alloca i32
  br i1 %again, label %loop, label %exit
exit:
  %value = load i32, ptr %previous
  ret i32 %value
}
; OUT: fail_flowing_alloca_in_a_loop.ll:7:3: error: in function @f: an alloca in a loop makes a new object in each turn, so its pointer cannot be an offset
