; PASSES: legalize-memory
define i32 @test(i32 %a, i32 %b) {
  %cell = alloca i32
  %slot = alloca ptr
  store ptr %cell, ptr %slot
  %at = load ptr, ptr %slot
  store i32 %a, ptr %at
  %value = load i32, ptr %cell
  ret i32 %value
}
; OUT: define i32 @test(i32 %a, i32 %b) {
; OUT:   %cell = alloca i32
; OUT:   store i32 %a, ptr %cell, align 4
; OUT:   %value = load i32, ptr %cell, align 4
; OUT:   ret i32 %value
; OUT: }
