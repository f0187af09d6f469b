; PASSES: resolve-code-pointers
; @third has the same type, but is not in the table.
@table = internal constant [2 x ptr] [ptr @first, ptr @second]
@hook = internal global ptr null
define internal i32 @first(i32 %x) {
  ret i32 1
}
define internal i32 @second(i32 %x) {
  ret i32 %x
}
define internal i32 @third(i32 %x) {
  ret i32 3
}
define i32 @test(i32 %a, i32 %b) {
  store ptr @third, ptr @hook
  %index = and i32 %a, 1
  %slot = getelementptr ptr, ptr @table, i32 %index
  %callee = load ptr, ptr %slot
  %r = call i32 %callee(i32 %b)
  ret i32 %r
}
; OUT: @table = internal constant [2 x ptr] [ptr inttoptr (i32 4 to ptr), ptr inttoptr (i32 8 to ptr)]
; OUT: @hook = internal global ptr null
; OUT: define internal i32 @first(i32 %x) {
; OUT:   ret i32 1
; OUT: }
; OUT: define internal i32 @second(i32 %x) {
; OUT:   ret i32 %x
; OUT: }
; OUT: define i32 @test(i32 %a, i32 %b) {
; OUT:   store ptr inttoptr (i32 12 to ptr), ptr @hook
; OUT:   %index = and i32 %a, 1
; OUT:   %slot = getelementptr ptr, ptr @table, i32 %index
; OUT:   %callee = load ptr, ptr %slot
; OUT:   %1 = ptrtoint ptr %callee to i32
; OUT:   switch i32 %1, label %2 [
; OUT:     i32 8, label %4
; OUT:   ]
; OUT: ; <label>:2                                       ; preds = %0
; OUT:   %3 = call i32 @first(i32 %b)
; OUT:   br label %6
; OUT: ; <label>:4                                       ; preds = %0
; OUT:   %5 = call i32 @second(i32 %b)
; OUT:   br label %6
; OUT: ; <label>:6                                       ; preds = %4, %2
; OUT:   %7 = phi i32 [ %3, %2 ], [ %5, %4 ]
; OUT:   ret i32 %7
; OUT: }
