; PASSES: legalize-memory
define void @f(i8* %bytes) {
  %value = load i8, i8* %bytes
  %callee = bitcast i8* %bytes to void ()*
  call void %callee()
  ret void
}
; OUT: define void @f(i8* %bytes) {
; OUT:   %value = load i8, i8* %bytes, align 1
; OUT:   %callee = bitcast i8* %bytes to void ()*
; OUT:   call void %callee()
; OUT:   ret void
; OUT: }
