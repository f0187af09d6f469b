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
