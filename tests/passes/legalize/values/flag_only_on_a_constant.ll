; PASSES: downgrade-operations
@pair = internal global [2 x i32] [i32 3, i32 4]
define i32 @second() {
  %loaded = load i32, ptr getelementptr inbounds nuw (i8, ptr @pair, i32 4)
  ret i32 %loaded
}
; OUT: @pair = internal global [2 x i32] [i32 3, i32 4]
; OUT: define i32 @second() {
; OUT:   %loaded = load i32, ptr getelementptr inbounds (i8, ptr @pair, i32 4)
; OUT:   ret i32 %loaded
; OUT: }
