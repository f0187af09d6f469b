; PASSES: finalize-linkage
@counter = global i32 0
define i32 @stays_external() {
  %x = load i32, ptr @counter
  ret i32 %x
}
define linkonce_odr void @goes() {
  ret void
}
; OUT: @counter = internal global i32 0
; OUT: define i32 @stays_external() {
; OUT:   %x = load i32, ptr @counter
; OUT:   ret i32 %x
; OUT: }
