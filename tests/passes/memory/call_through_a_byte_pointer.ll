; PASSES: legalize-memory
define void @f(i8* %bytes) {
  %value = load i8, i8* %bytes
  %callee = bitcast i8* %bytes to void ()*
  call void %callee()
  ret void
}
