; PASSES: legalize-memory
@items = internal global [2 x <{ i32, double }>] zeroinitializer, align 1
define i32 @test(i32 %a, i32 %b) {
  %real = load double, ptr getelementptr (i8, ptr @items, i32 4), align 1
  %value = fptosi double %real to i32
  ret i32 %value
}
; OUT: @items = internal global [2 x <{ i32, double }>] zeroinitializer, align 1
; OUT: define i32 @test(i32 %a, i32 %b) {
; OUT:   %real = load double, ptr getelementptr inbounds ([2 x <{ i32, double }>], ptr @items, i32 0, i32 0, i32 1), align 1
; OUT:   %value = fptosi double %real to i32
; OUT:   ret i32 %value
; OUT: }
