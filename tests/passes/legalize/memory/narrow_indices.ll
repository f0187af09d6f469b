; PASSES: narrow-gep-indices
define ptr @element(ptr %cells, i32 %i, i8 %back) {
  %wide = zext i32 %i to i64
  %next = add i64 %wide, 1
  %at = getelementptr [8 x i32], ptr %cells, i64 0, i64 %next
  %before = getelementptr i32, ptr %at, i8 %back
  ret ptr %before
}
; OUT: define ptr @element(ptr %cells, i32 %i, i8 %back) {
; OUT:   %wide = zext i32 %i to i64
; OUT:   %next = add i64 %wide, 1
; OUT:   %1 = add i32 %i, 1
; OUT:   %at = getelementptr [8 x i32], ptr %cells, i32 0, i32 %1
; OUT:   %2 = sext i8 %back to i32
; OUT:   %before = getelementptr i32, ptr %at, i32 %2
; OUT:   ret ptr %before
; OUT: }
