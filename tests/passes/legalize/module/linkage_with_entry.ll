; PASSES: finalize-linkage
@used = private unnamed_addr constant i32 1
@dead = global i32 2
@other_name = alias i32, ptr @used
declare float @llvm.sin.f32(float)
define i32 @helper() {
  %x = load i32, ptr @other_name
  ret i32 %x
}
define void @unused() {
  store i32 0, ptr @dead
  ret void
}
define dso_local void @main() "hlsl.shader"="compute" {
  %x = call i32 @helper()
  ret void
}
; OUT: @used = internal unnamed_addr constant i32 1
; OUT: define internal i32 @helper() {
; OUT:   %x = load i32, ptr @used
; OUT:   ret i32 %x
; OUT: }
; OUT: define void @main() #0 {
; OUT:   %x = call i32 @helper()
; OUT:   ret void
; OUT: }
; OUT: attributes #0 = { "hlsl.shader"="compute" }
