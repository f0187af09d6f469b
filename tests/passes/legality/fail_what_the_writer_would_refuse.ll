; PASSES: check-legality
define void @handle(target("dx.RawBuffer", i32, 0, 0) %handle) {
  ret void
}
define void @aligned() {
  %word = alloca i32, align 4294967296
  ret void
}
