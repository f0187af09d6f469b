; PASSES: legalize
define i32 @walk(i32 %n) {
  %leaf = icmp eq i32 %n, 0
  br i1 %leaf, label %end, label %down
down:
  %below = call i32 @step(i32 %n)
  %sum = add i32 %below, 1
  ret i32 %sum
end:
  ret i32 0
}
define internal i32 @step(i32 %n) {
  %less = lshr i32 %n, 1
  %r = call i32 @walk(i32 %less)
  ret i32 %r
}
; OUT: fail_recursion_shows_its_cycle.ll:14:3: error: in function @step: this call is recursive, and DXIL has no stack: @walk calls @step calls @walk [Flow.NoRecursion]
