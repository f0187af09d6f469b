; PASSES: legalize-memory
define void @f(target("dx.RawBuffer", i32, 0, 0) %handle) {
  %cells = alloca [2 x i32]
  store target("dx.RawBuffer", i32, 0, 0) %handle, ptr %cells
  ret void
}
; OUT: fail_handle_among_numbers.ll:4:3: error: in function @f: a handle shares its memory with values of other types
