; PASSES: legalize-memory
declare void @consume(ptr)
define void @f() {
  %cells = alloca [2 x i32]
  %inside = getelementptr i8, ptr %cells, i32 1
  call void @consume(ptr %inside)
  ret void
}
; OUT: fail_escape_inside_an_element.ll:6:3: error: in function @f: a pointer into the middle of an element leaves the shader's own code
