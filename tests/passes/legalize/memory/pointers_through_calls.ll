; PASSES: legalize-memory
define internal ptr @larger(ptr noundef %x, ptr %y) memory(argmem: read) {
  %first = load i32, ptr %x
  %second = load i32, ptr %y
  %is_first = icmp ugt i32 %first, %second
  %result = select i1 %is_first, ptr %x, ptr %y
  ret ptr %result
}
define i32 @test(i32 %a, i32 %b) {
  %one = alloca i32
  %two = alloca i32
  store i32 %a, ptr %one
  store i32 %b, ptr %two
  %at = call ptr @larger(ptr noundef %one, ptr %two)
  store i32 0, ptr %at
  %value = load i32, ptr %one
  ret i32 %value
}
; OUT: @test.merged = internal global [5 x i32] undef, align 8
; OUT: define internal i32 @larger(i32 %x, i32 %y) {
; OUT:   %1 = shl i32 %x, 2
; OUT:   %2 = getelementptr inbounds [5 x i32], ptr @test.merged, i32 0, i32 %1
; OUT:   %first = load i32, ptr %2, align 4
; OUT:   %3 = shl i32 %y, 2
; OUT:   %4 = getelementptr inbounds [5 x i32], ptr @test.merged, i32 0, i32 %3
; OUT:   %second = load i32, ptr %4, align 4
; OUT:   %is_first = icmp ugt i32 %first, %second
; OUT:   %result = select i1 %is_first, i32 %x, i32 %y
; OUT:   ret i32 %result
; OUT: }
; OUT: define i32 @test(i32 %a, i32 %b) {
; OUT:   store i32 %a, ptr getelementptr inbounds ([5 x i32], ptr @test.merged, i32 0, i32 0), align 4
; OUT:   store i32 %b, ptr getelementptr inbounds ([5 x i32], ptr @test.merged, i32 0, i32 4), align 4
; OUT:   %at = call i32 @larger(i32 0, i32 1)
; OUT:   %1 = shl i32 %at, 2
; OUT:   %2 = getelementptr inbounds [5 x i32], ptr @test.merged, i32 0, i32 %1
; OUT:   store i32 0, ptr %2, align 4
; OUT:   %value = load i32, ptr getelementptr inbounds ([5 x i32], ptr @test.merged, i32 0, i32 0), align 4
; OUT:   ret i32 %value
; OUT: }
