; PASSES: promote-allocas
; A function that may run twice must find what it stored before.
@of_entry = internal global i32 5
@of_export = internal global i32 5
declare void @use(i32)
define void @main() "hlsl.shader"="compute" {
  %value = load i32, ptr @of_entry
  store i32 6, ptr @of_entry
  call void @use(i32 %value)
  ret void
}
define i32 @count() {
  %value = load i32, ptr @of_export
  store i32 6, ptr @of_export
  ret i32 %value
}
; OUT: @of_entry = internal global i32 5
; OUT: @of_export = internal global i32 5
; OUT: declare void @use(i32)
; OUT: define void @main() #0 {
; OUT:   call void @use(i32 5)
; OUT:   ret void
; OUT: }
; OUT: define i32 @count() {
; OUT:   %value = load i32, ptr @of_export
; OUT:   store i32 6, ptr @of_export
; OUT:   ret i32 %value
; OUT: }
; OUT: attributes #0 = { "hlsl.shader"="compute" }
